#include "client/feel/bursts.h"

#include "client/feel/facets.h"
#include "content/trimmings.h"

#define FALLING .gravity = 15, .drag = 0.6F, .collides = true
// clang-format off
static const Burst RUBBLE = {
    .count = {26, 32}, .seconds = {0.45F, 1.1F}, .size = {0.16F, 0.07F},
    .velocity = {0, 1.8F, 0}, .scatter = 2.2F, FALLING};
static const Burst CHIPS = {
    .count = {3, 5}, .seconds = {0.3F, 0.6F}, .size = {0.09F, 0.04F},
    .spread = {0.04F, 0.04F, 0.04F}, .velocity = {0, 1.2F, 0}, .scatter = 1.4F, FALLING};
static const Burst DUST = {
    .count = {1, 1}, .seconds = {0.3F, 0.55F}, .size = {0.11F, 0.04F},
    .spread = {0.25F, 0, 0.25F}, .velocity = {0, 1.9F, 0}, .scatter = 1.5F, FALLING};
static const Burst SHARDS = {
    .count = {10, 14}, .seconds = {0.4F, 0.8F}, .size = {0.11F, 0.05F},
    .spread = {0.1F, 0.1F, 0.1F}, .velocity = {0, 1.6F, 0}, .scatter = 1.8F, FALLING};
static const Burst CRUMBS = {
    .count = {3, 5}, .seconds = {0.3F, 0.6F}, .size = {0.05F, 0.03F},
    .spread = {0.05F, 0.02F, 0.05F}, .velocity = {0, 1, 0}, .scatter = 0.8F, FALLING};
static const Burst DROPS = {
    .count = {1, 1}, .seconds = {0.35F, 0.7F}, .size = {0.09F, 0.04F},
    .spread = {0.4F, 0, 0.4F}, .velocity = {0, 3.2F, 0}, .scatter = 1.8F, FALLING};
static const Burst BUBBLES = {
    .count = {1, 2}, .seconds = {0.8F, 1.8F}, .size = {0.05F, 0.1F},
    .spread = {0.2F, 0.1F, 0.2F}, .scatter = 0.5F, .gravity = -4, .drag = 2.5F, .flutter = 0.2F,
    .collides = true, .sunken = true};
static const Burst SPARKS = {
    .count = {6, 9}, .seconds = {0.25F, 0.5F}, .size = {0.1F, 0.03F},
    .spread = {0.25F, 0.3F, 0.25F}, .velocity = {0, 1.5F, 0}, .scatter = 2.2F, FALLING};
static const Burst PUFF = {
    .count = {16, 20}, .seconds = {0.5F, 0.9F}, .size = {0.24F, 0.04F},
    .spread = {0.3F, 0.6F, 0.3F}, .scatter = 1.2F, .gravity = -1.5F, .drag = 2};
static const Burst BLAZE = {
    .count = {1, 1}, .seconds = {0.3F, 0.5F}, .size = {0.16F, 0.03F},
    .spread = {0.35F, 0.4F, 0.35F}, .velocity = {0, 1.2F, 0}, .glows = true};
// clang-format on

static const Speck WOUND = {.plain = true, .colors = {{255, 96, 80, 255}, {170, 24, 40, 255}}};
static const Speck CLOUD = {.plain = true, .colors = {{250, 248, 244, 255}, {190, 190, 200, 255}}};
static const Speck FIRE = {.plain = true, .colors = {{255, 220, 110, 255}, {226, 70, 24, 255}}};

static Position above(Position at, float height) { return position_moved(at, vec3_of(0, height, 0)); }

static Speck chip_of(const Quad *quad, Color tint) {
    Color color = color_blend(quad->tinted ? tint : (Color){255, 255, 255, 255}, (Color){0}, 0.12F);
    return (Speck){quad->texture, .chip = true, .colors = {color, color}};
}

// Each comes off a face chosen by chance.
static void add_chips(Particles *particles, const Mirror *mirror, const Burst *burst, StateId state,
                      Position at, Vec3 push, int count) {
    const BlockState *block = &mirror->content->blocks[state];
    Color tint = block_color_at(&mirror->terrain, block, at);
    for (int i = 0; block->model.quad_count && !block->liquid && i < count; i++) {
        const Quad *quad = &block->model.quads[random_next(&particles->random) % block->model.quad_count];
        particles_add(particles, burst, chip_of(quad, tint), at, push, 1);
    }
}

static int count_of(Particles *particles, const Burst *burst) {
    return random_between(&particles->random, burst->count[0], burst->count[1]);
}

// They fill its shape, and a small block makes few.
static void add_rubble(Particles *particles, const Mirror *mirror, const Happening *happening) {
    Box bounds = mirror->content->blocks[happening->block].model.bounds;
    Burst burst = RUBBLE;
    float bulk = 0;
    for (int axis = 0; axis < 3; axis++) {
        burst.spread[axis] = 0.42F * (bounds.max.raw[axis] - bounds.min.raw[axis]);
        bulk += fminf(bounds.max.raw[axis] - bounds.min.raw[axis], 1) / 3;
    }
    Position middle =
        position_at(position_block(happening->position), glms_vec3_center(bounds.min, bounds.max));
    add_chips(particles, mirror, &burst, happening->block, middle, glms_vec3_zero(),
              (int)((float)count_of(particles, &burst) * bulk));
}

// They start a little toward whoever struck, or they would be inside the block.
static void add_strike(Particles *particles, const Client *client, const Happening *happening) {
    Vec3 back = glms_vec3_normalize(position_delta(happening->position, client->camera.eye));
    add_chips(particles, &client->mirror, &CHIPS, happening->block,
              position_moved(happening->position, glms_vec3_scale(back, 0.12F)), back,
              count_of(particles, &CHIPS));
}

