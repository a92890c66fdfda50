// facets.h: things that move, as quads ready to draw: blocks, items and the parts of a figure, each put in
// place by a matrix. The renderer and the interface both draw them. Pure functions.
#pragma once
#include <cglm/struct.h>

#include "content/content.h"

typedef struct {
    Vec3 corners[4]; // Anticlockwise, seen from the front.
    float uv[4][2];
    Color color; // Already dimmed by the way that it faces.
    TextureId texture;
    bool plain; // It has only its colour.
} Facet;

typedef ARRAY(Facet) Facets;

Color color_blend(Color from, Color to, float share);

// Each of these acts on a thing before `place` does. Angles are in degrees, anticlockwise about the axis.
mat4s place_moved(mat4s place, float x, float y, float z);
mat4s place_turned(mat4s place, int axis, float degrees);
mat4s place_scaled(mat4s place, float by);

// A quad or a model fills 0 to 1 on each axis, and an item -0.5 to 0.5.
Facet *facets_add_quad(Facets *facets, mat4s place, const Quad *quad, Color tint); // Until the next is added.
void facets_add_model(Facets *facets, mat4s place, const Model *model, Color tint);
// A flat item is upright, and reads from +z. With `edges` it has the depth of one of its pixels.
void facets_add_item(Facets *facets, mat4s place, const ItemState *item, bool edges);

// Turns a tool over about its handle, so that a blade at the top left of its picture leads.
mat4s place_edge_first(mat4s place);
bool item_has_handle(const ItemState *item); // Its picture then runs from the bottom left to the top right.
Color texture_color(const Content *content, TextureId texture, Color tint); // As it looks from far away.
TextureId item_texture(const ItemState *item); // Its picture, or one of its model's.
