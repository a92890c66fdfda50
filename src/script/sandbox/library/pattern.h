// pattern.h: matches Lua's patterns, and charges for every step, so backtracking cannot hang the game.
// Raises Lua's own errors for a malformed pattern, and like Lua only on reaching the fault.
#pragma once
#include "script/sandbox/state.h"

enum { PATTERN_MAX_CAPTURES = 32 };

typedef struct {
    const char *start, *end; // The end is NULL for "()", which captures a position.
} Capture;

typedef struct {
    const char *subject, *subject_end;
    const char *pattern, *pattern_end; // Past any ^, which is for the caller to honour.
    // The rest describes the last match.
    Capture whole, captures[PATTERN_MAX_CAPTURES];
    int capture_count;
    uint32_t unclosed; // A bit for each capture.
} Match;

// Whether the pattern matches starting exactly there. Both strings must be followed by a zero byte.
bool pattern_match(lua_State *L, Match *match, const char *start);
