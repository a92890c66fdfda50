#include "stream/world.h"

World *world_create(const WorldDesc *desc, Error *err) {
    World *world = mem_alloc(1, sizeof *world);
    world->id = desc->row->id;
    world->path = mem_copy_text(desc->row->path);
    world->recipe = mem_copy_text(desc->row->recipe);
    world->overlay = overlay_create(desc->save, world->id, &world->terrain);
    bool ok = layout_init(&world->layout, desc->content, world->path, world->recipe, world->overlay, err);
    terrain_init(&world->terrain, desc->content, world->layout.shape);
    streamer_init(&world->streamer, &world->terrain, &world->layout.map, desc->pool, desc->hooks);
    if (ok) return world;
    error_set(err, "%s, world %s", save_path(desc->save), err->message);
    world_destroy(world);
    return NULL;
}

bool world_is_idle(const World *world) {
    const WorldStreamer *streamer = &world->streamer;
    return !streamer->cells.entries.count && !streamer->travellers.count && !streamer->tickets.count &&
           overlay_is_empty(world->overlay);
}

void world_shut(World *world) {
    layout_deinit(&world->layout);
    world->layout = (Layout){0};
    free(world->recipe);
    world->recipe = NULL;
}

bool world_reopen(World *world, const char *recipe, Error *err) {
    world->recipe = mem_copy_text(recipe);
    if (layout_init(&world->layout, world->terrain.content, world->path, recipe, world->overlay, err))
        return true;
    world_shut(world);
    return false;
}

bool world_accepts(const World *world, const Content *fresh, Error *err) {
    Layout trial;
    bool ok = layout_init(&trial, fresh, world->path, world->recipe, NULL, err);
    layout_deinit(&trial);
    return ok;
}

void world_translate(World *world, const Translation *translation, ColumnList *relit) {
    bool outdated = translation->land_changed;
    for (size_t i = 0; i < world->terrain.columns.entries.count; i++)
        outdated |= ((const Column *)world->terrain.columns.entries.items[i].pointer)->provisional;
    if (outdated) streamer_forget_columns(&world->streamer);
    terrain_translate(&world->terrain, translation, relit);
    overlay_translate(world->overlay, translation);
    layout_deinit(&world->layout);
    layout_init(&world->layout, world->terrain.content, world->path, world->recipe, world->overlay,
                &(Error){0});
    streamer_change_sources(&world->streamer);
}

void world_destroy(World *world) {
    streamer_deinit(&world->streamer);
    layout_deinit(&world->layout);
    overlay_destroy(world->overlay);
    terrain_deinit(&world->terrain);
    free(world->path);
    free(world->recipe);
    free(world);
}

bool world_set_block(World *world, BlockPos at, StateId state) {
    if (!terrain_set(&world->terrain, at, state)) return false;
    overlay_keep(world->overlay, terrain_column(&world->terrain, column_of(at)));
    return true;
}

FillResult world_fill(World *world, Region region, Filling filling) {
    FillResult result = terrain_fill_with(&world->terrain, region, filling);
    for (size_t i = 0; i < result.changed.count; i++) overlay_keep(world->overlay, result.changed.items[i]);
    return result;
}
