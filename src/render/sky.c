#include "render/sky.h"

#include "core/hash.h"

enum { DOME_AROUND = 24, DOME_QUADS = DOME_AROUND * 12, STARS = 700 };
// Close together near the horizon, where the colour changes fastest.
static const float DOME_PITCHES[DOME_QUADS / DOME_AROUND + 1] = {-90, -35, 0,  3,  6,  10, 14,
                                                                 19,  25,  33, 44, 60, 90};

bool sky_init(Sky *sky, ResourceManager *resources, GLuint indices, Error *err) {
    Vec3 corners[DOME_QUADS][4];
    for (int quad = 0; quad < DOME_QUADS; quad++)
        for (int i = 0; i < 4; i++) {
            int around = (quad + (i >= 2)) % DOME_AROUND, ring = quad / DOME_AROUND + (i == 0 || i == 3);
            corners[quad][i] = look_direction((float)around * 360 / DOME_AROUND, DOME_PITCHES[ring]);
        }
    glGenVertexArrays(1, &sky->array);
    glGenBuffers(1, &sky->buffer);
    glBindVertexArray(sky->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    glBindBuffer(GL_ARRAY_BUFFER, sky->buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    clouds_init(sky);
    return (sky->program = gl_program(resources, &(ProgramDesc){"sky.vert", "plain.frag", NULL}, err)) &&
           (sky->sun = gl_picture(resources, "textures/sun.png", err)) &&
           (sky->moon = gl_picture(resources, "textures/moon.png", err));
}

void sky_deinit(Sky *sky) {
    glDeleteProgram(sky->program);
    glDeleteVertexArrays(1, &sky->array);
    glDeleteBuffers(1, &sky->buffer);
    glDeleteTextures(2, (GLuint[]){sky->sun, sky->moon});
}

// A square that faces the eye, and fades out as it sinks below the horizon.
static BatchVertex *add_square(Batch *batch, Vec3 toward, Vec3 across, float size, float strength) {
    Vec3 up = glms_vec3_normalize(glms_vec3_cross(across, toward)), right = glms_vec3_cross(toward, up),
         corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = glms_vec3_muladds(up, (1 - 2 * WHOLE_UV[i][1]) * size,
                                       glms_vec3_muladds(right, (2 * WHOLE_UV[i][0] - 1) * size, toward));
    BatchVertex *quad = batch_add(batch, corners, (Color){255, 255, 255, 255});
    for (int i = 0; i < 4; i++)
        quad[i].color.a = (uint8_t)(255 * strength * glm_smoothstep(-0.12F, 0.04F, corners[i].y));
    return quad;
}

void sky_draw(const Sky *sky, const Scene *scene, Batch *batch) {
    glUseProgram(sky->program);
    glBindVertexArray(sky->array);
    glDrawElements(GL_TRIANGLES, DOME_QUADS * 6, GL_UNSIGNED_SHORT, NULL);
    batch->stats->draw_calls++;
    glEnable(GL_BLEND);
    if (scene->submerged) return;
    // The whole sky turns about the pole, with the sun.
    Vec3 sun = glms_vec3(scene->uniforms.sun), pole = vec3_of(0, 0.34F, -0.94F),
         third = glms_vec3_cross(sun, pole);
    Random random = {0};
    for (int i = 0; scene->night > 0 && i < STARS; i++) {
        float height = random_unit(&random) * 2 - 1, turn = random_unit(&random) * 360,
              brightness = random_unit(&random);
        Vec3 own = look_direction(turn, glm_deg(asinf(height)));
        Vec3 toward =
            glms_vec3_muladds(sun, own.x, glms_vec3_muladds(pole, own.y, glms_vec3_scale(third, own.z)));
        if (toward.y > 0 && own.x > -0.99F)
            add_square(batch, toward, pole, 0.0012F + 0.0012F * brightness * brightness,
                       scene->night * (0.3F + 0.7F * brightness));
    }
    batch_draw(batch, STYLE_DISTANT_PLAIN);
    for (int moon = 0; moon < 2; moon++) {
        Vec3 toward = moon ? glms_vec3_negate(sun) : sun;
        if (toward.y < -0.3F) continue;
        glBindTexture(GL_TEXTURE_2D_ARRAY, moon ? sky->moon : sky->sun);
        batch_map(add_square(batch, toward, pole, moon ? 0.11F : 0.15F, 1), WHOLE_UV, WHOLE_TILE);
        batch_draw(batch, STYLE_DISTANT_TEXTURED);
    }
}
