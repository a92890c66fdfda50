// Items, blocks that are entities, and players. Those with a rig are drawn in rigs.c.
#include "render/objects/objects.h"

static const float ITEM_SIGHT = 64, EDGE_SIGHT = 12;

static void add_item(const Studio *studio, const MirrorPuppet *puppet, Vec3 foot) {
    const ItemState *item = &studio->scene->client->mirror.content->items[puppet->state.item];
    float distance = glms_vec3_norm(foot);
    if (distance > ITEM_SIGHT) return;
    Vec3 heading = puppet->state.heading;
    mat4s place = glms_translate_make(foot);
    if (glms_vec3_norm2(heading) > 0 && !item->model) { // Its top right corner is its point.
        place = place_turned(place, 1, glm_deg(atan2f(-heading.z, heading.x)));
        place = place_moved(place_turned(place, 2, glm_deg(atan2f(heading.y, hypotf(heading.x, heading.z)))),
                            -0.15F, 0, 0);
        for (int vane = 0; vane < 2; vane++)
            facets_add_item(
                studio->facets,
                place_scaled(place_turned(place_turned(place, 0, 45 + 90 * (float)vane), 2, -45), 0.55F),
                item, false);
        return;
    }
    float size = item->model ? 0.26F : 0.42F;
    float angle = (float)fmod(studio->scene->seconds, 6) * (2 * GLM_PIf / 6) + (float)(puppet->state.id % 16);
    place = place_turned(place_moved(place, 0, size / 2 + 0.05F + 0.04F * sinf(2 * angle), 0), 1,
                         -glm_deg(angle));
    facets_add_item(studio->facets, place_scaled(place, size), item, distance < EDGE_SIGHT);
}

// One that is not lying about keeps still, and is as tall as its body.
static void add_shown_item(const Studio *studio, const PuppetState *state, mat4s place) {
    place = place_scaled(place_moved(place, 0, state->size.height / 2, 0), state->size.height);
    facets_add_item(studio->facets, place_turned(place, 1, 180),
                    &studio->scene->client->mirror.content->items[state->item], true);
}

// A whole cube takes the puppet's size. Any other model was made to its own.
static void add_block(const Studio *studio, const PuppetState *state, mat4s place) {
    const Content *content = studio->scene->client->mirror.content;
    const BlockState *block = &content->blocks[state->rig ? content->placeholder : state->block];
    if (block->model.is_cube)
        place = glms_scale(place, vec3_of(state->size.width, state->size.height, state->size.width));
    facets_add_model(studio->facets, place_moved(place, -0.5F, 0, -0.5F), &block->model, block->tint);
}

static void add_thing(const Studio *studio, const MirrorPuppet *puppet, Vec3 foot, float flush) {
    mat4s place = place_turned(glms_translate_make(foot), 0, 9 * flush * sinf(flush * 3 * GLM_PIf));
    place = place_scaled(place_turned(place, 1, -puppet->yaw), puppet->state.scale);
    (puppet->state.item ? add_shown_item : add_block)(studio, &puppet->state, place);
    for (size_t i = 0; flush > 0 && i < studio->facets->count; i++)
        studio->facets->items[i].color =
            color_blend(studio->facets->items[i].color, (Color){255, 60, 60, 255}, flush);
}

static void add_puppet(const Studio *studio, const MirrorPuppet *puppet) {
    const Client *client = studio->scene->client;
    const PuppetState *state = &puppet->state;
    Vec3 foot = position_delta(studio->scene->eye, puppet->shown);
    const Rig *rig = content_rig(client->mirror.content, state->rig);
    float most = fmaxf(state->scale, 1);
    Box room = body_box(vec3_of(foot.x, foot.y - 1, foot.z),
                        (BodySize){most * (state->size.width + 2), most * (state->size.height + 2)});
    if (state->fixed || (rig && rig->skeleton) || !scene_shows(studio->scene, room)) return;
    const Actor *actor = client->feel ? map_get(&client->feel->actors, VALUE_KEY(state->id)) : NULL;
    if (state->is_player && actor) {
        Figure figure = {state->look, client->mirror.content, state->held, .stance = actor->stance};
        memcpy(figure.armour, state->armour, sizeof figure.armour);
        figure_add(&figure, actor_place(actor, studio->scene->eye), studio->facets, NULL);
    } else if (state->loose) add_item(studio, puppet, foot);
    else add_thing(studio, puppet, foot, actor ? actor->stance.flush : 0);
    studio_flush(studio,
                 studio_light(studio, position_moved(puppet->shown, vec3_of(0, state->size.height / 2, 0))));
}

void objects_add_puppets(const Studio *studio) {
    const Client *client = studio->scene->client;
    for (size_t i = 0; i < mirror_puppet_count(&client->mirror); i++)
        add_puppet(studio, mirror_puppet(&client->mirror, i));
    if (!studio->scene->viewpoint.outside) return;
    Figure figure = client_figure(client);
    figure_add(&figure, actor_place(&client->feel->self, studio->scene->eye), studio->facets, NULL);
    studio_flush(studio, studio_light(studio, client->camera.eye));
}
