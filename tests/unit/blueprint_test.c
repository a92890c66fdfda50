// Other programs' files, written here from their descriptions, and blocks that are turned.
#include <zlib.h>

#include "blueprint/import.h"
#include "core/json/tidy.h"
#include "support/test.h"
#include "voxel/rules/orient.h"

SHARE_BASE_CONTENT()

static void put_big(Text *out, uint32_t value, int size) {
    while (size--) text_add(out, &(char){(char)(value >> 8 * size)}, 1);
}
static void put_little(Text *out, int value) { put_big(out, __builtin_bswap32((uint32_t)value), 4); }
static void put_name(Text *out, const char *name) {
    put_big(out, (uint32_t)strlen(name), 2), text_add(out, TEXT_KEY(name));
}

// It takes `plain`.
static void put_packed(Text *out, Text *plain, bool gzip) {
    char packed[4096];
    z_stream stream = {(Bytef *)plain->items, (uInt)plain->count, .next_out = (Bytef *)packed, sizeof packed};
    assert_int_equal(deflateInit2(&stream, 6, Z_DEFLATED, gzip ? 31 : 15, 8, Z_DEFAULT_STRATEGY), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    text_add(out, packed, stream.total_out);
    deflateEnd(&stream);
    array_deinit(plain);
}

static const char *block_at(const Import *import, int x, int y, int z) {
    Swatch swatch = *blueprint_at(&import->blueprint, (BlockPos){x, y, z});
    return swatch
               ? (const char *)import->blueprint.palette.entries.items[swatch - 1].key + strlen("base.block.")
               : "";
}

// It takes `file`. Every shorter piece of that must be refused by name.
static Import read_whole_and_cut(Text *file) {
    Import import;
    Error err = {0};
    for (size_t size = 0; size < file->count; size++) {
        Text piece = {0};
        text_add(&piece, file->items, size);
        check(!import_read(&import, content, "thing", &piece, &err), "%zu of %zu bytes were taken", size,
              file->count);
        check(text_starts_with(err.message, "thing"), "%s", err.message);
        import_deinit(&import), array_deinit(&piece);
    }
    check(import_read(&import, content, "thing", file, &err), "%s", err.message);
    array_deinit(file);
    return import;
}

// It takes `body`.
static void put_chunk(Text *out, const char *name, Text *body) {
    text_add(out, name, 4), put_little(out, (int)body->count), put_little(out, 0);
    text_add(out, body->items, body->count);
    array_deinit(body);
}

static void put_numbers(Text *out, const int *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) put_little(out, numbers[i]);
}
#define NUMBERS(...) (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__}))

static void put_attributes(Text *out, const char *const *words, int pairs) {
    put_little(out, pairs);
    for (int i = 0; i < 2 * pairs; i++)
        put_little(out, (int)strlen(words[i])), text_add(out, TEXT_KEY(words[i]));
}

static void put_transform(Text *out, int id, int child, int layer, const char *turn, const char *shift) {
    Text body = {0};
    put_numbers(&body, NUMBERS(id, 0, child, -1, layer, 1));
    put_attributes(&body, (const char *[]){"_r", turn, "_t", shift}, 2);
    put_chunk(out, "nTRN", &body);
}

static void put_plain_chunk(Text *out, const char *name, const int *numbers, size_t count) {
    Text body = {0};
    put_numbers(&body, numbers, count);
    put_chunk(out, name, &body);
}

#define VOXEL(x, y, z, colour) (int)((x) | (y) << 8 | (z) << 16 | (unsigned)(colour) << 24)
enum { WHITE = 1, RED = 216, BLUE = 236 }; // In the default palette.

// White at its corner, red two along x, and blue above the white.
static Text vox_file(Text *scene) {
    Text chunks = {0}, file = {0};
    put_plain_chunk(&chunks, "SIZE", NUMBERS(4, 2, 2));
    put_plain_chunk(&chunks, "XYZI",
                    NUMBERS(3, VOXEL(0, 0, 0, WHITE), VOXEL(2, 0, 0, RED), VOXEL(0, 0, 1, BLUE)));
    text_add(&chunks, text_string(scene), scene->count);
    text_add(&file, "VOX ", 4), put_little(&file, 150), text_add(&file, "MAIN", 4);
    put_numbers(&file, NUMBERS(0, (int)chunks.count));
    text_add(&file, chunks.items, chunks.count);
    array_deinit(&chunks), array_deinit(scene);
    return file;
}

TEST(a_vox_with_no_palette_or_scene_stands_upright_in_the_nearest_colours) {
    Text file = vox_file(&(Text){0});
    Import import = read_whole_and_cut(&file);
    assert_true(block_equal(import.blueprint.size, (BlockPos){3, 2, 1}));
    assert_int_equal(blueprint_count(&import.blueprint, content), 3);
    check_contains(block_at(&import, 2, 0, 0), "red");
    check_contains(block_at(&import, 0, 1, 0), "blue");
    assert_string_equal(block_at(&import, 1, 0, 0), "");
    import_deinit(&import);
}

