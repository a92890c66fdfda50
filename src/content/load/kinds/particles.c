// Reads the bursts in particles/.
#include "content/load/loader.h"
#include "content/particle.h"

typedef struct {
    Burst burst;
    Json texture, from, aliases;
    int color[3], fades_to[3];
} ParticleFields;

typedef struct {
    Json block, tag;
    float at[3], rate;
    int open;
    bool tinted;
} SourceFields;

typedef ARRAY(ParticleSource) Sources;

#define BURST_FIELD(member, field_type)                                                                      \
    .name = #member, .type = (field_type), .offset = offsetof(ParticleFields, burst.member)

static const Field SOURCE_FIELDS[] = {
    {FIELD(SourceFields, block, FIELD_TEXT), .doc = "a block, or some of its states, as in torch[facing=up]"},
    {FIELD(SourceFields, tag, FIELD_TEXT), .doc = "or else every block with this tag"},
    {FIELD(SourceFields, at, FIELD_FLOAT), .min = -16, .max = 32, .count = 3,
     .doc = "where in the block, in sixteenths; by default its middle"},
    {FIELD(SourceFields, rate, FIELD_FLOAT), .min = 0.0001, .max = 16, .doc = "particles in each second"},
    {FIELD(SourceFields, open, FIELD_CHOICE), .choices = FACE_NAMES, .doc = "only with air on this side"},
    {FIELD(SourceFields, tinted, FIELD_BOOL), .doc = "they take the block's own colour"},
    {0},
};
const Field PARTICLE_FIELDS[] = {
    {FIELD(ParticleFields, texture, FIELD_TEXT), .doc = "with none, each is a square of colour"},
    {FIELD(ParticleFields, color, FIELD_INT), .max = 255, .count = 3, .doc = "multiplies the texture"},
    {FIELD(ParticleFields, fades_to, FIELD_INT), .max = 255, .count = 3, .doc = "the colour at death"},
    {BURST_FIELD(count, FIELD_INT), .max = BURST_MAX, .count = 2, .doc = "the least and the most in a burst"},
    {BURST_FIELD(seconds, FIELD_FLOAT), .min = 0.05, .max = 20, .count = 2,
     .doc = "the shortest and the longest life"},
    {BURST_FIELD(size, FIELD_FLOAT), .max = 1, .count = 2, .doc = "at birth and at death, in blocks"},
    {BURST_FIELD(spread, FIELD_FLOAT), .max = 8, .count = 3, .doc = "how far off each may start, by axis"},
    {BURST_FIELD(velocity, FIELD_FLOAT), .min = -20, .max = 20, .count = 3, .doc = "in blocks a second"},
    {BURST_FIELD(scatter, FIELD_FLOAT), .max = 20, .doc = "the most speed that is added, in any direction"},
    {BURST_FIELD(gravity, FIELD_FLOAT), .min = -50, .max = 50, .doc = "speed gained downward in each second"},
    {BURST_FIELD(drag, FIELD_FLOAT), .max = 20, .doc = "how fast it loses speed; 1 is gentle"},
    {BURST_FIELD(flutter, FIELD_FLOAT), .max = 5, .doc = "the speed at which it drifts from side to side"},
    {BURST_FIELD(glows, FIELD_BOOL), .doc = "it is bright in the dark"},
    {BURST_FIELD(collides, FIELD_BOOL), .doc = "solid blocks stop it, as they do by default"},
    {BURST_FIELD(sunken, FIELD_BOOL), .doc = "it lasts only while it is in a liquid"},
    {FIELD(ParticleFields, from, FIELD_LIST), .fields = SOURCE_FIELDS,
     .doc = "blocks that give it off by themselves, one at a time"},
    ALIAS_FIELD(ParticleFields),
    {0},
};

static void add_tagged(const Loader *loader, Json name, ParticleSource source, Sources *out) {
    const Tag *tag = content_read(loader->content, KIND_TAG, NULL, name, loader->problems);
    for (source.block = 1; source.block < content_state_count(loader->content, KIND_BLOCK); source.block++)
        if (block_has_tag(&loader->content->blocks[source.block], tag)) array_push(out, source);
}

// Every state that agrees with the properties in the brackets.
static void add_named(const Loader *loader, Json name, ParticleSource source, Sources *out) {
    StateId named = content_read_state(loader->content, KIND_BLOCK, NULL, name, loader->problems);
    if (!named) return;
    const Definition *block = content_definition(loader->content, KIND_BLOCK, named);
    const char *bracket = strchr(json_string(name), '[');
    char *wanted = bracket ? text_format("%.*s", (int)strcspn(bracket + 1, "]"), bracket + 1) : NULL;
    Error err;
    for (source.block = block->first_state; source.block < block->first_state + block->state_count;
         source.block++)
        if (!wanted || state_with(block, source.block, wanted, &err) == source.block) array_push(out, source);
    free(wanted);
}

static void read_sources(Loader *loader, ParticleType *type, Json list) {
    if (json_count(list) > PARTICLE_MAX_SOURCES) {
        json_report(list, loader->problems, PROBLEM_ERROR, "the limit is %d sources", PARTICLE_MAX_SOURCES);
        return;
    }
    Sources sources = {0};
    JSON_EACH(entry, list) {
        SourceFields fields = {.at = {8, 8, 8}, .rate = 1, .open = FACE_NONE};
        if (!fields_read(entry, SOURCE_FIELDS, &fields, loader->problems)) continue;
        ParticleSource source = {.at = vec3_of_sixteenths(fields.at),
                                 .rate = fields.rate,
                                 .open = (Face)fields.open,
                                 .tinted = fields.tinted};
        if (json_exists(fields.block) == json_exists(fields.tag))
            json_report(entry, loader->problems, PROBLEM_ERROR, "expected either a \"block\" or a \"tag\"");
        else if (json_exists(fields.tag)) add_tagged(loader, fields.tag, source, &sources);
        else add_named(loader, fields.block, source, &sources);
    }
    type->source_count = sources.count;
    if (sources.count)
        type->sources =
            arena_copy(&loader->content->arena, sources.items, sources.count * sizeof *sources.items);
    array_deinit(&sources);
}

void loader_define_particle(Loader *loader, Definition *definition, Json json) {
    ParticleType *type = (ParticleType *)definition;
    ParticleFields fields = {
        .burst = {.count = {6, 10}, .seconds = {0.5F, 1}, .size = {0.12F, 0.04F}, .collides = true},
        .color = {255, 255, 255},
        .fades_to = {-1}};
    fields_read(json, PARTICLE_FIELDS, &fields, loader->problems);
    Burst *burst = &fields.burst;
    if (burst->count[0] > burst->count[1] || burst->seconds[0] > burst->seconds[1])
        json_report(json_get(json, burst->count[0] > burst->count[1] ? "count" : "seconds"), loader->problems,
                    PROBLEM_ERROR, "expected the least first");
    type->burst = *burst;
    type->plain = !json_exists(fields.texture);
    if (!type->plain) type->texture = loader_texture(loader, json_string(fields.texture), fields.texture);
    type->colors[0] = color_of_levels(fields.color);
    type->colors[1] = color_of_levels(fields.fades_to[0] < 0 ? fields.color : fields.fades_to);
    read_sources(loader, type, fields.from);
}
