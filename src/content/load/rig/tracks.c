// Reads how an animation moves its bones.
#include "content/load/rig/reader.h"

static const double LONGEST = 1e5; // In seconds.
static const char *const LERP_NAMES[] = {"linear", "catmullrom", "step", NULL};

typedef struct {
    Json vector, pre, post, easing, arguments;
    int lerp_mode;
} KeyFields;

static const Field KEY_FIELDS[] = {
    {FIELD(KeyFields, vector, FIELD_ANY)},
    {FIELD(KeyFields, pre, FIELD_ANY)},
    {FIELD(KeyFields, post, FIELD_ANY)},
    {FIELD(KeyFields, lerp_mode, FIELD_CHOICE), .choices = LERP_NAMES},
    {FIELD(KeyFields, easing, FIELD_TEXT)},
    {"easingArgs", FIELD_LIST, .offset = offsetof(KeyFields, arguments)},
    {0},
};

// The first rows are by BoneChannel.
static const Field BONE_FIELDS[] = {{"rotation", FIELD_ANY, .offset = 0},
                                    {"position", FIELD_ANY, .offset = sizeof(Json)},
                                    {"scale", FIELD_ANY, .offset = 2 * sizeof(Json)},
                                    {"relative_to", .type = FIELD_IGNORED},
                                    {0}};

const Molang *tracks_read_code(const AnimationReader *reader, Json value) {
    if (!json_exists(value) || !json_expect(value, JSON_STRING, reader->problems)) return NULL;
    MolangReport report;
    const Molang *code =
        molang_compile(json_string(value), &reader->repertoire->names, &reader->content->arena, &report);
    if (*report.error.message && (!code || problems_count(reader->problems) < RIG_MAX_PROBLEMS))
        json_report_inside(value, report.at, reader->problems, code ? PROBLEM_WARNING : PROBLEM_ERROR,
                           report.error);
    return code;
}

bool tracks_read_amount(const AnimationReader *reader, Json value, Amount *out) {
    static const Field NUMBER = {"a value", FIELD_FLOAT, .min = -1e9, .max = 1e9};
    *out = (Amount){0};
    if (json_type(value) == JSON_NUMBER) return field_read(value, &NUMBER, &out->constant, reader->problems);
    if (json_type(value) != JSON_STRING)
        return json_report(value, reader->problems, PROBLEM_ERROR,
                           "expected a number, or Molang in double quotes");
    if (!(out->code = tracks_read_code(reader, value))) return false;
    if (molang_is_constant(out->code)) *out = (Amount){.constant = molang_run(out->code, NULL)};
    return true;
}

bool tracks_read_time(Json member, float *out, Problems *problems) {
    double time = 0;
    if (!text_to_number(json_key(member), &time) || time < 0 || time > LONGEST)
        return json_report_key(member, problems, PROBLEM_ERROR,
                               "expected a time in seconds, such as \"0.5\"");
    *out = (float)time;
    return true;
}

// One value stands for all three.
static bool read_vector(const AnimationReader *reader, Json value, Amount out[3]) {
    if (json_exists(json_get(value, "vector"))) value = json_get(value, "vector");
    bool is_list = json_type(value) == JSON_ARRAY;
    size_t count = is_list ? json_count(value) : 1;
    if (count != 1 && count != 3)
        return json_report(value, reader->problems, PROBLEM_ERROR, "expected three values: x, y and z");
    if (is_list) value = json_first(value);
    for (size_t axis = 0; axis < count; axis++, value = json_next(value))
        if (!tracks_read_amount(reader, value, &out[axis])) return false;
    if (count == 1) out[1] = out[2] = out[0];
    return true;
}

static bool read_easing(const KeyFields *fields, Keyframe *key, Problems *problems) {
    const char *name = json_string(fields->easing);
    if (text_equal_any_case(name, LERP_NAMES[LERP_CATMULLROM])) key->mode = LERP_CATMULLROM;
    if (!json_exists(fields->easing) || key->mode == LERP_CATMULLROM) return true;
    Json given = json_first(fields->arguments);
    float argument = (float)CLAMP(json_number(given), -1e3, 1e3);
    Error err;
    return easing_named(name, json_type(given) == JSON_NUMBER ? &argument : NULL, &key->easing, &err) ||
           json_report(fields->easing, problems, PROBLEM_ERROR, "%s", err.message);
}

