#include "entity/navigation/frontier.h"

// Entries are numbered from 1, and 0 ends a list.
typedef struct FrontierEntry {
    Cost cost;
    uint32_t item, next;
} FrontierEntry;

static inline FrontierEntry *entry_at(const Frontier *frontier, uint32_t number) {
    return &frontier->entries.items[number - 1];
}

static inline void file(Frontier *frontier, uint32_t number) {
    FrontierEntry *entry = entry_at(frontier, number);
    int level = (63 - __builtin_clzll((entry->cost ^ frontier->floor) | 1)) / FRONTIER_DIGIT_BITS;
    uint64_t digit = entry->cost >> level * FRONTIER_DIGIT_BITS & (FRONTIER_DIGITS - 1);
    // A list that is not marked as filled holds rubbish, which multiplying drops without a branch.
    entry->next = frontier->lists[level][digit] * (uint32_t)(frontier->filled[level] >> digit & 1);
    frontier->lists[level][digit] = number;
    frontier->filled[level] |= UINT64_C(1) << digit;
}

void frontier_push(Frontier *frontier, Cost cost, uint32_t item) {
    if (!frontier->spare) {
        array_push(&frontier->entries, (FrontierEntry){0});
        frontier->spare = (uint32_t)frontier->entries.count;
    }
    uint32_t number = frontier->spare;
    frontier->spare = entry_at(frontier, number)->next;
    *entry_at(frontier, number) = (FrontierEntry){.cost = cost, .item = item};
    file(frontier, number);
}

// Shares out the cheapest list of a level among the finer ones, which are empty.
static void spread(Frontier *frontier, int level) {
    int shift = level * FRONTIER_DIGIT_BITS, digit = __builtin_ctzll(frontier->filled[level]);
    uint32_t number = frontier->lists[level][digit];
    frontier->filled[level] &= frontier->filled[level] - 1;
    frontier->floor = entry_at(frontier, number)->cost >> shift << shift;
    while (number) {
        uint32_t next = entry_at(frontier, number)->next;
        file(frontier, number);
        number = next;
    }
}

bool frontier_pop(Frontier *frontier, Cost *cost, uint32_t *item) {
    while (!frontier->filled[0]) {
        int level = 1;
        while (level < FRONTIER_LEVELS && !frontier->filled[level]) level++;
        if (level == FRONTIER_LEVELS) return false;
        spread(frontier, level);
    }
    int digit = __builtin_ctzll(frontier->filled[0]);
    uint32_t number = frontier->lists[0][digit];
    FrontierEntry *entry = entry_at(frontier, number);
    *cost = entry->cost;
    *item = entry->item;
    frontier->lists[0][digit] = entry->next;
    frontier->filled[0] ^= (uint64_t)!entry->next << digit;
    entry->next = frontier->spare;
    frontier->spare = number;
    return true;
}

void frontier_clear(Frontier *frontier) {
    memset(frontier->filled, 0, sizeof frontier->filled);
    frontier->floor = 0;
    frontier->entries.count = 0;
    frontier->spare = 0;
}

void frontier_deinit(Frontier *frontier) { array_deinit(&frontier->entries); }
