#include "entity/parts/minds/owner.h"

#include "entity/parts/parts.h"

typedef struct {
    Json entity, coven;
} OwnerFields;

const Field OWNER_FIELDS[] = {
    {FIELD(OwnerFields, entity, FIELD_TEXT), .doc = "a RefID, or the name of a spawn of the same site"},
    {FIELD(OwnerFields, coven, FIELD_TEXT), .doc = "in place of an entity"},
    {0},
};

static void deinit(void *component) {
    Owner *owner = component;
    free(owner->entity);
    free(owner->coven);
    *owner = (Owner){0};
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Owner *owner = component;
    OwnerFields fields = {0};
    if (!fields_read(json, OWNER_FIELDS, &fields, reading->problems)) return;
    if (*json_string(fields.entity) && *json_string(fields.coven))
        json_report(json, reading->problems, PROBLEM_ERROR, "expected \"entity\" or \"coven\", not both");
    if (json_exists(fields.entity) || json_exists(fields.coven)) deinit(owner);
    trait_read_text(&owner->entity, fields.entity);
    trait_read_full_id(&owner->coven, KIND_COVEN, fields.coven, reading);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Owner *owner = component;
    if (owner->coven) json_write_string(writing->out, "coven", owner->coven);
    else trait_write_text(owner->entity, "entity", writing->out);
}

const ComponentType OWNER_COMPONENT = {sizeof(Owner), read, write, deinit};
