#include "entity/parts/minds/standing.h"

#include "entity/parts/parts.h"

static const Field REPUTE_FIELDS[] = {
    {FIELD(Repute, earned, FIELD_FLOAT), .min = -STANDING_MOST, .max = STANDING_MOST,
     .doc = "added to its opinion for good"},
    {FIELD(Repute, guilt, FIELD_FLOAT), .max = STANDING_MOST, .doc = "taken from it until that is forgiven"},
    {"since", FIELD_IGNORED, .doc = "kept by the game"},
    {0},
};

const Field STANDING_FIELDS[] = {
    {"covens", FIELD_OBJECT, .fields = REPUTE_FIELDS, .is_map = true, .doc = "by coven"},
    {0},
};

Repute *standing_find(const Standing *standing, const Document *coven) {
    for (size_t i = 0; standing && i < standing->covens.count; i++)
        if (standing->covens.items[i].coven.definition == coven) return &standing->covens.items[i];
    return NULL;
}

static void deinit(void *component) {
    Standing *standing = component;
    for (size_t i = 0; i < standing->covens.count; i++) free(standing->covens.items[i].coven.id);
    array_deinit(&standing->covens);
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Standing *standing = component;
    Json covens = {0};
    if (!fields_read(json, STANDING_FIELDS, &covens, reading->problems) || !json_exists(covens)) return;
    if (json_count(covens) > STANDINGS_MAX && json_owner(covens)) {
        json_report(covens, reading->problems, PROBLEM_ERROR, "the limit is %d covens", STANDINGS_MAX);
        return;
    }
    deinit(standing);
    JSON_EACH(member, covens) {
        Repute repute = {.coven = trait_read_key(KIND_COVEN, member, reading)};
        fields_read(member, REPUTE_FIELDS, &repute, reading->problems);
        trait_read_count(&repute.since, json_get(member, "since"));
        if (repute.coven.definition && standing_find(standing, repute.coven.definition))
            free(repute.coven.id);
        else array_push(&standing->covens, repute);
    }
}

static void write(const void *component, const ComponentWriting *writing) {
    const Standing *standing = component;
    json_begin_object(writing->out, "covens");
    for (size_t i = 0; i < standing->covens.count; i++) {
        const Repute *repute = &standing->covens.items[i];
        json_begin_object(writing->out, repute->coven.id);
        traits_write(REPUTE_FIELDS, repute, writing->out);
        json_write_integer(writing->out, "since", repute->since);
        json_end_object(writing->out);
    }
    json_end_object(writing->out);
}

const ComponentType STANDING_COMPONENT = {sizeof(Standing), read, write, deinit};
