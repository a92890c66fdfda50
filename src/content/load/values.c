// Reads the small values that many kinds of definition have.
#include "content/load/loader.h"

const char *loader_text(const Loader *loader, Json text) {
    return json_exists(text) ? arena_copy_text(&loader->content->arena, json_string(text)) : NULL;
}

const char *loader_word(Loader *loader, Json word, const char *otherwise) {
    Error err;
    if (!json_exists(word)) return otherwise;
    if (!name_check(json_string(word), &err))
        json_report(word, loader->problems, PROBLEM_ERROR, "%s", err.message);
    return loader_text(loader, word);
}

const char *loader_title(Loader *loader, const Definition *definition, Json given) {
    if (json_exists(given)) return loader_text(loader, given);
    char *title = arena_copy_text(&loader->content->arena, definition->name);
    for (char *at = title; *at; at++) {
        if (*at == '_') *at = ' ';
        else if (*at >= 'a' && (at == title || at[-1] == ' ')) *at = (char)(*at - 'a' + 'A');
    }
    return title;
}

StateId loader_state(const Loader *loader, Kind kind, Json id) {
    if (!json_exists(id)) return STATE_NONE;
    return content_read_state(loader->content, kind, NULL, id, loader->problems);
}

const void *loader_definition(const Loader *loader, Kind kind, Json id) {
    return content_definition(loader->content, kind, loader_state(loader, kind, id));
}
