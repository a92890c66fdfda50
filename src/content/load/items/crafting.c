// Reads recipe_kinds/NAME.json and recipes/NAME.json.
#include "content/load/items/ingredients.h"

enum { MOST_SECONDS = 86400, MOST_OF_A_KIND = 8192 };

typedef struct {
    Json name, station, fuel, aliases;
    int grid[2], inputs;
    bool output;
    float seconds;
} KindFields;

typedef struct {
    Json kind, pattern, key, inputs, result, family, aliases;
    int count;
    float seconds;
} RecipeFields;

const Field RECIPE_KIND_FIELDS[] = {
    {FIELD(KindFields, name, FIELD_TEXT), .doc = "what players call it"},
    {FIELD(KindFields, station, FIELD_TEXT), .doc = "the item that it is done with, which is its icon"},
    {FIELD(KindFields, grid, FIELD_INT), .min = 1, .max = CRAFT_GRID_MAX, .count = 2,
     .doc = "the width and height that its patterns may have"},
    {FIELD(KindFields, inputs, FIELD_INT), .min = 1, .max = CRAFT_CELLS_MAX,
     .doc = "without a grid, the most items that a recipe takes"},
    {FIELD(KindFields, output, FIELD_BOOL), .doc = "false if its recipes make nothing, as fuels do"},
    {FIELD(KindFields, seconds, FIELD_FLOAT), .max = MOST_SECONDS, .doc = "for recipes that do not say"},
    {FIELD(KindFields, fuel, FIELD_TEXT), .doc = "the kind whose inputs its station burns"},
    ALIAS_FIELD(KindFields),
    {0},
};

const Field CRAFT_RECIPE_FIELDS[] = {
    {FIELD(RecipeFields, kind, FIELD_TEXT),
     .doc = "a file in recipe_kinds/; by default the first with a grid"},
    {FIELD(RecipeFields, pattern, FIELD_LIST), .doc = "rows of letters, with a space for an empty cell"},
    {FIELD(RecipeFields, key, FIELD_OBJECT), .doc = "the pattern's letters, each to its ingredient"},
    {FIELD(RecipeFields, inputs, FIELD_LIST),
     .doc = "ingredients in any order: each an item, a #tag, a list of those, or {item, leaves, stays}"},
    {FIELD(RecipeFields, result, FIELD_TEXT), .doc = "an item; by default that of the recipe's name"},
    {FIELD(RecipeFields, count, FIELD_INT), .min = 1, .max = STACK_MAX, .doc = "how many it makes"},
    {FIELD(RecipeFields, seconds, FIELD_FLOAT), .max = MOST_SECONDS,
     .doc = "that it takes, or that a fuel burns"},
    {FIELD(RecipeFields, family, FIELD_OBJECT), .fields = CRAFT_RECIPE_FIELDS, .is_map = true,
     .doc = "the names of more recipes, each to what differs from this one"},
    ALIAS_FIELD(RecipeFields),
    {0},
};

void loader_define_recipe_kind(Loader *loader, Definition *definition, Json json) {
    KindFields fields = {.output = true};
    fields_read(json, RECIPE_KIND_FIELDS, &fields, loader->problems);
    bool grid = fields.grid[0] && fields.grid[1];
    if (grid && fields.inputs)
        FAIL(json_get(json, "inputs"), "expected either \"grid\" or \"inputs\", not both");
    RecipeKind *kind = (RecipeKind *)definition;
    *kind = (RecipeKind){.definition = *definition,
                         .title = loader_title(loader, definition, fields.name),
                         .station = loader_state(loader, KIND_ITEM, fields.station),
                         .width = grid ? fields.grid[0] : MAX(fields.inputs, 1),
                         .height = grid ? fields.grid[1] : 1,
                         .grid = grid,
                         .output = fields.output,
                         .seconds = fields.seconds};
    kind->fuel = loader_definition(loader, KIND_RECIPE_KIND, fields.fuel);
}

// Empty rows and columns round a pattern are not part of it.
static void trim_pattern(CraftRecipe *recipe, Ingredient *ingredients) {
    int left = CRAFT_GRID_MAX, top = ingredients[0].y;
    for (int i = 0; i < recipe->ingredient_count; i++) left = MIN(left, ingredients[i].x);
    for (int i = 0; i < recipe->ingredient_count; i++) {
        ingredients[i].x -= left;
        ingredients[i].y -= top;
        recipe->width = MAX(recipe->width, ingredients[i].x + 1);
        recipe->height = ingredients[i].y + 1;
    }
}

// `shared_key` has the letters that a member of a family does not give itself.
static bool read_pattern(const Loader *loader, CraftRecipe *recipe, const RecipeFields *fields,
                         Json shared_key, Ingredient *out) {
    const RecipeKind *kind = recipe->kind;
    if (!kind->grid) return FAIL(fields->pattern, "%s has no grid; use \"inputs\"", kind->definition.id);
    char letters[CRAFT_CELLS_MAX + 1] = "";
    int y = 0;
    JSON_EACH(row, fields->pattern) {
        if (!json_expect(row, JSON_STRING, loader->problems)) return false;
        const char *text = json_string(row);
        for (int x = 0; text[x]; x++) {
            if (text[x] < ' ' || text[x] > '~') return FAIL(row, "expected only ASCII letters and signs");
            if (x >= kind->width || y >= kind->height)
                return FAIL(row, "the grid of %s is %d wide and %d high", kind->definition.id, kind->width,
                            kind->height);
            if (text[x] == ' ') continue;
            const char letter[] = {text[x], '\0'}, *earlier = strchr(letters, text[x]);
            Json meaning =
                json_get(json_exists(json_get(fields->key, letter)) ? fields->key : shared_key, letter);
            if (!json_exists(meaning))
                return FAIL(row, "\"key\" does not say what \"%s\" stands for", letter);
            Ingredient *next = &out[recipe->ingredient_count];
            if (earlier) *next = out[earlier - letters];
            else if (!loader_read_ingredient(loader, meaning, next)) return false;
            next->x = x;
            next->y = y;
            letters[recipe->ingredient_count++] = text[x];
        }
        y++;
    }
    if (!recipe->ingredient_count) return FAIL(fields->pattern, "expected at least one ingredient");
    trim_pattern(recipe, out);
    return true;
}

