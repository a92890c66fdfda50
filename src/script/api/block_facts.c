// What a block is like, where blocks can be, and what lives and grows in them.
#include "script/api.h"

enum { WORK_TO_FIND = 300, WORK_TO_GROW = 50000 };

static int block(lua_State *L, Script *script) {
    const Content *content = script->scripts->sim->content;
    const BlockState *state = &content->blocks[argument_state(L, script, 1, KIND_BLOCK)];
    lua_createtable(L, 0, 12);
    table_set_flag(L, "solid", state->solid);
    table_set_flag(L, "opaque", state->opaque);
    table_set_flag(L, "replaceable", state->replaceable);
    table_set_flag(L, "liquid", state->liquid);
    table_set_flag(L, "source", state->source);
    table_set_flag(L, "usable", state->usable);
    table_set_flag(L, "hurts", state->hazard != NULL);
    table_set_text(L, "fluid", state->fluid ? content_block_id(content, state->fluid) : NULL);
    table_set_text(L, "material", state->material ? state->material->definition.id : NULL);
    table_set_text(L, "entity", state->type->entity ? state->type->entity->definition.id : NULL);
    table_set_text(L, "support", state->support < FACE_COUNT ? FACE_NAMES[state->support] : NULL);
    table_set_text(L, "pair", state->pair ? FACE_NAMES[state->pair_side] : NULL);
    return 1;
}

static int loaded(lua_State *L, Script *script) {
    Target target = argument_target(L, script, 1);
    lua_pushboolean(L, region_is_loaded(target.place, (Region){target.block, target.block}) &&
                           terrain_can_change(&target.place->world->terrain, target.block));
    return 1;
}

static int height(lua_State *L, Script *script) {
    WorldShape shape = argument_target(L, script, 1).place->world->terrain.shape;
    lua_pushinteger(L, shape.bottom);
    lua_pushinteger(L, shape.bottom + shape.height - 1);
    return 2;
}

static int grow(lua_State *L, Script *script) {
    Target target = argument_loaded(L, script, 1);
    vm_charge(L, WORK_TO_GROW);
    lua_pushboolean(L, grow_now(script->scripts->sim, target.place, target.block));
    return 1;
}

static int block_entity(lua_State *L, Script *script) {
    Target target = argument_target(L, script, 1);
    const BlockType *type = terrain_state(&target.place->world->terrain, target.block)->type;
    if (!type || !type->entity) {
        lua_pushnil(L);
        return 1;
    }
    vm_charge(L, WORK_TO_FIND);
    const Entity *entity = fixtures_find(script->scripts->sim, target.place, target.block);
    lua_pushstring(L, entity ? entity->ref : NULL);
    return 1;
}

const ApiFunction BLOCK_FACT_API[] = {
    {"game.block", "id: string", "facts: table", WHILE_PLAYING, block,
     "Whether a state is `solid`, `opaque`, `replaceable`, `liquid`, a `source`, `usable`, and `hurts`; and, "
     "if it has them, its `fluid`, `material` and `entity`, and the sides of its `support` and its `pair`."},
    {"game.loaded", "place: Place", "loaded: boolean", WHILE_PLAYING, loaded,
     "Whether `game.set` may change that block."},
    {"game.height", "place: Place", "bottom: integer, top: integer", WHILE_PLAYING, height,
     "The lowest and the highest y of its world."},
    {"game.grow", "place: Place", "grew: boolean", WHILE_PLAYING, grow,
     "Does at once what the block's `grows` says, if it has the ground, the light and the room."},
    {"game.block_entity", "place: Place", "ref: string?", WHILE_PLAYING, block_entity,
     "The entity that lives in that block, if its type has an `entity`. When the block goes, it drops what "
     "it carries."},
    {0},
};
