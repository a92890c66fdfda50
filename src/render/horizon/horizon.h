// horizon.h: draws the far land, after the opaque blocks and always behind them. Zero is ready for use, and
// it takes no video memory until there is a horizon.
#pragma once
#include "render/batch.h"
#include "render/blend_order.h"
#include "render/skyline.h"

enum { QUARTER_SQUARES = PATCH_SQUARES / 2, TILE_QUARTERS = TILE_SQUARES / QUARTER_SQUARES };

typedef struct {
    uint64_t hash;                                     // Of the tile that is there, and of its parent.
    uint16_t heights[TILE_QUARTERS][TILE_QUARTERS][2]; // The lowest and highest in each quarter of a patch.
} GroundSlot;

// A level's tiles lie side by side in its picture and its buffer, and wrap round.
typedef struct {
    GLuint array, posts, picture;
    GroundSlot slots[HORIZON_SLOTS];
} GroundLevel;

typedef struct {
    GLuint program, index_buffer;
    GroundLevel levels[HORIZON_LEVELS];
    Indices indices;
} HorizonPass;

typedef struct {
    const Scene *scene;
    const Horizon *horizon;
    const Skyline *skyline; // NULL if it does not hold.
} FarView;

bool horizon_pass_init(HorizonPass *pass, ResourceManager *resources, Error *err);
void horizon_pass_deinit(HorizonPass *pass);
bool horizon_draw_ground(HorizonPass *pass, const FarView *view,
                         RenderStats *stats); // False with no memory for it.
void horizon_draw_lumps(const FarView *view, Batch *batch);

static inline float distance_over_ground(Box box) {
    float x = MAX(MAX(box.min.x, -box.max.x), 0), z = MAX(MAX(box.min.z, -box.max.z), 0);
    return sqrtf(x * x + z * z);
}
static inline bool far_view_shows(const FarView *view, Box box) {
    return scene_frames(view->scene, box) && (!view->skyline || skyline_sides(view->skyline, box));
}
// Of a tile, at the world's bottom.
static inline Vec3 far_view_corner(const FarView *view, TileKey key) {
    return scene_place(
        view->scene,
        block_plus(tile_corner(key), (BlockPos){.y = view->scene->client->mirror.terrain.shape.bottom}));
}
