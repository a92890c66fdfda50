#include "support/desk.h"
#include "support/workshop.h"
#include "ui/catalogue/catalogue.h"

static Workshop shop;

static int set_up(__attribute__((unused)) void **unused) {
    workshop_init(
        &shop, FILES("mill/mod.json", "{\"id\": \"mill\", \"depends\": {\"base\": \"*\"}}",
                     "mill/items/grit.json", "{}", "mill/textures/grit.png", NULL, "mill/lang/ru.json",
                     "{\"mill.item.grit\": \"Тёртый Щебень\"}", "mill/recipe_kinds/grinding.json",
                     "{\"name\": \"Grinding\", \"station\": \"base.item.stone\"}", "mill/recipes/grit.json",
                     "{\"kind\": \"grinding\", \"inputs\": [\"base.item.sand\"], \"result\": \"grit\"}"));
    check_silent(&shop);
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) { return workshop_deinit(&shop), 0; }

// A player at their inventory, whose clicks are carried out at once.
typedef struct {
    Catalogue *catalogue;
    bool book;
    ItemStack carried[CARRIED_SLOTS], workspace[WORKSPACE_GRID + FORM_GRID_EDGE * FORM_GRID_EDGE];
    Counter counter;
    int clicks;
    Desk *desk;
} Player;

static void show(Ui *ui, void *user) {
    Player *player = user;
    FormClick click;
    ui_screen(ui, "inventory");
    Rect area = {10, 10, 9 * UI_SLOT + UI_SCROLLBAR, 240};
    if (!(player->book ? catalogue_book : catalogue_palette)(player->catalogue, ui, area, &player->counter,
                                                             &click))
        return;
    ClickResult result = counter_click(&player->counter, &click);
    array_deinit(&result.thrown);
    player->clicks++;
}

static void player_init(Player *player, const char *language, bool book) {
    *player = (Player){.catalogue = catalogue_create(), .book = book};
    player->counter = (Counter){shop.content,
                                content_inventory_form(shop.content),
                                {[STORE_CARRIED] = {player->carried, CARRIED_SLOTS},
                                 [STORE_WORKSPACE] = {player->workspace, COUNT_OF(player->workspace)}},
                                !book};
    player->desk = desk_create(shop.content, language, show, player);
}

static void player_deinit(Player *player) {
    desk_destroy(player->desk);
    catalogue_destroy(player->catalogue);
}

static StateId item(const char *id) { return content_item(shop.content, NULL, id, &(Error){0}); }

static void search(Desk *desk, const char *text) {
    desk_shortcut(desk, 'f'), desk_type(desk, text);
    desk_frame(desk);
}

// The labels in sight that are ids, each with a space after it. Free the result.
static char *listed(Desk *desk) {
    desk_frame(desk);
    size_t count = 0;
    const UiWidget *widgets = ui_widgets(desk->ui, &count);
    Text ids = {0};
    for (size_t i = 0; i < count; i++)
        if (content_kind_of(shop.content, widgets[i].label) != KIND_COUNT)
            text_print(&ids, "%s ", widgets[i].label);
    return text_take(&ids);
}

static void check_listed(Desk *desk, const char *expected) {
    char *ids = listed(desk);
    assert_string_equal(ids, expected);
    free(ids);
}

TEST(the_palette_finds_by_the_players_language_by_id_and_by_mod) {
    Player player;
    player_init(&player, "ru", false);
    static const char *const FINDING[] = {"щебень ТЕРТ", "grit", "mill.item"};
    for (size_t i = 0; i < COUNT_OF(FINDING); i++) {
        search(player.desk, FINDING[i]);
        check_listed(player.desk, "mill.item.grit ");
    }
    search(player.desk, "item");
    check_listed(player.desk, "");
    desk_click(player.desk, "×"), desk_click(player.desk, "Все моды"), desk_tap(player.desk, INPUT_KEY_RIGHT);
    check_listed(player.desk, "mill.item.grit ");
    player_deinit(&player);
}

TEST(scrolling_the_palette_passes_every_item) {
    Player player;
    player_init(&player, "en", false);
    Text seen = {0};
    size_t count = content_state_count(shop.content, KIND_ITEM);
    for (size_t page = 0; page < count / 40; page++) {
        char *ids = listed(player.desk);
        text_add(&seen, TEXT_KEY(ids));
        free(ids);
        desk_tap(player.desk, INPUT_KEY_PAGE_DOWN);
    }
    for (StateId id = 1; id < count; id++) {
        char *word = text_join(content_item_id(shop.content, id), " ", "");
        check(strstr(text_string(&seen), word), "%s was never in sight", word);
        free(word);
    }
    array_deinit(&seen);
    player_deinit(&player);
}

