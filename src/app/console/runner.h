// runner.h: carries out console lines one after another, each to the end of its effect. A line is a command
// of the client's, an action, or a command that goes up to the simulation. Zero is an idle runner.
#pragma once
#include "content/commands.h"
#include "protocol/reply.h"
#include "render/renderer.h"

typedef struct App App;

typedef struct {
    bool prints_json; // To standard output. Otherwise replies go to the console's log, in words.
    bool keeps_reply; // Or they are only kept.
    char *kept;       // The last, which its owner may take.
    bool started;
    TextList lines;

    // The line being carried out, and what it waits for.
    bool busy;
    JsonWriter reply;
    Error failure;     // Its message is empty while all is well.
    uint32_t sequence; // The simulation's reply, whose fields join those in `reply`.
    int64_t ticks_left;
    bool awaits_loading;
    int64_t awaits_frame; // Until this many have been drawn.
    char *screenshot;
    struct Timedemo *demo;
    bool adds_stats;
    char *mod;      // The reply holds its files,
    int on_changes; // and this is an OnChanges.
} Runner;

void runner_deinit(Runner *runner);
void runner_add(Runner *runner, const char *line);
void runner_refuse_long_line(App *app, Runner *runner);
void runner_update(App *app, Runner *runner);
void runner_abandon(Runner *runner); // The reply that it may be waiting for.
void runner_tick(Runner *runner);
// If one is wanted of the frame just drawn.
void runner_take_screenshot(Runner *runner, const ViewDesc *view);
static inline bool runner_is_idle(const Runner *runner) { return !runner->busy && !runner->lines.count; }

// commands.c
// Starts a line's work: adds to the runner's reply, and sets what it must wait for.
bool commands_start(App *app, Runner *runner, const Words *words, Error *err);
// The client's, the simulation's and the mods'; NULL past the last.
const CommandInfo *commands_at(const App *app, size_t index);
const CommandInfo *commands_find(const App *app, const char *name);

// interface.c
void commands_add_stats(const App *app, JsonWriter *reply); // The client's part of `stats`.

// completion.c
TextList commands_candidates(const App *app, const char *words_before);
