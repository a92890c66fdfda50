// Suits the picture to the machine: at the first launch, and when the video memory runs out.
#include "app/app.h"
#include "core/os/file.h"
#include "core/os/system.h"

static bool names_any(const char *text, const char *const *words) {
    for (; *words; words++)
        if (strcasestr(text, *words)) return true;
    return false;
}

const char *app_quality_for(const char *graphics, int cores) {
    static const char *const SOFTWARE[] = {"llvmpipe", "softpipe", "swiftshader", "software", NULL};
    static const char *const STRONG[] = {"rtx", "radeon rx", "radeon pro", "arc(tm) a", "arc(tm) b", NULL};
    static const char *const CARDS[] = {"nvidia", "geforce", "radeon", NULL};
    if (names_any(graphics, SOFTWARE)) return "low";
    if (names_any(graphics, STRONG) && cores >= 6) return "highest";
    return names_any(graphics, CARDS) && cores >= 4 ? "high" : "medium";
}

// A script gets the defaults, whatever it runs on.
void app_choose_quality(App *app) {
    Settings *settings = &app->settings;
    if (!app->renderer || app->options->exec || file_kind(settings->path) != FILE_MISSING) return;
    Error err;
    settings_set(settings, SETTING_QUALITY, app_quality_for(renderer_graphics_name(), system_cores()), true,
                 &err);
    if (!settings_save(settings, &err)) log_line("%s", err.message);
    app_set_from_options(app, &err);
}

// For this run only, since another program may have the memory just now.
void app_follow_video_memory(App *app) {
    Shortage shortage = app->renderer ? renderer_take_shortage(app->renderer) : 0;
    const GameContext *loaded = app_loaded(app);
    // What goes out of range must have gone before the rest can be judged.
    if (!loaded || loaded->client->mirror.cell_radius > app->settings.cell_radius) return;
    if (app->stay.bakes_again) {
        meshes_bake_again(loaded->client->meshes, loaded->client->prediction.body.position.cell);
        app->stay.bakes_again = false;
        return;
    }
    if (!shortage) return;
    Settings *settings = &app->settings;
    const char *phrase = "settings.short.nearer";
    if (shortage & SHORT_OF_EFFECTS) {
        settings->shadows = settings->antialias = false;
        settings->scale = 1;
        phrase = "settings.short.plainer";
    } else if (settings->cell_radius > 1) {
        settings->cell_radius--;
    } else if (settings->horizon) {
        settings->horizon = 0;
    } else if (app->stay.out_of_video_memory) {
        return;
    } else {
        app->stay.out_of_video_memory = true;
        phrase = "settings.short.still";
    }
    settings->revision++;
    app_say(app, TONE_ERROR, phrase);
    app->stay.bakes_again = !app->stay.out_of_video_memory;
}
