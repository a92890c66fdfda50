// Reads animations/NAME.animation.json.
#include "content/load/rig/reader.h"

typedef struct {
    Json loop, anim_time_update, blend_weight, bones, sound_effects, particle_effects, timeline;
    float animation_length;
    bool override_previous_animation;
} AnimationFields;

typedef ARRAY(AnimationEffect) Effects;

static const Field ANIMATION_FIELDS[] = {
    {FIELD(AnimationFields, loop, FIELD_ANY), .doc = "true, false or \"hold_on_last_frame\""},
    {FIELD(AnimationFields, animation_length, FIELD_FLOAT), .max = 1e5,
     .doc = "by default, to its last keyframe"},
    {FIELD(AnimationFields, anim_time_update, FIELD_TEXT), .doc = "Molang for its time in each frame"},
    {FIELD(AnimationFields, blend_weight, FIELD_ANY), .doc = "how much of it shows; a number or Molang"},
    {FIELD(AnimationFields, override_previous_animation, FIELD_BOOL)},
    {FIELD(AnimationFields, bones, FIELD_OBJECT), .doc = "each one's rotation, position and scale"},
    {FIELD(AnimationFields, sound_effects, FIELD_OBJECT), .doc = "times to {\"effect\": a cue}"},
    {FIELD(AnimationFields, particle_effects, FIELD_OBJECT),
     .doc = "times to {\"effect\": a burst, \"locator\": where}"},
    {FIELD(AnimationFields, timeline, FIELD_OBJECT), .doc = "times to Molang"},
    {"start_delay", .type = FIELD_IGNORED},
    {"loop_delay", .type = FIELD_IGNORED},
    {0},
};
const Field ANIMATION_FILE_FIELDS[] = {
    {"animations", FIELD_OBJECT, .fields = ANIMATION_FIELDS, .is_map = true, .doc = "by name"},
    {.is_map = true}};

static bool read_loop(Json loop, LoopMode *out, Problems *problems) {
    static const struct {
        const char *name;
        LoopMode mode;
    } NAMES[] = {{"hold_on_last_frame", LOOP_HOLD},
                 {"true", LOOP_REPEAT},
                 {"loop", LOOP_REPEAT},
                 {"false", LOOP_ONCE},
                 {"play_once", LOOP_ONCE}};
    *out = json_bool(loop) ? LOOP_REPEAT : LOOP_ONCE;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (text_equal(json_string(loop), NAMES[i].name)) {
            *out = NAMES[i].mode;
            return true;
        }
    return !json_exists(loop) || json_type(loop) == JSON_BOOL ||
           json_report(loop, problems, PROBLEM_ERROR,
                       "\"loop\" must be true, false or \"hold_on_last_frame\"");
}

// A file made for another game names its sounds and runs its commands, and can do without them here.
// `kind` is KIND_COUNT for Molang.
static AnimationEffect read_effect(const AnimationReader *reader, Json json, Kind kind) {
    AnimationEffect effect = {0};
    if (kind == KIND_COUNT) return (AnimationEffect){.script = tracks_read_code(reader, json)};
    Json name = json_exists(json_get(json, "effect")) ? json_get(json, "effect") : json;
    Json at = json_get(json, "locator");
    StateId named = content_read_state(reader->content, kind, NULL, name, reader->problems);
    if (kind == KIND_CUE) effect.cue = named;
    else effect.particles = named;
    if (*json_string(at) && !(effect.at = skeleton_locator(reader->skeleton, json_string(at))))
        json_report(at, reader->problems, PROBLEM_WARNING, "the model has no locator \"%s\"",
                    json_string(at));
    return effect;
}

// Each moment has one, or a list.
static bool read_effects(const AnimationReader *reader, Json moments, Kind kind, Effects *out) {
    JSON_EACH(moment, moments) {
        float time = 0;
        bool is_list = json_type(moment) == JSON_ARRAY;
        if (!tracks_read_time(moment, &time, reader->problems)) return false;
        for (Json each = is_list ? json_first(moment) : moment; json_exists(each);
             each = is_list ? json_next(each) : (Json){0}) {
            if (out->count == ANIMATION_MAX_EFFECTS)
                return json_report(each, reader->problems, PROBLEM_ERROR, "the limit is %d effects",
                                   ANIMATION_MAX_EFFECTS);
            if (problems_count(reader->problems) > RIG_MAX_PROBLEMS) return false;
            array_push(out, read_effect(reader, each, kind));
            out->items[out->count - 1].time = time;
        }
    }
    return true;
}

static bool read_moments(const AnimationReader *reader, const AnimationFields *fields, Animation *animation) {
    Effects effects = {0};
    bool ok = read_effects(reader, fields->sound_effects, KIND_CUE, &effects) &&
              read_effects(reader, fields->particle_effects, KIND_PARTICLE, &effects) &&
              read_effects(reader, fields->timeline, KIND_COUNT, &effects);
    for (size_t i = 0; i < effects.count; i++)
        animation->length = fmaxf(animation->length, effects.items[i].time);
    animation->effect_count = effects.count;
    if (effects.count)
        animation->effects =
            arena_copy(&reader->content->arena, effects.items, effects.count * sizeof *effects.items);
    array_deinit(&effects);
    return ok;
}

static bool read_animation(AnimationReader *reader, Json json, Animation *out) {
    AnimationFields fields = {0};
    *out = (Animation){arena_copy_text(&reader->content->arena, json_key(json)), .weight.constant = 1};
    if (!fields_read(json, ANIMATION_FIELDS, &fields, reader->problems) ||
        !read_loop(fields.loop, &out->loop, reader->problems) || !tracks_read(reader, fields.bones, out) ||
        !read_moments(reader, &fields, out) ||
        (json_exists(fields.blend_weight) && !tracks_read_amount(reader, fields.blend_weight, &out->weight)))
        return false;
    if (fields.animation_length > 0) out->length = fields.animation_length;
    out->overrides = fields.override_previous_animation;
    return !*json_string(fields.anim_time_update) ||
           (out->time_update = tracks_read_code(reader, fields.anim_time_update));
}

void animations_read(AnimationReader *reader, Json file) {
    Repertoire *all = reader->repertoire;
    Problems *problems = reader->problems;
    Json listed = json_get(file, "animations");
    size_t count = json_count(listed);
    if (json_type(listed) != JSON_OBJECT)
        json_report(file, problems, PROBLEM_ERROR,
                    "expected an object \"animations\"; in Blockbench, choose Export Animations");
    else if (count > RIG_MAX_ANIMATIONS)
        json_report(listed, problems, PROBLEM_ERROR, "the limit is %d animations", RIG_MAX_ANIMATIONS);
    else all->animations = arena_push(&reader->content->arena, count + 1, sizeof(Animation));
    JSON_EACH(each, all->animations ? listed : (Json){0}) {
        all->count += read_animation(reader, each, &all->animations[all->count]);
        if (reader->keyframes > RIG_MAX_KEYFRAMES) return;
        if (problems_count(problems) <= RIG_MAX_PROBLEMS) continue;
        json_report_key(each, problems, PROBLEM_ERROR, "too many mistakes to read on");
        return;
    }
}
