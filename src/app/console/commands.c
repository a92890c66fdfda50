// The commands that the client's side answers itself, and the routing of the rest.
#include "app/console/timedemo.h"
#include "protocol/path.h"

enum { MOST_WAIT_SECONDS = 10000000 };

static bool call_needs_game(const Call *call) {
    return call->app->phase == PHASE_PLAYING ||
           error_set(call->err, "%s needs a game, and none is being played", call->words->items[0]);
}

static bool needs_body(const Call *call) {
    return call_needs_game(call) &&
           (call->app->game->desc.player ||
            error_set(call->err, "%s is for a player, and a dedicated server has none of its own",
                      call->words->items[0]));
}

static bool send_line(const Call *call, size_t first_word) {
    Text line = {0};
    words_join(call->words, first_word, &line);
    call->runner->sequence = client_give_line(call->app->game->client, text_take(&line));
    return true;
}

// Its effect is complete when an empty line sent after it comes back.
bool call_awaits_simulation(const Call *call, uint32_t sent_before) {
    const GameContext *game = call->app->game;
    return !game || game->client->sequence == sent_before || send_line(call, call->words->count);
}

typedef enum { ACT_ONCE, ACT_PRESS, ACT_RELEASE } Act;

static bool act(const Call *call, const char *id, Act how) {
    App *app = call->app;
    const Action *action = actions_find(&app->actions, id, call->err);
    if (!action || (action_needs_game(action) && !needs_body(call))) return false;
    uint32_t sent_before = app->game ? app->game->client->sequence : 0;
    if (how == ACT_ONCE) bindings_fire(app->bindings, action);
    else bindings_hold(app->bindings, action, how == ACT_PRESS);
    app_follow_game(app);
    return call_awaits_simulation(call, sent_before);
}

static bool press(const Call *call) { return act(call, call->args[0], ACT_PRESS); }
static bool release(const Call *call) { return act(call, call->args[0], ACT_RELEASE); }

static bool look(const Call *call) {
    double yaw = 0, pitch = 0;
    if (!needs_body(call)) return false;
    if (!text_to_number(call->args[0], &yaw) || !text_to_number(call->args[1], &pitch) || fabs(pitch) > 90)
        return error_set(call->err, "expected: look YAW PITCH, in degrees, with the pitch from -90 to 90");
    client_look(call->app->game->client, (float)fmod(yaw, 360), (float)pitch);
    return true;
}

static bool pick(const Call *call) {
    if (!needs_body(call)) return false;
    const Mirror *mirror = &call->app->game->client->mirror;
    RayHit hit = client_aim(call->app->game->client);
    char *path = NULL;
    if (hit.kind == HIT_BLOCK) path = path_of_block(mirror->world, hit.block);
    if (hit.kind == HIT_TARGET)
        path = path_of_entity(mirror->world, mirror_puppet(mirror, hit.target)->state.ref);
    json_write_string(&call->runner->reply, "path", path);
    free(path);
    return true;
}

static bool wait_for(const Call *call) {
    double seconds = 0;
    if (text_equal(call->args[0], "loaded")) return call->runner->awaits_loading = true;
    if (!text_to_number(call->args[0], &seconds) || seconds < 0 || seconds > MOST_WAIT_SECONDS)
        return error_set(call->err, "expected \"loaded\", or seconds from 0 to %d, not \"%.40s\"",
                         MOST_WAIT_SECONDS, call->args[0]);
    call->runner->ticks_left = (int64_t)ceil(seconds * TICKS_PER_SECOND - 1e-6);
    return true;
}

static bool fail_unknown(const App *app, const char *word, Error *err) {
    NearMatch near = {.word = word};
    for (size_t i = 0; commands_at(app, i); i++) near_match_offer(&near, commands_at(app, i)->name);
    for (size_t i = 0; i < actions_count(&app->actions); i++)
        near_match_offer(&near, actions_at(&app->actions, i)->id);
    return error_set(err, "expected a command or an action, not \"%.100s\"%s; \"help\" lists them", word,
                     near_match_hint(&near));
}

static bool check_line(const App *app, const Words *words, Error *err) {
    const CommandInfo *info = commands_find(app, words->items[0]);
    if (info) return command_check(info, words, err);
    if (!map_find(&app->actions.by_id, TEXT_KEY(words->items[0])))
        return fail_unknown(app, words->items[0], err);
    return words->count == 1 || error_set(err, "expected nothing after the action %s", words->items[0]);
}

