#include "net/guest/link.h"

#include <stdio.h>

#include "content/lang.h"
#include "core/os/system.h"
#include "net/guest/fetch.h"
#include "net/handshake.h"
#include "net/wire/codec.h"

enum {
    CALL_PATIENCE_MS = 6000,
    JOIN_PATIENCE_MS = 60000,
    WAIT_MS = 3,
    FAREWELL_TURNS = 100,
    MOST_EVENTS = 4096
};
enum { FRAME_MAX_BYTES = 64 << 20, MOST_HELD_BYTES = 256 << 20, MOST_UNREAD = 4096, READING_MS = 20 };
enum { MOVES_PER_PACKET = 2, MOST_DELAY_MS = 35, BATCH_BYTES = 8 << 10, MEGABYTE = 1 << 20 };

typedef struct {
    FrameKind kind;
    Text body;
} Held;

struct Link {
    LinkDesc desc;
    Queue *commands;
    Channel *channel;
    Thread *thread;
    atomic_bool stopping;

    Mutex *mutex; // For these four.
    LinkStatus shown;
    Bundle *bundle;
    const Content *given;
    Error refusal;

    LinkStatus status;
    ENetHost *host;
    Connection connection;
    Handshake handshake;
    uint32_t heard, batched; // When a packet last came, or else when it called; and when the batch began.
    bool is_through;         // ENet has connected.
    Fetch *fetch;
    const Content *content; // NULL from an offer until it is loaded.
    Queue *held;            // Offers and changes, which must be read in order.
    size_t held_bytes;
    Codec codec;
    Text batch;
    int batched_moves;
};

static bool is_closed(const Link *link) { return link->status.stage == LINK_CLOSED; }

// The phrase's arguments are the server's address, and then `detail`.
static void close_with(Link *link, const char *key, const char *detail) {
    if (is_closed(link)) return;
    link->status.stage = LINK_CLOSED;
    snprintf(link->status.ending, sizeof link->status.ending,
             "%s" PHRASE_SEPARATOR PHRASE_VERBATIM "%s:%d" PHRASE_SEPARATOR PHRASE_VERBATIM "%s", key,
             link->desc.server.host, link->desc.server.port, detail);
}

static void close_for_number(Link *link, const char *key, uint64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%llu", (unsigned long long)number);
    close_with(link, key, digits);
}

Link *link_create(const LinkDesc *desc) {
    Link *link = mem_alloc(1, sizeof *link);
    link->desc = *desc;
    link->mutex = mutex_create();
    link->held = queue_create(sizeof(Held));
    link->commands = queue_create(sizeof(Command));
    link->channel = channel_create(link->commands, true);
    link->codec.cell_radius = 1;
    return link;
}

// To a server on this machine it speaks from this machine alone.
static void call(Link *link) {
    ENetAddress to;
    if (!connection_resolve(&link->desc.server, &to)) {
        close_with(link, "net.unknown_host", link->desc.server.host);
        return;
    }
    bool loopback = text_starts_with(endpoint_of(to.host, 0).host, "127.");
    link->host = connection_host_create(loopback ? &(ENetAddress){connection_loopback(), 0} : NULL, 1);
    ENetPeer *peer = link->host ? enet_host_connect(link->host, &to, 1, 0) : NULL;
    if (peer) connection_init(&link->connection, peer);
    else close_with(link, "net.no_answer", "");
    link->heard = enet_time_get();
}

static void take_greeting(Link *link, const ENetPacket *packet) {
    Greeting greeting = handshake_accept(&link->handshake, &link->connection, packet);
    if (greeting == GREETING_FOREIGN) close_with(link, "net.foreign", "");
    if (greeting == GREETING_OTHER_VERSION)
        close_for_number(link, link->handshake.version > PROTOCOL_VERSION ? "net.newer" : "net.older",
                         (uint64_t)link->handshake.version);
    if (greeting != GREETING_SOUND) return;
    link->status.key = key_text(link->handshake.server_key);
    if (*link->desc.known_key.hex && !text_equal(link->desc.known_key.hex, link->status.key.hex)) {
        link->status.doubt = DOUBT_KEY;
        close_with(link, "net.key_changed", link->status.key.hex);
    } else handshake_log_in(&link->handshake, &link->connection, &link->desc.identity, link->desc.name);
}

static void take_frame(Link *link, Frame *frame) {
    Held held = {.kind = frame->kind};
    if (frame->kind == FRAME_GOODBYE) {
        char *phrase = NULL;
        wire_text(&frame->body, &phrase, PHRASE_MAX_BYTES);
        snprintf(link->status.ending, sizeof link->status.ending, "%s", *phrase ? phrase : "net.closed");
        link->status.stage = LINK_CLOSED;
        free(phrase);
    } else if (frame->kind == FRAME_PIECE && link->fetch) {
        link->status.downloaded += (uint64_t)(frame->body.end - frame->body.at);
        fetch_take_piece(link->fetch, &frame->body);
    } else if (frame->kind == FRAME_OFFER ||
               (frame->kind == FRAME_CHANGES && link->status.stage != LINK_CALLING)) {
        text_add(&held.body, frame->body.at, (size_t)(frame->body.end - frame->body.at));
        queue_push(link->held, &held);
        if (link->status.stage == LINK_CALLING) link->status.stage = LINK_CHECKING;
        link->held_bytes += held.body.capacity + sizeof held;
        if (link->held_bytes > MOST_HELD_BYTES)
            close_with(link, "net.broken", "it sends faster than this machine can read");
    } else close_with(link, "net.broken", "a message is out of place");
}

