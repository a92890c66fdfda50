// The base mod's beds and graves.
#include "core/json/writer.h"
#include "support/yard.h"

static const char MOD[] =
    "command('pack', '', function(e)\n"
    "  local function put(name, slot, stack) game.set_slot({ref = e.player, inventory = name, slot = slot}, "
    "stack) end\n"
    "  put('inventory', 0, {id = 'base.item.iron_axe', wear = 7, data = {m = {name = 'Biter'}}})\n"
    "  put('inventory', 35, {id = 'base.item.dirt', count = 33})\n"
    "  put('armour', 3, {id = 'base.item.bronze_boots'})\n"
    "end)\n"
    "command('slay', '', function(e) game.change(e.player, {health = {current = 0}}) end)\n"
    "command('hour', '', function() return {hour = select(2, game.time())} end)\n"
    "command('height', '', function(e) local bottom, top = game.height(e.player) return {bottom = bottom, "
    "top = top} end)\n";

static Game *game;

typedef struct {
    long long x, y, z;
} Spot;

static char *belongings(void) {
    JsonWriter out = {0};
    Json player = field(game_ask(game, "get player"), "components");
    json_begin_array(&out, NULL);
    json_write_value(&out, NULL, field(player, "inventory.items"));
    json_write_value(&out, NULL, field(player, "armour.items"));
    json_write_value(&out, NULL, field(player, "workspace.items"));
    json_end_array(&out);
    return text_take(&out.text);
}

static size_t mark_count(void) { return json_count(field(game_ask(game, "map"), "marks")); }

static Spot marked_grave(void) {
    assert_int_equal(mark_count(), 1);
    char *at = strrchr(string(game_ask(game, "map"), "marks.0.path"), '/');
    Spot spot = {.x = strtoll(at + 1, &at, 10)};
    spot.y = strtoll(at + 1, &at, 10);
    spot.z = strtoll(at + 1, &at, 10);
    check_contains(string(game_ask(game, "get %lld,%lld,%lld", spot.x, spot.y, spot.z), "id"), "grave");
    return spot;
}

static void visit(Spot grave) {
    game_ask(game, "tp %lld.0,%lld,%lld.0\ntp ~0.5,~,~0.5\nlook 0 -89\nplayer.use", grave.x, grave.y,
             grave.z);
}

// Dies there, fetches it all back, and says where the grave was.
static Spot die_at(const char *place) {
    game_ask(game, "reset\npack");
    char *before = belongings();
    game_ask(game, "tp %s\nslay\nwait 0.05", place);
    Spot grave = marked_grave();
    char *dead = belongings();
    assert_string_equal(dead, "[[],[],[]]");
    game_ask(game, "player.respawn");
    visit(grave);
    char *after = belongings();
    assert_string_equal(after, before);
    assert_int_equal(mark_count(), 0);
    assert_string_equal(string(game_ask(game, "get %lld,%lld,%lld", grave.x, grave.y, grave.z), "id"),
                        "base.block.air");
    free(before), free(dead), free(after);
    return grave;
}

static void check_spot(Spot spot, int x, int y, int z) {
    check(spot.x == x && spot.y == y && spot.z == z, "the grave is at %lld,%lld,%lld", spot.x, spot.y,
          spot.z);
}

TEST(a_grave_stands_where_it_is_safe_and_destroys_nothing) {
    check_spot(die_at("10.5,0,10.5"), 10, 0, 10);
    check_spot(die_at("12.5,60,10.5"), 12, 0, 10);
    game_ask(game, "set 14,0,10 poppy");
    check_spot(die_at("14.5,0,10.5"), 14, 0, 9);
    check_block(game, "14,0,10", "poppy");

    game_ask(game, "fill 20,-4,20 36,-1,36 lava");
    check_spot(die_at("28.5,-4,27.5"), 28, 0, 19);
    game_ask(game, "fill -30,-9,20 -20,-1,30 water");
    check_spot(die_at("-24.5,-9,22.5"), -25, 0, 19);
    // Neither a flooded chamber nor the sealed room next door will do.
    game_ask(game, "fill 0,-20,-30 3,-17,-27 water\nfill 5,-20,-30 7,-17,-27 air");
    check_spot(die_at("1.5,-20,-28.5"), 1, 0, -29);
    check_spot(die_at("6.5,-18,-28.5"), 6, -20, -29);
    check_spot(die_at("20.5,-30,-20.5"), 20, 0, -21);
}