TEST(the_palette_gives_to_the_cursor_the_inventory_and_the_hotbar) {
    Player player;
    player_init(&player, "en", false);
    Desk *desk = player.desk;
    search(desk, "grit");
    desk_point(desk, "mill.item.grit"), desk_tap(desk, INPUT_MOUSE_RIGHT), desk_tap(desk, INPUT_MOUSE_RIGHT);
    desk_frame(desk);
    assert_int_equal(player.workspace[WORKSPACE_CURSOR].count, 2);
    desk_tap(desk, INPUT_MOUSE_LEFT), desk_tap(desk, INPUT_KEY_4);
    desk->modifiers = MODIFIER_SHIFT;
    desk_tap(desk, INPUT_MOUSE_LEFT);
    desk_frame(desk);
    assert_true(player.workspace[WORKSPACE_CURSOR].count == 64 && player.carried[0].count == 64);
    assert_int_equal(player.carried[3].item, item("grit"));
    player_deinit(&player);
}

TEST(the_book_puts_what_can_be_made_first_and_a_click_fills_the_grid) {
    Player player;
    player_init(&player, "en", true);
    Desk *desk = player.desk;
    desk_click(desk, "Showing every recipe");
    check_listed(desk, "");
    player.carried[5] = (ItemStack){.item = item("planks"), .count = 3};
    char *ready = listed(desk);
    desk_click(desk, "Showing what you can make");
    char *all = listed(desk);
    assert_true(text_starts_with(all, ready) && strlen(all) > strlen(ready));
    assert_null(strstr(ready, "base.recipe.workbench"));
    free(ready), free(all);

    desk_click(desk, "base.recipe.bowl"); // That takes a larger grid.
    desk_frame(desk);
    assert_int_equal(player.clicks, 0);
    desk_click(desk, "base.recipe.stick");
    desk_frame(desk);
    assert_int_equal(
        counter_shown(&player.counter, form_find_slot(player.counter.form, STORE_RESULT, 0)).item,
        item("stick"));
    player_deinit(&player);
}

TEST(the_book_has_a_tab_for_a_mods_kind_of_recipe_and_searches_them_all) {
    Player player;
    player_init(&player, "en", true);
    search(player.desk, "grit");
    check_listed(player.desk, "mill.recipe.grit ");
    desk_click(player.desk, "×"), desk_click(player.desk, "Grinding");
    check_listed(player.desk, "mill.recipe.grit ");
    player_deinit(&player);
}

TEST(a_search_gives_its_tab_back_and_is_gone_when_the_form_opens_again) {
    Player player;
    player_init(&player, "en", true);
    Desk *desk = player.desk;
    desk_click(desk, "Grinding");
    search(desk, "stick");
    assert_non_null(desk_find(desk, "base.recipe.stick"));
    ui_notice(desk->ui, &(InputEvent){.kind = EVENT_MOTION});
    check_listed(desk, "mill.recipe.grit ");
    player_deinit(&player);
}

TEST(a_tag_shows_its_items_in_turn_unless_the_player_has_one) {
    Player player;
    player_init(&player, "en", true);
    search(player.desk, "item.stick");
    const char *planks = lang_item(player.desk->lang, shop.content, item("planks"));
    for (int owned = 0; owned < 2; owned++) {
        player.carried[0] = stack_of((ItemStack){.item = item("planks")}, owned);
        int shown = 0;
        for (int second = 0; second < 20; second++)
            desk_frame(player.desk), shown += desk_find(player.desk, planks) != NULL;
        assert_in_range(shown, owned ? 20 : 1, owned ? 20 : 10);
    }
    player_deinit(&player);
}

TEST(a_click_counts_though_it_shares_a_frame_with_typing_and_with_moving_on) {
    Player player;
    player_init(&player, "en", true);
    Desk *desk = player.desk;
    player.carried[0] = (ItemStack){.item = item("planks"), .count = 64};
    search(desk, "item.stick");
    Rect entry = desk_find(desk, "base.recipe.stick")->rect;
    desk_click(desk, "×"), desk_click(desk, "Search"), desk_type(desk, "item.stick");
    desk_move(desk, entry.x + 5, entry.y + 5), desk_tap(desk, INPUT_MOUSE_LEFT), desk_move(desk, 900, 100);
    desk_frame(desk);
    assert_int_equal(player.clicks, 1);
    player_deinit(&player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_palette_finds_by_the_players_language_by_id_and_by_mod),
        cmocka_unit_test(scrolling_the_palette_passes_every_item),
        cmocka_unit_test(the_palette_gives_to_the_cursor_the_inventory_and_the_hotbar),
        cmocka_unit_test(the_book_puts_what_can_be_made_first_and_a_click_fills_the_grid),
        cmocka_unit_test(the_book_has_a_tab_for_a_mods_kind_of_recipe_and_searches_them_all),
        cmocka_unit_test(a_search_gives_its_tab_back_and_is_gone_when_the_form_opens_again),
        cmocka_unit_test(a_tag_shows_its_items_in_turn_unless_the_player_has_one),
        cmocka_unit_test(a_click_counts_though_it_shares_a_frame_with_typing_and_with_moving_on),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
