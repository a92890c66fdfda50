// Reads rigs/NAME.json, and puts each rig together from its files.
#include "content/load/rig/parts.h"

typedef struct {
    Json model, geometry, animations, texture, textures, cues, roles, constant, initialize, pre_animation,
        aliases;
    float scale, pace, shadow;
} RigFields;

// These two are by RigVoice and by Role, and are read into arrays.
#define NAMED(name, index, what)                                                                             \
    { name, FIELD_TEXT, (index) * sizeof(Json), .doc = (what) }
static const Field VOICE_FIELDS[VOICES + 1] = {
    NAMED("idle", VOICE_IDLE, "now and then"),      NAMED("step", VOICE_STEP, "by default, the ground's"),
    NAMED("attack", VOICE_ATTACK, "as it strikes"), NAMED("hurt", VOICE_HURT, "as it is struck"),
    NAMED("die", VOICE_DIE, "as it falls"),         {0}};
#define ROLE(name, role) NAMED(name, role, "an animation, or \"\" for none")
static const Field ROLE_FIELDS[ROLES + 1] = {ROLE("idle", ROLE_IDLE),
                                             ROLE("sit", ROLE_SIT),
                                             ROLE("sleep", ROLE_SLEEP),
                                             ROLE("work", ROLE_WORK),
                                             ROLE("eat", ROLE_EAT),
                                             ROLE("hide", ROLE_HIDE),
                                             ROLE("aim", ROLE_AIM),
                                             ROLE("swim", ROLE_SWIM),
                                             ROLE("climb", ROLE_CLIMB),
                                             ROLE("walk", ROLE_WALK),
                                             ROLE("run", ROLE_RUN),
                                             ROLE("fly", ROLE_FLY),
                                             ROLE("attack", ROLE_ATTACK),
                                             ROLE("hurt", ROLE_HURT),
                                             ROLE("die", ROLE_DIE),
                                             ROLE("talk", ROLE_TALK),
                                             {0}};

const Field RIG_FIELDS[] = {
    {FIELD(RigFields, model, FIELD_TEXT), .doc = "models/NAME.geo.json; by default its own name"},
    {FIELD(RigFields, geometry, FIELD_TEXT), .doc = "an identifier in that file; by default the first"},
    {FIELD(RigFields, animations, FIELD_TEXT),
     .doc = "animations/NAME.animation.json; by default the model's name"},
    {FIELD(RigFields, texture, FIELD_TEXT), .doc = "by default its own name"},
    {FIELD(RigFields, textures, FIELD_LIST), .doc = "or else several, of which an entity's RefID picks one"},
    {FIELD(RigFields, scale, FIELD_FLOAT), .min = 0.01, .max = 16, .doc = "multiplies the model's size"},
    {FIELD(RigFields, pace, FIELD_FLOAT), .min = 0.05, .max = 50,
     .doc = "the blocks a second at which its walk plays as it was made; by default 2"},
    {FIELD(RigFields, shadow, FIELD_FLOAT), .max = 4, .doc = "its radius, as a share of the body's width"},
    {FIELD(RigFields, cues, FIELD_OBJECT), .fields = VOICE_FIELDS, .doc = "its sounds"},
    {FIELD(RigFields, roles, FIELD_OBJECT), .fields = ROLE_FIELDS, .doc = "by default they go by name"},
    {FIELD(RigFields, constant, FIELD_LIST),
     .doc = "animations that are always added; by default living and blink"},
    {FIELD(RigFields, initialize, FIELD_TEXT), .doc = "Molang that runs when it appears"},
    {FIELD(RigFields, pre_animation, FIELD_TEXT), .doc = "Molang that runs before each frame"},
    ALIAS_FIELD(RigFields),
    {0},
};

