// Between a guest's connection and its channel.
//
// Each move is one tick of a player's own time, so moves are let through no faster than the clock goes. That
// is what bounds a player's speed, and their digging too. Those that come early wait; none is left out.
#include "net/host/guest.h"

enum { MOST_WAITING = 1024, COLUMN_WINDOW = 56 << 10, MOST_COLUMNS = 64, USUAL_COLUMN_BYTES = 3 << 10 };
enum { BATCH_BYTES = 16 << 10, DEEDS_PER_SECOND = 300, PACKETS_PER_SECOND = 1000 };
static const float CLOCK_SLACK = 1.01F; // For a player's clock that runs fast.

// What weighs on the simulation counts for more than one.
static const float EXTRA_COSTS[COMMAND_KINDS] = {
    [COMMAND_LOOK] = 9, [COMMAND_RANGE] = 99, [COMMAND_HORIZON] = 99, [COMMAND_CHART] = 9,
    [COMMAND_DIG] = 4,  [COMMAND_USE] = 4,    [COMMAND_DROP] = 4};

void relay_init(Guest *guest) {
    guest->moves = (Allowance){TICKS_PER_SECOND * CLOCK_SLACK, MOST_MOVES_AHEAD, MOST_MOVES_AHEAD};
    guest->deeds = (Allowance){DEEDS_PER_SECOND, 2 * DEEDS_PER_SECOND, 2 * DEEDS_PER_SECOND};
    guest->packets = (Allowance){PACKETS_PER_SECOND, 2 * PACKETS_PER_SECOND, 2 * PACKETS_PER_SECOND};
    guest->allowed_at = enet_time_get();
    guest->column_bytes = USUAL_COLUMN_BYTES;
}

bool relay_take_commands(Guest *guest, Wire *wire) {
    while (wire_has_more(wire) && guest->waiting.count <= MOST_WAITING) {
        Command command = {.sequence = ++guest->sequence};
        wire_command(wire, &command);
        if (wire->fault) command_deinit(&command);
        else array_push(&guest->waiting, command);
    }
    if (wire->fault) return guest_drop(guest, "a command is malformed: %s", wire->fault);
    return guest->waiting.count <= MOST_WAITING ||
           guest_drop(guest, "it floods: more than %d commands are ahead of the clock", MOST_WAITING);
}

static void refill(Allowance *allowance, uint32_t ms) {
    allowance->left = fminf(allowance->left + allowance->rate * (float)ms / 1000, allowance->most);
}

void relay_commands(Guest *guest) {
    uint32_t passed = connection_since(guest->allowed_at);
    guest->allowed_at += passed;
    refill(&guest->moves, passed);
    refill(&guest->deeds, passed);
    refill(&guest->packets, passed);
    while (guest->channel && guest->waiting.count) {
        Command command = guest->waiting.items[0];
        Allowance *allowance = command.kind == COMMAND_MOVE ? &guest->moves : &guest->deeds;
        float cost = 1 + EXTRA_COSTS[command.kind];
        if (allowance->left < cost) return;
        allowance->left -= cost;
        array_remove(&guest->waiting, 0);
        channel_send_command(guest->channel, command);
    }
}

void relay_send_batch(Guest *guest) {
    if (guest->batch.count)
        connection_send(&guest->connection, FRAME_CHANGES, guest->batch.items, guest->batch.count);
    text_truncate(&guest->batch, 0);
    if (guest->batch.capacity > 16 * BATCH_BYTES) array_deinit(&guest->batch);
}

// The player's own state ends each of the simulation's flushes, which so become one packet.
static void write_change(Guest *guest, Change *change) {
    size_t before = guest->batch.count;
    Wire wire = wire_writer(&guest->batch);
    wire_change(&wire, &guest->codec, change);
    size_t size = guest->batch.count - before;
    if (change->kind == CHANGE_COLUMNS || change->kind == CHANGE_HORIZON)
        guest->server->desc.gate.traffic->terrain += (int64_t)size;
    if (change->kind == CHANGE_COLUMNS) guest->column_bytes = size / change->columns.count;
    if (change->kind == CHANGE_PLAYER || change->kind == CHANGE_REPLY || guest->batch.count > BATCH_BYTES)
        relay_send_batch(guest);
}

void relay_changes(Guest *guest) {
    for (Change change; guest->channel && channel_receive_change(guest->channel, &change, 0);
         change_deinit(&change)) {
        if (change.kind == CHANGE_DISMISSED) guest_dismiss(guest, change.text);
        else if (change.kind != CHANGE_ADMITTED) write_change(guest, &change);
        else {
            guest->stage = GUEST_FETCHING;
            guest->since = enet_time_get();
            uploads_offer(guest, guest->server->desc.offer);
        }
    }
    if (!guest->channel) return;
    size_t backlog = connection_backlog(&guest->connection);
    size_t room = backlog < COLUMN_WINDOW && !guest->offers.count
                      ? (COLUMN_WINDOW - backlog) / guest->column_bytes + 1
                      : 0;
    guest->channel->column_room = (int)MIN(room, MOST_COLUMNS);
    guest->channel->has_room_for_tile = room && backlog < COLUMN_WINDOW / 4;
    guest->channel->ping = (int)guest->connection.peer->roundTripTime;
}
