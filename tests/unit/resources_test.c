// The resource manager, pictures and the atlas.
#include <unistd.h>

#include "core/os/file.h"
#include "resource/atlas.h"
#include "resource/resources.h"
#include "support/test.h"

TEST(bytes_are_read_once_and_kept_until_they_are_dropped) {
    char *folder = test_folder_create();
    test_write(folder, "Deep/Note.TXT", "first");
    ResourceManager *resources = resources_create();
    assert_true(resources_mount(resources, "m", folder_source_create(folder), &(Problems){0}));
    const Resource *note = resources_find(resources, "m", "deep/NOTE.txt");
    check(note, "not found");
    assert_null(resources_find(resources, "other", "deep/note.txt"));
    assert_int_equal(resources_cached_bytes(resources), 0);
    Error err;
    assert_string_equal(text_string(resources_bytes(resources, note, &err)), "first");
    test_write(folder, "Deep/Note.TXT", "second");
    assert_string_equal(text_string(resources_bytes(resources, note, &err)), "first");
    assert_int_equal(resources_cached_bytes(resources), 5);
    resources_drop_bytes(resources);
    assert_int_equal(resources_cached_bytes(resources), 0);
    assert_string_equal(text_string(resources_bytes(resources, note, &err)), "second");
    resources_destroy(resources);
    test_folder_destroy(folder);
}

TEST(a_link_out_of_a_source_is_not_followed) {
    char *folder = test_folder_create(), *inner = text_format("%s/mod", folder),
         *link = text_format("%s/link", inner);
    test_write(folder, "mod_neighbour", "private");
    test_write(inner, "own", "");
    assert_int_equal(symlink("../mod_neighbour", link), 0);
    ResourceManager *resources = resources_create();
    assert_true(resources_mount(resources, "m", folder_source_create(inner), &(Problems){0}));
    Error err;
    assert_null(resources_bytes(resources, resources_find(resources, "m", "link"), &err));
    check_contains(err.message, "leads out");
    resources_destroy(resources);
    free(link), free(inner);
    test_folder_destroy(folder);
}

TEST(a_picture_round_trips_and_a_damaged_one_is_an_error_or_another_picture) {
    Random random = test_seeded();
    char *folder = test_folder_create(), *path = text_format("%s/p.png", folder);
    Image image = image_create(17, 23), read = {0};
    for (int i = 0; i < 17 * 23; i++)
        image.pixels[i] = (Color){(uint8_t)i, 3, (uint8_t)(i / 17), (uint8_t)(i * 5)};
    Text png = {0};
    Error err;
    check(image_save(&image, path, &err) && file_read(path, 1 << 20, &png, &err) &&
              image_decode(png.items, png.count, &read, &err),
          "%s", err.message);
    assert_true(read.width == 17 && read.height == 23);
    assert_memory_equal(read.pixels, image.pixels, sizeof(Color) * 17 * 23);
    image_deinit(&read);
    for (int round = 0; round < 3000; round++) {
        size_t size = round % 4 ? png.count : (size_t)random_between(&random, 1, (int)png.count);
        uint8_t *damaged = mem_copy(png.items, size);
        damaged[random_between(&random, 0, (int)MIN(size, round % 2 ? 60 : size) - 1)] =
            (uint8_t)random_next(&random);
        err.message[0] = '\0';
        if (image_decode(damaged, size, &read, &err)) assert_in_range(read.width, 1, IMAGE_MAX_EDGE);
        else assert_true(*err.message);
        image_deinit(&read);
        free(damaged);
    }
    memset(png.items + 16, 0x7F, 8);
    assert_false(image_decode(png.items, png.count, &read, &err));
    check_contains(err.message, "past the limit");
    array_deinit(&png);
    image_deinit(&image);
    free(path);
    test_folder_destroy(folder);
}

static Color atlas_pixel(const Atlas *atlas, size_t tile_index, int level, float across, float down) {
    AtlasTile tile = atlas->tiles[tile_index];
    size_t edge = (size_t)atlas->edge >> level;
    size_t x = (size_t)((tile.u + across * tile.size) * (float)edge),
           y = (size_t)((tile.v + down * tile.size) * (float)edge);
    assert_true(x < edge && y < edge && tile.layer < (float)atlas->layers);
    return atlas->levels[level][((size_t)tile.layer * edge + y) * edge + x];
}

TEST(five_thousand_pictures_of_odd_sizes_fit_256_layers_and_no_mipmap_mixes_two) {
    enum { COUNT = 5000 };
    static const int ODD[][2] = {{17, 23}, {1, 1}, {16, 64}, {33, 2}};
    Image *images = mem_alloc(COUNT, sizeof *images);
    for (int i = 0; i < COUNT; i++) {
        images[i] = i % 50 ? image_create(16, 16) : image_create(ODD[i / 50 % 4][0], ODD[i / 50 % 4][1]);
        for (int p = 0; p < images[i].width * images[i].height; p++)
            images[i].pixels[p] = (Color){(uint8_t)i, (uint8_t)(i >> 8), 9, 255};
    }
    Atlas atlas;
    Error err;
    assert_false(atlas_init(&atlas, images, COUNT, 256, 64, &err));
    check_contains(err.message, "stops at 64");
    check(atlas_init(&atlas, images, COUNT, 256, 1024, &err), "%s", err.message);
    assert_in_range(atlas.layers, 1, 256);
    for (size_t i = 0; i < COUNT; i++) {
        for (int n = 0; n < 4 * ATLAS_LEVELS; n++) {
            Color got = atlas_pixel(&atlas, i, n / 4, n & 1 ? 0.999F : 0, n & 2 ? 0.999F : 0);
            assert_memory_equal(&got, images[i].pixels, sizeof got);
        }
        image_deinit(&images[i]);
    }
    atlas_deinit(&atlas);
    free(images);
}

TEST(a_cut_out_keeps_its_way_up_and_has_no_dark_fringe_at_any_distance) {
    Image leaf = image_create(17, 23);
    for (int i = 0; i < 17 * 9; i++) leaf.pixels[i] = (Color){40, 200, 60, 255};
    assert_int_equal(image_alpha_kind(&leaf), ALPHA_CUT_OUT);
    Atlas atlas;
    assert_true(atlas_init(&atlas, &leaf, 1, 256, 1024, &(Error){0}));
    for (int level = 0; level < ATLAS_LEVELS; level++) {
        for (int y = 0; y < 32; y++)
            assert_int_equal(atlas_pixel(&atlas, 0, level, 0.5F, (float)y / 32).g, 200);
        assert_true(atlas_pixel(&atlas, 0, level, 0.5F, 0).a > 128 &&
                    !atlas_pixel(&atlas, 0, level, 0.5F, 0.99F).a);
    }
    atlas_deinit(&atlas);
    image_deinit(&leaf);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bytes_are_read_once_and_kept_until_they_are_dropped),
        cmocka_unit_test(a_link_out_of_a_source_is_not_followed),
        cmocka_unit_test(a_picture_round_trips_and_a_damaged_one_is_an_error_or_another_picture),
        cmocka_unit_test(five_thousand_pictures_of_odd_sizes_fit_256_layers_and_no_mipmap_mixes_two),
        cmocka_unit_test(a_cut_out_keeps_its_way_up_and_has_no_dark_fringe_at_any_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
