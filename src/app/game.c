#include "app/game.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/replay/recorder.h"
#include "core/os/file.h"
#include "core/os/system.h"
#include "save/library.h"

// It starts before they are read, so that no change falls between.
static void watch_mods(GameContext *game) {
    const TextList *folders = game->desc.mod_folders;
    game->watch = watch_create();
    Error err;
    for (size_t i = 0; i < folders->count; i++)
        if (file_kind(folders->items[i]) == FILE_FOLDER && !watch_add(game->watch, folders->items[i], &err))
            problems_add(&game->problems, PROBLEM_NOTE, "note: %s; \"reload\" still works", err.message);
}

void game_context_remember_mods(GameContext *game) {
    char *choices = mod_choices_write(&game->mods.choices);
    sim_set_meta(game->sim, MOD_CHOICES_KEY, choices);
    free(choices);
    recorder_note_mods(game->recorder, &game->mods);
}

// For the list of saves.
static void remember_play(GameContext *game) {
    char date[24];
    snprintf(date, sizeof date, "%" PRId64, clock_date());
    sim_set_meta(game->sim, SAVE_PLAYED_KEY, date);
    if (game->client->joined)
        sim_set_meta(game->sim, SAVE_MODE_KEY, game->client->mirror.creative ? "creative" : "survival");
}

static void open_in_order(GameContext *game, Error *err) {
    const GameDesc *desc = &game->desc;
    game->save = desc->path ? save_open(desc->path, err) : save_open_scratch(err);
    if (!game->save) return;
    if (desc->record && !(game->recorder = recorder_create(desc, game->save, err))) return;

    game->opening = OPENING_MODS;
    watch_mods(game);
    ModSetDesc mods = {desc->assets, desc->mod_folders, game->save, .choices = desc->choices,
                       .offers = desc->offers};
    if (!modset_init(&game->mods, &mods, &game->problems, err)) return;
    if (desc->mods_loaded) desc->mods_loaded(desc->user, game);

    game->opening = OPENING_WORLD;
    game->pool = job_pool_create(desc->workers);
    game->sim = sim_create(&(SimDesc){.content = game->mods.content,
                                      .save = game->save,
                                      .pool = game->pool,
                                      .hooks = desc->path ? scripts_hooks(game->mods.scripts) : (SimHooks){0},
                                      .cell_radius = desc->cell_radius,
                                      .residency = desc->residency,
                                      .seed = desc->seed,
                                      .preset = desc->preset,
                                      .creative = desc->creative,
                                      .difficulty = desc->difficulty,
                                      .witness = recorder_witness(game->recorder),
                                      .replays = desc->replays},
                           err);
    if (game->sim) game->channel = sim_join(game->sim, desc->player, true, err);
    if (!game->channel) return;
    game_context_remember_mods(game);
    if (desc->path) save_keep_backups(game->save, desc->backup_interval);
}

// The server may change its mods again before it lets the player in. What they warn of is for its host to
// hear.
static void join_in_order(GameContext *game) {
    static const double POLL_SECONDS = 0.002;
    for (LinkStatus status = {0}; !status.has_player; status = link_status(game->link)) {
        if (status.stage == LINK_CLOSED || game->cancelled || system_stop_requested()) return;
        Bundle *bundle = status.stage == LINK_LOADING ? link_take_bundle(game->link) : NULL;
        if (!bundle) {
            clock_sleep(POLL_SECONDS);
            continue;
        }
        Problems unheeded = {0};
        Error err;
        modset_deinit(&game->mods);
        if (modset_init(&game->mods, &(ModSetDesc){game->desc.assets, .from = bundle}, &unheeded, &err))
            link_use_content(game->link, game->mods.content);
        else link_refuse_mods(game->link, err.message);
        problems_deinit(&unheeded);
        bundle_release(bundle);
    }
    game->pool = job_pool_create(game->desc.workers);
    game->channel = link_channel(game->link);
}

static void run_opener(void *context) {
    GameContext *game = context;
    if (game->link) join_in_order(game);
    else open_in_order(game, &game->failure);
    game->opening = OPENING_DONE;
}

GameContext *game_context_open(const GameDesc *desc) {
    GameContext *game = mem_alloc(1, sizeof *game);
    GameDesc *own = &game->desc;
    char random_seed[24];
    snprintf(random_seed, sizeof random_seed, "%" PRIu32, (uint32_t)system_random());
    *own = *desc;
    if (!own->seed) own->seed = random_seed;
    const char **texts[] = {&own->path,       &own->seed,   &own->preset,
                            &own->difficulty, &own->player, &own->record};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (*texts[i]) *texts[i] = arena_copy_text(&game->arena, *texts[i]);
    if (desc->choices) {
        game->choices = mod_choices_copy(desc->choices);
        own->choices = &game->choices;
    }
    if (desc->link) {
        link_start(game->link = link_create(desc->link));
        own->link = NULL;
    }
    if (desc->in_background)
        game->opener = thread_start(&(ThreadDesc){.name = "opening", .run = run_opener, .context = game});
    else run_opener(game);
    return game;
}

bool game_context_is_open(GameContext *game) {
    if (game->opening != OPENING_DONE) return false;
    thread_join(game->opener);
    game->opener = NULL;
    return true;
}

bool game_context_start(GameContext *game, Renderer *renderer, Error *err) {
    if (!game->channel) return error_set(err, "%s", game->failure.message);
    if (renderer && !renderer_set_content(renderer, game->mods.content, err)) return false;
    MeshSink sink = renderer ? renderer_mesh_sink(renderer) : (MeshSink){0};
    game->client =
        client_create(&(ClientDesc){game->mods.content, game->channel, game->pool, renderer ? &sink : NULL});
    game->by_the_clock = renderer || game->link || game->desc.offers;
    if (game->sim) remember_play(game);
    if (game->sim && game->by_the_clock) sim_start(game->sim);
    return true;
}

bool game_context_close(GameContext *game, Error *err) {
    if (!game) return true;
    game->cancelled = true;
    thread_join(game->opener);
    server_destroy(game->server);
    if (game->client) client_send_pose(game->client);
    if (game->client && game->sim) {
        sim_pause(game->sim);
        remember_play(game);
    }
    bool recorded = !game->client || recorder_finish(game->recorder, game->sim, err);
    client_destroy(game->client);
    link_destroy(game->link);
    bool saved = sim_close(game->sim, err) && recorded;
    recorder_destroy(game->recorder);
    job_pool_destroy(game->pool);
    save_close(game->save);
    modset_deinit(&game->mods);
    watch_destroy(game->watch);
    problems_deinit(&game->problems);
    problems_deinit(&game->latest);
    map_deinit(&game->choices);
    arena_deinit(&game->arena);
    free(game);
    return saved;
}
