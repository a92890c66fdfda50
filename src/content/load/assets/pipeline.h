// pipeline.h: how bytes become textures, models, sounds and animations. A file is decoded by its ending, a
// recipe (textures/NAME.json, sounds/NAME.json) puts it through steps, and then every transform sees it.
// Mods add to all three.
#pragma once
#include "content/load/files.h"
#include "resource/clip.h"

typedef enum { ASSET_TEXTURE, ASSET_MODEL, ASSET_SOUND, ASSET_ANIMATION, ASSET_KINDS } AssetKind;

typedef struct {
    const char *name, *folder, *usual_ending;
    bool is_json; // Such a kind has no recipes.
} AssetKindInfo;
extern const AssetKindInfo ASSET_INFO[ASSET_KINDS];

typedef struct {
    AssetKind kind;
    Image image;
    float frame_seconds; // More than 0 if the image is a strip of frames.
    Sound sound;
    Json json; // The loader owns its document.
} Asset;

void asset_deinit(Asset *asset);
size_t asset_bytes(const Asset *asset);
static inline void *asset_memory(const Asset *asset) { // Its pixels or its samples.
    return asset->image.pixels ? (void *)asset->image.pixels : asset->sound.samples;
}

typedef struct {
    const char *id;    // The asset's.
    const Text *bytes; // For a decoder.
    Json arguments;    // For a step.
} StageInput;

typedef enum { STAGE_DECODER, STAGE_STEP, STAGE_TRANSFORM } StageRole;

typedef struct Stage {
    StageRole role;
    AssetKind kind;
    const char *name; // A decoder's file ending, such as ".png", or a step's id.
    // Changes the asset, or for a decoder fills it. On a failure it adds the reason to `why`.
    bool (*run)(Loader *loader, const struct Stage *stage, Asset *asset, const StageInput *input, Text *why);
    const Mod *mod; // NULL for the engine's own.
    void *user;
    int handle;
} Stage;

// The files that make one asset.
typedef struct {
    AssetKind kind;
    const Shelf *shelf;
    const char *name, *id;
    ModFile *source, *recipe;
    const Mod *replacer;
    enum { SLOT_UNMADE, SLOT_MAKING, SLOT_MADE, SLOT_FAILED } progress;
    Asset made; // Before the transforms.
    Json json;  // After them.
    bool taken; // As a texture with this number, or as this sound.
    bool bundled;
    TextureId texture;
    Clip *clip;
    struct RigPart *rig_parts; // What rigs have made of it.
} AssetSlot;

void pipeline_init(Loader *loader);
void pipeline_deinit(Loader *loader);
bool pipeline_add(Loader *loader, const Stage *stage, Error *err); // Copies it.
void pipeline_index(Loader *loader, Shelf *shelf);                 // Once every decoder is known.
// Puts `patch` in place of the asset's file at `path`, whatever the ending. False if there is no such asset.
bool pipeline_replace(Loader *loader, const Shelf *shelf, ModFile *patch, const char *path);
void pipeline_read_ahead(Loader *loader); // After the patches, and before anything is taken.

// The finished asset; false, with a problem reported, if it cannot be made. Deinit the result.
bool pipeline_take(Loader *loader, AssetSlot *slot, Asset *out);
Json pipeline_json(Loader *loader, AssetSlot *slot);
bool pipeline_make(Loader *loader, AssetKind kind, Json name_or_recipe, Asset *out); // For steps.
// Counts those bytes as held. False, with a warning, past the limit.
bool pipeline_hold(Loader *loader, const ModFile *file, size_t bytes);

// sounds.c
Clip *loader_clip(Loader *loader, AssetSlot *slot); // The Content's; NULL, with a problem, if it is no good.
bool loader_replace_music(const Shelf *shelf, const ModFile *patch, const char *path); // As pipeline_replace.

// steps.c
extern const Stage BUILT_IN_STAGES[];
extern const Field RECIPE_FIELDS[];
typedef struct {
    Json from, steps;
} Recipe;
