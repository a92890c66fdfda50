// frontier.h: a priority queue for searches, in which nothing is pushed that is cheaper than the last thing
// popped. Zero is an empty one.
//
// That lets it be a radix heap. An entry is filed by the first digit in which its cost differs from the
// cheapest, and moves to a finer level once or twice in its life, where a binary heap would compare it at
// every level and guess half of those branches wrong.
#pragma once
#include "entity/navigation/network.h"

enum { FRONTIER_DIGIT_BITS = 6, FRONTIER_DIGITS = 1 << FRONTIER_DIGIT_BITS, FRONTIER_LEVELS = 11 };

typedef struct {
    Cost floor;                       // No entry is cheaper.
    uint64_t filled[FRONTIER_LEVELS]; // A bit for each digit that has a list.
    uint32_t lists[FRONTIER_LEVELS][FRONTIER_DIGITS];
    ARRAY(struct FrontierEntry) entries;
    uint32_t spare; // The list of those that can be used again.
} Frontier;

void frontier_push(Frontier *frontier, Cost cost, uint32_t item);
bool frontier_pop(Frontier *frontier, Cost *cost, uint32_t *item); // The cheapest. False if it is empty.
void frontier_clear(Frontier *frontier);                           // Keeps its memory.
void frontier_deinit(Frontier *frontier);
