// The colours of the sky, the light and the fog.
#include "render/scene.h"

static const float STORM_SIGHT = 5; // Times as far as the blocks.
static const float CLEAR_SIGHT = 44,
                   THICK_SIGHT = 2.5F; // In a liquid that lets light through, and one that does not.

// clang-format off
#define RGB(r, g, b) {.raw = {(r) / 255.0F, (g) / 255.0F, (b) / 255.0F, 1}}
#define RGBA(r, g, b, a) {.raw = {(r) / 255.0F, (g) / 255.0F, (b) / 255.0F, a}}

enum { ZENITH, HORIZON, GLOW, BLUSH, DIRECT, AMBIENT, CLOUD_LIGHT, CLOUD_SHADE, COLOR_COUNT };
static const struct {
    float sun_height;
    vec4s colors[COLOR_COUNT];
} HOURS[] = {
    {-1.00F, {RGB(7, 11, 32), RGB(22, 33, 64), RGBA(90, 50, 70, 0), RGBA(50, 44, 90, 0),
              RGB(34, 40, 62), RGB(48, 56, 104), RGB(58, 68, 102), RGB(22, 28, 52)}},
    {-0.30F, {RGB(8, 13, 38), RGB(26, 38, 72), RGBA(90, 50, 70, 0), RGBA(50, 44, 90, 0),
              RGB(34, 40, 62), RGB(50, 58, 106), RGB(58, 68, 102), RGB(22, 28, 52)}},
    {-0.15F, {RGB(16, 26, 68), RGB(54, 62, 112), RGBA(226, 96, 58, 0.7F), RGBA(104, 68, 128, 0.6F),
              RGB(0, 0, 0), RGB(78, 76, 122), RGB(150, 84, 116), RGB(44, 44, 84)}},
    {-0.04F, {RGB(36, 58, 124), RGB(128, 124, 172), RGBA(255, 138, 48, 1), RGBA(222, 116, 134, 0.75F),
              RGB(84, 36, 10), RGB(132, 116, 150), RGB(255, 138, 110), RGB(98, 76, 124)}},
    {0.06F, {RGB(54, 94, 170), RGB(184, 178, 204), RGBA(255, 184, 72, 1), RGBA(252, 164, 132, 0.7F),
             RGB(232, 122, 34), RGB(162, 148, 176), RGB(255, 196, 146), RGB(156, 124, 156)}},
    {0.22F, {RGB(58, 118, 204), RGB(194, 212, 232), RGBA(255, 224, 156, 0.7F), RGBA(255, 210, 176, 0.3F),
             RGB(190, 134, 58), RGB(182, 184, 206), RGB(255, 240, 216), RGB(190, 188, 212)}},
    {0.48F, {RGB(52, 124, 224), RGB(190, 222, 246), RGBA(255, 244, 214, 0.2F), RGBA(255, 230, 210, 0),
             RGB(134, 106, 62), RGB(196, 202, 218), RGB(255, 254, 248), RGB(194, 208, 232)}},
    {1.00F, {RGB(48, 120, 226), RGB(186, 220, 248), RGBA(255, 244, 214, 0), RGBA(255, 230, 210, 0),
             RGB(106, 86, 54), RGB(202, 208, 222), RGB(255, 255, 252), RGB(198, 212, 236)}},
};

// What each becomes in a storm, for each unit of the daylight. An alpha of 0 fades it.
static const vec4s STORM[COLOR_COUNT] = {
    RGB(132, 144, 164), RGB(186, 196, 208), RGBA(200, 190, 190, 0), RGBA(190, 186, 196, 0),
    RGB(22, 22, 20), RGB(212, 220, 234), RGB(176, 184, 198), RGB(112, 122, 142)};
static const vec4s GLOOM = RGB(21, 22, 31), WORK_LIGHT = RGB(104, 106, 122);
// clang-format on

static Vec3 sun_direction(double seconds) {
    static const double DAY = (double)DAY_TICKS / TICKS_PER_SECOND;
    float angle = (float)(fmod(seconds, DAY) / DAY) * 2 * GLM_PIf; // It rises in the east at six.
    return vec3_of(sinf(angle), -cosf(angle) * 0.94F, -cosf(angle) * 0.34F);
}

static void colors_at(float sun_height, float overcast, vec4s colors[COLOR_COUNT]) {
    size_t next = 1;
    while (next < COUNT_OF(HOURS) - 1 && HOURS[next].sun_height < sun_height) next++;
    float share = glm_percent(HOURS[next - 1].sun_height, HOURS[next].sun_height, sun_height);
    for (int i = 0; i < COLOR_COUNT; i++)
        colors[i] = glms_vec4_lerp(HOURS[next - 1].colors[i], HOURS[next].colors[i], share);
    vec4s daylight = glms_vec4(glms_vec3_scale(glms_vec3(colors[AMBIENT]), 0.52F), 1);
    daylight = glms_vec4_add(daylight, glms_vec4(glms_vec3_broadcast(colors[AMBIENT].y * 0.52F), 0));
    for (int i = 0; i < COLOR_COUNT; i++)
        colors[i] = glms_vec4_lerp(colors[i], glms_vec4_mul(STORM[i], daylight), overcast * 0.94F);
}

