// Times the relighting after a torch is placed and removed, and prints a line of JSON.
#include <stdio.h>

#include "core/os/system.h"
#include "support/land.h"

enum { EDITS = 400 };

// As in play, the changes are logged for the mesher, and someone else holds a snapshot of the columns.
static double milliseconds_to_set(Terrain *terrain, BlockPos at, StateId state) {
    Terrain held;
    ChangeLog log = {0};
    terrain_snapshot(terrain, region_grown((Region){at, at}, CHUNK_EDGE), &held);
    terrain->changes = &log;
    double start = clock_thread_seconds();
    terrain_set(terrain, at, state);
    double seconds = clock_thread_seconds() - start;
    terrain->changes = NULL;
    change_log_clear(&log);
    terrain_deinit(&held);
    return seconds * 1000;
}

// Round a corner where four cells meet.
static void time_torches(const Content *content, const char *name, int y) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){64, 0, 64}, 2);
    Random random = {1};
    double placing = 0, removing = 0;
    for (int i = 0; i < EDITS; i++) {
        BlockPos at = random_block_in(&random, (Region){{56, y, 56}, {72, y, 72}});
        placing += milliseconds_to_set(&terrain, at, test_block(content, "torch"));
        removing += milliseconds_to_set(&terrain, at, content->air);
    }
    printf("\"%s\":[%.4f,%.4f]", name, placing / EDITS, removing / EDITS);
    terrain_deinit(&terrain);
}

int main(void) {
    Content *content = test_content(NULL, NULL);
    printf("{");
    time_torches(content, "on open ground", 0);
    printf(",");
    time_torches(content, "in mid-air", 16);
    printf("}\n");
    content_destroy(content);
    return 0;
}
