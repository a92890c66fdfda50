// loader.h: what the files in this folder, and the scripts, share while one Content is being made.
#pragma once
#include "content/load/assets/pipeline.h"
#include "resource/read_ahead.h"

// A definition that has its name, and waits to be read.
typedef struct {
    const Mod *mod;
    Definition *definition;
    Json json;
} Declared;

struct Loader {
    const ContentDesc *desc;
    Content *content;
    ResourceManager *resources;
    Problems *problems;
    Arena arena;
    const Mod *mod;     // The one being read: it owns what is registered, and is blamed for errors.
    size_t errors_seen; // Those that have been blamed on someone.
    ARRAY(Declared) declared[KIND_COUNT];

    Map shelves; // A mod's id to its Shelf, in order.
    Shelf *engine;
    ARRAY(JsonDocument *) documents;

    ARRAY(Stage) stages;
    ARRAY(AssetSlot *) slots;
    ReadAhead *read_ahead;
    Model cube;                      // Its quads are NULL until the first block needs one.
    size_t transforms;               // How many of the stages are such.
    size_t held_bytes, worked_bytes; // Of pictures and sounds: kept, and through all steps.
    int recipe_depth;
    ARRAY(AlphaKind) texture_alphas; // By TextureId.
    size_t texture_area;
};

// kinds/kinds.c
typedef struct {
    const char *name, *plural; // The plural is its folder.
    size_t size;
    void (*define)(Loader *loader, Definition *definition, Json json);
    const Field *fields; // NULL for a Document that a folder above reads.
} KindInfo;
extern const KindInfo KINDS[KIND_COUNT];
Kind loader_kind_of_path(const char *path); // By its folder; KIND_COUNT if that is no kind's.

// attempt.c
typedef struct {
    ModList failed;   // Those that have errors,
    ModList suspects; // and those of them that another mod may have broken.
} Verdict;
// Loads just these mods, in this order. NULL if any has errors.
Content *loader_attempt(const ContentDesc *desc, const ModList *mods, Problems *problems, Verdict *verdict);
// Reports an error that is not `loader->mod`'s.
void loader_blame(Loader *loader, const Mod *mod, const char *message);
bool loader_has_failed(const Loader *loader, const Mod *mod);

// bundling.c: the first three do nothing unless the desc `fills` a bundle.
void bundling_keep_asset(Loader *loader, AssetSlot *slot, const Asset *asset); // NULL if it stays encoded.
// Under its own path, or else `stem` and its own ending.
void bundling_keep_file(Loader *loader, const Shelf *shelf, const ModFile *file, const char *stem);
void bundling_finish(Loader *loader);
void bundling_open(Loader *loader); // These two are for loading `from` one: in place of running scripts,
void bundling_mark_usable(Loader *loader); // and of their finishing.

// strays.c
void loader_check_strays(Loader *loader, Shelf *shelf); // Once all that will be read has been.

// values.c: any of these values may be absent. Text is copied into the Content.
const char *loader_text(const Loader *loader, Json text);                           // Or NULL.
const char *loader_word(Loader *loader, Json word, const char *otherwise);          // Checked to be a name.
const char *loader_title(Loader *loader, const Definition *definition, Json given); // Or from its name.
StateId loader_state(const Loader *loader, Kind kind, Json id);                     // Or STATE_NONE.
const void *loader_definition(const Loader *loader, Kind kind, Json id);            // Or NULL.
static inline Color color_of_levels(const int rgb[3]) {
    return (Color){(uint8_t)rgb[0], (uint8_t)rgb[1], (uint8_t)rgb[2], 255};
}
static inline Vec3 vec3_of_sixteenths(const float at[3]) {
    return vec3_of(at[0] / 16, at[1] / 16, at[2] / 16);
}

// references.c
// Finds `name`, `mod.KIND.name` or Blockbench's `mod:block/name`. A bare name belongs to whoever wrote
// `place`, where a miss is reported.
AssetSlot *loader_find(Loader *loader, AssetKind kind, const char *name, Json place, Severity severity);
AssetSlot *loader_own(const Loader *loader, AssetKind kind, const char *name); // The engine's; may be NULL.
// TEXTURE_MISSING, with a warning, for a picture that is absent or cannot be used.
TextureId loader_texture(Loader *loader, const char *name, Json place);
TextureId loader_texture_in(Loader *loader, AssetSlot *slot); // Accepts NULL.
void loader_reserve_textures(Loader *loader);                 // In a reload, the numbers that were in use.
void loader_finish_asset(Loader *loader, AssetSlot *slot);    // Takes what no definition has to name.
Json loader_keep(Loader *loader, const char *id, Json value); // A copy that lasts as long as the Content.

// models.c
typedef struct {
    Json model;    // Its name; absent for the cube.
    int rotate[2]; // Degrees about x and then y, in quarter turns.
    bool uvlock;
} ModelPart;
typedef struct {
    const ModelPart *parts;
    size_t part_count;
    Json textures;       // Values for the models' texture variables.
    const char *texture; // For variables that have none.
    Json texture_place;  // Where to report that one missing.
} ModelDesc;
extern const Field MODEL_FIELDS[];
Model loader_model(Loader *loader, const ModelDesc *desc);
void loader_check_model(Loader *loader, AssetSlot *slot);
Model loader_plain_cube(Loader *loader, TextureId texture);
Box box_turned(Box box, const int rotate[2]);

