// map_view.h: one look at the map: where things fall on it, and painting them.
#pragma once
#include "ui/screens/map_sheet.h"
#include "ui/widgets/widgets.h"

typedef struct {
    Rect frame;
    Position middle;
    float zoom; // The interface's pixels to a block.
} MapView;

Position map_view_place(const MapView *view, float x, float y); // What lies under that point of the screen.
float map_view_least_zoom(Rect frame);                          // Which shows as much as a client can hold.

// The land, with a grid, a scale and north. Asks for the tiles that it needs.
void map_paint_land(Ui *ui, const MapView *view, MapSheet *sheet, Client *client);
// Marks and players. Those out of view are pointed to from the edge. True if the pointer is on a mark, and
// then `pointed` is its place.
bool map_paint_marks(Ui *ui, const MapView *view, const Client *client, Position *pointed);
