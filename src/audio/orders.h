// orders.h: all that the main thread tells the mixer. It has no part of a Content in it but clips, which it
// holds references to.
#pragma once
#include "content/cue.h"
#include "core/coords.h"

enum { SHOTS_MAX = 32, LOOPS_MAX = 16 };

typedef struct {
    Position eye;
    float yaw, pitch;
    float gains[CATEGORIES];
    float echo; // From 0 to 1,
    float room; // and how far the walls are, in blocks.
    bool submerged, paused;
} Listener;

typedef struct {
    Clip *clip;
    Category category;
    bool in_world; // It pauses with the game, and echoes.
    bool placed;   // If not, it is at the listener, wherever they go.
    Position position;
    float radius, range; // In blocks: how wide its source is, and how far it carries.
    float volume, pitch;
    float dullness; // From 0 to 1.
    StateId cue;    // Tells one loop from another.
} Sounding;

typedef struct {
    Listener listener;
    Sounding loops[LOOPS_MAX]; // All that should be playing. Any other fades away.
    Sounding shots[SHOTS_MAX]; // Each is to be played once.
    int loop_count, shot_count;
    bool forget; // First stop the world's sounds, and let go of their clips.
    bool has_music;
    Music music; // If it has, this replaces the list of pieces.
} Orders;

static inline Sounding sounding_retain(Sounding sounding) { // A copy that holds its clip.
    clip_retain(sounding.clip);
    return sounding;
}

// Where it is from the listener: x is to their right, y up, and z behind them.
Vec3 sounding_direction(const Sounding *sounding, const Listener *listener);
float sounding_loudness(const Sounding *sounding, const Listener *listener); // Before the player's volumes.

// Moves `later` into `orders`, as if both had been obeyed in turn. Shots that do not fit are dropped.
void orders_merge(Orders *orders, Orders *later);
void orders_clear(Orders *orders); // Leaves the listener.
void music_release(Music *music);
