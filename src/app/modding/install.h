// install.h: puts a mod's zip into the user's mods folder. It never overwrites or deletes anything: a mod
// that is replaced moves into the hidden folder REPLACED_FOLDER there.
#pragma once
#include "ui/screens/host.h"

#define REPLACED_FOLDER ".replaced"
enum { INSTALL_MAX_BYTES = 512 << 20 };

typedef struct {
    const char *zip;
    const char *folder;      // Where it goes,
    const TextList *folders; // which is among these.
    bool replace;            // Otherwise, a mod of the same id there makes it only ask.
} InstallDesc;

InstallOutcome install_mod(const InstallDesc *desc, char **phrase); // Free the phrase.
