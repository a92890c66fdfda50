// What a mod keeps in the save: data about itself, a block, an entity or a stack, and timers.
#include <math.h>

#include "script/api.h"

enum {
    MOST_TIMER_SECONDS = 1000000000,
    MOST_PER_ENTITY = 4 << 20,
    MOST_PER_MOD = 128 << 20,
    SMALL_CHANGE = 1024
};

enum { WORK_TO_SET_DATA = 200, WORK_TO_SET_TIMER = 500 };

typedef struct {
    Topic topic;
    Entity *entity;
    ItemStack *stack;     // With the entity that has it.
    const Document *plan; // With a hand-made cell's topic.
} Holder;

// Mods' components and stacks' data have no one writer, so they count against whoever would add much more.
static size_t bytes_on(const Entity *entity, const char *only_data_of) {
    const Map *texts = &entity->components.of_mods;
    size_t total = 0;
    for (size_t i = 0; i < texts->entries.count; i++) {
        const char *key = texts->entries.items[i].key;
        bool anothers = only_data_of && text_ends_with(key, ".data") &&
                        !(text_starts_with(key, only_data_of) && key[strlen(only_data_of)] == '.');
        if (!anothers) total += strlen(texts->entries.items[i].pointer);
    }
    return total;
}

static size_t count_entity_bytes(lua_State *L, const Script *script) {
    const EntityManager *entities = &script->scripts->sim->entities;
    size_t total = 0;
    for (size_t i = 0; i < entities_count(entities); i++)
        total += bytes_on(entities_at(entities, i), script->id);
    for (size_t i = 0; i < entities->stack_data.entries.count; i++)
        total += entities->stack_data.entries.items[i].key_size;
    vm_charge(L, (int64_t)(total / 64));
    return total;
}

void script_check_room(lua_State *L, Script *script, const Entity *entity, size_t bytes) {
    if (bytes <= SMALL_CHANGE) return;
    if (entity && bytes_on(entity, NULL) + bytes > MOST_PER_ENTITY)
        script_fail(L, "the limit is %d MB of mods' data on one entity", MOST_PER_ENTITY >> 20);
    if (script->entity_bytes + bytes > MOST_PER_MOD) script->entity_bytes = count_entity_bytes(L, script);
    if (script->entity_bytes + bytes > MOST_PER_MOD)
        script_fail(L, "the limit is %d MB of a mod's data on entities in memory", MOST_PER_MOD >> 20);
    script->entity_bytes += bytes;
}

static void check_notes(lua_State *L, const Script *script) {
    if (notes_bytes_of(&script->scripts->sim->notes, script->id) > MOST_PER_MOD)
        script_fail(L, "the limit is %d MB of a mod's data and timers in memory", MOST_PER_MOD >> 20);
}

static bool is_cell(lua_State *L, int index) {
    int top = lua_gettop(L);
    bool is = lua_istable(L, index) && lua_getfield(L, index, "x") != LUA_TNIL &&
              lua_getfield(L, index, "y") == LUA_TNIL;
    lua_settop(L, top);
    return is;
}

static Holder read_cell(lua_State *L, const Script *script, int index) {
    double most = (double)WORLD_LIMIT / CELL_EDGE;
    lua_createtable(L, 0, 4); // The place in its middle.
    for (int i = 0; i < 2; i++) {
        lua_getfield(L, index, i ? "z" : "x");
        lua_pushnumber(L, floor(argument_number(L, -1, -most, most)) * CELL_EDGE);
        lua_setfield(L, -3, i ? "z" : "x");
        lua_pop(L, 1);
    }
    table_set_integer(L, "y", 0);
    lua_getfield(L, index, "world");
    lua_setfield(L, -2, "world");
    Target middle = argument_target(L, script, -1);
    lua_pop(L, 1);
    World *world = middle.place->world;
    const WorldCell *cell = streamer_cell(&world->streamer, middle.position.cell);
    if (!cell || !cell->has_data) script_fail(L, "that cell is not loaded; game.load brings it in");
    return (Holder){.topic.book = {world->id, cell->at},
                    .plan = map_get(&world->layout.cells, VALUE_KEY(cell->at))};
}

static Holder read_holder(lua_State *L, const Script *script, int index) {
    if (lua_isnoneornil(L, index)) return (Holder){0};
    if (is_cell(L, index)) return read_cell(L, script, index);
    if (lua_istable(L, index)) lua_getfield(L, index, "slot");
    else lua_pushnil(L);
    Target target = argument_target(L, script, index);
    Holder holder = {.entity = target.entity};
    if (target.entity) holder.topic = topic_of_entity(target.entity);
    else if (terrain_block(&target.place->world->terrain, target.block))
        holder.topic = topic_of_block(target.place, target.block);
    else script_fail(L, NOT_LOADED);
    if (target.entity && !lua_isnil(L, -1)) holder.stack = argument_slot(L, index, target.entity);
    lua_pop(L, 1);
    return holder;
}

// Its own id first, and then those that it used to have. NULL past the last.
static const char *nth_id(const Script *script, size_t n) {
    if (n == 0) return script->id;
    return n <= script->former_ids.count ? script->former_ids.items[n - 1] : NULL;
}

