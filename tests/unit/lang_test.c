#include "core/settings.h"
#include "support/desk.h"
#include "support/workshop.h"

SHARE_BASE_CONTENT()

static void check_taken(char *text, const char *expected) {
    assert_string_equal(text, expected);
    free(text);
}

TEST(a_later_mod_wins_and_what_is_missing_falls_back_to_english_and_then_the_key) {
    Workshop shop;
    workshop_init(
        &shop,
        FILES("first/mod.json", "{\"id\": \"first\"}", "first/lang/en.json",
              "{\"a\": \"first a\", \"b\": \"first b\", \"c\": \"{2} by {1}, {3}\", \"ui.ok\": \"Aye\"}",
              "first/lang/pt/words.json",
              "\xEF\xBB\xBF{\r\n\"a\": \"primeiro\", \"language.name\": \"Português\"}",
              "first/items/gem.json", "{\"name\": \"Gem\"}", "first/textures/gem.png", NULL,
              "second/mod.json", "{\"id\": \"second\", \"depends\": {\"first\": \"*\"}}",
              "second/lang/en.json", "{\"a\": \"second a\", \"b\": \"second b\"}", "second/lang/pt-BR.json",
              "{\"base.item.stone\": \"Pedra\"}"));
    check_silent(&shop);
    Desk *desk = desk_create(shop.content, "pt_br", NULL, NULL);
    const Lang *lang = desk->lang;
    assert_string_equal(lang_text(lang, "a"), "primeiro");
    assert_string_equal(lang_text(lang, "b"), "second b");
    assert_string_equal(lang_text(lang, "ui.ok"), "Aye");
    assert_string_equal(lang_text(lang, "no.such"), "no.such");
    check_taken(lang_format(lang, "c", "{2}%s", "a"), "a by {2}%s, {3}");
    check_taken(lang_phrase(lang, "c" PHRASE_SEPARATOR "base.item.stone" PHRASE_SEPARATOR
                                  "first.item.gem" PHRASE_SEPARATOR PHRASE_VERBATIM "a"),
                "Gem by Pedra, a");
    size_t count = 0;
    const Language *languages = lang_languages(lang, &count);
    assert_int_equal(count, 4);
    assert_string_equal(languages[0].label, "English");
    assert_string_equal(languages[1].label, "Português");
    assert_string_equal(languages[2].label, "pt_br");
    assert_string_equal(languages[3].label, "Русский (перевод нейросети)");
    desk_destroy(desk);
    workshop_deinit(&shop);
}

TEST(a_mistake_in_a_language_file_is_placed_by_file_and_line) {
    Workshop shop;
    workshop_init(&shop, FILES("typo/mod.json", "{\"id\": \"typo\"}", "typo/lang/de/menu.json",
                               "{\n\"a\": \"gut\",\n\"b\": 3,\n\"c\": \"{0}\"\n}", "typo/lang/fr.json",
                               "{\n\"a\" \"b\"}", "typo/lang/my words.json", "{}"));
    check_said(&shop, "typo/lang/de/menu.json:3:6: ");
    check_said(&shop, "menu.json:4:6: arguments go from {1} to {9}");
    check_said(&shop, "typo/lang/fr.json:2:");
    check_said(&shop, "my words.json:1:1: ignored; name it for a language");
    workshop_deinit(&shop);
}

typedef void Visit(const char *path, const char *text, void *user);

static void each_file(const char *folder, Visit *visit, void *user) {
    ResourceManager *resources = resources_create();
    Problems problems = {0};
    assert_true(resources_mount(resources, "files", folder_source_create(folder), &problems));
    const Resource *file = NULL;
    for (size_t i = 0; (file = resources_at(resources, "files", i)); i++)
        visit(file->origin, text_string(resources_bytes(resources, file, &(Error){0})), user);
    resources_destroy(resources);
}

// To a bit for each argument that its text uses.
static void gather_keys(const char *path, const char *text, void *keys) {
    Error err;
    JsonDocument *document = json_parse(path, TEXT_KEY(text), &err);
    check(document, "%s", err.message);
    JSON_EACH(member, json_root(document)) {
        check(!map_find(keys, TEXT_KEY(json_key(member))), "%s has \"%s\" again", path, json_key(member));
        MapEntry *entry = map_insert(keys, TEXT_KEY(json_key(member)));
        for (const char *at = json_string(member); (at = strchr(at, '{')); at++)
            if (at[1] >= '1' && at[1] <= '9') entry->number |= 1U << (at[1] - '0');
    }
    json_destroy(document);
}

static Map keys_of(const char *code) {
    static const char *const FOLDERS[] = {"assets/lang/", "mods/base/lang/"};
    Map keys = {0};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        char *folder = text_join(FOLDERS[i], code, "");
        each_file(folder, gather_keys, &keys);
        free(folder);
    }
    return keys;
}

static void check_none(Text *faults) { check(!faults->count, "%s", faults->items); }

