// One number for the whole game: all that a save would keep, and the land and the bodies that are loaded.
#include "core/hash.h"
#include "save/digest.h"
#include "sim/population/population.h"
#include "stream/column_record.h"

static uint64_t hash_land(const Sim *sim, const World *world) {
    uint64_t sum = 0;
    Text bytes = {0};
    Map names = {0};
    for (size_t i = 0; i < world->terrain.columns.entries.count; i++) {
        const Column *column = world->terrain.columns.entries.items[i].pointer;
        text_truncate(&bytes, 0);
        column_encode(sim->content, column, &bytes, &names);
        sum += hash_point(hash_bytes(bytes.items, bytes.count) + (uint64_t)world->id, column->at.x,
                          column->at.z);
    }
    array_deinit(&bytes), map_deinit(&names);
    return sum;
}

static uint64_t hash_bodies(const StreamedWorld *place) {
    uint64_t sum = 0;
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        const Puppet *puppet = streamed_world_at(place, i);
        Vec3 motion[] = {puppet->body.position.offset, puppet->body.velocity};
        sum += hash_point(hash_bytes(motion, sizeof motion) + hash_bytes(TEXT_KEY(puppet->ref)),
                          puppet->body.position.cell.x, puppet->body.position.cell.z);
    }
    return sum;
}

bool sim_hash(Sim *sim, uint64_t *out, Error *err) {
    if (!sim_save_all(sim, err) || !save_digest(sim->save, out, err)) return false;
    for (size_t i = 0; i < sim->worlds.count; i++)
        *out += hash_land(sim, sim->worlds.items[i]->world) + hash_bodies(sim->worlds.items[i]);
    return true;
}
