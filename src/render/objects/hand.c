// The player's own hand, and what it holds.
#include "render/objects/objects.h"

// Of the depth buffer. Nothing in the world is that near, but within a hair of the near plane.
static const double HAND_DEPTH = 0.02;

void objects_draw_hand(const Studio *studio) {
    const Scene *scene = studio->scene;
    const Feel *feel = scene->client->feel;
    if (!feel || !scene->view->hand || !scene->viewpoint.first_person) return;
    Figure figure = client_figure(scene->client);
    Lens lens = scene->view->bob ? feel->lens : (Lens){0};
    hand_add(&feel->hand, &figure, &lens, (float)scene->view->width / (float)scene->view->height,
             studio->facets);
    float wider = tanf(glm_rad(scene->view->fov * scene->viewpoint.zoom) / 2) / tanf(glm_rad(HAND_FOV) / 2);
    mat4s place = glms_scale(scene->facing, vec3_of(wider, wider, 1));
    for (size_t i = 0; i < studio->facets->count * 4; i++) {
        Vec3 *corner = &studio->facets->items[i / 4].corners[i % 4];
        *corner = glms_mat4_mulv3(place, *corner, 0);
    }
    const Content *content = scene->client->mirror.content;
    // A torch is bright in the hand: it gives three quarters of each of its colours.
    Light own = content->blocks[content->items[feel->hand.item].places].emission;
    Light glow = (Light)((own >> 1 & 0x7770) + (own >> 2 & 0x3330));
    studio_flush(studio, light_brighter(studio_light(studio, scene->client->camera.eye), glow));
    glDepthRange(0, HAND_DEPTH);
    batch_draw(studio->batch, STYLE_WORLD_LIT);
    glDepthRange(0, 1);
}
