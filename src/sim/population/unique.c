// Keeps each unique stack and its entity in step.
#include "sim/population/unique.h"

#include <inttypes.h>

#include "sim/population/census.h"

// The first of its slots that has that RefID, or NULL.
static ItemStack *slot_with(const Entity *holder, const char *ref) {
    for (int kind = 0; kind < INVENTORY_KINDS; kind++) {
        Inventory *inventory = components_inventory(&holder->components, kind);
        for (int slot = 0; inventory && slot < inventory->slots; slot++) {
            ItemStack *stack = &inventory->stacks[slot];
            if (stack->ref && text_equal(stack->ref, ref)) return stack;
        }
    }
    return NULL;
}

// NULL if it lies about, or its stack is nowhere.
static Entity *holder_of_item(Sim *sim, const Entity *item) {
    Entity *holder = NULL;
    if (item->holder) entities_find(&sim->entities, item->holder, &holder, &(Error){0});
    return holder && slot_with(holder, item->ref) ? holder : NULL;
}

// One whose stack has been eaten, worn out or thrown away stays in the save, in case a mod has only borrowed
// it.
bool unique_find_place(Sim *sim, Entity *item) {
    Entity *outermost = holder_of_item(sim, item);
    if (outermost && item->components.item) item->components.item->stack = *slot_with(outermost, item->ref);
    for (int depth = 0; outermost && outermost->holder; depth++)
        outermost = depth < MOST_DEPTH ? holder_of_item(sim, outermost) : NULL;
    if (!outermost) return false;
    population_catch_up(sim, outermost);
    item->world = outermost->world;
    item->position = outermost->position;
    return true;
}

void unique_take_from_holder(Sim *sim, Entity *item) {
    Entity *holder = holder_of_item(sim, item);
    if (!holder) return;
    *slot_with(holder, item->ref) = (ItemStack){0};
    sim_touch(sim, holder);
}

void unique_put_away(Sim *sim, Entity *item, const Entity *holder) {
    free(item->holder);
    item->holder = mem_copy_text(holder->ref);
    item->puppet = 0;
    entities_touch(&sim->entities, item);
}

// Whatever its type, it can lie about as other stacks do.
static void make_item(Sim *sim, Entity *entity, ItemStack stack) {
    ((LooseItem *)components_add(&entity->components, COMPONENT_ITEM))->stack = stack;
    Json usual = json_get(sim->content->dropped_item->components, "puppet_spawner");
    Problems reported_on_loading = {0};
    if (!entity->components.puppet_spawner)
        components_read_one(
            &entity->components, COMPONENT_PUPPET_SPAWNER, usual,
            &(ComponentReading){sim->content, &sim->entities.stack_data, &reported_on_loading, false});
    problems_deinit(&reported_on_loading);
}

// A RefID that the game made, or that the ledger has, belonged to one that was destroyed.
static Entity *mint(Sim *sim, ItemStack *stack, Location at) {
    EntityManager *entities = &sim->entities;
    Error err;
    if (stack->ref &&
        (!entities_check_ref(stack->ref, &err) || ledger_has(&sim->population->ledger, stack->ref)))
        return NULL;
    const Document *instance = stack->ref ? entities_instance(entities, stack->ref) : NULL;
    const EntityType *type = sim->content->items[stack->item].entity;
    if (stack->ref) ledger_set(&sim->population->ledger, stack->ref, "");
    else {
        char *ref = text_format("%s:%" PRId64, content_definition(sim->content, KIND_ITEM, stack->item)->name,
                                ++entities->refs_made);
        stack->ref = stack_data_keep(&entities->stack_data, ref);
        free(ref);
    }
    Entity *item = instance ? entities_spawn_instance(entities, instance, at, &err)
                            : entities_spawn(entities, type ? type : sim->content->dropped_item, stack->ref,
                                             at.world, at.position, &err);
    if (item) make_item(sim, item, stack_of(*stack, 1));
    return item;
}

static bool is_unique(const Sim *sim, ItemStack stack) {
    return stack.count && (stack.ref || sim->content->items[stack.item].unique);
}

