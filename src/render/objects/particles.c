// Particles, as squares that face the eye.
#include "render/objects/objects.h"

static const float PARTICLE_SIGHT = 48, PARTICLE_NEAR = 0.3F, PARTICLE_SPAN = 0.06F;
static const Light GLOW = 0xCCC0;

static void add_particle(const Studio *studio, const Particle *particle) {
    const Scene *scene = studio->scene;
    Vec3 at = position_delta(scene->eye, particle->body.position);
    float distance = glms_vec3_norm(at), age = particle->age / particle->life;
    if (distance > PARTICLE_SIGHT || distance < PARTICLE_NEAR) return;
    float half = glm_lerp(particle->motion.size[0], particle->motion.size[1], age * age) / 2;
    half *= fminf((particle->life - particle->age) * 10, 1);        // It shrinks away, since it cannot fade.
    half = fminf(half, PARTICLE_SPAN * (distance - PARTICLE_NEAR)); // Nor does one blot out the view.
    if (particle->motion.collides && particle->motion.gravity > 0)
        at.y += half; // It lies on the ground, not in it.
    float tilt = particle->motion.flutter > 0 && !particle->body.on_ground
                     ? sinf(particle->phase + 2.4F * particle->age) * fminf(particle->motion.flutter, 1)
                     : 0;
    Vec3 right = glms_mat4_mulv3(scene->facing, vec3_of(half * cosf(tilt), half * sinf(tilt), 0), 0);
    Vec3 up = glms_mat4_mulv3(scene->facing, vec3_of(-half * sinf(tilt), half * cosf(tilt), 0), 0);
    Facet facet = {.color = color_blend(particle->speck.colors[0], particle->speck.colors[1], age),
                   .texture = particle->speck.texture,
                   .plain = particle->speck.plain};
    for (int i = 0; i < 4; i++) {
        facet.corners[i] = glms_vec3_muladds(up, 1 - 2 * WHOLE_UV[i][1],
                                             glms_vec3_muladds(right, 2 * WHOLE_UV[i][0] - 1, at));
        for (int k = 0; k < 2; k++) facet.uv[i][k] = particle->uv[k] + WHOLE_UV[i][k] * particle->uv_size;
    }
    array_push(studio->facets, facet);
    Light light = studio_light(studio, particle->body.position);
    studio_flush(studio, particle->motion.glows ? (Light)((light & LIGHT_SKY) | GLOW) : light);
}

void objects_add_particles(const Studio *studio) {
    const Feel *feel = studio->scene->client->feel;
    for (size_t i = 0; feel && i < feel->particles.alive.count; i++)
        add_particle(studio, &feel->particles.alive.items[i]);
}
