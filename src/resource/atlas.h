// atlas.h: packs any number of pictures into the layers of one texture array, with mipmaps.
// Each picture becomes a square tile whose edge is a power of two, so no mipmap mixes two of them.
#pragma once
#include "resource/image.h"

enum { ATLAS_LEVELS = 5, ATLAS_SMALLEST_TILE = 1 << (ATLAS_LEVELS - 1) };

typedef struct {
    float u, v, size, layer; // u, v and size as fractions of a layer.
} AtlasTile;

typedef struct {
    int edge, layers;
    Color *levels[ATLAS_LEVELS]; // Every layer in turn; each level has half the edge of the one before.
    AtlasTile *tiles;            // One for each picture.
} Atlas;

int atlas_tile_edge(const Image *image); // The least that would hold it.
// Fails if the pictures do not fit in the graphics card's limits.
bool atlas_init(Atlas *atlas, const Image *images, size_t count, int max_layers, int max_edge, Error *err);
void atlas_init_alone(Atlas *atlas, const Image *image, int edge); // One tile, which fills one layer.
void atlas_deinit(Atlas *atlas);
