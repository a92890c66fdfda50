// The editor's row among the systems, and what its commands have in common.
#include <inttypes.h>

#include "sim/editor/state.h"
#include "voxel/translate.h"

Desk *desk_of(Sim *sim, const Request *request) {
    MapEntry *entry = map_insert(&sim->editor->desks, TEXT_KEY(request->player ? request->player->name : ""));
    if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(Desk));
    return entry->pointer;
}

bool desk_choose(Sim *sim, Request *request, const char *name) {
    Desk *desk = desk_of(sim, request);
    char *chosen = mem_copy_text(name); // First, since `name` may be the old one.
    free(desk->chosen);
    desk->chosen = chosen;
    json_write_string(&request->reply, "name", chosen);
    return true;
}

static void clear_desk(Editor *editor, const char *name) {
    Desk *desk = map_get(&editor->desks, TEXT_KEY(name));
    if (!desk) return;
    history_deinit(desk);
    clip_deinit(&desk->clipboard);
    map_deinit_freeing(&desk->last_places);
    free(desk->chosen);
    free(desk);
    map_remove(&editor->desks, TEXT_KEY(name));
}

Work *work_of(Sim *sim, Request *request) {
    if (!request->work) request->work = mem_copy(&(Work){.step = ++sim->editor->steps}, sizeof(Work));
    return request->work;
}

void editor_end_work(Work *work) {
    if (work) {
        clip_deinit(&work->clip);
        map_deinit(&work->unknown);
    }
    free(work);
}

void editor_translate(Sim *sim, const Translation *translation) {
    for (size_t d = 0; d < sim->editor->desks.entries.count; d++) {
        const Desk *desk = sim->editor->desks.entries.items[d].pointer;
        for (size_t p = 0; p < desk->history.count; p++)
            for (size_t i = 0; i < 2 * desk->history.items[p].chunks.count; i++) {
                Chunk **chunk = &desk->history.items[p].chunks.items[i / 2].sides[i % 2];
                if (chunk_changes(*chunk, translation) & CHANGED_NUMBER) chunk_translate(chunk, translation);
            }
    }
}

bool read_whole(Request *request, const char *word, int64_t least, int64_t most, int64_t *out) {
    return (text_to_integer(word, out) && *out >= least && *out <= most) ||
           error_set(&request->error,
                     "expected a whole number from %" PRId64 " to %" PRId64 ", not \"%.40s\"", least, most,
                     word);
}

bool read_choice(Request *request, const char *word, const char *const *choices, int *out) {
    Text all = {0};
    for (*out = 0; choices[*out] && !text_equal(choices[*out], word); ++*out) {
        const char *joint = choices[*out + 1] ? ", " : " or ";
        text_print(&all, "%s%s", *out ? joint : "", choices[*out]);
    }
    bool ok =
        choices[*out] || error_set(&request->error, "expected %s, not \"%.40s\"", text_string(&all), word);
    array_deinit(&all);
    return ok;
}

bool read_spot(Sim *sim, Request *request, const char *path, Location *out) {
    Target target;
    if (!request_target(sim, request, path, &target) ||
        !request_check_height(request, target.place, (Region){target.block, target.block}))
        return false;
    *out = target_location(&target);
    const char *slash = strrchr(path, '/');
    bool has_fraction = strchr(slash ? slash : path, '.');
    if (!target.entity && !has_fraction &&
        position_equal(target.position, position_at(target.block, glms_vec3_zero())))
        out->position = feet_in(target.block);
    return true;
}

bool read_selection(Sim *sim, Request *request, StreamedWorld **place, Region *region) {
    const Desk *desk = desk_of(sim, request);
    *place = desk->world ? worlds_find_id(sim, desk->world) : NULL;
    *region = desk->region;
    if (!*place) return error_set(&request->error, "no blocks are selected; try: select PATH PATH");
    return blueprint_check_size(region_size(*region), &request->error) &&
           painting_fits(request, *place, *region);
}

void write_position(JsonWriter *out, const char *key, Position at) {
    double numbers[3];
    position_to_doubles(at, numbers);
    json_begin_array(out, key);
    for (int axis = 0; axis < 3; axis++) json_write_number(out, NULL, round(numbers[axis] * 1e4) / 1e4);
    json_end_array(out);
}

static void add_checks(ContentDesc *desc) { desc->check_document[KIND_IMPORT] = import_table_check; }

static void add_fields(FieldTables *files, FieldTables *extensions) {
    (void)extensions;
    array_push(files, (NamedFields){"imports", IMPORT_TABLE_FIELDS});
}

static void open(Sim *sim) {
    sim->editor = mem_alloc(1, sizeof *sim->editor);
    draft_load(sim);
}

static void part(Sim *sim, Player *player) { clear_desk(sim->editor, player->name); }

static void close(Sim *sim) {
    Editor *editor = sim->editor;
    while (editor->desks.entries.count) clear_desk(editor, editor->desks.entries.items[0].key);
    for (size_t i = 0; i < draft_count(sim); i++)
        json_destroy(((KeptThing *)editor->things.entries.items[i].pointer)->document);
    map_deinit_freeing(&editor->things);
    map_deinit(&editor->desks);
    free(editor);
}

const ConsoleCommand *const EDITOR_COMMANDS[] = {HISTORY_COMMANDS,
                                                 REGION_COMMANDS,
                                                 BRUSH_COMMANDS,
                                                 FILE_COMMANDS,
                                                 OBJECT_COMMANDS,
                                                 FIELD_COMMANDS,
                                                 INSPECTOR_COMMANDS,
                                                 WAY_COMMANDS,
                                                 ROUTE_COMMANDS,
                                                 PLACE_COMMANDS,
                                                 INQUIRY_COMMANDS,
                                                 PUBLISH_COMMANDS,
                                                 NULL};
const SimSystem EDITOR_SYSTEM = {add_checks, add_fields, .open = open, .part = part, .close = close};
