// view.h: one look at the map: where things fall on it, and painting them.
#pragma once
#include "ui/screens/map/sheet.h"
#include "ui/widgets/widgets.h"

typedef struct {
    Rect frame;
    Position middle;
    float zoom; // The interface's pixels to a block.
} MapView;

typedef struct {
    float x, y;
} MapPoint;

MapPoint map_view_point(const MapView *view, Position place);
Position map_view_place(const MapView *view, float x, float y); // What lies under that point of the screen.
float map_view_least_zoom(Rect frame);                          // Which shows as much as a client can hold.

// The land, with a grid, a scale and north. Asks for the tiles that it needs.
void map_paint_land(Ui *ui, const MapView *view, MapSheet *sheet, Client *client);
// Radians east of north.
void map_paint_dart(Painter *painter, MapPoint at, float angle, float size, Color color);
Rect map_tag_size(const Painter *painter, const char *text);
void map_paint_tag(Painter *painter, Rect rect, const char *text, Color color);