static bool bind(const Call *call) {
    App *app = call->app;
    if (!call->args[1]) {
        const char *target = bindings_get(app->bindings, call->args[0], call->err);
        if (target) json_write_string(&call->runner->reply, "target", *target ? target : NULL);
        return target != NULL;
    }
    Words words;
    bool ok =
        words_init(&words, call->args[1], call->err) && (!words.count || check_line(app, &words, call->err));
    words_deinit(&words);
    return ok && bindings_set(app->bindings, call->args[0], call->args[1], call->err);
}

static bool setting(const Call *call) {
    App *app = call->app;
    const char *key = call->args[0];
    Text value = {0};
    bool ok = settings_get(&app->settings, key, &value, call->err);
    if (ok && call->args[1])
        ok = settings_set(&app->settings, key, call->args[1], true, call->err) &&
             settings_save(&app->settings, call->err);
    else if (ok) json_write_string(&call->runner->reply, "value", value.items);
    array_deinit(&value);
    uint32_t sent_before = app->game ? app->game->client->sequence : 0;
    app_apply_settings(app);
    return ok && call_awaits_simulation(call, sent_before);
}

static bool help(const Call *call) {
    const App *app = call->app;
    const char *name = call->args[0];
    Text text = {0};
    if (name && !commands_find(app, name)) {
        if (!map_find(&call->app->actions.by_id, TEXT_KEY(name)))
            return fail_unknown(call->app, name, call->err);
        text_print(&text, "%s: an action; name it to fire it once, or press, release or bind it", name);
    }
    for (size_t i = 0; commands_at(app, i); i++) {
        const CommandInfo *info = commands_at(app, i);
        if (!name) text_print(&text, "%s, ", info->name);
        else if (info == commands_find(app, name))
            text_print(&text, "%s%s%s: %s", name, *info->arguments ? " " : "", info->arguments,
                       info->summary);
    }
    if (!name)
        text_print(&text, "or any action. \"help COMMAND\" explains one, and \"list actions\" lists those.");
    json_write_string(&call->runner->reply, "help", text.items);
    array_deinit(&text);
    return true;
}

static bool overlay(const Call *call) {
    const char *name = call->args[0], *wish = call->args[1];
    OverlayKind kind = 0;
    while (kind < OVERLAYS && !text_equal(OVERLAY_NAMES[kind], name)) kind++;
    if (kind == OVERLAYS || (wish && !text_equal(wish, "on") && !text_equal(wish, "off")))
        return error_set(call->err, "expected: overlay %s", commands_find(call->app, "overlay")->arguments);
    if (!call->app->game->client->mirror.commands)
        return error_set(call->err, "overlay is for operators on this server");
    bool *shows = &call->app->stay.toolkit.overlays[kind];
    if (wish) *shows = text_equal(wish, "on");
    json_write_bool(&call->runner->reply, "on", *shows);
    return true;
}

static bool quit(const Call *call) { return call->app->quitting = true; }

static const struct {
    CommandInfo info;
    bool (*run)(const Call *call);
    bool needs_game;
} COMMANDS[] = {
    {{"look", "YAW PITCH", "turns the player; yaw 0 is north and 90 east, and positive pitch is up"},
     look,
     true},
    {{"pick", "", "names the block or entity under the crosshair"}, pick, true},
    {{"press", "ACTION", "holds an action down"}, press, false},
    {{"release", "ACTION", "lets it go"}, release, false},
    {{"bind", "INPUT [ACTION]",
      "binds an input to an action or a \"quoted command\", or tells what it is bound to"},
     bind,
     false},
    {{"setting", "KEY [VALUE]", "changes a setting for good, or tells it"}, setting, false},
    {{"wait", "SECONDS|loaded", "lets time pass, or waits for every cell in range"}, wait_for, false},
    {{"screenshot", "FILE", "saves the next frame as a PNG"}, call_screenshot, false},
    {{"input", SCRIPTED_INPUT_ARGUMENTS, SCRIPTED_INPUT_SUMMARY}, call_input, false},
    {{"widgets", "", "lists the widgets in sight, with their places in the window's pixels"},
     call_widgets,
     false},
    {{"serve", "[[ADDRESS:]PORT|off]", "opens the game to friends, closes it, or tells where it is"},
     call_serve,
     true},
    {{"messages", "", "lists the latest chat and messages"}, call_messages, true},
    {{"mod", "[MOD] [on|off]", "lists the installed mods, or switches one on or off in this save"},
     call_mod,
     true},
    {{"save_mod", "MOD [keep|overwrite]", "writes the editor's sites and worlds into the user's mods"},
     call_save_mod,
     true},
    {{"timedemo", "[SECONDS] [SPEED]",
      "flies east, 20 s at 30 blocks a second unless told, and times the frames"},
     call_timedemo,
     true},
    {{"overlay", "cells|chunks|light|boxes|mind|network [on|off]",
      "shows or hides one, or tells whether it shows"},
     overlay,
     true},
    {{"help", "[COMMAND]", "lists the commands, or explains one"}, help, false},
    {{"quit", "", "saves and exits"}, quit, false},
};

