// graph.h: which of a quest's steps, or a dialogue's lines, lead to which: for finding those that cannot be
// come to, and those that cannot be left. Zero is an empty one.
#pragma once
#include "core/map.h"

typedef struct {
    size_t from, to;
} GraphEdge;

typedef struct {
    Map nodes; // Names to their numbers.
    ARRAY(GraphEdge) edges;
} Graph;

void graph_link(Graph *graph, const char *from, const char *to);
// Adds to the keys of `found` the names that `name` leads to by any number of links, or `backward` those
// that lead to it; itself too.
void graph_spread(const Graph *graph, const char *name, bool backward, Map *found);
void graph_deinit(Graph *graph);
