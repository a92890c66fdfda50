// What the renderer puts on the screen, against pictures made the plain way.
#include "support/stage.h"

static int count_different(Image a, Image b, int tolerance) {
    int count = 0;
    for (int i = 0; i < a.width * a.height; i++)
        count += abs(a.pixels[i].r - b.pixels[i].r) + abs(a.pixels[i].g - b.pixels[i].g) +
                     abs(a.pixels[i].b - b.pixels[i].b) >
                 tolerance;
    image_deinit(&a);
    image_deinit(&b);
    return count;
}

static void stand_at_random(Stage *stage, Random *random, int within) {
    const Terrain *terrain = &stage->client.mirror.terrain;
    BlockPos at = {random_between(random, -within, within), 127, random_between(random, -within, within)};
    while (!terrain_state(terrain, at)->opaque) at.y--;
    Vec3 offset = {0};
    for (int axis = 0; axis < 3; axis++) offset.raw[axis] = random_unit(random);
    offset.y = 2.2F + offset.y * offset.y * 8;
    stage->client.camera.eye = position_at(at, offset);
    stage->client.camera.yaw = random_unit(random) * 360;
    stage->client.camera.pitch = random_unit(random) * 50 - 35;
}

TEST(leaving_out_what_hills_hide_changes_no_pixel) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "default", 8, 0);
    Random random = test_seeded();
    int saved = 0;
    for (int view = 0; view < 40; view++) {
        stand_at_random(stage, &random, 100);
        stage->view.thorough = true;
        Image plain = stage_picture(stage);
        saved += renderer_stats(stage->renderer).quads;
        stage->view.thorough = false;
        int different = count_different(plain, stage_picture(stage), 0);
        saved -= renderer_stats(stage->renderer).quads;
        check(different == 0, "view %d: %d pixels differ", view, different);
    }
    assert_true(saved > 0);
    stage_destroy(stage);
    content_destroy(content);
}

TEST(no_sky_glints_through_merged_faces) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 4, 0);
    Random random = test_seeded();
    for (int i = 0; i < 1500; i++) { // Patches break the rows, so that corners meet edges everywhere.
        BlockPos at = {random_between(&random, -40, 40), -1, 0};
        at.z = random_between(&random, -40, 40);
        terrain_set(&stage->client.mirror.terrain, at, test_block(content, "dirt"));
    }
    stage_settle(stage);
    for (int view = 0; view < 60; view++) {
        stand_at_random(stage, &random, 10);
        stage->client.camera.pitch = -58;
        Image picture = stage_picture(stage);
        for (int i = 0; i < picture.width * picture.height; i++)
            check(picture.pixels[i].b < 160, "view %d: the sky shows at pixel %d", view, i);
        image_deinit(&picture);
    }
    stage_destroy(stage);
    content_destroy(content);
}

static Image picture_with_layers(const Content *content, int most_layers) {
    Stage *stage = stage_create(content, "default", 3, most_layers);
    stand_at_random(stage, &(Random){3}, 10);
    Image picture = stage_picture(stage);
    stage_destroy(stage);
    return picture;
}

TEST(textures_that_must_share_layers_look_the_same) {
    Content *content = test_content(NULL, NULL);
    Image own_layers = picture_with_layers(content, 0);
    int pixels = own_layers.width * own_layers.height,
        different = count_different(own_layers, picture_with_layers(content, 3), 12);
    // A pixel on the very edge of a texel may round either way.
    check(different < pixels / 100, "%d of %d pixels differ", different, pixels);
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaving_out_what_hills_hide_changes_no_pixel),
        cmocka_unit_test(no_sky_glints_through_merged_faces),
        cmocka_unit_test(textures_that_must_share_layers_look_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
