// Where doors stand, and where they lead.
#include <ctype.h>
#include <inttypes.h>

#include "core/hash.h"
#include "sim/travel/doors/state.h"
#include "sim/worlds.h"

enum { STEM_MAX_BYTES = 32 };

// Rounded, so that a quarter turn gives whole numbers.
static Position beside(Position position, float yaw) {
    static const float STEPS = 256;
    Vec3 step = glms_vec3_scale(look_direction(yaw, 0), STEPS);
    return position_moved(position, vec3_of(roundf(step.x) / STEPS, 0, roundf(step.z) / STEPS));
}

Location doors_front(const Entity *door) {
    return (Location){door->world, beside(door->position, door->yaw), door->yaw};
}

void door_changed(Sim *sim, Entity *door) {
    StreamedWorld *place = worlds_find_awake(sim, door->world);
    Puppet *puppet = place ? streamed_world_find(place, door->puppet) : NULL;
    if (puppet) streamed_world_refresh(place, puppet);
    entities_touch(&sim->entities, door);
    doors_chart_soon(sim, door);
    population_wake_by(sim, door, sim->age); // In case the game is closed before the next tick.
}

static Entity *stand(Sim *sim, const char *ref, Location at, Error *err) {
    if (!sim->content->doorway) return error_set(err, "no mod's game.json names a \"doorway\""), NULL;
    return population_spawn(sim, sim->content->doorway, ref, at, (Json){0}, err);
}

bool doors_stand_pair(Sim *sim, const Location places[2], const char *key, Entity *out[2], Error *err) {
    if (!(out[0] = stand(sim, NULL, places[0], err)) || !(out[1] = stand(sim, NULL, places[1], err)))
        return false;
    for (int i = 0; i < 2; i++) {
        door_lead_to_ref(out[i]->components.door, out[!i]->ref);
        if (key) door_lock(out[i]->components.door, key);
        door_changed(sim, out[i]);
        door_face_open_side(sim, out[i]);
    }
    return true;
}

// The end of its RefID for people to read, and a hash of the whole to tell it from the others.
static char *own_world_name(const Entity *door) {
    const char *colon = strrchr(door->ref, ':');
    char *name = text_format("%.*s_%012" PRIx64, STEM_MAX_BYTES, colon ? colon + 1 : door->ref,
                             hash_bytes(TEXT_KEY(door->ref)) >> 16);
    text_lower(name);
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter)) *letter = '_';
    return name;
}

static char *back_door_ref(const StreamedWorld *place) {
    return text_format("doorway:%" PRId64 ":back", place->world->id);
}

static Location spawn_of(const StreamedWorld *place) {
    Spawn spawn = layout_spawn(&place->world->layout);
    return location_in_block(place->world->id, spawn.feet, spawn.yaw);
}

static StreamedWorld *make_own_world(Sim *sim, const Entity *door, const char *name, Error *err) {
    const Dimension *dimension =
        registry_find(&sim->content->registries[KIND_DIMENSION], NULL, door->components.door->dimension, err);
    StreamedWorld *place = dimension ? worlds_create(sim, dimension, name, err) : NULL;
    if (!place) return NULL;
    Location behind = spawn_of(place);
    behind.position = beside(behind.position, behind.yaw + 180);
    char *ref = back_door_ref(place);
    Entity *back = stand(sim, ref, behind, err);
    free(ref);
    if (back) {
        door_lead_to_ref(back->components.door, door->ref);
        door_changed(sim, back);
    }
    doors_chart_soon(sim, door);
    return place;
}

static bool find_own_world(Sim *sim, const Entity *door, bool make, FarSide *out, Error *err) {
    char *name = own_world_name(door), *path = text_format("/%s/%s", door->components.door->dimension, name);
    StreamedWorld *place = NULL;
    if (worlds_has(sim, path)) place = worlds_find(sim, path, err);
    else if (make) place = make_own_world(sim, door, name, err);
    else error_set(err, "nobody has been through %s yet", door->ref);
    free(path);
    free(name);
    if (!place) return false;
    char *ref = back_door_ref(place);
    out->door = population_find(sim, ref);
    out->exit = out->door ? doors_front(out->door) : spawn_of(place);
    free(ref);
    return true;
}

static bool find_address(Sim *sim, const Entity *door, FarSide *out, Error *err) {
    JsonDocument *address = json_parse_own(door->ref, door->components.door->to, err);
    if (!address) return false;
    Entity *other = address_entity(sim, json_root(address), door);
    out->door = other && other->components.door ? other : NULL;
    if (out->door) out->exit = doors_front(other);
    bool found = out->door || address_find(sim, json_root(address), door, &out->exit, err);
    json_destroy(address);
    return found && (worlds_find_id(sim, out->exit.world) || error_set(err, "its world cannot be opened"));
}

bool door_far_side(Sim *sim, Entity *door, bool make, FarSide *out, Error *err) {
    const Door *parts = door->components.door;
    if (!parts) return error_set(err, "%s is no door", door->ref);
    if (parts->to) return find_address(sim, door, out, err);
    if (parts->dimension) return find_own_world(sim, door, make, out, err);
    return error_set(err, "%s has neither \"to\" nor \"dimension\"", door->ref);
}

StreamedWorld *doors_far_world(Sim *sim, Entity *door, Error *err) {
    FarSide far = {0};
    return door_far_side(sim, door, true, &far, err) ? worlds_find_id(sim, far.exit.world) : NULL;
}

// For a player's body from the knees up, so that a slab or a carpet is no wall.
static bool has_room(const Terrain *terrain, Position feet) {
    for (BlockPos at = position_block(feet); (float)at.y < feet.offset.y + PLAYER_SIZE.height; at.y++)
        if (body_overlaps_block(position_moved(feet, vec3_of(0, 0.55F, 0)),
                                (BodySize){PLAYER_SIZE.width, 1.2F}, at, terrain_state(terrain, at)))
            return false;
    return true;
}

void door_face_open_side(Sim *sim, Entity *door) {
    const StreamedWorld *place = worlds_find_awake(sim, door->world);
    if (!place) return;
    const Terrain *terrain = &place->world->terrain;
    if (!terrain_column(terrain, column_of(position_block(doors_front(door).position)))) return;
    static const float TURNS[] = {0, 180, 90, 270};
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        float yaw = fmodf(door->yaw + TURNS[i], 360);
        if (!has_room(terrain, beside(door->position, yaw))) continue;
        if (i == 0) return;
        door->yaw = yaw;
        door_changed(sim, door);
        return;
    }
}
