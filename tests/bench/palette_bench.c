// Scrolls and searches a palette of 5,000 more items in a window, and prints a line of JSON.
#include <stdio.h>

#include "core/os/system.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "support/desk.h"
#include "ui/catalogue/catalogue.h"

enum { ITEMS = 5000, COLUMNS = 9 };

typedef struct {
    Catalogue *catalogue;
    Counter counter;
    Renderer *renderer;
    Desk *desk;
} Bench;

static Content *load_crowded_content(void) {
    char *folder = test_folder_create();
    test_write(folder, "crowd/mod.json", "{\"id\": \"crowd\", \"depends\": {\"base\": \"*\"}}");
    for (int i = 0; i < ITEMS; i++) {
        char *path = text_format("crowd/blocks/thing_%d.json", i);
        test_write(folder, path, "{\"texture\": \"base.texture.stone\"}");
        free(path);
    }
    Content *content = test_content(folder, NULL);
    test_folder_destroy(folder);
    return content;
}

static void show(Ui *ui, void *user) {
    Bench *bench = user;
    ui_screen(ui, "palette");
    Rect area = ui_window(ui, NULL, COLUMNS * UI_SLOT + UI_SCROLLBAR, 240);
    catalogue_palette(bench->catalogue, ui, area, &bench->counter, &(FormClick){0});
}

// Reading the frame back makes the driver finish it.
static double frame_milliseconds(Bench *bench) {
    double start = clock_seconds();
    desk_frame(bench->desk);
    renderer_draw_flat(bench->renderer,
                       &(ViewDesc){.width = bench->desk->width, .height = bench->desk->height},
                       &bench->desk->list);
    Image pixel = renderer_read_frame(&(ViewDesc){.width = 1, .height = 1});
    image_deinit(&pixel);
    return (clock_seconds() - start) * 1000;
}

int main(void) {
    Content *content = load_crowded_content();
    Bench bench = {catalogue_create(), {.content = content}, NULL, NULL};
    Desk *desk = bench.desk = desk_create(content, "en", show, &bench);
    Error err;
    Window *window = window_create("palette", desk->width, desk->height, &err);
    check(window, "%s", err.message);
    resources_mount(desk->resources, SHADER_MOUNT, folder_source_create("shaders"), &(Problems){0});
    bench.renderer =
        renderer_create(&(RendererDesc){.resources = desk->resources, .load_gl = window_gl_loader()}, &err);
    check(bench.renderer && renderer_set_content(bench.renderer, content, &err), "%s", err.message);
    frame_milliseconds(&bench); // The driver compiles its shaders.
    catalogue_forget(bench.catalogue);
    double opening = frame_milliseconds(&bench), total = 0, slowest = 0, typing = 0;

    int frames = (int)content_state_count(content, KIND_ITEM) / COLUMNS; // A notch is a little over a row.
    desk_move(desk, desk->width / 2, desk->height / 2);
    for (int i = 0; i < frames; i++) {
        desk_tap(desk, INPUT_WHEEL_DOWN);
        double milliseconds = frame_milliseconds(&bench);
        total += milliseconds, slowest = fmax(slowest, milliseconds);
    }
    check(desk_find(desk, "base.item.stick"), "the palette did not reach its end");
    desk_shortcut(desk, 'f');
    for (const char *at = "thing 4321"; *at; at++) {
        desk_type(desk, (char[]){*at, '\0'});
        typing = fmax(typing, frame_milliseconds(&bench));
    }
    check(desk_find(desk, "crowd.item.thing_4321"), "the search found nothing");
    printf("{\"opening\":%.3f,\"mean while scrolling\":%.3f,\"slowest while scrolling\":%.3f,\"slowest while "
           "searching\":%.3f}\n",
           opening, total / frames, slowest, typing);
    renderer_destroy(bench.renderer);
    window_destroy(window);
    desk_destroy(desk);
    catalogue_destroy(bench.catalogue);
    content_destroy(content);
    return 0;
}
