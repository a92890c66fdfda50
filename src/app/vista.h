// vista.h: the live view behind the title: a game of its own, which nobody plays and nothing keeps. It also
// tells the menus what the mods hold. Zero is none. Main thread only.
#pragma once
#include "app/game.h"

#define VISTAS_FILE "vistas.json"
extern const Field VISTAS_FIELDS[];

// One of the views in that file.
typedef struct {
    float position[3], yaw, pitch, hour;
    bool given; // Otherwise it looks out from above where a player would start.
} Outlook;

typedef struct {
    GameContext *opening, *game; // `game` always has a client.
    Outlook outlook;
    uint32_t arrival; // The reply that says that the camera is in place; then 0.
    float shown;      // From 0 to 1, as it fades in.
    bool resting;
    bool failed; // There is nothing to show, until the mods change.
} Vista;

void vista_open(Vista *vista, GameDesc desc);
bool vista_is_busy(const Vista *vista);             // Opening, so that vista_close would have to wait.
bool vista_start(Vista *vista, Renderer *renderer); // True once: when it has just got its `game`.
void vista_frame(Vista *vista, float seconds);      // Turns it, and fades it in. Before client_frame.
void vista_rest(Vista *vista, bool resting);        // Stops its time, for while nobody can see it.
void vista_close(Vista *vista);

void vista_check(const ModSet *mods, Problems *problems);
