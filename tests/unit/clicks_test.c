// What each click does, exactly, and what a form's file may say.
#include "support/parlour.h"

static Workshop shop;
static int set_up(__attribute__((unused)) void **unused) { return parlour_workshop_init(&shop), 0; }
static int tear_down(__attribute__((unused)) void **unused) { return workshop_deinit(&shop), 0; }

#define INVENTORY "base.form.inventory"

typedef struct {
    const char *form, *before;
    ClickKind kind;
    const char *target; // Slots with spaces between, a recipe or an item.
    const char *after;  // NULL if nothing changes.
    int number;         // The hotbar's slot, or a count.
    bool all, creative;
    int thrown;
    int slots; // The player's, if fewer than usual.
} Case;

static FormClick click_of(const Case *one, const Form *form) {
    FormClick click = {one->kind, NO_SLOT, .hotbar = one->number, .all = one->all};
    if (one->kind == CLICK_FILL)
        click.recipe =
            registry_find_state(&shop.content->registries[KIND_RECIPE], "t", one->target, &(Error){0});
    else if (one->kind >= CLICK_CONJURE)
        click.item = content_item(shop.content, "t", one->target, &(Error){0}), click.count = one->number;
    else
        for (const char *at = one->target; *at; at += strcspn(at, " "), at += *at == ' ')
            click.spread[click.count++] = (uint16_t)(click.slot = parlour_slot(form, at));
    return click;
}

static void check_cases(const Case *cases, size_t count) {
    for (const Case *one = cases; one < cases + count; one++) {
        ItemStack carried[PLAYER_SLOTS], worn[WORN_PLACES], workspace[10], held[5];
        Counter counter = {shop.content,
                           parlour_form(shop.content, one->form),
                           {{carried, one->slots ? one->slots : PLAYER_SLOTS},
                            {worn, WORN_PLACES},
                            {workspace, 10},
                            {held, 5}},
                           one->creative};
        parlour_lay(&counter, one->before);
        FormClick click = click_of(one, counter.form);
        ClickResult result = counter_click(&counter, &click);
        int thrown = 0;
        for (size_t i = 0; i < result.thrown.count; i++) thrown += result.thrown.items[i].count;
        array_deinit(&result.thrown);
        parlour_check(&counter, one->after ? one->after : one->before);
        check(thrown == one->thrown, "from %s, %d were thrown", one->before, thrown);
    }
}
#define CHECK_CASES(...) check_cases((const Case[]){__VA_ARGS__}, COUNT_OF(((const Case[]){__VA_ARGS__})))

TEST(a_left_click_picks_up_puts_down_tops_up_and_exchanges) {
    CHECK_CASES({"box", "p0=ore*5", CLICK_LEFT, "p0", .after = "c=ore*5"},
                {"box", "c=ore*5", CLICK_LEFT, "h3", .after = "h3=ore*5"},
                {"box", "c=ore*10 p0=ore*60", CLICK_LEFT, "p0", .after = "c=ore*6 p0=ore*64"},
                {"box", "c=ore*10 p0=bar*2", CLICK_LEFT, "p0", .after = "c=bar*2 p0=ore*10"},
                {"box", "c=ore' p0=ore*2", CLICK_LEFT, "p0", .after = "c=ore*2 p0=ore'"},
                {"box", "c=pick~3 p0=pick", CLICK_LEFT, "p0", .after = "c=pick p0=pick~3"});
}

TEST(a_right_click_takes_the_larger_half_or_puts_one) {
    CHECK_CASES({"box", "p0=ore*5", CLICK_RIGHT, "p0", .after = "c=ore*3 p0=ore*2"},
                {"box", "p0=ore", CLICK_RIGHT, "p0", .after = "c=ore"},
                {"box", "c=ore*5 p0=ore", CLICK_RIGHT, "p0", .after = "c=ore*4 p0=ore*2"},
                {"box", "c=ore*5 p0=ore*64", CLICK_RIGHT, "p0", .after = NULL});
}

