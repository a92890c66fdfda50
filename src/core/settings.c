#include "core/settings.h"

#include <math.h>

#include "core/json/writer.h"
#include "core/os/file.h"

typedef enum { SETTING_BOOL, SETTING_INT, SETTING_FLOAT, SETTING_SIZE, SETTING_CODE } SettingType;

typedef struct {
    const char *key, *initial;
    SettingType type;
    size_t offset;
    double min, max;
} Setting;

static const Setting SETTINGS[] = {
    {"video.size", "1280x720", SETTING_SIZE, offsetof(Settings, size), 64, 8192},
    {"video.fullscreen", "false", SETTING_BOOL, offsetof(Settings, fullscreen), 0, 0},
    {"video.vsync", "true", SETTING_BOOL, offsetof(Settings, vsync), 0, 0},
    {"video.max_fps", "240", SETTING_INT, offsetof(Settings, max_fps), 0, 10000},
    {"video.fov", "72", SETTING_FLOAT, offsetof(Settings, fov), 10, 140},
    {"video.hud", "true", SETTING_BOOL, offsetof(Settings, hud), 0, 0},
    {"video.debug", "false", SETTING_BOOL, offsetof(Settings, debug), 0, 0},
    {"video.clouds", "true", SETTING_BOOL, offsetof(Settings, clouds), 0, 0},
    {"video.bob", "true", SETTING_BOOL, offsetof(Settings, bob), 0, 0},
    {"video.horizon", "0", SETTING_INT, offsetof(Settings, horizon), 0, 16384},
    {"video.scale", "1", SETTING_FLOAT, offsetof(Settings, scale), 0.25, 2},
    {"video.shadows", "false", SETTING_BOOL, offsetof(Settings, shadows), 0, 0},
    {"video.antialias", "false", SETTING_BOOL, offsetof(Settings, antialias), 0, 0},
    {"video.memory", "0", SETTING_INT, offsetof(Settings, video_memory), 0, 1000000},
    {"input.sensitivity", "1", SETTING_FLOAT, offsetof(Settings, sensitivity), 0.01, 20},
    {"input.invert_look", "false", SETTING_BOOL, offsetof(Settings, invert_look), 0, 0},
    {"input.toggle_sneak", "false", SETTING_BOOL, offsetof(Settings, toggle_sneak), 0, 0},
    {"input.toggle_sprint", "false", SETTING_BOOL, offsetof(Settings, toggle_sprint), 0, 0},
    {"input.pad_sensitivity", "1", SETTING_FLOAT, offsetof(Settings, pad_sensitivity), 0.1, 5},
    {"input.dead_zone", "0.2", SETTING_FLOAT, offsetof(Settings, dead_zone), 0, 0.8},
    {"sound.master", "1", SETTING_FLOAT, offsetof(Settings, volume.master), 0, 1},
    {"sound.music", "0.6", SETTING_FLOAT, offsetof(Settings, volume.music), 0, 1},
    {"sound.effects", "1", SETTING_FLOAT, offsetof(Settings, volume.effects), 0, 1},
    {"sound.ambience", "1", SETTING_FLOAT, offsetof(Settings, volume.ambience), 0, 1},
    {"sound.interface", "1", SETTING_FLOAT, offsetof(Settings, volume.interface), 0, 1},
    {"sound.subtitles", "false", SETTING_BOOL, offsetof(Settings, subtitles), 0, 0},
    {"ui.scale", "0", SETTING_INT, offsetof(Settings, ui_scale), 0, 8},
    {"ui.language", "en", SETTING_CODE, offsetof(Settings, language), 0, 0},
    {"ui.hints", "true", SETTING_BOOL, offsetof(Settings, hints), 0, 0},
    {"mods.watch", "true", SETTING_BOOL, offsetof(Settings, watch_mods), 0, 0},
    {"net.port", "29090", SETTING_INT, offsetof(Settings, net.port), 0, 65535},
    {"net.search_port", "29089", SETTING_INT, offsetof(Settings, net.search_port), 1, 65535},
    {"net.loopback", "false", SETTING_BOOL, offsetof(Settings, net.loopback), 0, 0},
    {"net.ask_above", "64", SETTING_INT, offsetof(Settings, net.ask_above), 0, 4096},
    {"net.cache_size", "2048", SETTING_INT, offsetof(Settings, net.cache), 0, 1000000},
    {"world.backup_interval", "1800", SETTING_INT, offsetof(Settings, backup_interval), 0, 604800},
    {"world.cell_radius", "1", SETTING_INT, offsetof(Settings, cell_radius), 1, 4},
    {"world.entity_residency", "300", SETTING_INT, offsetof(Settings, residency), 1, 86400},
    {"world.workers", "0", SETTING_INT, offsetof(Settings, workers), 0, 64},
};

