// leads.h: the places that a search has yet to look at, cheapest first. Zero is an empty one; release it
// with array_deinit. Of two that cost the same, the lower number comes first.
#pragma once
#include <stdint.h>

#include "core/memory.h"

typedef struct {
    float cost;
    uint32_t number;
} Lead;
typedef ARRAY(Lead) Leads; // A binary heap.

void leads_push(Leads *leads, float cost, uint32_t number);
Lead leads_pop(Leads *leads); // It must not be empty.
