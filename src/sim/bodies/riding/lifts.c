// Lifts. A floor is any height at which a player could step off, and the foot of the shaft is one too.
#include "sim/bodies/state.h"

enum { CALL_TICKS = TICKS_PER_SECOND / 4 };
static const float ACCELERATION = 6, HEADROOM = 1.85F, LANDING_DEPTH = 1, SAME_FLOOR = 1;

typedef struct {
    Turf turf;  // As a player's size finds it.
    Vec3 feet;  // The lift's.
    float deck; // Its height above those.
    float width;
} Shaft;

static Shaft shaft_of(const Mover *lift) {
    Position position = lift->puppet->body.position;
    Shaft shaft = {turf_of(mover_terrain(lift), position_block(position), PLAYER_SIZE, (Walker){0}),
                   .deck = boxes_solid_size(lift).height, .width = lift->puppet->size.width};
    shaft.feet = turf_point(&shaft.turf, position);
    return shaft;
}

// Whether it can go that far, with headroom for those on it.
static bool is_clear(Shaft *shaft, float from, float to) {
    Vec3 lowest = vec3_of(shaft->feet.x, shaft->feet.y + fminf(from, to), shaft->feet.z);
    return turf_is_clear(
        &shaft->turf, body_box(lowest, (BodySize){shaft->width, fabsf(to - from) + shaft->deck + HEADROOM}));
}

// The height of a landing in that layer of blocks, or NAN.
static float landing_in(Shaft *shaft, float layer) {
    int side = (int)ceilf(shaft->width);
    for (int i = 0; i < 4 * side; i++) {
        int along = i / 4;
        Vec3 out = vec3_turned(vec3_of((float)along - (float)(side - 1) / 2, 0, (float)(side + 1) / 2),
                               (float)(i % 4) * 90);
        Spot spot;
        if (turf_spot(&shaft->turf, vec3_of(shaft->feet.x + out.x, layer, shaft->feet.z + out.z), &spot))
            return spot.feet.y;
    }
    return NAN;
}

// How far it is to the next floor that way, or 0 if there is none.
static float next_floor(Shaft *shaft, int way, int reach) {
    float deck = shaft->feet.y + shaft->deck, cleared = 0;
    for (int i = 1; i <= reach; i++) {
        float layer = roundf(deck) + (float)(way * i), landing = landing_in(shaft, layer);
        float rise = (isnan(landing) ? layer : landing) - deck;
        if (!is_clear(shaft, cleared, rise))
            return way < 0 && cleared <= -SAME_FLOOR + 0.01F ? rise : 0; // It stops on meeting the ground.
        if (!isnan(landing) && fabsf(rise) >= SAME_FLOOR) return rise;
        cleared = rise;
    }
    return 0;
}

static void set_off(const Mover *lift, float rise) {
    lift->entity->components.carrier->rise = rise;
    entities_touch(&lift->sim->entities, lift->entity);
}

bool lifts_send(const Mover *lift, bool up) {
    const Carrier *carrier = lift->entity->components.carrier;
    if (carrier->rise != 0) return false;
    Shaft shaft = shaft_of(lift);
    float rise = next_floor(&shaft, up ? 1 : -1, carrier->reach);
    if (rise != 0) set_off(lift, rise);
    return rise != 0;
}

// The height of a player who stands at the edge of its shaft while no player is on it, or NAN.
static float caller(const Mover *lift) {
    float height = NAN, half = lift->puppet->size.width / 2;
    for (size_t i = 0; i < lift->sim->players.count; i++) {
        const Player *player = lift->sim->players.items[i];
        if (player->place != lift->place) continue;
        if (player->puppet->parent == lift->puppet->id) return NAN;
        Vec3 way = mover_way_to(lift, player->puppet->body.position);
        float across = fmaxf(fabsf(way.x), fabsf(way.z));
        if (player->puppet->body.on_ground && across > half && across < half + LANDING_DEPTH &&
            fabsf(way.y) <= (float)lift->entity->components.carrier->reach)
            height = player->puppet->body.position.offset.y;
    }
    return height;
}

// It comes once for each who steps up, so that they can still send it away with goods.
static void answer_call(const Mover *lift) {
    float height = caller(lift), before = lift->motion->called_from;
    lift->motion->called_from = height;
    if (isnan(height) || fabsf(height - before) < SAME_FLOOR) return;
    Shaft shaft = shaft_of(lift);
    float rise = height - shaft.feet.y - shaft.deck;
    if (fabsf(rise) >= SAME_FLOOR && is_clear(&shaft, 0, rise < 0 ? rise + shaft.deck : rise))
        set_off(lift, rise);
}

static void travel(const Mover *lift) {
    Carrier *carrier = lift->entity->components.carrier;
    Body *body = &lift->puppet->body;
    float left = fabsf(carrier->rise);
    float speed = fminf(fminf(carrier->speed, fabsf(body->velocity.y) + ACCELERATION * TICK_SECONDS),
                        sqrtf(2 * ACCELERATION * left));
    float step = copysignf(fminf(speed * TICK_SECONDS, left), carrier->rise);
    float before = body->position.offset.y;
    BodySize size = boxes_solid_size(lift);
    size.height += HEADROOM;
    body->velocity = vec3_of(0, copysignf(speed, step), 0);
    body_move(body, mover_terrain(lift), &(MoveRules){.size = size}, vec3_of(0, step, 0));
    bool done = fabsf(step) == left || body->velocity.y == 0;
    carrier->rise = done ? 0 : carrier->rise - (body->position.offset.y - before);
    if (done) entities_touch(&lift->sim->entities, lift->entity);
}

void lifts_tick(const Mover *lift) {
    if (!terrain_has_surroundings(mover_terrain(lift),
                                  column_of(position_block(lift->puppet->body.position))))
        return;
    if (lift->entity->components.carrier->rise != 0) travel(lift);
    else {
        lift->puppet->body.velocity = glms_vec3_zero();
        if (lift->sim->age % CALL_TICKS == 0) answer_call(lift);
    }
    mover_moved(lift);
}
