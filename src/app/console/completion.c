// What could come next on a console line. A command's usage says what kind of word each argument is.
#include "app/app.h"

static void add(TextList *out, const char *word) { array_push(out, mem_copy_text(word)); }

// Words in capitals stand for something else, and are left out.
static void add_literals(TextList *out, const char *words) {
    char *copy = mem_copy_text(words), *rest = NULL;
    for (char *word = strtok_r(copy, " |", &rest); word; word = strtok_r(NULL, " |", &rest))
        if (text_is_snake_case(word)) add(out, word);
    free(copy);
}

static void add_definitions(TextList *out, const Registry *registry) {
    for (size_t i = 0; i < registry_count(registry); i++)
        add(out, ((const Definition *)registry_at(registry, i))->id);
}

static void add_kind(const App *app, const char *kind, TextList *out) {
    bool any_line = text_starts_with(kind, "COMMAND");
    if (any_line)
        for (size_t i = 0; commands_at(app, i); i++) add(out, commands_at(app, i)->name);
    if (any_line || text_equal(kind, "ACTION"))
        for (size_t i = 0; i < actions_count(&app->actions); i++) add(out, actions_at(&app->actions, i)->id);
    else if (text_equal(kind, "INPUT"))
        for (int i = 0; i < INPUT_COUNT; i++) add(out, INPUT_NAMES[i]);
    else if (text_equal(kind, "KEY"))
        for (size_t i = 0; settings_key(i); i++) add(out, settings_key(i));
    else if (text_equal(kind, "BLOCK"))
        add_definitions(out, &app->game->mods.content->registries[KIND_BLOCK]);
    else if (text_equal(kind, "ITEM")) add_definitions(out, &app->game->mods.content->registries[KIND_ITEM]);
    else if (text_equal(kind, "BASE_ID"))
        add_definitions(out, &app->game->mods.content->registries[KIND_ENTITY]);
    else if (text_equal(kind, "KIND")) add_literals(out, LIST_KINDS);
    else if (text_equal(kind, "MOD"))
        for (size_t i = 0; i < mods_count(&app->game->mods.mods); i++)
            add(out, mods_at(&app->game->mods.mods, i)->id);
    else if (text_equal(kind, "PATH")) add(out, "player");
    else add_literals(out, kind);
}

TextList commands_candidates(const App *app, const char *words_before) {
    TextList candidates = {0};
    Words typed, usage = {0};
    Error ignored;
    bool whole = words_init(&typed, words_before, &ignored);
    const CommandInfo *info = whole && typed.count ? commands_find(app, typed.items[0]) : NULL;
    if (whole && !typed.count) add_kind(app, "COMMAND", &candidates);
    if (info && words_init(&usage, info->arguments, &ignored) && typed.count <= usage.count) {
        const char *argument = usage.items[typed.count - 1] + (*usage.items[typed.count - 1] == '[');
        char *kind = text_format("%.*s", (int)strcspn(argument, "]"), argument);
        add_kind(app, kind, &candidates);
        free(kind);
    }
    words_deinit(&typed);
    words_deinit(&usage);
    return candidates;
}
