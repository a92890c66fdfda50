// orient.h: blocks that are turned or mirrored. It goes by the names and values of their properties: the
// points of the compass, the level axes, and left and right.
#pragma once
#include "content/content.h"

StateId state_turned(const Content *content, StateId state); // A quarter turn clockwise, seen from above.
StateId state_mirrored(const Content *content, StateId state, int axis); // 0 swaps east and west; else 2.