static bool is_claimed(Loader *loader, const Shelf *shelf, const char *model) {
    for (size_t i = 0; shelf_at(shelf, i); i++) {
        ModFile file = *shelf_at(shelf, i); // A copy, since patches are yet to be joined to it.
        if (text_starts_with(file.path, "rigs/") && text_ends_with(file.path, ".json") &&
            text_equal(json_string(json_get(files_json(loader, &file), "model")), model))
            return true;
    }
    return false;
}

void loader_imply_rigs(Loader *loader, Shelf *shelf) {
    for (size_t i = 0; i < shelf->assets.entries.count; i++) {
        const AssetSlot *slot = shelf->assets.entries.items[i].pointer;
        if (slot->kind != ASSET_MODEL || !text_ends_with(slot->name, GEOMETRY_ENDING)) continue;
        char *name = text_format("%.*s", (int)(strlen(slot->name) - strlen(GEOMETRY_ENDING)), slot->name);
        char *path = text_join("rigs/", name, ".json");
        Error err;
        if (!shelf_find(shelf, path) && !is_claimed(loader, shelf, name)) {
            if (name_check(name, &err))
                files_add_json(loader, shelf->mod, path, "{}", slot->source->origin, &err);
            else
                problems_add(loader->problems, PROBLEM_WARNING, "%s: it makes no rig: %s",
                             slot->source->origin, err.message);
        }
        free(path);
        free(name);
    }
}

static void read_skins(Loader *loader, Rig *rig, const RigFields *fields, Json json) {
    size_t listed = json_count(fields->textures);
    if (listed > RIG_MAX_SKINS)
        json_report(fields->textures, loader->problems, PROBLEM_ERROR, "the limit is %d textures",
                    RIG_MAX_SKINS);
    Skin *skins = arena_push(&loader->content->arena, CLAMP(listed, 1, RIG_MAX_SKINS), sizeof *skins);
    rig->skins = skins;
    JSON_EACH(name, fields->textures) {
        if (rig->skin_count < RIG_MAX_SKINS && json_expect(name, JSON_STRING, loader->problems))
            skins[rig->skin_count++] = parts_skin(loader, json_string(name), name, rig->skeleton);
    }
    bool named = json_exists(fields->texture);
    if (!rig->skin_count)
        skins[rig->skin_count++] =
            parts_skin(loader, named ? json_string(fields->texture) : rig->definition.name,
                       named ? fields->texture : json, rig->skeleton);
}

// Failing one that ends with the word, the first that has it anywhere between dots.
static const Animation *by_word(const Rig *rig, const char *word) {
    const Animation *found = rig_animation(rig, word, &(Error){0});
    char *wanted = text_join(".", word, ".");
    for (size_t i = 0; !found && i < rig->repertoire->count; i++) {
        char *name = text_join(".", rig->repertoire->animations[i].name, "");
        text_lower(name);
        if (strstr(name, wanted)) found = &rig->repertoire->animations[i];
        free(name);
    }
    free(wanted);
    return found;
}

static const Animation *by_name(const Rig *rig, Json name, Problems *problems) {
    if (!json_expect(name, JSON_STRING, problems) || !*json_string(name)) return NULL;
    Error err;
    const Animation *found = rig_animation(rig, json_string(name), &err);
    if (!found) json_report(name, problems, PROBLEM_ERROR, "%s", err.message);
    return found;
}

static void cast_roles(Rig *rig, const RigFields *fields, Problems *problems) {
    Json names[ROLES] = {0};
    fields_read(fields->roles, ROLE_FIELDS, names, problems);
    for (Role role = 0; role < ROLES; role++)
        rig->roles[role] = json_exists(names[role]) ? by_name(rig, names[role], problems)
                                                    : by_word(rig, ROLE_FIELDS[role].name);
    if (!json_exists(fields->constant)) {
        rig->constant[0] = by_word(rig, "living");
        rig->constant[1] = by_word(rig, "blink");
    }
    size_t count = 0;
    JSON_EACH(name, fields->constant) {
        if (count < RIG_MAX_CONSTANT) rig->constant[count] = by_name(rig, name, problems);
        if (count++ == RIG_MAX_CONSTANT)
            json_report(name, problems, PROBLEM_ERROR, "the limit is %d", RIG_MAX_CONSTANT);
    }
}

