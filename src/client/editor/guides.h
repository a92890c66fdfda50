// guides.h: lines, tinted faces and words in the world, for the editor and its overlays. They are made afresh
// each frame, and the renderer and the interface draw them. Zero is empty.
#pragma once
#include "content/model.h"
#include "core/memory.h"

typedef struct {
    Vec3 from, to;
    Color color;
    float width;  // In pixels.
    bool through; // It shows faintly behind blocks.
} GuideLine;

typedef struct {
    Vec3 corners[4];
    Color color;
} GuideFace;

typedef struct {
    Vec3 at;
    Color color;
    char text[72];
} GuideLabel;

typedef struct {
    Position origin; // Of all of its places.
    ARRAY(GuideLine) lines;
    ARRAY(GuideFace) faces;
    ARRAY(GuideLabel) labels;
} Guides;

typedef struct {
    Color color;
    float width;
    bool through;
} Pen;

void guides_begin(Guides *guides, Position origin);
void guides_deinit(Guides *guides);

static inline Vec3 guides_corner(const Guides *guides, BlockPos block) {
    return position_delta(guides->origin, position_at(block, glms_vec3_zero()));
}
Box guides_region(const Guides *guides, Region region);

void guides_line(Guides *guides, Vec3 from, Vec3 to, Pen pen);
void guides_box(Guides *guides, Box box, Pen pen); // Its edges.
// Each is shaded by the way that it faces.
void guides_solid(Guides *guides, Box box, FaceSet sides, Color color);
void guides_ring(Guides *guides, Vec3 middle, float radius, Pen pen); // A level one.
void guides_arrow(Guides *guides, Vec3 from, Vec3 to, Pen pen);
void guides_label(Guides *guides, Vec3 at, const char *text, Color color);
