// The files in networks/.
#include "sim/travel/networks.h"

typedef struct {
    Json world, points, links;
} NetworkFields;

typedef struct {
    Json through;
    float cost;
} ChainFields;

static const Field CHAIN_FIELDS[] = {
    {FIELD(ChainFields, through, FIELD_LIST), .required = true,
     .doc = "two or more points, each a name or [x, y, z], and each linked to the next"},
    {FIELD(ChainFields, cost, FIELD_FLOAT), .min = 1, .max = LINK_MAX_WEIGHT,
     .doc = "multiplies their length: 1 for a road, where open land is 2"},
    {0},
};
static const Field NETWORK_FIELDS[] = {
    {FIELD(NetworkFields, world, FIELD_TEXT), .doc = "/DIMENSION/WORLD; by default where a save begins"},
    {FIELD(NetworkFields, points, FIELD_OBJECT), .is_map = true,
     .doc = "names for blocks that one can stand in, each [x, y, z]"},
    {FIELD(NetworkFields, links, FIELD_LIST), .fields = CHAIN_FIELDS, .doc = "the ways between them"},
    {0},
};

typedef struct {
    Map points; // Each name's BlockPos.
    Problems *problems;
    SiteLinks *out;
} Reader;

static bool read_block(Json list, BlockPos *out, Problems *problems) {
    int64_t parts[3] = {0};
    size_t count = 0;
    bool ok = json_type(list) == JSON_ARRAY && json_count(list) == 3;
    for (Json part = json_first(list); ok && count < 3; part = json_next(part), count++) {
        double number = json_number(part), limit = count == 1 ? ALTITUDE_LIMIT : (double)WORLD_LIMIT;
        ok = json_type(part) == JSON_NUMBER && number == floor(number) && fabs(number) < limit;
        if (ok) parts[count] = (int64_t)number;
    }
    *out = (BlockPos){parts[0], parts[1], parts[2]};
    return ok || json_report(list, problems, PROBLEM_ERROR, "expected [x, y, z], in whole blocks of a world");
}

static bool read_point(const Reader *reader, Json point, BlockPos *out) {
    if (json_type(point) != JSON_STRING) return read_block(point, out, reader->problems);
    const BlockPos *named = map_get(&reader->points, TEXT_KEY(json_string(point)));
    if (named) {
        *out = *named;
        return true;
    }
    NearMatch near = {.word = json_string(point)};
    for (size_t i = 0; i < reader->points.entries.count; i++)
        near_match_offer(&near, reader->points.entries.items[i].key);
    return json_report(point, reader->problems, PROBLEM_ERROR, "no point \"%s\"%s", near.word,
                       near_match_hint(&near));
}

static bool read_chain(const Reader *reader, Json json) {
    ChainFields chain = {.cost = 1};
    if (!fields_read(json, CHAIN_FIELDS, &chain, reader->problems)) return false;
    if (json_count(chain.through) < 2)
        return json_report(chain.through, reader->problems, PROBLEM_ERROR, "expected two or more points");
    SiteLink link = {.cost = chain.cost};
    if (!read_point(reader, json_first(chain.through), &link.to)) return false;
    for (Json point = json_next(json_first(chain.through)); json_exists(point); point = json_next(point)) {
        link.from = link.to;
        if (!read_point(reader, point, &link.to)) return false;
        if (block_distance(link.from, link.to) > LINK_MAX_LENGTH)
            return json_report(point, reader->problems, PROBLEM_ERROR, "the limit for a link is %d blocks",
                               LINK_MAX_LENGTH);
        array_push(reader->out, link);
    }
    return true;
}

static void read_network(const NetworkFields *fields, Problems *problems, SiteLinks *out) {
    Reader reader = {.problems = problems, .out = out};
    JSON_EACH(point, fields->points) {
        BlockPos at;
        read_block(point, &at, problems);
        map_insert(&reader.points, TEXT_KEY(json_key(point)))->pointer = mem_copy(&at, sizeof at);
    }
    for (Json chain = json_first(fields->links); json_exists(chain) && read_chain(&reader, chain);)
        chain = json_next(chain);
    map_deinit_freeing(&reader.points);
}

static void check_world(const Content *content, Json world, Problems *problems) {
    const char *path = json_string(world), *slash = *path == '/' ? strchr(path + 1, '/') : NULL;
    char *dimension = slash ? text_format("%.*s", (int)(slash - path - 1), path + 1) : NULL;
    Error err;
    if (!dimension || !strchr(dimension, '.'))
        json_report(world, problems, PROBLEM_ERROR,
                    "expected /DIMENSION/WORLD, with the dimension's full id");
    else if (!registry_find(&content->registries[KIND_DIMENSION], NULL, dimension, &err) ||
             !name_check(slash + 1, &err))
        json_report(world, problems, PROBLEM_ERROR, "%s", err.message);
    free(dimension);
}

static void check_network(const Content *content, const Definition *of, Json json, Problems *problems) {
    (void)of;
    NetworkFields fields = {0};
    SiteLinks links = {0};
    if (fields_read(json, NETWORK_FIELDS, &fields, problems)) read_network(&fields, problems, &links);
    if (json_exists(fields.world)) check_world(content, fields.world, problems);
    array_deinit(&links);
}

void network_files_read(const Content *content, const char *world, bool is_first_world, SiteLinks *out) {
    const Registry *files = &content->registries[KIND_NETWORK];
    Problems reported_on_loading = {0};
    for (size_t i = 0; i < registry_count(files); i++) {
        NetworkFields fields = {0};
        fields_read(((const Document *)registry_at(files, i))->json, NETWORK_FIELDS, &fields,
                    &reported_on_loading);
        if (json_exists(fields.world) ? text_equal(json_string(fields.world), world) : is_first_world)
            read_network(&fields, &reported_on_loading, out);
    }
    problems_deinit(&reported_on_loading);
}

void network_files_add_checks(ContentDesc *desc) { desc->check_document[KIND_NETWORK] = check_network; }

void network_files_add_fields(FieldTables *files, FieldTables *extensions) {
    (void)extensions;
    array_push(files, (NamedFields){"networks", NETWORK_FIELDS});
}
