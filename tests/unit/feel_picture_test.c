// What the hand, cracks, figures and signs put in the picture. The tests share one stage, for speed.
#include "client/feel/feel.h"
#include "support/stage.h"
#include "ui/hud/hud.h"

static Content *content;
static Stage *stage;
static int64_t ground; // The first block above it.

static int set_up(__attribute__((unused)) void **unused) {
    content = test_content(NULL, NULL);
    stage = stage_create(content, "flat", 2, 0);
    while (terrain_state(&stage->client.mirror.terrain, (BlockPos){0, ground, 0})->solid) ground++;
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    client_feel_deinit(&stage->client);
    array_deinit(&stage->client.happenings);
    stage_destroy(stage);
    content_destroy(content);
    return 0;
}

static void pass(float seconds) {
    for (int frame = 0; frame < (int)(seconds * 50); frame++) {
        client_feel_frame(&stage->client, 0.02F);
        stage->client.happenings.count = 0;
    }
}

static void happen(Happening happening) { array_push(&stage->client.happenings, happening); }

static void put(int x, int y, int z, const char *id) {
    stage_fill(stage, (BlockPos){x, ground + y, z}, (BlockPos){x, ground + y, z}, id);
}

// A new player, in the middle of the block 0,0, facing north with an empty hand.
static int stand(__attribute__((unused)) void **unused) {
    Client *client = &stage->client;
    client_feel_deinit(client);
    client->feel = NULL, client->joined = true, client->hands = (Hands){0},
    client->eye_height = PLAYER_EYE_HEIGHT;
    client->mirror.condition.dig = 1, client->mirror.inventory = (InventoryState){0};
    stage_fill(stage, (BlockPos){-3, ground, -3}, (BlockPos){3, ground + 3, 3}, "air");
    stage_look(stage, vec3_of(0.5F, (float)ground + PLAYER_EYE_HEIGHT, 0.5F), 0, 0);
    stage->view.hand = true;
    pass(1);
    return 0;
}

static int pixels_of_the_hand(void) {
    Image with = stage_picture(stage);
    stage->view.hand = false;
    Image without = stage_picture(stage);
    stage->view.hand = true;
    return pictures_differ(with, without, 0);
}

TEST(the_hand_swings_and_comes_back_to_rest) {
    assert_true(pixels_of_the_hand() > 500);
    Image before = stage_picture(stage), again = stage_picture(stage);
    happen((Happening){HAPPEN_SWING, .own = true});
    pass(0.12F);
    assert_true(pictures_differ(before, stage_picture(stage), 0) > 500);
    pass(1);
    assert_int_equal(pictures_differ(again, stage_picture(stage), 0), 0);
}

TEST(a_wall_takes_nothing_from_what_is_held) {
    Error err;
    int bare = pixels_of_the_hand();
    stage->client.mirror.inventory.slots[0] =
        (ItemStack){content_item(content, NULL, "iron_sword", &err), .count = 1};
    pass(1);
    int in_the_open = pixels_of_the_hand();
    assert_true(in_the_open > bare);
    stage_fill(stage, (BlockPos){-1, ground, -1}, (BlockPos){1, ground + 2, -1}, "red_wool");
    assert_in_range(pixels_of_the_hand(), in_the_open - 10, in_the_open + 10);
}

TEST(cracks_grow_over_a_block_of_any_shape) {
    static const char *const SHAPES[] = {"stone", "stone_stairs", "fence"};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        put(-1, 1, -2, SHAPES[i]);
        float ticks = content->blocks[test_block(content, SHAPES[i])].hardness * TICKS_PER_SECOND;
        int cracked = 0;
        for (int part = 0; part < 3; part++) {
            stage->client.hands = (Hands){0};
            Image whole = stage_picture(stage);
            stage->client.hands =
                (Hands){{-1, ground + 1, -2}, .ticks = (int)(ticks * (0.1F + 0.4F * (float)part))};
            int now = pictures_differ(whole, stage_picture(stage), 0);
            check(now > cracked, "%s: %d pixels after %d", SHAPES[i], now, cracked);
            cracked = now;
        }
    }
}

TEST(a_broken_block_scatters_chips_that_are_soon_gone) {
    Image before = stage_picture(stage), again = stage_picture(stage);
    happen((Happening){HAPPEN_BREAK, position_at((BlockPos){0, ground + 1, -2}, glms_vec3_broadcast(0.5F)),
                       .block = test_block(content, "stone")});
    pass(0.1F);
    assert_true(pictures_differ(before, stage_picture(stage), 0) > 200);
    pass(1.5F);
    assert_int_equal(pictures_differ(again, stage_picture(stage), 0), 0);
}

