#include "client/feel/particles.h"

#include "content/trimmings.h"

static const BodySize SPECK_SIZE = {0.04F, 0.04F};
static const float CHIP_SHARE = 0.25F, GROUND_DRAG = 14, LIQUID_DRAG = 7, FLUTTER_RATE = 2.4F;

static float either_way(Random *random) { return random_unit(random) * 2 - 1; }

static Vec3 within_ball(Random *random) {
    Vec3 way = look_direction(360 * random_unit(random), glm_deg(asinf(either_way(random))));
    return glms_vec3_scale(way, cbrtf(random_unit(random)));
}

static float share_of_texture(Speck speck) {
    if (speck.chip) return CHIP_SHARE;
    return speck.icon ? GAUGE_ICON_PIXELS / 16.0F : 1;
}

void particles_add(Particles *particles, const Burst *burst, Speck speck, Position at, Vec3 push, int count) {
    Random *random = &particles->random;
    for (int i = 0; i < count; i++) {
        Particle particle = {.motion = *burst, .speck = speck, .uv_size = share_of_texture(speck)};
        Vec3 off;
        particle.body.velocity = glms_vec3_muladds(within_ball(random), burst->scatter, push);
        for (int axis = 0; axis < 3; axis++) {
            off.raw[axis] = burst->spread[axis] * either_way(random);
            particle.body.velocity.raw[axis] += burst->velocity[axis];
        }
        particle.body.position = position_moved(at, off);
        particle.life = glm_lerp(burst->seconds[0], burst->seconds[1], random_unit(random));
        particle.phase = 2 * GLM_PIf * random_unit(random);
        for (int k = 0; speck.chip && k < 2; k++) particle.uv[k] = (float)random_between(random, 2, 10) / 16;
        if (particles->alive.count < PARTICLES_MAX) array_push(&particles->alive, particle);
        else particles->alive.items[random_between(random, 0, PARTICLES_MAX - 1)] = particle;
    }
}

void particles_burst(Particles *particles, const Burst *burst, Speck speck, Position at, Vec3 push) {
    particles_add(particles, burst, speck, at, push,
                  random_between(&particles->random, burst->count[0], burst->count[1]));
}

Speck speck_of(const ParticleType *type) {
    return (Speck){type->texture, type->plain, .colors = {type->colors[0], type->colors[1]}};
}

// False once it is over.
static bool move(Particle *particle, const Terrain *terrain, float seconds) {
    const Burst *motion = &particle->motion;
    Body *body = &particle->body;
    particle->age += seconds;
    bool wet = body_in_liquid(terrain, body->position, 0);
    if (particle->age >= particle->life || (motion->sunken && !wet)) return false;
    float drag = motion->drag;
    if (body->on_ground) drag += GROUND_DRAG;
    else if (wet && !motion->sunken) drag += LIQUID_DRAG;
    Vec3 before = body->velocity;
    body->velocity.y -= motion->gravity * seconds;
    body->velocity = glms_vec3_scale(body->velocity, expf(-drag * seconds));
    Vec3 velocity = glms_vec3_lerp(before, body->velocity, 0.5F);
    float flutter = body->on_ground ? 0 : motion->flutter;
    float angle = particle->phase + particle->age * FLUTTER_RATE;
    velocity.x += flutter * sinf(angle);
    velocity.z += flutter * cosf(angle * 0.7F);
    Vec3 way = glms_vec3_scale(velocity, seconds);
    if (motion->collides) body_move(body, terrain, &(MoveRules){.size = SPECK_SIZE}, way);
    else body->position = position_moved(body->position, way);
    return true;
}

void particles_move(Particles *particles, const Mirror *mirror, float seconds) {
    size_t kept = 0;
    for (size_t i = 0; i < particles->alive.count; i++) {
        Particle *particle = &particles->alive.items[i];
        if (particle->speck.ambient && !mirror->time.running) continue;
        if (seconds <= 0 || move(particle, &mirror->terrain, seconds))
            particles->alive.items[kept++] = *particle;
    }
    particles->alive.count = kept;
}

Color block_color_at(const Terrain *terrain, const BlockState *block, Position at) {
    const Column *column = terrain_column(terrain, column_of(position_block(at)));
    if (!column || block->biome_tint == TINT_NONE) return block->tint;
    const uint8_t *by = column->climate[0][0].tints[block->biome_tint];
    return (Color){(uint8_t)MIN(block->tint.r * by[0] / TINT_NEUTRAL, 255),
                   (uint8_t)MIN(block->tint.g * by[1] / TINT_NEUTRAL, 255),
                   (uint8_t)MIN(block->tint.b * by[2] / TINT_NEUTRAL, 255), 255};
}
