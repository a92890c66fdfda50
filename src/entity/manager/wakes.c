// When each entity is next due: a heap of those in memory, and an index in the save for the rest.
#include "entity/manager/manager.h"

enum {
    ROWS_PER_TICK = 256,
    PAGE_ROWS = 8,                   // Most ticks need few.
    LOADS_PER_TICK = 64,             // Of those rows, whose entities may be in memory already.
    DUE_SOON = 5 * TICKS_PER_SECOND, // Not worth dropping and loading again.
};

// By RefID as well, so that the order does not depend on when each was loaded.
static bool comes_before(const Entity *a, const Entity *b) {
    return a->wake != b->wake ? a->wake < b->wake : strcmp(a->ref, b->ref) < 0;
}

static void put(EntityList *heap, size_t place, Entity *entity) {
    heap->items[place - 1] = entity;
    entity->keeping.heap_place = (uint32_t)place;
}

static void sift(EntityList *heap, size_t place, Entity *entity) {
    for (; place > 1 && comes_before(entity, heap->items[place / 2 - 1]); place /= 2)
        put(heap, place, heap->items[place / 2 - 1]);
    for (size_t child = place * 2; child <= heap->count; place = child, child *= 2) {
        child += child < heap->count && comes_before(heap->items[child], heap->items[child - 1]);
        if (!comes_before(heap->items[child - 1], entity)) break;
        put(heap, place, heap->items[child - 1]);
    }
    put(heap, place, entity);
}

// A placeholder keeps its time until its mod is back.
void wakes_file(EntityManager *entities, Entity *entity) {
    EntityList *heap = &entities->keeper.heap;
    size_t place = entity->keeping.heap_place;
    if (entity->wake && !entity->destroyed && !entity->type->definition.placeholder) {
        if (!place) array_push(heap, entity);
        sift(heap, place ? place : heap->count, entity);
    } else if (place) {
        Entity *last = heap->items[--heap->count];
        if (last != entity) sift(heap, place, last);
        entity->keeping.heap_place = 0;
    }
}

// To wake early does no harm, so the save need hear at once only if its time would be too late.
void entities_set_wake(EntityManager *entities, Entity *entity, int64_t age) {
    int64_t saved = entity->keeping.saved_wake;
    entity->wake = age;
    wakes_file(entities, entity);
    if (age && (!saved || age < saved)) rows_mark_unsaved(entities, entity);
    else if (age != saved) entity->keeping.drifted = true;
}

Entity *entities_first_due(const EntityManager *entities) {
    const EntityList *heap = &entities->keeper.heap;
    return heap->count && heap->items[0]->wake <= *entities->age ? heap->items[0] : NULL;
}

bool wakes_let_go(EntityManager *entities, const Entity *entity) {
    if (!entity->keeping.heap_place) return true;
    if (entity->wake <= *entities->age + DUE_SOON) return false;
    entities->keeper.next_stored = MIN(entities->keeper.next_stored, entity->wake);
    return true;
}

void wakes_rewind(EntityManager *entities) {
    free(entities->keeper.last_due.ref);
    entities->keeper.last_due = (EntityRow){0};
    entities->keeper.next_stored = 0;
}

// Returns how many entities that loaded.
static int load_page(EntityManager *entities) {
    Keeper *keeper = &entities->keeper;
    EntityRows rows = {0};
    Error err;
    size_t before = entities_count(entities), due = 0;
    bool read = save_read_wakes(entities->save, &keeper->last_due, PAGE_ROWS, &rows, &err);
    for (; due < rows.count && rows.items[due].wake <= *entities->age; due++)
        if (rows_load(entities, rows.items[due].ref, &(Entity *){NULL}, &err) == READ_FAILED)
            log_line("%s", err.message);
    if (due) {
        free(keeper->last_due.ref);
        keeper->last_due =
            (EntityRow){.ref = mem_copy_text(rows.items[due - 1].ref), .wake = rows.items[due - 1].wake};
    }
    if (!read) keeper->next_stored = *entities->age + DUE_SOON;
    else if (due < rows.count) keeper->next_stored = rows.items[due].wake;
    else if (rows.count < PAGE_ROWS) keeper->next_stored = INT64_MAX;
    entity_rows_deinit(&rows);
    return (int)(entities_count(entities) - before);
}

void entities_load_due(EntityManager *entities) {
    for (int rows = 0, loads = 0;
         entities->keeper.next_stored <= *entities->age && rows < ROWS_PER_TICK && loads < LOADS_PER_TICK;
         rows += PAGE_ROWS)
        loads += load_page(entities);
}
