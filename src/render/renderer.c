#include "render/horizon/horizon.h"
#include "render/objects/rigs.h"
#include "render/overlay.h"
#include "render/sky/rain.h"
#include "render/sky/sky.h"
#include "render/target.h"
#include "render/terrain/pass.h"
#include "render/terrain/sunlight.h"

struct Renderer {
    GLuint indices, uniforms;
    ResourceManager *resources;
    int most_layers;
    GpuAtlas atlas;
    RigPass rigs;
    MeshStore store;
    TerrainPass terrain;
    HorizonPass horizon;
    Batch batch;
    Facets facets;
    Overlay overlay;
    Sky sky;
    Target target;
    Sunlight sunlight;
    RenderStats stats;
    Shortage shortage;
};

Renderer *renderer_create(const RendererDesc *desc, Error *err) {
    if (!gladLoadGL(desc->load_gl) || !GLAD_GL_VERSION_3_3) {
        error_set(err,
                  "this display does not offer OpenGL 3.3, which the game needs; update the graphics driver");
        return NULL;
    }
    Renderer *renderer = mem_alloc(1, sizeof *renderer);
    renderer->resources = desc->resources;
    renderer->most_layers = desc->most_layers;
    renderer->indices = gl_quad_indices();
    glGenBuffers(1, &renderer->uniforms);
    mesh_store_init(&renderer->store);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    if (batch_init(&renderer->batch, desc->resources, renderer->indices, &renderer->stats, err) &&
        sky_init(&renderer->sky, desc->resources, renderer->indices, err) &&
        horizon_pass_init(&renderer->horizon, desc->resources, err)) {
        overlay_init(&renderer->overlay, &renderer->batch);
        return renderer;
    }
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    target_deinit(&renderer->target);
    sunlight_deinit(&renderer->sunlight);
    sky_deinit(&renderer->sky);
    batch_deinit(&renderer->batch);
    array_deinit(&renderer->facets);
    terrain_pass_deinit(&renderer->terrain);
    horizon_pass_deinit(&renderer->horizon);
    mesh_store_deinit(&renderer->store);
    gpu_atlas_deinit(&renderer->atlas);
    rig_pass_deinit(&renderer->rigs);
    glDeleteBuffers(2, (GLuint[]){renderer->indices, renderer->uniforms});
    overlay_deinit(&renderer->overlay);
    free(renderer);
}

bool renderer_set_content(Renderer *renderer, const Content *content, Error *err) {
    GpuAtlas fresh;
    if (!gpu_atlas_init(&fresh, content, renderer->most_layers, err)) return false;
    RigPass rigs;
    bool ok = rig_pass_init(&rigs, content, err) &&
              terrain_pass_prepare(&renderer->terrain, renderer->resources, fresh.table,
                                   renderer->terrain.shadows, err);
    gpu_atlas_deinit(ok ? &renderer->atlas : &fresh);
    rig_pass_deinit(ok ? &renderer->rigs : &rigs);
    if (ok) {
        renderer->atlas = fresh;
        renderer->rigs = rigs;
    }
    return ok;
}

MeshSink renderer_mesh_sink(Renderer *renderer) { return mesh_store_sink(&renderer->store); }
RenderStats renderer_stats(const Renderer *renderer) { return renderer->stats; }

const char *renderer_graphics_name(void) { return (const char *)glGetString(GL_RENDERER); }

Shortage renderer_take_shortage(Renderer *renderer) {
    Shortage shortage = renderer->shortage | (renderer->store.ran_out ? SHORT_OF_MESHES : 0);
    renderer->shortage = 0;
    renderer->store.ran_out = false;
    return shortage;
}

static void cast_shadows(Renderer *renderer, const Scene *scene) {
    TerrainPass *terrain = &renderer->terrain;
    Error err;
    if (!terrain_pass_prepare(terrain, renderer->resources, terrain->shared_layers, scene->view->shadows,
                              &err))
        log_line("%s", err.message), renderer->shortage |= SHORT_OF_EFFECTS;
    if (!terrain->shadows) {
        sunlight_deinit(&renderer->sunlight);
        return;
    }
    if (!sunlight_draw(&renderer->sunlight, scene, terrain->programs[PROGRAM_CASTING], &renderer->store,
                       renderer->indices))
        renderer->shortage |= SHORT_OF_EFFECTS;
    target_bind(&renderer->target);
}

