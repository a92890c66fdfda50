#include "entity/parts/bodies/puppet_spawner.h"

#include "content/rig/rig.h"
#include "entity/parts/parts.h"

typedef struct {
    float size[2], scale;
    Json rig, block, item, particles, held, animation, variables;
} SpawnerFields;

const Field SPAWNER_FIELDS[] = {
    {FIELD(SpawnerFields, size, FIELD_FLOAT), .min = 0.049, .max = 8, .count = 2, .doc = "width and height"},
    {FIELD(SpawnerFields, rig, FIELD_TEXT), .doc = "the animated model that it looks like"},
    {FIELD(SpawnerFields, block, FIELD_TEXT), .doc = "or else the block"},
    {FIELD(SpawnerFields, item, FIELD_TEXT), .doc = "or else the item"},
    {FIELD(SpawnerFields, particles, FIELD_TEXT), .doc = "what it gives off, alone or with one of those"},
    {FIELD(SpawnerFields, scale, FIELD_FLOAT), .min = 0.049, .max = 16,
     .doc = "of its looks, but not of `size`"},
    {FIELD(SpawnerFields, held, FIELD_TEXT),
     .doc = "the item in its hand; by default its selected stack, if that is a tool or a weapon"},
    {FIELD(SpawnerFields, animation, FIELD_TEXT), .doc = "one of its rig's, which plays until this is \"\""},
    {FIELD(SpawnerFields, variables, FIELD_OBJECT), .is_map = true,
     .doc = "numbers for its rig's Molang, by name"},
    {0},
};

// "" is none. A kind that has no placeholders passes `lost`, which keeps what a save names and no mod
// defines.
static StateId read_id(Json id, Kind kind, char **lost, const ComponentReading *reading) {
    const char *text = json_string(id);
    bool is_lost = lost && !json_owner(id) && strchr(text, '.') &&
                   !registry_find_saved(&reading->content->registries[kind], text, &(Error){0});
    if (lost) trait_set_text(lost, is_lost ? text : "");
    return is_lost || !*text ? STATE_NONE
                             : content_read_state(reading->content, kind, NULL, id, reading->problems);
}

static void read_looks(PuppetSpawner *spawner, const SpawnerFields *fields, const ComponentReading *reading) {
    int given = json_exists(fields->rig) + json_exists(fields->block) + json_exists(fields->item);
    if (given > 1)
        json_report(json_exists(fields->item) ? fields->item : fields->block, reading->problems,
                    PROBLEM_ERROR, "expected only one of \"rig\", \"block\" and \"item\"");
    if (!given) return;
    spawner->rig = read_id(fields->rig, KIND_RIG, &spawner->lost_rig, reading);
    spawner->block = read_id(fields->block, KIND_BLOCK, NULL, reading);
    spawner->item = read_id(fields->item, KIND_ITEM, NULL, reading);
}

bool spawner_set_variable(PuppetSpawner *spawner, const char *name, float value, Error *err) {
    Map *variables = &spawner->variables;
    if (!name_check(name, err)) return false;
    if (variables->entries.count == SPAWNER_MAX_VARIABLES && !map_find(variables, TEXT_KEY(name)))
        return error_set(err, "the limit is %d variables", SPAWNER_MAX_VARIABLES);
    memcpy(&map_insert(variables, TEXT_KEY(name))->number, &value, sizeof value);
    return true;
}

static void read_variables(PuppetSpawner *spawner, Json json, Problems *problems) {
    JSON_EACH(member, json) {
        const Field number = {json_key(member), FIELD_FLOAT, .min = -1e9, .max = 1e9};
        float value = 0;
        Error err;
        if (field_read(member, &number, &value, problems) &&
            !spawner_set_variable(spawner, number.name, value, &err))
            json_report_key(member, problems, PROBLEM_ERROR, "%s", err.message);
    }
}

// A save may name one that has since gone, and then it just does not play.
static void read_animation(PuppetSpawner *spawner, Json json, const ComponentReading *reading) {
    const Rig *rig = content_rig(reading->content, spawner->rig);
    const char *name = json_string(json);
    Error err;
    if (strlen(name) > NAME_MAX_BYTES)
        json_report(json, reading->problems, PROBLEM_ERROR, "the limit is %d bytes", NAME_MAX_BYTES);
    else if (*name && json_owner(json) && rig && rig->skeleton && !rig->flawed &&
             !rig_animation(rig, name, &err))
        json_report(json, reading->problems, PROBLEM_ERROR, "%s", err.message);
    else trait_set_text(&spawner->animation, name);
}

static void read_spawner(void *component, Json json, const ComponentReading *reading) {
    PuppetSpawner *spawner = component;
    if (spawner->size.width == 0) {
        spawner->size = (BodySize){1, 1};
        spawner->scale = 1;
    }
    SpawnerFields fields = {.size = {spawner->size.width, spawner->size.height}, .scale = spawner->scale};
    fields_read(json, SPAWNER_FIELDS, &fields, reading->problems);
    spawner->size = (BodySize){fields.size[0], fields.size[1]};
    spawner->scale = fields.scale;
    read_looks(spawner, &fields, reading);
    if (json_exists(fields.particles))
        spawner->particles = read_id(fields.particles, KIND_PARTICLE, &spawner->lost_particles, reading);
    if (json_exists(fields.held)) spawner->held = read_id(fields.held, KIND_ITEM, NULL, reading);
    if (json_exists(fields.animation)) read_animation(spawner, fields.animation, reading);
    read_variables(spawner, fields.variables, reading->problems);
}

static void write_id(const ComponentWriting *writing, const char *key, Kind kind, StateId state,
                     const char *lost) {
    const char *id = state ? registry_state_id(&writing->content->registries[kind], state) : lost;
    trait_write_text(id, key, writing->out);
    if (state && kind <= KIND_ITEM && writing->names) map_insert(writing->names, TEXT_KEY(id));
}

static void write_spawner(const void *component, const ComponentWriting *writing) {
    const PuppetSpawner *spawner = component;
    json_begin_array(writing->out, "size");
    json_write_number(writing->out, NULL, spawner->size.width);
    json_write_number(writing->out, NULL, spawner->size.height);
    json_end_array(writing->out);
    json_write_number(writing->out, "scale", spawner->scale);
    if (spawner->block) write_id(writing, "block", KIND_BLOCK, spawner->block, NULL);
    else if (spawner->item) write_id(writing, "item", KIND_ITEM, spawner->item, NULL);
    else write_id(writing, "rig", KIND_RIG, spawner->rig, spawner->lost_rig);
    write_id(writing, "particles", KIND_PARTICLE, spawner->particles, spawner->lost_particles);
    write_id(writing, "held", KIND_ITEM, spawner->held, NULL);
    trait_write_text(spawner->animation, "animation", writing->out);
    if (!spawner->variables.entries.count) return;
    json_begin_object(writing->out, "variables");
    for (size_t i = 0; i < spawner->variables.entries.count; i++)
        json_write_number(writing->out, spawner->variables.entries.items[i].key,
                          spawner_variable(spawner, i));
    json_end_object(writing->out);
}

static void deinit_spawner(void *component) {
    PuppetSpawner *spawner = component;
    free(spawner->lost_rig), free(spawner->lost_particles), free(spawner->animation);
    map_deinit(&spawner->variables);
}

const ComponentType SPAWNER_COMPONENT = {sizeof(PuppetSpawner), read_spawner, write_spawner, deinit_spawner};