TEST(a_hurt_tilts_the_view_without_losing_any_land_but_not_while_the_hud_is_hidden) {
    stage->view.hand = false;
    Image steady = stage_picture(stage);
    stage->client.feel->self.stance.flush = 0.7F;
    assert_int_equal(pictures_differ(steady, stage_picture(stage), 0), 0);
    Image level = stage_picture(stage);
    stage->view.hand = true;
    assert_true(pictures_differ(level, stage_picture(stage), 30) > 3000);
    stage->client.camera.pitch = -40, stage->client.feel->self.fallen = 0.5F;
    Image culled = stage_picture(stage);
    stage->view.thorough = true;
    assert_int_equal(pictures_differ(culled, stage_picture(stage), 0), 0);
    stage->view.thorough = false;
}

static int pixels_of_a_shirt(Look *look) {
    Image before = stage_picture(stage);
    look->parts[LOOK_SHIRT]++;
    return pictures_differ(before, stage_picture(stage), 30);
}

TEST(third_person_shows_the_figure_and_leaves_the_aim_at_the_eyes) {
    Client *client = &stage->client;
    stage->view.hand = false;
    put(0, 1, -3, "stone");
    for (ViewMode mode = 0; mode <= VIEW_MODES; mode++, client_next_view(client), pass(0.1F)) {
        int shown = pixels_of_a_shirt(&client->look);
        check(mode % VIEW_MODES == VIEW_EYES ? shown == 0 : shown > 150, "view %d shows %d pixels", mode,
              shown);
        assert_true(block_equal(client_aim(client).block, (BlockPos){0, ground + 1, -3}));
    }
}

static PuppetState puppet_at(int x, int y, int z) {
    return (PuppetState){.id = 7,
                         .ref = "someone",
                         .size = PLAYER_SIZE,
                         .position = position_at((BlockPos){x, ground + y, z}, vec3_of(0.5F, 0, 0.5F))};
}

TEST(another_player_has_their_own_look_and_flashes_when_hit) {
    PuppetState other = puppet_at(0, 0, -3);
    other.is_player = true;
    mirror_put_puppet(&stage->client.mirror, &other);
    pass(0.1F);
    assert_true(pixels_of_a_shirt(&mirror_puppet(&stage->client.mirror, 0)->state.look) > 150);
    Image before = stage_picture(stage);
    happen((Happening){HAPPEN_HURT, .puppet = other.id});
    pass(0.03F);
    assert_true(pictures_differ(before, stage_picture(stage), 60) > 500);
    mirror_remove_puppet(&stage->client.mirror, other.id);
    pass(0.1F);
    assert_int_equal(stage->client.feel->actors.entries.count, 0);
}

static int pixels_of_labels(const Font *font) {
    Hud hud = {0};
    DrawList list = {0};
    Painter painter = painter_begin(&list, font, stage->view.width, stage->view.height);
    Image blank = stage_picture(stage);
    stage->view.lettering = hud_letter(&hud, &painter, NULL, &stage->client);
    int count = pictures_differ(blank, stage_picture(stage), 0);
    stage->view.lettering = NULL;
    hud_deinit(&hud);
    return count;
}

TEST(a_sign_is_read_from_the_front_and_hidden_by_what_stands_before_it) {
    Image image;
    Font font;
    Error err;
    assert_true(resources_image(
        stage->resources, resources_find(stage->resources, ENGINE_MOUNT, "textures/font.png"), &image, &err));
    assert_true(font_init(&font, &image, &err));
    PuppetState sign = puppet_at(0, 1, -2);
    sign.fixed = true, sign.label = "Дом\n家";
    mirror_put_puppet(&stage->client.mirror, &sign);
    put(0, 1, -2, "sign[facing=north]");
    assert_int_equal(pixels_of_labels(&font), 0);
    put(0, 1, -2, "sign[facing=south]");
    assert_true(pixels_of_labels(&font) > 40);
    put(0, 1, -1, "stone");
    assert_int_equal(pixels_of_labels(&font), 0);
    mirror_remove_puppet(&stage->client.mirror, sign.id);
    font_deinit(&font);
    image_deinit(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_hand_swings_and_comes_back_to_rest, stand),
        cmocka_unit_test_setup(a_wall_takes_nothing_from_what_is_held, stand),
        cmocka_unit_test_setup(cracks_grow_over_a_block_of_any_shape, stand),
        cmocka_unit_test_setup(a_broken_block_scatters_chips_that_are_soon_gone, stand),
        cmocka_unit_test_setup(a_hurt_tilts_the_view_without_losing_any_land_but_not_while_the_hud_is_hidden,
                               stand),
        cmocka_unit_test_setup(third_person_shows_the_figure_and_leaves_the_aim_at_the_eyes, stand),
        cmocka_unit_test_setup(another_player_has_their_own_look_and_flashes_when_hit, stand),
        cmocka_unit_test_setup(a_sign_is_read_from_the_front_and_hidden_by_what_stands_before_it, stand),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
