#include "worldgen/scripted.h"

#include "worldgen/shapes/shapes.h"

enum { START_SEARCH = 4 }; // Columns each way.

ScriptUse script_read(const Content *content, Json object, const char *mod, Arena *arena,
                      Problems *problems) {
    Json name = json_get(object, "script"), settings = json_get(object, "settings");
    if (json_owner(name)) mod = json_owner(name);
    const char *text = json_string(name);
    char *id = strchr(text, '.') ? mem_copy_text(text) : text_format("%s.script.%s", mod, text);
    Error err;
    const WorldgenScripts *scripts = content->worldgen_scripts; // A save may name one whose mod has gone.
    if (json_exists(name) && !(name_check(strrchr(id, '.') + 1, &err) &&
                               (!scripts || !json_owner(name) || scripts->has(scripts->user, id, &err))))
        json_report(name, problems, PROBLEM_ERROR, "%s", err.message);
    JsonWriter out = {0};
    if (json_exists(settings)) json_write_value(&out, NULL, settings);
    if (out.text.count > SCRIPT_MAX_SETTINGS)
        json_report(settings, problems, PROBLEM_ERROR, "the limit is %d bytes", SCRIPT_MAX_SETTINGS);
    ScriptUse script = {arena_copy_text(arena, id),
                        arena_copy_text(arena, out.text.count ? out.text.items : "{}")};
    array_deinit(&out.text);
    free(id);
    return script;
}

static void read_feature(Feature *feature, Json json, Problems *problems) {
    shape_require(json, "script", problems);
    shape_default_size(feature, 1, FEATURE_MAX_HEIGHT, 1);
}

static void place(const Feature *feature, Canvas *canvas, Origin origin, Random random) {
    const WorldgenScripts *scripts = feature->content->worldgen_scripts;
    if (scripts) scripts->place(scripts->user, feature, canvas, origin, random);
}

const FeatureType SCRIPT_FEATURE = {read_feature, place, NULL};

typedef struct {
    Generator generator;
    Json script, settings; // Only while being read.
    ScriptUse source;
} Scripted;

static const Field FIELDS[] = {
    GENERATOR_FIELDS,
    {FIELD(Scripted, script, FIELD_TEXT), .required = true, .doc = "the function that paints each column"},
    {FIELD(Scripted, settings, FIELD_OBJECT), .doc = "handed to it; a world keeps those that it began with"},
    {0},
};

static void read_generator(Generator *generator, Json settings, Problems *problems) {
    if (fields_read(settings, FIELDS, generator, problems))
        ((Scripted *)generator)->source =
            script_read(generator->content, settings, generator->mod, &generator->arena, problems);
}

static void record(Generator *generator, JsonWriter *out) {
    const ScriptUse *script = &((const Scripted *)generator)->source;
    JsonDocument *settings = json_parse(script->id, TEXT_KEY(script->settings), &(Error){0});
    json_write_string(out, "script", script->id);
    if (settings) json_write_value(out, "settings", json_root(settings));
    json_destroy(settings);
}

static void paint(const Generator *generator, Canvas *canvas) {
    const WorldgenScripts *scripts = generator->content->worldgen_scripts;
    canvas->unfinished =
        !scripts || !scripts->paint(scripts->user, &((const Scripted *)generator)->source, generator, canvas);
}

static Surface painted_surface(const Generator *generator, int64_t x, int64_t z) {
    const Content *content = generator->content;
    Arena scratch = {0};
    Canvas canvas;
    canvas_init(&canvas, column_of((BlockPos){x, 0, z}), generator->shape, content->air, &scratch);
    paint(generator, &canvas);
    Surface surface = {generator->shape.bottom, content->air};
    for (int y = generator->shape.bottom; shape_holds(generator->shape, y); y++) {
        StateId state = canvas_get(&canvas, (int)(x & 15), y, (int)(z & 15));
        if (content->blocks[state].solid || content->blocks[state].liquid) surface = (Surface){y, state};
    }
    arena_deinit(&scratch);
    return surface;
}

// On the first solid ground in a widening square round the origin.
static Spawn spawn(const Generator *generator) {
    for (int ring = 0; ring <= START_SEARCH; ring++)
        for (int east = -ring; east <= ring; east++)
            for (int south = -ring; south <= ring; south += abs(east) == ring ? 1 : 2 * ring) {
                Surface surface = painted_surface(generator, east * CHUNK_EDGE, south * CHUNK_EDGE);
                if (generator->content->blocks[surface.block].solid)
                    return (Spawn){.feet = {east * CHUNK_EDGE, surface.y + 1, south * CHUNK_EDGE}};
            }
    return (Spawn){.feet.y = painted_surface(generator, 0, 0).y + 1};
}

const GeneratorType SCRIPT_GENERATOR = {.name = "script",
                                        .version = 1,
                                        .size = sizeof(Scripted),
                                        .fields = FIELDS,
                                        .read = read_generator,
                                        .paint = paint,
                                        .sample = painted_surface,
                                        .spawn = spawn,
                                        .record = record};