static Speck foam_of(const Mirror *mirror, StateId state, Position at) {
    const BlockState *liquid = &mirror->content->blocks[state];
    if (!liquid->model.quad_count) return CLOUD;
    Color color = texture_color(mirror->content, liquid->model.quads[0].texture,
                                block_color_at(&mirror->terrain, liquid, at));
    return (Speck){.plain = true,
                   .colors = {color_blend(color, CLOUD.colors[0], liquid->emission ? 0.1F : 0.75F),
                              color_blend(color, CLOUD.colors[0], 0.25F)}};
}

static Speck bubble_of(const Mirror *mirror) {
    return (Speck){mirror->content->trimmings->of[TRIM_BREATH], .icon = true,
                   .colors = {{255, 255, 255, 255}, {255, 255, 255, 255}}};
}

static void add_splash(Particles *particles, const Mirror *mirror, const Happening *happening, int count) {
    Speck foam = foam_of(mirror, happening->block, happening->position);
    BlockPos at = position_block(happening->position);
    if (terrain_state(&mirror->terrain, block_beside(at, FACE_UP))->fluid) at.y++;
    Position surface = happening->position;
    surface.offset.y = (float)at.y + 0.95F;
    if (!body_in_liquid(&mirror->terrain, surface, 0))
        particles_add(particles, &DROPS, foam, surface, glms_vec3_zero(), count);
    particles_add(particles, &BUBBLES, bubble_of(mirror), happening->position,
                  vec3_of(0, -0.2F * (float)count, 0), count / 2);
}

// From just before the mouth, or the hand.
static void add_scraps(Particles *particles, const Client *client, const Happening *happening,
                       const Burst *burst) {
    const ItemState *item = &client->mirror.content->items[happening->item];
    const MirrorPuppet *puppet = map_get(&client->mirror.puppets, VALUE_KEY(happening->puppet));
    Pose pose = happening->own || !puppet ? client->pose : puppet->state.pose;
    Position eye = happening->own ? client->camera.eye : above(happening->position, PLAYER_EYE_HEIGHT);
    Vec3 ahead = look_direction(pose.yaw, pose.pitch - 22);
    particles_burst(particles, burst,
                    (Speck){item_texture(item), .chip = true, .colors = {item->tint, item->tint}},
                    position_moved(eye, glms_vec3_scale(ahead, 0.6F)), glms_vec3_scale(ahead, 0.5F));
}

static Position middle_of(const Client *client, const Happening *happening) {
    const MirrorPuppet *puppet = map_get(&client->mirror.puppets, VALUE_KEY(happening->puppet));
    return above(happening->position, (puppet ? puppet->state.size : PLAYER_SIZE).height / 2);
}

void bursts_of_happening(Particles *particles, const Client *client, const Happening *happening) {
    const Mirror *mirror = &client->mirror;
    const Vec3 still = glms_vec3_zero();
    int force = (int)CLAMP(happening->strength * 4, 0, 30);
    switch (happening->kind) {
    case HAPPEN_BREAK: add_rubble(particles, mirror, happening); break;
    case HAPPEN_STRIKE:
    case HAPPEN_IMPACT: add_strike(particles, client, happening); break;
    case HAPPEN_LAND:
        add_chips(particles, mirror, &DUST, happening->block, above(happening->position, 0.05F), still,
                  force);
        break;
    case HAPPEN_STEP:
        if (mirror->content->blocks[happening->block].liquid) add_splash(particles, mirror, happening, 4);
        break;
    case HAPPEN_SPLASH: add_splash(particles, mirror, happening, 10 + force); break;
    case HAPPEN_CHEW: {
        const Food *food = mirror->content->items[happening->item].gear.food;
        if (!food || !food->drink) add_scraps(particles, client, happening, &CRUMBS);
        break;
    }
    case HAPPEN_WEAR_OUT: add_scraps(particles, client, happening, &SHARDS); break;
    case HAPPEN_HURT: particles_burst(particles, &SPARKS, WOUND, middle_of(client, happening), still); break;
    case HAPPEN_DIE: particles_burst(particles, &PUFF, CLOUD, middle_of(client, happening), still); break;
    case HAPPEN_PARTICLES: {
        const ParticleType *type =
            (const ParticleType *)content_definition(mirror->content, KIND_PARTICLE, happening->type);
        if (type) particles_burst(particles, &type->burst, speck_of(type), happening->position, still);
        break;
    }
    default: break;
    }
}

static int due(Particles *particles, float rate, float seconds) {
    return (int)(rate * seconds + random_unit(&particles->random));
}

void bursts_of_player(Particles *particles, const Client *client, float seconds) {
    const Mirror *mirror = &client->mirror;
    const Body *body = &client->prediction.body;
    Vec3 ahead = look_direction(client->pose.yaw, client->pose.pitch);
    if (client->sprinting && body->on_ground && glms_vec3_norm(body->velocity) > 2)
        add_chips(particles, mirror, &DUST, movement_footing(&mirror->terrain, body)->id,
                  above(body->position, 0.05F), glms_vec3_scale(body->velocity, -0.2F),
                  due(particles, 16, seconds));
    if (mirror->condition.burning)
        particles_add(particles, &BLAZE, FIRE, above(body->position, 0.5F), body->velocity,
                      due(particles, 40, seconds));
    if (!mirror->time.running || !body_in_liquid(&mirror->terrain, client->camera.eye, 0) ||
        !due(particles, 1, seconds))
        return;
    Speck breath = bubble_of(mirror);
    breath.ambient = true;
    particles_burst(particles, &BUBBLES, breath,
                    position_moved(above(client->camera.eye, -0.3F), glms_vec3_scale(ahead, 0.7F)), ahead);
}
