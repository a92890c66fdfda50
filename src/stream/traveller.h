// traveller.h: a player's place, as the streamer needs it. The simulation has no origin; each traveller is an
// integer cell and an offset that wraps at the cell's border, and broadcasts a WrapEvent when it does.
#pragma once
#include "core/coords.h"
#include "core/memory.h"

typedef struct {
    void (*on_wrap)(void *user, WrapEvent event);
    void *user;
} WrapListener;

typedef struct {
    Position position;
    float yaw;
    int radius; // In cells round its home cell: 1 is 3x3.
    ARRAY(WrapListener) listeners;
} Traveller;

void traveller_listen(Traveller *traveller, WrapListener listener);
void traveller_move(Traveller *traveller, Position to);
void traveller_deinit(Traveller *traveller);

bool traveller_sees(const Traveller *traveller, CellPos cell);
// True a little way past the border too, so that pacing along it reloads nothing.
bool traveller_keeps(const Traveller *traveller, CellPos cell);
float traveller_delay(const Traveller *traveller, ColumnPos column); // Least for what is near and in view.