TEST(slots_take_only_what_their_filters_and_limits_allow) {
    CHECK_CASES({"kiln", "c=bar", CLICK_LEFT, "h0", .after = NULL},
                {"kiln", "c=bar h0=ore", CLICK_LEFT, "h0", .after = NULL},
                {"kiln", "c=ore", CLICK_LEFT, "h0", .after = "h0=ore"},
                {"kiln", "c=peat", CLICK_LEFT, "h1", .after = "h1=peat"},
                {"kiln", "c=rod", CLICK_LEFT, "h2", .after = NULL},
                {"kiln", "c=rod*60 h2=rod*9", CLICK_LEFT, "h2", .after = "c=rod*64 h2=rod*5"},
                {"kiln", "c=pail*3", CLICK_LEFT, "h3", .after = "c=pail*2 h3=pail"},
                {"kiln", "c=pail*3 h3=ore", CLICK_LEFT, "h3", .after = NULL},
                {"kiln", "c=pail", CLICK_LEFT, "h6", .after = NULL}, // The holder has only five.
                {INVENTORY, "c=hat*2", CLICK_LEFT, "a0", .after = "c=hat a0=hat"},
                {INVENTORY, "c=hat", CLICK_LEFT, "a1", .after = NULL});
}

TEST(a_drag_shares_evenly_or_one_each_and_keeps_the_rest) {
    CHECK_CASES(
        {"box", "c=ore*11", CLICK_SPREAD, "h0 h1 h2", "c=ore*2 h0=ore*3 h1=ore*3 h2=ore*3", .all = true},
        {"box", "c=ore*11", CLICK_SPREAD, "h0 h1 h0", .after = "c=ore*9 h0=ore h1=ore"},
        {"box", "c=ore*2", CLICK_SPREAD, "h2 h1 h0", "h1=ore h2=ore", .all = true},
        {"box", "c=ore*8 h0=bar h1=ore*63", CLICK_SPREAD, "h0 h1 h2", "c=ore*3 h0=bar h1=ore*64 h2=ore*4",
         .all = true});
}

TEST(a_double_click_gathers_odd_ends_before_whole_stacks) {
    CHECK_CASES(
        {"box", "c=ore p3=ore*5 p4=ore' h0=ore*64", CLICK_GATHER, "", .after = "c=ore*64 p4=ore' h0=ore*6"},
        {"box", "c=ore h4=ore", CLICK_GATHER, "", .after = NULL}, // The form does not show that one.
        {"bench", "c=ore g0=bar", CLICK_GATHER, "", .after = NULL});
}

TEST(a_shift_click_sends_a_stack_where_it_belongs) {
    CHECK_CASES({"box", "p9=ore*10 h2=ore*60", CLICK_SEND, "p9", .after = "h0=ore*6 h2=ore*64"},
                {"box", "p20=ore*60 h0=ore*10", CLICK_SEND, "h0", .after = "p0=ore*6 p20=ore*64"},
                {"box", "p0=ore h0=bar h1=bar h2=bar h3=bar", CLICK_SEND, "p0", .after = NULL},
                {"kiln", "p0=peat*9", CLICK_SEND, "p0", .after = "h1=peat*9"},
                {"kiln", "p0=ore*9 h0=ore*60", CLICK_SEND, "p0", .after = "p0=ore*5 h0=ore*64"},
                {"kiln", "p0=pail*3", CLICK_SEND, "p0", .after = "p0=pail h3=pail h4=pail"},
                {"kiln", "p0=rod", CLICK_SEND, "p0", .after = "p9=rod"},
                {INVENTORY, "p12=hat", CLICK_SEND, "p12", .after = "a0=hat"},
                {INVENTORY, "p12=hat a0=hat", CLICK_SEND, "p12", .after = "p0=hat a0=hat"},
                {INVENTORY, "g3=ore*2", CLICK_SEND, "g3", .after = "p0=ore*2"});
}

