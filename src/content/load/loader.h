// loader.h: what the files in this folder share while one Content is being made.
#pragma once
#include "content/load/load.h"
#include "core/json/fields.h"

typedef struct {
    const ContentDesc *desc;
    Content *content;
    ResourceManager *resources;
    Problems *problems;
    const Mod *mod;         // The one being read: it owns what is registered, and bare names.
    Map textures_by_origin; // To TextureId.
    ARRAY(AlphaKind) texture_alphas;
    size_t texture_area;
} Loader;

// references.c
typedef struct {
    const char *kind, *folder, *ending;
} FileKindInfo;
extern const FileKindInfo TEXTURE_FILES, MODEL_FILES;

// Finds `name`, `mod.KIND.name` or Blockbench's `mod:block/name`. `*mod` owns bare names, and is set to the
// file's owner. Reports a miss at `place` with that severity.
const Resource *loader_find_file(Loader *loader, const FileKindInfo *files, const char *name, const Mod **mod,
                                 Json place, Severity severity);
// TEXTURE_MISSING, with a warning, for a picture that is absent or cannot be used.
TextureId loader_texture(Loader *loader, const Mod *mod, const char *name, Json place);
TextureId loader_texture_file(Loader *loader, const Resource *file);

// models.c
typedef struct {
    Json model;          // Its name; absent for the cube.
    Json textures;       // Values for the model's texture variables.
    const char *texture; // For variables that have none.
    Json texture_place;  // Where to report that one missing.
    int rotate[2];       // Degrees about x and then y, in quarter turns.
} ModelDesc;
Model loader_model(Loader *loader, const ModelDesc *desc);
void loader_check_model(Loader *loader, const Resource *file);
Model loader_missing_cube(Loader *loader);
Box box_turned(Box box, const int rotate[2]);

// states.c
// Registers a definition under the current mod, with the properties that its JSON declares.
void *loader_register(Loader *loader, Kind kind, const char *name, Json definition);
// Reads the definition's fields, and over them those of each variant that matches the state.
bool loader_read_state(Loader *loader, const Definition *definition, StateId state, Json json,
                       const Field *fields, void *target);

// blocks.c and items.c
void loader_define_block(Loader *loader, Definition *definition, Json json);
void loader_define_item(Loader *loader, Definition *definition, Json json);
void loader_define_placeholders(Loader *loader);
StateId loader_namesake(const Loader *loader, const Definition *definition, Kind kind); // Or STATE_NONE.

// game.c
void loader_define_entity(Loader *loader, Definition *definition, Json json);
void loader_define_dimension(Loader *loader, Definition *definition, Json json);
void loader_read_game(Loader *loader, Json json);
