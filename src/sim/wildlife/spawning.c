// Finds places round a player where the rules hold, and puts creatures there.
#include "entity/parts/wild.h"
#include "sim/population/population.h"
#include "sim/wildlife/wildlife.h"
#include "voxel/motion/raycast.h"

enum {
    MOST_LOOKS = 48,     // Up and down a line of blocks, in one second, for one player.
    LOOKS_PER_GROUP = 6, // Before it is given up.
    TRIES_PER_MEMBER = 3,
    RISE = 32,       // How far above and below the player a group may be,
    HUDDLE = 3,      // and how far each of it from the first.
    MOST_WILD = 128, // In a world, for each player there.
    SEEN_WITHIN = 56,
    HOMES_KEEP_OFF = 24,
};
static const float STOCKED_PER_SECOND = 0.15F; // Of new land, which takes a few seconds to load.

typedef struct {
    Sim *sim;
    const Player *player;
    const Terrain *terrain;
    Random random;
    int looks, room;       // What is left of each limit.
    int *counts;           // By rule: its creatures round the player.
    ARRAY(Position) homes; // Where settled people are.
} Round;

static void take_census(Round *round) {
    const Sim *sim = round->sim;
    const StreamedWorld *place = round->player->place;
    for (size_t i = 0; i < sim->players.count; i++)
        round->room += MOST_WILD * (sim->players.items[i]->place == place);
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        const Entity *entity = entities_resident(&sim->entities, streamed_world_at(place, i)->ref);
        if (!entity) continue;
        if (entity->components.origin && entity->components.brain)
            array_push(&round->homes, entity->position);
        round->room -= entity->components.wild != NULL;
        const SpawnRule *rule = wildlife_rule(sim, entity);
        if (rule && distance_between(entity->position, round->player->entity->position) <=
                        (float)(rule->distance[1] + WILD_LINGERS))
            round->counts[rule - sim->wildlife->rules.items]++;
    }
}

// Anywhere ahead counts, since a view may be wide and a head may be turning.
static bool could_see(const Player *player, Position feet) {
    Position eye = position_moved(player->entity->position, vec3_of(0, PLAYER_EYE_HEIGHT, 0));
    Vec3 way = position_delta(eye, position_moved(feet, vec3_of(0, 1, 0)));
    float distance = glms_vec3_norm(way);
    if (distance > SEEN_WITHIN ||
        glms_vec3_dot(way, look_direction(player->entity->components.player->pose.yaw, 0)) < 0)
        return false;
    const Terrain *terrain = &player->place->world->terrain;
    RayHit hit = raycast(terrain, &(Ray){eye, glms_vec3_normalize(way), .reach = distance});
    return hit.kind != HIT_BLOCK || !terrain_state(terrain, hit.block)->opaque;
}

static bool is_secluded(const Round *round, const SpawnRule *rule, Position feet) {
    const Sim *sim = round->sim;
    float nearest = wildlife_nearest_player(sim, round->player->entity->world, feet);
    if (nearest < (float)rule->distance[0] || nearest > (float)rule->distance[1]) return false;
    for (size_t i = 0; rule->monster && i < round->homes.count; i++)
        if (distance_between(round->homes.items[i], feet) < HOMES_KEEP_OFF) return false;
    for (size_t i = 0; i < sim->players.count; i++)
        if (sim->players.items[i]->place == round->player->place && could_see(sim->players.items[i], feet))
            return false;
    return true;
}

static bool has_room(const Terrain *terrain, BlockPos at, BodySize size) {
    int64_t aside = (int64_t)ceilf((size.width - 1) / 2), up = (int64_t)ceilf(size.height) - 1;
    Region body = {{at.x - aside, at.y, at.z - aside}, {at.x + aside, at.y + up, at.z + aside}};
    REGION_EACH(inside, body) {
        const BlockState *block = terrain_state(terrain, inside);
        if (block->solid || block->fluid || block->hazard) return false;
    }
    return true;
}

static bool suits(const Round *round, const SpawnRule *rule, BlockPos at) {
    const BlockState *ground = terrain_state(round->terrain, block_beside(at, FACE_DOWN));
    if (!ground->type || ground->hazard ||
        !(rule->ground ? block_has_tag(ground, rule->ground) : ground->opaque))
        return false;
    // Until its neighbours have loaded, a column lacks the light of their torches.
    return at.y >= rule->height[0] && at.y <= rule->height[1] && has_room(round->terrain, at, rule->size) &&
           spawn_rule_holds_in_light(rule, terrain_light(round->terrain, at), sim_hour(round->sim)) &&
           terrain_has_surroundings(round->terrain, column_of(at)) && is_secluded(round, rule, feet_in(at));
}

