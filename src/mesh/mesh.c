#include "mesh/liquid.h"

void mesh_layout_index(MeshLayout *layout) {
    uint16_t heights[PASS_COUNT][MESH_SLICES] = {0}; // A bit for each y.
    uint32_t quad = 0;
    for (int list = 0; list < LIST_COUNT; list++) {
        uint16_t *slices = heights[mesh_list_pass(list)];
        layout->starts[list] = quad;
        for (; quad < layout->owners.count && layout->owners.items[quad].key / CHUNK_VOLUME == list; quad++) {
            int block = layout->owners.items[quad].key % CHUNK_VOLUME;
            slices[(block >> 8) / SLICE_WIDTH] |= (uint16_t)(1 << (block >> 4 & 15));
        }
    }
    layout->starts[LIST_COUNT] = quad;
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        for (int slice = 0; slice < MESH_SLICES; slice++) {
            unsigned bits = heights[pass][slice];
            layout->floors[pass][slice] = (uint8_t)(bits ? __builtin_ctz(bits) : 0);
            layout->roofs[pass][slice] = (uint8_t)(bits ? 32 - __builtin_clz(bits) : 0);
        }
}

void mesh_deinit(Mesh *mesh) {
    array_deinit(&mesh->layout.owners);
    free(mesh->quads);
    *mesh = (Mesh){0};
}

void mesh_spread(const Terrain *terrain, const ChangeLog *edits, ChangeLog *dirty) {
    ChangeLog surfaces = {0};
    liquid_find_surfaces(terrain, edits, &surfaces);
    change_log_spread(edits, dirty);
    change_log_spread(&surfaces, dirty);
    change_log_clear(&surfaces);
}
