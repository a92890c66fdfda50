// toolkit.h: the editor on the client's side: which tool is in hand, what it is aimed at, and what it shows.
// It changes nothing itself. Each tool sends a console line, and what it shows is the reply to another, asked
// again and again. Zero is a closed one. Each frame: toolkit_update, and then toolkit_draw if there is a
// window.
#pragma once
#include "client/client.h"
#include "client/editor/guides.h"

typedef enum {
    TOOL_BUILD,
    TOOL_REGION,
    TOOL_PASTE,
    TOOL_BRUSH,
    TOOL_PLACE,
    TOOL_OBJECT,
    TOOL_NETWORK,
    TOOL_ROUTE,
    TOOLS
} Tool;
typedef enum {
    OVERLAY_CELLS,
    OVERLAY_CHUNKS,
    OVERLAY_LIGHT,
    OVERLAY_BOXES,
    OVERLAY_MIND,
    OVERLAY_NETWORK,
    OVERLAYS
} OverlayKind;
typedef enum { PLACING_ENTITY, PLACING_SPAWN, PLACING_ITEM, PLACING_MARKER, PLACINGS } PlacingKind;
typedef enum {
    BRUSH_RAISE,
    BRUSH_LOWER,
    BRUSH_SMOOTH,
    BRUSH_FLATTEN,
    BRUSH_CARVE,
    BRUSH_PAINT,
    BRUSH_BALL,
    BRUSH_KINDS
} BrushKind;
enum { BRUSH_USUAL_RADIUS = 4, BRUSH_MAX_RADIUS = 32, SNAPS = 4 };
// Each ends with NULL.
extern const char *const TOOL_NAMES[TOOLS + 1];
extern const char *const OVERLAY_NAMES[OVERLAYS + 1];
extern const char *const PLACING_NAMES[PLACINGS + 1];
extern const char *const BRUSH_NAMES[BRUSH_KINDS + 1];
extern const char *const SNAP_NAMES[SNAPS + 1];

// The questions that it keeps asking the simulation.
typedef enum {
    ASK_DRAFT,
    ASK_CLIPBOARD,
    ASK_INSPECT,
    ASK_NETWORK,
    ASK_WHY,
    ASK_ROUTE,
    ASK_ENTITIES,
    ASKS
} Ask;

typedef struct {
    uint32_t sequence; // Of the line that is out, or 0.
    double due;
    JsonDocument *answer;
} Inquiry;

// What is being dragged.
typedef struct {
    enum { GRIP_NONE, GRIP_BODY, GRIP_AXIS, GRIP_RING, GRIP_SIDE } kind;
    Face side;      // Of the region, or the way that an arrow points.
    Position began; // Where the object, or the middle of that side, was.
    float along;    // Where on its line it was taken hold of.
    Position at;    // These three are how it would be left.
    float yaw;
    Region region;
    bool moved;
} Grip;

typedef struct {
    bool open;
    Tool tool;
    bool overlays[OVERLAYS];
    int brush;                     // A BrushKind.
    int radius;                    // Less than the real one by BRUSH_USUAL_RADIUS, so that zero is that.
    int snap;                      // An index of SNAP_NAMES.
    int placing;                   // A PlacingKind.
    char what[4 * NAME_MAX_BYTES]; // Is to be placed.
    int lift;                      // Of a paste, above what is aimed at.
    int picking;                   // From 1, the activity whose place the next click gives; or 0.
    char *route[2], *door;         // Paths of a route's ends, and the first of two doors to join.
    char *search;                  // For the list of entities, or NULL while that is not wanted.
    Grip grip;
    bool held;      // A brush goes on while it is,
    RayHit pressed; // from what was aimed at when that began.
    double seconds, next_stroke;

    Inquiry inquiries[ASKS];
    double clipboard; // The number of the one that it has the outline of.
    ARRAY(uint32_t) orders;
    JsonDocument *outcome; // The reply to the last of those,
    double outcome_at;     // and when it came.
    Guides guides;
} Toolkit;

void toolkit_deinit(Toolkit *kit);
static inline bool toolkit_is_allowed(const Client *client) {
    return client->mirror.creative && client->mirror.commands;
}
void toolkit_update(Toolkit *kit, Client *client, double seconds);
Json toolkit_answer(const Toolkit *kit, Ask ask); // Absent if it has none, or that was an error.
Json toolkit_thing(const Toolkit *kit, const char *name);
const char *toolkit_chosen(const Toolkit *kit);                             // "" if nothing is.
bool toolkit_region(const Toolkit *kit, const Client *client, Region *out); // If it is in the player's world.
const char *toolkit_held_block(const Client *client);                       // Its id, or NULL.

void toolkit_order_list(Toolkit *kit, Client *client, const char *const *words); // They end with NULL.
#define toolkit_order(kit, client, ...)                                                                      \
    toolkit_order_list(kit, client, (const char *const[]){__VA_ARGS__, NULL})

// aim.c
typedef struct {
    char text[96];
} PathText;

Position json_position(Json list);
static inline BlockPos json_block(Json list) { return position_block(json_position(list)); }
PathText path_to_block(BlockPos at);
PathText path_to_position(Position at);

// tools.c
typedef enum {
    DEED_FILL,
    DEED_REPLACE,
    DEED_HOLLOW,
    DEED_COPY,
    DEED_CUT,
    DEED_TURN,
    DEED_MIRROR,
    DEED_DELETE,
    DEED_JOIN,
    DEED_MORE,
    DEED_LESS,
    DEED_CYCLE,
    DEED_UNDO,
    DEED_REDO
} ToolDeed;
void toolkit_take(Toolkit *kit, Client *client, Tool tool);
void toolkit_primary(Toolkit *kit, Client *client, bool down);
void toolkit_secondary(Toolkit *kit, Client *client, bool down);
void toolkit_do(Toolkit *kit, Client *client, ToolDeed deed); // What that means to the tool in hand.

// display.c
void toolkit_draw(Toolkit *kit, const Client *client); // Into `guides`.