const char *const QUALITY_NAMES[QUALITIES + 1] = {"low", "medium", "high", "highest", "custom"};
// Each row is a key, and then its value at each quality.
static const char *const PRESETS[][1 + QUALITIES] = {
    {"video.scale", "0.5", "1", "1", "1"},
    {"video.horizon", "512", "2048", "4096", "4096"},
    {"world.cell_radius", "1", "1", "2", "2"},
    {"video.shadows", "false", "false", "false", "true"},
    {"video.antialias", "false", "false", "false", "true"},
};

const char *settings_key(size_t index) {
    if (index < COUNT_OF(SETTINGS)) return SETTINGS[index].key;
    return index == COUNT_OF(SETTINGS) ? SETTING_QUALITY : NULL;
}

static const Setting *find(const char *key, Error *err) {
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
        if (text_equal(key, SETTINGS[i].key)) return &SETTINGS[i];
    NearMatch near = {.word = key};
    for (size_t i = 0; settings_key(i); i++) near_match_offer(&near, settings_key(i));
    error_set(err, "no setting \"%s\"%s", key, near_match_hint(&near));
    return NULL;
}

const char *settings_default(const char *key) {
    const Setting *setting = find(key, &(Error){0});
    return setting ? setting->initial : NULL;
}

static bool parse_number(const Setting *setting, const char *text, double *out) {
    return text_to_number(text, out) && *out >= setting->min && *out <= setting->max &&
           (setting->type == SETTING_FLOAT || *out == floor(*out));
}

static bool parse_size(const Setting *setting, const char *text, int *out) {
    char *width = mem_copy_text(text), *cross = strpbrk(width, "xX");
    double size[2] = {0};
    if (cross) *cross = '\0';
    bool ok = cross && parse_number(setting, width, &size[0]) && parse_number(setting, cross + 1, &size[1]);
    for (int i = 0; i < 2 && ok; i++) out[i] = (int)size[i];
    free(width);
    return ok;
}

static bool parse(Settings *settings, const Setting *setting, const char *text, Error *err) {
    static const char *const FORMS[] = {[SETTING_INT] = "a whole number",
                                        [SETTING_FLOAT] = "a number",
                                        [SETTING_SIZE] = "WIDTHxHEIGHT, each"};
    void *out = (char *)settings + setting->offset;
    double number = 0;
    if (setting->type == SETTING_CODE) {
        if (!text_is_snake_case(text) || strlen(text) > LANGUAGE_CODE_MAX)
            return error_set(err, "%s takes a language's code such as en or pt_br, not \"%s\"", setting->key,
                             text);
        memcpy(out, text, strlen(text) + 1);
        return true;
    }
    if (setting->type == SETTING_BOOL) {
        if (!text_equal_any_case(text, "true") && !text_equal_any_case(text, "false"))
            return error_set(err, "%s takes true or false, not \"%s\"", setting->key, text);
        *(bool *)out = text_equal_any_case(text, "true");
        return true;
    }
    if (setting->type == SETTING_SIZE ? !parse_size(setting, text, out)
                                      : !parse_number(setting, text, &number))
        return error_set(err, "%s takes %s from %g to %g, not \"%s\"", setting->key, FORMS[setting->type],
                         setting->min, setting->max, text);
    if (setting->type == SETTING_INT) *(int *)out = (int)number;
    if (setting->type == SETTING_FLOAT) *(float *)out = (float)number;
    return true;
}

