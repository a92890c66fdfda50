#include "worldgen/structures/records.h"

#include "worldgen/structures/structures.h"

typedef struct {
    Json name, type, components;
    int at[3], facing;
    bool named, titled;
} Written;

#define AT_ROW                                                                                               \
    FIELD(Written, at, FIELD_INT), .min = -STRUCTURE_MAX_EDGE, .max = STRUCTURE_MAX_EDGE, .count = 3,        \
                                   .required = true, .doc = "[letter, layer, row], each from 0"
#define FACING_ROW                                                                                           \
    FIELD(Written, facing, FIELD_CHOICE), .choices = COMPASS, .doc = "the way that one looks there"

static const char *const COMPASS[] = {"north", "east", "south", "west", NULL};

const Field MARKER_FIELDS[] = {
    {FIELD(Written, name, FIELD_TEXT), .required = true, .doc = "for addresses; several may share one"},
    {AT_ROW},
    {FACING_ROW},
    {0},
};
const Field SPAWN_FIELDS[] = {
    {FIELD(Written, name, FIELD_TEXT), .doc = "for addresses; by default its type's"},
    {FIELD(Written, type, FIELD_TEXT),
     .doc = "an entity type; by default it is the block's own, as a chest's"},
    {AT_ROW},
    {FACING_ROW},
    {FIELD(Written, components, FIELD_OBJECT), .extension = "components", .doc = "laid over its type's"},
    {FIELD(Written, named, FIELD_BOOL), .doc = "it takes one of the site's \"names\" as its label"},
    {FIELD(Written, titled, FIELD_BOOL), .doc = "it takes its settlement's title as its label"},
    {0},
};

static BlockPos place_of(const Written *written) {
    return (BlockPos){written->at[0], written->at[1], written->at[2]};
}

static bool read_named(Json json, const Field *table, Written *written, Problems *problems) {
    Error err;
    if (!fields_read(json, table, written, problems)) return false;
    return !json_exists(written->name) || name_check(json_string(written->name), &err) ||
           json_report(written->name, problems, PROBLEM_ERROR, "%s", err.message);
}

static void read_marker(Records *records, Json json, Problems *problems) {
    Written written = {0};
    if (read_named(json, MARKER_FIELDS, &written, problems))
        records->markers[records->marker_count++] =
            (Marker){json_string(written.name), place_of(&written), .yaw = (float)written.facing * 90};
}

static const char *spawn_name(Json spawn) {
    Json name = json_get(spawn, "name"), type = json_get(spawn, "type");
    if (json_exists(name)) return json_string(name);
    if (!json_exists(type)) return "block";
    const char *dot = strrchr(json_string(type), '.');
    return dot ? dot + 1 : json_string(type);
}

static void read_spawn(Records *records, const Content *content, const char *mod, Json json,
                       Problems *problems) {
    Written written = {0};
    if (!read_named(json, SPAWN_FIELDS, &written, problems)) return;
    records->spawns[records->spawn_count++] = (SiteSpawn){
        json_exists(written.type) ? content_read(content, KIND_ENTITY, mod, written.type, problems) : NULL,
        spawn_name(json),
        place_of(&written),
        (float)written.facing * 90,
        .components = written.components,
        .named = written.named,
        .titled = written.titled};
}

typedef struct {
    Json through;
    float cost;
} Way;

static const Field WAY_FIELDS[] = {{FIELD(Way, through, FIELD_LIST), .required = true},
                                   {FIELD(Way, cost, FIELD_FLOAT), .min = 1, .max = SITE_LINK_MAX_COST},
                                   {0}};

static void read_way(Records *records, Json way, Problems *problems) {
    static const Field AT = {AT_ROW};
    Way given = {way, 1};
    if (json_type(way) == JSON_OBJECT && !fields_read(way, WAY_FIELDS, &given, problems)) return;
    way = given.through;
    if (json_type(way) != JSON_ARRAY || json_count(way) < 2) {
        json_report(way, problems, PROBLEM_ERROR, "expected a list of two or more places");
        return;
    }
    Written from = {0}, to = {0};
    field_read(json_first(way), &AT, &from, problems);
    for (Json next = json_next(json_first(way)); json_exists(next); next = json_next(next), from = to)
        if (field_read(next, &AT, &to, problems))
            records->links[records->link_count++] = (SiteLink){place_of(&from), place_of(&to), given.cost};
}

