// structures.h: the files in structures/: buildings drawn as layers of letters, and where they ask to stand.
// Like a feature, one is painted whole into each column that it touches, from its definition and a Random.
#pragma once
#include "worldgen/features.h"

enum { STRUCTURE_MAX_EDGE = 64, STRUCTURE_MAX_PIECES = 256, STRUCTURE_MAX_DISTANCE = 8000, LETTERS = 128 };

// A box of letters, by y, then z, then x.
typedef struct {
    int at[3], size[3];
    float chance;
    const char *letters;
} Piece;

typedef struct {
    const Content *content;
    BlockChoice palette[LETTERS], foundation, rubble;
    Piece *pieces;
    int piece_count, size[3], sink;
    int reach; // No block of it is further than this from its middle, along x or z.
    float decay;
    bool turns;
    const Feature *scripted; // What paints it instead of its pieces, or NULL.

    Json biomes;
    int spacing, roughness, near_start[2]; // near_start is zeroes unless one is promised there.
    float chance;
    bool unique;
} Structure;

extern const Field STRUCTURE_FIELDS[];

// `mod` owns its bare names. What it allocates is in `arena`, and `biomes` is borrowed from `json`.
bool structure_read(Structure *structure, const Content *content, const char *mod, Json json, Arena *arena,
                    Problems *problems);
// `origin` is the middle of its plan, at the first level above the ground.
void structure_paint(const Structure *structure, Canvas *canvas, Origin origin, Random random);
