// commands.h: the grammar of the console: how a line splits into words, and what each command expects.
#pragma once
#include "core/text.h"

// Before a name, it reaches the simulation's own command whatever the mods have.
#define ENGINE_COMMAND_PREFIX "game:"

enum { COMMAND_MAX_WORDS = 128 };

typedef struct {
    const char *name;
    // As help shows them: "ITEM [COUNT]". Sets how many are allowed; "..." is any more.
    const char *arguments;
    const char *summary;
} CommandInfo;

typedef struct {
    const char *items[COMMAND_MAX_WORDS]; // NULL from `count` on.
    size_t count;
    char *storage;
} Words;

// Spaces separate words, double quotes keep them (\" and \\ inside), and # before a word starts a comment.
// Call words_deinit whatever the result.
bool words_init(Words *words, const char *line, Error *err);
void words_deinit(Words *words);
void words_join(const Words *words, size_t first, Text *line); // Quoted so as to split the same way again.

bool command_check(const CommandInfo *info, const Words *words, Error *err); // The number of arguments.
