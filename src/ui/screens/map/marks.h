// marks.h: the marks and the players on the map. What is out of view is pointed to from the edge.
#pragma once
#include "ui/screens/map/view.h"

// True if the mouse is on a mark, and then `pointed` is its place.
bool map_paint_marks(Ui *ui, const MapView *view, const Client *client, Position *pointed);
