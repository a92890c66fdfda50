// Console commands that keep a shared world in order: protected areas, the log, rolling back, and backups.
#include "core/os/file.h"
#include "core/os/system.h"
#include "entity/inventory.h"
#include "sim/console/request.h"
#include "sim/population/population.h"
#include "sim/worlds.h"

enum { WARDS_MAX = 4096, MOST_SHOWN = 100, MOST_RADIUS = 64, UNDONE_AT_ONCE = 256, MOST_MINUTES = 100000000 };

static void write_place(const Sim *sim, JsonWriter *out, const char *key, int64_t world, BlockPos at) {
    char *path = path_of_block(worlds_path_of(sim, world) ? worlds_path_of(sim, world) : "", at);
    json_write_string(out, key, path);
    free(path);
}

static bool areas(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    JsonWriter *out = &request->reply;
    json_begin_array(out, "areas");
    for (size_t i = 0; i < sim->hosting.wards.count; i++) {
        const Ward *ward = &sim->hosting.wards.items[i];
        json_begin_object(out, NULL);
        json_write_string(out, "name", ward->name);
        write_place(sim, out, "from", ward->world, ward->region.min);
        write_place(sim, out, "to", ward->world, ward->region.max);
        json_begin_array(out, "members");
        for (size_t k = 0; k < ward->members.count; k++) json_write_string(out, NULL, ward->members.items[k]);
        json_end_array(out);
        json_end_object(out);
    }
    json_end_array(out);
    return true;
}

static bool protect(Sim *sim, Request *request, const char *const *args) {
    StreamedWorld *place = NULL;
    Region region;
    if (!player_name_is_plain(args[0]))
        return error_set(&request->error, "expected a name for it, of up to %d characters",
                         PLAYER_NAME_MAX_CHARACTERS);
    if (!request_region(sim, request, args[1], args[2], &place, &region)) return false;
    if (!wards_remove(sim, args[0]) && sim->hosting.wards.count == WARDS_MAX)
        return error_set(&request->error, "the limit is %d protected areas", WARDS_MAX);
    Ward ward = {mem_copy_text(args[0]), place->world->id, .region = region};
    for (const char *const *member = args + 3; *member; member++)
        array_push(&ward.members, mem_copy_text(*member));
    wards_put(sim, ward);
    return true;
}

static bool unprotect(Sim *sim, Request *request, const char *const *args) {
    return wards_remove(sim, args[0]) ||
           error_set(&request->error, "no area \"%.128s\"; \"areas\" lists them", args[0]);
}

static void write_deed(const Sim *sim, JsonWriter *out, const DeedRow *deed) {
    char moment[32];
    clock_format_moment(deed->date, moment, sizeof moment);
    json_begin_object(out, NULL);
    json_write_string(out, "time", moment);
    json_write_string(out, "player", *deed->who ? deed->who : NULL);
    write_place(sim, out, "path", deed->world, deed->at);
    JsonDocument *stack = deed->added ? json_parse_own("the log", deed->now, &(Error){0}) : NULL;
    if (deed->added) json_write_value(out, deed->added > 0 ? "put" : "took", json_root(stack));
    else {
        json_write_string(out, "from", deed->was);
        json_write_string(out, "to", deed->now);
    }
    if (deed->undone) json_write_bool(out, "undone", true);
    json_end_object(out);
    json_destroy(stack);
}

static bool history(Sim *sim, Request *request, const char *const *args) {
    DeedQuery query = {.most = MOST_SHOWN, .before = INT64_MAX};
    int64_t radius = 0;
    Target target;
    if (text_equal(args[0], "by") && args[1]) query.who = args[1];
    else if (args[1] && (!text_to_integer(args[1], &radius) || radius < 0 || radius > MOST_RADIUS))
        return error_set(&request->error, "expected a radius from 0 to %d, not \"%.40s\"", MOST_RADIUS,
                         args[1]);
    else if (!request_target(sim, request, args[0], &target)) return false;
    else {
        query.world = target.place->world->id;
        query.region = region_grown((Region){target.block, target.block}, radius);
    }
    DeedRows rows = {0};
    bool ok = request_save(sim, request) && save_read_deeds(sim->save, &query, &rows, &request->error);
    if (ok) {
        json_begin_array(&request->reply, "changes");
        for (size_t i = 0; i < rows.count; i++) write_deed(sim, &request->reply, &rows.items[i]);
        json_end_array(&request->reply);
    }
    deed_rows_deinit(&rows);
    return ok;
}

// What another has built there since stays. Water that has run in, or a crop that has grown, is nobody's
// work.
static bool undo_block(Sim *sim, StreamedWorld *place, const DeedRow *deed) {
    const Registry *blocks = &sim->content->registries[KIND_BLOCK];
    StateId was = registry_find_saved(blocks, deed->was, &(Error){0});
    const BlockState *left = &sim->content->blocks[registry_find_saved(blocks, deed->now, &(Error){0})];
    const BlockState *there = terrain_state(&place->world->terrain, deed->at);
    return was && (there->type == left->type || (there->replaceable && left->replaceable)) &&
           edits_put(sim, place, (BlockEdit){deed->at, was});
}

