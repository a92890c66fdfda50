// load.h: turns the mods' files into a Content.
#pragma once
#include "content/content.h"
#include "content/mods/bundle.h"
#include "core/json/schema.h"

typedef struct Loader Loader;

// Checks a part of a definition that a folder above this one gives meaning to. `mod` owns its bare names.
typedef void (*ContentCheck)(const Content *content, const char *mod, Json value, Problems *problems);

typedef void (*DocumentCheck)(const Content *content, const Definition *of, Json json, Problems *problems);

// How the mods' scripts take part. Loading may start again without a mod, so `begin` may come many times; the
// last is the one that counts. The Loader lasts until `finish` returns.
typedef struct {
    void (*begin)(void *user, Loader *loader);
    void (*run)(void *user, const Mod *mod); // In order, before any definition is read.
    void (*finish)(void *user);              // Everything is defined.
    void *user;
} ContentScripts;

typedef struct {
    ModManager *mods;
    ContentScripts scripts;                         // Zero runs none.
    ContentCheck check_components, check_generator; // Any check may be NULL.
    DocumentCheck check_document[KIND_COUNT];
    const TextList *saved_ids; // The states that a save names. Each that no mod defines gets a placeholder.
    // For a reload. Its states get placeholders too, and its textures keep their numbers.
    const Content *previous;
    bool check_everything; // Files that nothing uses too, and mods that cannot load.
    Bundle *fills;         // For a host: it gets what guests need. May be NULL.
    const Bundle *from;    // For a guest: `mods` are this one's, and it names all the placeholders.
} ContentDesc;

// A mod with an error is skipped, with those that need it, and the rest load as if they were not there.
// Fails only if what remains is not a game.
Content *content_load(const ContentDesc *desc, Problems *problems, Error *err);

// The fields of each kind of file, by its path ("mod.json") or folder ("blocks"), but for the Documents'.
void content_add_fields(FieldTables *files);
