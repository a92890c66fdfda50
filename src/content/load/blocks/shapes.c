// Works out which models a block's state is made of.
#include "content/load/blocks/fields.h"

enum { MOST_PARTS = 32 };

typedef struct {
    Json when, unless, model;
    int rotate[2];
    bool uvlock;
} PartFields;

const Field PART_FIELDS[] = {
    {FIELD(PartFields, when, FIELD_TEXT), .doc = "the states that have it, such as north=true; | means or"},
    {FIELD(PartFields, unless, FIELD_TEXT), .doc = "the states that do not"},
    {FIELD(PartFields, model, FIELD_TEXT), .required = true, .doc = "a file in models/, or a built-in one"},
    {FIELD(PartFields, rotate, FIELD_INT), .max = 270, .count = 2,
     .doc = "quarter turns in degrees, about x and then y"},
    {FIELD(PartFields, uvlock, FIELD_BOOL), .doc = "its textures stay as they were while it turns"},
    {0},
};

static bool matches(Loader *loader, const BlockState *state, Json condition) {
    char *copy = mem_copy_text(json_string(condition)), *rest = NULL;
    bool found = false;
    for (char *one = strtok_r(copy, "|", &rest); one; one = strtok_r(NULL, "|", &rest)) {
        Error err;
        StateId matching = state_with(&state->type->definition, state->id, one, &err);
        if (!matching) json_report(condition, loader->problems, PROBLEM_ERROR, "%s", err.message);
        found |= matching == state->id;
    }
    free(copy);
    return found;
}

static ModelPart part_of(Loader *loader, const PartFields *fields, Json place) {
    if (fields->rotate[0] % 90 || fields->rotate[1] % 90)
        json_report(place, loader->problems, PROBLEM_ERROR,
                    "\"rotate\" takes quarter turns: 0, 90, 180 or 270");
    return (ModelPart){fields->model, {fields->rotate[0], fields->rotate[1]}, fields->uvlock};
}

static size_t list_parts(Loader *loader, const BlockState *state, const BlockFields *fields, Json json,
                         ModelPart parts[1 + MOST_PARTS]) {
    size_t count = 0;
    PartFields own = {
        .model = fields->model, .rotate = {fields->rotate[0], fields->rotate[1]}, .uvlock = fields->uvlock};
    if (json_exists(fields->model) || !json_exists(fields->parts))
        parts[count++] = part_of(loader, &own, json);
    if (json_count(fields->parts) > MOST_PARTS) {
        json_report(fields->parts, loader->problems, PROBLEM_ERROR, "the limit is %d parts", MOST_PARTS);
        return 0;
    }
    JSON_EACH(entry, fields->parts) {
        PartFields part = {0};
        if (!fields_read(entry, PART_FIELDS, &part, loader->problems)) continue;
        bool wanted = !json_exists(part.when) || matches(loader, state, part.when);
        if (!matches(loader, state, part.unless) && wanted) parts[count++] = part_of(loader, &part, entry);
    }
    return count;
}

static Model find_or_make(Loader *loader, const ModelDesc *desc, Map *made) {
    Text key = {0};
    const void *const textures[] = {desc->textures.node, desc->texture};
    text_add(&key, textures, sizeof textures);
    for (const ModelPart *part = desc->parts; part < desc->parts + desc->part_count; part++) {
        const uintptr_t words[] = {(uintptr_t)part->model.node, (uintptr_t)part->rotate[0],
                                   (uintptr_t)part->rotate[1], part->uvlock};
        text_add(&key, words, sizeof words);
    }
    MapEntry *entry = map_insert(made, key.items, key.count);
    array_deinit(&key);
    if (!entry->pointer) {
        Model model = loader_model(loader, desc);
        entry->pointer = mem_copy(&model, sizeof model);
    }
    return *(Model *)entry->pointer;
}

Model loader_block_model(Loader *loader, const BlockState *state, const BlockFields *fields, Json json,
                         Map *made) {
    Model model = {0};
    if (fields->draw != DRAW_NONE) {
        ModelPart parts[1 + MOST_PARTS];
        bool named = json_exists(fields->texture);
        ModelDesc desc = {.parts = parts,
                          .part_count = list_parts(loader, state, fields, json, parts),
                          .textures = fields->textures,
                          .texture = named ? json_string(fields->texture) : state->type->definition.name,
                          .texture_place = named ? fields->texture : json};
        model = find_or_make(loader, &desc, made);
    }
    if (fields->box[0] < 0) return model;
    const float *units = fields->box;
    Box box = box_turned((Box){vec3_of_sixteenths(units), vec3_of_sixteenths(units + 3)}, fields->rotate);
    model_set_boxes(&model, arena_copy(&loader->content->arena, &box, sizeof box), 1);
    return model;
}