static bool read_key(AnimationReader *reader, Json json, Keyframe *key) {
    Problems *problems = reader->problems;
    KeyFields fields = {.vector = json};
    if (++reader->keyframes > RIG_MAX_KEYFRAMES)
        return json_report(json, problems, PROBLEM_ERROR, "the limit is %d keyframes", RIG_MAX_KEYFRAMES);
    if (problems_count(problems) > RIG_MAX_PROBLEMS) return false;
    if (json_type(json) == JSON_OBJECT && !fields_read(json, KEY_FIELDS, &fields, problems)) return false;
    key->mode = (LerpMode)fields.lerp_mode;
    Json post = json_exists(fields.pre) ? fields.pre : fields.vector;
    if (json_exists(fields.post)) post = fields.post;
    if (!read_easing(&fields, key, problems) || !read_vector(reader, post, key->post)) return false;
    memcpy(key->pre, key->post, sizeof key->pre);
    return !json_exists(fields.pre) || read_vector(reader, fields.pre, key->pre);
}

static bool is_one_key(Json channel) {
    return json_type(channel) != JSON_OBJECT || json_exists(json_get(channel, "vector")) ||
           json_exists(json_get(channel, "post")) || json_exists(json_get(channel, "pre"));
}

static int by_time(const void *a, const void *b) {
    return COMPARE(((const Keyframe *)a)->time, ((const Keyframe *)b)->time);
}

static bool read_track(AnimationReader *reader, Json channel, Track *track) {
    size_t count = is_one_key(channel) ? 1 : json_count(channel);
    if (count > RIG_MAX_KEYFRAMES)
        return json_report(channel, reader->problems, PROBLEM_ERROR, "the limit is %d keyframes",
                           RIG_MAX_KEYFRAMES);
    Keyframe *keys = arena_push(&reader->content->arena, count, sizeof *keys), *next = keys;
    track->keys = keys;
    track->key_count = count;
    if (is_one_key(channel)) return read_key(reader, channel, keys);
    JSON_EACH(member, channel) {
        if (!tracks_read_time(member, &next->time, reader->problems) || !read_key(reader, member, next++))
            return false;
    }
    qsort(keys, track->key_count, sizeof *keys, by_time);
    return true;
}

// Models may share animations, so this is no mistake. It may be a misspelling, though.
static void note_stranger(const AnimationReader *reader, Json member) {
    NearMatch near = {.word = json_key(member)};
    for (int i = 0; i < reader->skeleton->bone_count; i++)
        near_match_offer(&near, reader->skeleton->bones[i].name);
    if (problems_count(reader->problems) < RIG_MAX_PROBLEMS / 2)
        json_report_key(member, reader->problems, PROBLEM_NOTE, "note: the model has no bone \"%s\"%s",
                        near.word, near_match_hint(&near));
}

bool tracks_read(AnimationReader *reader, Json bones, Animation *animation) {
    if (json_count(bones) > RIG_MAX_BONES)
        return json_report(bones, reader->problems, PROBLEM_ERROR, "the limit is %d bones", RIG_MAX_BONES);
    Track *tracks = arena_push(&reader->content->arena, json_count(bones) * CHANNELS, sizeof *tracks);
    animation->tracks = tracks;
    JSON_EACH(member, bones) {
        Json channels[CHANNELS] = {0};
        int bone = skeleton_bone(reader->skeleton, json_key(member));
        if (bone == NO_BONE) note_stranger(reader, member);
        else if (!fields_read(member, BONE_FIELDS, channels, reader->problems)) return false;
        for (BoneChannel channel = 0; channel < CHANNELS; channel++) {
            Track track = {bone, .channel = channel};
            if (!json_exists(channels[channel])) continue;
            if (!read_track(reader, channels[channel], &track)) return false;
            if (!track.key_count) continue;
            tracks[animation->track_count++] = track;
            animation->length = fmaxf(animation->length, track.keys[track.key_count - 1].time);
        }
    }
    return true;
}
