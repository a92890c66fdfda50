// Starting and stopping. app_boot, at the bottom, is the order.
#include <inttypes.h>
#include <stdio.h>

#include "app/app.h"
#include "core/os/file.h"
#include "core/os/system.h"

bool app_load_settings(App *app, Error *err) {
    char *path = text_format("%s/settings.json", app->user_folder);
    Problems ignored = {0}; // --check is about mods.
    settings_init(&app->settings, path, app->options->check ? &ignored : &app->problems);
    problems_deinit(&ignored);
    free(path);
    bool ok = true;
    for (size_t i = 0; ok && i < app->options->settings.count; i++) {
        char *key = mem_copy_text(app->options->settings.items[i]), *equals = key + strcspn(key, "=");
        *equals = '\0';
        ok = settings_set(&app->settings, key, equals + 1, false, err) ||
             error_set(err, "--set: %s", err->message);
        free(key);
    }
    return ok;
}

static bool open_script(App *app, Error *err) {
    const char *path = app->options->exec ? app->options->exec : app->options->headless ? "-" : NULL;
    return !path || (app->script = line_reader_create(path, err));
}

static bool open_window(App *app, Error *err) {
    if (app->options->headless) return true;
    app->window = window_create("Ninefold", app->settings.size[0], app->settings.size[1], err);
    if (app->window) window_set_vsync(app->window, app->settings.vsync);
    return app->window != NULL;
}

static bool mount_own(App *app, const char *mount, const char *name, Error *err) {
    char *folder = text_format("%s/%s", app->game_folder, name);
    bool ok = resources_mount(app->resources, mount, folder_source_create(folder), &app->problems);
    free(folder);
    return ok || error_set(err, "the game's own files are incomplete; install it again");
}

static bool start_resources(App *app, Error *err) {
    app->resources = resources_create();
    return mount_own(app, ENGINE_MOUNT, "assets", err) && mount_own(app, SHADER_MOUNT, "shaders", err);
}

void app_find_folders(App *app) {
    app->assets = text_format("%s/assets", app->game_folder);
    array_push(&app->mod_folders, text_format("%s/mods", app->game_folder));
    array_push(&app->mod_folders, text_format("%s/mods", app->user_folder));
    for (size_t i = 0; i < app->options->mods.count; i++)
        array_push(&app->mod_folders, mem_copy_text(app->options->mods.items[i]));
}

static bool start_renderer(App *app, Error *err) {
    if (!app->window) return true;
    app->renderer =
        renderer_create(&(RendererDesc){.resources = app->resources, .load_gl = window_gl_loader()}, err);
    Image font = {0};
    bool ok =
        app->renderer &&
        resources_image(app->resources, resources_find(app->resources, ENGINE_MOUNT, "textures/font.png"),
                        &font, err) &&
        font_init(&app->font, &font, err);
    image_deinit(&font);
    return ok;
}

static bool open_save(App *app, Error *err) {
    char *mods = text_format("%s/mods", app->user_folder), *saves = text_format("%s/saves", app->user_folder);
    char *path = text_format("%s/%s.db", saves, app->options->save ? app->options->save : "default");
    if (folder_make(saves, err) && folder_make(mods, err)) app->save = save_open(path, err);
    free(mods);
    free(saves);
    free(path);
    return app->save != NULL;
}

// It starts before they are read, so that no change falls between.
static void watch_mods(App *app) {
    app->watch = watch_create();
    Error err;
    for (size_t i = 0; i < app->mod_folders.count; i++)
        if (file_kind(app->mod_folders.items[i]) == FILE_FOLDER &&
            !watch_add(app->watch, app->mod_folders.items[i], &err))
            problems_add(&app->problems, PROBLEM_NOTE, "note: %s; \"reload\" still works", err.message);
}

ModSetDesc app_describe_mods(const App *app) {
    return (ModSetDesc){
        .assets = app->assets, .folders = &app->mod_folders, .save = app->save, .check = app->options->check};
}

