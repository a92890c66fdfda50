// Using doors: their locks, and the passage to the far side.
#include "content/lang.h"
#include "entity/inventory.h"
#include "sim/travel/doors/state.h"
#include "sim/travel/footing.h"
#include "sim/travel/state.h"

enum { CHARTING_WORK_PER_TICK = 3000 };

// The slot that holds the door's key, or -1.
static int find_key(const Sim *sim, const Door *door, const Entity *who) {
    const Inventory *inventory = who && door->key ? who->components.inventory : NULL;
    for (int slot = 0; inventory && slot < inventory->slots; slot++) {
        const Definition *item = content_definition(sim->content, KIND_ITEM, inventory->stacks[slot].item);
        if (item && text_equal(item->id, door->key)) return slot;
    }
    return -1;
}

DoorAccess doors_access(const Sim *sim, const Entity *door, const Entity *who) {
    const Door *parts = door ? door->components.door : NULL;
    if (!parts) return DOOR_GONE;
    return !parts->locked || find_key(sim, parts, who) >= 0 ? DOOR_OPEN : DOOR_LOCKED;
}

static void sound(Sim *sim, const char *cue, Location at, const Player *unheard_by) {
    StateId type = cue ? registry_find_state(&sim->content->registries[KIND_CUE], NULL, cue, &(Error){0}) : 0;
    if (type)
        view_send_happening(sim, worlds_find_id(sim, at.world),
                            (Happening){HAPPEN_CUE, at.position, .type = type}, unheard_by);
}

static void tell(const Player *player, const char *key, const char *item) {
    char *phrase = text_join(key, item ? PHRASE_SEPARATOR : "", item ? item : "");
    view_send_message(player, phrase);
    free(phrase);
}

static void draw_curtain(Sim *sim, Player *player, const Door *door, const FarSide *far) {
    const char *path = worlds_find_id(sim, far->exit.world)->world->path;
    char *title =
        door->title ? mem_copy_text(door->title) : text_format("%.*s", (int)strcspn(path + 1, "/"), path + 1);
    channel_send_change(player->channel, (Change){.kind = CHANGE_PASSAGE, .text = title});
    MapEntry *arrival = map_insert(&sim->doors->arrivals, TEXT_KEY(player->entity->ref));
    free(arrival->pointer);
    arrival->pointer = mem_copy_text(far->door ? far->door->ref : "");
}

static void turn_player(Player *player, float yaw) {
    Pose *pose = &player->entity->components.player->pose;
    *pose = (Pose){.yaw = fmodf(yaw, 360), .flying = pose->flying};
    player->view.turned = true;
}

bool doors_pass(Sim *sim, Entity *door, Entity *who, Error *err) {
    Player *player = players_find(sim, who);
    GameEvent event = {ON_DOOR,
                       {&who->type->definition, &door->type->definition},
                       player,
                       worlds_find_id(sim, who->world),
                       .entity = who->ref,
                       .by = door->ref};
    FarSide far = {0};
    *err = (Error){0};
    if (!events_emit(sim, &event) || who->destroyed || door->destroyed ||
        !door_far_side(sim, door, true, &far, err))
        return false;
    const Door *parts = door->components.door;
    sound(sim, parts->cue, entity_location(door), player);
    if (player) draw_curtain(sim, player, parts, &far);
    population_move(sim, who, far.exit);
    if (player) turn_player(player, far.exit.yaw);
    else footing_settle(sim, who);
    if (who->components.journey) who->components.journey->adrift = !who->puppet;
    sound(sim, parts->cue, far.exit, NULL);
    return true;
}

static void unlock(Sim *sim, Entity *door) {
    door->components.door->locked = door->components.door->relocks;
    door_changed(sim, door);
}

// The door behind it is the same lock's other side, if it takes the same key.
static void turn_key(Sim *sim, Player *player, Entity *door) {
    const Door *parts = door->components.door;
    int slot = find_key(sim, parts, player->entity);
    FarSide far = {0};
    if (slot < 0) return; // A listener has taken it.
    tell(player, "door.unlocked", parts->key);
    if (parts->spends_key) inventory_take(player->entity->components.inventory, slot, 1);
    sim_touch(sim, player->entity);
    unlock(sim, door);
    if (!door_far_side(sim, door, false, &far, &(Error){0}) || !far.door) return;
    const Door *other = far.door->components.door;
    if (other && other->locked && other->key && text_equal(other->key, parts->key)) unlock(sim, far.door);
}

static void use(Sim *sim, Player *player, Entity *door) {
    const Door *parts = door->components.door;
    Error err;
    if (doors_access(sim, door, player->entity) == DOOR_LOCKED) {
        tell(player, parts->key ? "door.needs_key" : "door.locked", parts->key);
        sound(sim, parts->locked_cue, entity_location(door), NULL);
    } else if (doors_pass(sim, door, player->entity, &err)) {
        if (door->components.door && door->components.door->locked) turn_key(sim, player, door);
    } else if (*err.message) {
        log_line("%s leads nowhere: %s", door->ref, err.message);
        tell(player, "door.nowhere", NULL);
    }
}

static bool hear(Sim *sim, const GameEvent *event) {
    Entity *door = sim_resident(sim, event->entity);
    if (!door || !door->components.door) return true;
    use(sim, event->player, door);
    return false;
}

// Only now can it be seen whether something stands where the player came out.
static void come_out(Sim *sim, Player *player, Entity *door) {
    Position at = player->entity->position;
    if (door && door->world == player->entity->world && player_can_reach(player, door->position)) {
        door_face_open_side(sim, door);
        Location front = doors_front(door);
        if (!block_equal(position_block(at), position_block(front.position))) turn_player(player, front.yaw);
        at = front.position;
    }
    footing_find(player->place, player->entity, &at);
    if (!position_equal(at, player->entity->position)) player_teleport(sim, player, player->place, at);
}

static void take_work(Sim *sim, bool wait) {
    (void)wait;
    Map *arrivals = &sim->doors->arrivals;
    for (size_t i = 0; arrivals->entries.count && i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        char *door = map_get(arrivals, TEXT_KEY(player->entity->ref));
        ColumnPos column = column_of(position_block(player->entity->position));
        if (!door || !terrain_has_surroundings(&player->place->world->terrain, column)) continue;
        map_remove(arrivals, TEXT_KEY(player->entity->ref));
        come_out(sim, player, *door ? population_find(sim, door) : NULL);
        free(door);
    }
}

static void wake(Sim *sim, Entity *entity) {
    if (entity->components.door) doors_chart_soon(sim, entity);
}

static void embody(Sim *sim, Entity *entity) {
    if (entity->components.door) door_face_open_side(sim, entity);
    wake(sim, entity);
}

static void open_doors(Sim *sim) {
    sim->doors = mem_alloc(1, sizeof *sim->doors);
    door_chart_load(sim);
}

static void tick(Sim *sim) { doors_chart_new(sim, &(int){CHARTING_WORK_PER_TICK}); }

static void close_doors(Sim *sim) {
    gateways_deinit(&sim->doors->gateways);
    map_deinit(&sim->doors->uncharted);
    map_deinit_freeing(&sim->doors->arrivals);
    free(sim->doors);
}

const SimSystem DOORS_SYSTEM = {.open = open_doors,
                                .tick = tick,
                                .take_work = take_work,
                                .close = close_doors,
                                .hears = EVENT_BIT(ON_USE),
                                .hear = hear,
                                .wake = wake,
                                .embody = embody};