TEST(english_and_russian_have_the_same_keys_and_arguments) {
    Map english = keys_of("en"), russian = keys_of("ru");
    Text faults = {0};
    assert_true(english.entries.count > 100);
    for (size_t i = 0; i < english.entries.count; i++) {
        const MapEntry *entry = &english.entries.items[i],
                       *twin = map_find(&russian, entry->key, entry->key_size);
        if (!twin || twin->number != entry->number)
            text_print(&faults, "%s: %s\n", (const char *)entry->key,
                       twin ? "other arguments" : "no Russian");
    }
    for (size_t i = 0; i < russian.entries.count; i++) { // A definition has its English name in its own file.
        const char *key = russian.entries.items[i].key;
        if (!map_find(&english, TEXT_KEY(key)) && !content_find(content, key, &(Error){0}))
            text_print(&faults, "%s: no English\n", key);
    }
    check_none(&faults);
    map_deinit(&english), map_deinit(&russian);
}

static void note_unmarked(const char *path, const char *text, void *faults) {
    if (!text_starts_with(text, "//") || !strstr(text, "model")) text_print(faults, "%s\n", path);
}

TEST(each_russian_file_begins_by_saying_that_a_model_translated_it) {
    Text faults = {0};
    each_file("assets/lang/ru", note_unmarked, &faults);
    each_file("mods/base/lang/ru", note_unmarked, &faults);
    check_none(&faults);
}

TEST(every_base_item_effect_and_kind_of_recipe_has_a_russian_name) {
    static const Kind NAMED[] = {KIND_ITEM, KIND_EFFECT, KIND_RECIPE_KIND};
    Map russian = keys_of("ru");
    Text faults = {0};
    for (size_t k = 0; k < COUNT_OF(NAMED); k++)
        for (size_t i = 0; i < registry_count(&content->registries[NAMED[k]]); i++) {
            const Definition *definition = registry_at(&content->registries[NAMED[k]], i);
            if (!map_find(&russian, TEXT_KEY(definition->id))) text_print(&faults, "%s\n", definition->id);
        }
    check_none(&faults);
    map_deinit(&russian);
}

typedef struct {
    Map keys, families; // A family is what comes before the first dot.
    size_t named;
    Text faults;
} Audit;

static bool is_looked_up(const char *text, const char *quote) {
    static const char *const CALLS[] = {"ui_say(", "ui_say_with(", "lang_text(", "lang_format(",
                                        "lang_phrase("};
    const char *open = quote;
    while (open > text && (open[-1] == ' ' || open[-1] == ',' || open[-1] == '>' || open[-1] == '-' ||
                           (open[-1] >= 'a' && open[-1] <= 'z')))
        open--;
    for (size_t i = 0; i < COUNT_OF(CALLS); i++)
        if (open - text >= (ptrdiff_t)strlen(CALLS[i]) &&
            text_starts_with(open - strlen(CALLS[i]), CALLS[i]) &&
            memchr(open, ',', (size_t)(quote - open)) == quote - 2)
            return true;
    return false;
}

// A string is taken for a key if it is looked up on the spot, or is shaped like others of a family.
static void audit_source(const char *path, const char *text, void *user) {
    Audit *audit = user;
    for (const char *quote = text; (quote = strchr(quote, '"')); quote++) {
        size_t size = strspn(quote + 1, "abcdefghijklmnopqrstuvwxyz0123456789_."),
               family = strcspn(quote + 1, ".");
        if (quote[size + 1] != '"' || family >= size || quote[size] == '.') continue;
        char *key = text_format("%.*s", (int)size, quote + 1);
        bool is_other = settings_default(key) || trigger_parse(key, &(Trigger){0}, &(Error){0}) ||
                        text_ends_with(key, ".json");
        if (is_looked_up(text, quote) || (!is_other && map_find(&audit->families, key, family))) {
            audit->named++;
            if (!map_find(&audit->keys, TEXT_KEY(key))) text_print(&audit->faults, "%s: %s\n", path, key);
        }
        free(key);
    }
}

TEST(every_key_that_the_engine_names_is_in_its_english_files) {
    Audit audit = {0};
    each_file("assets/lang/en", gather_keys, &audit.keys);
    for (size_t i = 0; i < audit.keys.entries.count; i++) {
        const char *key = audit.keys.entries.items[i].key;
        map_insert(&audit.families, key, strcspn(key, "."));
    }
    audit_source("a.c", "ui_say(ui, \"new.one\"); {\"ui.okay\", \"ui.ok\", \"other.thing\"}", &audit);
    assert_string_equal(text_string(&audit.faults), "a.c: new.one\na.c: ui.okay\n");
    array_deinit(&audit.faults);
    each_file("src/ui", audit_source, &audit);
    each_file("src/app", audit_source, &audit);
    assert_true(audit.named > 100);
    check_none(&audit.faults);
    map_deinit(&audit.keys), map_deinit(&audit.families);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_mod_wins_and_what_is_missing_falls_back_to_english_and_then_the_key),
        cmocka_unit_test(a_mistake_in_a_language_file_is_placed_by_file_and_line),
        cmocka_unit_test(english_and_russian_have_the_same_keys_and_arguments),
        cmocka_unit_test(each_russian_file_begins_by_saying_that_a_model_translated_it),
        cmocka_unit_test(every_base_item_effect_and_kind_of_recipe_has_a_russian_name),
        cmocka_unit_test(every_key_that_the_engine_names_is_in_its_english_files),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
