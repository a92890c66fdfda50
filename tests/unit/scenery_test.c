// Textures, tints, glass, weather and fog, as they reach the screen.
#include "support/stage.h"

enum { NOON = DAY_TICKS / 2, MANY = 5000 };

static int start(void **state) {
    *state = stage_create(test_content(NULL, NULL), "flat", 9, 256);
    return 0;
}

static int stop(void **state) {
    Stage *stage = *state;
    Content *content = (Content *)stage->client.mirror.content;
    stage_destroy(stage);
    content_destroy(content);
    return 0;
}

static int gap(Color a, Color b) { return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b); }
static Color color_of(size_t i) {
    return (Color){(uint8_t)(i * 37), (uint8_t)(i / 8), (uint8_t)(i * 11 + 90), 255};
}

static void paint(Image *image, int first_row, int rows, Color color) {
    for (int i = 0; i < rows * image->width; i++) image_at(image, 0, first_row)[i] = color;
}

static Content many_textures(void) {
    static const int SIZES[][2] = {{16, 16}, {16, 16}, {1, 1}, {17, 23}, {32, 32}, {8, 16}, {16, 16}};
    Content content = {0};
    for (size_t i = 0; i < MANY; i++) {
        const int *size = i % 1000 == 999 ? (int[]){256, 200} : SIZES[i % COUNT_OF(SIZES)];
        array_push(&content.textures, image_create(size[0], size[1]));
        paint(&content.textures.items[i], 0, size[1], color_of(i));
    }
    return content;
}

static void free_textures(Content *content) {
    for (size_t i = 0; i < content->textures.count; i++) image_deinit(&content->textures.items[i]);
    for (size_t i = 0; i < content->strips.count; i++) image_deinit(&content->strips.items[i].frames);
    array_deinit(&content->textures);
    array_deinit(&content->strips);
}

// Each as a square of 3 pixels, 100 to a row.
static Image picture_of_textures(Stage *stage) {
    static const float CORNERS[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    DrawList list = {0};
    for (int i = 0; i < MANY; i++) {
        DrawQuad quad = {.color = {255, 255, 255, 255}, .ink = INK_TEXTURE, .texture = (TextureId)i};
        memcpy(quad.uv, CORNERS, sizeof CORNERS);
        for (int k = 0; k < 8; k++)
            quad.corners[k / 2][k % 2] = 3 * (CORNERS[k / 2][k % 2] + (float)(k % 2 ? i / 100 : i % 100));
        array_push(&list, quad);
    }
    renderer_draw(stage->renderer, &stage->client, &stage->view, &list);
    array_deinit(&list);
    return renderer_read_frame(&stage->view);
}

static void set_content(Stage *stage, const Content *content) {
    Error err;
    check(renderer_set_content(stage->renderer, content, &err), "%s", err.message);
}

static void five_thousand_textures_keep_their_colours_in_256_layers_and_one_of_them_moves(void **state) {
    enum { MOVING = 4004 };
    Stage *stage = *state;
    Content many = many_textures();
    array_push(&many.strips, (TextureStrip){MOVING, image_create(16, 48), 0.25F});
    for (int frame = 0; frame < 3; frame++)
        paint(&many.strips.items[0].frames, frame * 16, 16, color_of((size_t)(MOVING + frame * 50)));
    set_content(stage, &many);
    free_textures(&many);
    for (int tick = 0; tick <= 30; tick += 5) {
        stage->client.mirror.time.ticks = NOON + tick;
        Image picture = picture_of_textures(stage);
        for (int i = 0; i < MANY * 9; i++) {
            int texture = i / 9;
            Color want = color_of((size_t)(texture == MOVING ? MOVING + tick / 10 % 3 * 50 : texture));
            check(gap(*image_at(&picture, texture % 100 * 3 + i % 3, texture / 100 * 3 + i / 3 % 3), want) ==
                      0,
                  "texture %d is wrong at tick %d", texture, tick);
        }
        image_deinit(&picture);
    }
    set_content(stage, stage->client.mirror.content);
}

static void terrain_looks_the_same_among_five_thousand_textures_and_after_a_failed_load(void **state) {
    Stage *stage = *state;
    const Content *own = stage->client.mirror.content;
    stage_look(stage, vec3_of(0.5F, 1.6F, 0.5F), 30, -35);
    Image before = stage_picture(stage);
    Content many = many_textures();
    for (size_t i = 0; i < own->textures.count; i++) {
        Image *copy = &many.textures.items[i];
        image_deinit(copy);
        *copy = own->textures.items[i];
        copy->pixels = mem_copy(copy->pixels, (size_t)copy->width * (size_t)copy->height * sizeof(Color));
    }
    set_content(stage, &many);
    int different = pictures_differ(before, stage_picture(stage), 12);
    check(different < 320 * 180 / 100, "%d pixels differ",
          different); // The very edge of a texel may round either way.
    before = stage_picture(stage);
    many.textures.items[MANY - 1].width = 1 << 20; // Refused before any pixel is read.
    Error err;
    assert_false(renderer_set_content(stage->renderer, &many, &err));
    check_contains(err.message, "graphics card");
    assert_int_equal(pictures_differ(before, stage_picture(stage), 0), 0);
    free_textures(&many);
    set_content(stage, own);
}

static void set_weather(Stage *stage, ColumnPos at, int16_t snow_line, uint8_t rainfall) {
    Column *column = terrain_column(&stage->client.mirror.terrain, at);
    for (int i = 0; i < 4; i++)
        column->climate[i / 2][i % 2].snow_line = snow_line,
                                   column->climate[i / 2][i % 2].rainfall = rainfall;
}

static void water_plants_rain_and_clouds_move_with_the_clock_and_only_with_it(void **state) {
    Stage *stage = *state;
    WorldTime *time = &stage->client.mirror.time;
    stage_fill(stage, (BlockPos){-50, -3, -50}, (BlockPos){-40, -1, -40}, "water");
    stage_fill(stage, (BlockPos){-30, 0, -50}, (BlockPos){-20, 0, -40}, "tall_grass");
    set_weather(stage, (ColumnPos){0, -3}, 50, 255);
    static const struct {
        float x, pitch, rain;
        bool clouds;
    } VIEWS[] = {{-45, -70, 0, false}, {-25, -70, 0, false}, {8, -70, 1, false}, {0, 40, 0, true}};
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        *time = (WorldTime){.ticks = NOON, .rain = VIEWS[i].rain};
        stage->view.clouds = VIEWS[i].clouds;
        stage_look(stage, vec3_of(VIEWS[i].x, 3, -43), 0, VIEWS[i].pitch);
        assert_int_equal(pictures_differ(stage_picture(stage), stage_picture(stage), 0), 0);
        Image before = stage_picture(stage);
        time->ticks += 29;
        int moved = pictures_differ(before, stage_picture(stage), 12);
        check(moved > 50, "view %zu: only %d pixels moved", i, moved);
    }
    stage->view.clouds = false;
}

