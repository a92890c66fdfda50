// Carries a structure's records to where it stands, and names its people.
#include "core/json/patch.h"
#include "worldgen/structures/structures.h"

BlockPos structure_place(const Structure *structure, BlockPos origin, int turns, BlockPos written) {
    if (!structure->scripted)
        written = (BlockPos){written.x - structure->size[0] / 2, written.y - structure->sink,
                             written.z - structure->size[2] / 2};
    return block_plus(origin, turned_offset(written, turns));
}

static float turned_yaw(float yaw, int turns) { return fmodf(yaw + (float)turns * 90, 360); }

void structure_add_records(const Structure *structure, BlockPos origin, int turns, int part,
                           SiteRecord *record) {
    const Records *own = &structure->records;
    for (size_t i = 0; i < own->marker_count; i++) {
        const Marker *marker = &own->markers[i];
        array_push(&record->markers,
                   (Marker){marker->name, structure_place(structure, origin, turns, marker->at),
                            turned_yaw(marker->yaw, turns), part});
    }
    for (size_t i = 0; i < own->spawn_count; i++) {
        SiteSpawn spawn = own->spawns[i];
        spawn.at = structure_place(structure, origin, turns, spawn.at);
        spawn.yaw = turned_yaw(spawn.yaw, turns);
        spawn.part = part;
        site_add_spawn(record, spawn);
    }
    for (size_t i = 0; i < own->link_count; i++) {
        SiteLink link = {structure_place(structure, origin, turns, own->links[i].from),
                         structure_place(structure, origin, turns, own->links[i].to), own->links[i].cost};
        if (!block_equal(link.from, link.to)) array_push(&record->links, link);
    }
}

// The reach, grown to take in a place that is written as in its records.
static int64_t reach_with(int64_t reach, const Structure *structure, BlockPos written) {
    BlockPos at = structure_place(structure, (BlockPos){0}, 0, written);
    return MAX(MAX(reach, llabs(at.y)), MAX(llabs(at.x), llabs(at.z)));
}

Region structure_bounds(const Structure *structure, BlockPos origin) {
    const Records *own = &structure->records;
    int64_t reach = MAX(structure->reach, structure->size[1] + structure->sink);
    for (size_t i = 0; i < own->marker_count; i++) reach = reach_with(reach, structure, own->markers[i].at);
    for (size_t i = 0; i < own->spawn_count; i++) reach = reach_with(reach, structure, own->spawns[i].at);
    for (size_t i = 0; i < own->link_count; i++) {
        reach = reach_with(reach, structure, own->links[i].from);
        reach = reach_with(reach, structure, own->links[i].to);
    }
    return region_grown((Region){origin, origin}, reach);
}

static Json keep(SiteRecord *record, JsonDocument *document) {
    array_push(&record->documents, document);
    return json_root(document);
}

static void give_label(SiteRecord *record, SiteSpawn *spawn, const char *name) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_begin_object(&out, "label");
    json_write_string(&out, "text", name);
    json_end_object(&out);
    json_end_object(&out);
    Json label = keep(record, json_parse_own("names", text_string(&out.text), &(Error){0}));
    Problems none = {0};
    spawn->components = json_exists(spawn->components)
                            ? keep(record, json_patch(spawn->components, label, false, &none))
                            : label;
    problems_deinit(&none);
    array_deinit(&out.text);
}

void structure_name_people(const Structure *structure, uint64_t seed, SiteRecord *record) {
    ARRAY(const char *) left = {0};
    Random random = {hash_point(seed, record->key.origin.x, record->key.origin.z)};
    JSON_EACH(name, structure->names) array_push(&left, json_string(name));
    for (size_t i = 0; i < record->spawns.count && left.count; i++) {
        if (!record->spawns.items[i].named) continue;
        size_t drawn = random_next(&random) % left.count;
        give_label(record, &record->spawns.items[i], left.items[drawn]);
        left.items[drawn] = left.items[--left.count];
    }
    array_deinit(&left);
}

void site_give_title(SiteRecord *record, Json title) {
    for (size_t i = 0; i < record->spawns.count && json_exists(title); i++)
        if (record->spawns.items[i].titled) give_label(record, &record->spawns.items[i], json_string(title));
}

void structure_describe(const Structure *structure, Random random, SiteRecord *record) {
    record->key.bounds = structure_bounds(structure, record->key.origin);
    structure_add_records(structure, record->key.origin, structure_turns(structure, random), 0, record);
    structure_name_people(structure, random.state, record);
}
