// The system's turn, and the going of wild creatures.
#include "sim/wildlife/wildlife.h"

#include "entity/parts/wild.h"
#include "sim/console/request.h"
#include "sim/population/population.h"

#define SWITCH_NOTE GAME_BOOK, "wildlife", "spawning"

// Out of its hours, one goes with this chance at each look: so a few at a time, and all within a minute.
static const float FADES = 0.06F;

bool wildlife_is_spawning(const Sim *sim) {
    return !text_equal(sim->preset, "flat") && !notes_get(&sim->notes, SWITCH_NOTE);
}

void wildlife_set_spawning(Sim *sim, bool on) { notes_set(&sim->notes, SWITCH_NOTE, on ? NULL : "false"); }

void wildlife_keep(Sim *sim, Entity *entity) {
    if (!entity->components.wild) return;
    components_remove(&entity->components, COMPONENT_WILD);
    sim_touch(sim, entity);
}

Random wildlife_random(const Sim *sim, const char *ref) {
    return (Random){
        hash_point(hash_bytes(TEXT_KEY(sim->seed)), (int64_t)hash_bytes(TEXT_KEY(ref)), sim->age)};
}

const SpawnRule *wildlife_rule(const Sim *sim, const Entity *entity) {
    const Definition *file = entity->components.wild ? entity->components.wild->rule.definition : NULL;
    for (size_t i = 0; file && i < sim->wildlife->rules.count; i++)
        if (sim->wildlife->rules.items[i].definition == file) return &sim->wildlife->rules.items[i];
    return NULL;
}

float wildlife_nearest_player(const Sim *sim, int64_t world, Position at) {
    float nearest = INFINITY;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Entity *player = sim->players.items[i]->entity;
        if (player->world == world) nearest = fminf(nearest, distance_between(player->position, at));
    }
    return nearest;
}

void wildlife_show(Sim *sim, const Entity *entity, const Definition *particles) {
    const PuppetSpawner *body = entity->components.puppet_spawner;
    if (!particles || !body) return;
    Position chest = position_moved(entity->position, vec3_of(0, body->size.height * 0.7F, 0));
    view_send_happening(sim, worlds_find_id(sim, entity->world),
                        (Happening){HAPPEN_PARTICLES, chest, .type = particles->first_state}, NULL);
}

// Someone has taken trouble over it, in a way that any script may.
static bool is_claimed(const Entity *entity) {
    const Components *parts = &entity->components;
    return (parts->label && *parts->label->text) || parts->owner || parts->origin || parts->player;
}

static void look_at_wild(Sim *sim, Entity *entity) {
    const SpawnRule *rule = wildlife_rule(sim, entity);
    Random random = wildlife_random(sim, entity->ref);
    int range = (rule ? rule->distance[1] : SPAWN_FURTHEST) + WILD_LINGERS;
    bool banished = rule && rule->monster && sim->difficulty == DIFFICULTY_PEACEFUL;
    bool fades = rule && !spawn_rule_holds_at_hour(rule, sim_hour(sim)) && random_unit(&random) < FADES;
    if (is_claimed(entity)) wildlife_keep(sim, entity);
    else if (banished || fades ||
             wildlife_nearest_player(sim, entity->world, entity->position) > (float)range) {
        if (banished || fades) wildlife_show(sim, entity, rule->particles);
        population_remove(sim, entity);
    }
}

// Listeners may add puppets and take them away, so each is looked up afresh.
static void look_at_puppets(Sim *sim, const StreamedWorld *place) {
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        const Puppet *puppet = streamed_world_at(place, i);
        if ((puppet->id + sim->age) % INSTINCT_TICKS) continue;
        Entity *entity = entities_resident(&sim->entities, puppet->ref);
        if (entity && entity->components.wild) look_at_wild(sim, entity);
        if (entity && entity->components.animal && !entity->destroyed) instincts_follow(sim, entity);
    }
}