TEST(a_grave_floats_on_open_water_and_is_found_at_the_edges_of_the_world) {
    game_ask(game, "fill -160,-2,-160 -60,-1,-60 water");
    check_spot(die_at("-109.5,-2,-109.5"), -110, 0, -110);
    Json height = game_ask(game, "height");
    int bottom = (int)number(height, "bottom"), top = (int)number(height, "top");
    char *sky = text_format("3.5,%d,3.5", top + 50), *pit = text_format("5.5,%d.9,5.5", bottom + 1);
    check_spot(die_at(sky), 3, 0, 3);
    game_ask(game, "fill 5,%d,5 5,-1,5 air", bottom);
    assert_int_equal(die_at(pit).y, 0);
    free(sky), free(pit);
    assert_true(die_at("1099511627775.5,0,0.5").x > 1099511627770);
}

TEST(a_grave_keeps_what_does_not_fit_through_a_restart) {
    yard_begin(game, 0, -10);
    game_ask(game, "give sand %d\nform open\nform left player.4\ngive gravel 64\nkill", 36 * 64);
    assert_int_equal(game_lying(game, "base.item.sand"), 0);
    yard_restart(game);
    game_ask(game, "player.respawn\ngive clay 5");
    Spot grave = marked_grave();
    visit(grave);
    check_carries(game, "sand", 35 * 64);
    check_carries(game, "gravel", 64);
    game_ask(game, "reset\nplayer.use");
    check_carries(game, "sand", 64);
    check_carries(game, "clay", 5);
    assert_int_equal(mark_count(), 0);

    game_ask(game, "kill\nplayer.respawn\nset 0,0,-10 stone\nwait 0.05");
    assert_int_equal(mark_count(), 0);
    assert_int_equal(game_lying(game, "base.item.clay"), 5);
}

static double hour_after(const char *commands) {
    return number(game_ask(game, "%s\nhour", commands), "hour");
}

TEST(a_bed_passes_only_the_night_and_only_for_one_who_stays_in_it) {
    yard_begin(game, 900, 0);
    game_ask(game, "hold bed");
    yard_use(game, 900, -1, 0);
    check_block(game, "900,0,-1", "bed[facing=north,part=head]");
    check_near(hour_after("time 12:00\nplayer.use\nwait 3"), 12, 0.1);
    game_ask(game, "time 23:00");
    yard_use(game, 900, 0, 0);
    check_near(hour_after("wait 1\nform press get_up\nwait 3"), 23, 0.1);
    yard_use(game, 900, 0, 0);
    check_near(hour_after("wait 3"), 6.5, 0.1);
    assert_int_equal(json_type(field(game_ask(game, "form"), "form")), JSON_NULL);
}

static double respawn_x(void) {
    game_ask(game, "reset\nkill\nplayer.respawn\nwait 0.2");
    return game_place(game, "player").x;
}

TEST(the_dead_wake_by_their_bed_unless_it_is_blocked_or_gone) {
    yard_begin(game, 900, 10);
    game_ask(game, "time 12:00\nhold bed");
    yard_use(game, 900, -1, 10);
    game_ask(game, "player.use\ntp 0,0,0");
    check_near(respawn_x(), 900.5, 1.1);
    game_ask(game, "fill 899,0,8 899,2,11 stone\nfill 901,0,8 901,2,11 stone\nfill 900,0,8 900,2,8 stone\n"
                   "fill 900,0,11 900,2,11 stone\nfill 900,2,9 900,2,10 stone");
    check_near(respawn_x(), 0.5, 0.01);
    game_ask(game, "fill 900,2,9 900,2,10 air");
    check_near(respawn_x(), 900.5, 0.01);
    assert_int_equal(mark_count(), 1);
    game_ask(game, "set 900,0,10 air");
    check_near(respawn_x(), 0.5, 0.01);
    assert_int_equal(mark_count(), 0);
}

static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(MOD)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grave_stands_where_it_is_safe_and_destroys_nothing),
        cmocka_unit_test(a_grave_floats_on_open_water_and_is_found_at_the_edges_of_the_world),
        cmocka_unit_test(a_grave_keeps_what_does_not_fit_through_a_restart),
        cmocka_unit_test(a_bed_passes_only_the_night_and_only_for_one_who_stays_in_it),
        cmocka_unit_test(the_dead_wake_by_their_bed_unless_it_is_blocked_or_gone),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