void atmosphere_set(Scene *scene) {
    float rain = glm_clamp_zo(scene->client->mirror.time.rain);
    // Where no rain falls, the sky only dulls.
    float wetness = glm_smoothstep(0, 96, scene_climate(scene, position_block(scene->eye)).rainfall);
    scene->overcast = glm_smoothstep(0, 0.7F, rain) * (0.55F + 0.45F * wetness);
    Vec3 sun = sun_direction(scene->seconds);
    vec4s colors[COLOR_COUNT];
    colors_at(sun.y, scene->overcast, colors);
    bool moonlit = sun.y < -0.15F; // There the direct light is none, so nothing jumps.
    float storm = rain * wetness;
    FrameUniforms *out = &scene->uniforms;
    out->zenith = colors[ZENITH];
    out->horizon = colors[HORIZON];
    out->glow = colors[GLOW];
    out->blush = colors[BLUSH];
    out->direct = colors[DIRECT];
    out->ambient = colors[AMBIENT];
    out->sun = glms_vec4(sun, moonlit ? 0 : 0.2F);
    out->beam = glms_vec4(moonlit ? glms_vec3_negate(sun) : sun, 0);
    out->gloom = scene->view->work_light ? WORK_LIGHT : GLOOM;
    // Over a long view the haze comes on quickly and then levels off, which sets each ridge apart from the
    // last.
    scene->horizon =
        glm_lerp(scene->horizon, MIN(scene->horizon, STORM_SIGHT * scene->distance), 1 - powf(1 - storm, 3));
    float far = 1 - scene->distance / scene->horizon,
          haze = glm_lerp(0.17F, 1.1F * sqrtf(scene->horizon / 4096), far);
    out->fog = (vec4s){.raw = {0, glm_lerp(0.6F, 0.1F, storm), 0, glm_lerp(haze, 0.6F + far, storm)}};
    out->reach.y = far;
    out->moment =
        (vec4s){.raw = {(float)fmod(scene->seconds, CLOCK_PERIOD), 0.06F + 0.07F * rain, scene->enclosed}};
    scene->night = glm_smoothstep(0.04F, 0.26F, -sun.y);
    scene->cloud_light = glms_vec3(colors[CLOUD_LIGHT]);
    scene->cloud_shade = glms_vec3(colors[CLOUD_SHADE]);
}

static Vec3 mean_color(const Image *image) {
    Vec3 sum = {0};
    for (int i = 0; i < 16; i++) {
        Color color = *image_at(image, i % 4 * image->width / 4, i / 4 * image->height / 4);
        sum = glms_vec3_add(sum, vec3_of(color.r, color.g, color.b));
    }
    return glms_vec3_divs(sum, 16 * 255);
}

static Vec3 liquid_color(const Scene *scene, const BlockState *liquid) {
    if (!liquid->model.quad_count) return glms_vec3_zero();
    Vec3 color = mean_color(&scene->client->mirror.content->textures.items[liquid->model.quads[0].texture]);
    color =
        glms_vec3_mul(color, glms_vec3_divs(vec3_of(liquid->tint.r, liquid->tint.g, liquid->tint.b), 255));
    Climate climate = scene_climate(scene, position_block(scene->eye));
    for (int i = 0; liquid->biome_tint != TINT_NONE && i < 3; i++)
        color.raw[i] *= (float)climate.tints[liquid->biome_tint][i] / TINT_NEUTRAL;
    return color;
}

// The murk is the liquid's own colour, as lit where the eye is, and it colours the light too.
void atmosphere_submerge(Scene *scene, const BlockState *liquid, Light light) {
    FrameUniforms *out = &scene->uniforms;
    Vec3 color = liquid_color(scene, liquid),
         day = glms_vec3(glms_vec4_muladds(out->direct, 0.7F, out->ambient));
    float reach = 0.3F + 0.7F * (float)light_level(light, 0) / LIGHT_MAX;
    vec4s murk =
        glms_vec4(liquid->emission ? color : glms_vec3_mul(color, glms_vec3_scale(day, 0.85F * reach)), 1);
    vec4s filter = glms_vec4(glms_vec3_adds(glms_vec3_scale(color, 0.25F), 0.8F), 1);
    out->horizon = murk;
    out->zenith = glms_vec4_scale(murk, liquid->emission ? 1 : 1.45F);
    out->glow.w = out->blush.w = out->sun.w = out->moment.z = 0;
    out->ambient = glms_vec4_mul(out->ambient, filter);
    out->direct = glms_vec4_mul(out->direct, filter);
    out->gloom = glms_vec4_muladds(glms_vec4_mul(out->ambient, filter), 1.25F * reach, out->gloom);
    scene->submerged = true;
    scene->enclosed = 0;
    scene->horizon = scene->distance = liquid->pass == PASS_TRANSLUCENT ? CLEAR_SIGHT : THICK_SIGHT;
    out->fog = (vec4s){.raw = {0, 0, 1, 1.15F}};
    out->reach.y = 0;
}
