#include "render/sky/sky.h"

#include "core/hash.h"

enum { STARS = 1800, HALO_AROUND = 20, WALL_AROUND = 96, DOME_DISTANCE = 4096 };
// Close together near the horizon, where the colour changes fastest.
static const float DOME_PITCHES[DOME_RINGS + 1] = {-90, -55, -40, -30, -22, -15, -9, -4, 0,  2,  4, 7,
                                                   10,  14,  18,  23,  29,  36,  44, 53, 63, 75, 90};
static const Color CAVE_FOG = {5, 6, 10, 255};        // As in shaders/common.glsl.
static const Vec3 POLE = {.raw = {0, 0.34F, -0.94F}}; // The whole sky turns about it, with the sun.
static const float HALO_SIZE = 0.45F;
static const float MOON_DISC = 0.5F; // Of its picture's width. The rest is its glow.

// A layer for each phase, from full. The unlit side is left as a ghost.
static GLuint moon_phases(const Image *full) {
    Image phases = image_create(full->width, full->height * MOON_PHASES);
    for (int row = 0; row < phases.height; row++)
        for (int column = 0; column < phases.width; column++) {
            int phase = row / full->height;
            float angle = (float)phase * 2 * GLM_PIf / MOON_PHASES,
                  radius = (float)full->width * MOON_DISC / 2;
            float x = ((float)column + 0.5F - (float)full->width / 2) / radius,
                  y = ((float)(row % full->height) + 0.5F - (float)full->height / 2) / radius,
                  rim = x * x + y * y;
            float lit = sqrtf(MAX(1.05F - rim, 0)) * cosf(angle) - x * sinf(angle);
            float shown = rim > 1 ? glm_clamp_zo(0.5F + 0.5F * cosf(angle) - 0.3F * x * sinf(angle))
                                  : 0.1F + 0.9F * glm_smoothstep(-0.05F, 0.15F, lit);
            Color *pixel = image_at(&phases, column, row);
            *pixel = *image_at(full, column, row % full->height);
            pixel->a = (uint8_t)((float)pixel->a * shown);
        }
    GLuint texture = gl_layers(&phases, MOON_PHASES);
    image_deinit(&phases);
    return texture;
}

static Vec3 dome_corner(int quad, int corner) {
    int around = (quad + (corner >= 2)) % DOME_AROUND,
        ring = quad / DOME_AROUND + (corner == 0 || corner == 3);
    return look_direction((float)around * 360 / DOME_AROUND, DOME_PITCHES[ring]);
}

