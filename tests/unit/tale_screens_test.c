// Two players at the screens for talk, barter and the journal; and what --check says of quests and dialogues.
#include "support/desk.h"
#include "support/parlour.h"
#include "ui/tales/tales.h"

static const char INIT[] =
    "game.define('block', 'box', {texture = 'base.texture.stone'})\n"
    "game.define('entity', 'ann', {components = {health = {}, puppet_spawner = {}, interactive = {dialogue = "
    "'ann'},"
    " trader = {currency = 'base.item.coin', sells = {{item = 'base.item.bow', price = 5, stock = 3}}}}})\n"
    "game.define('dialogue', 'ann', {topics = {{text = 'Weather?', to = 'rain'}, {text = 'Work, {1}?', to = "
    "'work'}},"
    " lines = {rain = {text = 'Wet.', ends = true}, work = {text = 'Yes.', ['do'] = {{begin = 'one'}, {begin "
    "= 'two'}}}}})\n"
    "for _, name in ipairs {'one', 'two'} do game.define('quest', name, {steps = {only = {goals = {{signal = "
    "name}}}}}) end\n";

#define QUEST(name, steps) "bad/quests/" name ".json", "{\"steps\": {" steps "}}"
#define GOAL "\"goals\": [{\"wait\": 1}]"

static Workshop shop;
static Parlour parlour;

static int set_up(__attribute__((unused)) void **unused) {
    workshop_init(
        &shop,
        FILES(
            "t/mod.json", "{\"id\": \"t\"}", "t/init.lua", INIT, "bad/mod.json", "{\"id\": \"bad\"}",
            "bad/quests/empty.json", "{}", "bad/dialogues/empty.json", "{}",
            QUEST("loop", "\n\"a\": {" GOAL "}, \"b\": {" GOAL ", \"next\": \"a\"}"),
            QUEST("trap",
                  "\"a\": {\"goals\": [{\"wait\": 1}, {\"wait\": 2, \"next\": \"pit\"}], \"next\": \"done\"},"
                  "\n\"pit\": {" GOAL ", \"next\": \"pit\"}"),
            QUEST("typo", "\"first\": {\"next\": \"secnod\"}, \"second\": {}"),
            QUEST("doomed", "\"a\": {" GOAL ", \"next\": \"failed\"}"),
            QUEST("unsure", "\"a\": {\"next\": [{\"if\": {\"flag\": \"x\"}, \"to\": \"done\"}]}"),
            QUEST("mute", "\"a\": {\"goals\": [{\"talk\": \"speaker\", \"line\": \"lost\"}]}"),
            QUEST("vain", "\"a\": {\"goals\": [{\"until\": {\"quest\": \"vain\", \"is\": \"done\"}}]}"),
            QUEST("vague", "\"a\": {\"goals\": [{\"kill\": \"base.entity.spidr\"}, {}], \"do\": [{\"send\": "
                           "\"player\"}]}"),
            "bad/dialogues/mute.json", "{\"lines\": {\"lost\": {\"text\": \"\"}}}",
            "bad/dialogues/astray.json",
            "{\"topics\": [{\"text\": \"\", \"to\": \"helo\"}], \"lines\": {\"hello\": {\"text\": \"\"}}}",
            "bad/dialogues/round.json",
            "{\"greetings\": [{\"text\": \"\", \"next\": \"a\"}], \"lines\": {\"a\": {\"text\": \"\", "
            "\"next\": \"a\"}}}"));
    parlour_init(&parlour, &shop);
    parlour_say(&parlour, 0, "spawn t.entity.ann 1,0,2 ann");
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    parlour_deinit(&parlour);
    workshop_deinit(&shop);
    return 0;
}

TEST(a_quest_that_cannot_end_and_a_line_that_leads_nowhere_are_placed_in_their_files) {
    check_said(&shop, "quests/loop.json:2:1: the quest cannot end: no way leads from this step to \"done\"");
    check_said(&shop, "quests/trap.json:2:1: the quest cannot end once it is at this step");
    check_said(&shop, "quests/doomed.json:1:12: the quest cannot end");
    check_said(&shop, "there is no step \"secnod\" (did you mean \"second\"?)");
    check_said(&shop, "the last way on takes no \"if\"");
    check_said(&shop, "nothing in bad.dialogue.mute leads to this line, so the quest cannot end");
    check_said(&shop, "this waits for the quest itself to be done");
    check_said(&shop, "did you mean \"base.entity.spider\"");
    check_said(&shop, "\"to\" is missing");
    check_said(&shop, "there is no line \"helo\" (did you mean \"hello\"?)");
    check_said(&shop, "dialogues/round.json:1:54: this line leads nowhere");
    check_said(&shop, "dialogues/mute.json:1:12: no greeting or topic leads to this line");
    check(!strstr(text_string(&shop.said), "empty.json"), "%s", text_string(&shop.said));
    check_order(&shop, "base t");
}

typedef struct {
    Client *client;
    TalkScreen talk;
    JournalScreen journal;
    Actions actions;
    Settings settings;
    Bindings *bindings;
    bool journal_open;
    Desk *desk;
} Seat;

