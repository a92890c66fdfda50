// Level ground: each layer fills from its top down to the next one's.
#include "worldgen/generator.h"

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

static const Field FIELDS[] = {GENERATOR_FIELDS, {FIELD(Layers, layers, FIELD_LIST)}, {0}};
static const Field LAYER_FIELDS[] = {
    {FIELD(Layer, block, FIELD_TEXT), .required = true},
    {FIELD(Layer, top, FIELD_INT), .min = -2 * WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT,
     .required = true},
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

const GeneratorType LAYERS_GENERATOR = {"layers", 1, sizeof(Layers), read_layers, paint, spawn, NULL};
