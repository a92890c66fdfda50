// MagicaVoxel's .vox: models, and a graph that places them. It has z up, and y to the north.
#include "blueprint/formats.h"

enum { MOST_DEPTH = 64, MOST_VISITS = 1 << 18, MOST_VOXELS = 2 * BLUEPRINT_MAX_BLOCKS, FURTHEST = 1 << 24 };

typedef struct {
    int32_t size[3];
    Bytes voxels; // x, y, z and a colour.
} VoxModel;

typedef struct {
    int axis[3], sign[3]; // Each coordinate is one of the model's, or its negative,
    int64_t shift[3];     // moved so far.
} Placing;

typedef struct {
    enum { NODE_TRANSFORM, NODE_GROUP, NODE_SHAPE } kind;
    bool hidden;
    int32_t layer;
    Placing placing;
    Bytes children; // Their ids, or a shape's model's.
} Node;

typedef struct {
    const VoxModel *model;
    Placing placing;
} Placed;

typedef struct {
    ARRAY(VoxModel) models;
    Map nodes, hidden_layers;
    Color colours[COLOURS];
    ARRAY(Placed) placed;
    size_t visits, voxels;
    Error *err;
} Scene;

static const Placing UNMOVED = {{0, 1, 2}, {1, 1, 1}, {0}};

// A cube of six steps each way from white down, without black; then ramps of red, green, blue and grey.
static void set_default_colours(Color colours[COLOURS]) {
    enum { CUBE = 215, RAMP = 10 };
    static const uint8_t LEVELS[RAMP] = {0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
    for (int i = 0; i < CUBE; i++)
        colours[1 + i] = (Color){(uint8_t)(255 - i / 36 * 51), (uint8_t)(255 - i / 6 % 6 * 51),
                                 (uint8_t)(255 - i % 6 * 51), 255};
    for (int i = 0; i < 4 * RAMP; i++) {
        uint8_t level = LEVELS[i % RAMP];
        int ramp = i / RAMP;
        colours[1 + CUBE + i] =
            (Color){ramp % 3 == 0 ? level : 0, ramp & 1 ? level : 0, ramp >= 2 ? level : 0, 255};
    }
}

// Two bits each for the first two rows' axes, and then a bit for each row's sign.
static void read_turn(Placing *placing, long bits) {
    int first = bits & 3, second = bits >> 2 & 3;
    if (first == second || first == 3 || second == 3) return;
    for (int row = 0; row < 3; row++) {
        placing->axis[row] = (int[]){first, second, 3 - first - second}[row];
        placing->sign[row] = bits >> (4 + row) & 1 ? -1 : 1;
    }
}

static void read_attributes(Bytes *bytes, Node *node) {
    for (int32_t left = bytes_little(bytes); left > 0 && !bytes->cut_short; left--) {
        Bytes key = bytes_take(bytes, (uint32_t)bytes_little(bytes));
        char *value = bytes_text(bytes_take(bytes, (uint32_t)bytes_little(bytes))), *rest = value;
        if (bytes_are(key, "_hidden")) node->hidden = *value == '1';
        if (bytes_are(key, "_r")) read_turn(&node->placing, strtol(value, NULL, 10));
        for (int axis = 0; axis < 3 && bytes_are(key, "_t"); axis++) {
            long shift = strtol(rest, &rest, 10);
            node->placing.shift[axis] = CLAMP(shift, -FURTHEST, FURTHEST);
        }
        free(value);
    }
}

// Of an animation it takes the first frame.
static void read_node(Scene *scene, Bytes name, Bytes *body) {
    int32_t id = bytes_little(body);
    Node node = {NODE_SHAPE, .layer = -1, .placing = UNMOVED};
    if (bytes_are(name, "nTRN")) node.kind = NODE_TRANSFORM;
    if (bytes_are(name, "nGRP")) node.kind = NODE_GROUP;
    read_attributes(body, &node);
    if (bytes_are(name, "LAYR")) {
        map_insert(&scene->hidden_layers, VALUE_KEY(id))->number = node.hidden;
        return;
    }
    uint64_t count = node.kind == NODE_TRANSFORM ? 1 : (uint32_t)bytes_little(body);
    node.children = bytes_take(body, 4 * (node.kind == NODE_SHAPE ? MIN(count, 1) : count));
    if (node.kind == NODE_TRANSFORM) {
        bytes_take(body, 4); // Reserved.
        node.layer = bytes_little(body);
        if (bytes_little(body) > 0) read_attributes(body, &node);
    }
    MapEntry *entry = map_insert(&scene->nodes, VALUE_KEY(id));
    free(entry->pointer);
    entry->pointer = mem_copy(&node, sizeof node);
}

static bool read_chunks(Scene *scene, Bytes chunks) {
    VoxModel model = {0};
    while (bytes_left(&chunks)) {
        Bytes name = bytes_take(&chunks, 4);
        uint32_t size = (uint32_t)bytes_little(&chunks), inner = (uint32_t)bytes_little(&chunks);
        Bytes body = bytes_take(&chunks, size);
        bytes_take(&chunks, inner);
        for (int axis = 0; axis < 3 && bytes_are(name, "SIZE"); axis++)
            model.size[axis] = bytes_little(&body);
        for (int i = 1; i < COLOURS && bytes_are(name, "RGBA"); i++) {
            uint32_t rgba = bytes_big(&body, 4);
            scene->colours[i] =
                (Color){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8), 255};
        }
        if (bytes_are(name, "XYZI")) {
            model.voxels = bytes_take(&body, 4 * (uint64_t)(uint32_t)bytes_little(&body));
            array_push(&scene->models, model);
        }
        if (bytes_are(name, "nTRN") || bytes_are(name, "nGRP") || bytes_are(name, "nSHP") ||
            bytes_are(name, "LAYR"))
            read_node(scene, name, &body);
        if (body.cut_short || chunks.cut_short) return error_set(scene->err, CUT_SHORT);
    }
    return true;
}