// states.c
// Registers a definition under the current mod, with the properties and aliases that its JSON declares.
void *loader_register(Loader *loader, Kind kind, const char *name, Json definition);
void loader_share_aliases(Loader *loader, const Declared *block); // With its item.
Json loader_template(Loader *loader, Json block); // The file in templates/ that it names; absent if none.
// Reads the template's fields and the definition's, and over them those of each variant that matches.
bool loader_read_state(Loader *loader, const Definition *definition, StateId state, Json json,
                       const Field *fields, void *target);
StateId loader_namesake(const Loader *loader, const Definition *definition, Kind kind); // Or STATE_NONE.

// Rows for a struct with the Json members that they name.
#define ALIAS_FIELD(Struct)                                                                                  \
    { FIELD(Struct, aliases, FIELD_LIST), .doc = "its former names or ids, which still find it" }
#define TAGS_FIELD(Struct)                                                                                   \
    { FIELD(Struct, tags, FIELD_LIST), .doc = "the tags that it joins" }
#define STATE_FIELDS(Struct, table)                                                                          \
    {FIELD(Struct, properties, FIELD_OBJECT), .doc = "names to lists of values, the default first"},         \
        {FIELD(Struct, quiet, FIELD_LIST),                                                                   \
         .doc = "properties that ids leave out while they have their default"},                              \
    {                                                                                                        \
        FIELD(Struct, variants, FIELD_OBJECT),                                                               \
            .fields = (table), .is_map = true,                                                               \
            .doc = "fields for the states that match a key such as axis=x"                                   \
    }

// blocks.c and items.c
extern const Field BLOCK_FIELDS[], ITEM_FIELDS[];
void loader_define_block(Loader *loader, Definition *definition, Json json);
void loader_wet_blocks(Loader *loader, Json water); // Fills the wet states with the liquid that it names.
void loader_define_item(Loader *loader, Definition *definition, Json json);

// materials.c
extern const Field MATERIAL_FIELDS[];
void loader_define_material(Loader *loader, Definition *definition, Json json);
void loader_suit_tools(Loader *loader); // Once the materials are defined.

// gear.c
extern const Field TOOL_FIELDS[], ARMOUR_FIELDS[], FOOD_FIELDS[], EFFECT_FIELDS[];
void loader_define_effect(Loader *loader, Definition *definition, Json json);
void loader_read_gear(Loader *loader, Gear *gear, Json tool, Json armour, Json food);

// cues.c, particles.c, crafting.c and forms.c
extern const Field CUE_FIELDS[], PARTICLE_FIELDS[], RECIPE_KIND_FIELDS[], CRAFT_RECIPE_FIELDS[],
    FORM_FIELDS[];
void loader_define_cue(Loader *loader, Definition *definition, Json json);
void loader_define_particle(Loader *loader, Definition *definition, Json json);
void loader_define_recipe_kind(Loader *loader, Definition *definition, Json json);
void loader_define_recipe(Loader *loader, Definition *definition, Json json);
void loader_define_form(Loader *loader, Definition *definition, Json json);

// sounds.c and lang.c: for each mod, in order.
void loader_read_music(Loader *loader, Shelf *shelf);
void loader_read_lang(Loader *loader, Shelf *shelf);

// rigs.c
extern const Field RIG_FIELDS[];
void loader_imply_rigs(Loader *loader, Shelf *shelf); // One for each geometry that no rig names.
void loader_define_rig(Loader *loader, Definition *definition, Json json);

// hints.c and trimmings.c
extern const Field HINT_FIELDS[];
void loader_define_hint(Loader *loader, Definition *definition, Json json);
void loader_take_trimmings(Loader *loader);

// placeholders.c
void loader_declare_placeholders(Loader *loader);
void loader_define_placeholders(Loader *loader); // Before the rest, which may ask what is not loaded,
void loader_dress_placeholders(Loader *loader);  // and after them.

// tags.c
extern const Field TAG_FIELDS[];
void loader_define_tag(Loader *loader, Definition *definition, Json json);
void loader_join_tags(Loader *loader, const Definition *definition, Json json);
void loader_nest_tags(Loader *loader); // Once they all have their own members.

// controls.c
extern const Field ACTION_FIELDS[], COMMAND_FIELDS[];
void loader_define_action(Loader *loader, Definition *definition, Json json);
void loader_define_command(Loader *loader, Definition *definition, Json json);

// game.c
extern const Field COMPONENT_FIELDS[], ENTITY_FIELDS[], DIMENSION_FIELDS[], GAME_FIELDS[];
void loader_define_component(Loader *loader, Definition *definition, Json json);
void loader_define_entity(Loader *loader, Definition *definition, Json json);
void loader_define_document(Loader *loader, Definition *definition, Json json);
void loader_define_dimension(Loader *loader, Definition *definition, Json json);
void loader_read_game(Loader *loader, Json json);