TEST(number_keys_swap_with_the_hotbar_and_drop_throws) {
    CHECK_CASES({"box", "p2=ore*5 h0=bar", CLICK_SWAP, "h0", "p2=bar h0=ore*5", .number = 2},
                {"box", "p2=ore*5", CLICK_SWAP, "p2", NULL, .number = 2},
                {"box", "h0=bar", CLICK_SWAP, "h0", NULL, .number = 9},
                {"kiln", "p2=ore h2=rod", CLICK_SWAP, "h2", NULL, .number = 2},
                {"kiln", "p2=pail*5", CLICK_SWAP, "h3", "p2=pail*4 h3=pail", .number = 2},
                {"box", "h0=ore*5", CLICK_DROP, "h0", "h0=ore*4", .thrown = 1},
                {"box", "c=ore*5", CLICK_DROP, "", "", .all = true, .thrown = 5});
}

TEST(a_result_is_made_only_if_all_of_it_has_somewhere_to_go) {
    CHECK_CASES({"bench", "g4=bar*3", CLICK_LEFT, "r", .after = "c=ore*4 g4=bar*2"},
                {"bench", "c=ore*60 g4=bar", CLICK_RIGHT, "r", .after = "c=ore*64"},
                {"bench", "c=ore*61 g4=bar", CLICK_LEFT, "r", .after = NULL},
                {"bench", "c=rod g4=bar", CLICK_LEFT, "r", .after = NULL},
                {"bench", "g4=bar*2", CLICK_SWAP, "r", "p3=ore*4 g4=bar", .number = 3},
                {"bench", "g4=bar*2", CLICK_DROP, "r", "g4=bar", .thrown = 4},
                {"bench", "g4=ore*9 g5=ore*9 g7=ore*3 g8=ore*9", CLICK_SEND, "r",
                 .after = "p0=bar*3 g4=ore*6 g5=ore*6 g8=ore*6"},
                {"bench", "p0=ore*55 g4=bar*9", CLICK_SEND, "r", "p0=ore*63 g4=bar*7", .slots = 1});
}

TEST(leftovers_stay_in_the_grid_or_are_carried_or_thrown) {
    CHECK_CASES({"bench", "g0=full_pail g1=ore*2", CLICK_LEFT, "r", .after = "c=rod g0=pail g1=ore"},
                {"bench", "g0=full_pail*2 g1=ore", CLICK_LEFT, "r", .after = "c=rod p0=pail g0=full_pail"},
                {"bench", "p0=bar g0=full_pail*2 g1=ore", CLICK_LEFT, "r", "c=rod p0=bar g0=full_pail",
                 .thrown = 1, .slots = 1},
                // The pail that is left would make something else.
                {"bench", "g0=full_pail g1=ore*5", CLICK_SEND, "r", .after = "p0=rod g0=pail g1=ore*4"});
}

TEST(the_book_lays_out_one_more_or_as_many_as_can_be_made) {
    CHECK_CASES(
        {"bench", "p0=ore*9 g8=rod", CLICK_FILL, "bar",
         .after = "p0=ore*5 p1=rod g0=ore g1=ore g3=ore g4=ore"},
        {INVENTORY, "p0=ore*5 g0=ore g1=ore g2=ore g3=ore", CLICK_FILL, "bar",
         .after = "p0=ore g0=ore*2 g1=ore*2 g2=ore*2 g3=ore*2"},
        {INVENTORY, "p0=ore*7 p30=ore*6", CLICK_FILL, "bar", "p30=ore g0=ore*3 g1=ore*3 g2=ore*3 g3=ore*3",
         .all = true},
        {"bench", "p0=ore*3", CLICK_FILL, "bar", .after = NULL},
        {"bench", "p0=ore*9 g8=rod", CLICK_FILL, "bar", NULL, .slots = 1},
        {"bench", "p0=ore*9", CLICK_FILL, "melt", .after = NULL},
        {"kiln", "p0=ore*9 h1=peat h3=pail", CLICK_FILL, "melt", "h0=ore*9 h1=peat h3=pail", .all = true});
}

