#include "entity/parts/origin.h"

#include "entity/parts/parts.h"

typedef struct {
    Json world, home, structure, site, name, claims;
    float yaw, replace_after;
    int part;
} OriginFields;

typedef struct {
    Json marker;
    int which;
} ClaimFields;

#define FILLED_IN "the game fills this in"

static const Field CLAIM_FIELDS[] = {
    {FIELD(ClaimFields, marker, FIELD_TEXT), .required = true},
    {FIELD(ClaimFields, which, FIELD_INT), .max = INT32_MAX},
    {0},
};

const Field ORIGIN_FIELDS[] = {
    {FIELD(OriginFields, replace_after, FIELD_FLOAT), .max = 10000,
     .doc = "days from its death until a newcomer takes its place in its site; 0 for never"},
    {FIELD(OriginFields, world, FIELD_ANY), .kept = true, .doc = FILLED_IN},
    {FIELD(OriginFields, home, FIELD_LIST), .kept = true, .doc = FILLED_IN},
    {FIELD(OriginFields, yaw, FIELD_FLOAT), .kept = true, .min = -1e6, .max = 1e6, .doc = FILLED_IN},
    {FIELD(OriginFields, structure, FIELD_TEXT), .kept = true, .doc = FILLED_IN},
    {FIELD(OriginFields, site, FIELD_LIST), .kept = true, .doc = FILLED_IN},
    {FIELD(OriginFields, part, FIELD_INT), .kept = true, .min = INT32_MIN, .max = INT32_MAX,
     .doc = FILLED_IN},
    {FIELD(OriginFields, name, FIELD_TEXT), .kept = true, .doc = FILLED_IN},
    {FIELD(OriginFields, claims, FIELD_OBJECT), .kept = true, .fields = CLAIM_FIELDS, .is_map = true,
     .doc = FILLED_IN},
    {0},
};

static int64_t whole(Json number, int64_t limit) {
    return (int64_t)CLAMP(json_number(number), (double)-limit, (double)limit);
}

static void read_block(BlockPos *at, Json list) {
    Json x = json_first(list), y = json_next(x);
    if (json_exists(list))
        *at =
            (BlockPos){whole(x, WORLD_LIMIT), whole(y, ALTITUDE_LIMIT - 1), whole(json_next(y), WORLD_LIMIT)};
}

void origin_forget_claims(Provenance *origin) {
    for (size_t i = 0; i < origin->claims.count; i++) {
        free(origin->claims.items[i].name);
        free(origin->claims.items[i].marker);
    }
    array_deinit(&origin->claims);
}

static void read_claims(Provenance *origin, Json claims, Problems *problems) {
    origin_forget_claims(origin);
    JSON_EACH(claim, claims) {
        ClaimFields fields = {0};
        if (origin->claims.count <= CLAIMS_MAX && fields_read(claim, CLAIM_FIELDS, &fields, problems))
            array_push(&origin->claims, (Claim){mem_copy_text(json_key(claim)),
                                                mem_copy_text(json_string(fields.marker)), fields.which});
    }
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Provenance *origin = component;
    OriginFields fields = {.yaw = origin->yaw, .replace_after = origin->replace_after, .part = origin->part};
    if (!fields_read(json, ORIGIN_FIELDS, &fields, reading->problems)) return;
    origin->yaw = fields.yaw;
    origin->replace_after = fields.replace_after;
    origin->part = fields.part;
    if (json_exists(fields.world)) origin->world = whole(fields.world, WORLD_LIMIT);
    read_block(&origin->home, fields.home);
    read_block(&origin->site, fields.site);
    trait_read_full_id(&origin->structure, KIND_STRUCTURE, fields.structure, reading);
    trait_read_text(&origin->name, fields.name);
    if (json_exists(fields.claims)) read_claims(origin, fields.claims, reading->problems);
}

static void write_block(JsonWriter *out, const char *key, BlockPos at) {
    json_begin_array(out, key);
    json_write_integer(out, NULL, at.x);
    json_write_integer(out, NULL, at.y);
    json_write_integer(out, NULL, at.z);
    json_end_array(out);
}

static void write_site(const Provenance *origin, JsonWriter *out) {
    json_write_string(out, "structure", origin->structure);
    write_block(out, "site", origin->site);
    json_write_integer(out, "part", origin->part);
    if (origin->name) json_write_string(out, "name", origin->name);
    if (!origin->claims.count) return;
    json_begin_object(out, "claims");
    for (size_t i = 0; i < origin->claims.count; i++) {
        json_begin_object(out, origin->claims.items[i].name);
        json_write_string(out, "marker", origin->claims.items[i].marker);
        json_write_integer(out, "which", origin->claims.items[i].which);
        json_end_object(out);
    }
    json_end_object(out);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Provenance *origin = component;
    json_write_number(writing->out, "replace_after", origin->replace_after);
    if (!origin->world) return;
    json_write_integer(writing->out, "world", origin->world);
    write_block(writing->out, "home", origin->home);
    json_write_number(writing->out, "yaw", origin->yaw);
    if (origin->structure) write_site(origin, writing->out);
}

static void deinit(void *component) {
    Provenance *origin = component;
    origin_forget_claims(origin);
    free(origin->structure);
    free(origin->name);
}

const ComponentType ORIGIN_COMPONENT = {sizeof(Provenance), read, write, deinit};