TEST(a_vox_scene_places_and_turns_each_model_and_leaves_out_hidden_layers) {
    static const char UNTURNED[] = "4", X_TO_Y[] = "17";
    Text scene = {0}, layer = {0};
    put_transform(&scene, 0, 1, -1, UNTURNED, "0 0 0");
    put_plain_chunk(&scene, "nGRP", NUMBERS(1, 0, 3, 2, 3, 4));
    put_transform(&scene, 2, 5, 0, UNTURNED, "2 1 1");
    put_transform(&scene, 3, 5, 0, X_TO_Y, "10 2 6");
    put_transform(&scene, 4, 5, 1, UNTURNED, "90 90 90");
    put_plain_chunk(&scene, "nSHP", NUMBERS(5, 0, 1, 0, 0));
    put_little(&layer, 1), put_attributes(&layer, (const char *[]){"_hidden", "1"}, 1),
        put_little(&layer, -1);
    put_chunk(&scene, "LAYR", &layer);
    Text file = vox_file(&scene);
    Import import = read_whole_and_cut(&file);
    assert_true(block_equal(import.blueprint.size, (BlockPos){11, 7, 3}));
    assert_int_equal(blueprint_count(&import.blueprint, content), 6);
    check_contains(block_at(&import, 2, 0, 2), "red");
    check_contains(block_at(&import, 10, 5, 0), "red"); // Its y is our north.
    check_contains(block_at(&import, 10, 6, 2), "blue");
    import_deinit(&import);
}

TEST(a_vox_scene_that_holds_itself_is_refused) {
    Text scene = {0};
    put_transform(&scene, 0, 0, -1, "4", "0 0 0");
    Text file = vox_file(&scene);
    Import import;
    Error err = {0};
    assert_false(import_read(&import, content, "loop.vox", &file, &err));
    check_contains(err.message, "loop.vox: its scene is past the limit");
    import_deinit(&import), array_deinit(&file);
}

TEST(a_luanti_schematic_goes_through_the_table_and_counts_what_is_unknown) {
    static const char *const NAMES[] = {"air", "default:tree", "moreores:mithril", "default:glass"};
    static const uint8_t IDS[] = {1, 0, 2, 2, 3, 0}, CHANCES[] = {127, 127, 127, 127, 127, 255},
                         WAYS[] = {12, 0, 0, 0, 0, 0};
    Text file = {0}, nodes = {0};
    text_add(&file, "MTSM", 4);
    put_big(&file, 4, 2), put_big(&file, 3, 2), put_big(&file, 1, 2), put_big(&file, 2, 2);
    put_big(&file, 127, 1), put_big(&file, COUNT_OF(NAMES), 2);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) put_name(&file, NAMES[i]);
    for (size_t i = 0; i < sizeof IDS; i++) put_big(&nodes, IDS[i], 2);
    text_add(&nodes, (const char *)CHANCES, sizeof CHANCES),
        text_add(&nodes, (const char *)WAYS, sizeof WAYS);
    put_packed(&file, &nodes, false);
    Import import = read_whole_and_cut(&file);
    assert_string_equal(block_at(&import, 0, 0, 1), "log[axis=x]"); // Its z is our north.
    assert_string_equal(block_at(&import, 1, 0, 0), "glass");
    assert_string_equal(block_at(&import, 1, 0, 1), "");
    assert_string_equal(block_at(&import, 2, 0, 0), "air"); // Only this one is forced.
    assert_int_equal(import.unknown.entries.count, 1);
    assert_int_equal(map_find(&import.unknown, TEXT_KEY("moreores:mithril"))->number, 2);
    import_deinit(&import);
}

enum { TAG_END, TAG_SHORT = 2, TAG_INT, TAG_BYTES = 7, TAG_LIST = 9, TAG_COMPOUND };

static void put_tag(Text *out, uint32_t type, const char *name, uint32_t value, int size) {
    put_big(out, type, 1), put_name(out, name), put_big(out, value, size);
}

