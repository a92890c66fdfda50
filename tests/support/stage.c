#include "support/stage.h"

#include "core/os/system.h"
#include "voxel/bulk.h"
#include "worldgen/generator.h"

static void add_land(Stage *stage, const char *preset, int reach, uint64_t seed) {
    const Content *content = stage->client.mirror.content;
    Problems problems = {0};
    Generator *generator = generator_create(
        &(GeneratorDesc){content, "base", json_get(content->start_dimension->generators, preset),
                         stage->client.mirror.terrain.shape, .seed = seed},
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

static Stage *empty_stage(const Content *content, WorldShape shape, int most_layers) {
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
    mirror_enter_world(&stage->client.mirror, "/test/stage", shape, 1);
    stage->client.meshes =
        meshes_create(&stage->client.mirror, stage->pool, renderer_mesh_sink(stage->renderer));
    return stage;
}

Stage *stage_create(const Content *content, const char *preset, int reach, int most_layers) {
    Stage *stage = empty_stage(content, (WorldShape){-32, 160}, most_layers);
    add_land(stage, preset, reach, 2);
    stage_settle(stage);
    return stage;
}

Stage *stage_create_whole(const Content *content, uint64_t seed) {
    const Dimension *dimension = content->start_dimension;
    Stage *stage = empty_stage(content, (WorldShape){dimension->bottom, dimension->height}, 0);
    add_land(stage, "default", CELL_SPAN, seed);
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

void stage_fill(Stage *stage, BlockPos from, BlockPos to, const char *id) {
    const Terrain *terrain = &stage->client.mirror.terrain;
    Terrain truth; // Stands for the simulation's.
    terrain_init(&truth, terrain->content, terrain->shape);
    for (size_t i = 0; i < terrain->columns.entries.count; i++)
        terrain_put(&truth, &(Column *){terrain->columns.entries.items[i].pointer}, 1);
    FillResult fill = terrain_fill(&truth, region_between(from, to), test_block(terrain->content, id));
    meshes_put_columns(stage->client.meshes, &fill.relit);
    fill_result_deinit(&fill);
    terrain_deinit(&truth);
    stage_settle(stage);
}

void stage_look(Stage *stage, Vec3 eye, float yaw, float pitch) {
    stage->client.camera =
        (Camera){.eye = position_at((BlockPos){0}, eye), .yaw = yaw, .pitch = pitch, .zoom = 1};
}

Color stage_middle(Stage *stage) {
    Image picture = stage_picture(stage);
    int r = 0, g = 0, b = 0;
    for (int i = 0; i < 16; i++) {
        Color color = *image_at(&picture, picture.width / 2 - 2 + i % 4, picture.height / 2 - 2 + i / 4);
        r += color.r, g += color.g, b += color.b;
    }
    image_deinit(&picture);
    return (Color){(uint8_t)(r / 16), (uint8_t)(g / 16), (uint8_t)(b / 16), 255};
}

int pictures_differ(Image a, Image b, int tolerance) {
    int count = 0;
    for (int i = 0; i < a.width * a.height; i++)
        count += abs(a.pixels[i].r - b.pixels[i].r) + abs(a.pixels[i].g - b.pixels[i].g) +
                     abs(a.pixels[i].b - b.pixels[i].b) >
                 tolerance;
    image_deinit(&a);
    image_deinit(&b);
    return count;
}