static void print(const Settings *settings, const Setting *setting, Text *out) {
    const void *value = (const char *)settings + setting->offset;
    switch (setting->type) {
    case SETTING_BOOL: text_print(out, "%s", *(const bool *)value ? "true" : "false"); break;
    case SETTING_INT: text_print(out, "%d", *(const int *)value); break;
    case SETTING_FLOAT: text_print(out, "%g", *(const float *)value); break;
    case SETTING_CODE: text_print(out, "%s", (const char *)value); break;
    case SETTING_SIZE: text_print(out, "%dx%d", ((const int *)value)[0], ((const int *)value)[1]); break;
    }
}

// Takes the value, and frees the one that was there.
static void give(Map *map, const char *key, char *text) {
    MapEntry *entry = map_insert(map, TEXT_KEY(key));
    free(entry->pointer);
    entry->pointer = text;
}

static bool set_quality(Settings *settings, const char *name, bool keep, Error *err) {
    int quality = 0;
    while (quality < QUALITIES && !text_equal_any_case(name, QUALITY_NAMES[quality])) quality++;
    if (quality == QUALITIES)
        return error_set(err, SETTING_QUALITY " takes low, medium, high or highest, not \"%s\"", name);
    for (size_t i = 0; i < COUNT_OF(PRESETS); i++)
        settings_set(settings, PRESETS[i][0], PRESETS[i][1 + quality], keep, err);
    return true;
}

static bool has_quality(const Settings *settings, int quality) {
    bool same = true;
    for (size_t i = 0; same && i < COUNT_OF(PRESETS); i++) {
        Text value = {0};
        same = settings_get(settings, PRESETS[i][0], &value, &(Error){0}) &&
               text_equal(text_string(&value), PRESETS[i][1 + quality]);
        array_deinit(&value);
    }
    return same;
}

bool settings_set(Settings *settings, const char *key, const char *value, bool keep, Error *err) {
    if (text_equal(key, SETTING_QUALITY)) return set_quality(settings, value, keep, err);
    const Setting *setting = NULL;
    if (text_starts_with(key, SETTING_BINDING_PREFIX)) give(&settings->bindings, key, mem_copy_text(value));
    else if (!(setting = find(key, err)) || !parse(settings, setting, value, err)) return false;
    settings->revision++;
    if (!keep) return true;
    JsonWriter json = {0};
    bool is_text = !setting || setting->type == SETTING_SIZE || setting->type == SETTING_CODE;
    if (!is_text) print(settings, setting, &json.text);
    else json_write_string(&json, NULL, value);
    give(&settings->changed, key, text_take(&json.text));
    return true;
}

void settings_reset(Settings *settings, const char *key) {
    Error err;
    const Setting *setting = find(key, &err);
    if (setting) parse(settings, setting, setting->initial, &err);
    give(&settings->changed, key, NULL);
    free(map_get(&settings->bindings, TEXT_KEY(key)));
    map_remove(&settings->bindings, TEXT_KEY(key));
    settings->revision++;
}

bool settings_get(const Settings *settings, const char *key, Text *value, Error *err) {
    if (text_equal(key, SETTING_QUALITY)) {
        int quality = 0;
        while (quality < QUALITIES && !has_quality(settings, quality)) quality++;
        text_print(value, "%s", QUALITY_NAMES[quality]);
        return true;
    }
    const Setting *setting = find(key, err);
    if (setting) print(settings, setting, value);
    return setting != NULL;
}

// Collects every value under its flat key, so that {"video": {"fov": 80}} reads as "video.fov".
static void flatten(Json object, const char *prefix, Map *values) {
    JSON_EACH(member, object) {
        char *key = text_format("%s%s%s", prefix, *prefix ? "." : "", json_key(member));
        if (json_type(member) == JSON_OBJECT) flatten(member, key, values);
        else give(values, key, mem_copy(&member, sizeof member));
        free(key);
    }
}

