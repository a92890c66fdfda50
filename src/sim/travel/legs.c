// Travel with no body. A leg is laid down once for each cell, and between its ends nothing is done unless
// someone looks.
#include "sim/travel/state.h"

static const float OVER_BORDER = 0.01F;
static const float EASING_LENGTH = 6; // Over which a stretch leaves the land's height for that of its end.
static const float SLOWEST_PACE = 0.05F;

// A straight piece of a leg.
typedef struct {
    Position from, to; // `to` is a waypoint, and may be far beyond the leg.
    bool overland;
    float length; // Of the part in the leg.
    float whole_length;
} Stretch;

int legs_land_height(Sim *sim, int64_t world, BlockPos at) {
    const StreamedWorld *place = worlds_find_id(sim, world);
    if (!place) return (int)at.y;
    const Generator *generator = place->world->layout.generator;
    Surface surface = generator->type->sample(generator, at.x, at.z);
    return surface.block == sim->content->air ? (int)at.y : surface.y + 1;
}

static float distance_along(Position from, Position to, bool overland) {
    Vec3 span = position_delta(from, to);
    return overland ? hypotf(span.x, span.z) : glms_vec3_norm(span);
}

static Stretch stretch_to(const Journey *journey, Position from, size_t index) {
    Stretch stretch = {from, journey_point(journey, index), journey->way.items[index].overland, 0, 0};
    stretch.length = stretch.whole_length = distance_along(from, stretch.to, stretch.overland);
    return stretch;
}

static float eased(float height, float end_height, float from_end) {
    return glm_lerpc(end_height, height, from_end / fmaxf(EASING_LENGTH, fabsf(end_height - height)));
}

static Position stretch_at(Sim *sim, int64_t world, const Stretch *stretch, float along) {
    if (along >= stretch->whole_length) return stretch->to;
    Vec3 span = position_delta(stretch->from, stretch->to);
    Position at = position_moved(stretch->from, glms_vec3_scale(span, along / stretch->whole_length));
    if (!stretch->overland) return at;
    float land = (float)legs_land_height(sim, world, position_block(at));
    at.offset.y = eased(eased(land, stretch->to.offset.y, stretch->whole_length - along),
                        stretch->from.offset.y, along);
    return at;
}

// How far a stretch goes before it is just out of the cell in which it begins.
static float length_to_border(const Stretch *stretch) {
    Vec3 span = position_delta(stretch->from, stretch->to);
    float share = 1;
    for (int axis = 0; axis < 3; axis += 2) {
        float room = copysignf(CELL_HALF + OVER_BORDER, span.raw[axis]) - stretch->from.offset.raw[axis];
        if (fabsf(span.raw[axis]) > fabsf(room)) share = fminf(share, room / span.raw[axis]);
    }
    return share * stretch->whole_length;
}

// The next stretch of a leg that has come as far as `from`. False if the leg ends in it.
static bool next_stretch(const Journey *journey, Position from, size_t index, Stretch *out) {
    *out = stretch_to(journey, from, index);
    if (cell_equal(out->to.cell, from.cell)) return index + 1 < journey->way.count;
    out->length = length_to_border(out);
    return false;
}

static float leg_length(const Journey *journey, Position from, Stretch *last, size_t *passes) {
    float length = 0;
    for (*passes = 0; next_stretch(journey, from, journey->next + *passes, last); from = last->to, ++*passes)
        length += last->length;
    *passes += last->length >= last->whole_length;
    return length + last->length;
}

static void lay_leg(Sim *sim, Entity *entity, Position from, int64_t departure) {
    Journey *journey = entity->components.journey;
    Leg *leg = &journey->leg;
    Stretch last;
    float length = leg_length(journey, from, &last, &leg->passes);
    float seconds = length / fmaxf(bodies_pace(entity, journey->hurries), SLOWEST_PACE);
    leg->from = from;
    leg->to = stretch_at(sim, entity->world, &last, last.length);
    leg->departure = departure;
    leg->arrival = departure + MAX(lroundf(seconds * TICKS_PER_SECOND), 1);
    journey->has_leg = true;
}

void legs_begin(Sim *sim, Entity *entity) { lay_leg(sim, entity, entity->position, sim->age); }

static bool is_last_leg(const Journey *journey) {
    return journey->next + journey->leg.passes >= journey->way.count;
}

bool legs_are_over(const Sim *sim, const Journey *journey) {
    return journey->has_leg && is_last_leg(journey) && sim->age >= journey->leg.arrival;
}

// The stretch that it is on at that age, and how far along it. Returns the index of its waypoint.
static size_t find_on_leg(const Journey *journey, int64_t age, Stretch *stretch, float *along) {
    const Leg *leg = &journey->leg;
    size_t index = journey->next, passes = 0;
    float share = (float)(age - leg->departure) / (float)(leg->arrival - leg->departure);
    *along = glm_clamp_zo(share) * leg_length(journey, leg->from, stretch, &passes);
    for (Position from = leg->from; next_stretch(journey, from, index, stretch) && *along > stretch->length;
         from = stretch->to, index++)
        *along -= stretch->length;
    return index;
}

Position legs_follow(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    while (sim->age >= journey->leg.arrival) {
        if (is_last_leg(journey)) return journey->leg.to;
        journey->next += journey->leg.passes;
        lay_leg(sim, entity, journey->leg.to, journey->leg.arrival);
    }
    if (sim->age == journey->leg.departure) return journey->leg.from;
    Stretch stretch;
    float along = 0;
    find_on_leg(journey, sim->age, &stretch, &along);
    Vec3 span = position_delta(stretch.from, stretch.to);
    if (span.x != 0 || span.z != 0) entity->yaw = yaw_of(span);
    return stretch_at(sim, entity->world, &stretch, along);
}

void legs_end(const Sim *sim, Journey *journey) {
    if (journey->has_leg) journey->next = find_on_leg(journey, sim->age, &(Stretch){0}, &(float){0});
    journey->has_leg = false;
}
