// The base mod's six quests, played through in one generated world that has been left alone for 30 days. Each
// test goes on from the last. Land is slow to generate, so errands that lie the same way are run together.
#include "support/scripted.h"

enum { STRENGTHEN = 1, KNOCK_OUT, LOSE_PAPERS, OPINIONS, FIND_FOES };

static Game *game;

static int set_up(__attribute__((unused)) void **unused) {
    game = game_create();
    scripted_write(
        game, "",
        SNIPPETS("game.change('player', {health = {max = 5000, current = 5000}})",
                 "game.hurt('tilda_rook', 100) return "
                 "game.entity('tilda_rook').components.damageable.down_until > 0",
                 "for _, name in ipairs {'parcel', 'letter', 'ledger', 'roster'} do"
                 " game.take('player', 'base.item.' .. name, 9) end",
                 "local all = {} for _, name in ipairs {'townsfolk', 'watch', 'bandits'} do"
                 " all[name] = game.standing('base.coven.' .. name, 'player') end return all",
                 "return game.entity('player').components.journal.quests['base.quest.harvest'].foes"));
    game_start(game, "--headless --seed nine --mode survival --set mods.watch=false");
    game_ask(game, "try %d\ngive iron_sword", STRENGTHEN);
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    assert_int_equal(game_wait(game), 1); // Since some commands were refused.
    game_destroy(game);
    return 0;
}

static double opinion(const char *coven) {
    return number(field(game_ask(game, "try %d", OPINIONS), "result"), coven);
}

static void expect_step(const char *quest, const char *state, const char *step) {
    Json reply = game_ask(game, "quest %s", quest);
    check(text_equal(string(reply, "state"), state) && text_equal(string(reply, "step"), step), "%s",
          game_last_line(game));
}

static bool is_at(const char *quest, const char *step) {
    return text_equal(string(game_ask(game, "quest %s", quest), "step"), step);
}

static bool can_choose(const char *name) {
    JSON_EACH(choice, field(game_ask(game, "talk"), "choices"))
        if (text_equal(string(choice, "name"), name)) return true;
    return false;
}

static bool succeeds(const char *verb, const char *ref) {
    game_send(game, "%s %s", verb, ref);
    return json_bool(field(game_read(game), "ok"));
}

// They may be busy with a fight, as anyone might. `choices` has spaces between.
static void visit(const char *ref, const char *choices) {
    for (int tries = 0; game_ask(game, "tp %s", ref), !succeeds("talk", ref); tries++) {
        check(tries < 60, "%s", game_last_line(game));
        game_ask(game, "wait 1");
    }
    for (size_t size = 0; *choices; choices += size + (choices[size] == ' '))
        game_ask(game, "choose %.*s", (int)(size = strcspn(choices, " ")), choices);
}

static const char *greeting(const char *ref) {
    visit(ref, "");
    return string(game_ask(game, "talk"), "text");
}

// Steps up to it from one side after another, and strikes. Returns the blows that it took.
static int slay(const char *ref) {
    static const double REACH = 1.5, EYES = 1.62;
    game_ask(game, "choose leave\nhotbar.select.1");
    for (int tries = 0, blows = 0;; tries++) {
        if (!succeeds("get", ref)) return blows;
        check(tries < 200, "%s", game_last_line(game));
        Json foe = game_ask(game, "get %s", ref);
        double yaw = tries % 8 * 45, height = number(foe, "components.puppet_spawner.size.1");
        Vec3 ahead = look_direction((float)yaw, 0);
        game_ask(game, "tp %.*s/%f,%f,%f\nlook %f %f",
                 (int)(strrchr(string(foe, "path"), '/') - string(foe, "path")), string(foe, "path"),
                 number(foe, "position.0") - ahead.x * REACH, number(foe, "position.1"),
                 number(foe, "position.2") - ahead.z * REACH, yaw,
                 glm_deg((float)atan2(height / 2 - EYES, REACH)));
        bool aimed = text_ends_with(json_string(field(game_ask(game, "pick"), "path")), ref);
        game_ask(game, aimed ? "player.attack\nwait 0.6" : "wait 0.05");
        blows += aimed;
    }
}

