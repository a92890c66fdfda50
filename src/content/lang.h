// lang.h: what players read, in their language. docs/languages.md tells how the files are written.
// A phrase is a key of the language files, and then each of its arguments after a PHRASE_SEPARATOR. Text that
// is no key stands for itself. An argument is looked up too, so an item's id reads as its name; put
// PHRASE_VERBATIM in front of what a player wrote, and it never is.
// A Lang never changes: make another when the language or the content does. Any thread may read it.
#pragma once
#include "content/content.h"
#include "resource/resources.h"

#define PHRASE_SEPARATOR "\x1f"
#define PHRASE_VERBATIM "\x1e"
#define LANG_ENGLISH "en"

enum { LANG_MAX_ARGUMENTS = 9, LANG_MAX_TEXT = 4000 }; // The last is in bytes.

typedef struct Lang Lang;

typedef struct {
    const char *code;           // Such as "ru". "pt_br" falls back on "pt", and everything on English.
    ResourceManager *resources; // With ENGINE_MOUNT, whose lang/ is read now.
    const Content *content;     // NULL until the mods are loaded.
} LangDesc;

// Keeps no pointer to anything in `desc`. A damaged file is reported and left out; `problems` may be NULL.
NEVER_NULL Lang *lang_create(const LangDesc *desc, Problems *problems);
void lang_destroy(Lang *lang); // Accepts NULL.

// These borrow from the Lang, or return what they were given.
const char *lang_find(const Lang *lang, const char *key);            // NULL if no file has it.
NEVER_NULL const char *lang_text(const Lang *lang, const char *key); // The key itself if no file has it.
// The text for its id. Failing that, `title`, which may be a key. Failing that too, its name.
NEVER_NULL const char *lang_title(const Lang *lang, const Definition *definition, const char *title);
NEVER_NULL const char *lang_item(const Lang *lang, const Content *content, StateId item);

// Free the results of these. `arguments` ends with NULL, and goes in as it is for {1}, {2} and so on.
NEVER_NULL char *lang_format_list(const Lang *lang, const char *key, const char *const *arguments);
#define lang_format(lang, key, ...) lang_format_list(lang, key, (const char *const[]){__VA_ARGS__, NULL})
NEVER_NULL char *lang_phrase(const Lang *lang, const char *phrase);

typedef struct {
    const char *code;
    const char *name;  // In itself,
    const char *note;  // and so is this, such as that a model translated it. May be "".
    const char *label; // Both, as a list of languages shows them.
} Language;

// English, and then the rest by code.
const Language *lang_languages(const Lang *lang, size_t *count);
const char *lang_code(const Lang *lang);

// One language file, as the Content keeps those of the mods: the last to load comes first.
typedef struct Phrases {
    const struct Phrases *earlier;
    const char *code;
    size_t count;
    const char **keys, **texts;
} Phrases;

// Reads lang/CODE.json or lang/CODE/NAME.json, and puts it in front of `*list`.
void phrases_read(Phrases **list, Arena *arena, const char *path, Json json, Problems *problems);
bool phrases_is_file(const char *path);
