// horizon.h: draws the far land, after the opaque blocks and always behind them. Zero is ready for use, and
// it takes no video memory until there is a horizon.
#pragma once
#include "render/batch.h"
#include "render/horizon/cover.h"
#include "render/terrain/blend_order.h"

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
    Cover cover;
} HorizonPass;

bool horizon_pass_init(HorizonPass *pass, ResourceManager *resources, Error *err);
void horizon_pass_deinit(HorizonPass *pass);
// The skyline may be NULL. False if there is no memory for it.
bool horizon_pass_draw(HorizonPass *pass, const Scene *scene, const Skyline *skyline, Batch *batch);

// The rest is for this folder.
bool ground_update(HorizonPass *pass,
                   const Horizon *horizon); // Uploads what is new, and frees unused levels.
void ground_add_pieces(HorizonPass *pass, const Scene *scene, const HorizonTile *tile);
void ground_draw(HorizonPass *pass, const Scene *scene, RenderStats *stats);
void lumps_add_pieces(Cover *cover, const Scene *scene, const HorizonTile *tile);
void lumps_draw(const Cover *cover, const Scene *scene, Batch *batch);

static inline float distance_over_ground(Box box) {
    float x = MAX(MAX(box.min.x, -box.max.x), 0), z = MAX(MAX(box.min.z, -box.max.z), 0);
    return sqrtf(x * x + z * z);
}
// At the world's bottom.
static inline Vec3 scene_tile_corner(const Scene *scene, TileKey key) {
    return scene_place(
        scene, block_plus(tile_corner(key), (BlockPos){.y = scene->client->mirror.terrain.shape.bottom}));
}
