// Which entities stay in memory, and which cell each is in.
#include "entity/manager/manager.h"

enum {
    MOST_RECENT = 32768, // Past that many, the longest unused are flagged before their time.
    ENTITIES_PER_NEW_TEXT = 64,
};

static void strike_off(Keeper *keeper, Entity *entity) {
    Keeping *keeping = &entity->keeping;
    Roll *roll = &keeper->rolls[keeping->stay];
    if (keeping->older) keeping->older->keeping.newer = keeping->newer;
    else roll->oldest = keeping->newer;
    if (keeping->newer) keeping->newer->keeping.older = keeping->older;
    else roll->newest = keeping->older;
    roll->count--;
}

static void enrol(Keeper *keeper, Entity *entity, Stay stay) {
    Roll *roll = &keeper->rolls[stay];
    entity->keeping.stay = stay;
    entity->keeping.older = roll->newest;
    entity->keeping.newer = NULL;
    if (roll->newest) roll->newest->keeping.newer = entity;
    else roll->oldest = entity;
    roll->newest = entity;
    roll->count++;
}

static void change_stay(Keeper *keeper, Entity *entity, Stay stay) {
    strike_off(keeper, entity);
    enrol(keeper, entity, stay);
}

void entities_flag(EntityManager *entities, Entity *entity) {
    change_stay(&entities->keeper, entity, STAY_FLAGGED);
}

void entities_refer(EntityManager *entities, Entity *entity) {
    entity->keeping.used = *entities->age;
    change_stay(&entities->keeper, entity, entity->destroyed ? STAY_FLAGGED : STAY_RECENT);
}

static void leave_crowd(Keeper *keeper, Entity *entity) {
    Crowd *crowd = entity->keeping.crowd;
    if (!crowd) return;
    Entity *last = crowd->members.items[--crowd->members.count];
    last->keeping.crowd_index = entity->keeping.crowd_index;
    crowd->members.items[last->keeping.crowd_index] = last;
    entity->keeping.crowd = NULL;
    if (entity->keeping.stay == STAY_KEPT) change_stay(keeper, entity, STAY_FLAGGED);
    if (crowd->members.count) return;
    map_remove(&keeper->crowds, VALUE_KEY(crowd->cell));
    array_deinit(&crowd->members);
    free(crowd);
}

void residency_file(EntityManager *entities, Entity *entity) {
    BookId cell = {entity->world, entity->position.cell};
    Crowd *crowd = entity->keeping.crowd;
    bool is_somewhere = !entity->destroyed && !entity->holder;
    if (is_somewhere && crowd && crowd->cell.world == cell.world && cell_equal(crowd->cell.cell, cell.cell))
        return;
    leave_crowd(&entities->keeper, entity);
    if (!is_somewhere) return;
    MapEntry *entry = map_insert(&entities->keeper.crowds, VALUE_KEY(cell));
    if (!entry->pointer) entry->pointer = mem_copy(&(Crowd){.cell = cell}, sizeof(Crowd));
    crowd = entity->keeping.crowd = entry->pointer;
    entity->keeping.crowd_index = (uint32_t)crowd->members.count;
    array_push(&crowd->members, entity);
}

EntityList entities_in_cell(const EntityManager *entities, BookId cell) {
    const Crowd *crowd = map_get(&entities->keeper.crowds, VALUE_KEY(cell));
    return crowd ? crowd->members : (EntityList){0};
}

void residency_enter(EntityManager *entities, Entity *entity) {
    enrol(&entities->keeper, entity, STAY_FLAGGED);
}

void residency_leave(EntityManager *entities, Entity *entity) {
    leave_crowd(&entities->keeper, entity);
    strike_off(&entities->keeper, entity);
}

void residency_flag_idle(EntityManager *entities) {
    const Roll *recent = &entities->keeper.rolls[STAY_RECENT];
    while (recent->oldest && (recent->count > MOST_RECENT ||
                              *entities->age - recent->oldest->keeping.used >= entities->residency))
        entities_flag(entities, recent->oldest);
    for (Entity *entity = entities->keeper.rolls[STAY_FLAGGED].oldest; entity; entity = entity->keeping.newer)
        if (entity->keeping.drifted) rows_mark_unsaved(entities, entity);
}

static void mark(Map *texts, ItemStack stack) {
    if (stack.data) map_insert(texts, TEXT_KEY(stack.data))->number = true;
    if (stack.ref) map_insert(texts, TEXT_KEY(stack.ref))->number = true;
}

// It looks at every stack, so it waits until enough texts have been added to share the cost.
static void forget_unused_texts(EntityManager *entities) {
    Map *texts = &entities->stack_data;
    size_t added = texts->entries.count - entities->keeper.texts_after_sweep;
    if (added <= entities_count(entities) / ENTITIES_PER_NEW_TEXT) return;
    for (size_t i = 0; i < entities_count(entities); i++) {
        const Components *parts = &entities_at(entities, i)->components;
        if (parts->item) mark(texts, parts->item->stack);
        for (int kind = 0; kind < INVENTORY_KINDS; kind++) {
            const Inventory *inventory = components_inventory(parts, kind);
            for (int slot = 0; inventory && slot < inventory->slots; slot++)
                mark(texts, inventory->stacks[slot]);
        }
    }
    for (size_t i = texts->entries.count; i-- > 0;) {
        MapEntry *entry = &texts->entries.items[i];
        if (entry->number) entry->number = false;
        else map_remove(texts, entry->key, entry->key_size);
    }
    entities->keeper.texts_after_sweep = texts->entries.count;
}

static void stop_keeping(EntityManager *entities, BookId cell) {
    EntityList members = entities_in_cell(entities, cell);
    for (size_t i = 0; i < members.count; i++)
        if (members.items[i]->keeping.stay == STAY_KEPT) entities_flag(entities, members.items[i]);
    map_remove(&entities->keeper.keeping_cells, VALUE_KEY(cell));
}

void entities_evict(EntityManager *entities, bool (*is_loaded)(void *user, BookId cell), void *user) {
    Keeper *keeper = &entities->keeper;
    rows_forget_saved(entities);
    residency_flag_idle(entities);
    for (size_t i = keeper->keeping_cells.entries.count; i-- > 0;) {
        BookId cell = *(const BookId *)keeper->keeping_cells.entries.items[i].key;
        if (!is_loaded(user, cell)) stop_keeping(entities, cell);
    }
    for (Entity *entity = keeper->rolls[STAY_FLAGGED].oldest, *next = NULL; entity; entity = next) {
        const Keeping *keeping = &entity->keeping;
        next = keeping->newer;
        if (keeping->crowd && is_loaded(user, keeping->crowd->cell)) {
            map_insert(&keeper->keeping_cells, VALUE_KEY(keeping->crowd->cell));
            change_stay(keeper, entity, STAY_KEPT);
        } else if (!keeping->unsaved && !keeping->drifted && !keeping->stirred &&
                   (entity->destroyed || (!entity->puppet && wakes_let_go(entities, entity))))
            manager_discard(entities, entity);
    }
    forget_unused_texts(entities);
}
