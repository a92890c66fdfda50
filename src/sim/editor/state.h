// state.h: what the files of the editor share. Its commands paint blocks (blocks/) or change the things of
// the draft (things/), and each change is a Patch in its maker's history. publish/ makes a mod of it all.
#pragma once
#include "blueprint/import.h"
#include "core/json/tidy.h"
#include "sim/editor/editor.h"
#include "sim/population/population.h"

// The draft is all that has been placed with the editor in this save, apart from blocks. It is kept in notes.
// Each entity in it has a living twin, which is made afresh whenever its Thing changes.
typedef enum {
    THING_ENTITY,  // `what` is its type, and `fields` are components, and "activities".
    THING_SPAWN,   // The same, but another takes its place when it dies.
    THING_FIXTURE, // What lives in the block there.
    THING_MARKER,  // `what` is its name in addresses.
    THING_POINT,   // Of a world's network.
    THING_LINK,    // Between the points `what` and `other`.
    THING_GAP,     // Hides the land's or a mod's link from `at` to the block that is `size` from it.
    THING_SITE,    // A box that becomes a structure, of which `fields` are some.
    THING_WORLD,   // Likewise a file in worlds/.
    THING_KINDS
} ThingKind;
extern const char *const THING_NAMES[THING_KINDS + 1]; // Ends with NULL.

enum { DRAFT_MAX_THINGS = 8192, THING_MAX_BYTES = 64 << 10 };

// It borrows its text, and one of the draft's lasts until that name next changes.
typedef struct {
    ThingKind kind;
    const char *name, *what, *other;
    Location at;
    BlockPos size;
    Json fields;
} Thing;

typedef struct {
    Thing thing;
    JsonDocument *document;
} KeptThing;

static inline BlockPos thing_block(const Thing *thing) { return position_block(thing->at.position); }
static inline bool thing_has_body(const Thing *thing) { return thing->kind <= THING_SPAWN; }
static inline bool thing_has_components(const Thing *thing) { return thing->kind <= THING_FIXTURE; }
static inline bool thing_is_object(const Thing *thing) { return thing->kind <= THING_POINT; } // At one place.
static inline BlockPos gap_end(const Thing *gap) { return block_plus(thing_block(gap), gap->size); }
static inline Region thing_region(const Thing *thing) {
    return blueprint_region(&(Blueprint){.size = thing->size}, thing_block(thing));
}

// Blocks with the things among them, whose places are from its lowest corner.
typedef struct {
    Blueprint blueprint;
    ARRAY(KeptThing) things;
    bool joins;
} Clip;

typedef struct {
    ChunkPos at;
    Chunk *sides[2]; // Before and after.
} ChunkChange;

// A part of a step of history: one thing's change, or one slice of blocks.
typedef struct {
    int64_t step, world;
    size_t bytes;
    Region region;
    ARRAY(ChunkChange) chunks;
    char *name, *sides[2]; // Either side is NULL where the thing was not.
} Patch;

// One person's. It is not saved.
typedef struct {
    int64_t world; // Of `region`; 0 while none is selected.
    Region region;
    char *chosen; // A thing or an entity, or NULL.
    Clip clipboard;
    int64_t clips; // Goes up when that changes.
    ARRAY(Patch) history;
    size_t done, bytes; // The patches from `done` on have been undone.
    Map last_places;    // By world: the Position from which they left it.
} Desk;

typedef struct Editor {
    Map things; // Names to KeptThings.
    Map desks;  // By the name of the player.
    int64_t steps, revision;
} Editor;

// What a request keeps from one run to the next.
typedef struct Work {
    int64_t step, slice;
    bool begun;
    Clip clip;
    Map unknown;
} Work;

// editor.c. Each `read_` takes a command's argument, and fails with the request's error filled.
NEVER_NULL Desk *desk_of(Sim *sim, const Request *request);
bool desk_choose(Sim *sim, Request *request, const char *name); // Selects it, and says so. Always true.
NEVER_NULL Work *work_of(Sim *sim, Request *request);
bool read_whole(Request *request, const char *word, int64_t least, int64_t most, int64_t *out);
bool read_choice(Request *request, const char *word, const char *const *choices, int *out);
// Whole numbers mean a block's middle.
bool read_spot(Sim *sim, Request *request, const char *path, Location *out);
bool read_selection(Sim *sim, Request *request, StreamedWorld **place, Region *region); // And loads it.
// Rounded, for people to read.
void write_position(JsonWriter *out, const char *key, Position at);

// history.c
void history_add(Sim *sim, Request *request, Patch patch); // Takes it.
void history_deinit(Desk *desk);
void history_count(const Desk *desk, int64_t *undoable, int64_t *redoable);

