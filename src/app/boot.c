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

static void find_mods(App *app) {
    mods_init(&app->mods, app->resources);
    const char *const homes[] = {app->game_folder, app->user_folder};
    for (size_t i = 0; i < COUNT_OF(homes); i++) {
        char *folder = text_format("%s/mods", homes[i]);
        if (file_kind(folder) == FILE_FOLDER) mods_add_folder(&app->mods, folder, &app->problems);
        free(folder);
    }
    for (size_t i = 0; i < app->options->mods.count; i++)
        mods_add_folder(&app->mods, app->options->mods.items[i], &app->problems);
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

static void run_bound_line(void *user, const char *line) { runner_add(&((App *)user)->typed, line); }

static void bind_inputs(App *app) {
    app->bindings =
        bindings_create(&(BindingsDesc){&app->actions, &app->settings, run_bound_line, app}, &app->problems);
}

static bool load_content(App *app, Error *err) {
    TextList saved_ids = {0};
    ContentDesc desc = {.mods = &app->mods, .saved_ids = &saved_ids, .check_everything = app->options->check};
    sim_add_content_checks(&desc);
    if (!app->save || save_read_names(app->save, &saved_ids, err))
        app->content = content_load(&desc, &app->problems, err);
    text_list_deinit(&saved_ids);
    return app->content && (!app->renderer || renderer_set_content(app->renderer, app->content, err));
}

static bool enter_game(App *app, Error *err) {
    const Options *options = app->options;
    char random_seed[24];
    snprintf(random_seed, sizeof random_seed, "%" PRIu32, (uint32_t)system_random());
    app->pool = job_pool_create(app->settings.workers);
    app->sim = sim_create(&(SimDesc){.content = app->content,
                                     .save = app->save,
                                     .pool = app->pool,
                                     .cell_radius = app->settings.cell_radius,
                                     .seed = options->seed ? options->seed : random_seed,
                                     .preset = options->preset,
                                     .creative = !options->mode || text_equal(options->mode, "creative")},
                          err);
    Channel *channel = app->sim ? sim_join(app->sim, app->player_name, true, err) : NULL;
    if (!channel) return false;
    MeshSink sink = app->renderer ? renderer_mesh_sink(app->renderer) : (MeshSink){0};
    app->client =
        client_create(&(ClientDesc){app->content, channel, app->pool, app->renderer ? &sink : NULL});
    if (app->window) sim_start(app->sim); // Headless, the script says when time passes.
    return true;
}

static void report_problems(App *app) {
    for (size_t i = 0; i < problems_count(&app->problems); i++) {
        log_line("%s", problems_message(&app->problems, i));
        console_view_log(&app->console, TONE_ERROR, problems_message(&app->problems, i));
    }
}

bool app_boot(App *app, Error *err) {
    if (!open_script(app, err)) return false;
    if (!open_window(app, err)) return false;
    if (!start_resources(app, err)) return false;
    find_mods(app);
    if (!start_renderer(app, err)) return false;
    app->player_name = profile_name(app->user_folder, app->options->name, &app->problems);

    // From here on it is one game's.
    if (!open_save(app, err)) return false;
    app_add_actions(app);
    bind_inputs(app);
    bool loaded = load_content(app, err);
    resources_drop_bytes(app->resources);
    report_problems(app);
    return loaded && enter_game(app, err);
}

bool app_check(App *app, Error *err) {
    if (!start_resources(app, err)) return false;
    find_mods(app);
    bool loaded = load_content(app, err);
    report_problems(app);
    size_t count = problems_count(&app->problems);
    if (!loaded) return false;
    if (count) return error_set(err, "found %zu problem%s", count, count == 1 ? "" : "s");
    printf("No problems in %zu mod%s.\n", app->content->mods.count, app->content->mods.count == 1 ? "" : "s");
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
    content_destroy(app->content);

    runner_deinit(&app->scripted);
    runner_deinit(&app->typed);
    console_view_deinit(&app->console);
    array_deinit(&app->overlay);
    renderer_destroy(app->renderer);
    mods_deinit(&app->mods);
    resources_destroy(app->resources);
    window_destroy(app->window);
    line_reader_destroy(app->script);
    problems_deinit(&app->problems);
    settings_deinit(&app->settings);
    free(app->player_name);
    free(app->user_folder);
    free(app->game_folder);
    return saved;
}
