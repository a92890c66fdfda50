// structures.h: the files in structures/: buildings drawn as layers of letters, and where they ask to stand.
// Like a feature, one is painted whole into each column that it touches, from its definition and a Random.
#pragma once
#include "worldgen/features.h"
#include "worldgen/structures/records.h"
#include "worldgen/structures/settlement.h"

enum { STRUCTURE_MAX_EDGE = 64, STRUCTURE_MAX_PIECES = 256, STRUCTURE_MAX_DISTANCE = 8000 };

typedef uint16_t Letter; // A code point.

// A box of letters, by y, then z, then x.
typedef struct {
    int at[3], size[3];
    float chance;
    const Letter *letters;
} Piece;

typedef struct Structure {
    const Content *content;
    BlockChoice *palette, foundation, rubble; // The first is by Letter.
    int palette_size;
    Piece *pieces;
    int piece_count, size[3], sink;
    int reach; // No block of it is further than this from its middle, along x or z.
    float decay;
    bool turns, joins;
    const Feature *scripted; // What paints it instead of its pieces, or NULL.
    Records records;
    Json names;
    const Settlement *settlement; // At most one of these two is set.
    const PartOf *part_of;

    Json biomes;
    int spacing, roughness, near_start[2]; // near_start is zeroes unless one is promised there.
    float chance;
    bool unique;
} Structure;

extern const Field STRUCTURE_FIELDS[];

// `mod` owns its bare names. What it allocates is in `arena`, and `biomes` is borrowed from `json`.
bool structure_read(Structure *structure, const Content *content, const char *mod, Json json, Arena *arena,
                    Problems *problems);
// For one that is in no mod, and is never painted: its layers may be 1,024 each way, and 2^24 in all.
bool structure_read_large(Structure *structure, const Content *content, Json json, Arena *arena,
                          Problems *problems);
// `origin` is the middle of its plan, at the first level above the ground.
void structure_paint(const Structure *structure, Canvas *canvas, Origin origin, Random random);
int structure_turns(
    const Structure *structure,
    Random random); // The quarter turns clockwise that structure_paint gives it with that Random.
// The same with a chosen turn, 0 to 3. What a script paints does not turn.
void structure_paint_turned(const Structure *structure, Canvas *canvas, Origin origin, int turns,
                            Random random);

static inline BlockPos turned_offset(BlockPos offset, int turns) { // Clockwise, seen from above.
    for (int i = 0; i < (turns & 3); i++) offset = (BlockPos){-offset.z, offset.y, offset.x};
    return offset;
}

// From here on, `origin` is in the world's space.
// Where a place that is written as in its records comes to lie.
BlockPos structure_place(const Structure *structure, BlockPos origin, int turns, BlockPos written);
// Of its blocks and records, at any turn.
Region structure_bounds(const Structure *structure, BlockPos origin);
void structure_add_records(const Structure *structure, BlockPos origin, int turns, int part,
                           SiteRecord *record);
// Labels the record's `named` spawns from the structure's `names`, each differently.
void structure_name_people(const Structure *structure, uint64_t seed, SiteRecord *record);
void site_give_title(SiteRecord *record, Json title); // Labels its `titled` spawns, unless that is absent.
// The whole record of one that stands alone at the key's origin, and is painted with that Random.
void structure_describe(const Structure *structure, Random random, SiteRecord *record);
