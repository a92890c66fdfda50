// What the renderer puts on the screen, against pictures made the plain way.
#include "support/land.h"
#include "support/stage.h"

static void stand_at_random(Stage *stage, Random *random, int within) {
    const Terrain *terrain = &stage->client.mirror.terrain;
    BlockPos at = {random_between(random, -within, within), terrain->shape.bottom + terrain->shape.height - 1,
                   0};
    at.z = random_between(random, -within, within);
    while (!terrain_state(terrain, at)->opaque && !terrain_state(terrain, at)->fluid) at.y--;
    Vec3 offset = {0};
    for (int axis = 0; axis < 3; axis++)
        offset.raw[axis] = 0.2F + 0.6F * random_unit(random); // Clear of walls.
    offset.y += 2 + floorf(powf(random_unit(random), 2) * 8);
    stage->client.camera.eye = position_at(at, offset);
    stage->client.camera.yaw = random_unit(random) * 360;
    stage->client.camera.pitch = random_unit(random) * 50 - 35;
}

// In a cave, a crown, the sea or the sky, and looking any way.
static void float_at_random(Stage *stage, Random *random) {
    const Terrain *terrain = &stage->client.mirror.terrain;
    stand_at_random(stage, random, 100);
    Camera *camera = &stage->client.camera;
    bool high = random_between(random, 0, 3) == 0;
    float ground = camera->eye.offset.y;
    do
        camera->eye.offset.y =
            ground + (float)(high ? random_between(random, 0, 300) : -random_between(random, 0, 120));
    while (terrain_state(terrain, position_block(camera->eye))->opaque ||
           !terrain_block(terrain, position_block(camera->eye)));
    camera->pitch = random_unit(random) * (high ? 90.0F : 180.0F) - 90;
}

static int differ_from_thorough(Stage *stage, float *share_drawn) {
    stage->view.thorough = true;
    Image plain = stage_picture(stage);
    int all = renderer_stats(stage->renderer).quads;
    stage->view.thorough = false;
    int different = pictures_differ(plain, stage_picture(stage), 0);
    *share_drawn = (float)(renderer_stats(stage->renderer).quads + 1) / (float)(all + 1);
    return different;
}

// Returns the share of the quads that were still drawn.
static float compare_with_thorough(Stage *stage, int view) {
    Camera *camera = &stage->client.camera;
    float drawn = 0;
    int different = differ_from_thorough(stage, &drawn);
    // One pixel in millions falls between two faces and shows the caves behind. Unlike a face that is wrongly
    // left out, that does not outlast a turn of a fortieth of a pixel.
    if (different == 1) {
        camera->yaw += 0.01F, camera->pitch += 0.01F;
        different = differ_from_thorough(stage, &drawn);
    }
    check(different == 0, "view %d, from %lld,%lld,%lld toward %.0f %.0f: %d pixels differ", view,
          XYZ(position_block(camera->eye)), camera->yaw, camera->pitch, different);
    return drawn;
}

TEST(leaving_out_what_is_hidden_changes_no_pixel) {
    enum { VIEWS = 40 };
    Content *content = test_content(NULL, NULL);
    Random random = test_seeded();
    Stage *stage = stage_create_whole(content, random_next(&random));
    float drawn = 0;
    for (int view = 0; view < VIEWS; view++) {
        stage->client.mirror.time.ticks += 7;
        if (view % 3) stand_at_random(stage, &random, 100);
        else float_at_random(stage, &random);
        drawn += compare_with_thorough(stage, view) / VIEWS;
    }
    check(drawn < 0.6F, "%.0f%% of the quads were drawn", drawn * 100);
    stage_destroy(stage);
    content_destroy(content);
}

TEST(the_bed_of_a_deep_sea_is_left_out_and_no_pixel_changes) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 7, 0);
    Random random = test_seeded();
    Terrain *terrain = &stage->client.mirror.terrain;
    stage_fill(stage, (BlockPos){-100, -20, -110}, (BlockPos){100, -1, 0}, "water");
    for (int i = 0; i < 1500; i++) {
        BlockPos at = random_block_in(&random, (Region){{-100, -20, -110}, {100, i % 50 ? -14 : -1, 0}});
        terrain_set(terrain, at, test_block(content, "sand"));
    }
    stage_settle(stage);
    for (int view = 0; view < 8; view++) {
        stage_look(stage, vec3_of(random_unit(&random) * 9, 1.6F + (float)view * 9, 5),
                   random_unit(&random) * 40 - 20, -(float)view * 5);
        float drawn = compare_with_thorough(stage, view);
        check(view < 4 || drawn < 0.7F, "view %d: %.0f%% of the quads were drawn", view, drawn * 100);
    }
    stage_destroy(stage);
    content_destroy(content);
}

TEST(a_work_light_shows_the_walls_of_a_sealed_room) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 1, 0);
    stage_fill(stage, (BlockPos){2, -12, 2}, (BlockPos){6, -9, 6}, "air");
    stage_settle(stage);
    stage_look(stage, vec3_of(4.5F, -10.4F, 4.5F), 0, 0);
    int green[2];
    for (int lit = 0; lit < 2; lit++) {
        stage->view.work_light = lit;
        Image picture = stage_picture(stage);
        green[lit] = image_at(&picture, picture.width / 2, picture.height / 2)->g;
        image_deinit(&picture);
    }
    check(green[0] < 20 && green[1] > 35, "the wall went from %d to %d", green[0], green[1]);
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
        different = pictures_differ(own_layers, picture_with_layers(content, 3), 12);
    // A pixel on the very edge of a texel may round either way.
    check(different < pixels / 100, "%d of %d pixels differ", different, pixels);
    content_destroy(content);
}

static int brightness_below(Stage *stage, float x) {
    stage_look(stage, vec3_of(x, 30, 0.5F), 0, -90);
    return stage_middle(stage).g;
}

TEST(a_wall_shades_the_ground_on_the_side_away_from_the_sun_and_smoothing_or_scaling_keeps_the_picture) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 2, 0);
    stage_fill(stage, (BlockPos){0, 0, -20}, (BlockPos){0, 11, 20}, "plaster");
    stage->client.mirror.time.ticks = DAY_TICKS * 9 / 24; // The sun is in the east.
    int west = brightness_below(stage, -6), east = brightness_below(stage, 7);
    stage->view.shadows = true;
    assert_in_range(brightness_below(stage, -6), west / 3, west * 3 / 4);
    assert_in_range(brightness_below(stage, 7), east - 2, east + 2);
    stage->view.shadows = false;
    stage_look(stage, vec3_of(12, 8, 9), 290, -5);
    for (int smooth = 0; smooth < 2; smooth++) {
        stage->view.scale = 1, stage->view.antialias = false;
        Image plain = stage_picture(stage);
        stage->view.scale = smooth ? 1 : 0.5F, stage->view.antialias = smooth;
        assert_in_range(pictures_differ(plain, stage_picture(stage), 30), 20, 320 * 180 / 8);
    }
    stage_destroy(stage);
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_wall_shades_the_ground_on_the_side_away_from_the_sun_and_smoothing_or_scaling_keeps_the_picture),
        cmocka_unit_test(leaving_out_what_is_hidden_changes_no_pixel),
        cmocka_unit_test(the_bed_of_a_deep_sea_is_left_out_and_no_pixel_changes),
        cmocka_unit_test(a_work_light_shows_the_walls_of_a_sealed_room),
        cmocka_unit_test(no_sky_glints_through_merged_faces),
        cmocka_unit_test(textures_that_must_share_layers_look_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
