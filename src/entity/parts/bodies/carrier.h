// carrier.h: the component of what is made to be ridden: its deck, its seats, and what drives it.
#pragma once
#include "core/coords.h"

enum { CARRIER_MAX_SEATS = 8 };

typedef struct Carrier {
    enum { DRIVE_NONE, DRIVE_STEERED, DRIVE_LIFT } drive;
    float speed, turn;             // In blocks and degrees a second.
    float deck;                    // How high above its feet others stand; 0 for its top.
    Vec3 seats[CARRIER_MAX_SEATS]; // From its feet, when it faces north.
    int seat_count;
    int reach;  // A lift's: how far up and down it looks for floors,
    float rise; // and how far it has yet to go.
} Carrier;
