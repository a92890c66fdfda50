// Seeing and hearing.
#include "sim/minds/mind.h"
#include "voxel/motion/raycast.h"

enum {
    RAYS_PER_LOOK = 8,
    GOOD_LIGHT = 12,
    MOONLIGHT = 4,
    ALERT_TICKS = 3 * TICKS_PER_SECOND,
    CURIOUS_TICKS = 8 * TICKS_PER_SECOND,
    FRESH_TICKS = TICKS_PER_SECOND,        // A sighting is not checked again so soon,
    FORGOTTEN_TICKS = 5 * TICKS_PER_SECOND // and after so long another is news.
};
static const float EYES = 0.9F, WAIST = 0.5F, ELBOW_ROOM = 1.5F, GREETING_DISTANCE = 4.5F;
static const float SNEAKING = 0.5F, HIDING = 0.15F, SLEEPING = 0.5F; // What is left of a range.
static const float WALKING_SPEED = 1.5F, WALKING = 0.35F, RUNNING_SPEED = 4.5F, RUNNING = 0.8F;

static int nearer_first(const void *a, const void *b) {
    const Neighbour *one = a, *other = b;
    return one->distance != other->distance ? COMPARE(one->distance, other->distance)
                                            : COMPARE(one->entity->puppet, other->entity->puppet);
}

typedef bool (*Interest)(const void *context, const Entity *entity);

static Neighbours gather(Sim *sim, const Entity *around, float radius, Interest interests,
                         const void *context) {
    const StreamedWorld *place = worlds_find_id(sim, around->world);
    Neighbours crowd = {0};
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        const Puppet *puppet = streamed_world_at(place, i);
        float distance = puppet->still ? INFINITY : distance_between(around->position, puppet->body.position);
        Entity *entity = distance <= radius ? entities_resident(&sim->entities, puppet->ref) : NULL;
        if (entity && entity != around && entity_wears(entity, place, puppet) &&
            (entity->components.health || entity->components.brain) &&
            (!interests || interests(context, entity)))
            array_push(&crowd, (Neighbour){entity, distance});
    }
    array_sort(&crowd, nearer_first);
    return crowd;
}

Neighbours senses_crowd(Sim *sim, const Entity *around, float radius) {
    return gather(sim, around, radius, NULL, NULL);
}

Position senses_point(const Actor *actor, const Entity *entity, float share) {
    const Puppet *puppet = actor_puppet(actor, entity);
    return position_moved(entity->position, vec3_of(0, puppet ? puppet->size.height * share : 0, 0));
}

// Glass, leaves and water are all drawn against more of themselves, and one sees through the first.
static bool stops(const BlockState *block, bool sight) {
    bool is_clear = !block->opacity && !block->shutters && (block->joins || block->pass == PASS_TRANSLUCENT);
    return block->solid && !(sight && is_clear);
}

static bool is_clear_between(const Actor *actor, Position from, Position to, bool sight) {
    static const float STRIDE = 0.3F; // Into a block that lets it by, from where to try again.
    const Terrain *terrain = &actor->place->world->terrain;
    Ray ray = {from, glms_vec3_normalize(position_delta(from, to)), .reach = distance_between(from, to)};
    while (ray.reach > 0) {
        RayHit hit = raycast(terrain, &ray);
        if (hit.kind == HIT_NOTHING) break;
        if (stops(terrain_state(terrain, hit.block), sight)) return false;
        ray.origin = position_moved(ray.origin, glms_vec3_scale(ray.direction, hit.distance + STRIDE));
        ray.reach -= hit.distance + STRIDE;
    }
    return true;
}

static bool reaches(const Actor *actor, const Entity *other, bool sight) {
    Position eyes = senses_point(actor, actor->entity, EYES);
    return is_clear_between(actor, eyes, senses_point(actor, other, EYES), sight) ||
           is_clear_between(actor, eyes, senses_point(actor, other, WAIST), sight);
}