static void take_packet(Link *link, const ENetPacket *packet) {
    Error err;
    Frame frame;
    FrameResult result = FRAME_NOT_YET;
    if (!link->connection.secure) take_greeting(link, packet);
    else if (!connection_take(&link->connection, packet, &err)) result = FRAME_REFUSED;
    else
        while (!is_closed(link) &&
               (result = connection_next(&link->connection, FRAME_MAX_BYTES, &frame, &err)) == FRAME_TAKEN)
            take_frame(link, &frame);
    if (result == FRAME_REFUSED) close_with(link, "net.broken", err.message);
}

// It counts only while the server owes something. In play, ENet notices it.
static void check_silence(Link *link) {
    bool is_owed = link->status.stage == LINK_DOWNLOADING || link->status.stage == LINK_CALLING ||
                   (link->status.stage == LINK_PLAYING && !link->status.has_player);
    if (!is_owed) link->heard = enet_time_get();
    if (connection_since(link->heard) <= (link->is_through ? JOIN_PATIENCE_MS : CALL_PATIENCE_MS)) return;
    if (!link->is_through) close_with(link, "net.no_answer", "");
    else close_with(link, link->connection.secure ? "net.lost" : "net.foreign", "");
}

static void take_events(Link *link, uint32_t wait_ms) {
    uint32_t ready = ENET_SOCKET_WAIT_RECEIVE;
    if (wait_ms) enet_socket_wait(link->host->socket, &ready, wait_ms);
    ENetEvent event;
    for (int i = 0; i < MOST_EVENTS && !is_closed(link) && enet_host_service(link->host, &event, 0) > 0;
         i++) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            link->is_through = true;
            handshake_call(&link->handshake, &link->connection);
        }
        if (event.type == ENET_EVENT_TYPE_DISCONNECT)
            close_with(link, link->is_through ? "net.lost" : "net.no_answer", "");
        if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
        link->heard = enet_time_get();
        take_packet(link, event.packet);
        enet_packet_destroy(event.packet);
    }
    check_silence(link);
}

static void read_changes(Link *link, Wire *wire) {
    wire->content = link->content;
    while (wire_has_more(wire)) {
        Change change = {0};
        wire_change(wire, &link->codec, &change);
        link->status.has_player |= !wire->fault && change.kind == CHANGE_PLAYER;
        if (wire->fault) change_deinit(&change);
        else channel_send_change(link->channel, change);
    }
}

static void read_offer(Link *link, Wire *wire) {
    FileLabel manifest = {0};
    wire_label(wire, &manifest, MANIFEST_MAX_BYTES);
    link->content = NULL;
    link->status.stage = LINK_CHECKING;
    wire_expect(wire, link->status.has_player || !link->codec.has_world, "an offer comes before the player");
    if (wire_finish(wire))
        link->fetch = fetch_create(&link->desc, &link->connection, &link->desc.allowance, manifest);
}

// Lighting columns takes time, and ENet must be serviced meanwhile. True if there is more to do at once.
static bool read_held(Link *link) {
    Held held;
    uint32_t began = enet_time_get();
    while (!is_closed(link) && !link->fetch && link->status.stage != LINK_LOADING) {
        if (connection_since(began) > READING_MS) return true;
        if (queue_count(link->channel->changes) > MOST_UNREAD || !queue_pop(link->held, &held, 0)) break;
        Wire wire = wire_reader(text_string(&held.body), held.body.count);
        if (held.kind == FRAME_OFFER) read_offer(link, &wire);
        else read_changes(link, &wire);
        if (wire.fault) close_with(link, "net.broken", wire.fault);
        link->held_bytes -= held.body.capacity + sizeof held;
        array_deinit(&held.body);
    }
    return false;
}

// It gives the bundle once that is whole.
static Bundle *follow_fetch(Link *link) {
    const FetchProgress *progress = fetch_advance(link->fetch);
    LinkStatus *status = &link->status;
    status->done = progress->done;
    status->total = progress->total;
    if (progress->stage == FETCH_CHECKING) status->stage = LINK_CHECKING;
    else if (progress->stage == FETCH_DONE) status->stage = LINK_LOADING;
    else status->stage = LINK_DOWNLOADING;
    if (progress->stage == FETCH_FAILED) close_with(link, "net.bad_mods", progress->failure.message);
    if (progress->stage == FETCH_TOO_LARGE) {
        status->doubt = DOUBT_SIZE;
        close_for_number(link, "net.large", (progress->total + MEGABYTE - 1) / MEGABYTE);
    }
    if (status->stage != LINK_LOADING) return NULL;
    Bundle *bundle = fetch_take_bundle(link->fetch);
    fetch_destroy(link->fetch);
    link->fetch = NULL;
    return bundle;
}