static Text schem_file(int version) {
    static const char DATA[] = "\x00\x01\xC8\x01\x02"; // 200 takes two bytes.
    Text tags = {0}, file = {0};
    if (version == 3) put_tag(&tags, TAG_COMPOUND, "", 0, 0);
    put_tag(&tags, TAG_COMPOUND, "Schematic", 0, 0);
    put_tag(&tags, TAG_LIST, "Entities", TAG_COMPOUND, 1), put_big(&tags, 1, 4), put_big(&tags, TAG_END, 1);
    put_tag(&tags, TAG_SHORT, "Width", 1, 2), put_tag(&tags, TAG_SHORT, "Height", 2, 2),
        put_tag(&tags, TAG_SHORT, "Length", 2, 2);
    if (version == 3) put_tag(&tags, TAG_COMPOUND, "Blocks", 0, 0);
    put_tag(&tags, TAG_COMPOUND, "Palette", 0, 0);
    put_tag(&tags, TAG_INT, "minecraft:oak_log[axis=z]", 0, 4),
        put_tag(&tags, TAG_INT, "minecraft:air", 1, 4);
    put_tag(&tags, TAG_INT, "minecraft:oak_stairs[facing=east,half=top,shape=straight]", 200, 4);
    put_tag(&tags, TAG_INT, "create:cogwheel[axis=y]", 2, 4), put_big(&tags, TAG_END, 1);
    put_tag(&tags, TAG_BYTES, version == 3 ? "Data" : "BlockData", sizeof DATA - 1, 4);
    text_add(&tags, DATA, sizeof DATA - 1);
    put_big(&tags, TAG_END, version == 3 ? 3 : 1);
    put_packed(&file, &tags, true);
    return file;
}

TEST(a_worldedit_schematic_of_either_layout_keeps_the_way_that_blocks_face) {
    for (int version = 2; version <= 3; version++) {
        Text file = schem_file(version);
        Import import = read_whole_and_cut(&file);
        assert_string_equal(block_at(&import, 0, 0, 0), "log[axis=z]");
        assert_string_equal(block_at(&import, 0, 0, 1), "air");
        assert_string_equal(block_at(&import, 0, 1, 0), "plank_stairs[facing=east,half=top]");
        assert_int_equal(map_find(&import.unknown, TEXT_KEY("create:cogwheel"))->number, 1);
        import_deinit(&import);
    }
}

static StateId flipped(StateId state, Flip flip) {
    return flip == FLIP_TURN ? state_turned(content, state)
                             : state_mirrored(content, state, flip == FLIP_X ? 0 : 2);
}

static bool fills(StateId state, Vec3 point) {
    const Model *model = &content->blocks[state].model;
    for (const Box *box = model->boxes; box < model->boxes + model->box_count; box++)
        if (glms_vec3_eqv(glms_vec3_minv(glms_vec3_maxv(point, box->min), box->max), point)) return true;
    return false;
}

// The oracle turns the shape itself, and so knows nothing of properties.
TEST(a_turned_or_mirrored_block_has_the_turned_or_mirrored_shape) {
    Random random = test_seeded();
    int changed = 0;
    for (StateId state = 1; state < content_state_count(content, KIND_BLOCK); state++)
        for (Flip flip = FLIP_TURN; flip <= FLIP_Z; flip++) {
            StateId other = flipped(state, flip), back = other;
            for (int i = flip == FLIP_TURN ? 3 : 1; i > 0; i--) back = flipped(back, flip);
            assert_int_equal(back, state);
            changed += other != state;
            for (int i = 0; other != state && i < 40; i++) {
                Vec3 at = vec3_of(random_unit(&random), random_unit(&random), random_unit(&random));
                Vec3 moved = flip == FLIP_TURN ? vec3_of(1 - at.z, at.y, at.x)
                             : flip == FLIP_X  ? vec3_of(1 - at.x, at.y, at.z)
                                               : vec3_of(at.x, at.y, 1 - at.z);
                check(fills(state, at) == fills(other, moved), "flip %d makes %s into %s", flip,
                      content_block_id(content, state), content_block_id(content, other));
            }
        }
    assert_true(changed > 1000);
}

TEST(tidy_json_keeps_short_things_on_a_line_and_a_path_changes_one_value) {
    Error err = {0};
    JsonDocument *first = json_parse_own("first", "{\"a\":{\"b\":[1,0.10000000149011612]},\"c\":true}", &err);
    char *added = json_with(json_root(first), "a.b.+", "\"x\"", &err);
    JsonDocument *second = json_parse_own("second", added, &err);
    char *tidy = json_tidy(json_root(second)), *less = json_with(json_root(second), "a", NULL, &err);
    assert_string_equal(tidy, "{\n  \"a\": {\"b\": [1, 0.1, \"x\"]},\n  \"c\": true\n}\n");
    assert_string_equal(less, "{\"c\":true}");
    assert_null(json_with(json_root(first), "a.b.7", "1", &err));
    free(added), free(tidy), free(less);
    json_destroy(first), json_destroy(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vox_with_no_palette_or_scene_stands_upright_in_the_nearest_colours),
        cmocka_unit_test(a_vox_scene_places_and_turns_each_model_and_leaves_out_hidden_layers),
        cmocka_unit_test(a_vox_scene_that_holds_itself_is_refused),
        cmocka_unit_test(a_luanti_schematic_goes_through_the_table_and_counts_what_is_unknown),
        cmocka_unit_test(a_worldedit_schematic_of_either_layout_keeps_the_way_that_blocks_face),
        cmocka_unit_test(a_turned_or_mirrored_block_has_the_turned_or_mirrored_shape),
        cmocka_unit_test(tidy_json_keeps_short_things_on_a_line_and_a_path_changes_one_value),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