static int slay_target(const char *quest) {
    char *ref = mem_copy_text(string(game_ask(game, "quest %s", quest), "goals.0.who"));
    int blows = slay(ref);
    free(ref);
    game_ask(game, "wait 0.3");
    return blows;
}

static void go_to_marker(const char *quest) {
    Json goal = field(game_ask(game, "quest %s", quest), "goals.0");
    game_ask(game, "tp %s/%.0f,%.0f,%.0f\nwait 0.3", string(goal, "world"), number(goal, "at.0"),
             number(goal, "at.1"), number(goal, "at.2"));
}

TEST(after_thirty_days_nothing_has_begun_and_rumours_lead_to_those_who_need_help) {
    game_ask(game, "get odo_brack\nget wenna_brack\nget sabine_crow\ntp cellar_crate\nskip 30\ntime 09:00");
    visit("cellar_crate", "");
    assert_false(can_choose("turnips"));
    Json journal = game_ask(game, "journal");
    assert_true(!json_count(field(journal, "active")) && !json_count(field(journal, "finished")));
    visit("nessa_pike", "news");
    assert_false(can_choose("wary"));
    assert_true(text_starts_with(string(game_ask(game, "map"), "marks.0.label"), "base.person."));
}

TEST(the_escort_gets_up_when_knocked_out_and_follows_to_the_next_village) {
    visit("odo_brack", "sister next thanks");
    game_ask(game, "try %d", LOSE_PAPERS);
    visit("odo_brack", "spare");
    assert_false(can_choose("spare"));

    visit("tilda_rook", "ask off");
    visit("tilda_rook", "let_down");
    expect_step("escort", "failed", "road");
    visit("tilda_rook", "ask off leave");
    Json at = field(game_ask(game, "quest escort"), "goals.0.at");
    Place square = {number(at, "0"), number(at, "1"), number(at, "2")};
    scripted_expect(game, KNOCK_OUT, "true");
    game_refuses(game, "talk tilda_rook", "no state to talk");
    game_ask(game, "tp %f,%f,%f\nskip 0.4", square.x, square.y, square.z);
    for (int waits = 0; !json_bool(field(game_ask(game, "quest escort"), "goals.0.met")); waits++) {
        check(waits < 60, "%s", (game_ask(game, "get tilda_rook"), game_last_line(game)));
        game_ask(game, "wait 4");
    }
    visit("tilda_rook", "arrived leave");
    expect_step("escort", "done", "cured");
    assert_int_equal(game_carried(game, "base.item.healing_potion"), 2);
}

TEST(the_delivery_outlasts_losing_the_parcel_and_the_letter) {
    visit("wenna_brack", "opened next");
    assert_int_equal(game_carried(game, "base.item.parcel"), 0);
    game_ask(game, "try %d", LOSE_PAPERS);
    visit("wenna_brack", "again");
    int coins = game_carried(game, "base.item.coin");
    visit("odo_brack", "read");
    expect_step("parcel", "done", "mended");
    assert_int_equal(game_carried(game, "base.item.coin"), coins + 30);
    assert_false(can_choose("sister") || can_choose("read"));
}

static void repel(const char *step) {
    expect_step("harvest", "active", step);
    TextList foes = {0};
    JSON_EACH(foe, field(game_ask(game, "try %d", FIND_FOES), "result"))
        array_push(&foes, mem_copy_text(json_string(foe)));
    assert_true(foes.count >= 3);
    for (size_t i = 0; i < foes.count; i++) slay(foes.items[i]);
    text_list_deinit(&foes);
    game_ask(game, "wait 0.3");
}

TEST(the_defence_begins_at_night_in_the_field_and_takes_two_waves) {
    game_ask(game, "time 12:00");
    visit("bram_furrow", "ask plan leave");
    go_to_marker("harvest");
    expect_step("harvest", "active", "watch");
    game_ask(game, "time 21:00\nwait 0.3");
    repel("spiders");
    for (int waits = 0; is_at("harvest", "lull") && waits < 20; waits++) game_ask(game, "wait 1");
    repel("ghouls");
    game_ask(game, "time 12:00");
    visit("bram_furrow", "held");
    expect_step("harvest", "done", "saved");
}

