// Reads cues/NAME.json.
#include "content/cue.h"
#include "content/load/loader.h"

static const char *const CATEGORY_NAMES[CATEGORIES + 1] = {"effects", "ambience", "interface", "music", NULL};
static const char *const OCCASION_NAMES[OCCASIONS + 1] = {
    "step",  "strike", "break", "place", "toggle",     "land",    "splash", "swing",
    "hurt",  "die",    "eat",   "drink", "equip",      "pick_up", "drop",   "wear_out",
    "shoot", "impact", "click", "slot",  "screenshot", NULL};
static const char *const SENSE_NAMES[SENSES + 1] = {"day",  "rain",      "wind",    "cold",
                                                    "cave", "submerged", "burning", NULL};
static const char *const FLOW_NAMES[] = {"any", "still", "running", NULL};
static const Kind SUBJECT_KINDS[] = {KIND_BLOCK, KIND_ITEM, KIND_ENTITY, KIND_MATERIAL, KIND_TAG};

typedef struct {
    Json sounds, subtitle, ambient, subjects[COUNT_OF(SUBJECT_KINDS)], aliases;
    float volume[2], pitch[2], range;
    int category, on;
} CueFields;

typedef struct {
    Json with, without;
    float every[2];
    bool outdoors;
    int flow;
} AmbientFields;

static const Field AMBIENT_FIELDS[] = {
    {FIELD(AmbientFields, with, FIELD_LIST),
     .doc = "it grows with each of these: day, rain, wind, cold, cave, submerged, burning"},
    {FIELD(AmbientFields, without, FIELD_LIST), .doc = "and fades with each of these"},
    {FIELD(AmbientFields, every, FIELD_FLOAT), .min = 0.2, .max = 3600, .count = 2,
     .doc = "the least and the most seconds between plays; by default it loops"},
    {FIELD(AmbientFields, outdoors, FIELD_BOOL), .doc = "a roof dulls it, and it does not reach underground"},
    {FIELD(AmbientFields, flow, FIELD_CHOICE), .choices = FLOW_NAMES,
     .doc = "of the liquid that it comes from"},
    {0},
};

#define SUBJECT_FIELD(name, index)                                                                           \
    { name, FIELD_LIST, offsetof(CueFields, subjects[index]), .doc = "the " name " that it is for" }

const Field CUE_FIELDS[] = {
    {FIELD(CueFields, sounds, FIELD_LIST),
     .doc = "files in sounds/ to choose from; by default its own name, or else NAME_1, NAME_2 and so on"},
    {FIELD(CueFields, volume, FIELD_FLOAT), .max = 1, .count = 2, .doc = "the least and the most"},
    {FIELD(CueFields, pitch, FIELD_FLOAT), .min = 0.25, .max = 4, .count = 2,
     .doc = "the least and the most; 2 is an octave up"},
    {FIELD(CueFields, range, FIELD_FLOAT), .min = 1, .max = CUE_MAX_RANGE,
     .doc = "the blocks over which it fades to nothing; by default 16"},
    {FIELD(CueFields, category, FIELD_CHOICE), .choices = CATEGORY_NAMES, .doc = "whose volume it follows"},
    {FIELD(CueFields, subtitle, FIELD_TEXT), .doc = "a key of the language files, or the text itself"},
    {FIELD(CueFields, on, FIELD_CHOICE), .choices = OCCASION_NAMES, .doc = "the occasion that it serves"},
    {FIELD(CueFields, ambient, FIELD_OBJECT), .fields = AMBIENT_FIELDS,
     .doc = "makes it sound of its own accord, from its blocks if it names any"},
    SUBJECT_FIELD("blocks", 0),
    SUBJECT_FIELD("items", 1),
    SUBJECT_FIELD("entities", 2),
    SUBJECT_FIELD("materials", 3),
    SUBJECT_FIELD("tags", 4),
    ALIAS_FIELD(CueFields),
    {0},
};

static void add_sound(Loader *loader, Cue *cue, AssetSlot *slot) {
    Clip *clip = slot ? loader_clip(loader, slot) : NULL;
    if (clip && cue->clip_count < CUE_MAX_SOUNDS) cue->clips[cue->clip_count++] = clip;
}

static AssetSlot *numbered_sound(const Loader *loader, const Cue *cue, int number) {
    char *stem = text_format("%s%s_%d", ASSET_INFO[ASSET_SOUND].folder, cue->definition.name, number);
    AssetSlot *slot = map_get(&files_shelf(loader, cue->definition.mod)->assets, TEXT_KEY(stem));
    free(stem);
    return slot;
}

