// Luanti's .mts: names, and then for each node its name's number, its chance and the way that it faces.
// It has z to the north.
#include "blueprint/formats.h"

enum { NEWEST_VERSION = 4, FORCED = 0x80 };

typedef struct {
    char *name;
    StateId state;
    size_t count;
} NodeName;
typedef ARRAY(NodeName) NodeNames;

static bool is_placed_by_face(const BlockType *type) {
    for (size_t i = 0; i < type->placement_count; i++)
        if (type->placements[i].rule == PLACE_BY_FACE || type->placements[i].rule == PLACE_BY_WALL)
            return true;
    return false;
}

// The file does not say what a node's second parameter means, so that goes by the block that it becomes.
static StateId facing(const Content *content, StateId state, int way) {
    static const char *const ON_WALL[] = {"down", "up", "west", "east", "south", "north", "", ""};
    static const char *const AHEAD[] = {"north", "east", "south", "west"};
    static const char *const AXES[] = {"y", "z", "z", "x", "x", "y", "", ""};
    enum { UPSIDE_DOWN = 5 };
    const BlockType *type = content->blocks[state].type;
    const Definition *block = &type->definition;
    if (is_placed_by_face(type)) return state_set(block, state, "facing", ON_WALL[way & 7]);
    int top = way >> 2 & 7;
    state = state_set(block, state, "axis", AXES[top]);
    if (top == UPSIDE_DOWN) state = state_set(block, state, "half", "top");
    return state_set(block, state, "facing", AHEAD[(top == UPSIDE_DOWN ? -way : way) & 3]);
}

static bool draw(Import *import, const Content *content, const NodeNames *names, const Text *nodes,
                 bool may_force, Error *err) {
    Blueprint *out = &import->blueprint;
    size_t volume = blueprint_volume(out), wide = (size_t)out->size.x, tall = (size_t)out->size.y;
    if (nodes->count < 4 * volume) return error_set(err, CUT_SHORT);
    const uint8_t *ids = (const uint8_t *)nodes->items, *chances = ids + 2 * volume, *ways = chances + volume;
    Map known = {0};
    for (size_t i = 0; i < volume; i++) {
        uint32_t id = (uint32_t)ids[2 * i] << 8 | ids[2 * i + 1], key = id << 8 | ways[i];
        if (id >= names->count) {
            map_deinit(&known);
            return error_set(err, "a node has name %u of %zu", id, names->count);
        }
        NodeName *name = &names->items[id];
        name->count++;
        if (!name->state || (name->state == content->air && !(may_force && chances[i] > FORCED))) continue;
        MapEntry *swatch = map_insert(&known, VALUE_KEY(key));
        if (!swatch->number)
            swatch->number = blueprint_swatch(out, content, facing(content, name->state, ways[i]));
        BlockPos at = {(int64_t)(i % wide), (int64_t)(i / wide % tall),
                       out->size.z - 1 - (int64_t)(i / wide / tall)};
        *blueprint_at(out, at) = (Swatch)swatch->number;
    }
    map_deinit(&known);
    return true;
}

bool mts_read(Import *import, const Content *content, Bytes bytes, Error *err) {
    bytes_take(&bytes, 4); // Its magic.
    uint32_t version = bytes_big(&bytes, 2);
    BlockPos size = {0};
    size.x = bytes_big(&bytes, 2);
    size.y = bytes_big(&bytes, 2);
    size.z = bytes_big(&bytes, 2);
    if (version > NEWEST_VERSION)
        return error_set(err, "it is of version %u, and the newest known is %d", version, NEWEST_VERSION);
    if (version >= 3) bytes_take(&bytes, (uint64_t)size.y); // Each layer's chance.
    NodeNames names = {0};
    for (uint32_t left = bytes_big(&bytes, 2); left > 0 && !bytes.cut_short; left--) {
        char *name = bytes_text(bytes_take(&bytes, bytes_big(&bytes, 2)));
        array_push(&names, (NodeName){name, names_find(content, name), 0});
    }
    Text nodes = {0};
    bool ok = (!bytes.cut_short || error_set(err, CUT_SHORT)) &&
              blueprint_init(&import->blueprint, size, err) &&
              bytes_unpack(bytes, 4 * blueprint_volume(&import->blueprint), &nodes, err) &&
              draw(import, content, &names, &nodes, version >= 4, err);
    for (size_t i = 0; i < names.count; i++) {
        if (!names.items[i].state && !text_equal(names.items[i].name, "ignore"))
            names_note_unknown(import, names.items[i].name, names.items[i].count);
        free(names.items[i].name);
    }
    array_deinit(&names);
    array_deinit(&nodes);
    import->joins = true;
    return ok;
}
