// settlement.h: the fields by which a file in structures/ is the middle of a settlement, or a part of one.
// towns/ lays them out on the land.
#pragma once
#include "worldgen/features.h"

enum { SETTLEMENT_MAX_RADIUS = 64, SETTLEMENT_MAX_SPACING = 2048, SETTLEMENT_MAX_STYLES = 32 };

typedef enum { WAY_PAVING, WAY_STEP, WAY_DECK, WAY_DECK_STEP, WAY_RAIL, WAY_PIER, WAY_BLOCKS } WayBlock;

typedef struct {
    int radius, lane_lamps, road_lamps;
    bool roads;
    BlockChoice blocks[WAY_BLOCKS]; // Any but the paving and the deck may be empty.
    Json styles, titles;
} Settlement;

typedef enum { PART_BUILDING, PART_LIGHT, PART_ENTRY, PART_WAYSIDE } PartRole;

typedef struct {
    const Definition *settlement;
    int role; // A PartRole.
    int count[2], away;
    float chance;
    BlockPos entrance; // As written. It is in the last row, so the part's front is its south side.
} PartOf;

extern const Field SETTLEMENT_FIELDS[], PART_OF_FIELDS[];

struct Structure;
// Reads those two fields of the file, once the structure has its size and records.
void settlement_read(struct Structure *structure, const char *mod, Json file, Arena *arena,
                     Problems *problems);
// A copy with the blocks that a style's `swap` names exchanged. Each keeps the properties that it can.
const struct Structure *structure_restyled(const struct Structure *structure, Json swap, Arena *arena);