static bool read_inputs(const Loader *loader, CraftRecipe *recipe, Json inputs, Ingredient *out) {
    int most = recipe->kind->width * recipe->kind->height;
    if (!json_count(inputs) || json_count(inputs) > (size_t)most)
        return FAIL(inputs, "expected 1 to %d ingredients for %s", most, recipe->kind->definition.id);
    bool ok = true;
    JSON_EACH(input, inputs) ok &= loader_read_ingredient(loader, input, &out[recipe->ingredient_count++]);
    return ok;
}

static bool read_result(const Loader *loader, CraftRecipe *recipe, const RecipeFields *fields, Json json) {
    bool named = json_exists(fields->result);
    if (!recipe->kind->output)
        return !named || FAIL(fields->result, "%s has no output", recipe->kind->definition.id);
    StateId item = named ? loader_state(loader, KIND_ITEM, fields->result)
                         : loader_namesake(loader, &recipe->definition, KIND_ITEM);
    if (!item && !named)
        FAIL(json, "expected a \"result\", since there is no item \"%s\"", recipe->definition.name);
    if (!item) return false;
    recipe->result = (ItemStack){item, .count = fields->count};
    int most = loader->content->items[item].stack;
    return fields->count <= most || FAIL(json, "it makes %d, but a stack of %s holds %d", fields->count,
                                         content_item_id(loader->content, item), most);
}

static RecipeKind *read_kind(const Loader *loader, Json id, Json json) {
    if (json_exists(id))
        return (RecipeKind *)content_read(loader->content, KIND_RECIPE_KIND, NULL, id, loader->problems);
    const Registry *kinds = &loader->content->registries[KIND_RECIPE_KIND];
    for (size_t i = 0; i < registry_count(kinds); i++)
        if (((RecipeKind *)registry_at(kinds, i))->grid) return registry_at(kinds, i);
    FAIL(json, "expected a \"kind\", since none has a grid");
    return NULL;
}

static void join_kind(const Loader *loader, RecipeKind *kind, CraftRecipe *recipe, Json json) {
    const CraftRecipe *rival = kind->first;
    while (rival && !craft_clash(rival, recipe)) rival = rival->next;
    if (rival)
        json_report(json, loader->problems, PROBLEM_WARNING,
                    "%s matches the same inputs as %s, and overrides it", recipe->definition.id,
                    rival->definition.id);
    if (kind->last) kind->last->next = recipe;
    else kind->first = recipe;
    kind->last = recipe;
    kind->recipe_count++;
}

static bool define(const Loader *loader, CraftRecipe *recipe, const RecipeFields *fields, Json shared_key,
                   Json json) {
    RecipeKind *kind = read_kind(loader, fields->kind, json);
    if (!kind || !kind->width) return false; // A kind whose file does not parse has been reported.
    if (kind->recipe_count == MOST_OF_A_KIND)
        return FAIL(json, "the limit is %d recipes of a kind", MOST_OF_A_KIND);
    recipe->kind = kind;
    recipe->seconds = fields->seconds < 0 ? kind->seconds : fields->seconds;
    bool shaped = json_exists(fields->pattern);
    if (shaped == json_exists(fields->inputs)) return FAIL(json, "expected either \"pattern\" or \"inputs\"");
    Ingredient ingredients[CRAFT_CELLS_MAX] = {0};
    bool ok = shaped ? read_pattern(loader, recipe, fields, shared_key, ingredients)
                     : read_inputs(loader, recipe, fields->inputs, ingredients);
    ok &= read_result(loader, recipe, fields, json);
    if (!ok) {
        recipe->ingredient_count = 0;
        return false;
    }
    recipe->ingredients = arena_copy(&loader->content->arena, ingredients,
                                     (size_t)recipe->ingredient_count * sizeof *ingredients);
    join_kind(loader, kind, recipe, json);
    return true;
}

static void define_member(Loader *loader, const RecipeFields *head, Json member) {
    RecipeFields fields = *head;
    fields.family = (Json){0};
    if (json_exists(json_get(member, "pattern")) || json_exists(json_get(member, "inputs")))
        fields.pattern = fields.inputs = (Json){0};
    if (!fields_read(member, CRAFT_RECIPE_FIELDS, &fields, loader->problems)) return;
    if (json_exists(fields.family))
        FAIL(fields.family, "a member of a family cannot have a family of its own");
    CraftRecipe *recipe = loader_register(loader, KIND_RECIPE, json_key(member), member);
    if (recipe) define(loader, recipe, &fields, head->key, member);
}

void loader_define_recipe(Loader *loader, Definition *definition, Json json) {
    RecipeFields fields = {.count = 1, .seconds = -1};
    if (!fields_read(json, CRAFT_RECIPE_FIELDS, &fields, loader->problems)) return;
    define(loader, (CraftRecipe *)definition, &fields, fields.key, json);
    JSON_EACH(member, fields.family) define_member(loader, &fields, member);
}
