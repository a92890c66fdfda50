#include "client/passage.h"

enum { FIRST_SIGHT = 3 };                 // Columns each way that are drawn before play begins.
static const float LEAST_SECONDS = 0.45F; // Any less reads as a flicker.
static const float FADE_SECONDS = 0.25F;

void passage_begin(Client *client, const char *title) {
    client->held[CONTROL_USE] = false; // It would go on to use whatever is on the far side.
    if (!client->meshes) return;
    free(client->passage.title);
    client->passage = (Passage){mem_copy_text(title), .cover = 1};
}

// Half for the columns that have come, and half for those that can be drawn.
float passage_share_in_sight(const Client *client) {
    ColumnPos middle = column_of(position_block(client->prediction.body.position));
    int ready = 0, all = 0;
    for (int x = -FIRST_SIGHT; x <= FIRST_SIGHT; x++)
        for (int z = -FIRST_SIGHT; z <= FIRST_SIGHT; z++, all += 2) {
            ColumnPos at = {middle.x + x, middle.z + z};
            ready += (terrain_column(&client->mirror.terrain, at) != NULL) + meshes_show(client->meshes, at);
        }
    return (float)ready / (float)all;
}

void passage_frame(Client *client, float seconds) {
    Passage *passage = &client->passage;
    if (passage->cover <= 0) return;
    if (passage->progress >= 1) {
        passage->cover = fmaxf(passage->cover - seconds / FADE_SECONDS, 0);
        return;
    }
    passage->seconds += seconds;
    passage->progress = fminf(passage_share_in_sight(client), passage->seconds / LEAST_SECONDS);
}