static bool load_mods(App *app, Error *err) {
    ModSetDesc desc = app_describe_mods(app);
    return modset_init(&app->mods, &desc, &app->problems, err) &&
           (!app->renderer || renderer_set_content(app->renderer, app->mods.content, err));
}

void app_remember_mods(App *app) {
    char *choices = modset_write_choices(&app->mods);
    sim_set_meta(app->sim, MOD_CHOICES_KEY, choices);
    free(choices);
}

static bool enter_game(App *app, Error *err) {
    const Options *options = app->options;
    char random_seed[24];
    snprintf(random_seed, sizeof random_seed, "%" PRIu32, (uint32_t)system_random());
    app->pool = job_pool_create(app->settings.workers);
    app->sim = sim_create(&(SimDesc){.content = app->mods.content,
                                     .save = app->save,
                                     .pool = app->pool,
                                     .hooks = scripts_hooks(app->mods.scripts),
                                     .cell_radius = app->settings.cell_radius,
                                     .seed = options->seed ? options->seed : random_seed,
                                     .preset = options->preset,
                                     .creative = !options->mode || text_equal(options->mode, "creative")},
                          err);
    Channel *channel = app->sim ? sim_join(app->sim, app->player_name, true, err) : NULL;
    if (!channel) return false;
    app_remember_mods(app);
    MeshSink sink = app->renderer ? renderer_mesh_sink(app->renderer) : (MeshSink){0};
    app->client =
        client_create(&(ClientDesc){app->mods.content, channel, app->pool, app->renderer ? &sink : NULL});
    if (app->window) sim_start(app->sim); // Headless, the script says when time passes.
    return true;
}

bool app_boot(App *app, Error *err) {
    if (!open_script(app, err)) return false;
    if (!open_window(app, err)) return false;
    if (!start_resources(app, err)) return false;
    if (!start_renderer(app, err)) return false;
    app->player_name = profile_name(app->user_folder, app->options->name, &app->problems);

    // From here on it is one game's.
    if (!open_save(app, err)) return false;
    watch_mods(app);
    bool loaded = load_mods(app, err);
    if (loaded) app_bind_actions(app, &app->problems);
    resources_drop_bytes(app->resources);
    app_report(app, &app->problems, NULL, true);
    return loaded && enter_game(app, err);
}

bool app_check(App *app, Error *err) {
    bool loaded = load_mods(app, err);
    if (loaded) app_bind_actions(app, &app->problems);
    app_report(app, &app->problems, NULL, true);
    size_t count = 0;
    for (size_t i = 0; i < problems_count(&app->problems); i++)
        count += problems_severity(&app->problems, i) != PROBLEM_NOTE;
    if (!loaded) return false;
    if (count) return error_set(err, "found %zu problem%s", count, count == 1 ? "" : "s");
    count = app->mods.content->mods.count;
    printf("No problems in %zu mod%s.\n", count, count == 1 ? "" : "s");
    return true;
}

bool app_shut_down(App *app, Error *err) {
    if (app->client) client_send_pose(app->client);
    client_destroy(app->client);
    bool saved = sim_close(app->sim, err);
    job_pool_destroy(app->pool);
    save_close(app->save);
    bindings_destroy(app->bindings);
    actions_deinit(&app->actions);
    modset_deinit(&app->mods);
    watch_destroy(app->watch);

    runner_deinit(&app->scripted);
    runner_deinit(&app->typed);
    console_view_deinit(&app->console);
    array_deinit(&app->overlay);
    renderer_destroy(app->renderer);
    resources_destroy(app->resources);
    window_destroy(app->window);
    line_reader_destroy(app->script);
    problems_deinit(&app->problems);
    settings_deinit(&app->settings);
    text_list_deinit(&app->mod_folders);
    free(app->assets);
    free(app->player_name);
    free(app->user_folder);
    free(app->game_folder);
    return saved;
}
