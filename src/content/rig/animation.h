// animation.h: Bedrock's animations, bound to one skeleton, and the poses that they give. Pure functions.
// Values are as Blockbench writes them: degrees, sixteenths of a block, and factors.
#pragma once
#include "content/registry.h"
#include "content/rig/molang.h"
#include "content/rig/skeleton.h"

enum { RIG_MAX_ANIMATIONS = 256, RIG_MAX_KEYFRAMES = 1 << 16, ANIMATION_MAX_EFFECTS = 256 };

typedef enum { CHANNEL_ROTATION, CHANNEL_POSITION, CHANNEL_SCALE, CHANNELS } BoneChannel;

typedef struct {
    Vec3 channels[CHANNELS];
} BonePose;

typedef struct {
    const Molang *code; // NULL for a constant.
    float constant;
} Amount;

typedef enum { EASE_IN, EASE_OUT, EASE_IN_OUT } EasedEnds;

typedef struct {
    const struct Curve *curve; // NULL for a straight line.
    EasedEnds ends;
    float argument;
} Easing;

typedef enum { LERP_LINEAR, LERP_CATMULLROM, LERP_STEP } LerpMode;

typedef struct {
    float time;
    Amount pre[3], post[3]; // On the way to it, and on the way from it.
    LerpMode mode;
    Easing easing; // On the way to it.
} Keyframe;

typedef struct {
    int bone;
    BoneChannel channel;
    const Keyframe *keys; // At least one, in order.
    size_t key_count;
} Track;

// What happens as an animation passes a moment. One of the three is set.
typedef struct {
    float time;
    StateId cue, particles;
    const Molang *script;
    const Locator *at; // Or NULL.
} AnimationEffect;

typedef enum { LOOP_ONCE, LOOP_REPEAT, LOOP_HOLD } LoopMode;

typedef struct {
    const char *name;
    LoopMode loop;
    float length;              // 0 if it has no keyframes: then its time runs on.
    const Molang *time_update; // Or NULL.
    Amount weight;
    bool overrides; // Its bones forget what came before, even where it would be added to that.
    const Track *tracks;
    const AnimationEffect *effects;
    size_t track_count, effect_count;
} Animation;

typedef struct {
    Animation *animations;
    size_t count;
    MolangNames names;
} Repertoire;

typedef enum {
    BLEND_ADD,  // To what is there.
    BLEND_OVER, // The channels that it has move from what is there toward its own.
} Blend;

void pose_rest(BonePose *pose, int bone_count);
void animation_apply(const Animation *animation, float time, Blend blend, float weight, MolangState *state,
                     BonePose *pose);
// Each bone's matrix, from the model's space as it was drawn to where `place` and the pose put it.
void pose_place(const Skeleton *skeleton, const BonePose *pose, mat4s place, mat4s *out);

// easing.c
// As GeckoLib has them, such as easeInOutSine. `argument` may be NULL.
bool easing_named(const char *name, const float *argument, Easing *out, Error *err);
float easing_apply(Easing easing, float share);
