// state.h: what the files about doors share.
#pragma once
#include "sim/population/population.h"
#include "sim/travel/doors/doors.h"

typedef struct Doors {
    Gateways gateways;
    Map uncharted; // RefIDs.
    Map arrivals;  // The RefID of each player who waits for the land, to that of the door there or to "".
} Doors;

typedef struct {
    Location exit;
    Entity *door; // The one that stands there, or NULL.
} FarSide;

// ends.c. A world of the door's own is made only if `make` is true.
bool door_far_side(Sim *sim, Entity *door, bool make, FarSide *out, Error *err);
void door_changed(Sim *sim, Entity *door);        // Tells the save, the players and the chart.
void door_face_open_side(Sim *sim, Entity *door); // If it faces a wall, and those blocks are loaded.

// chart.c
void door_chart_load(Sim *sim);
