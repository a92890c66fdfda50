// The HUD's hints and gauges, read back from the draw list.
#include "ui/hud/hud.h"

#include "content/trimmings.h"
#include "support/land.h"

SHARE_BASE_CONTENT()

typedef struct {
    char *folder;
    ResourceManager *resources;
    Problems problems;
    Actions actions;
    Settings settings;
    Bindings *bindings;
    Lang *lang;
    Client client;
    HudView view;
    Hud hud;
} Desk;

static Desk *desk_create(const char *language) {
    Desk *desk = mem_alloc(1, sizeof *desk);
    desk->folder = test_folder_create();
    desk->resources = resources_create();
    resources_mount(desk->resources, ENGINE_MOUNT, folder_source_create("assets"), &desk->problems);
    char *path = text_format("%s/settings.json", desk->folder);
    settings_init(&desk->settings, path, &desk->problems);
    free(path);
    actions_add(&desk->actions, &(Action){.id = "player.attack", .inputs = "key.k"}, NULL);
    desk->bindings = bindings_create(&(BindingsDesc){.actions = &desk->actions, .settings = &desk->settings},
                                     &desk->problems);
    desk->lang = lang_create(&(LangDesc){language, desk->resources, content}, NULL);
    desk->client =
        (Client){.joined = true,
                 .mirror = {.content = content,
                            .time.ticks = DAY_TICKS / 3,
                            .condition = {.health = 20, .max_health = 20, .food = 20, .breath = 1}}};
    land_init(&desk->client.mirror.terrain, content, (BlockPos){0}, 0);
    desk->view = (HudView){&desk->client, desk->lang, desk->bindings, .hints = true};
    hud_init(&desk->hud, desk->folder);
    return desk;
}

static void desk_destroy(Desk *desk) {
    hud_deinit(&desk->hud);
    terrain_deinit(&desk->client.mirror.terrain);
    lang_destroy(desk->lang);
    bindings_destroy(desk->bindings);
    actions_deinit(&desk->actions);
    settings_deinit(&desk->settings);
    problems_deinit(&desk->problems);
    resources_destroy(desk->resources);
    test_folder_destroy(desk->folder);
    free(desk);
}

// The hint that shows then, or "".
static const char *after(Desk *desk, int seconds) {
    for (int frame = 0; frame < seconds * 10; frame++) hud_update(&desk->hud, &desk->view, 0.1F);
    return desk->hud.hints.current ? desk->hud.hints.current : "";
}

static const char *after_a_walk(Desk *desk) {
    desk->client.prediction.body.velocity.x = 4;
    after(desk, 3);
    desk->client.prediction.body.velocity.x = 0;
    return after(desk, 5);
}

static const char *after_getting(Desk *desk, const char *item) {
    Error err;
    desk->client.mirror.inventory.slots[20] =
        (ItemStack){content_item(content, NULL, item, &err), .count = 1};
    return after(desk, 5);
}

static void restart(Desk *desk) {
    hud_deinit(&desk->hud);
    hud_init(&desk->hud, desk->folder);
}

TEST(hints_lead_from_walking_to_a_tool_and_none_comes_back) {
    Desk *desk = desk_create("en");
    assert_string_equal(after(desk, 5), "base.hint.move");
    assert_string_equal(after_a_walk(desk), "base.hint.wood");
    assert_string_equal(after_getting(desk, "birch_log"), "base.hint.inventory");
    restart(desk);
    assert_string_equal(after(desk, 5), "base.hint.inventory");
    hud_note_action(&desk->hud, "player.inventory");
    assert_string_equal(after(desk, 5), "base.hint.workbench");
    assert_string_equal(after_getting(desk, "workbench"), "base.hint.tool");
    assert_string_equal(after_getting(desk, "wooden_axe"), "");
    desk->client.mirror.condition.food = 10;
    assert_string_equal(after_getting(desk, "bread"), "base.hint.eat");
    desk->client.mirror.condition.food = 20;
    desk->client.mirror.time.ticks = DAY_TICKS * 3 / 4;
    assert_string_equal(after(desk, 5), "base.hint.night");
    assert_string_equal(after(desk, 45), ""); // It does not nag.
    restart(desk);
    assert_string_equal(after(desk, 5), "");
    desk_destroy(desk);
}

