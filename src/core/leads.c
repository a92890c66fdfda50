#include "core/leads.h"

#include <stdbool.h>

static bool comes_before(Lead a, Lead b) {
    return a.cost < b.cost || (a.cost == b.cost && a.number < b.number);
}

void leads_push(Leads *leads, float cost, uint32_t number) {
    Lead lead = {cost, number};
    size_t place = leads->count;
    array_push(leads, lead);
    for (; place && comes_before(lead, leads->items[(place - 1) / 2]); place = (place - 1) / 2)
        leads->items[place] = leads->items[(place - 1) / 2];
    leads->items[place] = lead;
}

Lead leads_pop(Leads *leads) {
    Lead *heap = leads->items, first = heap[0], last = heap[--leads->count];
    size_t place = 0;
    for (size_t child = 1; child < leads->count; place = child, child = 2 * child + 1) {
        child += child + 1 < leads->count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], last)) break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return first;
}