// A nil that was meant to be a place must not reach the mod's own data.
static Holder read_given_holder(lua_State *L, const Script *script, bool given) {
    if (given && lua_isnil(L, 1))
        script_fail(L, "the holder is nil; leave it out to mean the mod's own data");
    return given ? read_holder(L, script, 1) : (Holder){0};
}

// A stack's is that of all mods.
static const char *held_text(Sim *sim, const Holder *holder, const char *key) {
    if (holder->stack) return holder->stack->data;
    if (holder->entity) return map_get(&holder->entity->components.of_mods, TEXT_KEY(key));
    return notes_get(&sim->notes, holder->topic.book, holder->topic.subject, key);
}

static int data(lua_State *L, Script *script) {
    Holder holder = read_given_holder(L, script, lua_gettop(L) > 0);
    int top = lua_gettop(L);
    for (size_t n = 0; nth_id(script, n); n++) {
        lua_settop(L, top); // A mod may have more former ids than the stack has room.
        const char *key = lua_pushfstring(L, "%s.data", nth_id(script, n));
        const char *text = held_text(script->scripts->sim, &holder, key);
        if (text) values_push_json_text(L, text);
        if (text && (!holder.stack || lua_getfield(L, -1, nth_id(script, n)) != LUA_TNIL)) return 1;
    }
    Json first = holder.plan ? json_get(holder.plan->json, "data") : (Json){0};
    values_push_json(L, json_exists(first) && script_is(script, json_owner(first)) ? first : (Json){0});
    return 1;
}

// A stack's data is one object, with a member for each mod.
static void set_stack_data(lua_State *L, const Script *script, ItemStack *stack, int value) {
    if (!stack->count) script_fail(L, "that slot is empty");
    values_push_json_text(L, stack->data ? stack->data : "{}");
    for (size_t n = 1; nth_id(script, n); n++) {
        lua_pushnil(L);
        lua_setfield(L, -2, nth_id(script, n));
    }
    lua_pushvalue(L, value);
    lua_setfield(L, -2, script->id);
    const char *text = values_to_json(L, -1, STACK_DATA_MAX_BYTES);
    stack->data = stack_data_keep(&script->scripts->sim->entities.stack_data, text);
}

static int set_data(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    luaL_checkany(L, 1);
    int value = MIN(lua_gettop(L), 2);
    const char *text = lua_isnil(L, value) ? NULL : argument_data(L, value);
    Holder holder = read_given_holder(L, script, value == 2);
    if (text && holder.entity) script_check_room(L, script, holder.entity, strlen(text));
    else if (text) check_notes(L, script);
    vm_charge(L, WORK_TO_SET_DATA);
    if (holder.stack) set_stack_data(L, script, holder.stack, value);
    for (size_t n = 0; !holder.stack && nth_id(script, n); n++) {
        const char *key = lua_pushfstring(L, "%s.data", nth_id(script, n));
        if (holder.entity)
            components_give_text(&holder.entity->components, key, text ? mem_copy_text(text) : NULL);
        else notes_set(&sim->notes, holder.topic.book, holder.topic.subject, key, text);
        lua_pop(L, 1);
        text = NULL; // What it kept under its former ids goes.
    }
    if (holder.entity) sim_touch(sim, holder.entity);
    return 0;
}

static int timer(lua_State *L, Script *script) {
    lua_settop(L, 4);
    TimerDesc desc = {script->id, argument_name(L, 1), -1, lua_isnil(L, 4) ? NULL : argument_data(L, 4)};
    if (lua_isnil(L, 2) || lua_toboolean(L, 2)) {
        desc.ticks = (int64_t)ceil(argument_number(L, 2, 0, MOST_TIMER_SECONDS) * TICKS_PER_SECOND - 1e-6);
        check_notes(L, script);
    }
    Holder holder = read_holder(L, script, 3);
    if (holder.stack) script_fail(L, "a timer belongs to the game, a block or an entity, not to a stack");
    vm_charge(L, WORK_TO_SET_TIMER);
    timers_set(script->scripts->sim, &holder.topic, &desc);
    return 0;
}

const ApiFunction MEMORY_API[] = {
    {"game.data", "holder?: Place|Slot|Cell", "value: any", WHILE_PLAYING, data,
     "A copy of what this mod keeps on a block, an entity, a stack or a cell, or with no holder for itself; "
     "nil if "
     "nothing."},
    {"game.set_data", "holder?: Place|Slot|Cell, value: any", NULL, WHILE_PLAYING, set_data,
     "Keeps a value that JSON can hold, of up to 1 MB (8 KB on a stack) and 32 tables deep; nil removes it. "
     "Stacks with different data do not merge."},
    {"game.timer", "name: string, seconds: number|false, holder?: Place|Cell, data?: any", NULL,
     WHILE_PLAYING, timer,
     "Sends this mod a `timer` event once, after that much play. It replaces one of that name on that "
     "holder, and false only cancels. It is saved; a block's waits while its cell is away."},
    {0},
};
