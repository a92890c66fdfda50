// The files in instances/: entities that a mod names and places. The ledger keeps, for each that has been
// founded, a hash of its file, so that an edit is noticed.
#include <inttypes.h>

#include "core/hash.h"
#include "core/json/fields.h"
#include "sim/population/census.h"
#include "sim/travel/doors/doors.h"
#include "worldgen/structures/records.h"

typedef struct {
    Json base, ref, at, markers, components;
    float yaw;
} Instance;

const Field INSTANCE_FIELDS[] = {
    {FIELD(Instance, base, FIELD_TEXT), .required = true, .doc = "its entity type"},
    {FIELD(Instance, ref, FIELD_TEXT), .doc = "its RefID; by default the file's name"},
    {FIELD(Instance, at, FIELD_ANY),
     .doc = "an address; with none it is a unique item, made when a stack has its RefID"},
    {FIELD(Instance, yaw, FIELD_FLOAT), .min = -360, .max = 360, .doc = "by default its marker's"},
    {FIELD(Instance, markers, FIELD_OBJECT), .doc = "markers of its site that become its own, by what its "
                                                    "schedule calls them: {\"bed\": \"spare_bed\"}"},
    {FIELD(Instance, components, FIELD_OBJECT), .extension = "components", .doc = "laid over its type's"},
    {0},
};

static void check_ref(const Content *content, const Document *own, Json json, Problems *problems) {
    const Registry *all = &content->registries[KIND_INSTANCE];
    const char *ref = instance_ref(own);
    Json place = json_exists(json_get(json, "ref")) ? json_get(json, "ref") : json;
    Error err;
    if (!entities_check_ref(ref, &err)) json_report(place, problems, PROBLEM_ERROR, "%s", err.message);
    for (size_t i = 0; registry_at(all, i) != own; i++) {
        const Document *earlier = registry_at(all, i);
        if (text_equal(instance_ref(earlier), ref))
            json_report(place, problems, PROBLEM_ERROR, "duplicate RefID \"%s\": %s has it too", ref,
                        earlier->definition.id);
    }
}

static void check_markers(const Content *content, const Instance *instance, Problems *problems) {
    Json id = json_get(instance->at, "structure");
    if (json_count(instance->markers) > CLAIMS_MAX)
        json_report(instance->markers, problems, PROBLEM_ERROR, "the limit is %d markers", CLAIMS_MAX);
    JSON_EACH(marker, instance->markers) {
        if (!json_expect(marker, JSON_STRING, problems)) continue;
        if (!json_exists(id))
            json_report(marker, problems, PROBLEM_ERROR, "expected \"at\" to name a structure");
        else if (!json_exists(json_get(instance->at, "through")))
            structure_check_marker(content, content_read(content, KIND_STRUCTURE, NULL, id, problems), marker,
                                   problems);
    }
}

void instance_check(const Content *content, const Definition *of, Json json, Problems *problems) {
    Instance instance = {0};
    if (!fields_read(json, INSTANCE_FIELDS, &instance, problems)) return;
    check_ref(content, (const Document *)of, json, problems);
    components_check(content, of->mod, instance.components, problems);
    const EntityType *type = content_read(content, KIND_ENTITY, of->mod, instance.base, problems);
    if (json_exists(json_get(instance.components, "player")) ||
        (type && json_exists(json_get(type->components, "player"))))
        json_report(instance.base, problems, PROBLEM_ERROR, "a player comes only by joining");
    doors_check(content, type, json, problems);
    bool is_item = json_exists(json_get(instance.components, "item")) ||
                   (type && json_exists(json_get(type->components, "item")));
    if (!json_exists(instance.at)) {
        if (type && !is_item) json_report(json, problems, PROBLEM_ERROR, "\"at\" is missing");
    } else if (json_type(instance.at) == JSON_OBJECT && !json_exists(json_get(instance.at, "structure")))
        json_report(instance.at, problems, PROBLEM_ERROR, "\"structure\" is missing");
    else if (address_check(content, instance.at, problems)) check_markers(content, &instance, problems);
}

// Free the result.
static char *stamp_of(const Document *instance) {
    JsonWriter out = {0};
    json_write_value(&out, NULL, instance->json);
    uint64_t hash = hash_bytes(out.text.items, out.text.count);
    array_deinit(&out.text);
    return text_format("%016" PRIx64, hash);
}

static void add_claim(Entity *entity, const char *name, const char *marker, int which) {
    array_push(&entity->components.origin->claims,
               (Claim){mem_copy_text(name), mem_copy_text(marker), which});
}