// things/draft.c
static inline size_t draft_count(const Sim *sim) { return sim->editor->things.entries.count; }
static inline const Thing *draft_at(const Sim *sim, size_t index) {
    return sim->editor->things.entries.items[index].pointer;
}
const Thing *draft_find(const Sim *sim, const char *name);
const Thing *draft_find_at(const Sim *sim, ThingKind kind, int64_t world, BlockPos at);
NEVER_NULL char *thing_write(const Thing *thing);
bool thing_read(KeptThing *out, const char *text);
void draft_load(Sim *sim);
void draft_store(Sim *sim, const char *name, const char *text); // NULL removes it. Nothing else follows.
// These three go into the history, and the living world follows.
void draft_put(Sim *sim, Request *request, const Thing *thing);
void draft_remove(Sim *sim, Request *request, const char *name); // With its links.
void draft_link(Sim *sim, Request *request, const char *from, const char *to, double cost);
NEVER_NULL char *draft_link_name(const char *from, const char *to);
NEVER_NULL char *draft_free_name(Sim *sim, const char *stem);
bool draft_check_name(Sim *sim, const char *name, Error *err);
bool draft_check_link(BlockPos from, BlockPos to, Error *err); // That a mod could have one so long.
bool draft_has_room(const Sim *sim, size_t more, Error *err);

// things/twins.c
void twins_change(Sim *sim, const char *name, const char *text); // draft_store, and the living world follows.
NEVER_NULL char *twins_fixture_fields(Sim *sim, const Entity *entity, Json own); // With what it holds now.
NEVER_NULL char *twins_body_fields(Sim *sim, const Entity *entity); // Likewise, if it is no fixture.
Entity *twins_entity(Sim *sim, const Thing *thing);                 // Or NULL.
// A thing by its name, or by a path to an entity or a block that has one, which then joins the draft.
const Thing *twins_adopt(Sim *sim, Request *request, const char *path);
const Thing *twins_adopt_fixture(Sim *sim, const Entity *entity);
EntityList twins_fixtures_in(Sim *sim, int64_t world, Region region); // That can be edited. Deinit it.

// things/fields.c
// NULL for what is no entity, or has lost its mod.
const EntityType *thing_type(Sim *sim, const Thing *thing);
// All of its components with `own` laid over its type's, as the game writes them. NULL if they are at fault.
JsonDocument *fields_in_full(const Sim *sim, const EntityType *type, Json own, Error *err);
NEVER_NULL char *fields_that_differ(const Sim *sim, const EntityType *type, Json full); // From its type's.
const Field *fields_of_components(void);                       // A row for each of the engine's.
const Field *fields_row(const Field *table, const char *name); // Accepts NULL. NULL for a mod's own.
bool fields_is_kept(const char *component, const char *field); // By the game; with NULL, the whole of it.
char *fields_text(Json json, const char *otherwise);           // To free. `otherwise` may be NULL.
// Sets what is at that path, or with no value takes it out.
bool fields_change(Sim *sim, Request *request, const Thing *thing, const char *path, const char *value);

// things/ways.c
typedef struct {
    const Thing *point; // NULL if there is none there yet.
    Location at;
} End;
bool read_end(Sim *sim, Request *request, const char *word, End *out); // An object's name, or a path.
// If it is a point, the land's and the mods' links from it become the draft's, so that they move and go with
// it.
bool ways_adopt(Sim *sim, Request *request, const Thing *thing);

// blocks/painting.c
typedef struct Painting {
    StreamedWorld *place;
    Region region;
    StateId state; // For every block, or if `instead_of` is set for those of that type. Or else:
    const BlockType *instead_of;
    const Blueprint *blueprint;
    bool joins;
    bool spills; // A chest that it replaces drops what it held. Otherwise that comes back with an undo.
} Painting;
// Counts what it changes in `changed`.
bool painting_run(Sim *sim, Request *request, const Painting *painting);
bool painting_fits(Request *request, StreamedWorld *place, Region region); // Checks it, and loads it.
void painting_show_progress(const Request *request, float share);

// blocks/clips.c
void clip_add(Clip *clip, const Thing *thing); // A copy.
void clip_deinit(Clip *clip);
void clip_gather(Sim *sim, int64_t world, Region region, Clip *clip); // The things in it, sorted by name.
void clip_flip(Clip *clip, const Content *content, Flip flip);
bool clip_paste(Sim *sim, Request *request, const Clip *clip, StreamedWorld *place, BlockPos corner);

extern const ConsoleCommand HISTORY_COMMANDS[], REGION_COMMANDS[], BRUSH_COMMANDS[], FILE_COMMANDS[],
    OBJECT_COMMANDS[], FIELD_COMMANDS[], INSPECTOR_COMMANDS[], WAY_COMMANDS[], ROUTE_COMMANDS[],
    PLACE_COMMANDS[], INQUIRY_COMMANDS[], PUBLISH_COMMANDS[];