void records_read(Records *records, const Content *content, const char *mod, Json structure, Arena *arena,
                  Problems *problems) {
    Json markers = json_get(structure, "markers");
    Json spawns = json_get(structure, "spawns");
    Json ways = json_get(structure, "links");
    size_t steps = 0;
    JSON_EACH(way, ways) steps += json_count(json_type(way) == JSON_OBJECT ? json_get(way, "through") : way);
    if (MAX(MAX(json_count(markers), json_count(spawns)), steps) > STRUCTURE_MAX_RECORDS) {
        json_report(structure, problems, PROBLEM_ERROR,
                    "the limit is %d each of markers, spawns and places in links", STRUCTURE_MAX_RECORDS);
        return;
    }
    *records = (Records){.markers = arena_push(arena, json_count(markers), sizeof(Marker)),
                         .spawns = arena_push(arena, json_count(spawns), sizeof(SiteSpawn)),
                         .links = arena_push(arena, steps, sizeof(SiteLink))};
    JSON_EACH(marker, markers) read_marker(records, marker, problems);
    JSON_EACH(spawn, spawns) read_spawn(records, content, mod, spawn, problems);
    JSON_EACH(way, ways) read_way(records, way, problems);
}

static bool is_taken(const SiteRecord *record, const char *name) {
    for (size_t i = 0; i < record->spawns.count; i++)
        if (text_equal(record->spawns.items[i].name, name)) return true;
    return false;
}

void site_add_spawn(SiteRecord *record, SiteSpawn spawn) {
    const char *stem = spawn.name;
    for (int number = 2; is_taken(record, spawn.name); number++) {
        char *numbered = text_format("%s_%d", stem, number);
        spawn.name = arena_copy_text(&record->arena, numbered);
        free(numbered);
    }
    array_push(&record->spawns, spawn);
}

void site_add_link(SiteRecord *record, BlockPos from, BlockPos to) {
    if (!block_equal(from, to)) array_push(&record->links, (SiteLink){from, to, 1});
}

// NAME_2 is the second of NAME.
static bool answers_to(const char *own, const char *wanted, bool numbered) {
    if (!text_starts_with(wanted, own)) return false;
    const char *rest = wanted + strlen(own);
    return !*rest || (numbered && *rest == '_' && text_to_integer(rest + 1, &(int64_t){0}));
}

static bool lists_name(Json structure, bool spawns, NearMatch *near) {
    JSON_EACH(member, json_get(structure, spawns ? "spawns" : "markers")) {
        const char *own = spawns ? spawn_name(member) : json_string(json_get(member, "name"));
        if (answers_to(own, near->word, spawns)) return true;
        near_match_offer(near, own);
    }
    return false;
}

// Whether `building` says that it is "part_of" that settlement. A wayside is a site of its own.
static bool is_part_of(const Content *content, const Document *building, const Definition *settlement) {
    Json part = json_get(building->json, "part_of"), of = json_get(part, "settlement");
    return json_exists(of) && !text_equal(json_string(json_get(part, "role")), "wayside") &&
           settlement == registry_find(&content->registries[KIND_STRUCTURE], json_owner(of), json_string(of),
                                       &(Error){0});
}

static bool check_name(const Content *content, const Definition *structure, Json name, bool spawns,
                       Problems *problems) {
    const Registry *structures = &content->registries[KIND_STRUCTURE];
    NearMatch near = {.word = json_string(name)};
    for (size_t i = 0; i < registry_count(structures); i++) {
        const Document *file = registry_at(structures, i);
        if ((&file->definition == structure || is_part_of(content, file, structure)) &&
            lists_name(file->json, spawns, &near))
            return true;
    }
    return json_report(name, problems, PROBLEM_ERROR, "%s has no %s \"%.80s\"%s", structure->id,
                       spawns ? "spawn" : "marker", near.word, near_match_hint(&near));
}

bool structure_check_marker(const Content *content, const Definition *structure, Json name,
                            Problems *problems) {
    return check_name(content, structure, name, false, problems);
}

bool structure_check_spawn(const Content *content, const Definition *structure, Json name,
                           Problems *problems) {
    return check_name(content, structure, name, true, problems);
}
