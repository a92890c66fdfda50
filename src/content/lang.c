#include "content/lang.h"

#include "core/settings.h"

#define LANG_FOLDER "lang/"
#define NAME_KEY "language.name"
#define NOTE_KEY "language.note"

struct Lang {
    Arena arena;
    const char *code;
    Map texts;  // By key.
    Map titles; // By id, for arguments: what the definitions call themselves.
    ARRAY(Language) languages;
};

bool phrases_is_file(const char *path) {
    return text_starts_with(path, LANG_FOLDER) && text_ends_with(path, ".json");
}

static const char *code_in(Arena *arena, const char *path) {
    char *code = arena_copy_text(arena, path + strlen(LANG_FOLDER));
    code[strcspn(code, "/.")] = '\0';
    for (char *dash = code; (dash = strchr(dash, '-'));) *dash = '_';
    return code;
}

static bool check_text(Json member, Problems *problems) {
    if (!json_expect(member, JSON_STRING, problems)) return false;
    const char *text = json_string(member);
    if (strlen(text) > LANG_MAX_TEXT)
        return json_report(member, problems, PROBLEM_ERROR, "the limit is %d bytes of text", LANG_MAX_TEXT);
    for (const char *at = text; (at = strchr(at, '{')); at++) {
        size_t digits = strspn(at + 1, "0123456789");
        if (digits && at[digits + 1] == '}' && (digits > 1 || at[1] == '0'))
            json_report(member, problems, PROBLEM_WARNING, "arguments go from {1} to {%d}",
                        LANG_MAX_ARGUMENTS);
    }
    return true;
}

void phrases_read(Phrases **list, Arena *arena, const char *path, Json json, Problems *problems) {
    if (!json_exists(json) || !json_expect(json, JSON_OBJECT, problems)) return;
    const char *code = code_in(arena, path);
    if (!text_is_snake_case(code) || strlen(code) > LANGUAGE_CODE_MAX) {
        json_report(json, problems, PROBLEM_WARNING,
                    "ignored; name it for a language, in at most %d letters, such as lang/en.json or "
                    "lang/pt_br/items.json",
                    LANGUAGE_CODE_MAX);
        return;
    }
    Phrases file = {.earlier = *list,
                    .code = code,
                    .keys = arena_push(arena, json_count(json), sizeof(char *)),
                    .texts = arena_push(arena, json_count(json), sizeof(char *))};
    JSON_EACH(member, json) {
        if (!check_text(member, problems)) continue;
        file.keys[file.count] = arena_copy_text(arena, json_key(member));
        file.texts[file.count++] = arena_copy_text(arena, json_string(member));
    }
    *list = arena_copy(arena, &file, sizeof file);
}

static Phrases *read_engine_files(ResourceManager *resources, Arena *arena, Problems *problems) {
    Phrases *list = NULL;
    const Resource *file = NULL;
    for (size_t i = 0; resources && (file = resources_at(resources, ENGINE_MOUNT, i)); i++)
        if (phrases_is_file(file->path))
            phrases_read(&list, arena, file->path, resources_json(resources, file, problems), problems);
    return list;
}

// The first text to be offered for a key stays.
static void offer(Lang *lang, Map *map, const char *key, const char *text) {
    MapEntry *entry = map_insert(map, TEXT_KEY(key));
    if (!entry->pointer) entry->pointer = arena_copy_text(&lang->arena, text);
}

static void offer_language(Lang *lang, const Phrases *list, const char *code) {
    for (const Phrases *file = list; file; file = file->earlier)
        for (size_t i = 0; text_equal(file->code, code) && i < file->count; i++)
            offer(lang, &lang->texts, file->keys[i], file->texts[i]);
}

static void list_languages(Lang *lang, const Phrases *list) {
    for (const Phrases *file = list; file; file = file->earlier) {
        size_t at = 0;
        while (at < lang->languages.count && !text_equal(lang->languages.items[at].code, file->code)) at++;
        if (at == lang->languages.count)
            array_push(&lang->languages, (Language){.code = arena_copy_text(&lang->arena, file->code)});
        Language *language = &lang->languages.items[at];
        for (size_t i = 0; i < file->count; i++) {
            const char **field = NULL;
            if (text_equal(file->keys[i], NAME_KEY)) field = &language->name;
            if (text_equal(file->keys[i], NOTE_KEY)) field = &language->note;
            if (field && !*field) *field = arena_copy_text(&lang->arena, file->texts[i]);
        }
    }
}

static int english_first(const void *a, const void *b) {
    const char *first = ((const Language *)a)->code, *second = ((const Language *)b)->code;
    return strcmp(text_equal(first, LANG_ENGLISH) ? "" : first,
                  text_equal(second, LANG_ENGLISH) ? "" : second);
}

static void label_languages(Lang *lang) {
    array_sort(&lang->languages, english_first);
    for (size_t i = 0; i < lang->languages.count; i++) {
        Language *language = &lang->languages.items[i];
        if (!language->name) language->name = language->code;
        if (!language->note) language->note = "";
        char *noted = text_format("%s (%s)", language->name, language->note);
        language->label = *language->note ? arena_copy_text(&lang->arena, noted) : language->name;
        free(noted);
    }
}

