// bundle.h: the mods as a player's machine needs them: definitions with their patches merged in and with
// those that scripts made, and what came out of the pipeline. It has no Lua, and nothing that only the
// simulation reads. A host fills one as it loads (see load/load.h), and a guest loads from a copy.
// Once filled it never changes, and any thread may hold it.
#pragma once
#include <stdatomic.h>

#include "content/mods/mods.h"

enum { BUNDLE_MAX_FILES = 200000, BUNDLE_FILE_MAX_BYTES = RESOURCE_MAX_BYTES + (1 << 20) };
#define BUNDLE_MAX_BYTES ((uint64_t)2 << 30)

// A file that nothing changed has its own bytes, so a player who has the mod has the file.
typedef struct {
    char *mod, *path;
    bool packed; // JSON as json_pack writes it.
    Text bytes;
} BundleFile;

typedef struct {
    atomic_uint references;
    ARRAY(BundleFile) files; // Each mod's together, in the order that numbers their states.
    TextList placeholders;   // Ids of states, likewise.
    TextList usable;         // Ids of blocks that a script may have made so.
    uint64_t numbering;      // What content_numbering gave on the host.
} Bundle;

NEVER_NULL Bundle *bundle_create(void);
Bundle *bundle_retain(Bundle *bundle);
void bundle_release(Bundle *bundle); // Accepts NULL.
void bundle_file_deinit(BundleFile *file);

// Adds its mods to an empty manager, all switched on. They borrow the bundle until their files are read.
void bundle_mount(const Bundle *bundle, ModManager *mods, Problems *problems);
