// performer.h: plays a puppet's rig: chooses its animations from what it does, fades between them, and sounds
// its cues. It keeps all that drawing needs, so that it can go on falling after its puppet has gone.
#pragma once
#include "client/client.h"
#include "client/feel/particles.h"
#include "content/rig/rig.h"

enum { PERFORMER_MAX_LAYERS = 12 };

// One animation that is playing.
typedef struct {
    const Animation *animation;
    Blend blend;
    float time, weight;
    float rate;   // Of its time.
    float left;   // Seconds for which it is wanted yet. Then it fades.
    bool started; // Its effects at time 0 are done.
} Layer;

// It points into the content, so a reload ends it.
typedef struct {
    const Rig *rig;
    const Skin *skin;
    uint64_t identity; // A hash of its RefID.
    Position feet;
    BodySize size;
    float yaw, scale;
    Posture posture;
    StateId held;
    bool carried;

    Layer layers[PERFORMER_MAX_LAYERS];
    int layer_count;
    MolangState molang;
    float flush, lunge; // From 1 down to 0, after it is hurt and after it strikes.
    float fallen;       // From 0 to 1, for a rig with no animation of its own for lying down.
    float dying;        // Seconds until it is gone, or 0 if it lives.
    float stride;       // Blocks since its last footfall.
    float hush;         // Seconds until its next idle cue.
} Performer;

// Where what it does is heard and seen.
typedef struct {
    Client *client;
    Particles *particles;
    float seconds; // Since the last frame.
} Audience;

void performer_init(Performer *performer, const Rig *rig, const MirrorPuppet *puppet);
uint64_t performer_identity(const PuppetState *state);
void performer_follow(Performer *performer, const MirrorPuppet *puppet, const Audience *audience);
// While it is dying. False once it is gone.
bool performer_fall(Performer *performer, const Audience *audience);
// Plays what a happening to it calls for, and gives the happening its rig's cue.
void performer_react(Performer *performer, Happening *happening);

// layers.c
// For this frame.
void layers_keep(Performer *performer, const Animation *animation, Blend blend, float rate);
void layers_play(Performer *performer, const Animation *animation, float seconds); // From its start, on top.
void layers_advance(Performer *performer, const Audience *audience);
void layers_sound(const Performer *performer, const Audience *audience, StateId cue);
// Each bone's matrix, with the eye at the origin.
void performer_pose(const Performer *performer, Position eye, mat4s bones[RIG_MAX_BONES]);
