// game.h: the real executable, of the test's own build variant, driven through `--exec -` over pipes.
// Use: game_create, then game_start, game_ask and game_quit as often as needed, and game_destroy.
#pragma once
#include <stdio.h>
#include <sys/types.h>

#include "support/test.h"

#define FLAT "--headless --preset flat --seed nine "
#define WINDOWED "--preset flat --seed nine --set video.size=320x180 --set video.max_fps=30 "
#define SURFACE "/base.dimension.overworld/surface"
#define SECOND "/base.dimension.overworld/second"

typedef struct {
    char *folder; // The user folder, which lasts from run to run.
    pid_t process;
    FILE *input, *output;
    JsonDocument *reply;
    Text printed, warned; // Standard output and standard error; complete once the run has ended.
} Game;

typedef struct {
    double x, y, z;
} Place;

char *game_executable(void); // Its path. Free it.

Game *game_create(void);
void game_destroy(Game *game);

// Options are split at spaces, and @ stands for the user folder. NAME=VALUE in front sets a variable, and
// NAME= removes one. `--data` is added, and by game_start `--exec -` too.
void game_start(Game *game, const char *options);
void game_launch(Game *game, const char *options); // With no script.
int game_run(Game *game, const char *options);     // To its end, with no input. Returns as game_wait does.

// The exit status, or minus the signal that ended it. A sanitizer's report fails the test.
int game_wait(Game *game);
int game_signal(Game *game, int signal); // Its input stays open, so nothing else can have ended it.
void game_quit(Game *game);              // Ends the script, and expects status 0.

// Each of these takes one command, or several with newlines between. A reply lasts until the next.
size_t game_send(Game *game, const char *format, ...) PRINTF_LIKE(2); // Returns the number of lines.
Json game_read(Game *game);
Json game_ask(Game *game, const char *format, ...) PRINTF_LIKE(2); // All must succeed; gives the last reply.
void game_refuses(Game *game, const char *line, const char *part_of_error);
// Asks again and again until the reply holds that text, for what takes effect by the clock.
void game_await(Game *game, const char *line, const char *part_of_reply);
const char *game_last_line(const Game *game);

// Keys, or indexes, with dots between. It must be there.
Json field(Json value, const char *path);
static inline double number(Json value, const char *path) { return json_number(field(value, path)); }
static inline const char *string(Json value, const char *path) { return json_string(field(value, path)); }
bool has_id(Json reply, const char *id); // Among its "ids".

Place game_place(Game *game, const char *ref);
int64_t game_stat(Game *game, const char *name);
const char *game_block(Game *game, const char *path);
int game_carried(Game *game, const char *item);
int game_lying(Game *game, const char *item); // Within 30 blocks of the player.
Image game_screenshot(Game *game);
Text game_file(const Game *game, const char *path); // In the user folder.

#define check_near(value, expected, margin)                                                                  \
    do {                                                                                                     \
        double found_ = (value);                                                                             \
        check(fabs(found_ - (expected)) <= (margin), "%s is %.4f, not %.4f", #value, found_,                 \
              (double)(expected));                                                                           \
    } while (0)
