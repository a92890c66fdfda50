#include "worldgen/structures/settlement.h"

#include "worldgen/structures/structures.h"

enum { LEAST_LANE = 20, PLOT_PER_RADIUS = 6 };

typedef struct {
    Settlement settlement;
    Json paving, step, deck, deck_step, rail, pier;
} Written;

typedef struct {
    Json biomes, swap;
} WrittenStyle;

typedef struct {
    PartOf part;
    Json settlement;
} WrittenPart;

static const Field STYLE_FIELDS[] = {
    {FIELD(WrittenStyle, biomes, FIELD_LIST), .required = true, .doc = "where it is used"},
    {FIELD(WrittenStyle, swap, FIELD_OBJECT), .required = true, .doc = "each block, and what stands for it"},
    {0},
};

const Field SETTLEMENT_FIELDS[] = {
    {FIELD(Settlement, radius, FIELD_INT), .min = 24, .max = SETTLEMENT_MAX_RADIUS,
     .doc = "how far its lanes and buildings reach"},
    {FIELD(Written, paving, FIELD_ANY), .required = true, .doc = "the blocks of its lanes and roads"},
    {FIELD(Written, step, FIELD_ANY), .doc = "a slab, for where those rise"},
    {FIELD(Written, deck, FIELD_ANY), .doc = "the floor of a bridge; by default the paving"},
    {FIELD(Written, deck_step, FIELD_ANY), .doc = "a slab, for where that rises"},
    {FIELD(Written, rail, FIELD_ANY), .doc = "a fence, along each side of a bridge"},
    {FIELD(Written, pier, FIELD_ANY), .doc = "what carries a bridge"},
    {FIELD(Settlement, roads, FIELD_BOOL), .doc = "whether roads join it to its neighbours"},
    {FIELD(Settlement, lane_lamps, FIELD_INT), .min = 4, .max = 1024,
     .doc = "about how far apart they stand"},
    {FIELD(Settlement, road_lamps, FIELD_INT), .min = 8, .max = 4096, .doc = "likewise"},
    {FIELD(Settlement, styles, FIELD_LIST), .fields = STYLE_FIELDS, .doc = "other blocks for some biomes"},
    {FIELD(Settlement, titles, FIELD_LIST), .doc = "names for the place, which its \"titled\" spawns take"},
    {0},
};

static const char *const ROLES[] = {"building", "light", "entry", "wayside", NULL};

const Field PART_OF_FIELDS[] = {
    {FIELD(WrittenPart, settlement, FIELD_TEXT), .required = true,
     .doc = "a structure that has \"settlement\""},
    {FIELD(PartOf, role, FIELD_CHOICE), .choices = ROLES, .doc = "where in it this stands"},
    {FIELD(PartOf, count, FIELD_INT), .max = 16, .count = 2,
     .doc = "of a building: those that there always are, and the most"},
    {FIELD(PartOf, away, FIELD_INT), .max = SETTLEMENT_MAX_RADIUS,
     .doc = "about how far a building is from the middle, or a wayside from its road"},
    {FIELD(PartOf, chance, FIELD_FLOAT), .max = 1,
     .doc = "of each building beyond the least, or of a wayside for each road"},
    {0},
};

static void check_style(const Content *content, const char *mod, Json json, Problems *problems) {
    WrittenStyle style = {0};
    Error err;
    fields_read(json, STYLE_FIELDS, &style, problems);
    JSON_EACH(biome, style.biomes) content_read(content, KIND_BIOME, mod, biome, problems);
    JSON_EACH(member, style.swap) {
        if (!registry_find(&content->registries[KIND_BLOCK], json_owner(member), json_key(member), &err))
            json_report_key(member, problems, PROBLEM_ERROR, "%s", err.message);
        content_read(content, KIND_BLOCK, mod, member, problems);
    }
}

static void check_middle(const Structure *middle, int radius, Json json, Problems *problems) {
    if (middle->scripted || middle->size[0] != middle->size[2] || middle->size[0] % 2 == 0)
        json_report(json, problems, PROBLEM_ERROR,
                    "a settlement's own layers must be a square with an odd side");
    else if (radius < middle->reach + LEAST_LANE)
        json_report(json, problems, PROBLEM_ERROR, "round these layers, \"radius\" must be at least %d",
                    middle->reach + LEAST_LANE);
    if (middle->spacing < PLOT_PER_RADIUS * radius || middle->spacing > SETTLEMENT_MAX_SPACING)
        json_report(json, problems, PROBLEM_ERROR, "with this \"radius\", \"spacing\" must be from %d to %d",
                    PLOT_PER_RADIUS * radius, SETTLEMENT_MAX_SPACING);
}

