#include "support/clicking.h"

void game_await_screen(Game *game, const char *name) {
    char *part = name ? text_format("\"screen\":\"%s\"", name) : mem_copy_text("\"screen\":null");
    game_await(game, "widgets", part);
    free(part);
}

Json game_widget(Game *game, const char *label) {
    char *part = text_format("\"label\":\"%s\"", label);
    game_await(game, "widgets", part);
    free(part);
    JSON_EACH(widget, field(json_root(game->reply), "widgets"))
        if (text_equal(string(widget, "label"), label)) return widget;
    check(false, "no widget says %s", label);
}

void game_click(Game *game, const char *label) {
    Json widget = game_widget(game, label);
    check(!json_bool(field(widget, "disabled")), "%s is disabled", label);
    game_ask(game, "input pointer %g %g\ninput tap mouse.left",
             number(widget, "rect.0") + number(widget, "rect.2") - 6,
             number(widget, "rect.1") + number(widget, "rect.3") / 2);
}
