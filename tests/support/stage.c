#include "support/stage.h"

#include "core/os/system.h"
#include "worldgen/generator.h"

static void add_land(Stage *stage, const char *preset, int reach) {
    const Content *content = stage->client.mirror.content;
    Problems problems = {0};
    Generator *generator = generator_create(
        &(GeneratorDesc){content, "base", json_get(content->start_dimension->generators, preset),
                         stage->client.mirror.terrain.shape, .seed = 2},
        &problems);
    assert_non_null(generator);
    ColumnList columns = {0};
    Arena scratch = {0};
    for (int x = -reach; x < reach; x++)
        for (int z = -reach; z < reach; z++) {
            Column *column = generator_column(generator, (ColumnPos){x, z}, &scratch);
            light_column(content, &column);
            array_push(&columns, column);
            arena_reset(&scratch);
        }
    meshes_put_columns(stage->client.meshes, &columns);
    column_list_deinit(&columns);
    arena_deinit(&scratch);
    generator_destroy(generator);
}

Stage *stage_create(const Content *content, const char *preset, int reach, int most_layers) {
    Stage *stage = mem_alloc(1, sizeof *stage);
    Error err;
    Problems problems = {0};
    stage->view = (ViewDesc){.width = 320, .height = 180, .fov = 72};
    stage->window = window_create("test", stage->view.width, stage->view.height, &err);
    check(stage->window, "%s", err.message);
    stage->resources = resources_create();
    resources_mount(stage->resources, ENGINE_MOUNT, folder_source_create("assets"), &problems);
    resources_mount(stage->resources, SHADER_MOUNT, folder_source_create("shaders"), &problems);
    stage->renderer =
        renderer_create(&(RendererDesc){stage->resources, window_gl_loader(), most_layers}, &err);
    check(stage->renderer && renderer_set_content(stage->renderer, content, &err), "%s", err.message);
    stage->pool = job_pool_create(2);
    stage->client = (Client){.mirror = {.content = content, .time.ticks = DAY_TICKS / 2}, .camera.zoom = 1};
    mirror_enter_world(&stage->client.mirror, "/test/stage", (WorldShape){-32, 160}, 1);
    stage->client.meshes =
        meshes_create(&stage->client.mirror, stage->pool, renderer_mesh_sink(stage->renderer));
    add_land(stage, preset, reach);
    stage_settle(stage);
    return stage;
}

void stage_destroy(Stage *stage) {
    meshes_destroy(stage->client.meshes);
    mirror_deinit(&stage->client.mirror);
    job_pool_destroy(stage->pool);
    renderer_destroy(stage->renderer);
    resources_destroy(stage->resources);
    window_destroy(stage->window);
    free(stage);
}

void stage_settle(Stage *stage) {
    // From far away no neighbour is in range, so none is waited for.
    for (Position far = {.cell = {100, 100}};
         meshes_update(stage->client.meshes, far), !meshes_are_current(stage->client.meshes);)
        clock_sleep(0.001);
}

Image stage_picture(Stage *stage) {
    renderer_draw(stage->renderer, &stage->client, &stage->view, &(DrawList){0});
    return renderer_read_frame(&stage->view);
}
