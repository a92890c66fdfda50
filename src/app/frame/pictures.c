// The screenshot key's pictures, and the thumbnails of saves.
#include "app/app.h"
#include "core/os/file.h"
#include "core/os/system.h"
#include "save/library.h"

enum { THUMBNAIL_WIDTH = 192, THUMBNAIL_HEIGHT = 108, THUMBNAIL_FOV = 60 };

void app_save_screenshot(App *app, const ViewDesc *view) {
    char date[32], *path = NULL;
    clock_format_date(date, sizeof date);
    for (int number = 1; !path || file_kind(path) != FILE_MISSING; number++) {
        free(path);
        path = text_format("%s/screenshots/%s_%d.png", app->user_folder, date, number);
    }
    Image image = renderer_read_frame(view);
    Error err;
    bool saved = image_save(&image, path, &err);
    char *phrase = text_join(saved ? "screenshot.saved" : "screenshot.failed",
                             PHRASE_SEPARATOR PHRASE_VERBATIM, saved ? path : err.message);
    app_say(app, saved ? TONE_OUTPUT : TONE_ERROR, phrase);
    if (saved) audio_interface(app->audio, OCCASION_SCREENSHOT);
    app->wants_screenshot = false;
    image_deinit(&image);
    free(phrase), free(path);
}

static Image halved(const Image *large) {
    Image small = image_create(large->width / 2, large->height / 2);
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++) {
            int red = 0, green = 0, blue = 0;
            for (int i = 0; i < 4; i++) {
                const Color *color = image_at(large, 2 * x + i % 2, 2 * y + i / 2);
                red += color->r;
                green += color->g;
                blue += color->b;
            }
            *image_at(&small, x, y) =
                (Color){(uint8_t)(red / 4), (uint8_t)(green / 4), (uint8_t)(blue / 4), 255};
        }
    return small;
}

// A save is whole without one, so a failure is only logged.
void app_save_thumbnail(App *app) {
    bool scripted = app->script && options_skip_menus(app->options);
    if (!app->window || scripted || app->game->link || app->phase == PHASE_ARRIVING ||
        !client_can_play(app->game->client))
        return;
    ViewDesc view = {.fov = THUMBNAIL_FOV, .clouds = app->settings.clouds};
    window_size(app->window, &view.width, &view.height);
    view.width = MIN(view.width, 2 * THUMBNAIL_WIDTH);
    view.height = MIN(view.height, 2 * THUMBNAIL_HEIGHT);
    if (view.width < 2 || view.height < 2) return;
    renderer_draw(app->renderer, app->game->client, &view, &(DrawList){0});
    Image large = renderer_read_frame(&view), small = halved(&large);
    char *path = text_join(app->game->desc.path, SAVE_PICTURE_ENDING, "");
    Error err;
    if (!image_save(&small, path, &err)) log_line("%s", err.message);
    free(path);
    image_deinit(&large);
    image_deinit(&small);
}