static void tick(Sim *sim) {
    Wildlife *wildlife = sim->wildlife;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (i == wildlife->trails.count) array_push(&wildlife->trails, (Trail){.last.world = -1});
        if (players_first_in_world(sim, i)) look_at_puppets(sim, player->place);
        if ((sim->age + (int64_t)i) % TICKS_PER_SECOND == 0 && wildlife_is_spawning(sim))
            spawning_stock(sim, player, &wildlife->trails.items[i]);
    }
}

static void note_stray(Sim *sim, Entity *entity) {
    if (entity->components.wild) array_push(&sim->wildlife->strays, mem_copy_text(entity->ref));
}

// One that was only moved has a puppet again by now.
static void remove_strays(Sim *sim, bool wait) {
    (void)wait;
    TextList *strays = &sim->wildlife->strays;
    for (size_t i = 0; i < strays->count; i++) {
        Entity *entity = entities_resident(&sim->entities, strays->items[i]);
        if (entity && entity->components.wild && !entity->puppet && !is_claimed(entity))
            population_remove(sim, entity);
    }
    text_list_deinit(strays);
}

static bool hear_use(Sim *sim, const GameEvent *event) {
    Entity *entity = sim_resident(sim, event->entity);
    if (!entity || !breeding_likes(sim, entity, player_held(event->player)->item)) return true;
    breeding_feed(sim, entity, event->player);
    return false;
}

static void check_rule(const Content *content, const Definition *of, Json json, Problems *problems) {
    spawn_rule_read(&(SpawnRule){0}, content, of, json, problems);
}

static void add_checks(ContentDesc *desc) { desc->check_document[KIND_SPAWN] = check_rule; }

static void add_fields(FieldTables *files, FieldTables *extensions) {
    (void)extensions;
    array_push(files, (NamedFields){"spawns", SPAWN_RULE_FIELDS});
}

static void open_wildlife(Sim *sim) { sim->wildlife = mem_alloc(1, sizeof *sim->wildlife); }

static void forget_rules(Sim *sim) { array_deinit(&sim->wildlife->rules); }

static void read_rules(Sim *sim) {
    const Registry *files = &sim->content->registries[KIND_SPAWN];
    Problems reported_on_loading = {0};
    forget_rules(sim);
    for (size_t i = 0; i < registry_count(files); i++) {
        const Document *file = registry_at(files, i);
        SpawnRule rule;
        if (spawn_rule_read(&rule, sim->content, &file->definition, file->json, &reported_on_loading))
            array_push(&sim->wildlife->rules, rule);
    }
    problems_deinit(&reported_on_loading);
}

static void close_wildlife(Sim *sim) {
    array_deinit(&sim->wildlife->trails);
    text_list_deinit(&sim->wildlife->strays);
    free(sim->wildlife);
}

static bool spawning(Sim *sim, Request *request, const char *const *args) {
    bool on = args[0] && text_equal(args[0], "on");
    if (args[0] && !on && !text_equal(args[0], "off"))
        return error_set(&request->error, "expected on or off, not \"%.100s\"", args[0]);
    if (on && text_equal(sim->preset, "flat"))
        return error_set(&request->error, "no creatures appear in the flat preset");
    if (args[0]) wildlife_set_spawning(sim, on);
    json_write_bool(&request->reply, "spawning", wildlife_is_spawning(sim));
    return true;
}

static const ConsoleCommand COMMANDS[] = {
    {{"spawning", "[on|off]", "tells or sets whether wild creatures appear, for the whole save"},
     spawning,
     USE_ALONE},
    {{0}, NULL, 0},
};

const SimSystem WILDLIFE_SYSTEM = {.add_checks = add_checks,
                                   .add_fields = add_fields,
                                   .commands = COMMANDS,
                                   .open = open_wildlife,
                                   .start = read_rules,
                                   .tick = tick,
                                   .take_work = remove_strays,
                                   .let_go = forget_rules,
                                   .close = close_wildlife,
                                   .hears = EVENT_BIT(ON_USE),
                                   .hear = hear_use,
                                   .wake = breeding_grow,
                                   .catch_up = breeding_grow,
                                   .embody = breeding_grow,
                                   .disembody = note_stray};
