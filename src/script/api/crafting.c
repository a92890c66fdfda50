// Looking up recipes, for machines.
#include "content/crafting.h"
#include "script/api.h"

enum { WORK_PER_RECIPE = 4, WORK_PER_TABLE = 40 };

static void push_recipe(lua_State *L, const Sim *sim, const CraftRecipe *recipe) {
    lua_createtable(L, 0, 4);
    table_set_text(L, "id", recipe->definition.id);
    push_stack(L, sim, recipe->result);
    lua_setfield(L, -2, "result");
    table_set_number(L, "seconds", recipe->seconds);
}

static int find_recipe(lua_State *L, Script *script) {
    const RecipeKind *kind = argument_definition(L, script, 1, KIND_RECIPE_KIND);
    luaL_checktype(L, 2, LUA_TTABLE);
    int width = lua_isnoneornil(L, 3) ? kind->width : (int)argument_number(L, 3, 1, kind->width);
    ItemStack cells[CRAFT_CELLS_MAX] = {0}, left[CRAFT_CELLS_MAX];
    int count = width * kind->height;
    lua_settop(L, 2);
    for (lua_pushnil(L); lua_next(L, 2); lua_settop(L, 3)) { // Not by length, since empty slots leave holes.
        lua_Integer cell = lua_isinteger(L, 3) ? lua_tointeger(L, 3) : 0;
        if (cell < 1 || cell > count)
            script_fail(L, "expected a list of up to %d inputs for %s", count, kind->definition.id);
        if (lua_toboolean(L, 4)) cells[cell - 1] = stack_of(argument_stack(L, script, 4), 1);
    }
    vm_charge(L, (int64_t)kind->recipe_count * WORK_PER_RECIPE);
    const CraftRecipe *recipe = craft_match(kind, cells, width, kind->height, left);
    if (!recipe) {
        lua_pushnil(L);
        return 1;
    }
    push_recipe(L, script->scripts->sim, recipe);
    lua_newtable(L);
    for (int i = 0; i < count; i++) {
        push_stack(L, script->scripts->sim, left[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "leftovers");
    return 1;
}

static void push_ingredient(lua_State *L, const Content *content, const CraftRecipe *recipe, int index) {
    const Ingredient *ingredient = &recipe->ingredients[index];
    vm_charge(L, WORK_PER_TABLE + (int64_t)ingredient->item_count * WORK_PER_RECIPE);
    lua_createtable(L, (int)ingredient->item_count, 1);
    for (size_t i = 0; i < ingredient->item_count; i++)
        table_set_item(L, i, content_item_id(content, ingredient->items[i]));
    table_set_integer(L, "cell", craft_cell(recipe, index, recipe->kind->width) + 1);
}

static int list_recipes(lua_State *L, Script *script) {
    const Sim *sim = script->scripts->sim;
    const RecipeKind *kind = argument_definition(L, script, 1, KIND_RECIPE_KIND);
    lua_Integer count = 0;
    lua_createtable(L, (int)kind->recipe_count, 0);
    for (const CraftRecipe *recipe = kind->first; recipe; recipe = recipe->next) {
        push_recipe(L, sim, recipe);
        table_set_flag(L, "shaped", recipe->width > 0);
        lua_createtable(L, recipe->ingredient_count, 0);
        for (int i = 0; i < recipe->ingredient_count; i++) {
            push_ingredient(L, sim->content, recipe, i);
            lua_rawseti(L, -2, i + 1);
        }
        lua_setfield(L, -2, "inputs");
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

const ApiFunction CRAFTING_API[] = {
    {"game.recipe", "kind: string, inputs: table, width?: integer", "recipe: table?", WHILE_PLAYING,
     find_recipe,
     "What one of each of these ids or stacks makes: the recipe's `id`, `result`, `seconds`, and `leftovers` "
     "by "
     "input. A grid goes row by row, with nil or false in its empty cells."},
    {"game.recipes", "kind: string", "recipes: table[]", WHILE_PLAYING, list_recipes,
     "All of that kind, each with `id`, `result`, `seconds`, `shaped` and `inputs`. An input lists the items "
     "that will do, and has its `cell`."},
    {0},
};
