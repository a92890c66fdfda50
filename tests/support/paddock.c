#include "support/paddock.h"

#include "sim/population/population.h"

#define BODY(size, more)                                                                                     \
    "{\"components\": {\"health\": {}, \"puppet_spawner\": {\"block\": \"base.block.stone\", "               \
    "\"size\": " size "}, " more "}}"

void paddock_init(Paddock *paddock) {
    // clang-format off
    workshop_init(&paddock->shop, FILES(
        "t/mod.json", "{\"id\": \"t\", \"depends\": {\"base\": \"*\"}}",
        "t/blocks/box.json", "{\"texture\": \"base.texture.stone\"}", // Every parlour has one.
        "t/entities/person.json", BODY("[0.6, 1.8]", "\"walker\": {\"speed\": 4, \"opens_doors\": true}"),
        "t/entities/beast.json", BODY("[0.9, 1.3]", "\"walker\": {\"speed\": 4, \"swims\": false}"),
        "t/entities/giant.json", BODY("[1.6, 2.7]", "\"walker\": {\"speed\": 4}"),
        "t/entities/climber.json", BODY("[1.2, 0.8]", "\"walker\": {\"speed\": 4, \"climbs\": true}"),
        "t/entities/crate.json", BODY("[0.9, 0.9]", "\"physics\": {}"),
        "t/entities/anvil.json", BODY("[0.9, 0.9]", "\"physics\": {\"density\": 8}")));
    // clang-format on
    check_silent(&paddock->shop);
    parlour_init(&paddock->parlour, &paddock->shop);
    parlour_say(&paddock->parlour, 1, "tp -60,0,-60");
}

void paddock_deinit(Paddock *paddock) {
    parlour_deinit(&paddock->parlour);
    workshop_deinit(&paddock->shop);
}

void paddock_begin(Paddock *paddock, int x, int z) {
    Sim *sim = paddock->parlour.sim;
    for (size_t i = entities_count(&sim->entities); i-- > 0;) {
        Entity *entity = entities_at(&sim->entities, i);
        if (!entity->destroyed && !entity->components.player) population_remove(sim, entity);
    }
    paddock->plot = vec3_of((float)x, 0, (float)z);
    memset(paddock->parlour.clients[0]->held, 0, sizeof paddock->parlour.clients[0]->held);
    parlour_say(&paddock->parlour, 0, "tp -60,0,-56");
}

static BlockPos on_plot(const Paddock *paddock, BlockPos at) {
    return (BlockPos){at.x + (int64_t)paddock->plot.x, at.y, at.z + (int64_t)paddock->plot.z};
}

void paddock_fill(Paddock *paddock, BlockPos from, BlockPos to, const char *block) {
    Sim *sim = paddock->parlour.sim;
    worlds_fill(sim, sim->worlds.items[0], region_between(on_plot(paddock, from), on_plot(paddock, to)),
                (Filling){.state = test_block(sim->content, block)});
}

Location paddock_place(const Paddock *paddock, float x, float y, float z) {
    return (Location){paddock->parlour.sim->worlds.items[0]->world->id,
                      position_moved((Position){.offset = paddock->plot}, vec3_of(x, y, z)), NAN};
}

Entity *paddock_spawn(Paddock *paddock, const char *type, float x, float y, float z) {
    Sim *sim = paddock->parlour.sim;
    Location at = paddock_place(paddock, x, y, z);
    at.yaw = 0;
    Error err;
    const EntityType *kind = registry_find(&sim->content->registries[KIND_ENTITY], "t", type, &err);
    Entity *entity = kind ? population_spawn(sim, kind, NULL, at, (Json){0}, &err) : NULL;
    check(entity, "%s", err.message);
    parlour_settle(&paddock->parlour);
    return entity;
}

void paddock_put_ada(Paddock *paddock, float x, float y, float z) {
    Sim *sim = paddock->parlour.sim;
    player_teleport(sim, sim->players.items[0], sim->worlds.items[0],
                    paddock_place(paddock, x, y, z).position);
    parlour_settle(&paddock->parlour);
}

Vec3 paddock_where(const Paddock *paddock, const Entity *entity) {
    return position_delta((Position){.offset = paddock->plot}, entity->position);
}

Puppet *paddock_puppet(const Paddock *paddock, const Entity *entity) {
    return streamed_world_find(paddock->parlour.sim->worlds.items[0], entity->puppet);
}

const char *paddock_block(const Paddock *paddock, BlockPos at) {
    const Sim *sim = paddock->parlour.sim;
    return content_block_id(sim->content,
                            terrain_block(&sim->worlds.items[0]->world->terrain, on_plot(paddock, at)));
}

void paddock_run(Paddock *paddock, float seconds) {
    Parlour *parlour = &paddock->parlour;
    for (long ticks = lroundf(seconds * TICKS_PER_SECOND); ticks > 0; ticks--) {
        client_tick(parlour->clients[0]);
        sim_tick(parlour->sim);
        for (int who = 0; who < 2; who++) client_receive(parlour->clients[who], 0);
        client_frame(parlour->clients[0], TICK_SECONDS, 1);
    }
}

BodyReport paddock_finish(Paddock *paddock, Entity *walker) {
    for (int ticks = 0; bodies_report(paddock->parlour.sim, walker) == BODY_BUSY; ticks++) {
        Vec3 at = paddock_where(paddock, walker);
        check(ticks < 90 * TICKS_PER_SECOND, "%s is still busy at %.2f,%.2f,%.2f", walker->ref, at.x, at.y,
              at.z);
        paddock_run(paddock, TICK_SECONDS);
    }
    return bodies_report(paddock->parlour.sim, walker);
}
