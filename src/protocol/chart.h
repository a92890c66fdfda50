// chart.h: the messages about a player's map. The client asks for the tiles that it wants to show, and is
// told when one changes; marks come unasked. A tile travels as the same text that the save keeps.
#pragma once
#include "protocol/messages.h"

enum {
    CHART_STEP = 2, // Blocks along a sample's edge.
    CHART_EDGE = CELL_EDGE / CHART_STEP,
    CHART_AREA = CHART_EDGE * CHART_EDGE,
    CHART_MOST_DEPTH = 15,
    CHART_MOST_ASKED = 32, // Tiles in one command.
};

// The highest thing in one small square, seen from above. All zeroes where it is not explored.
typedef struct {
    uint16_t color; // See chart_color.
    int16_t height; // Of its top.
    uint16_t depth; // In blocks, if it is a liquid.
} ChartSample;

// One cell: rows from north to south, each from west to east.
typedef struct {
    ChartSample samples[CHART_AREA];
} ChartTile;

static inline uint16_t chart_pack_color(Color c) { // Never 0.
    return (uint16_t)(0x8000 | (c.r >> 3) << 10 | (c.g >> 3) << 5 | c.b >> 3);
}
static inline Color chart_color(ChartSample sample) {
    return (Color){(uint8_t)((sample.color >> 7 & 0xF8) + 4), (uint8_t)((sample.color >> 2 & 0xF8) + 4),
                   (uint8_t)((sample.color << 3 & 0xF8) + 4), 255};
}

NEVER_NULL char *chart_tile_encode(const ChartTile *tile); // Free the result.
// False for NULL and for damaged text, and then the tile is unexplored.
bool chart_tile_decode(const char *text, ChartTile *tile);

typedef struct ChartCommand {
    CellPos cells[CHART_MOST_ASKED]; // Each is answered by a CHART_TILE.
    size_t count;
} ChartCommand;

typedef struct {
    BlockPos at;
    char *label;  // A phrase.
    StateId icon; // An item, or STATE_NONE.
} ChartMark;
typedef ARRAY(ChartMark) ChartMarks;
void chart_marks_deinit(ChartMarks *marks);

typedef enum {
    CHART_WORLD, // The tiles so far were another world's.
    CHART_TILE,  // `cell`, and `text`, which is NULL if none of it is explored.
    CHART_STALE, // `cell` has changed.
    CHART_MARKS, // `marks` are all that this world has.
} ChartChangeKind;

typedef struct ChartChange {
    ChartChangeKind kind;
    CellPos cell;
    char *text;
    ChartMarks marks;
} ChartChange;

void chart_command_destroy(ChartCommand *command);
void chart_change_destroy(ChartChange *change);