const CommandInfo *commands_at(const App *app, size_t index) {
    if (index < COUNT_OF(COMMANDS)) return &COMMANDS[index].info;
    index -= COUNT_OF(COMMANDS);
    size_t built_in = 0;
    while (sim_command(built_in)) built_in++;
    if (index < built_in) return sim_command(index);
    if (!app->game) return NULL;
    const Registry *of_mods = &app->game->mods.content->registries[KIND_COMMAND];
    return index - built_in < registry_count(of_mods)
               ? &((const ModCommand *)registry_at(of_mods, index - built_in))->info
               : NULL;
}

// A mod's command also answers to its full id, in case another has its name.
const CommandInfo *commands_find(const App *app, const char *name) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (text_equal(COMMANDS[i].info.name, name)) return &COMMANDS[i].info;
    const CommandInfo *built_in = sim_find_command(app->game ? app->game->mods.content : NULL, name);
    if (built_in || !app->game) return built_in;
    const ModCommand *command =
        registry_find(&app->game->mods.content->registries[KIND_COMMAND], NULL, name, &(Error){0});
    return command ? &command->info : NULL;
}

static bool list_actions(const Call *call) {
    json_begin_array(&call->runner->reply, "ids");
    for (size_t i = 0; i < actions_count(&call->app->actions); i++)
        json_write_string(&call->runner->reply, NULL, actions_at(&call->app->actions, i)->id);
    json_end_array(&call->runner->reply);
    return true;
}

// Turning, pressing and the like happen on a player's own machine, where nobody else has a say.
static bool is_for_the_simulation(const App *app, const Words *words, Error *err) {
    size_t first = 0;
    while (first + 2 < words->count && text_equal(words->items[first], "as")) first += 2;
    bool is_own = map_find(&app->actions.by_id, TEXT_KEY(words->items[first]));
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        is_own |= text_equal(COMMANDS[i].info.name, words->items[first]);
    return !is_own || error_set(err, "%s works only in that player's own game", words->items[first]);
}

bool commands_start(App *app, Runner *runner, const Words *words, Error *err) {
    if (!check_line(app, words, err)) return false;
    Call call = {app, runner, words, words->items + 1, err};
    const char *name = words->items[0];
    if (text_equal(name, "as") && app->game && app->game->desc.player &&
        text_equal(call.args[0], app->game->desc.player)) {
        Words rest = {.count = words->count - 2};
        memcpy(rest.items, words->items + 2, rest.count * sizeof *rest.items);
        return commands_start(app, runner, &rest, err);
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (text_equal(COMMANDS[i].info.name, name))
            return (!COMMANDS[i].needs_game || call_needs_game(&call)) && COMMANDS[i].run(&call);
    if (!commands_find(app, name)) return act(&call, name, ACT_ONCE);
    if (text_equal(name, "list") && text_equal(call.args[0], "actions")) return list_actions(&call);
    if (text_equal(name, "reload") && !(app->game && app->game->link))
        return call_needs_game(&call) && call_reload(&call);
    runner->adds_stats = text_equal(name, "stats");
    if (runner->adds_stats && app->phase != PHASE_PLAYING) return true;
    return call_needs_game(&call) && is_for_the_simulation(app, words, err) && send_line(&call, 0);
}
