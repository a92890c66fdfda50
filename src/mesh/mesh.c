#include "mesh/mesh.h"

uint32_t mesh_summed_offset(const MeshLayout *layout, int key) {
    size_t low = 0, high = layout->owners.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (layout->owners.items[middle] <= key) low = middle + 1;
        else high = middle;
    }
    return (uint32_t)low;
}

void mesh_layout_index(MeshLayout *layout) {
    for (int list = 0; list <= LIST_COUNT; list++)
        layout->starts[list] = mesh_summed_offset(layout, list * CHUNK_VOLUME - 1);
}

void mesh_deinit(Mesh *mesh) {
    array_deinit(&mesh->layout.owners);
    free(mesh->quads);
    *mesh = (Mesh){0};
}