bool senses_in_view(const Actor *actor, const Entity *other) { return reaches(actor, other, true); }
bool senses_can_touch(const Actor *actor, const Entity *other) { return reaches(actor, other, false); }

// From 0 to 1.
static float brightness_at(const Actor *actor, Position position) {
    static const float DUSK = 0.25F; // The sine of the sun's height, to either side of the horizon.
    float turn = 2 * GLM_PIf * (float)(actor->sim->time.ticks % DAY_TICKS) / DAY_TICKS;
    float day = glm_clamp_zo((DUSK - cosf(turn)) / (2 * DUSK));
    Light light = terrain_light(&actor->place->world->terrain, position_block(position));
    float level = (float)light_level(light, 0) * glm_lerp((float)MOONLIGHT / LIGHT_MAX, 1, day);
    for (int colour = 1; colour <= 3; colour++) level = fmaxf(level, (float)light_level(light, colour));
    return fminf(level / GOOD_LIGHT, 1);
}

static bool is_sneaking(const Sim *sim, const Entity *entity) {
    const Player *player = entity->components.player ? players_find(sim, entity) : NULL;
    return player && player->sneaking;
}

static bool is_asleep(const Actor *actor) {
    return actor_puppet(actor, actor->entity)->posture == POSTURE_SLEEP &&
           actor->sim->age >= actor->mind->alert_until;
}

static bool is_in_cone(const Actor *actor, const Entity *other) {
    const Puppet *own = actor_puppet(actor, actor->entity);
    Vec3 way = position_delta(actor->entity->position, other->position);
    return actor->sim->age < actor->mind->alert_until || own->posture == POSTURE_HIDE ||
           (glms_vec3_norm(way) < ELBOW_ROOM && !is_sneaking(actor->sim, other)) ||
           fabsf(yaw_between(actor->entity->yaw + own->head_yaw, yaw_of(way))) <= brain_of(actor)->cone / 2;
}

bool senses_can_see(const Actor *actor, const Entity *other) {
    const Brain *brain = brain_of(actor);
    const Puppet *body = actor_puppet(actor, other);
    if (!body || is_asleep(actor) || harm_is_down(actor->sim, actor->entity) || !is_in_cone(actor, other))
        return false;
    float range = brain->sight *
                  glm_lerp(brain->dark_sight, 1, brightness_at(actor, senses_point(actor, other, WAIST)));
    if (is_sneaking(actor->sim, other)) range *= SNEAKING;
    if (body->posture == POSTURE_HIDE) range *= HIDING;
    return distance_between(actor->entity->position, other->position) <= range &&
           senses_in_view(actor, other);
}

float senses_earshot(const Actor *actor) {
    if (harm_is_down(actor->sim, actor->entity)) return 0;
    return brain_of(actor)->hearing * (is_asleep(actor) ? SLEEPING : 1);
}

static bool is_enemy(const Actor *actor, const Entity *other) {
    return covens_hate(actor->sim, actor->entity, other) && fight_is_fair(actor->sim, other);
}

static void hear(const Actor *actor, const Entity *maker) {
    Mind *mind = actor->mind;
    bool by_enemy = is_enemy(actor, maker);
    if (mind->fight.foe || (!by_enemy && is_asleep(actor))) return;
    mind->alert_until = MAX(mind->alert_until, actor->sim->age + ALERT_TICKS);
    bool shuns = maker->puppet == mind->shunned && actor->sim->age < mind->shunned_until;
    if (!by_enemy || shuns || fight_would_flee(actor->entity) ||
        brain_of(actor)->attack.kind == ATTACK_AMBUSH)
        return;
    mind->noise = maker->position;
    mind->curious_until = actor->sim->age + CURIOUS_TICKS;
}

void minds_noise(Sim *sim, const Entity *maker, float loudness) {
    Neighbours crowd = senses_crowd(sim, maker, SENSES_MAX_RANGE * loudness);
    for (size_t i = 0; i < crowd.count; i++) {
        Actor actor;
        if (actor_of(sim, crowd.items[i].entity, &actor) &&
            crowd.items[i].distance <= senses_earshot(&actor) * loudness)
            hear(&actor, maker);
    }
    array_deinit(&crowd);
}