TEST(only_creative_players_copy_conjure_and_bin) {
    CHECK_CASES(
        {"box", "h0=bar'", CLICK_COPY, "h0", "c=bar'*16 h0=bar'", .creative = true},
        {"box", "c=ore", CLICK_CONJURE, "bar", "c=bar*16", .number = 999, .creative = true},
        {"box", "", CLICK_CONJURE, "bar", "p0=bar*2", 2, true, .creative = true},
        {"box", "p3=ore", CLICK_STOCK, "bar", "p3=bar*3", .number = 3, .creative = true},
        {"box", "c=ore p0=ore", CLICK_BIN, "", "p0=ore", .creative = true},
        {"box", "p0=ore a0=hat h0=ore", CLICK_BIN, "", "a0=hat h0=ore", .all = true, .creative = true},
        {"box", "h0=bar", CLICK_COPY, "h0", .after = NULL},
        {"box", "", CLICK_CONJURE, "bar", NULL, .number = 1},
        {"box", "", CLICK_STOCK, "bar", NULL, .number = 1}, {"box", "c=ore", CLICK_BIN, "", .after = NULL});
}

TEST(each_mistake_in_a_form_is_reported_at_its_place) {
    Text deep = {0};
    for (int i = 0; i < 2 * (FORM_MAX_DEPTH + 1); i++)
        text_print(&deep, "%s", i <= FORM_MAX_DEPTH ? "{\"type\": \"row\", \"widgets\": [" : "]}");
    char *form = text_format(
        "{\"widgets\": [\n{\"type\": \"slot\"},\n"
        "{\"type\": \"field\"},\n"
        "{\"type\": \"label\", \"name\": \"a\", \"count\": 2}, {\"type\": \"label\", \"name\": \"a\"},\n"
        "{\"type\": \"slots\", \"count\": 3, \"items\": [\"base.item.stoen\"]},\n"
        "{\"type\": \"slots\", \"first\": 2},\n"
        "{\"type\": \"slots\", \"of\": \"player\", \"first\": 30, \"count\": 7},\n"
        "{\"type\": \"slots\", \"first\": 9, \"count\": 512},\n"
        "{\"type\": \"crafting\", \"columns\": 4},\n%s]}",
        deep.items);
    Workshop bad;
    workshop_init(
        &bad, FILES("b/mod.json", "{\"id\": \"b\", \"depends\": {\"base\": \"*\"}}", "b/forms/f.json", form));
    check_said(&bad, "f.json:2:10: \"type\" must be one of");
    check_said(&bad, "f.json:3:1: a field needs a \"name\"");
    check_said(&bad, "\"count\" means nothing for the type \"label\"");
    check_said(&bad, "another widget of this form has that name");
    check_said(&bad, "did you mean \"base.item.stone\"");
    check_said(&bad, "f.json:6:1: the form has slot 2 of that inventory already");
    check_said(&bad, "f.json:7:1: that inventory's slots go from 0 to 35");
    check_said(&bad, "f.json:8:1: the limit is 512 slots");
    check_said(&bad, "a grid has at most 3 columns");
    check_said(&bad, "the limit is 256 widgets, 16 deep");
    check_order(&bad, "base");
    workshop_deinit(&bad);
    free(form);
    array_deinit(&deep);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_left_click_picks_up_puts_down_tops_up_and_exchanges),
        cmocka_unit_test(a_right_click_takes_the_larger_half_or_puts_one),
        cmocka_unit_test(slots_take_only_what_their_filters_and_limits_allow),
        cmocka_unit_test(a_drag_shares_evenly_or_one_each_and_keeps_the_rest),
        cmocka_unit_test(a_double_click_gathers_odd_ends_before_whole_stacks),
        cmocka_unit_test(a_shift_click_sends_a_stack_where_it_belongs),
        cmocka_unit_test(number_keys_swap_with_the_hotbar_and_drop_throws),
        cmocka_unit_test(a_result_is_made_only_if_all_of_it_has_somewhere_to_go),
        cmocka_unit_test(leftovers_stay_in_the_grid_or_are_carried_or_thrown),
        cmocka_unit_test(the_book_lays_out_one_more_or_as_many_as_can_be_made),
        cmocka_unit_test(only_creative_players_copy_conjure_and_bin),
        cmocka_unit_test(each_mistake_in_a_form_is_reported_at_its_place),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