static bool place_model(Scene *scene, int32_t index, Placing placing) {
    if (index < 0 || (size_t)index >= scene->models.count)
        return error_set(scene->err, "its scene names model %d, and it has %zu", index, scene->models.count);
    array_push(&scene->placed, (Placed){&scene->models.items[index], placing});
    return (scene->voxels += bytes_left(&scene->models.items[index].voxels) / 4) <= MOST_VOXELS ||
           error_set(scene->err, "the limit is %d voxels", MOST_VOXELS);
}

static bool walk(Scene *scene, int32_t id, Placing outer, int depth) {
    const Node *node = map_get(&scene->nodes, VALUE_KEY(id));
    if (!node) return error_set(scene->err, "its scene names node %d, which it lacks", id);
    if (depth > MOST_DEPTH || ++scene->visits > MOST_VISITS)
        return error_set(scene->err, "its scene is past the limit of %d nodes, %d deep", MOST_VISITS,
                         MOST_DEPTH);
    const MapEntry *layer = map_find(&scene->hidden_layers, VALUE_KEY(node->layer));
    if (node->hidden || (layer && layer->number)) return true;
    Placing placing;
    for (int row = 0; row < 3; row++) {
        placing.axis[row] = node->placing.axis[outer.axis[row]];
        placing.sign[row] = node->placing.sign[outer.axis[row]] * outer.sign[row];
        placing.shift[row] = outer.shift[row] + outer.sign[row] * node->placing.shift[outer.axis[row]];
    }
    for (Bytes children = node->children; bytes_left(&children);) {
        int32_t child = bytes_little(&children);
        if (!(node->kind == NODE_SHAPE ? place_model(scene, child, placing)
                                       : walk(scene, child, placing, depth + 1)))
            return false;
    }
    return true;
}

// An old file has no graph, and shows its first model.
static bool place_all(Scene *scene) {
    if (scene->nodes.entries.count) return walk(scene, 0, UNMOVED, 0);
    return !scene->models.count || place_model(scene, 0, UNMOVED);
}

// A model turns about the corner that is nearest its middle.
static BlockPos place_of(const Placed *placed, const uint8_t voxel[3]) {
    int64_t at[3];
    for (int row = 0; row < 3; row++) {
        int axis = placed->placing.axis[row];
        int64_t own = voxel[axis] - placed->model->size[axis] / 2;
        at[row] = placed->placing.shift[row] + (placed->placing.sign[row] > 0 ? own : -own - 1);
    }
    return (BlockPos){at[0], at[2], -at[1]};
}

// With `placed` and `voxel`.
#define EACH_VOXEL(scene)                                                                                    \
    for (const Placed *placed = (scene)->placed.items;                                                       \
         placed < (scene)->placed.items + (scene)->placed.count; placed++)                                   \
        for (const uint8_t *voxel = placed->model->voxels.at; voxel < placed->model->voxels.end; voxel += 4)

static bool draw(const Scene *scene, const Content *content, Blueprint *out) {
    if (!scene->voxels) return error_set(scene->err, "it has no voxels that show");
    Region bounds = NO_REGION;
    EACH_VOXEL(scene) bounds = region_with(bounds, place_of(placed, voxel));
    if (!blueprint_init(out, region_size(bounds), scene->err)) return false;
    StateId states[COLOURS];
    Swatch swatches[COLOURS] = {0};
    colours_match(content, scene->colours, states);
    EACH_VOXEL(scene) {
        if (!swatches[voxel[3]]) swatches[voxel[3]] = blueprint_swatch(out, content, states[voxel[3]]);
        *blueprint_at(out, block_minus(place_of(placed, voxel), bounds.min)) = swatches[voxel[3]];
    }
    return true;
}

bool vox_read(Import *import, const Content *content, Bytes bytes, Error *err) {
    Scene scene = {.err = err};
    set_default_colours(scene.colours);
    bytes_take(&bytes, 8); // Its magic and its version.
    bool has_main = bytes_are(bytes_take(&bytes, 4), "MAIN");
    uint32_t own = (uint32_t)bytes_little(&bytes), inner = (uint32_t)bytes_little(&bytes);
    bytes_take(&bytes, own);
    Bytes chunks = bytes_take(&bytes, inner);
    bool ok = (!bytes.cut_short || error_set(err, CUT_SHORT)) &&
              (has_main || error_set(err, "it has no MAIN chunk")) && read_chunks(&scene, chunks) &&
              place_all(&scene) && draw(&scene, content, &import->blueprint);
    array_deinit(&scene.models);
    array_deinit(&scene.placed);
    map_deinit_freeing(&scene.nodes);
    map_deinit(&scene.hidden_layers);
    return ok;
}
