// Tells the formats apart by their first bytes.
#include "blueprint/formats.h"

static const struct {
    const char *magic;
    bool (*read)(Import *import, const Content *content, Bytes bytes, Error *err);
} FORMATS[] = {{"VOX ", vox_read}, {"MTSM", mts_read}, {"\x1f\x8b", schem_read}};

static bool may_be_json(const Text *bytes) {
    char *start = text_decode(bytes->items, MIN(bytes->count, 4096));
    char first = start[strspn(start, " \t\n")];
    free(start);
    return first == '{' || first == '/';
}

bool import_read(Import *import, const Content *content, const char *name, const Text *bytes, Error *err) {
    *import = (Import){0};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (text_starts_with(text_string(bytes), FORMATS[i].magic))
            return FORMATS[i].read(import, content, bytes_of(bytes), err) ||
                   error_set(err, "%s: %s", name, err->message);
    if (bytes->count && may_be_json(bytes)) return layers_read(import, content, name, bytes, err);
    return error_set(err, "%s: expected a .vox, .mts or .schem file, or a structure's .json", name);
}

void import_deinit(Import *import) {
    blueprint_deinit(&import->blueprint);
    map_deinit(&import->unknown);
    json_destroy(import->document);
    arena_deinit(&import->arena);
}
