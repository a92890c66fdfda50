// Starting and stopping. app_boot, at the bottom, is the order.
#include <stdio.h>

#include "app/menus/menus.h"
#include "app/network/network.h"
#include "core/os/file.h"

bool app_load_settings(App *app, Error *err) {
    char *path = text_format("%s/settings.json", app->user_folder);
    Problems ignored = {0}; // --check is about mods.
    settings_init(&app->settings, path, app->options->check ? &ignored : &app->problems);
    problems_deinit(&ignored);
    free(path);
    return app_set_from_options(app, err);
}

bool app_set_from_options(App *app, Error *err) {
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
    app->mods_folder = app->mod_folders.items[1];
    app->saves_folder = text_format("%s/saves", app->user_folder);
    app->cache_folder = text_format("%s/cache", app->user_folder);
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
    app->unifont = text_format("%s/unifont.otf", app->game_folder); // The tarball carries its own.
    if (ok && file_kind(app->unifont) == FILE_REGULAR) font_set_fallback(&app->font, app->unifont);
    return ok;
}

static const char *read_clipboard(void *user) { return window_clipboard(((App *)user)->window); }
static void write_clipboard(void *user, const char *text) {
    window_set_clipboard(((App *)user)->window, text);
}
static void click(void *user) { audio_interface(((App *)user)->audio, OCCASION_CLICK); }

static bool start_interface(App *app, Error *err) {
    if (!app->window) return true;
    app->audio = audio_create(&(AudioDesc){.settings = &app->settings});
    app->clipboard = (Clipboard){read_clipboard, write_clipboard, app};
    app->ui = ui_create(&(UiDesc){app->clipboard, click, app});
    MenuHost host = app_menu_host(app);
    return (app->menus = menus_create(&host, app->resources, err)) != NULL;
}

// Its mods load on a thread of their own, while the window opens.
static bool open_named_save(App *app, Error *err) {
    const Options *options = app->options;
    char *path = text_format("%s/%s.db", app->saves_folder, options->save ? options->save : "default");
    GameDesc desc = app_describe_game(app);
    desc.path = path;
    desc.seed = options->seed;
    desc.preset = options->preset;
    desc.difficulty = options->difficulty;
    desc.creative = !options->mode || text_equal(options->mode, "creative");
    desc.offers = options->serve;
    desc.record = options->record;
    if (options->serve && options->headless) desc.player = NULL;
    desc.in_background = !options->headless;
    bool ok = folder_make(app->saves_folder, err) && folder_make(app->mods_folder, err);
    if (ok) app->opening = game_context_open(&desc);
    free(path);
    return ok;
}

static void show_first_screen(App *app) {
    enum { MOST_SHOWN = 3 };                    // Standard error has them all.
    folder_make(app->mods_folder, &(Error){0}); // If it cannot be, making a save will say why.
    app_use_content(app, NULL, NULL);
    menus_show(app->menus, app->profile.known ? SCREEN_TITLE : SCREEN_LOGIN);
    Text text = {0};
    for (size_t i = 0; i < MIN(problems_count(&app->problems), MOST_SHOWN); i++)
        text_print(&text, "%s%s", i ? "\n" : "start.defaults" PHRASE_SEPARATOR PHRASE_VERBATIM,
                   problems_message(&app->problems, i));
    if (text.count) menus_tell(app->menus, "start.problems", text.items);
    array_deinit(&text);
    console_view_dismiss(&app->console);
}

bool app_boot(App *app, Error *err) {
    if (app->options->replay) return start_resources(app, err);
    if (!open_script(app, err)) return false;
    if (!app->options->headless && !window_find_display(err)) return false;
    app->profile = profile_load(app->user_folder, app->options->name, &app->problems);
    bool names_a_save = options_skip_menus(app->options) && !app->options->connect;
    if (names_a_save && !open_named_save(app, err)) return false;
    if (!open_window(app, err)) return false;
    if (!start_resources(app, err)) return false;
    if (!start_renderer(app, err)) return false;
    if (!start_interface(app, err)) return false;
    app_choose_quality(app);
    app_apply_settings(app);
    app_report(app, &app->problems, NULL, true);
    app->terms.server = app->options->endpoint;
    if (names_a_save)
        return app_enter_opened(app, err) &&
               (!app->options->serve || app_host(app, &app->options->endpoint, false, err));
    if (options_skip_menus(app->options)) return app_join(app, &app->terms, true, err);
    app->joins_soon = app->options->connect;
    show_first_screen(app);
    return true;
}

bool app_check(App *app, Error *err) {
    ModSet mods;
    bool loaded =
        modset_init(&mods, &(ModSetDesc){app->assets, &app->mod_folders, .check = true}, &app->problems, err);
    if (loaded) app_bind_actions(app, mods.content, &app->problems);
    if (loaded) vista_check(&mods, &app->problems);
    app_report(app, &app->problems, NULL, true);
    size_t mod_count = loaded ? mods.content->mods.count : 0;
    modset_deinit(&mods);
    size_t count = 0;
    // That a mod is skipped follows from another problem.
    for (size_t i = 0; i < problems_count(&app->problems); i++)
        count += problems_severity(&app->problems, i) != PROBLEM_NOTE &&
                 !text_ends_with(problems_message(&app->problems, i), MOD_SKIPPED);
    if (!loaded) return false;
    if (count) return error_set(err, "found %zu problem%s", count, count == 1 ? "" : "s");
    printf("No problems in %zu mod%s.\n", mod_count, mod_count == 1 ? "" : "s");
    return true;
}

bool app_shut_down(App *app, Error *err) {
    bool saved = app_close_game(app, err);
    audio_destroy(app->audio);
    vista_close(&app->vista);
    bindings_destroy(app->bindings);
    actions_deinit(&app->actions);

    runner_deinit(&app->scripted);
    runner_deinit(&app->typed);
    runner_deinit(&app->admin);
    console_view_deinit(&app->console);
    array_deinit(&app->overlay);
    scripted_input_deinit(&app->scripted_input);
    menus_destroy(app->menus);
    ui_destroy(app->ui);
    font_deinit(&app->font);
    free(app->unifont);
    lang_destroy(app->lang);
    renderer_destroy(app->renderer);
    resources_destroy(app->resources);
    window_destroy(app->window);
    line_reader_destroy(app->script);
    problems_deinit(&app->problems);
    settings_deinit(&app->settings);
    text_list_deinit(&app->mod_folders);
    free(app->assets);
    free(app->saves_folder);
    free(app->cache_folder);
    search_destroy(app->search);
    free(app->user_folder);
    free(app->game_folder);
    return saved;
}