static void draw_objects(Renderer *renderer, const Studio *studio) {
    const ViewDesc *view = studio->scene->view;
    rig_pass_draw(&renderer->rigs, studio);
    objects_add_puppets(studio);
    objects_add_particles(studio);
    if (view->hand) objects_add_cracks(studio);
    batch_draw(&renderer->batch, STYLE_WORLD_LIT);
    if (!view->lettering || !view->lettering->glyphs.count) return;
    objects_add_lettering(studio);
    overlay_bind_picture(&renderer->overlay, view->lettering->glyphs.items[0].picture);
    batch_draw(&renderer->batch, STYLE_WORLD_LIT);
}

static void draw_world(Renderer *renderer, const Scene *scene) {
    visible_choose(&renderer->terrain.visible, scene);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    gpu_atlas_bind(&renderer->atlas);
    gpu_atlas_play(&renderer->atlas, scene->seconds);
    cast_shadows(renderer, scene);
    glClear(GL_DEPTH_BUFFER_BIT); // The sky covers whatever the terrain does not.
    Studio studio = {scene, &renderer->atlas, &renderer->batch, &renderer->facets};
    objects_draw_hand(&studio);
    // Leaves with holes are all near, so they hide the most.
    static const Pass ORDER[] = {PASS_CUT_OUT, PASS_OPAQUE, PASS_DETAIL};
    for (size_t i = 0; i < COUNT_OF(ORDER); i++)
        terrain_pass_draw(&renderer->terrain, &renderer->store, scene, ORDER[i], &renderer->stats);
    draw_objects(renderer, &studio);
    const Skyline *skyline =
        scene->buried || scene->view->thorough ? NULL : &renderer->terrain.visible.skyline;
    if (!horizon_pass_draw(&renderer->horizon, scene, skyline, &renderer->batch))
        renderer->shortage |= SHORT_OF_MESHES;

    glDisable(GL_CULL_FACE);
    sky_draw(&renderer->sky, scene, skyline, &renderer->batch);

    glEnable(GL_CULL_FACE);
    gpu_atlas_bind(&renderer->atlas);
    terrain_pass_draw(&renderer->terrain, &renderer->store, scene, PASS_TRANSLUCENT, &renderer->stats);
    glDisable(GL_CULL_FACE);
    objects_draw_shadows(scene, &renderer->batch);
    objects_draw_placards(scene, &renderer->batch);
    if (scene->view->outline) objects_draw_outline(scene, &renderer->batch);
    rain_draw(scene, &renderer->batch);
    if (scene->view->guides) objects_draw_guides(scene, &renderer->batch);
    glDepthMask(GL_TRUE);
}

// No face is turned toward an eye inside a block, so it would see through the land.
static void draw_burial(Renderer *renderer, const Scene *scene) {
    const Model *model = &terrain_state(&scene->client->mirror.terrain, position_block(scene->eye))->model;
    if (!scene->buried || !model->quad_count) return;
    float edge = (float)MAX(scene->view->width, scene->view->height);
    DrawQuad quad = {.color = {56, 56, 56, 255}, .ink = INK_TEXTURE, .texture = model->quads[0].texture};
    for (int i = 0; i < 8; i++)
        quad.corners[i / 2][i % 2] = edge * (quad.uv[i / 2][i % 2] = WHOLE_UV[i / 2][i % 2]);
    overlay_draw(&renderer->overlay, &renderer->atlas, scene->view, &(DrawList){.items = &quad, .count = 1});
}

void renderer_draw(Renderer *renderer, const Client *client, const ViewDesc *view, const DrawList *overlay) {
    ViewDesc world = *view;
    if (!target_begin(&renderer->target, &world)) renderer->shortage |= SHORT_OF_EFFECTS;
    Scene scene = scene_of(client, &world);
    if (view->shadows) sunlight_aim(&scene);
    renderer->store.most_bytes = (size_t)view->memory << 20;
    renderer->stats = (RenderStats){0};
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BINDING, renderer->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof scene.uniforms, &scene.uniforms, GL_STREAM_DRAW);
    draw_world(renderer, &scene);
    draw_burial(renderer, &scene);
    target_end(&renderer->target, view);
    overlay_draw(&renderer->overlay, &renderer->atlas, view, overlay);
}

void renderer_draw_flat(Renderer *renderer, const ViewDesc *view, const DrawList *overlay) {
    glViewport(0, 0, view->width, view->height);
    overlay_draw(&renderer->overlay, &renderer->atlas, view, overlay);
}

Image renderer_read_frame(const ViewDesc *view) {
    Image upturned = image_create(view->width, view->height), image = image_create(view->width, view->height);
    glReadPixels(0, 0, view->width, view->height, GL_RGBA, GL_UNSIGNED_BYTE, upturned.pixels);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            Color color = *image_at(&upturned, x, image.height - 1 - y);
            *image_at(&image, x, y) = (Color){color.r, color.g, color.b, 255};
        }
    image_deinit(&upturned);
    return image;
}
