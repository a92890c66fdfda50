#include "entity/parts/texts.h"

static void replace(char **text, const char *with) {
    free(*text);
    *text = *with ? mem_copy_text(with) : NULL;
}

void part_read_text(char **text, Json json) {
    if (json_exists(json)) replace(text, json_string(json));
}

void part_read_id(char **id, Kind kind, Json json, const ComponentReading *reading) {
    if (!json_exists(json) || !json_owner(json) || !*json_string(json)) {
        part_read_text(id, json);
        return;
    }
    const Definition *definition = content_read(reading->content, kind, NULL, json, reading->problems);
    if (definition) replace(id, definition->id);
}