// A missing file is an empty one.
static bool read_file(const char *path, JsonDocument **document, Map *values, Problems *problems) {
    if (file_kind(path) == FILE_MISSING) return true;
    Error err;
    *document = json_parse_file(path, &err);
    if (!*document)
        return problems_add(problems, PROBLEM_WARNING, "%s; using the default settings", err.message);
    if (!json_expect(json_root(*document), JSON_OBJECT, problems)) return false;
    flatten(json_root(*document), "", values);
    return true;
}

static char *to_json(Json value) {
    JsonWriter json = {0};
    json_write_value(&json, NULL, value);
    return text_take(&json.text);
}

// As settings_set takes it. Free the result.
static char *to_text(Json value) {
    return json_type(value) == JSON_STRING ? mem_copy_text(json_string(value)) : to_json(value);
}

void settings_init(Settings *settings, const char *path, Problems *problems) {
    *settings = (Settings){.path = mem_copy_text(path)};
    Error err;
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) parse(settings, &SETTINGS[i], SETTINGS[i].initial, &err);
    JsonDocument *document = NULL;
    Map values = {0};
    read_file(path, &document, &values, problems);
    for (size_t i = 0; i < values.entries.count; i++) {
        Json value = *(Json *)values.entries.items[i].pointer;
        char *text = to_text(value);
        if (!settings_set(settings, values.entries.items[i].key, text, false, &err))
            json_report(value, problems, PROBLEM_WARNING, "%s; ignored", err.message);
        free(text);
    }
    map_deinit_freeing(&values);
    json_destroy(document);
}

void settings_deinit(Settings *settings) {
    map_deinit_freeing(&settings->bindings);
    map_deinit_freeing(&settings->changed);
    free(settings->path);
}

static void add_line(TextList *lines, const char *key, const char *json_value) {
    JsonWriter json = {0};
    json_write_string(&json, NULL, key);
    text_print(&json.text, ": %s", json_value);
    array_push(lines, text_take(&json.text));
}

// A key that this version does not know is not bad: it may be a later version's.
static bool is_bad(const char *key, Json value) {
    Error err;
    const Setting *setting = find(key, &err);
    char *text = to_text(value);
    bool bad = setting && !parse(&(Settings){0}, setting, text, &err);
    free(text);
    return bad;
}

bool settings_save(Settings *settings, Error *err) {
    JsonDocument *document = NULL;
    Map old = {0};
    Problems reported_at_start = {0};
    bool damaged = !read_file(settings->path, &document, &old, &reported_at_start);
    TextList lines = {0};
    for (size_t i = 0; i < old.entries.count; i++) {
        const MapEntry *entry = &old.entries.items[i];
        char *value = to_json(*(Json *)entry->pointer);
        if (is_bad(entry->key, *(Json *)entry->pointer)) damaged = true;
        else if (!map_find(&settings->changed, entry->key, entry->key_size))
            add_line(&lines, entry->key, value);
        free(value);
    }
    for (size_t i = 0; i < settings->changed.entries.count; i++) {
        const MapEntry *entry = &settings->changed.entries.items[i];
        if (entry->pointer) add_line(&lines, entry->key, entry->pointer);
    }
    text_list_sort(&lines);
    Text file = {0};
    text_print(&file, "{");
    for (size_t i = 0; i < lines.count; i++) text_print(&file, "%s\n  %s", i ? "," : "", lines.items[i]);
    text_print(&file, "\n}\n");
    bool ok = (!damaged || file_set_aside(settings->path, err)) &&
              file_write(settings->path, file.items, file.count, err);
    array_deinit(&file);
    text_list_deinit(&lines);
    problems_deinit(&reported_at_start);
    map_deinit_freeing(&old);
    json_destroy(document);
    return ok;
}
