// Keeps a gateway for each door that leads anywhere, so that a way can be found through doors that are not in
// memory. Each is a note about its door.
#include "sim/travel/doors/state.h"
#include "sim/travel/numbers.h"

enum { WORK_PER_DOOR = 400, NUMBERS = 8 };
static const char GATEWAY_KEY[] = "gateway";

const Gateways *doors_gateways(const Sim *sim) { return &sim->doors->gateways; }

static void read_note(void *user, BookId book, const char *subject, const char *key, const char *text) {
    (void)book;
    int64_t n[NUMBERS];
    if (text_equal(key, GATEWAY_KEY) && read_whole_numbers(text, n, NUMBERS))
        gateways_set(user, (Gateway){subject, {n[0], {n[1], n[2], n[3]}}, {n[4], {n[5], n[6], n[7]}}});
}

void door_chart_load(Sim *sim) { notes_each(&sim->notes, GAME_BOOK, read_note, &sim->doors->gateways); }

static void forget(Sim *sim, const char *door) {
    notes_set(&sim->notes, GAME_BOOK, door, GATEWAY_KEY, NULL);
    gateways_remove(&sim->doors->gateways, door);
}

// False if it was there already.
static bool record(Sim *sim, const Entity *door, Location exit) {
    BlockPos from = position_block(doors_front(door).position), to = position_block(exit.position);
    char *text = write_whole_numbers(
        (const int64_t[]){door->world, from.x, from.y, from.z, exit.world, to.x, to.y, to.z}, NUMBERS);
    const char *before = notes_get(&sim->notes, GAME_BOOK, door->ref, GATEWAY_KEY);
    bool is_news = !before || !text_equal(before, text);
    if (is_news) {
        notes_set(&sim->notes, GAME_BOOK, door->ref, GATEWAY_KEY, text);
        gateways_set(&sim->doors->gateways, (Gateway){door->ref, {door->world, from}, {exit.world, to}});
    }
    free(text);
    return is_news;
}

// False if it is gone or leads nowhere.
static bool chart(Sim *sim, const char *ref) {
    Entity *door = population_find(sim, ref);
    FarSide far = {0};
    if (!door || !door_far_side(sim, door, false, &far, &(Error){0})) {
        forget(sim, ref);
        return false;
    }
    // The other may have been waiting for this one to exist, or may have it in the wrong place.
    if (record(sim, door, far.exit) && far.door) doors_chart_soon(sim, far.door);
    return true;
}

void doors_chart_soon(Sim *sim, const Entity *door) {
    map_insert(&sim->doors->uncharted, TEXT_KEY(door->ref));
}

bool doors_chart_new(Sim *sim, int *work) {
    Map *waiting = &sim->doors->uncharted;
    for (; waiting->entries.count && *work > 0; *work -= WORK_PER_DOOR) {
        char *ref = mem_copy_text(waiting->entries.items[waiting->entries.count - 1].key);
        map_remove(waiting, TEXT_KEY(ref));
        chart(sim, ref);
        free(ref);
    }
    return !waiting->entries.count;
}

DoorAccess doors_access_by_ref(Sim *sim, const char *door, const Entity *who) {
    return chart(sim, door) ? doors_access(sim, entities_resident(&sim->entities, door), who) : DOOR_GONE;
}
