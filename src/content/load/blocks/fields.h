// fields.h: a block's file as one of its states reads it, for the files that give it meaning.
#pragma once
#include "content/load/loader.h"

enum { DRAW_NONE = PASS_COUNT, DRAW_BY_TEXTURE, OPACITY_BY_SHAPE = -1 };

typedef struct {
    Json template, name, texture, textures, model, parts, icon, drops, tags, aliases;
    Json properties, quiet, variants, placement, connects, links, corners, toggles, pair, doubles;
    Json flow, grows, decays, spreads, material, tool, hurts, bonus, entity, rests_on;
    int rotate[2], light[3], filter[3], tint[3], draw, opacity, support, biome_tint, drop_count, tier;
    float hardness, cushion, box[6];
    bool uvlock, solid, tall, liquid, replaceable, usable, sways, joins, item;
    bool public, climbable, washes_away, falls, stacks, floats;
} BlockFields;

// shapes.c
extern const Field PART_FIELDS[];
// `made` keeps the models of one block, since many of its states share one. Free it with map_deinit_freeing.
Model loader_block_model(Loader *loader, const BlockState *state, const BlockFields *fields, Json json,
                         Map *made);

// rules.c
extern const Field PAIR_FIELDS[], FLOW_FIELDS[], GROWTH_FIELDS[], DECAY_FIELDS[];
void loader_read_type_rules(Loader *loader, BlockType *type, const BlockFields *fields);
void loader_read_state_rules(Loader *loader, BlockState *state, const BlockFields *fields);

// materials.c
extern const Field HAZARD_FIELDS[], BONUS_FIELDS[];
void loader_read_substance(Loader *loader, BlockState *state, const BlockFields *fields);
