// The commands for the selected blocks and the clipboard.
#include "sim/editor/state.h"

enum {
    MOST_PREVIEWED = 6000, // Cubes. A larger clipboard is drawn with larger ones,
    PREVIEW_EDGE = 80,     // at first about so many along an edge.
};

static bool select_region(Sim *sim, Request *request, const char *const *args) {
    Desk *desk = desk_of(sim, request);
    StreamedWorld *place = NULL;
    Region region;
    if (!request_region(sim, request, args[0], args[1], &place, &region) ||
        !request_check_height(request, place, region))
        return false;
    if (!blueprint_check_size(region_size(region), &request->error)) return false;
    desk->world = place->world->id;
    desk->region = region;
    write_block(&request->reply, "size", region_size(region));
    return true;
}

static bool select_any(Sim *sim, Request *request, const char *const *args) {
    Desk *desk = desk_of(sim, request);
    sim->editor->revision++;
    if (args[1]) return select_region(sim, request, args);
    const Thing *thing = args[0] ? draft_find(sim, args[0]) : NULL;
    Target target = {0};
    if (args[0] && !thing && !request_target(sim, request, args[0], &target)) return false;
    if (target.place && !target.entity && !(thing = twins_adopt(sim, request, args[0]))) return false;
    if (!args[0]) desk->world = 0;
    if (thing && thing->kind == THING_SITE) {
        desk->world = thing->at.world;
        desk->region = thing_region(thing);
    }
    free(desk->chosen);
    desk->chosen = NULL;
    if (thing) desk->chosen = mem_copy_text(thing->name);
    else if (target.entity) desk->chosen = mem_copy_text(target.entity->ref);
    return true;
}

static bool paint(Sim *sim, Request *request, const Painting *painting) {
    if (!painting_run(sim, request, painting)) return false;
    json_write_integer(&request->reply, "changed", request->changed);
    return true;
}

static bool replace(Sim *sim, Request *request, const char *const *args) {
    StateId old = content_block(sim->content, NULL, args[0], &request->error);
    Painting painting = {.state = old && args[1] ? content_block(sim->content, NULL, args[1], &request->error)
                                                 : old,
                         .joins = true};
    if (args[1]) painting.instead_of = sim->content->blocks[old].type;
    return painting.state && read_selection(sim, request, &painting.place, &painting.region) &&
           paint(sim, request, &painting);
}

// What is left in the blueprint is air for each block that has a whole cube on every side.
static void mark_inside(Blueprint *blueprint, const Content *content) {
    StateId *states = blueprint_states(blueprint, content);
    Swatch *old = mem_copy(blueprint->blocks, blueprint_volume(blueprint) * sizeof *old);
    Swatch air = blueprint_swatch(blueprint, content, content->air);
    const ptrdiff_t strides[3] = {blueprint->size.y * blueprint->size.z, blueprint->size.z, 1};
    memset(blueprint->blocks, 0, blueprint_volume(blueprint) * sizeof *old);
    Region inner = region_grown(blueprint_region(blueprint, (BlockPos){0}), -1);
    REGION_EACH(at, inner) {
        ptrdiff_t index = blueprint_at(blueprint, at) - blueprint->blocks;
        bool hidden = true;
        for (Face side = 0; hidden && side < FACE_COUNT; side++)
            hidden = content->blocks[states[old[index + face_sign(side) * strides[face_axis(side)]]]]
                         .model.is_cube;
        blueprint->blocks[index] = hidden ? air : 0;
    }
    free(old);
    free(states);
}

static bool hollow(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    Blueprint *own = &work_of(sim, request)->clip.blueprint;
    Painting painting = {.blueprint = own};
    if (!read_selection(sim, request, &painting.place, &painting.region)) return false;
    if (!own->blocks &&
        blueprint_capture(own, &painting.place->world->terrain, painting.region, &request->error))
        mark_inside(own, sim->content);
    painting.region = blueprint_region(own, painting.region.min);
    return paint(sim, request, &painting);
}

static bool describe_clipboard(Sim *sim, Request *request) {
    Desk *desk = desk_of(sim, request);
    desk->clips++;
    sim->editor->revision++;
    write_block(&request->reply, "size", desk->clipboard.blueprint.size);
    json_write_integer(&request->reply, "objects", (int64_t)desk->clipboard.things.count);
    return true;
}

static bool copy(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    Painting painting = {.state = sim->content->air};
    Clip *clip = &desk_of(sim, request)->clipboard;
    Work *work = work_of(sim, request);
    bool cuts = text_ends_with(request->words.items[0], "cut");
    if (!read_selection(sim, request, &painting.place, &painting.region)) return false;
    if (!work->begun) {
        clip_deinit(clip);
        *clip = (Clip){0};
        blueprint_capture(&clip->blueprint, &painting.place->world->terrain, painting.region,
                          &request->error);
        clip_gather(sim, painting.place->world->id, painting.region, clip);
        for (size_t i = 0; cuts && i < clip->things.count; i++)
            if (clip->things.items[i].thing.kind != THING_FIXTURE)
                draft_remove(sim, request, clip->things.items[i].thing.name);
    }
    work->begun = true;
    return (!cuts || painting_run(sim, request, &painting)) && describe_clipboard(sim, request);
}