// It takes a marker that no other instance has, unless it says which. Returns which, or -1 with no marker.
static int take_place(Sim *sim, const Document *instance, Found *found) {
    Json which = json_get(json_get(instance->json, "at"), "which"), yaw = json_get(instance->json, "yaw");
    int own = -1;
    if (found->marker) {
        own = json_exists(which)
                  ? (int)json_number(which)
                  : markers_claim(sim, found->site, found->marker->name, instance_ref(instance));
        found->marker = markers_nth(found->site, found->marker->name, (size_t)own);
        found->location = location_in_block(found->site->world, found->marker->at, found->marker->yaw);
    }
    if (json_exists(yaw)) found->location.yaw = (float)json_number(yaw);
    return own;
}

static void settle_in(Sim *sim, const Document *instance, Entity *entity, const Found *found, int which) {
    founding_set_origin(entity, found->site, found->marker ? found->marker->part : 0);
    Provenance *origin = entity->components.origin;
    origin->world = found->location.world;
    origin->home = position_block(found->location.position);
    origin->yaw = found->location.yaw;
    origin_forget_claims(origin);
    JSON_EACH(marker, found->site ? json_get(instance->json, "markers") : (Json){0})
        add_claim(entity, json_key(marker), json_string(marker),
                  markers_claim(sim, found->site, json_string(marker), entity->ref));
    if (found->marker) add_claim(entity, found->marker->name, found->marker->name, which);
    entities_touch(&sim->entities, entity);
    loot_fill(sim, entity);
    entities_flag(&sim->entities, entity);
}

// Whether it is still where it was founded, though it may have fallen, and its file now says otherwise.
static bool moves_house(const Entity *entity, Location to) {
    const Provenance *origin = entity->components.origin;
    BlockPos at = position_block(entity->position);
    if (!origin || entity->holder || origin->world != entity->world || at.x != origin->home.x ||
        at.z != origin->home.z)
        return false;
    return to.world != origin->world || to.yaw != origin->yaw ||
           !block_equal(position_block(to.position), origin->home);
}

// NULL if it has been destroyed, or something else has its RefID.
static Entity *bring(Sim *sim, const Document *instance, Location to, bool was_founded) {
    Error err;
    Entity *entity = NULL;
    if (!was_founded) {
        entity = entities_spawn_instance(&sim->entities, instance, to, &err);
        if (!entity) log_line("%s is left out: %s", instance->definition.id, err.message);
        return entity;
    }
    entities_find(&sim->entities, instance_ref(instance), &entity, &err);
    if (!entity || !entity->of_instance) return NULL;
    if (moves_house(entity, to)) population_move(sim, entity, to);
    population_wake_by(sim, entity, sim->age);
    return entity;
}

// Founds it, or follows an edit. False if that place is not there.
static bool place(Sim *sim, const Document *instance, bool makes_no_world) {
    Population *population = sim->population;
    const char *ref = instance_ref(instance);
    Json at = json_get(instance->json, "at");
    char *before = ledger_get(&population->ledger, ref), *now = stamp_of(instance);
    bool done = !json_exists(at) || (before && text_equal(before, now));
    Found found;
    // It may be placed by another instance, and that one by this.
    if (!done && population->depth < MOST_DEPTH) {
        population->depth++;
        done = address_resolve(sim, at, (Asking){.makes_no_world = makes_no_world}, &found, &(Error){0});
        population->depth--;
        int which = done ? take_place(sim, instance, &found) : -1;
        Entity *entity = done ? bring(sim, instance, found.location, before != NULL) : NULL;
        if (entity) settle_in(sim, instance, entity, &found, which);
        if (entity || (done && before)) ledger_set(&population->ledger, ref, now);
    }
    free(before);
    free(now);
    return done;
}

void instances_retry(Sim *sim) {
    Population *population = sim->population;
    size_t left = 0;
    for (size_t i = 0; i < population->waiting.count; i++)
        if (!place(sim, population->waiting.items[i], true))
            population->waiting.items[left++] = population->waiting.items[i];
    population->waiting.count = left;
}

void instances_start(Sim *sim) {
    const Registry *all = &sim->content->registries[KIND_INSTANCE];
    sim->population->waiting.count = 0;
    for (size_t i = 0; i < registry_count(all); i++)
        array_push(&sim->population->waiting, registry_at(all, i));
    instances_retry(sim);
}

void instances_found_by_ref(Sim *sim, const char *ref) {
    const Document *instance = entities_instance(&sim->entities, ref);
    if (instance) place(sim, instance, false);
}