static int take_alike(Inventory *inventory, ItemStack kind) {
    int taken = 0;
    for (int slot = 0; inventory && slot < inventory->slots; slot++)
        if (stacks_alike(inventory->stacks[slot], kind))
            taken += inventory_take(inventory, slot, kind.count - taken).count;
    return taken;
}

// What was taken comes back in full, out of their pack as far as it is still there. A unique item is never
// made again.
static bool undo_stack(Sim *sim, StreamedWorld *place, const DeedRow *deed) {
    JsonDocument *document = json_parse_own("the log", deed->now, &(Error){0});
    Problems unheeded = {0};
    ItemStack stack = components_read_stack(
        json_root(document), &(ComponentReading){sim->content, &sim->entities.stack_data, &unheeded, false});
    problems_deinit(&unheeded);
    json_destroy(document);
    Entity *holder = population_find(sim, deed->was), *culprit = players_character(sim, deed->who);
    Inventory *chest = holder ? holder->components.inventory : NULL;
    Inventory *pack = culprit ? culprit->components.inventory : NULL;
    if (!chest || !stack.count || stack.ref) return false;
    int taken = take_alike(deed->added > 0 ? chest : pack, stack);
    if (deed->added > 0) stack = stack_of(stack, taken);
    Inventory *to = deed->added > 0 ? pack : chest;
    int left = to && stack.count ? inventory_add(to, sim->content, stack) : stack.count;
    if (left) loose_release(sim, place, stack_of(stack, left), position_at(deed->at, vec3_of(0.5F, 1, 0.5F)));
    sim_touch(sim, holder);
    if (culprit) sim_touch(sim, culprit);
    return true;
}

// Newest first, a few in each tick. `until` is the id that it has got back to.
static bool rollback(Sim *sim, Request *request, const char *const *args) {
    int64_t minutes = MOST_MINUTES;
    if (args[1] && (!text_to_integer(args[1], &minutes) || minutes < 1 || minutes > MOST_MINUTES))
        return error_set(&request->error, "expected a number of minutes, not \"%.40s\"", args[1]);
    DeedQuery query = {args[0], .since = request->date - minutes * 60, .most = UNDONE_AT_ONCE,
                       .before = request->until ? request->until : INT64_MAX};
    DeedRows rows = {0};
    if (!request_save(sim, request) || !save_read_deeds(sim->save, &query, &rows, &request->error))
        return false;
    if (!rows.count && !request->until && !roster_read(sim, ROSTER_NAME, args[0], &(RosterEntry){0}))
        return error_set(&request->error,
                         "no change by \"%.128s\" is logged, and \"roster\" has no such name", args[0]);
    sim->hosting.acting = NULL;
    for (DeedRow *deed = rows.items; rows.count && deed < rows.items + rows.count; deed++) {
        StreamedWorld *place = deed->undone ? NULL : worlds_find_id(sim, deed->world);
        if (place && !request_load(request, place, (Region){deed->at, deed->at})) break;
        request->until = deed->id;
        if (!place) continue;
        bool undone = deed->added ? undo_stack(sim, place, deed) : undo_block(sim, place, deed);
        if (undone) request->changed++;
        else request->others++;
        deed->undone = true;
        deeds_keep(sim, deed_row_copy(deed));
    }
    request->waiting = rows.count > 0;
    deed_rows_deinit(&rows);
    if (request->waiting) return false;
    json_write_integer(&request->reply, "undone", request->changed);
    json_write_integer(&request->reply, "kept", request->others);
    return true;
}

static bool backup(Sim *sim, Request *request, const char *const *args) {
    if (!request_save(sim, request)) return false;
    if (!request->backup && !(request->backup = save_backup_start(sim->save, args[0], &request->error)))
        return false;
    WriteResult result = save_backup_result(request->backup, &request->error);
    request->waiting = result == WRITE_PENDING;
    if (result != WRITE_DONE) return false;
    char *path = file_absolute(args[0]);
    json_write_string(&request->reply, "file", path);
    json_write_integer(&request->reply, "bytes", (int64_t)file_size(path));
    free(path);
    return true;
}

const ConsoleCommand UPKEEP_COMMANDS[] = {
    {{"protect", "AREA PATH PATH [NAME...]",
      "lets only operators and those players change what is between two corners"},
     protect,
     USE_ALONE},
    {{"unprotect", "AREA", "lifts that"}, unprotect, USE_ALONE},
    {{"areas", "", "lists the protected areas"}, areas, USE_ALONE},
    {{"history", "PATH|by [RADIUS|NAME]",
      "lists the latest changes to blocks and chests, at a place or by a player"},
     history,
     USE_ALONE},
    {{"rollback", "NAME [MINUTES]", "undoes a player's changes to blocks and chests"}, rollback, USE_ALONE},
    {{"backup", "FILE", "copies the save as it is now, while play goes on"}, backup, USE_ALONE},
    {{0}, NULL, 0},
};