static void a_biome_tints_the_turf_and_its_fringe_and_not_the_dirt(void **state) {
    Stage *stage = *state;
    Color seen[2][3];
    for (int dry = 0; dry < 2; dry++) {
        Column *column = terrain_column(&stage->client.mirror.terrain, (ColumnPos){2, 2});
        for (int i = 0; dry && i < 4; i++)
            memcpy(column->climate[i / 2][i % 2].tints[TINT_GRASS], (uint8_t[]){168, 128, 64}, 3);
        stage_fill(stage, (BlockPos){40, 0, 40}, (BlockPos){40, 0, 40}, "air");
        stage_fill(stage, (BlockPos){40, 0, 40}, (BlockPos){40, 0, 40}, "grass");
        for (int part = 0; part < 3; part++) {
            stage_look(stage, vec3_of(40.5F, (float[]){2, 0.95F, 0.03F}[part], part ? 41.4F : 40.5F), 0,
                       part ? 0 : -90);
            seen[dry][part] = stage_middle(stage);
        }
    }
    for (int part = 0; part < 2; part++) {
        assert_float_equal((float)seen[1][part].r / seen[0][part].r, 168.0F / 128, 0.04F);
        assert_float_equal((float)seen[1][part].b / seen[0][part].b, 0.5F, 0.06F);
    }
    assert_int_equal(gap(seen[0][2], seen[1][2]), 0);
}

// Layers in chunks of their own are in order by chunk alone, so they show what layers in one chunk should.
static Color through_layers(Stage *stage, Face toward, int first) {
    static const char *const LAYERS[] = {"red_glass", "water", "blue_glass"};
    int axis = face_axis(toward), sign = face_sign(toward);
    Color color = {0};
    for (int clear = 0; clear < 2; clear++) {
        for (int i = 0; i < 3; i++) {
            int64_t at[3] = {-40, 72, 56};
            at[axis] += sign * (first + 2 * i);
            terrain_set(&stage->client.mirror.terrain, (BlockPos){at[0], at[1], at[2]},
                        test_block(stage->client.mirror.content, clear ? "air" : LAYERS[i]));
        }
        stage_settle(stage);
        Vec3 eye = vec3_of(-39.5F, 72.4F, 56.5F);
        eye.raw[axis] += (float)(sign * (first - 2));
        stage_look(stage, eye, (float[]){270, 90, 0, 0, 0, 180}[toward], axis == 1 ? 90.0F * (float)sign : 0);
        if (!clear) color = stage_middle(stage);
    }
    return color;
}

static void glass_and_water_blend_in_order_from_every_side(void **state) {
    for (Face toward = 0; toward < FACE_COUNT; toward++) {
        Color within = through_layers(*state, toward, -2);
        check(within.r > within.b, "toward %s the red glass is not in front", FACE_NAMES[toward]);
        for (int first = 5; first <= 7; first += 2)
            check(gap(within, through_layers(*state, toward, first)) < 12,
                  "toward %s the order differs across chunks", FACE_NAMES[toward]);
    }
}