static void read_sounds(Loader *loader, Cue *cue, Json names, Json json) {
    AssetSlot *slot = NULL;
    int count = 0;
    while (!json_exists(names) && (slot = numbered_sound(loader, cue, count + 1))) {
        add_sound(loader, cue, slot);
        count++;
    }
    if (!json_exists(names) && !count)
        add_sound(loader, cue, loader_find(loader, ASSET_SOUND, cue->definition.name, json, PROBLEM_WARNING));
    JSON_EACH(name, names) {
        if (json_expect(name, JSON_STRING, loader->problems))
            add_sound(loader, cue,
                      loader_find(loader, ASSET_SOUND, json_string(name), name, PROBLEM_WARNING));
        count++;
    }
    if (count > CUE_MAX_SOUNDS)
        json_report(json_exists(names) ? names : json, loader->problems, PROBLEM_ERROR,
                    "the limit is %d sounds in a cue", CUE_MAX_SOUNDS);
}

static void read_subjects(Loader *loader, Cue *cue, const CueFields *fields) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(SUBJECT_KINDS); i++) count += json_count(fields->subjects[i]);
    cue->subjects = arena_push(&loader->content->arena, count, sizeof *cue->subjects);
    for (size_t i = 0; i < COUNT_OF(SUBJECT_KINDS); i++) {
        JSON_EACH(id, fields->subjects[i]) {
            const Definition *named =
                content_read(loader->content, SUBJECT_KINDS[i], NULL, id, loader->problems);
            if (named) cue->subjects[cue->subject_count++] = (CueSubject){SUBJECT_KINDS[i], named};
        }
    }
}

static void check_order(Loader *loader, Json object, const char *key, const float pair[2]) {
    if (pair[0] > pair[1])
        json_report(json_get(object, key), loader->problems, PROBLEM_ERROR, "expected the least first");
}

static unsigned read_senses(Loader *loader, Json list) {
    static const Field SENSE = {"sense", FIELD_CHOICE, .choices = SENSE_NAMES};
    unsigned bits = 0;
    int sense = 0;
    JSON_EACH(name, list) {
        if (field_read(name, &SENSE, &sense, loader->problems)) bits |= 1U << sense;
    }
    return bits;
}

static const Ambient *read_ambient(Loader *loader, Json json) {
    AmbientFields fields = {0};
    if (!json_exists(json) || !fields_read(json, AMBIENT_FIELDS, &fields, loader->problems)) return NULL;
    check_order(loader, json, "every", fields.every);
    const Registry *cues = &loader->content->registries[KIND_CUE];
    int count = 0;
    for (size_t i = 0; i < registry_count(cues); i++)
        count += ((const Cue *)registry_at(cues, i))->ambient != NULL;
    if (count == AMBIENTS_MAX) {
        json_report(json, loader->problems, PROBLEM_WARNING, "ignored: the limit is %d ambient cues in all",
                    AMBIENTS_MAX);
        return NULL;
    }
    Ambient ambient = {read_senses(loader, fields.with),
                       read_senses(loader, fields.without),
                       {fields.every[0], fields.every[1]},
                       fields.outdoors,
                       (LiquidMotion)fields.flow};
    return arena_copy(&loader->content->arena, &ambient, sizeof ambient);
}

static Category usual_category(const Cue *cue) {
    if (cue->ambient) return CATEGORY_AMBIENCE;
    return cue->occasion >= OCCASION_CLICK && cue->occasion != NO_OCCASION ? CATEGORY_INTERFACE
                                                                           : CATEGORY_EFFECTS;
}

void loader_define_cue(Loader *loader, Definition *definition, Json json) {
    CueFields fields = {
        .volume = {1, 1}, .pitch = {1, 1}, .range = 16, .category = CATEGORIES, .on = NO_OCCASION};
    fields_read(json, CUE_FIELDS, &fields, loader->problems);
    check_order(loader, json, "volume", fields.volume);
    check_order(loader, json, "pitch", fields.pitch);
    Cue *cue = (Cue *)definition;
    memcpy(cue->volume, fields.volume, sizeof cue->volume);
    memcpy(cue->pitch, fields.pitch, sizeof cue->pitch);
    cue->range = fields.range;
    cue->occasion = (Occasion)fields.on;
    cue->ambient = read_ambient(loader, fields.ambient);
    cue->category = fields.category == CATEGORIES ? usual_category(cue) : (Category)fields.category;
    cue->subtitle = loader_text(loader, fields.subtitle);
    read_subjects(loader, cue, &fields);
    if (json_exists(json)) read_sounds(loader, cue, fields.sounds, json);
}
