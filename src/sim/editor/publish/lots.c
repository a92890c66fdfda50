// Finds the lots, and reads their blocks. That loads nothing, since the save holds it all.
#include <inttypes.h>

#include "sim/editor/publish/lots.h"
#include "sim/worlds.h"
#include "worldgen/structures/structures.h"

enum { MOST_COLUMNS = 4096 };

bool lot_fits(Region region) {
    BlockPos size = region_size(region);
    return MAX(MAX(size.x, size.y), size.z) <= STRUCTURE_MAX_EDGE;
}

bool lots_can_publish(const StreamedWorld *place) {
    return place->world->layout.generator->type == &LAYERS_GENERATOR;
}

const Lot *lots_holding(const Publication *publication, const Thing *thing) {
    for (size_t i = 0; thing && i < publication->lots.count; i++) {
        const Lot *lot = &publication->lots.items[i];
        if (lot->world == thing->at.world && region_holds(lot->region, thing_block(thing))) return lot;
    }
    return NULL;
}

const Thing *lots_world_of(const Sim *sim, const Thing *thing) {
    return draft_find_at(sim, THING_WORLD, thing->at.world, (BlockPos){0});
}

static void add_lot(Publication *publication, const StreamedWorld *place, Lot lot) {
    Sim *sim = publication->sim;
    Terrain terrain;
    terrain_init(&terrain, sim->content, place->world->terrain.shape);
    ColumnPos first = column_of(lot.region.min), last = column_of(lot.region.max);
    for (ColumnPos at = first; at.x <= last.x; at.x++)
        for (at.z = first.z; at.z <= last.z; at.z++) {
            map_insert(&terrain.columns, VALUE_KEY(at))->pointer = worlds_read_column(place, at);
            entities_load_cell(&sim->entities, (BookId){place->world->id, cell_of(at)});
        }
    lot.world = place->world->id;
    blueprint_capture(&lot.clip.blueprint, &terrain, lot.region, &(Error){0});
    clip_gather(sim, lot.world, lot.region, &lot.clip);
    array_push(&publication->lots, lot);
    terrain_deinit(&terrain);
}

// A world's changes, by the box of 64 that each is in.
typedef struct {
    Map tiles;
    Region all;
} Changes;

static void note_change(Changes *changes, BlockPos at) {
    BlockPos tile = {floor_div(at.x, STRUCTURE_MAX_EDGE), floor_div(at.y, STRUCTURE_MAX_EDGE),
                     floor_div(at.z, STRUCTURE_MAX_EDGE)};
    MapEntry *entry = map_insert(&changes->tiles, VALUE_KEY(tile));
    if (!entry->pointer) entry->pointer = mem_copy(&NO_REGION, sizeof(Region));
    *(Region *)entry->pointer = region_with(*(Region *)entry->pointer, at);
    changes->all = region_with(changes->all, at);
}

static void compare_column(const StreamedWorld *place, ColumnPos at, Changes *changes) {
    Arena scratch = {0};
    Column *now = worlds_read_column(place, at);
    Column *bare = generator_column(place->world->layout.generator, at, &scratch);
    for (int i = 0; i < now->section_count; i++) {
        BlockPos corner = {at.x * CHUNK_EDGE, now->shape.bottom + i * CHUNK_EDGE, at.z * CHUNK_EDGE};
        if (chunk_equal(now->sections[i].blocks, bare->sections[i].blocks)) continue;
        for (int n = 0; n < CHUNK_VOLUME; n++)
            if (chunk_get(now->sections[i].blocks, n) != chunk_get(bare->sections[i].blocks, n))
                note_change(changes, block_at_index(corner, n));
    }
    column_release(now);
    column_release(bare);
    arena_deinit(&scratch);
}

static bool find_changes(Sim *sim, const StreamedWorld *place, bool whole_draft, Changes *changes,
                         Error *err) {
    ColumnPlaces stored = {0};
    bool ok =
        save_list_columns(sim->save, place->world->id, (ColumnPos){-WORLD_LIMIT, -WORLD_LIMIT},
                          (ColumnPos){WORLD_LIMIT, WORLD_LIMIT}, MOST_COLUMNS + 1, &stored, err) &&
        (stored.count <= MOST_COLUMNS ||
         error_set(err, "%s has over %d changed columns of 16x16 blocks", place->world->path, MOST_COLUMNS));
    for (size_t i = 0; ok && i < stored.count; i++) compare_column(place, stored.items[i], changes);
    for (size_t i = 0; i < draft_count(sim); i++) {
        const Thing *thing = draft_at(sim, i);
        if (thing->at.world == place->world->id &&
            (whole_draft ? thing_is_object(thing)
                         : thing->kind == THING_MARKER || thing->kind == THING_SPAWN))
            note_change(changes, thing_block(thing));
    }
    array_deinit(&stored);
    return ok;
}

static const char *tile_name(Publication *publication, const Thing *world, BlockPos tile) {
    char *name = text_format("%.40s_%" PRId64 "_%" PRId64 "_%" PRId64, world->name, tile.x, tile.y, tile.z);
    for (char *minus = name; (minus = strchr(minus, '-'));) *minus = 'm';
    const char *kept = arena_copy_text(&publication->arena, name);
    free(name);
    return kept;
}

static bool gather_world(Publication *publication, const Thing *world, const StreamedWorld *place,
                         Error *err) {
    Changes changes = {.all = NO_REGION};
    bool own = json_bool(json_get(world->fields, "own"));
    bool ok = find_changes(publication->sim, place, own, &changes, err);
    bool is_one = changes.tiles.entries.count && lot_fits(changes.all);
    if (ok && own && !is_one)
        ok = error_set(err, "%s is to be each door's own, so all of it must lie within %d blocks each way",
                       world->name, STRUCTURE_MAX_EDGE);
    if (ok && is_one)
        add_lot(publication, place,
                (Lot){own ? LOT_OWN : LOT_FIXED, world->name, world, .region = changes.all});
    for (size_t i = 0; ok && !is_one && i < changes.tiles.entries.count; i++) {
        const MapEntry *tile = &changes.tiles.entries.items[i];
        add_lot(publication, place,
                (Lot){LOT_FIXED, tile_name(publication, world, *(BlockPos *)tile->key), world,
                      .region = *(Region *)tile->pointer});
    }
    map_deinit_freeing(&changes.tiles);
    return ok;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Lot *)a)->name, ((const Lot *)b)->name);
}

bool lots_gather(Publication *publication, Error *err) {
    Sim *sim = publication->sim;
    for (size_t i = 0; i < draft_count(sim); i++) {
        const Thing *thing = draft_at(sim, i);
        const StreamedWorld *place = thing->kind >= THING_SITE ? worlds_find_id(sim, thing->at.world) : NULL;
        if (place && thing->kind == THING_WORLD && !gather_world(publication, thing, place, err))
            return false;
        if (place && thing->kind == THING_SITE && lot_fits(thing_region(thing)))
            add_lot(publication, place,
                    (Lot){json_bool(json_get(thing->fields, "unique")) ? LOT_UNIQUE : LOT_COPIES, thing->name,
                          thing, .region = thing_region(thing)});
    }
    array_sort(&publication->lots, by_name);
    return true;
}