static int pixels_of_rain(Stage *stage) {
    stage->client.mirror.time = (WorldTime){.ticks = NOON, .rain = 1};
    stage_look(stage, vec3_of(90.5F, 2.5F, 90.5F), 0, -90);
    Image before = stage_picture(stage);
    stage->client.mirror.time.ticks += 7;
    int moved = pictures_differ(before, stage_picture(stage), 12);
    stage->client.mirror.time = (WorldTime){.ticks = NOON};
    return moved;
}

static void rain_and_snow_stop_at_a_glass_roof_and_never_fall_in_a_desert(void **state) {
    Stage *stage = *state;
    for (int kind = 0; kind < 3; kind++) {
        set_weather(stage, (ColumnPos){5, 5}, kind ? -50 : 50, kind < 2 ? 255 : 0);
        assert_int_equal(pixels_of_rain(stage) > 20, kind < 2);
        stage_fill(stage, (BlockPos){85, 5, 85}, (BlockPos){95, 5, 95}, "glass");
        assert_int_equal(pixels_of_rain(stage), 0);
        stage_fill(stage, (BlockPos){85, 5, 85}, (BlockPos){95, 5, 95}, "air");
    }
}

static void a_tower_at_the_edge_of_the_fog_has_no_outline_against_sun_stars_or_clouds(void **state) {
    Stage *stage = *state;
    stage->view.clouds = true;
    for (int hour = 1; hour < 24; hour += 7) {
        stage->client.mirror.time.ticks = DAY_TICKS * hour / 24;
        stage_look(stage, vec3_of(0.5F, 2, 20.5F), 90, 25);
        Image before = stage_picture(stage);
        stage_fill(stage, (BlockPos){128, 0, 14}, (BlockPos){129, 120, 40}, "stone");
        int different = pictures_differ(before, stage_picture(stage), 12);
        check(different == 0, "at %d:00 it shows in %d pixels", hour, different);
        stage_fill(stage, (BlockPos){128, 0, 14}, (BlockPos){129, 120, 40}, "air");
    }
    stage->view.clouds = false;
    stage->client.mirror.time.ticks = NOON;
}

static void a_long_cave_ends_in_darkness_and_its_torch_is_warm(void **state) {
    Stage *stage = *state;
    stage_fill(stage, (BlockPos){-140, -25, 100}, (BlockPos){140, -10, 125}, "air");
    stage_look(stage, vec3_of(-100, -20, 112), 90, 0);
    Image picture = stage_picture(stage);
    for (int i = 0; i < picture.width * picture.height; i++)
        check(gap(picture.pixels[i], (Color){0}) < 60, "pixel %d is bright", i);
    image_deinit(&picture);
    stage_fill(stage, (BlockPos){-98, -25, 112}, (BlockPos){-98, -25, 112}, "torch");
    stage_look(stage, vec3_of(-100, -23, 112), 90, -90);
    Color floor = stage_middle(stage);
    check(floor.r > 70 && floor.r > floor.b * 1.3, "the floor is %d %d %d", floor.r, floor.g, floor.b);
}

static void snow_at_noon_is_not_burnt_white_and_hides_all_from_an_eye_inside_it(void **state) {
    Stage *stage = *state;
    stage_fill(stage, (BlockPos){-48, 0, 40}, (BlockPos){-40, 0, 48}, "snow");
    stage_look(stage, vec3_of(-44, 2, 44), 0, -90);
    Image picture = stage_picture(stage);
    int least = 255, most = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        least = MIN(least, picture.pixels[i].r), most = MAX(most, picture.pixels[i].r);
    check(most < 255 && most > 220 && most - least > 12, "its red is from %d to %d", least, most);
    image_deinit(&picture);
    stage_look(stage, vec3_of(-44.5F, 0.5F, 44.5F), 0, 60);
    assert_true(stage_middle(stage).b < 64);
}

int main(void) {
    // They share a stage, each in a place of its own.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_thousand_textures_keep_their_colours_in_256_layers_and_one_of_them_moves),
        cmocka_unit_test(terrain_looks_the_same_among_five_thousand_textures_and_after_a_failed_load),
        cmocka_unit_test(water_plants_rain_and_clouds_move_with_the_clock_and_only_with_it),
        cmocka_unit_test(a_biome_tints_the_turf_and_its_fringe_and_not_the_dirt),
        cmocka_unit_test(glass_and_water_blend_in_order_from_every_side),
        cmocka_unit_test(rain_and_snow_stop_at_a_glass_roof_and_never_fall_in_a_desert),
        cmocka_unit_test(a_tower_at_the_edge_of_the_fog_has_no_outline_against_sun_stars_or_clouds),
        cmocka_unit_test(snow_at_noon_is_not_burnt_white_and_hides_all_from_an_eye_inside_it),
        cmocka_unit_test(a_long_cave_ends_in_darkness_and_its_torch_is_warm),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
