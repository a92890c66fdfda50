// A list of edges, gone through until nothing more is reached.
#include "sim/tales/graph.h"

static size_t number_of(Graph *graph, const char *name) {
    MapEntry *entry = map_insert(&graph->nodes, TEXT_KEY(name));
    return entry->number = (size_t)(entry - graph->nodes.entries.items);
}

void graph_link(Graph *graph, const char *from, const char *to) {
    size_t first = number_of(graph, from);
    array_push(&graph->edges, (GraphEdge){first, number_of(graph, to)});
}

void graph_spread(const Graph *graph, const char *name, bool backward, Map *found) {
    const MapEntry *start = map_find(&graph->nodes, TEXT_KEY(name));
    map_insert(found, TEXT_KEY(name));
    if (!start) return;
    bool *seen = mem_alloc(graph->nodes.entries.count, sizeof *seen);
    seen[start->number] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < graph->edges.count; i++) {
            GraphEdge edge = graph->edges.items[i];
            size_t known = backward ? edge.to : edge.from, other = backward ? edge.from : edge.to;
            if (!seen[known] || seen[other]) continue;
            seen[other] = grew = true;
            const MapEntry *node = &graph->nodes.entries.items[other];
            map_insert(found, node->key, node->key_size);
        }
    }
    free(seen);
}

void graph_deinit(Graph *graph) {
    map_deinit(&graph->nodes);
    array_deinit(&graph->edges);
}