static void send_batch(Link *link) {
    if (link->batch.count)
        connection_send(&link->connection, FRAME_COMMANDS, link->batch.items, link->batch.count);
    text_truncate(&link->batch, 0);
    link->batched_moves = 0;
}

// Moves go two to a packet, which halves what they cost. Anything else goes at once.
static void send_commands(Link *link) {
    bool urgent = false;
    for (Command command; queue_pop(link->commands, &command, 0); command_deinit(&command)) {
        if (!link->batch.count) link->batched = enet_time_get();
        if (command.kind == COMMAND_RANGE)
            link->codec.cell_radius = MAX(link->codec.cell_radius, command.count);
        Wire wire = wire_writer(&link->batch);
        wire_command(&wire, &command);
        urgent |= command.kind != COMMAND_MOVE || ++link->batched_moves >= MOVES_PER_PACKET;
        if (link->batch.count > BATCH_BYTES) send_batch(link);
    }
    if (urgent || connection_since(link->batched) > MOST_DELAY_MS) send_batch(link);
}

// Trades with the other threads: the status and a bundle go out, and the content or a refusal comes in.
static void share(Link *link, Bundle *bundle) {
    mutex_lock(link->mutex);
    const Content *given = link->given;
    link->given = NULL;
    if (bundle) link->bundle = bundle;
    if (given && link->status.stage == LINK_LOADING) {
        link->content = given;
        link->status.stage = LINK_PLAYING;
        connection_send(&link->connection, FRAME_READY, "", 0);
    }
    if (*link->refusal.message) close_with(link, "net.bad_mods", link->refusal.message);
    link->shown = link->status;
    mutex_unlock(link->mutex);
}

void link_turn(Link *link, uint32_t wait_ms) {
    if (!link->host && !is_closed(link)) call(link);
    bool busy = read_held(link) || link->status.stage == LINK_CHECKING;
    if (!is_closed(link)) take_events(link, busy ? 0 : wait_ms);
    read_held(link);
    share(link, link->fetch && !is_closed(link) ? follow_fetch(link) : NULL);
    if (is_closed(link)) {
        if (link->host) enet_host_flush(link->host); // So that the server hears that its goodbye has come.
        connection_deinit(&link->connection);
        return;
    }
    send_commands(link);
    connection_flush(&link->connection);
    enet_host_flush(link->host);
    link->channel->ping = (int)link->connection.peer->roundTripTime;
}

static void run(void *context) {
    Link *link = context;
    while (!link->stopping && !is_closed(link)) link_turn(link, WAIT_MS);
}

void link_start(Link *link) {
    link->thread = thread_start(&(ThreadDesc){.name = "link", .run = run, .context = link});
}

void link_destroy(Link *link) {
    if (!link) return;
    link->stopping = true;
    thread_join(link->thread);
    if (!is_closed(link) && link->status.has_player) {
        send_commands(link);
        send_batch(link);
    }
    for (int turn = 0; turn < FAREWELL_TURNS && !is_closed(link) && connection_backlog(&link->connection);
         turn++) {
        connection_flush(&link->connection);
        enet_host_flush(link->host);
        take_events(link, WAIT_MS);
    }
    fetch_destroy(link->fetch);
    connection_deinit(&link->connection);
    if (link->host) enet_host_destroy(link->host);
    for (Held held; queue_pop(link->held, &held, 0);) array_deinit(&held.body);
    for (Command command; queue_pop(link->commands, &command, 0);) command_deinit(&command);
    channel_destroy(link->channel);
    queue_destroy(link->held);
    queue_destroy(link->commands);
    bundle_release(link->bundle);
    codec_deinit(&link->codec);
    array_deinit(&link->batch);
    mutex_destroy(link->mutex);
    free(link);
}

LinkStatus link_status(Link *link) {
    mutex_lock(link->mutex);
    LinkStatus status = link->shown;
    mutex_unlock(link->mutex);
    return status;
}

Channel *link_channel(Link *link) { return link->channel; }

Bundle *link_take_bundle(Link *link) {
    mutex_lock(link->mutex);
    Bundle *bundle = link->bundle;
    link->bundle = NULL;
    mutex_unlock(link->mutex);
    return bundle;
}

void link_refuse_mods(Link *link, const char *why) {
    mutex_lock(link->mutex);
    error_set(&link->refusal, "%s", why);
    mutex_unlock(link->mutex);
}

void link_use_content(Link *link, const Content *content) {
    mutex_lock(link->mutex);
    link->given = content;
    if (link->shown.stage == LINK_LOADING) link->shown.stage = LINK_PLAYING;
    mutex_unlock(link->mutex);
}