TEST(the_investigation_leads_through_the_inns_door_to_the_cellar) {
    visit("maren_hale", "story next way");
    visit("ysolde_garr", "leak start");
    visit("bram_furrow", "tracks");
    visit("nessa_pike", "wary");
    expect_step("cellar", "active", "ask");
    game_ask(game, "choose candles\nchoose leave");
    go_to_marker("cellar");
    const char *door = NULL;
    JSON_EACH(near, field(game_ask(game, "near player 2"), "entities"))
        if (text_equal(string(near, "base"), "base.entity.doorway")) door = string(near, "ref");
    check(door && text_ends_with(door, "cellar_door"), "the marker is not at the cellar's door");
    visit("cellar_crate", "turnips bottom");
    game_ask(game, "try %d", LOSE_PAPERS);
    visit("cellar_crate", "another");
    expect_step("cellar", "active", "report");
}

TEST(the_barrow_king_falls_to_real_blows_and_counts_even_if_he_fell_first) {
    assert_true(slay_target("barrow") >= 10);
    expect_step("barrow", "active", "tell");
    visit("maren_hale", "quiet");
    expect_step("barrow", "done", "rest");
    assert_int_equal(game_carried(game, "base.item.sapphire_sword"), 1);

    game_ask(game, "quest barrow forget");
    visit("maren_hale", "story next");
    assert_false(can_choose("way"));
    game_ask(game, "choose quiet");
    expect_step("barrow", "done", "rest");
}

static void hear_finch_out(void) {
    visit("ysolde_garr", "finch 1");
    visit("corvin_finch", "caught half next");
    expect_step("two_fires", "active", "choose");
}

TEST(siding_with_the_bandits_wins_a_fence_and_loses_the_watch) {
    visit("ysolde_garr", "");
    assert_false(can_choose("finch"));
    game_ask(game, "choose ledger");
    expect_step("cellar", "done", "named");
    double watch = opinion("watch");
    assert_true(opinion("bandits") <= -50);
    hear_finch_out();
    visit("corvin_finch", "warning sworn");
    visit("ysolde_garr", "roster");
    assert_false(can_choose("oath"));
    game_ask(game, "try %d", LOSE_PAPERS);
    visit("ysolde_garr", "copy");
    visit("sabine_crow", "welcome trade");
    expect_step("two_fires", "done", "outlaw");
    game_ask(game, "give diamond\nsell diamond");
    assert_true(opinion("bandits") >= 30 && opinion("watch") < watch - 30 && opinion("watch") > -50);
    assert_string_equal(greeting("ysolde_garr"), "base.talk.ysolde.greeting3");
    assert_false(can_choose("finch"));
}

TEST(siding_with_the_watch_breaks_the_camp) {
    game_ask(game, "quest two_fires forget");
    double watch = opinion("watch");
    hear_finch_out();
    visit("ysolde_garr", "oath sworn");
    visit("corvin_finch", "");
    assert_false(can_choose("warning"));
    assert_true(slay_target("two_fires") >= 2);
    visit("ysolde_garr", "honours");
    expect_step("two_fires", "done", "law");
    assert_true(opinion("watch") >= watch + 30 && opinion("bandits") <= -50);
    assert_int_equal(game_carried(game, "base.item.iron_chestplate"), 1);
    assert_string_equal(greeting("corvin_finch"), "base.talk.corvin.greeting2");

    Json journal = game_ask(game, "journal");
    assert_true(!json_count(field(journal, "active")) && json_count(field(journal, "finished")) == 6);
    assert_int_equal(json_count(field(game_ask(game, "map"), "marks")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_thirty_days_nothing_has_begun_and_rumours_lead_to_those_who_need_help),
        cmocka_unit_test(the_escort_gets_up_when_knocked_out_and_follows_to_the_next_village),
        cmocka_unit_test(the_delivery_outlasts_losing_the_parcel_and_the_letter),
        cmocka_unit_test(the_defence_begins_at_night_in_the_field_and_takes_two_waves),
        cmocka_unit_test(the_investigation_leads_through_the_inns_door_to_the_cellar),
        cmocka_unit_test(the_barrow_king_falls_to_real_blows_and_counts_even_if_he_fell_first),
        cmocka_unit_test(siding_with_the_bandits_wins_a_fence_and_loses_the_watch),
        cmocka_unit_test(siding_with_the_watch_breaks_the_camp),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
