#include "render/scene.h"

static const float NEAR_PLANE = 0.06F, FAR_PLANE = 12000, FOG_START = 0.62F, LIQUID_SIGHT = 30;

typedef struct {
    float sun_height;
    Vec3 zenith, horizon, daylight;
    float glow;
} Weather;

#define RGB(r, g, b)                                                                                         \
    {                                                                                                        \
        .raw = {(r) / 255.0F, (g) / 255.0F, (b) / 255.0F }                                                   \
    }
static const Weather HOURS[] = {
    {-1.0F, RGB(5, 8, 22), RGB(16, 24, 48), RGB(46, 56, 88), 0},
    {-0.25F, RGB(7, 11, 30), RGB(22, 30, 58), RGB(48, 58, 90), 0},
    {-0.08F, RGB(30, 42, 92), RGB(104, 90, 128), RGB(96, 92, 128), 0.6F},
    {0.04F, RGB(66, 98, 166), RGB(206, 172, 170), RGB(214, 170, 146), 0.95F},
    {0.22F, RGB(78, 136, 214), RGB(200, 210, 226), RGB(255, 234, 208), 0.35F},
    {0.45F, RGB(74, 138, 228), RGB(184, 214, 244), RGB(255, 253, 246), 0},
    {1.0F, RGB(70, 134, 230), RGB(180, 212, 246), RGB(255, 255, 252), 0},
};
static const Vec3 SUNSET = RGB(255, 150, 72);

static void set_time_of_day(Scene *scene, WorldTime time) {
    float angle =
        (float)(time.ticks % DAY_TICKS) / DAY_TICKS * 2 * GLM_PIf; // The sun rises in the east at six.
    Vec3 sun = vec3_of(sinf(angle), -cosf(angle) * 0.94F, -cosf(angle) * 0.34F);
    const Weather *next = &HOURS[1];
    while (next < &HOURS[COUNT_OF(HOURS) - 1] && next->sun_height < sun.y) next++;
    const Weather *last = next - 1;
    float share = (sun.y - last->sun_height) / (next->sun_height - last->sun_height);
    FrameUniforms *uniforms = &scene->uniforms;
    uniforms->sun = glms_vec4(sun, 0);
    uniforms->zenith = glms_vec4(glms_vec3_lerp(last->zenith, next->zenith, share), 1);
    uniforms->horizon = glms_vec4(glms_vec3_lerp(last->horizon, next->horizon, share), 1);
    uniforms->daylight = glms_vec4(glms_vec3_lerp(last->daylight, next->daylight, share), 1);
    uniforms->glow = glms_vec4(SUNSET, glm_lerp(last->glow, next->glow, share));
    scene->night = glm_smoothstep(0.0F, 0.22F, -sun.y);
}

// The murk is the liquid's own colour, as lit where the eye is.
static void submerge(Scene *scene, const BlockState *liquid) {
    const Mirror *mirror = &scene->client->mirror;
    Color color = liquid->model.quad_count
                      ? mirror->content->textures.items[liquid->model.quads[0].texture].pixels[0]
                      : (Color){0};
    float sky =
        (float)light_level(terrain_light(&mirror->terrain, position_block(scene->eye)), 0) / LIGHT_MAX;
    vec4s murk =
        glms_vec4(glms_vec3_scale(vec3_of(color.r, color.g, color.b), (0.15F + 0.6F * sky) / 255), 1);
    scene->uniforms.zenith = scene->uniforms.horizon = glms_vec4_mul(murk, scene->uniforms.daylight);
    scene->uniforms.glow.w = 0;
    scene->distance = LIQUID_SIGHT;
    scene->uniforms.fog = (vec4s){.raw = {1 / LIQUID_SIGHT, -0.5F, 1, 0}};
}

Scene scene_of(const Client *client, const ViewDesc *view) {
    const Camera *camera = &client->camera;
    Scene scene = {.client = client,
                   .view = view,
                   .eye = camera->eye,
                   .distance = (float)(client->mirror.cell_radius * CELL_EDGE)};
    mat4s matrix = glms_perspective(glm_rad(view->fov * camera->zoom),
                                    (float)view->width / (float)view->height, NEAR_PLANE, FAR_PLANE);
    scene.uniforms.view_projection =
        glms_rotate_y(glms_rotate_x(matrix, glm_rad(-camera->pitch)), glm_rad(camera->yaw));
    glms_frustum_planes(scene.uniforms.view_projection, scene.planes);
    scene.uniforms.fog = (vec4s){.raw = {1 / scene.distance, FOG_START, 0, 0}};
    set_time_of_day(&scene, client->mirror.time);
    // A liquid's surface lies an eighth below the top of its block.
    const BlockState *around = terrain_state(&client->mirror.terrain, position_block(scene.eye));
    scene.submerged = around->liquid && body_in_liquid(&client->mirror.terrain, scene.eye, 0.125F);
    scene.buried = around->opaque;
    if (scene.submerged) submerge(&scene, around);
    return scene;
}

bool scene_shows(const Scene *scene, Box box) {
    float x = fmaxf(fmaxf(box.min.x, -box.max.x), 0), z = fmaxf(fmaxf(box.min.z, -box.max.z), 0);
    if (x * x + z * z >= scene->distance * scene->distance) return false;
    for (int i = 0; i < 4; i++) { // The sides alone: the near and far planes cut nothing that they do not.
        vec4s plane = scene->planes[i];
        Vec3 inmost = vec3_of(plane.x > 0 ? box.max.x : box.min.x, plane.y > 0 ? box.max.y : box.min.y,
                              plane.z > 0 ? box.max.z : box.min.z);
        if (glms_vec3_dot(glms_vec3(plane), inmost) + plane.w < 0) return false;
    }
    return true;
}
