// trees.h: the shapes of trees.
#pragma once
#include "core/hash.h"
#include "worldgen/generator.h"

enum { TREE_REACH = 5 }; // No tree has a block further than this from its trunk.

typedef struct {
    int shape;
    StateId trunk, leaves;
    int height[2], altitude[2]; // Least and most.
    float weight;               // Its share of the trees, among the kinds that grow at that altitude.
} TreeKind;

bool tree_kind_read(TreeKind *kind, Generator *generator, Json json, Problems *problems);
// x, y and z are those of the lowest block of the trunk. The same random state gives the same tree.
void tree_paint(const TreeKind *kind, Canvas *canvas, StateId air, Random random, int x, int y, int z);