static void read_middle(Structure *structure, const char *mod, Json json, Arena *arena, Problems *problems) {
    Written written = {.settlement = {.radius = 56, .lane_lamps = 8, .road_lamps = 48, .roads = true}};
    Settlement *settlement = &written.settlement;
    if (!fields_read(json, SETTLEMENT_FIELDS, &written, problems)) return;
    const Json blocks[WAY_BLOCKS] = {
        written.paving,    written.step, json_exists(written.deck) ? written.deck : written.paving,
        written.deck_step, written.rail, written.pier};
    for (int i = 0; i < WAY_BLOCKS; i++)
        settlement->blocks[i] = choice_read(structure->content, mod, blocks[i], arena, problems);
    if (json_count(settlement->styles) > SETTLEMENT_MAX_STYLES)
        json_report(settlement->styles, problems, PROBLEM_ERROR, "the limit is %d styles",
                    SETTLEMENT_MAX_STYLES);
    JSON_EACH(style, settlement->styles) check_style(structure->content, mod, style, problems);
    JSON_EACH(title, settlement->titles) json_expect(title, JSON_STRING, problems);
    check_middle(structure, settlement->radius, json, problems);
    structure->settlement = arena_copy(arena, settlement, sizeof *settlement);
}

static void read_part(Structure *structure, const char *mod, Json json, Arena *arena, Problems *problems) {
    WrittenPart written = {.part = {.count = {1, 1}, .chance = 0.5F}};
    PartOf *part = &written.part;
    if (!fields_read(json, PART_OF_FIELDS, &written, problems)) return;
    range_check(json, "count", problems);
    const Document *whole =
        content_read(structure->content, KIND_STRUCTURE, mod, written.settlement, problems);
    if (whole && !json_exists(json_get(whole->json, "settlement")))
        json_report(written.settlement, problems, PROBLEM_ERROR, "%s has no \"settlement\"",
                    whole->definition.id);
    part->settlement = whole ? &whole->definition : NULL;
    BlockPos front = {structure->size[0] / 2, structure->sink, structure->size[2] - 1};
    part->entrance = structure->records.link_count ? structure->records.links[0].from : front;
    if (structure->scripted)
        json_report(json, problems, PROBLEM_ERROR, "a part needs \"layers\", since it must turn");
    else if (part->entrance.y != front.y || part->entrance.z != front.z || part->entrance.x < 0 ||
             part->entrance.x >= structure->size[0])
        json_report(json, problems, PROBLEM_ERROR,
                    "a part's first link must begin at its entrance: in layer %d and row %d", structure->sink,
                    structure->size[2] - 1);
    structure->part_of = arena_copy(arena, part, sizeof *part);
}

void settlement_read(Structure *structure, const char *mod, Json file, Arena *arena, Problems *problems) {
    Json middle = json_get(file, "settlement"), part = json_get(file, "part_of");
    if (json_exists(middle) && json_exists(part))
        json_report(part, problems, PROBLEM_ERROR, "a settlement cannot be part of another");
    else if (json_exists(middle)) read_middle(structure, mod, middle, arena, problems);
    else if (json_exists(part)) read_part(structure, mod, part, arena, problems);
}

static StateId swapped(const Content *content, Json swap, StateId state) {
    const Registry *blocks = &content->registries[KIND_BLOCK];
    const Definition *old = content_definition(content, KIND_BLOCK, state);
    JSON_EACH(member, swap) {
        const char *dot = strrchr(json_key(member), '.');
        if (!text_equal(dot ? dot + 1 : json_key(member), old->name) ||
            registry_find(blocks, json_owner(member), json_key(member), &(Error){0}) != old)
            continue;
        const Definition *other = registry_find(blocks, json_owner(member), json_string(member), &(Error){0});
        StateId result = other->first_state;
        for (uint32_t i = 0; i < old->property_count; i++)
            result = state_set(other, result, old->properties[i].name,
                               state_value(old, state, old->properties[i].name));
        return result;
    }
    return state;
}

static void restyle(const Content *content, Json swap, BlockChoice *choice, Arena *arena) {
    if (!choice->count) return;
    StateId *states = arena_push(arena, choice->count, sizeof *states);
    for (size_t i = 0; i < choice->count; i++) states[i] = swapped(content, swap, choice->states[i]);
    choice->states = states;
}

const Structure *structure_restyled(const Structure *structure, Json swap, Arena *arena) {
    if (!json_count(swap)) return structure;
    Structure *copy = arena_copy(arena, structure, sizeof *structure);
    copy->palette = arena_copy(arena, copy->palette, (size_t)copy->palette_size * sizeof *copy->palette);
    for (int letter = 0; letter < copy->palette_size; letter++)
        restyle(copy->content, swap, &copy->palette[letter], arena);
    if (!copy->settlement) return copy;
    Settlement *settlement = arena_copy(arena, copy->settlement, sizeof *settlement);
    for (int i = 0; i < WAY_BLOCKS; i++) restyle(copy->content, swap, &settlement->blocks[i], arena);
    copy->settlement = settlement;
    return copy;
}
