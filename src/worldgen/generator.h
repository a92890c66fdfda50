// generator.h: makes a world's untouched terrain. A column depends only on the seed, the settings and its
// place, so any thread may ask for any column in any order.
//
// Saves store only what players changed, and generate the rest again. So what a type and version of generator
// makes from given settings may never change: better terrain is a new row in generator.c.
#pragma once
#include "core/json/schema.h"
#include "core/json/writer.h"
#include "worldgen/canvas.h"

enum { LOCATE_DISTANCE = 8192 }; // In blocks, along x or z.

typedef struct Generator Generator;
struct Overview;
struct SiteKey;
struct SiteKeys;
struct SiteRecord;

typedef struct {
    BlockPos feet;
    float yaw;
} Spawn;

// The highest block of the land or its water, without what grows or is built there.
typedef struct {
    int y;
    StateId block; // Air where there is none.
} Surface;

typedef struct {
    const char *name;
    int version;
    size_t size; // Of its own struct, which begins with a Generator.
    const Field *fields;
    // Checks the settings. It may not look into other definitions, which may be unread or at fault.
    void (*read)(Generator *generator, Json settings, Problems *problems);
    void (*paint)(const Generator *generator, Canvas *canvas);
    Surface (*sample)(const Generator *generator, int64_t x, int64_t z); // Quickly: it makes no chunks.
    Spawn (*spawn)(const Generator *generator);

    // The rest may be NULL.
    // After `read`, for a generator that will be used: takes in the content's definitions.
    void (*prepare)(Generator *generator, Problems *problems);
    // In place of `prepare`: writes the settings with nothing left to defaults or to other files. With none,
    // they are copied.
    void (*record)(Generator *generator, JsonWriter *out);
    // Fills in all but its key. With none, its worlds have no horizon.
    void (*overview)(const Generator *generator, struct Overview *overview, Arena *scratch);
    Climate (*climate)(const Generator *generator, int64_t x, int64_t z); // With none, MILD_CLIMATE.
    const char *(*biome)(const Generator *generator, BlockPos at); // Its id: a cave's, or else the land's.
    // Moves `at` to where one can stand at the nearest of a structure or biome, within LOCATE_DISTANCE.
    bool (*locate)(const Generator *generator, const Definition *wanted, BlockPos *at);
    // What sites.h answers with.
    void (*list_sites)(const Generator *generator, Region region, struct SiteKeys *out);
    bool (*nearest_site)(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                         struct SiteKey *out);
    void (*describe_site)(const Generator *generator, struct SiteRecord *record); // Its key is filled in.
    void (*release)(Generator *generator); // What `prepare` made that is not in its arena.
} GeneratorType;

// A structure that a file in cells/ puts in the generator's world.
typedef struct {
    const Definition *definition;
    const struct Structure *structure;
    BlockPos foot;
} PlacedSite;

struct Generator {
    const GeneratorType *type;
    const Content *content;
    const char *mod; // Owns the bare names in its settings.
    WorldShape shape;
    uint64_t seed;
    ARRAY(StateId) blocks; // All that its settings name.
    ARRAY(PlacedSite) placed;
    Map ceded; // The CellPos of each cell of its world that another generator makes.
    Arena arena;
};

extern const GeneratorType LAYERS_GENERATOR, WILDS_GENERATOR;

typedef struct {
    const Content *content;
    const char *mod;
    Json settings; // Its "type" and "version" choose the generator; with no version, the newest.
    WorldShape shape;
    uint64_t seed;
    bool only_check; // It will make nothing, so the content may still be loading.
} GeneratorDesc;

// The rows that every generator's table of fields begins with.
// clang-format off
#define GENERATOR_FIELDS                                                                                     \
    {.name = "type", .type = FIELD_IGNORED, .doc = "which generator this is"},                               \
    {.name = "version", .type = FIELD_IGNORED, .doc = "of that generator; the newest if left out"}
// clang-format on

Generator *generator_create(const GeneratorDesc *desc, Problems *problems); // Keeps no pointer to the JSON.
void generator_destroy(Generator *generator);                               // Accepts NULL.
Column *generator_column(const Generator *generator, ColumnPos at, Arena *scratch);
void generator_add_climate(const Generator *generator, Column *column); // generator_column does it itself.
// Writes, into an open object, the members from which this generator can be made again whatever the mods
// become: its type, version and settings. Absent settings make an empty world.
void generator_record(GeneratorDesc desc, JsonWriter *out);
void generator_add_fields(FieldTables *tables); // Each type's, as "generator".
// For `read`: the block that a setting names, or `otherwise` if it is absent.
StateId generator_block(Generator *generator, Json id, StateId otherwise, Problems *problems);
