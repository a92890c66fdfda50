#include "support/playground.h"

const char SHALLOW_RECIPE[] =
    "{\"bottom\": -16, \"height\": 32, \"seed\": \"\", \"mod\": \"base\", \"generator\": {"
    "  \"type\": \"layers\", \"layers\": [{\"block\": \"stone\", \"top\": -1}]}}";

static void open_world(Playground *ground, const char *recipe) {
    Error err;
    ground->save = save_open(ground->path, &err);
    check(ground->save, "%s", err.message);
    WorldRow row = {1, "/base.dimension.overworld/surface", (char *)recipe};
    ground->world = world_create(
        &(WorldDesc){.content = ground->content, .save = ground->save, .pool = ground->pool, .row = &row},
        &err);
    check(ground->world, "%s", err.message);
}

void playground_init(Playground *ground, const char *recipe, int workers) {
    *ground = (Playground){.folder = test_folder_create(), .pool = job_pool_create(workers)};
    if (recipe == SHALLOW_RECIPE) {
        test_write(ground->folder, "m/mod.json", "{\"id\": \"m\"}");
        test_write(ground->folder, "m/worlds/surface.json",
                   "{\"dimension\": \"base.dimension.overworld\", \"cells\": {\"1,0\": \"beach\"}}");
        test_write(ground->folder, "m/cells/beach.json",
                   "{\"generator\": {\"type\": \"layers\", \"layers\": [{\"block\": \"base.block.sand\", "
                   "\"top\": -1}]}}");
    }
    ground->content = test_content(ground->folder, NULL);
    ground->path = text_format("%s/test.db", ground->folder);
    char *usual = recipe_write(
        &(RecipeDesc){ground->content, ground->content->start_dimension, "default", .seed = "ninefold"});
    open_world(ground, recipe ? recipe : usual);
    free(usual);
}

void playground_deinit(Playground *ground) {
    world_destroy(ground->world);
    save_close(ground->save);
    job_pool_destroy(ground->pool);
    content_destroy(ground->content);
    test_folder_destroy(ground->folder);
    free(ground->path);
}

void playground_reopen(Playground *ground) {
    char *recipe = mem_copy_text(ground->world->recipe);
    world_destroy(ground->world);
    save_close(ground->save);
    open_world(ground, recipe);
    free(recipe);
}

void playground_begin_commit(Playground *ground) {
    SaveBatch batch = {0};
    overlay_add_to_batch(ground->world->overlay, &batch);
    save_give_batch(ground->save, &batch);
}

WriteResult playground_finish_commit(Playground *ground, Error *err) {
    WriteResult result = save_take_result(ground->save, true, err);
    overlay_forget_saved(ground->world->overlay);
    return result;
}

void playground_commit(Playground *ground) {
    Error err;
    playground_begin_commit(ground);
    check(playground_finish_commit(ground, &err) == WRITE_DONE, "%s", err.message);
}

static StateId swap(Playground *ground, BlockPos at, StateId state) {
    World *world = ground->world;
    Ticket ticket = ticket_around((Region){at, at});
    streamer_add_ticket(&world->streamer, &ticket);
    streamer_settle(&world->streamer);
    StateId old = terrain_block(&world->terrain, at);
    if (state) assert_true(world_set_block(world, at, state));
    streamer_remove_ticket(&world->streamer, &ticket);
    streamer_settle(&world->streamer);
    assert_null(terrain_column(&world->terrain, column_of(at)));
    return old;
}

StateId playground_visit(Playground *ground, BlockPos at) { return swap(ground, at, STATE_NONE); }

void playground_build(Playground *ground, BlockPos at, const char *id) {
    swap(ground, at, test_block(ground->content, id));
}
