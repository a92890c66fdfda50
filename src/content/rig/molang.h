// molang.h: the expressions in Bedrock's animations. Each is compiled once, into a tree in an arena, and may
// then be run by any thread. There are no loops, so the cost of one is bounded by its length.
// docs/models.md lists the language.
#pragma once
#include "core/hash.h"
#include "core/text.h"

enum { MOLANG_MAX_BYTES = 2048, MOLANG_MAX_DEPTH = 64, MOLANG_MAX_VARIABLES = 48 };

typedef enum {
    QUERY_ANIM_TIME,
    QUERY_THIS, // The channel's value before this animation.
    QUERY_LIFE_TIME,
    QUERY_DELTA_TIME,
    QUERY_GROUND_SPEED,
    QUERY_VERTICAL_SPEED,
    QUERY_YAW_SPEED,
    QUERY_WALK_DISTANCE,
    QUERY_MODIFIED_DISTANCE_MOVED,
    QUERY_MODIFIED_MOVE_SPEED,
    QUERY_IS_MOVING,
    QUERY_IS_ON_GROUND,
    QUERY_IS_IN_WATER,
    QUERY_IS_SWIMMING,
    QUERY_IS_SITTING,
    QUERY_IS_SLEEPING,
    QUERY_IS_EATING,
    QUERY_IS_RIDING,
    QUERY_IS_BABY,
    QUERY_IS_ALIVE,
    QUERY_IS_ITEM_EQUIPPED,
    QUERY_HEALTH_SHARE,
    QUERY_HURT_TIME,
    QUERY_BODY_Y_ROTATION,
    QUERY_HEAD_X_ROTATION,
    QUERY_HEAD_Y_ROTATION,
    QUERY_MODEL_SCALE,
    QUERY_TIME_OF_DAY,
    QUERY_DISTANCE_FROM_CAMERA,
    QUERY_VARIANT,
    QUERIES
} Query;

// The variables that a set of expressions share. Zero is empty.
typedef struct {
    const char *names[MOLANG_MAX_VARIABLES];
    int count;
} MolangNames;

// What an expression reads and writes.
typedef struct {
    float queries[QUERIES], variables[MOLANG_MAX_VARIABLES];
    uint64_t assigned; // A bit for each variable that has been given a value.
    Random random;
} MolangState;

typedef struct Molang Molang;

typedef struct {
    Error error; // The reason for a failure. After a success it is a warning, or empty.
    size_t at;   // The byte that it is about.
} MolangReport;

// NULL on a failure. New variables join `names`.
const Molang *molang_compile(const char *text, MolangNames *names, Arena *arena, MolangReport *report);
bool molang_is_constant(const Molang *code);
float molang_run(const Molang *code, MolangState *state);             // Always finite.
int molang_find_variable(const MolangNames *names, const char *name); // Its slot, or -1.

static inline void molang_assign(MolangState *state, int slot, float value) {
    state->variables[slot] = value;
    state->assigned |= (uint64_t)1 << slot;
}
