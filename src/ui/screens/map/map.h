// map.h: the map of what the player has explored. It needs frames, and the client to receive, while it shows.
#pragma once
#include "input/bindings.h"
#include "input/steering.h"
#include "ui/screens/map/view.h"

enum { MAP_WAYS = 4 }; // North, east, south and west.

// Zero is one that has just opened.
typedef struct {
    MapView view;
    MapSheet sheet;
    int zoom_steps;   // From the first zoom. The view eases toward it.
    float anchor[2];  // From the frame's middle: the point that stays put meanwhile.
    bool wanders;     // It has been moved off the player.
    size_t next_mark; // To jump to.
    bool held[MAP_WAYS], tapped[MAP_WAYS];
    bool dragging;
    float dragged_from[2];
    double seconds;
} MapScreen;

// False once it is closed, by Back or by whatever opens it.
bool map_screen(Ui *ui, MapScreen *screen, Client *client, const Bindings *bindings, const Steering *sticks);
void map_screen_deinit(MapScreen *screen); // Once the last frame that showed it is drawn. Leaves it zero.