static void show(Ui *ui, void *user) {
    Seat *seat = user;
    if (seat->journal_open)
        seat->journal_open = journal_screen(ui, &seat->journal, seat->client, seat->bindings);
    else if (client_is_talking(seat->client)) talk_screen(ui, &seat->talk, seat->client);
}

static void catch_up(Seat *seat) {
    desk_frame(seat->desk);
    parlour_settle(&parlour);
    desk_frame(seat->desk);
}

static void tap(Seat *seat, Input input) { desk_tap(seat->desk, input), catch_up(seat); }
static void click(Seat *seat, const char *label) { desk_click(seat->desk, label), catch_up(seat); }

static void sit_down(Seat *seat, int who) {
    *seat = (Seat){.client = parlour.clients[who]};
    settings_init(&seat->settings, "no_settings.json", &(Problems){0});
    seat->bindings =
        bindings_create(&(BindingsDesc){&seat->actions, .settings = &seat->settings}, &(Problems){0});
    seat->desk = desk_create(shop.content, "en", show, seat);
    parlour_say(&parlour, who, "talk ann");
    catch_up(seat);
}

static void get_up(Seat *seat) {
    desk_destroy(seat->desk);
    bindings_destroy(seat->bindings);
    settings_deinit(&seat->settings);
}

static Json quests(int who, TalePage page) {
    return json_get(client_page(parlour.clients[who], page), "quests");
}

TEST(a_talk_answers_to_the_mouse_the_keys_and_the_pad_and_each_player_has_their_own_journal) {
    Seat seat;
    sit_down(&seat, 1);
    click(&seat, "Weather?");
    assert_null(desk_find(seat.desk, "Weather?"));
    tap(&seat, INPUT_KEY_1);
    assert_false(client_is_talking(seat.client));

    parlour_say(&parlour, 1, "talk ann");
    catch_up(&seat);
    tap(&seat, INPUT_PAD_DPAD_DOWN);
    if (!text_equal(desk_focus(seat.desk), "Work, Bob?"))
        tap(&seat, INPUT_PAD_DPAD_DOWN); // The first shows the ring.
    tap(&seat, INPUT_PAD_A);
    check_focus(seat.desk, "Weather?");
    tap(&seat, INPUT_PAD_B);
    assert_false(client_is_talking(seat.client));
    assert_true(json_count(quests(1, PAGE_ACTIVE)) == 2 && !json_count(quests(0, PAGE_ACTIVE)));
    assert_string_equal(json_string(json_get(client_page(seat.client, PAGE_NEWS), "news")), "begun");

    parlour_say(&parlour, 0, "signal one");
    parlour_say(&parlour, 1, "signal two");
    assert_true(json_count(quests(1, PAGE_ACTIVE)) == 1 && json_count(quests(1, PAGE_FINISHED)) == 1);
    seat.journal_open = true;
    catch_up(&seat);
    click(&seat, "Stop tracking");
    assert_false(json_bool(json_get(json_first(quests(1, PAGE_ACTIVE)), "tracked")));
    assert_true(desk_find(seat.desk, "one") && !desk_find(seat.desk, "two"));
    tap(&seat, INPUT_PAD_RIGHT_BUMPER);
    assert_true(!desk_find(seat.desk, "one") && desk_find(seat.desk, "two"));
    tap(&seat, INPUT_KEY_ESCAPE);
    assert_false(seat.journal_open);
    get_up(&seat);
}

static int carried(int who, const char *item) {
    int count = 0;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++) {
        ItemStack stack = parlour.clients[who]->mirror.inventory.slots[slot];
        if (stack.item == content_item(shop.content, "base", item, &(Error){0})) count += stack.count;
    }
    return count;
}

TEST(two_players_who_click_on_the_same_stock_share_it_and_pay_only_for_what_they_get) {
    Seat seats[2];
    for (int who = 0; who < 2; who++) {
        parlour_say(&parlour, who, "give coin 50");
        sit_down(&seats[who], who);
        click(&seats[who], "Let me see your wares.");
    }
    const char *bow =
        lang_item(seats[0].desk->lang, shop.content, content_item(shop.content, "base", "bow", &(Error){0}));
    click(&seats[0], bow);
    seats[1].desk->modifiers = MODIFIER_SHIFT;
    click(&seats[1], bow); // It has yet to hear that one is gone.
    click(&seats[0], bow);
    assert_true(carried(0, "bow") == 1 && carried(0, "coin") == 45);
    assert_true(carried(1, "bow") == 2 && carried(1, "coin") == 40);
    for (int who = 0; who < 2; who++) get_up(&seats[who]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quest_that_cannot_end_and_a_line_that_leads_nowhere_are_placed_in_their_files),
        cmocka_unit_test(
            a_talk_answers_to_the_mouse_the_keys_and_the_pad_and_each_player_has_their_own_journal),
        cmocka_unit_test(two_players_who_click_on_the_same_stock_share_it_and_pay_only_for_what_they_get),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
