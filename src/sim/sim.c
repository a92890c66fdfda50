// Making a simulation, letting players in, and closing it. tick.c runs it.
#include "sim/population/population.h"
#include "sim/travel/doors/doors.h"
#include "sim/worlds.h"
#include "worldgen/checks.h"

enum { USUAL_RESIDENCY = 300 }; // In seconds.

static void check_structure(const Content *content, const Definition *of, Json json, Problems *problems) {
    structure_check(content, of, json, problems);
    JSON_EACH(spawn, json_get(json, "spawns")) {
        const char *type = json_string(json_get(spawn, "type"));
        components_check(content, of->mod, json_get(spawn, "components"), problems);
        doors_check(content, registry_find(&content->registries[KIND_ENTITY], of->mod, type, &(Error){0}),
                    spawn, problems);
    }
}

void sim_add_content_checks(ContentDesc *desc) {
    desc->check_components = components_check;
    world_add_content_checks(desc);
    desc->check_document[KIND_STRUCTURE] = check_structure;
    SYSTEMS_CALL(add_checks, desc);
}

void sim_add_fields(FieldTables *files, FieldTables *extensions) {
    content_add_fields(files);
    components_add_fields(extensions);
    world_add_fields(files, extensions);
    SYSTEMS_CALL(add_fields, files, extensions);
}

static void destroy(Sim *sim) {
    if (sim->hooks.let_go) sim->hooks.let_go(sim->hooks.user);
    for (size_t i = 0; i < sim->players.count; i++) player_destroy(sim->players.items[i]);
    callers_destroy(sim);
    wards_deinit(&sim->hosting);
    deeds_deinit(&sim->hosting);
    host_rules_deinit(&sim->hosting.rules);
    agenda_deinit(&sim->nature.agenda);
    worlds_close(sim);
    entities_deinit(&sim->entities);
    notes_deinit(&sim->notes);
    events_deinit(&sim->events);
    map_deinit(&sim->timers.armed);
    map_deinit_freeing(&sim->saving.meta);
    array_deinit(&sim->players);
    array_deinit(&sim->worlds);
    queue_destroy(sim->commands);
    free(sim->seed);
    free(sim->preset);
    free(sim);
}

Sim *sim_create(const SimDesc *desc, Error *err) {
    Sim *sim = mem_alloc(1, sizeof *sim);
    sim->content = desc->content;
    sim->save = desc->save;
    sim->pool = desc->pool;
    sim->cell_radius = MAX(desc->cell_radius, 1);
    sim->entities = (EntityManager){.content = desc->content, .save = desc->save, .age = &sim->age};
    sim->entities.residency =
        (int64_t)(desc->residency ? desc->residency : USUAL_RESIDENCY) * TICKS_PER_SECOND;
    sim->notes.save = desc->save;
    sim->hooks = desc->hooks;
    sim->witness = desc->witness;
    sim->replays = desc->replays;
    sim->commands = queue_create(sizeof(Command));
    if (!saving_load_facts(sim, desc, err) || !worlds_load(sim, err)) return destroy(sim), NULL;
    sim->systems_heard = systems_heard();
    wards_load(sim);
    SYSTEMS_CALL(open, sim);
    return sim;
}

Channel *sim_join(Sim *sim, const char *name, bool host, Error *err) {
    Caller *caller = callers_add(sim, channel_create(sim->commands, false), name ? name : "");
    if (name ? players_join(sim, caller, host, err) != NULL : worlds_start(sim, err) != NULL) {
        if (!sim->started) events_start(sim);
        return caller->channel;
    }
    caller->dismissed = caller->gone = true;
    callers_sweep(sim);
    return NULL;
}

static void count_name(void *count, const RosterEntry *entry) { (void)entry, ++*(int64_t *)count; }

Gate sim_host(Sim *sim, HostRules rules) {
    Hosting *hosting = &sim->hosting;
    host_rules_deinit(&hosting->rules);
    hosting->rules = rules;
    hosting->names = 0;
    roster_each(sim, ROSTER_NAME, count_name, &hosting->names);
    if (rules.document && rules.difficulty != SAVES_DIFFICULTY) {
        sim->difficulty = (Difficulty)rules.difficulty;
        saving_facts_changed(sim);
    }
    callers_review(sim);
    return (Gate){sim->commands, &hosting->traffic};
}

bool sim_save_all(Sim *sim, Error *err) {
    population_settle(sim);
    entities_catch_up_save(&sim->entities);
    saving_request(sim);
    saving_update(sim, true);
    return !sim->saving.failing ||
           error_set(err, "the last changes could not be saved: %s", sim->saving.failure.message);
}

bool sim_close(Sim *sim, Error *err) {
    if (!sim) return true;
    sim_pause(sim);
    bool saved = sim_save_all(sim, err);
    SYSTEMS_CALL(let_go, sim);
    SYSTEMS_CALL(close, sim);
    destroy(sim);
    return saved;
}