static const Locator *find_hand(const Skeleton *skeleton, Arena *arena) {
    static const char *const NAMES[] = {"hand", "rightItem", "right_item"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Locator *locator = skeleton_locator(skeleton, NAMES[i]);
        int bone = skeleton_bone(skeleton, NAMES[i]);
        if (locator) return locator;
        if (bone != NO_BONE)
            return arena_copy(arena, &(Locator){NAMES[i], bone, skeleton->bones[bone].pivot},
                              sizeof(Locator));
    }
    return NULL;
}

// A model may be named by its full id, and with its ending.
static char *namesake_animations(const char *model) {
    static const char KIND[] = ".model.";
    const char *kind = strstr(model, KIND), *name = kind ? kind + strlen(KIND) : model;
    return text_format("%.*s%s%.*s", kind ? (int)(kind - model) : 0, model, kind ? ".animation." : "",
                       (int)strcspn(name, "."), name);
}

static void assemble(Loader *loader, Rig *rig, const RigFields *fields, Json json) {
    Json voices[VOICES] = {0};
    fields_read(fields->cues, VOICE_FIELDS, voices, loader->problems);
    for (RigVoice voice = 0; voice < VOICES; voice++)
        rig->cues[voice] = loader_state(loader, KIND_CUE, voices[voice]);
    Json place = json_exists(fields->model) ? fields->model : json;
    const char *model = json_exists(fields->model) ? json_string(fields->model) : rig->definition.name;
    if (!(rig->skeleton = parts_skeleton(loader, model, place, fields->geometry))) return;
    rig->head = skeleton_bone(rig->skeleton, "head");
    rig->hand = find_hand(rig->skeleton, &loader->content->arena);
    read_skins(loader, rig, fields, json);
    bool named = json_exists(fields->animations);
    char *animations = named ? mem_copy_text(json_string(fields->animations)) : namesake_animations(model);
    AnimationReader reader = {
        loader->content, rig->skeleton,
        parts_repertoire(loader, animations, named ? fields->animations : place, named, rig->skeleton),
        .problems = loader->problems};
    free(animations);
    rig->repertoire = reader.repertoire;
    cast_roles(rig, fields, loader->problems);
    rig->initialize = tracks_read_code(&reader, fields->initialize);
    rig->pre_animation = tracks_read_code(&reader, fields->pre_animation);
}

// A fallback stands in for what is wrong, and so the mod can stay. But a reload must not lose a sound rig.
static void pass_on(const Loader *loader, const Rig *rig, const Problems *found) {
    const Content *previous = loader->desc->previous;
    const Rig *before =
        previous ? map_get(&previous->registries[KIND_RIG].definitions, TEXT_KEY(rig->definition.id)) : NULL;
    Severity worst = before && !before->flawed ? PROBLEM_ERROR : PROBLEM_WARNING;
    for (size_t i = 0; i < problems_count(found); i++)
        problems_add(loader->problems, MIN(problems_severity(found, i), worst), "%s",
                     problems_message(found, i));
}

void loader_define_rig(Loader *loader, Definition *definition, Json json) {
    static const Repertoire NONE = {0};
    Rig *rig = (Rig *)definition;
    RigFields fields = {.scale = 1, .pace = 2, .shadow = 0.7F};
    fields_read(json, RIG_FIELDS, &fields, loader->problems);
    rig->scale = fields.scale;
    rig->pace = fields.pace;
    rig->shadow = fields.shadow;
    rig->repertoire = &NONE;
    Problems found = {0}, *problems = loader->problems;
    size_t blamed = loader->errors_seen;
    loader->problems = &found;
    assemble(loader, rig, &fields, json);
    loader->problems = problems;
    loader->errors_seen = blamed;
    rig->flawed = found.errors > 0;
    pass_on(loader, rig, &found);
    problems_deinit(&found);
}
