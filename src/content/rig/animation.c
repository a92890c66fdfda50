#include "content/rig/animation.h"

static const BonePose AT_REST = {.channels[CHANNEL_SCALE].raw = {1, 1, 1}};

void pose_rest(BonePose *pose, int bone_count) {
    for (int i = 0; i < bone_count; i++) pose[i] = AT_REST;
}

static float amount_now(Amount amount, MolangState *state) {
    return amount.code ? molang_run(amount.code, state) : amount.constant;
}

static Vec3 value_of(const Amount amounts[3], Vec3 so_far, MolangState *state) {
    Vec3 value;
    for (int axis = 0; axis < 3; axis++) {
        state->queries[QUERY_THIS] = so_far.raw[axis];
        value.raw[axis] = amount_now(amounts[axis], state);
    }
    return value;
}

static size_t keys_until(const Track *track, float time) {
    size_t low = 0, high = track->key_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (track->keys[middle].time <= time) low = middle + 1;
        else high = middle;
    }
    return low;
}

static Vec3 catmull_rom(const Vec3 points[4], float t) {
    float weights[4] = {t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1),
                        t * t * (t - 1)};
    Vec3 sum = glms_vec3_zero();
    for (int i = 0; i < 4; i++) sum = glms_vec3_muladds(points[i], weights[i] / 2, sum);
    return sum;
}

static Vec3 sample(const Track *track, bool repeats, float time, Vec3 so_far, MolangState *state) {
    size_t passed = keys_until(track, time);
    const Keyframe *first = track->keys, *last = first + track->key_count - 1;
    if (!passed) return value_of(first->pre, so_far, state);
    const Keyframe *from = first + passed - 1, *to = from + 1;
    Vec3 start = value_of(from->post, so_far, state);
    if (from == last || from->mode == LERP_STEP) return start;
    Vec3 end = value_of(to->pre, so_far, state);
    float share = (time - from->time) / (to->time - from->time);
    if (from->mode != LERP_CATMULLROM && to->mode != LERP_CATMULLROM)
        return glms_vec3_lerp(start, end, easing_apply(to->easing, share));
    // In a loop the first key and the last are one moment, so the curve runs on through them.
    bool wraps = repeats && track->key_count > 2;
    const Keyframe *before = wraps ? last - 1 : NULL, *after = wraps ? first + 1 : NULL;
    if (from > first) before = from - 1;
    if (to < last) after = to + 1;
    Vec3 points[4] = {before ? value_of(before->post, so_far, state) : start, start, end, end};
    if (after) points[3] = value_of(after->pre, so_far, state);
    return catmull_rom(points, share);
}

void animation_apply(const Animation *animation, float time, Blend blend, float weight, MolangState *state,
                     BonePose *pose) {
    state->queries[QUERY_ANIM_TIME] = time;
    weight *= amount_now(animation->weight, state);
    if (animation->overrides) blend = BLEND_OVER;
    for (size_t i = 0; weight != 0 && i < animation->track_count; i++) {
        const Track *track = &animation->tracks[i];
        Vec3 *channel = &pose[track->bone].channels[track->channel];
        Vec3 value = sample(track, animation->loop == LOOP_REPEAT, time, *channel, state);
        Vec3 replaced = blend == BLEND_OVER ? *channel : AT_REST.channels[track->channel];
        *channel = glms_vec3_muladds(glms_vec3_sub(value, replaced), weight, *channel);
    }
}

void pose_place(const Skeleton *skeleton, const BonePose *pose, mat4s place, mat4s *out) {
    for (int i = 0; i < skeleton->bone_count; i++) {
        const Bone *bone = &skeleton->bones[i];
        const Vec3 *channels = pose[i].channels;
        mat4s own = bedrock_place(bone->pivot, glms_vec3_add(bone->rotation, channels[CHANNEL_ROTATION]),
                                  bedrock_point(channels[CHANNEL_POSITION].raw), channels[CHANNEL_SCALE]);
        out[i] = glms_mat4_mul(bone->parent == NO_BONE ? place : out[bone->parent], own);
    }
}