// The entity that a stack may stand for: one that is new, or that `taker` or nobody holds. If that is
// READ_ABSENT, the stack is a copy, or what is left of one that was destroyed.
static ReadResult claim(Sim *sim, ItemStack *stack, Location at, const Entity *taker, Entity **out) {
    *out = NULL;
    ReadResult result =
        stack->ref ? entities_find(&sim->entities, stack->ref, out, &(Error){0}) : READ_ABSENT;
    if (result == READ_FAILED) return result;
    const Entity *holder = *out ? holder_of_item(sim, *out) : NULL;
    if (!*out) *out = mint(sim, stack, at);
    else if (!(*out)->holder || (holder && holder != taker)) *out = NULL;
    return *out ? READ_FOUND : READ_ABSENT;
}

static void lay_down(Sim *sim, Entity *item, ItemStack stack, Location at) {
    free(item->holder);
    item->holder = NULL;
    item->world = at.world;
    item->position = at.position;
    make_item(sim, item, stack_of(stack, 1));
    entities_touch(&sim->entities, item);
}

Entity *unique_lay_down(Sim *sim, ItemStack stack, Location at) {
    Entity *item = NULL;
    if (is_unique(sim, stack)) claim(sim, &stack, at, NULL, &item);
    if (!item || item->type->definition.placeholder) return NULL;
    lay_down(sim, item, stack, at);
    return item;
}

// It was spawned or founded as a unique stack, so it is that item.
static void become_item(Sim *sim, Entity *entity) {
    ItemStack *stack = &entity->components.item->stack;
    *stack = stack_of(*stack, 1);
    stack->ref = stack_data_keep(&sim->entities.stack_data, entity->ref);
    entities_touch(&sim->entities, entity);
    if (!strchr(entity->ref, ':') && !ledger_has(&sim->population->ledger, entity->ref))
        ledger_set(&sim->population->ledger, entity->ref, "");
}

// It lies there with another's RefID. It goes, unless that one is unreadable or its mod is away.
static void give_way(Sim *sim, Entity *entity) {
    ItemStack *stack = &entity->components.item->stack;
    Entity *item = NULL;
    ReadResult result = claim(sim, stack, entity_location(entity), NULL, &item);
    if (result == READ_FAILED || (item && item->type->definition.placeholder)) return;
    if (item) lay_down(sim, item, *stack, entity_location(entity));
    population_remove(sim, entity);
}

static bool is_held_by(const Entity *item, const Entity *holder) {
    return item && item->holder && text_equal(item->holder, holder->ref);
}

static void follow_slot(Sim *sim, Entity *holder, ItemStack *stack) {
    ItemStack before = *stack;
    Entity *item = stack->ref ? entities_resident(&sim->entities, stack->ref) : NULL;
    bool is_first = !stack->ref || slot_with(holder, stack->ref) == stack;
    ReadResult result = is_first ? READ_FOUND : READ_ABSENT;
    if (is_first && !is_held_by(item, holder))
        result = claim(sim, stack, entity_location(holder), holder, &item);
    *stack = stack_of(*stack, result != READ_ABSENT);
    if (result == READ_FOUND && !is_held_by(item, holder)) unique_put_away(sim, item, holder);
    if (stack->ref != before.ref || stack->count != before.count) sim_touch(sim, holder);
}

void unique_follow(Sim *sim, Entity *holder) {
    for (int kind = 0; kind < INVENTORY_KINDS; kind++) {
        Inventory *inventory = components_inventory(&holder->components, kind);
        for (int slot = 0; inventory && slot < inventory->slots; slot++)
            if (is_unique(sim, inventory->stacks[slot])) follow_slot(sim, holder, &inventory->stacks[slot]);
    }
    const LooseItem *lying = holder->holder ? NULL : holder->components.item;
    if (!lying || !is_unique(sim, lying->stack)) return;
    if (lying->stack.ref && !unique_is_lying(holder)) give_way(sim, holder);
    else if (!lying->stack.ref || lying->stack.count > 1 || holder->newborn) become_item(sim, holder);
}
