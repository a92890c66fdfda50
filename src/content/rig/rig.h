// rig.h: a creature's looks: its bones, pictures, animations and sounds. docs/models.md tells how a mod says
// them, and client/feel/figures/performer.h plays them.
#pragma once
#include "content/content.h"
#include "content/rig/animation.h"

enum { RIG_MAX_SKINS = 64, RIG_MAX_CONSTANT = 4 };

// What the engine wants an animation for. The first are in the order of Posture.
typedef enum {
    ROLE_IDLE,
    ROLE_SIT,
    ROLE_SLEEP,
    ROLE_WORK,
    ROLE_EAT,
    ROLE_HIDE,
    ROLE_AIM,
    ROLE_SWIM,
    ROLE_CLIMB,
    ROLE_WALK,
    ROLE_RUN,
    ROLE_FLY,
    ROLE_ATTACK,
    ROLE_HURT,
    ROLE_DIE,
    ROLE_TALK,
    ROLES
} Role;

typedef enum { VOICE_IDLE, VOICE_STEP, VOICE_ATTACK, VOICE_HURT, VOICE_DIE, VOICES } RigVoice;

typedef struct {
    Definition definition;
    const Skeleton *skeleton; // NULL if it is broken, and then it has no skins or animations either.
    const Skin *skins;
    size_t skin_count;
    const Repertoire *repertoire;
    const Animation *roles[ROLES];               // Any may be NULL.
    const Animation *constant[RIG_MAX_CONSTANT]; // Added to whatever else plays. Likewise.
    const Molang *initialize, *pre_animation;    // Likewise.
    int head;                                    // The bone that looks about, or NO_BONE.
    const Locator *hand;                         // Or NULL.
    float scale;
    float pace;   // The speed, in blocks a second, that its walk was made for.
    float shadow; // Its radius, as a share of the body's width.
    StateId cues[VOICES];
    bool flawed; // Some part of it could not be read.
} Rig;

static inline const Rig *content_rig(const Content *content, StateId rig) { // NULL for STATE_NONE.
    return (const Rig *)content_definition(content, KIND_RIG, rig);
}

// By its whole name, or else by the end of it after a dot: "walk" finds "animation.sheep.walk".
const Animation *rig_animation(const Rig *rig, const char *name, Error *err);