bool sky_init(Sky *sky, ResourceManager *resources, GLuint indices, Error *err) {
    Vec3 corners[DOME_QUADS][4];
    for (int quad = 0; quad < DOME_QUADS; quad++)
        for (int i = 0; i < 4; i++) {
            Vec3 far = glms_vec3_scale(corners[quad][i] = dome_corner(quad, i), DOME_DISTANCE);
            sky->dome_boxes[quad] = i ? box_with(sky->dome_boxes[quad], far) : (Box){far, far};
        }
    glGenVertexArrays(1, &sky->array);
    glGenBuffers(1, &sky->buffer);
    glBindVertexArray(sky->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    glBindBuffer(GL_ARRAY_BUFFER, sky->buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    GLint alpha_bits = 0;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_BACK_LEFT, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE,
                                          &alpha_bits);
    sky->has_alpha = alpha_bits >= 8;
    clouds_init(sky);
    Image moon;
    if (!engine_image(resources, "textures/moon.png", &moon, err)) return false;
    sky->moon = moon_phases(&moon);
    image_deinit(&moon);
    return (sky->program = gl_program(resources, &(ProgramDesc){"sky.vert", "plain.frag", NULL}, err)) &&
           (sky->sun = gl_picture(resources, "textures/sun.png", err));
}

void sky_deinit(Sky *sky) {
    glDeleteProgram(sky->program);
    glDeleteVertexArrays(1, &sky->array);
    glDeleteBuffers(1, &sky->buffer);
    glDeleteTextures(2, (GLuint[]){sky->sun, sky->moon});
}

// `right` and `up` are from the middle of something that faces the eye.
static Vec3 point_near(Vec3 toward, float right, float up) {
    Vec3 upward = glms_vec3_normalize(glms_vec3_cross(POLE, toward));
    return glms_vec3_muladds(upward, up, glms_vec3_muladds(glms_vec3_cross(toward, upward), right, toward));
}

static uint8_t above_horizon(Vec3 toward, float strength) {
    return (uint8_t)(255 * strength * glm_smoothstep(-0.09F, 0.03F, toward.y));
}

static BatchVertex *add_square(Batch *batch, Vec3 toward, float size, Color color, float strength) {
    Vec3 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = point_near(toward, (2 * WHOLE_UV[i][0] - 1) * size, (1 - 2 * WHOLE_UV[i][1]) * size);
    BatchVertex *quad = batch_add(batch, corners, color);
    for (int i = 0; i < 4; i++) quad[i].color.a = above_horizon(corners[i], strength);
    return quad;
}

static void add_halo(Batch *batch, Vec3 toward, Color color, float strength) {
    static const float RINGS[][2] = {{0, 1},         {0.14F, 0.62F}, {0.28F, 0.3F},
                                     {0.46F, 0.12F}, {0.7F, 0.035F}, {1, 0}}; // Radius and brightness.
    for (int quad = 0; quad < HALO_AROUND * ((int)COUNT_OF(RINGS) - 1); quad++) {
        BatchVertex *vertices = batch_add(batch, (Vec3[4]){0}, color);
        for (int i = 0; i < 4; i++) {
            const float *ring = RINGS[quad / HALO_AROUND + (i == 0 || i == 3)];
            float angle = (float)((quad + (i >= 2)) % HALO_AROUND) * 2 * GLM_PIf / HALO_AROUND;
            vertices[i].position =
                point_near(toward, cosf(angle) * ring[0] * HALO_SIZE, sinf(angle) * ring[0] * HALO_SIZE);
            vertices[i].color.a = above_horizon(toward, ring[1] * strength);
        }
    }
}

// A third of them crowd into a band. They fade toward the horizon, twinkle, and leave room for the moon.
static void add_stars(Batch *batch, const Scene *scene, float strength) {
    static const Color COLORS[] = {
        {255, 255, 255, 0}, {190, 210, 255, 0}, {255, 226, 190, 0}, {224, 232, 255, 0}};
    Vec3 sun = glms_vec3(scene->uniforms.sun), third = glms_vec3_cross(sun, POLE);
    Random random = {0};
    for (int i = 0; i < STARS; i++) {
        float height = random_unit(&random) * 2 - 1, turn = random_unit(&random) * 2 * GLM_PIf,
              size = random_unit(&random);
        if (i % 3 == 0) {
            height *= fabsf(height) * 0.2F;
            size *= 0.7F;
        }
        float wide = sqrtf(1 - height * height), along = wide * cosf(turn), across = wide * sinf(turn);
        Vec3 toward = glms_vec3_muladds(
            sun, 0.8F * height + 0.6F * along,
            glms_vec3_muladds(POLE, 0.8F * along - 0.6F * height, glms_vec3_scale(third, across)));
        if (toward.y < 0 || glms_vec3_dot(toward, sun) < -0.996F) continue;
        size *= size * size;
        float twinkle =
            0.85F + 0.15F * sinf(scene->uniforms.moment.x * GLM_PIf * (float)(2 + i % 5) / 4 + turn * 9);
        add_square(batch, toward, 0.0012F + 0.0014F * size, COLORS[i % 4],
                   strength * twinkle * (0.42F + 0.58F * size) * glm_smoothstep(0, 0.25F, toward.y));
    }
}

// Whether any of a disc in the sky may show.
static bool in_view(const Scene *scene, Vec3 toward, float size) {
    for (int i = 0; i < 4; i++)
        if (glms_vec3_dot(glms_vec3(scene->planes[i]), toward) < -size) return false;
    return toward.y > -0.3F;
}

static void draw_lights(const Sky *sky, const Scene *scene, Batch *batch) {
    Vec3 sun = glms_vec3(scene->uniforms.sun), moon = glms_vec3_negate(sun);
    float clear = 1 - glm_smoothstep(0.2F, 0.95F, scene->overcast), high = glm_smoothstep(0, 0.4F, sun.y);
    Color fire = {255, (uint8_t)(170 + 76 * high), (uint8_t)(90 + 130 * high), 0};
    int64_t phase = (scene->client->mirror.time.ticks + DAY_TICKS / 2) / DAY_TICKS + MOON_PHASES - 1;
    phase %= MOON_PHASES; // The first evening's is full.
    if (scene->night * clear > 0) add_stars(batch, scene, scene->night * clear);
    if (in_view(scene, sun, HALO_SIZE)) add_halo(batch, sun, fire, 0.3F * clear);
    if (in_view(scene, moon, HALO_SIZE))
        add_halo(batch, moon, (Color){130, 160, 230, 0},
                 0.09F * clear * (1 + cosf((float)phase * 2 * GLM_PIf / MOON_PHASES)));
    batch_draw(batch, STYLE_DISTANT_PLAIN);
    for (int is_moon = 0; is_moon < 2; is_moon++) {
        if (!in_view(scene, is_moon ? moon : sun, HALO_SIZE)) continue;
        glBindTexture(GL_TEXTURE_2D_ARRAY, is_moon ? sky->moon : sky->sun);
        batch_map(is_moon ? add_square(batch, moon, 0.12F, (Color){205, 200, 180, 0}, clear)
                          : add_square(batch, sun, 0.13F, fire, clear),
                  WHOLE_UV, (AtlasTile){.size = 1, .layer = (float)(is_moon ? phase : 0)});
        batch_draw(batch, STYLE_DISTANT_TEXTURED);
    }
}

// How far the land rises over the eye where the fog is whole, or 0 if it is not known.
static float land_toward(const Scene *scene, Vec3 at) {
    ColumnPos column = column_of(position_block(position_moved(scene->eye, at)));
    const Ground *ground = meshes_ground(scene->client->meshes, column);
    return ground ? (float)(scene->client->mirror.terrain.shape.bottom + ground->cover) - scene->eye.offset.y
                  : 0;
}

// A cave that runs on past the fog ends in darkness: a wall stands there, as high as the land, on a floor.
static void draw_underworld(const Scene *scene, Batch *batch) {
    Color color = CAVE_FOG;
    color.a = (uint8_t)(255 * scene->enclosed);
    float floor = MIN((float)scene->client->mirror.terrain.shape.bottom - scene->eye.offset.y, 0) - 1;
    for (int i = 0; i < WALL_AROUND; i++) {
        Vec3 corners[4];
        for (int end = 0; end < 2; end++) {
            Vec3 at = glms_vec3_scale(look_direction((float)((i + end) % WALL_AROUND) * 360 / WALL_AROUND, 0),
                                      scene->distance * 0.99F);
            corners[3 * end] = vec3_of(at.x, MAX(land_toward(scene, at), floor), at.z);
            corners[1 + end] = vec3_of(at.x, floor, at.z);
        }
        batch_add(batch, corners, color);
        batch_add(batch, (Vec3[]){corners[1], corners[2], vec3_of(0, floor, 0), vec3_of(0, floor, 0)}, color);
    }
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    batch_draw(batch, STYLE_WORLD_PLAIN);
}

// Nearest first, since each takes its share of the alpha.
static void draw_far_sky(const Sky *sky, const Scene *scene, Batch *batch) {
    // Before any land has come, the eye only seems enclosed, and this would cost the first frame a program.
    if (scene->enclosed > 0 && scene->client->meshes->bakes) draw_underworld(scene, batch);
    bool over_land = scene_has_horizon(scene); // Then the clouds are among the land, and not beyond it.
    if (sky->has_alpha && !over_land) glDisable(GL_DEPTH_TEST);
    if (scene->view->clouds) {
        glDepthMask(GL_TRUE);
        if (over_land)
            glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        else glBlendFuncSeparate(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_ZERO, GL_ZERO);
        clouds_add(sky, scene, false, batch);
        batch_draw(batch, STYLE_CLOUD);
        glDepthMask(GL_FALSE);
    }
    if (sky->has_alpha) glDisable(GL_DEPTH_TEST);
    glBlendFuncSeparate(GL_DST_ALPHA, GL_ONE, GL_ZERO, GL_ONE);
    draw_lights(sky, scene, batch);
    glEnable(GL_DEPTH_TEST);
}

// Software GL charges even for pixels that fail the test of depth, and the land hides half of these.
static void draw_dome(const Sky *sky, const Scene *scene, const Skyline *skyline) {
    GLsizei counts[DOME_QUADS], runs = 0;
    const void *offsets[DOME_QUADS];
    for (int quad = 0, last = -2; quad < DOME_QUADS; quad++) {
        Box box = sky->dome_boxes[quad];
        if (!scene_frames(scene, box) || (skyline && !skyline_sides(skyline, box))) continue;
        if (last != quad - 1)
            counts[runs] = 0, offsets[runs++] = gl_offset((size_t)quad * 6 * sizeof(uint16_t));
        counts[runs - 1] += 6;
        last = quad;
    }
    glUseProgram(sky->program);
    glBindVertexArray(sky->array);
    glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_SHORT, offsets, runs);
}

void sky_draw(const Sky *sky, const Scene *scene, const Skyline *skyline, Batch *batch) {
    if (scene->view->clouds && !scene->submerged && !scene_has_horizon(scene)) {
        clouds_add(sky, scene, true, batch);
        batch_draw(batch, STYLE_CLOUD);
    }
    glDepthMask(GL_FALSE);
    draw_dome(sky, scene, skyline);
    batch->stats->draw_calls++;
    glEnable(GL_BLEND);
    if (!scene->submerged) draw_far_sky(sky, scene, batch);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}
