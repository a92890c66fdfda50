#include "content/commands.h"

#define SPACES " \t"

bool words_init(Words *words, const char *line, Error *err) {
    *words = (Words){.storage = mem_alloc(1, strlen(line) + 1)};
    char *out = words->storage;
    while (*(line += strspn(line, SPACES)) && *line != '#') {
        if (words->count == COMMAND_MAX_WORDS - 1)
            return error_set(err, "a command may have at most %d words", COMMAND_MAX_WORDS - 1);
        words->items[words->count++] = out;
        bool quoted = false;
        for (; *line && (quoted || !strchr(SPACES, *line)); line++) {
            if (*line == '"') quoted = !quoted;
            else if (quoted && *line == '\\' && (line[1] == '"' || line[1] == '\\')) *out++ = *++line;
            else *out++ = *line;
        }
        if (quoted) return error_set(err, "expected a closing double quote");
        out++;
    }
    return true;
}

void words_deinit(Words *words) {
    free(words->storage);
    *words = (Words){0};
}

void words_join(const Words *words, size_t first, Text *line) {
    for (size_t i = first; i < words->count; i++) {
        const char *word = words->items[i], *quote = !*word || strpbrk(word, SPACES "\"#") ? "\"" : "";
        text_print(line, "%s%s", i > first ? " " : "", quote);
        for (; *word; word++) text_print(line, "%s%c", *quote && strchr("\"\\", *word) ? "\\" : "", *word);
        text_print(line, "%s", quote);
    }
}

bool command_check(const CommandInfo *info, const Words *words, Error *err) {
    size_t least = 0, most = 0, given = words->count - 1;
    for (const char *at = info->arguments; *(at += strspn(at, SPACES)); at += strcspn(at, SPACES)) {
        least += *at != '[';
        most++;
    }
    if (given >= least && (given <= most || strstr(info->arguments, "..."))) return true;
    if (!most) return error_set(err, "expected nothing after \"%s\"", info->name);
    return error_set(err, "expected: %s %s", info->name, info->arguments);
}
