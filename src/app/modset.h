// modset.h: one load of the mods: their files, their content and their scripts. A reload makes another.
#pragma once
#include "save/save.h"
#include "script/scripts.h"

#define MOD_CHOICES_KEY "mods" // In the save: {"ID": true or false}.

typedef struct {
    ResourceManager *resources;
    ModManager mods;
    Content *content;
    Scripts *scripts;
    Map choices; // Every mod that the save has known, to whether it is on.
} ModSet;

typedef struct {
    const char *assets;
    const TextList *folders;
    Save *save;         // May be NULL.
    const Map *choices; // NULL for the save's.
    const Content *previous;
    bool check; // Every mod, whether on or off, and every file.
} ModSetDesc;

// Call modset_deinit whatever the result. The raw bytes are gone by the time it returns.
bool modset_init(ModSet *set, const ModSetDesc *desc, Problems *problems, Error *err);
void modset_deinit(ModSet *set);
char *modset_write_choices(const ModSet *set); // Free the result.