TEST(a_hint_is_not_used_up_while_hidden_nor_by_what_creative_play_gives) {
    Desk *desk = desk_create("en");
    test_write(desk->folder, "hints.json", "{\"done\": [");
    restart(desk);
    desk->view.hints = false;
    assert_string_equal(after(desk, 100), "");
    desk->view.hints = desk->client.mirror.creative = true;
    assert_string_equal(after_getting(desk, "log"), "base.hint.move");
    assert_string_equal(after_a_walk(desk), "base.hint.palette");
    after_getting(desk, "stone");
    desk->client.mirror.creative = false;
    assert_string_equal(after(desk, 5), "base.hint.wood");
    desk_destroy(desk);
}

TEST(a_hint_names_the_key_that_is_bound_now_in_the_players_language) {
    Desk *desk = desk_create("ru");
    Error err;
    assert_true(bindings_set(desk->bindings, "key.k", "", &err) &&
                bindings_set(desk->bindings, "key.f7", "player.attack", &err));
    after_a_walk(desk);
    char *text = hints_text(&desk->hud.hints, &desk->view);
    check_contains(text, "удерживайте [F7]");
    free(text);
    desk_destroy(desk);
}

TEST(digging_what_would_drop_nothing_names_the_humblest_tool_for_it) {
    Desk *desk = desk_create("en");
    Error err;
    desk->client.hands = (Hands){{0, -1, 0}, .ticks = 5};
    char *warning = hud_warning(&desk->view);
    assert_string_equal(warning, "Needs: Wooden Pickaxe");
    free(warning);
    desk->client.mirror.inventory.slots[0] =
        (ItemStack){content_item(content, NULL, "stone_pickaxe", &err), .count = 1};
    assert_null(hud_warning(&desk->view));
    desk_destroy(desk);
}

// In icons: the width of all that is drawn with that picture in its own colours.
static float gauge(Desk *desk, Trimming icon) {
    Image image;
    Font font;
    Error err;
    assert_true(resources_image(
        desk->resources, resources_find(desk->resources, ENGINE_MOUNT, "textures/font.png"), &image, &err));
    assert_true(font_init(&font, &image, &err));
    DrawList list = {0};
    Painter painter = painter_begin(&list, &font, 640, 360);
    hud_paint_play(&desk->hud, &painter, &desk->view);
    float width = 0;
    for (const DrawQuad *quad = list.items; quad < list.items + list.count; quad++)
        if (quad->ink == INK_TEXTURE && quad->texture == content->trimmings->of[icon] && quad->color.a == 255)
            width += quad->corners[2][0] - quad->corners[0][0];
    array_deinit(&list);
    font_deinit(&font);
    image_deinit(&image);
    return roundf(2 * width / GAUGE_ICON_PIXELS) / 2;
}

TEST(the_gauges_show_the_condition_in_survival_only) {
    Desk *desk = desk_create("en");
    assert_true(gauge(desk, TRIM_HEART) == 10 && gauge(desk, TRIM_ARMOUR) == 0 &&
                gauge(desk, TRIM_BREATH) == 0);
    desk->client.mirror.condition =
        (Condition){.health = 0.1F, .max_health = 20, .food = 13, .breath = 0.3F, .protection = 8};
    assert_true(gauge(desk, TRIM_HEART) == 0.5F && gauge(desk, TRIM_FOOD) == 6.5F);
    assert_true(gauge(desk, TRIM_ARMOUR) == 4 && gauge(desk, TRIM_BREATH) == 3);
    desk->client.mirror.creative = true;
    assert_true(gauge(desk, TRIM_FOOD) == 0);
    desk_destroy(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_lead_from_walking_to_a_tool_and_none_comes_back),
        cmocka_unit_test(a_hint_is_not_used_up_while_hidden_nor_by_what_creative_play_gives),
        cmocka_unit_test(a_hint_names_the_key_that_is_bound_now_in_the_players_language),
        cmocka_unit_test(digging_what_would_drop_nothing_names_the_humblest_tool_for_it),
        cmocka_unit_test(the_gauges_show_the_condition_in_survival_only),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