static float footfall_loudness(const Actor *actor, const Entity *other) {
    const Puppet *body = actor_puppet(actor, other);
    float speed = body ? hypotf(body->body.velocity.x, body->body.velocity.z) : 0;
    if (speed < WALKING_SPEED || is_sneaking(actor->sim, other)) return 0;
    return speed < RUNNING_SPEED ? WALKING : RUNNING;
}

// Its own, or the stalest, which is emptied for it.
static Sighting *sighting_of(Mind *mind, uint32_t puppet) {
    Sighting *stalest = mind->sightings;
    for (Sighting *sighting = mind->sightings; sighting < mind->sightings + SIGHTINGS_MAX; sighting++) {
        if (sighting->puppet == puppet) return sighting;
        if (sighting->seen_at < stalest->seen_at) stalest = sighting;
    }
    return stalest;
}

// False if a script would have it take no notice.
static bool catch_sight(const Actor *actor, const Entity *other) {
    Sighting *sighting = sighting_of(actor->mind, other->puppet);
    int64_t age = actor->sim->age;
    if (sighting->puppet == other->puppet && age - sighting->seen_at < FORGOTTEN_TICKS) {
        sighting->seen_at = age;
        return !sighting->ignored;
    }
    bool noticed = events_emit(actor->sim, &(GameEvent){ON_SIGHT,
                                                        {&actor->entity->type->definition},
                                                        .place = actor->place,
                                                        .entity = actor->entity->ref,
                                                        .by = other->ref});
    *sighting = (Sighting){other->puppet, age, !noticed};
    return noticed && actor_is_live(actor) && !other->destroyed && other->puppet &&
           other->world == actor->entity->world;
}

static void look_at(const Actor *actor, Neighbour other, bool enemy) {
    if (!senses_can_see(actor, other.entity)) {
        if (enemy && other.distance < senses_earshot(actor) * footfall_loudness(actor, other.entity))
            hear(actor, other.entity);
    } else if (catch_sight(actor, other.entity)) {
        if (enemy) fight_on_sight(actor, other.entity);
        else if (other.entity->components.player && other.distance < GREETING_DISTANCE)
            speech_greet(actor, other.entity);
    }
}

static bool is_of_interest(const void *context, const Entity *other) {
    const Actor *actor = context;
    return other->components.player || is_enemy(actor, other);
}

static bool is_news(const Actor *actor, const Entity *other) {
    const Sighting *sighting = sighting_of(actor->mind, other->puppet);
    int64_t since = actor->sim->age - sighting->seen_at;
    return sighting->puppet == other->puppet ? since >= FRESH_TICKS
                                             : !sighting->puppet || since >= FORGOTTEN_TICKS;
}

// Nobody minds the rest unless a script is listening, and then they get the rays that are left.
void senses_look(const Actor *actor) {
    const Brain *brain = brain_of(actor);
    bool overheard = events_heard(actor->sim, ON_SIGHT);
    if (actor->mind->fight.foe || (!overheard && !actor->entity->components.coven_member)) return;
    Neighbours crowd = gather(actor->sim, actor->entity, fmaxf(brain->sight, brain->hearing * RUNNING),
                              overheard ? NULL : is_of_interest, actor);
    int rays = RAYS_PER_LOOK;
    for (int pass = 0; pass < 1 + overheard; pass++)
        for (size_t i = 0; i < crowd.count && rays && actor_is_live(actor) && !actor->mind->fight.foe; i++) {
            const Entity *other = crowd.items[i].entity;
            if (other->destroyed || other->world != actor->entity->world) continue;
            bool is_its_turn = is_of_interest(actor, other) ? pass == 0 : pass == 1 && is_news(actor, other);
            if (!is_its_turn) continue;
            rays -= is_in_cone(actor, other);
            look_at(actor, crowd.items[i], is_enemy(actor, other));
        }
    array_deinit(&crowd);
}
