// Console commands for the game as a whole.
#include <stdio.h>

#include "sim/console/request.h"
#include "sim/worlds.h"

static bool time_of_day(Sim *sim, Request *request, const char *const *args) {
    int64_t wanted = 0;
    if (args[0]) {
        if (text_equal(args[0], "stop") || text_equal(args[0], "start"))
            sim->time.running = text_equal(args[0], "start");
        else if (time_read_clock(args[0], &wanted)) sim->time.ticks += wanted - sim->time.ticks % DAY_TICKS;
        else return error_set(&request->error, "expected HH:MM, stop or start, not \"%.40s\"", args[0]);
        saving_facts_changed(sim);
        view_send_time(sim);
    }
    char clock[16];
    int64_t minute = sim->time.ticks % DAY_TICKS * DAY_MINUTES / DAY_TICKS;
    snprintf(clock, sizeof clock, "%02d:%02d", (int)(minute / 60), (int)(minute % 60));
    json_write_string(&request->reply, "time", clock);
    return true;
}

static bool weather(Sim *sim, Request *request, const char *const *args) {
    if (args[0] && !text_equal(args[0], "clear") && !text_equal(args[0], "rain"))
        return error_set(&request->error, "expected clear or rain, not \"%.40s\"", args[0]);
    if (args[0]) weather_force(sim, text_equal(args[0], "rain"));
    json_write_string(&request->reply, "weather", sim->time.rain > 0 ? "rain" : "clear");
    json_write_number(&request->reply, "rain", sim->time.rain);
    return true;
}

static bool difficulty(Sim *sim, Request *request, const char *const *args) {
    if (args[0] && !difficulty_named(args[0], &sim->difficulty, &request->error)) return false;
    if (args[0]) saving_facts_changed(sim);
    if (request->player) request->player->view.player_stale = true;
    json_write_string(&request->reply, "difficulty", DIFFICULTY_NAMES[sim->difficulty]);
    return true;
}

static bool create(Sim *sim, Request *request, const char *const *args) {
    const char *slash = args[0][0] == '/' ? strchr(args[0] + 1, '/') : NULL;
    if (!slash) return error_set(&request->error, "expected /DIMENSION/WORLD, not \"%.100s\"", args[0]);
    char *id = text_format("%.*s", (int)(slash - args[0] - 1), args[0] + 1);
    const Dimension *dimension =
        registry_find(&sim->content->registries[KIND_DIMENSION], NULL, id, &request->error);
    free(id);
    const StreamedWorld *place = dimension ? worlds_create(sim, dimension, slash + 1, &request->error) : NULL;
    if (place) json_write_string(&request->reply, "path", place->world->path);
    return place != NULL;
}

static const Map *named_things(const Content *content, const char *plural) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) // The save's worlds are listed, and not the mods' plans.
        if (kind != KIND_WORLD && text_equal(plural, content->registries[kind].plural))
            return &content->registries[kind].definitions;
    if (text_equal(plural, "textures")) return &content->texture_ids;
    if (text_equal(plural, "sounds")) return &content->sounds;
    return text_equal(plural, "animations") ? &content->animations : NULL;
}

bool console_list(const Sim *sim, const char *plural, JsonWriter *out, Error *err) {
    const Map *things = named_things(sim->content, plural);
    json_begin_array(out, "ids");
    if (things)
        for (size_t i = 0; i < things->entries.count; i++)
            json_write_string(out, NULL, things->entries.items[i].key);
    else if (text_equal(plural, "mods"))
        for (size_t i = 0; i < sim->content->mods.count; i++)
            json_write_string(out, NULL, sim->content->mods.items[i]);
    else if (text_equal(plural, "worlds"))
        for (size_t i = 0; i < worlds_count(sim); i++) json_write_string(out, NULL, worlds_path_at(sim, i));
    else if (text_equal(plural, "players"))
        for (size_t i = 0; i < sim->players.count; i++)
            json_write_string(out, NULL, sim->players.items[i]->name);
    else return error_set(err, "expected one of %s, not \"%.40s\"", LIST_KINDS, plural);
    json_end_array(out);
    return true;
}

static bool list(Sim *sim, Request *request, const char *const *args) {
    return console_list(sim, args[0], &request->reply, &request->error);
}

static bool stats(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    JsonWriter *out = &request->reply;
    int64_t cells = 0, columns = 0, puppets = 0, resident = 0;
    for (size_t i = 0; i < sim->worlds.count; i++) {
        const World *world = sim->worlds.items[i]->world;
        cells += (int64_t)streamer_cells_loaded(&world->streamer);
        columns += (int64_t)world->terrain.columns.entries.count;
        puppets += (int64_t)streamed_world_count(sim->worlds.items[i]);
    }
    for (size_t i = 0; i < entities_count(&sim->entities); i++)
        resident += !entities_at(&sim->entities, i)->destroyed;
    json_begin_array(out, "cell");
    json_write_integer(out, NULL, request->origin.cell.x);
    json_write_integer(out, NULL, request->origin.cell.z);
    json_end_array(out);
    json_begin_array(out, "offset");
    json_write_number(out, NULL, request->origin.offset.x);
    json_write_number(out, NULL, request->origin.offset.z);
    json_end_array(out);
    json_write_integer(out, "cells_loaded", cells);
    json_write_integer(out, "cell_loads", worlds_cell_loads(sim));
    json_write_integer(out, "worlds_awake", (int64_t)sim->worlds.count);
    json_write_integer(out, "columns", columns);
    json_write_integer(out, "wraps", request->player ? request->player->wraps : 0);
    json_write_integer(out, "entities_resident", resident);
    json_write_integer(out, "puppets", puppets);
    json_write_integer(out, "ticks", sim->ticks);
    if (request->caller->commands) json_write_string(out, "seed", sim->seed);
    json_write_integer(out, "updates_pending", (int64_t)sim->nature.agenda.count);
    figures_write(sim, out);
    return true;
}

static bool save(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    return request_save(sim, request);
}

// Only the main thread can, so the reply comes before the result, which goes to the server's log.
static bool reload(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    channel_send_change(sim->hosting.callers.items[0]->channel, (Change){.kind = CHANGE_RELOAD_ASKED});
    json_write_bool(&request->reply, "asked", true);
    return true;
}

// Reached only when there is no command after the name; the rest are unwrapped before they are looked up.
static bool as_player(Sim *sim, Request *request, const char *const *args) {
    (void)sim, (void)args;
    return error_set(&request->error, "expected: as NAME COMMAND");
}

const ConsoleCommand GAME_COMMANDS[] = {
    {{"time", "[HH:MM|stop|start]", "tells, sets or holds the time of day"}, time_of_day, USE_ALONE},
    {{"weather", "[clear|rain]", "tells the weather, or sets it for ten minutes"}, weather, USE_ALONE},
    {{"difficulty", "[peaceful|easy|normal|hard]", "tells or sets it, for the whole save"},
     difficulty,
     USE_ALONE},
    {{"create", "/DIMENSION/WORLD", "makes a new world"}, create, USE_ALONE},
    {{"list", "KIND", "lists the ids of " LIST_KINDS}, list, USE_ALONE},
    {{"stats", "", "gives the engine's counters"}, stats, USE_ALONE | USE_PUBLIC},
    {{"save", "", "returns once everything so far is safe on disk"}, save, USE_ALONE},
    {{"reload", "", "loads the mods again, keeping the world"}, reload, USE_ALONE},
    {{"as", "NAME COMMAND...", "runs a command for another player"}, as_player, USE_ALONE},
    {{0}, NULL, 0},
};
