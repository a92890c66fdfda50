#include "support/hands.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/os/system.h"

enum { PATIENCE_SECONDS = 20, MOST_WORDS = 16 };
static const double EYES = 1.62, DEGREES_PER_COUNT = 0.12, BLOCKS_PER_SECOND = 4.3;

// The head of a loop that acts and looks again for as long as `condition` holds.
#define PERSIST_WHILE(condition)                                                                             \
    for (double end_ = clock_seconds() + PATIENCE_SECONDS; condition;                                        \
         check(clock_seconds() < end_, "still %s: %s", #condition, game_last_line(game)))

void hands_run(char *const *arguments) {
    pid_t process = 0;
    int status = 0;
    check(posix_spawnp(&process, arguments[0], NULL, NULL, arguments, environ) == 0, "%s is not installed",
          arguments[0]);
    check(waitpid(process, &status, 0) == process && status == 0, "%s %s failed", arguments[0], arguments[1]);
}

void hands_do(const char *format, ...) {
    char line[200], *words[MOST_WORDS + 1] = {"xdotool"}, *rest = NULL;
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    for (size_t i = 1; i < MOST_WORDS; i++) words[i] = strtok_r(i == 1 ? line : NULL, " ", &rest);
    hands_run(words);
}

// The window is at the top left of the screen.
void hands_point(Game *game, const char *label) {
    Json widget = game_widget(game, label);
    hands_do("mousemove %.0f %.0f", number(widget, "rect.0") + number(widget, "rect.2") / 2,
             number(widget, "rect.1") + number(widget, "rect.3") / 2);
}

void hands_click(Game *game, const char *label) {
    hands_point(game, label);
    hands_do("click --delay 0 1");
}

// xdotool's events are in the game's queue when it returns, so the next whole frame takes them in.
static void catch_up(Game *game) {
    int64_t frames = game_stat(game, "frames");
    PERSIST_WHILE(game_stat(game, "frames") <= frames) game_ask(game, "wait 0.01");
    game_ask(game, "wait 0.01");
}

void hands_shift_click(Game *game, const char *label) {
    game_widget(game, label);
    catch_up(game); // A form that has only just opened has yet to let go of the mouse, which moves it.
    hands_point(game, label);
    hands_do("keydown shift click --delay 0 1 keyup shift");
}

const char *hands_block(Game *game, Spot spot) {
    return string(game_ask(game, "get %d,%d,%d", spot.x, spot.y, spot.z), "id");
}

static bool is_air(Game *game, Spot spot) { return text_equal(hands_block(game, spot), "base.block.air"); }
static Place middle(Spot spot) { return (Place){spot.x + 0.5, spot.y + 0.5, spot.z + 0.5}; }

static bool is_under_key(Game *game, const char *item, int key) {
    JSON_EACH(stack, field(game_ask(game, "get player"), "components.inventory.items")) {
        if (number(stack, "slot") == key - 1) return text_equal(string(stack, "id"), item);
    }
    return false;
}

void hands_move_to_hotbar(Game *game, const char *item, int key) {
    catch_up(game); // The widgets may still show the item where it was made.
    if (is_under_key(game, item, key)) return;
    hands_point(game, item);
    hands_do("key %d", key);
    PERSIST_WHILE(!is_under_key(game, item, key)) catch_up(game);
}

void hands_select(Game *game, int key) {
    hands_do("key %d", key);
    PERSIST_WHILE(number(game_ask(game, "get player"), "components.inventory.selected") != key - 1)
    game_ask(game, "wait 0.01");
}

// Moves the mouse once, unless the aim is true already.
static bool correct_aim(Game *game, Place target) {
    Place feet = game_place(game, "player");
    Json player = field(json_root(game->reply), "components.player");
    double east = target.x - feet.x, north = feet.z - target.z, up = target.y - feet.y - EYES;
    double right = remainder(atan2(east, north) * 180 / M_PI - number(player, "yaw"), 360);
    double down = number(player, "pitch") - atan2(up, hypot(east, north)) * 180 / M_PI;
    if (hypot(right, down) < 1.5) return false;
    hands_do("mousemove_relative -- %ld %ld", lround(right / DEGREES_PER_COUNT),
             lround(down / DEGREES_PER_COUNT));
    return true;
}

void hands_aim(Game *game, Place target) { PERSIST_WHILE(correct_aim(game, target)) catch_up(game); }

static bool is_moving(Game *game) {
    Place before = game_place(game, "player");
    game_ask(game, "wait 0.05");
    Place after = game_place(game, "player");
    return fabs(after.x - before.x) + fabs(after.y - before.y) + fabs(after.z - before.z) > 0.005;
}

static void come_to_rest(Game *game) {
    catch_up(game);
    PERSIST_WHILE(is_moving(game)) continue;
}

static double distance_to(Game *game, Place goal) {
    Place feet = game_place(game, "player");
    return hypot(goal.x - feet.x, goal.z - feet.z);
}

// How far a press goes depends on which frames see it, so the last block is crept, in ever shorter steps.
void hands_walk(Game *game, Spot spot) {
    Place goal = {spot.x + 0.5, spot.y + EYES, spot.z + 0.5};
    PERSIST_WHILE(distance_to(game, goal) > 0.17) {
        hands_aim(game, goal);
        double distance = distance_to(game, goal);
        if (distance > 1) hands_do("keydown w sleep %.2f keyup w", (distance - 0.5) / BLOCKS_PER_SECOND);
        else hands_do("keydown shift keydown w sleep %.2f keyup w", 2 * distance / BLOCKS_PER_SECOND);
        come_to_rest(game);
        hands_do("keyup shift");
    }
}

static bool picks(Game *game, Spot spot) {
    char ending[48];
    snprintf(ending, sizeof ending, "/%d,%d,%d\"", spot.x, spot.y, spot.z);
    game_ask(game, "pick");
    return strstr(game_last_line(game), ending);
}

static void aim_at(Game *game, Spot spot, Place target) {
    hands_aim(game, target);
    PERSIST_WHILE(!picks(game, spot)) catch_up(game);
}

// It aims high, so that a button let go late digs nothing near the player's feet.
void hands_dig(Game *game, Spot spot) {
    aim_at(game, spot, (Place){spot.x + 0.5, spot.y + 0.9, spot.z + 0.5});
    hands_do("mousedown 1");
    PERSIST_WHILE(!is_air(game, spot)) game_ask(game, "wait 0.01");
    hands_do("mouseup 1");
}

void hands_use(Game *game, Spot spot) {
    aim_at(game, spot, middle(spot));
    hands_do("click --delay 0 3");
}

// A click at the wrong moment of the jump would put the block where the player is, and is refused.
static void place_from_the_air(Game *game, Spot spot, Spot support) {
    Place below = middle(support);
    below.y -= 0.5;
    hands_aim(game, below);
    hands_do("keydown space");
    PERSIST_WHILE(is_air(game, spot)) {
        hands_do("click --delay 0 3");
        catch_up(game);
    }
    hands_do("keyup space");
    come_to_rest(game);
}

void hands_place(Game *game, Spot spot, Spot support) {
    if (spot.y > support.y && spot.y > game_place(game, "player").y + EYES) {
        place_from_the_air(game, spot, support);
        return;
    }
    Place a = middle(spot), b = middle(support);
    aim_at(game, support, (Place){(a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2});
    hands_do("click --delay 0 3");
    PERSIST_WHILE(is_air(game, spot)) game_ask(game, "wait 0.01");
}