// Moves `at` up or down to one of the floors that suit, each as likely as another.
static bool find_floor(Round *round, const SpawnRule *rule, BlockPos *at, int rise) {
    BlockPos middle = *at;
    int found = 0;
    round->looks--;
    for (BlockPos spot = {at->x, at->y - rise, at->z}; spot.y <= middle.y + rise; spot.y++)
        if (suits(round, rule, spot) && !random_between(&round->random, 0, found++)) *at = spot;
    if (!found || !json_exists(rule->biomes)) return found;
    const Generator *land = round->player->place->world->layout.generator;
    return spawn_rule_holds_in_biome(rule, round->sim->content,
                                     land && land->type->biome ? land->type->biome(land, *at) : NULL);
}

static bool find_place(Round *round, const SpawnRule *rule, BlockPos *at) {
    for (int i = 0; i < LOOKS_PER_GROUP && round->looks > 0; i++) {
        Vec3 way = look_direction(360 * random_unit(&round->random), 0);
        float distance = (float)random_between(&round->random, rule->distance[0], rule->distance[1]);
        *at = position_block(position_moved(round->player->entity->position, glms_vec3_scale(way, distance)));
        if (find_floor(round, rule, at, RISE)) return true;
    }
    return false;
}

static void make(Round *round, const SpawnRule *rule, int64_t world, BlockPos at) {
    Location place = {world, feet_in(at), 360 * random_unit(&round->random)};
    Entity *entity = population_spawn(round->sim, rule->type, NULL, place, rule->components, &(Error){0});
    if (!entity || entity->destroyed) return;
    Wild *wild = components_add(&entity->components, COMPONENT_WILD);
    free(wild->rule.id);
    wild->rule = (KeptId){mem_copy_text(rule->definition->id), rule->definition};
    sim_touch(round->sim, entity);
    round->counts[rule - round->sim->wildlife->rules.items]++;
    round->room--;
}

static void make_group(Round *round, const SpawnRule *rule) {
    const int *count = &round->counts[rule - round->sim->wildlife->rules.items];
    const StreamedWorld *place = round->player->place;
    int size = random_between(&round->random, rule->group[0], rule->group[1]);
    size = MIN(size, MIN(rule->cap - *count, round->room));
    BlockPos first;
    if (size < MIN(rule->group[0], rule->cap) || size <= 0 || !find_place(round, rule, &first)) return;
    make(round, rule, place->world->id, first);
    size--;
    // A listener may have sent the player elsewhere.
    for (int tries = TRIES_PER_MEMBER * size; size && tries && round->player->place == place; tries--) {
        BlockPos at = first;
        at.x += random_between(&round->random, -HUDDLE, HUDDLE);
        at.z += random_between(&round->random, -HUDDLE, HUDDLE);
        if (find_floor(round, rule, &at, HUDDLE) && !block_equal(at, first)) {
            make(round, rule, place->world->id, at);
            size--;
        }
    }
}

// How many blocks' worth of new land to stock now.
static float follow_trail(Trail *trail, const Entity *player) {
    float moved = trail->last.world == player->world
                      ? distance_between(trail->last.position, player->position)
                      : SPAWN_FURTHEST;
    float waiting = fminf(trail->blocks + moved, SPAWN_FURTHEST);
    *trail = (Trail){entity_location(player), waiting * (1 - STOCKED_PER_SECOND)};
    return waiting * STOCKED_PER_SECOND;
}

// Groups come slowly by the clock, so that hunting tells, and quickly in new land, so that it is not empty.
static void follow_rule(Round *round, const SpawnRule *rule, float new_blocks) {
    const Sim *sim = round->sim;
    if ((rule->monster && sim->difficulty == DIFFICULTY_PEACEFUL) ||
        !spawn_rule_holds_at_hour(rule, sim_hour(sim)) ||
        !spawn_rule_holds_in_world(rule, sim->content, round->player->place->world->path))
        return;
    float to_fill = 2 * (float)rule->cap / (float)(rule->group[0] + rule->group[1]);
    float groups = 1 / rule->seconds + to_fill * new_blocks / SPAWN_FURTHEST;
    for (int due = (int)(groups + random_unit(&round->random)); due > 0; due--) make_group(round, rule);
}

void spawning_stock(Sim *sim, const Player *player, Trail *trail) {
    const StreamedWorld *place = player->place;
    size_t rules = sim->wildlife->rules.count;
    Round round = {sim, player, &place->world->terrain, wildlife_random(sim, player->entity->ref),
                   .looks = MOST_LOOKS};
    if (!rules ||
        !terrain_has_surroundings(round.terrain, column_of(position_block(player->entity->position))))
        return;
    round.counts = mem_alloc(rules, sizeof *round.counts);
    take_census(&round);
    float new_blocks = follow_trail(trail, player->entity);
    size_t first = random_next(&round.random) % rules; // So that no rule is always last for the looks.
    for (size_t i = 0; i < rules && player->place == place; i++)
        follow_rule(&round, &sim->wildlife->rules.items[(first + i) % rules], new_blocks);
    free(round.counts);
    array_deinit(&round.homes);
}
