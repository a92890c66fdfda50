#include "fuzz/meadow.h"

#include "app/modding/modset.h"

enum { MOST_USES = 2000 };

void *base_open(void) {
    ModSet *base = mem_alloc(1, sizeof *base);
    TextList folders = {(char *[]){"mods/base"}, 1, 1};
    Problems problems = {0};
    Error err;
    require(modset_init(base, &(ModSetDesc){"assets", &folders, .offers = true}, &problems, &err), "%s",
            err.message);
    problems_deinit(&problems);
    return base;
}

void base_close(void *base) { modset_deinit(base), free(base); }
const Content *base_content(const void *base) { return ((const ModSet *)base)->content; }

static void close_game(Meadow *meadow) {
    Error err;
    require(sim_close(meadow->sim, &err), "%s", err.message);
    save_close(meadow->save);
}

void meadow_use(Meadow *meadow) {
    if (meadow->uses++ % MOST_USES) return;
    close_game(meadow);
    Error err;
    require(meadow->save = save_open_scratch(&err), "%s", err.message);
    meadow->sim =
        sim_create(&(SimDesc){base_content(meadow->base), meadow->save, meadow->pool,
                              scripts_hooks(((ModSet *)meadow->base)->scripts), .seed = "3", "flat", true},
                   &err);
    require(meadow->sim && (meadow->player = sim_join(meadow->sim, "Ada", true, &err)), "%s", err.message);
    meadow_ask(meadow, "set 1,0,1 chest"), meadow_ask(meadow, "spawn villager 2,0,0 bea");
}

void meadow_ask(Meadow *meadow, const char *line) {
    channel_send_command(meadow->player, (Command){COMMAND_CONSOLE, .line = mem_copy_text(line)});
    sim_settle(meadow->sim);
}

void meadow_tick(Meadow *meadow, int ticks) {
    while (ticks-- > 0) sim_tick(meadow->sim);
    for (Change change; channel_receive_change(meadow->player, &change, 0);) change_deinit(&change);
}

void *meadow_open(void) {
    return mem_copy(&(Meadow){base_open(), .pool = job_pool_create(1)}, sizeof(Meadow));
}

void meadow_close(void *state) {
    Meadow *meadow = state;
    close_game(meadow);
    job_pool_destroy(meadow->pool), base_close(meadow->base), free(meadow);
}
