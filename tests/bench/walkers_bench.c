// Times whole ticks with 200 walkers on wild land, at rest and then walking, and prints a line of JSON.
#include <stdio.h>

#include "client/client.h"
#include "core/os/system.h"
#include "sim/bodies/bodies.h"
#include "sim/population/population.h"
#include "support/workshop.h"

enum { WALKERS = 200, TICKS = 60 * TICKS_PER_SECOND, SPREAD = 60, TRIP = 30 };

typedef struct {
    Sim *sim;
    Client *client;
    Random random;
    Entity *walkers[WALKERS];
    int arrivals, failures;
} Outing;

static Location somewhere_near(Outing *run, Position middle, int reach, const Entity *walker) {
    const StreamedWorld *place = run->sim->players.items[0]->place;
    Location there = {place->world->id, middle, 0};
    do
        there.position = position_moved(middle, vec3_of((float)random_between(&run->random, -reach, reach), 0,
                                                        (float)random_between(&run->random, -reach, reach)));
    while (!bodies_find_footing(place, walker, &there.position));
    return there;
}

// Each that has finished is sent on, a little toward the middle so that none leaves the land.
static void give_orders(Outing *run) {
    Position home = run->sim->players.items[0]->entity->position;
    for (int i = 0; i < WALKERS; i++) {
        Entity *walker = run->walkers[i];
        BodyReport report = bodies_report(run->sim, walker);
        if (report == BODY_BUSY) continue;
        run->arrivals += report == BODY_ARRIVED, run->failures += report == BODY_STUCK;
        Position middle =
            position_moved(walker->position, glms_vec3_scale(position_delta(walker->position, home), 0.15F));
        bodies_order(run->sim, walker,
                     &(BodyOrder){ORDER_GO, somewhere_near(run, middle, TRIP, walker), .within = 1});
    }
}

static void measure(Outing *run, bool walking) {
    double sum = 0, longest = 0, moving = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        if (walking) give_orders(run);
        double start = clock_thread_seconds();
        sim_tick(run->sim);
        double took = clock_thread_seconds() - start;
        sum += took, longest = fmax(longest, took);
        client_receive(run->client, 0);
        for (int i = 0; i < WALKERS; i++)
            moving +=
                glms_vec3_norm(streamed_world_find(run->sim->players.items[0]->place, run->walkers[i]->puppet)
                                   ->body.velocity) > 0.5F;
    }
    printf("\"%s\":[%.4f,%.4f,%.1f]", walking ? "walking" : "resting", sum / TICKS * 1000, longest * 1000,
           moving / TICKS);
}

static void spawn_walkers(Outing *run) {
    const Entity *player = run->sim->players.items[0]->entity;
    const EntityType *type =
        registry_find(&run->sim->content->registries[KIND_ENTITY], "t", "walker", &(Error){0});
    for (int i = 0; i < WALKERS; i++)
        run->walkers[i] =
            population_spawn(run->sim, type, NULL, somewhere_near(run, player->position, SPREAD, player),
                             (Json){0}, &(Error){0});
    sim_settle(run->sim);
}

int main(void) {
    Workshop shop;
    workshop_init(&shop, FILES("t/mod.json", "{\"id\": \"t\", \"depends\": {\"base\": \"*\"}}",
                               "t/entities/walker.json",
                               "{\"components\": {\"walker\": {\"opens_doors\": true}, \"puppet_spawner\": "
                               "{\"rig\": \"base.rig.villager\", \"size\": [0.6, 1.8]}}}"));
    char *path = text_format("%s/bench.db", shop.folder);
    Error err;
    Save *save = save_open(path, &err);
    JobPool *pool = job_pool_create(2);
    Outing run = {
        .sim = save ? sim_create(&(SimDesc){shop.content, save, pool, .seed = "3", "default", true}, &err)
                    : NULL};
    Channel *channel = run.sim ? sim_join(run.sim, "bench", true, &err) : NULL;
    check(channel, "%s", err.message);
    run.client = client_create(&(ClientDesc){.content = shop.content, .channel = channel});
    sim_settle(run.sim);
    spawn_walkers(&run);
    printf("{");
    measure(&run, false);
    printf(",");
    measure(&run, true);
    printf(",\"trips\":[%d,%d]}\n", run.arrivals, run.failures);
    client_destroy(run.client);
    sim_close(run.sim, &err);
    job_pool_destroy(pool);
    save_close(save);
    workshop_deinit(&shop);
    free(path);
    return 0;
}
