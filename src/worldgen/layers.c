// Level ground: each layer fills from its top down to the next one's.
#include "worldgen/generator.h"
#include "worldgen/overview.h"

typedef struct {
    Json block;
    int top;
    StateId state;
} Layer;

typedef struct {
    Generator generator;
    Json layers;
    Layer *list; // From the highest down.
    size_t count;
} Layers;

static const Field LAYER_FIELDS[] = {
    {FIELD(Layer, block, FIELD_TEXT), .required = true, .doc = "what it is made of"},
    {FIELD(Layer, top, FIELD_INT), .min = -2 * WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT,
     .required = true, .doc = "the y of its highest block"},
    {0},
};
static const Field FIELDS[] = {
    GENERATOR_FIELDS,
    {FIELD(Layers, layers, FIELD_LIST), .fields = LAYER_FIELDS, .doc = "from the highest down"},
    {0},
};

static void read_layers(Generator *generator, Json settings, Problems *problems) {
    Layers *layers = (Layers *)generator;
    fields_read(settings, FIELDS, layers, problems);
    layers->list = arena_push(&generator->arena, json_count(layers->layers), sizeof(Layer));
    JSON_EACH(json, layers->layers) {
        Layer *layer = &layers->list[layers->count++];
        if (!fields_read(json, LAYER_FIELDS, layer, problems)) continue;
        layer->state = generator_block(generator, layer->block, STATE_NONE, problems);
        if (layers->count > 1 && layer->top >= layer[-1].top)
            json_report(json, problems, PROBLEM_ERROR,
                        "each layer's \"top\" must be below that of the one before");
    }
}

static void paint(const Generator *generator, Canvas *canvas) {
    const Layers *layers = (const Layers *)generator;
    for (size_t i = 0; i < layers->count; i++) {
        int floor = i + 1 < layers->count ? layers->list[i + 1].top + 1 : canvas->shape.bottom;
        canvas_layer(canvas, floor, layers->list[i].top, layers->list[i].state);
    }
}

static Spawn spawn(const Generator *generator) {
    const Layers *layers = (const Layers *)generator;
    return (Spawn){.feet.y = layers->count ? MAX(layers->list[0].top + 1, generator->shape.bottom)
                                           : generator->shape.bottom};
}

static Surface sample(const Generator *generator, int64_t x, int64_t z) {
    const Layers *layers = (const Layers *)generator;
    (void)x, (void)z;
    for (size_t i = 0; i < layers->count; i++)
        if (layers->list[i].state != generator->content->air)
            return (Surface){layers->list[i].top, layers->list[i].state};
    return (Surface){generator->shape.bottom, generator->content->air};
}

static void overview(const Generator *generator, Overview *out, Arena *scratch) {
    (void)scratch;
    Surface surface = sample(generator, 0, 0);
    for (int i = 0; i < OVERVIEW_EDGE * OVERVIEW_EDGE; i++)
        out->glimpses[i / OVERVIEW_EDGE][i % OVERVIEW_EDGE] =
            (Glimpse){(float)surface.y + 1, .top = surface.block, .depth = 4, .climate = MILD_CLIMATE};
}

static void record(Generator *generator, JsonWriter *out) {
    const Layers *layers = (const Layers *)generator;
    json_begin_array(out, "layers");
    for (size_t i = 0; i < layers->count; i++) {
        json_begin_object(out, NULL);
        json_write_string(out, "block", content_block_id(generator->content, layers->list[i].state));
        json_write_integer(out, "top", layers->list[i].top);
        json_end_object(out);
    }
    json_end_array(out);
}

const GeneratorType LAYERS_GENERATOR = {.name = "layers",
                                        .version = 1,
                                        .size = sizeof(Layers),
                                        .fields = FIELDS,
                                        .read = read_layers,
                                        .paint = paint,
                                        .sample = sample,
                                        .spawn = spawn,
                                        .record = record,
                                        .overview = overview};
