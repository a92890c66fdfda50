// objects.h: what stands in the world and is not terrain: puppets and the player's own figure, particles, the
// hand, cracks, the text on signs, and the outline round what is aimed at. They need no program of their own.
#pragma once
#include "client/feel/feel.h"
#include "render/batch.h"
#include "render/gpu_atlas.h"
#include "render/scene.h"

typedef struct {
    const Scene *scene;
    const GpuAtlas *atlas;
    Batch *batch;
    Facets *facets; // Scratch, which is empty between calls.
} Studio;

// Those that add leave it to the caller to draw the batch, in STYLE_WORLD_LIT.
void objects_add_puppets(const Studio *studio);
void objects_add_particles(const Studio *studio);
void objects_add_cracks(const Studio *studio);
void objects_add_lettering(const Studio *studio);            // With the font's picture in place of the atlas.
void objects_draw_hand(const Studio *studio);                // Before all else, which it then hides.
void objects_draw_shadows(const Scene *scene, Batch *batch); // These three are blended.
void objects_draw_placards(const Scene *scene, Batch *batch); // Behind names and speech.
void objects_draw_outline(const Scene *scene, Batch *batch);
void objects_draw_guides(const Scene *scene, Batch *batch);

// For the files in this folder.
// A ribbon that faces the eye, drawn a little toward it to clear what it lies on.
void objects_add_line(const Scene *scene, Batch *batch, Vec3 from, Vec3 to, float pixels, Color color);
typedef struct {
    Vec3 middle, right, down; // The last two are for one line of text.
    Color ink;
    Light light;
} Page;

void page_add_glyphs(const Studio *studio, const Inscription *inscription, const Page *page);
void objects_add_names(const Studio *studio);
void studio_flush(const Studio *studio, Light light); // Moves the facets that face the eye into the batch.
Light studio_light(const Studio *studio, Position at);
Light light_brighter(Light a, Light b); // In each colour.
void vertices_light(BatchVertex quad[4], Light light);
