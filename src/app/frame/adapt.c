// Keeps the window, the language and the actions in step with the settings and the mods.
#include "app/app.h"

static void choose_language(App *app, const Content *content, Problems *problems) {
    lang_destroy(app->lang);
    app->lang = lang_create(&(LangDesc){app->settings.language, app->resources, content}, problems);
    resources_drop_bytes(app->resources);
    if (app->stay.forms) form_view_forget(app->stay.forms);
}

void app_apply_settings(App *app) {
    const Settings *now = &app->settings, *was = &app->applied;
    bool first = !app->lang;
    if (!first && now->revision == was->revision) return;
    const GameContext *loaded = app_loaded(app);
    if (first || !text_equal(now->language, was->language))
        choose_language(app, loaded ? loaded->mods.content : NULL, first ? &app->problems : NULL);
    if (app->game && now->cell_radius != was->cell_radius)
        client_send(app->game->client, (Command){.kind = COMMAND_RANGE, .count = now->cell_radius});
    if (app->window) {
        if (!first && (now->size[0] != was->size[0] || now->size[1] != was->size[1]))
            window_resize(app->window, now->size[0], now->size[1]);
        if (now->fullscreen != was->fullscreen) window_set_fullscreen(app->window, now->fullscreen);
        window_set_vsync(app->window, now->vsync);
        window_set_dead_zone(app->window, now->dead_zone);
    }
    app->applied = *now;
    app->drawn = 0;
}

void app_label_keys(App *app) {
    if (!app->window) return;
    KeyLabels labels;
    window_key_labels(app->window, &labels);
    bindings_set_labels(app->bindings, &labels);
}

void app_forget_language(App *app) { choose_language(app, NULL, NULL); }

// Between two contents the language stays, since it may be a mod's.
void app_use_content(App *app, const Content *content, Problems *problems) {
    Problems unheeded = {0};
    audio_forget(app->audio);
    app_bind_actions(app, content, problems ? problems : &unheeded);
    app_label_keys(app);
    if (content) choose_language(app, content, NULL);
    problems_deinit(&unheeded);
    app->drawn = 0;
}
