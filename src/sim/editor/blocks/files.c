// The commands that read and write files of blocks.
#include <stdio.h>

#include "core/os/file.h"
#include "sim/editor/publish/lots.h"
#include "worldgen/structures/structures.h"

// Bare names are those of whichever mod has one.
static void take_spawn(Sim *sim, const SiteSpawn *spawn, Clip *clip) {
    Thing thing = {spawn->type ? THING_SPAWN : THING_FIXTURE, spawn->name,
                   spawn->type ? spawn->type->definition.id : "",
                   .at = location_in_block(0, spawn->at, spawn->yaw)};
    JsonDocument *full = fields_in_full(sim, spawn->type, spawn->components, &(Error){0});
    char *own = fields_that_differ(sim, spawn->type, json_root(full));
    JsonDocument *fields = full ? json_parse_own("fields", own, &(Error){0}) : NULL;
    thing.fields = json_root(fields);
    clip_add(clip, &thing);
    json_destroy(fields);
    json_destroy(full);
    free(own);
}

static void take_records(Sim *sim, const Records *records, Clip *clip) {
    for (size_t i = 0; i < records->marker_count; i++) {
        const Marker *marker = &records->markers[i];
        clip_add(clip, &(Thing){THING_MARKER, marker->name, marker->name,
                                .at = location_in_block(0, marker->at, marker->yaw)});
    }
    for (size_t i = 0; i < records->spawn_count; i++) take_spawn(sim, &records->spawns[i], clip);
    Map points = {0};
    for (size_t i = 0; i < records->link_count; i++) {
        char names[2][32], cost[32];
        for (int end = 0; end < 2; end++) {
            BlockPos at = end ? records->links[i].to : records->links[i].from;
            MapEntry *point = map_insert(&points, VALUE_KEY(at));
            bool is_new = !point->number;
            if (is_new) point->number = points.entries.count;
            snprintf(names[end], sizeof names[end], "point_%zu", point->number);
            if (is_new) clip_add(clip, &(Thing){THING_POINT, names[end], .at = location_in_block(0, at, 0)});
        }
        snprintf(cost, sizeof cost, "{\"cost\":%g}", records->links[i].cost);
        JsonDocument *fields = json_parse_own("a link", cost, &(Error){0});
        clip_add(clip, &(Thing){THING_LINK, "link", names[0], names[1], .fields = json_root(fields)});
        json_destroy(fields);
    }
    map_deinit(&points);
}

static bool read_file(Sim *sim, Request *request, const char *path) {
    Work *work = work_of(sim, request);
    if (work->begun) return true;
    Text bytes = {0};
    Import import = {0};
    work->begun = file_read(path, IMPORT_MAX_BYTES, &bytes, &request->error) &&
                  import_read(&import, sim->content, path, &bytes, &request->error);
    if (work->begun) {
        work->clip = (Clip){import.blueprint, .joins = import.joins};
        work->unknown = import.unknown;
        import.blueprint = (Blueprint){0};
        import.unknown = (Map){0};
        take_records(sim, &import.records, &work->clip);
    }
    import_deinit(&import);
    array_deinit(&bytes);
    return work->begun;
}

static bool report_unknown(Request *request) {
    const Map *unknown = &request->work->unknown;
    if (!unknown->entries.count) return true;
    json_begin_object(&request->reply, "unknown");
    for (size_t i = 0; i < unknown->entries.count; i++)
        json_write_integer(&request->reply, unknown->entries.items[i].key,
                           (int64_t)unknown->entries.items[i].number);
    json_end_object(&request->reply);
    return true;
}

static bool import_file(Sim *sim, Request *request, const char *const *args) {
    Target target;
    return request_target(sim, request, args[1], &target) && read_file(sim, request, args[0]) &&
           clip_paste(sim, request, &request->work->clip, target.place, target.block) &&
           report_unknown(request);
}

static bool load(Sim *sim, Request *request, const char *const *args) {
    if (!read_file(sim, request, args[0])) return false;
    Desk *desk = desk_of(sim, request);
    clip_deinit(&desk->clipboard);
    desk->clipboard = request->work->clip;
    request->work->clip = (Clip){0};
    desk->clips++;
    sim->editor->revision++;
    write_block(&request->reply, "size", desk->clipboard.blueprint.size);
    return report_unknown(request);
}

static bool write_file(Sim *sim, Request *request, const char *path, const Lot *lot) {
    char *text = lot_write_alone(sim, lot);
    size_t size = strlen(text);
    bool ok = size <= JSON_MAX_BYTES ? file_write(path, text, size, &request->error)
                                     : error_set(&request->error, "%s would be past the limit of %d MB", path,
                                                 JSON_MAX_BYTES >> 20);
    free(text);
    if (!ok) return false;
    char *absolute = file_absolute(path);
    json_write_string(&request->reply, "file", absolute);
    json_write_integer(&request->reply, "blocks", blueprint_count(&lot->clip.blueprint, sim->content));
    write_block(&request->reply, "size", lot->clip.blueprint.size);
    json_write_bool(&request->reply, "placeable", lot_fits(lot->region));
    free(absolute);
    return true;
}

static bool export_file(Sim *sim, Request *request, const char *const *args) {
    StreamedWorld *place = NULL;
    Lot lot = {.name = ""};
    char *lower = mem_copy_text(args[0]);
    text_lower(lower);
    bool foreign =
        text_ends_with(lower, ".vox") || text_ends_with(lower, ".mts") || text_ends_with(lower, ".schem");
    free(lower);
    if (foreign)
        return error_set(&request->error, "%s: export writes a structure's JSON, so name it .json", args[0]);
    if (!request_region(sim, request, args[1], args[2], &place, &lot.region) ||
        !request_check_height(request, place, lot.region) ||
        !blueprint_check_size(region_size(lot.region), &request->error) ||
        !request_load(request, place, lot.region))
        return false;
    Clip *clip = &lot.clip;
    blueprint_capture(&clip->blueprint, &place->world->terrain, lot.region, &request->error);
    if (lot_fits(lot.region)) clip_gather(sim, lot.world = place->world->id, lot.region, clip);
    bool ok = write_file(sim, request, args[0], &lot);
    clip_deinit(clip);
    return ok;
}

const ConsoleCommand FILE_COMMANDS[] = {
    {{"import", "FILE PATH", "puts down a .vox, .mts, .schem or structure, with its lowest corner there"},
     import_file,
     USE_ALONE},
    {{"load", "FILE", "reads one onto the clipboard"}, load, USE_TOOL},
    {{"export", "FILE PATH PATH", "writes the blocks between two corners as a structure"},
     export_file,
     USE_ALONE},
    {{0}, NULL, 0},
};
