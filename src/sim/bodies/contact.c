// Bodies that meet. Walkers are soft to each other and to players, so that a doorway cannot jam: they step
// aside, and ease apart more gently than they walk.
#include "sim/bodies/state.h"

enum { GOLDEN_ANGLE = 137 }; // In degrees. Those on the very same spot part in all directions.
static const float TOUCH = 0.05F, PARTED = 0.3F, FORESIGHT = 0.9F;
static const float SHOVE = 0.6F, SIDESTEP = 0.45F; // As shares of its pace.

static void note(const Mover *mover, const Puppet *other) {
    Bodies *bodies = mover->sim->bodies;
    int64_t world = mover->place->world->id;
    Contact contact = {{world, MIN(mover->puppet->id, other->id)},
                       {world, MAX(mover->puppet->id, other->id)}};
    if (!map_insert(&bodies->contacts, VALUE_KEY(contact))->number++)
        array_push(&bodies->new_contacts, contact);
}

static bool takes_room(const Puppet *puppet) {
    return puppet->global || (puppet->motion->has_legs && !puppet->motion->legs->seated);
}

static Vec3 way_round(const Mover *mover, Puppet *other, Vec3 heading) {
    Vec3 way = mover_way_to(mover, other->body.position);
    way.y = 0;
    float distance = level_length(way), apart = (mover->puppet->size.width + other->size.width) / 2;
    Vec3 right = vec3_of(-heading.z, 0, heading.x), aside = glms_vec3_zero();
    float across = glms_vec3_dot(way, right);
    bool is_target = mover->legs && mover->legs->order.target == other->id;
    if (!is_target && glms_vec3_dot(way, heading) > 0 && fabsf(across) < apart &&
        glms_vec3_dot(other->body.velocity, heading) < 1)
        aside = glms_vec3_scale(right, across > 0.1F ? -SIDESTEP : SIDESTEP); // Head on, both keep right.
    if (distance >= apart) return aside;
    other->motion->rests &= mover->motion->rests;
    Vec3 away = distance > 0.01F ? glms_vec3_scale(way, -1 / distance)
                                 : look_direction((float)(mover->puppet->id * GOLDEN_ANGLE % 360), 0);
    return glms_vec3_muladds(away, SHOVE * fminf(3 * (1 - distance / apart) + 0.1F, 1), aside);
}

Vec3 contact_meet(const Mover *mover, Vec3 wish) {
    const Puppet *own = mover->puppet;
    Vec3 heading = glms_vec3_normalize(vec3_of(wish.x, 0, wish.z)), sum = glms_vec3_zero();
    Near near = crowd_near(mover->sim, mover->place, own->body.position, own->size,
                           glms_vec3_eq(heading, 0) ? TOUCH : FORESIGHT, own);
    for (int i = 0; i < near.count; i++) {
        Puppet *other = near.puppets[i];
        if (events_heard(mover->sim, ON_CONTACT) &&
            crowd_touches(other, own->body.position, own->size, TOUCH))
            note(mover, other);
        float above = mover_way_to(mover, other->body.position).y;
        if (takes_room(other) && above < own->size.height && above > -other->size.height &&
            other->parent != own->id)
            sum = glms_vec3_add(sum, way_round(mover, other, heading));
    }
    if (glms_vec3_eq(sum, 0)) return sum;
    return glms_vec3_scale(sum, bodies_pace(mover->entity, false) * fminf(SHOVE / level_length(sum), 1));
}

static void tell(Sim *sim, BodyId to, BodyId of) {
    Mover mover, other;
    if (mover_find(sim, to, &mover) && mover_find(sim, of, &other))
        events_emit(sim, &(GameEvent){ON_CONTACT,
                                      {&mover.entity->type->definition},
                                      players_find(sim, mover.entity),
                                      mover.place,
                                      .entity = mover.entity->ref,
                                      .by = other.entity->ref});
}

void contact_tell(Sim *sim) {
    Bodies *bodies = sim->bodies;
    for (size_t i = bodies->contacts.entries.count; i-- > 0;) {
        Contact contact = *(Contact *)bodies->contacts.entries.items[i].key;
        Mover a, b;
        if (!mover_find(sim, contact.a, &a) || !mover_find(sim, contact.b, &b) ||
            !crowd_touches(a.puppet, b.puppet->body.position, b.puppet->size, PARTED))
            map_remove(&bodies->contacts, VALUE_KEY(contact));
    }
    for (size_t i = 0; i < bodies->new_contacts.count; i++) {
        Contact contact = bodies->new_contacts.items[i];
        tell(sim, contact.a, contact.b);
        tell(sim, contact.b, contact.a);
    }
    bodies->new_contacts.count = 0;
}
