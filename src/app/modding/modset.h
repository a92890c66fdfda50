// modset.h: one load of the mods: their files, their content and their scripts. A reload makes another.
#pragma once
#include "net/manifest.h"
#include "save/save.h"
#include "script/scripts.h"

#define MOD_CHOICES_KEY "mods" // In the save: {"ID": true or false}.

typedef struct {
    ResourceManager *resources;
    ModManager mods;
    Content *content;
    Scripts *scripts;
    Offer *offer; // What guests are sent, or NULL.
    Map choices;  // Every mod that the save has known, to whether it is on.
} ModSet;

typedef struct {
    const char *assets;
    const TextList *folders;
    Save *save;         // May be NULL.
    const Map *choices; // May be NULL. But in a reload, the save's go over them.
    const Content *previous;
    bool check;         // Every mod, whether on or off, and every file.
    bool offers;        // It is to be hosted.
    const Bundle *from; // A server's mods, in place of the folders'. May be NULL.
} ModSetDesc;

// Call modset_deinit whatever the result. The raw bytes are gone by the time it returns.
bool modset_init(ModSet *set, const ModSetDesc *desc, Problems *problems, Error *err);
void modset_deinit(ModSet *set);

// Choices are a map from a mod's id to whether it is on.
bool mod_choices_read(Map *out, Save *save, Error *err); // Adds the save's.
char *mod_choices_write(const Map *choices);             // Free the result.
Map mod_choices_copy(const Map *choices);