static void offer_titles(Lang *lang, const Content *content) {
    for (size_t i = 0; i < registry_count(&content->registries[KIND_ITEM]); i++) {
        const Definition *item = registry_at(&content->registries[KIND_ITEM], i);
        offer(lang, &lang->titles, item->id, lang_item(lang, content, item->first_state));
    }
    for (size_t i = 0; i < registry_count(&content->registries[KIND_EFFECT]); i++) {
        const Effect *effect = registry_at(&content->registries[KIND_EFFECT], i);
        offer(lang, &lang->titles, effect->definition.id,
              lang_title(lang, &effect->definition, effect->title));
    }
    for (size_t i = 0; i < registry_count(&content->registries[KIND_ENTITY]); i++) {
        const Definition *type = registry_at(&content->registries[KIND_ENTITY], i);
        offer(lang, &lang->titles, type->id, lang_title(lang, type, NULL));
    }
}

Lang *lang_create(const LangDesc *desc, Problems *problems) {
    Lang *lang = mem_alloc(1, sizeof *lang);
    Arena scratch = {0};
    Problems ignored = {0};
    const Phrases *lists[] = {desc->content ? desc->content->phrases : NULL,
                              read_engine_files(desc->resources, &scratch, problems ? problems : &ignored)};
    lang->code = arena_copy_text(&lang->arena, desc->code ? desc->code : LANG_ENGLISH);
    char *family = arena_copy_text(&scratch, lang->code);
    family[strcspn(family, "_")] = '\0';
    const char *codes[] = {lang->code, family, LANG_ENGLISH};
    for (size_t c = 0; c < COUNT_OF(codes); c++)
        for (size_t i = 0; i < COUNT_OF(lists); i++) offer_language(lang, lists[i], codes[c]);
    for (size_t i = 0; i < COUNT_OF(lists); i++) list_languages(lang, lists[i]);
    label_languages(lang);
    if (desc->content) offer_titles(lang, desc->content);
    problems_deinit(&ignored);
    arena_deinit(&scratch);
    return lang;
}

void lang_destroy(Lang *lang) {
    if (!lang) return;
    map_deinit(&lang->texts);
    map_deinit(&lang->titles);
    array_deinit(&lang->languages);
    arena_deinit(&lang->arena);
    free(lang);
}

const char *lang_code(const Lang *lang) { return lang->code; }

const Language *lang_languages(const Lang *lang, size_t *count) {
    *count = lang->languages.count;
    return lang->languages.items;
}

const char *lang_find(const Lang *lang, const char *key) { return map_get(&lang->texts, TEXT_KEY(key)); }

const char *lang_text(const Lang *lang, const char *key) {
    const char *text = lang_find(lang, key);
    return text ? text : key;
}

const char *lang_title(const Lang *lang, const Definition *definition, const char *title) {
    const char *text = lang_find(lang, definition->id);
    if (text) return text;
    return title ? lang_text(lang, title) : definition->name;
}

const char *lang_item(const Lang *lang, const Content *content, StateId item) {
    const Definition *definition = content_definition(content, KIND_ITEM, item);
    if (!definition) return "";
    if (definition->placeholder) return content->items[item].title;
    const char *text = lang_find(lang, content_item_id(content, item));
    return text ? text : lang_title(lang, definition, content->items[item].title);
}

static char *fill(const char *pattern, const char *const *arguments) {
    size_t count = 0;
    while (arguments[count]) count++;
    Text out = {0};
    for (const char *at = pattern; *at; at++) {
        bool marks = at[0] == '{' && at[1] >= '1' && at[1] <= '9' && at[2] == '}';
        if (marks && (size_t)(at[1] - '1') < count) {
            text_add(&out, TEXT_KEY(arguments[at[1] - '1']));
            at += 2;
        } else text_add(&out, at, 1);
    }
    return text_take(&out);
}

char *lang_format_list(const Lang *lang, const char *key, const char *const *arguments) {
    return fill(lang_text(lang, key), arguments);
}

static const char *resolve(const Lang *lang, const char *part) {
    if (*part == *PHRASE_VERBATIM) return part + 1;
    const char *title = map_get(&lang->titles, TEXT_KEY(part));
    return title ? title : lang_text(lang, part);
}

char *lang_phrase(const Lang *lang, const char *phrase) {
    const char *parts[LANG_MAX_ARGUMENTS + 2] = {""};
    char *copy = mem_copy_text(phrase), *part = copy;
    for (size_t i = 0; part && i <= LANG_MAX_ARGUMENTS; i++) {
        char *next = strchr(part, *PHRASE_SEPARATOR);
        if (next) *next++ = '\0';
        parts[i] = resolve(lang, part);
        part = next;
    }
    char *text = fill(parts[0], parts + 1);
    free(copy);
    return text;
}