static Clip *read_clipboard(Sim *sim, Request *request) {
    Clip *clip = &desk_of(sim, request)->clipboard;
    if (!clip->blueprint.blocks)
        error_set(&request->error, "the clipboard is empty; copy something, or load a file");
    return clip->blueprint.blocks ? clip : NULL;
}

static bool paste(Sim *sim, Request *request, const char *const *args) {
    const Clip *clip = read_clipboard(sim, request);
    Target target;
    return clip && request_target(sim, request, args[0], &target) &&
           clip_paste(sim, request, clip, target.place, target.block);
}

static bool turn(Sim *sim, Request *request, const char *const *args) {
    static const char *const DEGREES[] = {"90", "180", "270", "-90", NULL};
    Clip *clip = read_clipboard(sim, request);
    int choice = 0;
    if (!clip || (args[0] && !read_choice(request, args[0], DEGREES, &choice))) return false;
    for (int i = 0; i <= MIN(choice, 2); i++) clip_flip(clip, sim->content, FLIP_TURN);
    return describe_clipboard(sim, request);
}

static bool mirror(Sim *sim, Request *request, const char *const *args) {
    Clip *clip = read_clipboard(sim, request);
    int axis = 0;
    if (!clip || !read_choice(request, args[0], (const char *const[]){"x", "z", NULL}, &axis)) return false;
    clip_flip(clip, sim->content, axis ? FLIP_Z : FLIP_X);
    return describe_clipboard(sim, request);
}

typedef struct {
    const Blueprint *blueprint;
    const Content *content;
    StateId *states;
    int64_t step;
} Preview;

static bool shows(const Preview *preview, BlockPos cube) {
    BlockPos at = {cube.x * preview->step, cube.y * preview->step, cube.z * preview->step};
    return region_holds(blueprint_region(preview->blueprint, (BlockPos){0}), at) &&
           preview->states[*blueprint_at(preview->blueprint, at)] &&
           preview->states[*blueprint_at(preview->blueprint, at)] != preview->content->air;
}

// False if there are too many.
static bool write_cubes(const Preview *preview, JsonWriter *out) {
    BlockPos size = preview->blueprint->size;
    Region cubes = {
        {0}, {(size.x - 1) / preview->step, (size.y - 1) / preview->step, (size.z - 1) / preview->step}};
    int count = 0;
    json_begin_array(out, NULL);
    REGION_EACH(at, cubes) {
        if (!shows(preview, at)) continue;
        int open = 0; // A bit for each face that can be seen.
        for (Face side = 0; side < FACE_COUNT; side++)
            open |= !shows(preview, block_beside(at, side)) << side;
        if (!open) continue;
        if (++count > MOST_PREVIEWED) return false;
        BlockPos block = {at.x * preview->step, at.y * preview->step, at.z * preview->step};
        const int64_t numbers[] = {block.x, block.y, block.z, *blueprint_at(preview->blueprint, block) - 1,
                                   open};
        for (size_t i = 0; i < COUNT_OF(numbers); i++) json_write_integer(out, NULL, numbers[i]);
    }
    json_end_array(out);
    return true;
}

static bool clipboard(Sim *sim, Request *request, const char *const *args) {
    const Clip *clip = read_clipboard(sim, request);
    int choice = 0;
    if (!clip || (args[0] && !read_choice(request, args[0], (const char *const[]){"outline", NULL}, &choice)))
        return false;
    write_block(&request->reply, "size", clip->blueprint.size);
    json_begin_array(&request->reply, "palette");
    for (size_t i = 0; i < clip->blueprint.palette.entries.count; i++)
        json_write_string(&request->reply, NULL, clip->blueprint.palette.entries.items[i].key);
    json_end_array(&request->reply);
    if (!args[0]) return true;
    Preview preview = {&clip->blueprint, sim->content, blueprint_states(&clip->blueprint, sim->content),
                       1 + (int64_t)cbrt((double)blueprint_volume(&clip->blueprint)) / PREVIEW_EDGE};
    JsonWriter cubes = {0};
    for (; !write_cubes(&preview, &cubes); preview.step += 1 + preview.step / 3)
        text_truncate(&cubes.text, 0);
    json_write_integer(&request->reply, "step", preview.step);
    json_write_text(&request->reply, "cubes", cubes.text.items);
    array_deinit(&cubes.text);
    free(preview.states);
    return true;
}

const ConsoleCommand REGION_COMMANDS[] = {
    {{"select", "[PATH|NAME] [PATH]", "selects the blocks between two corners, or one object, or nothing"},
     select_any,
     USE_TOOL},
    {{"replace", "[OLD] BLOCK", "changes the selected blocks of one kind, or all of them"},
     replace,
     USE_TOOL},
    {{"hollow", "", "takes out the selected blocks that others hide on every side"}, hollow, USE_TOOL},
    {{"copy", "", "puts the selected blocks, and the objects among them, on the clipboard"}, copy, USE_TOOL},
    {{"cut", "", "copies them, and leaves air"}, copy, USE_TOOL},
    {{"paste", "PATH", "puts the clipboard down, with its lowest corner there"}, paste, USE_TOOL},
    {{"turn", "[DEGREES]", "turns the clipboard clockwise, by 90 unless told"}, turn, USE_TOOL},
    {{"mirror", "x|z", "mirrors the clipboard along that axis"}, mirror, USE_TOOL},
    {{"clipboard", "[outline]", "describes it; its outline is what the preview draws"},
     clipboard,
     USE_TOOL | USE_QUIET},
    {{0}, NULL, 0},
};
