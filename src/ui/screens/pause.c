// The two screens that interrupt play: pause, and death.
#include "ui/screens/state.h"

enum { WIDTH = 220, ROWS = 7, DEATH_WIDTH = 200 };
static const double MOURNING_SECONDS = 0.8; // Before the buttons come, so that a last jump presses none.

static const char *leaving_label(const Menus *menus, Ui *ui) {
    return ui_say(ui, menus->scene->is_guest ? "pause.disconnect" : "pause.leave");
}

void pause_open(Menus *menus, Ui *ui) {
    (void)ui;
    menus->mode = menus->scene->client->mirror.creative;
    menus->difficulty = (int)menus->scene->client->mirror.difficulty;
}

void pause_pass(Menus *menus, Ui *ui) {
    const MenuHost *host = &menus->host;
    const MenuScene *scene = menus->scene;
    bool shared = scene->is_guest || scene->hosted_port;
    bool commands = scene->client && scene->client->mirror.commands;
    Rect area = ui_window(ui, ui_say(ui, shared ? "pause.shared" : "pause.title"), WIDTH,
                          (commands ? ROWS : ROWS - 2) * (UI_ROW + UI_GAP) + 2 * UI_GAP);
    ui_focus_first(ui);
    bool resume =
        ui_button_styled(ui, rect_cut_top(&area, UI_ROW, UI_PAD), ui_say(ui, "pause.resume"), BUTTON_PRIMARY);
    Rect row = ui_row(&area);
    if (ui_button(ui, scene->is_guest ? row : rect_column(row, 0, 2, UI_GAP), ui_say(ui, "menu.settings")))
        menus_push(menus, SCREEN_SETTINGS);
    if (!scene->is_guest && ui_button(ui, rect_column(row, 1, 2, UI_GAP), ui_say(ui, "menu.mods"))) {
        menus->mods.target = FOR_GAME;
        menus_push(menus, SCREEN_MODS);
    }
    if (ui_button(ui, ui_row(&area), ui_say(ui, shared ? "company.players" : "company.open_title")))
        menus_push(menus, SCREEN_COMPANY);
    if (ui_button(ui, rect_cut_top(&area, UI_ROW, UI_PAD), ui_say(ui, "login.title")))
        menus_push(menus, SCREEN_LOGIN);
    if (commands && mode_row(ui, &area, &menus->mode)) host->set_mode(host->user, menus->mode);
    if (commands && difficulty_row(ui, &area, &menus->difficulty))
        host->set_difficulty(host->user, (Difficulty)menus->difficulty);
    if (ui_button(ui, rect_cut_bottom(&area, UI_ROW, 0), leaving_label(menus, ui))) host->leave(host->user);
    if (resume || ui_back(ui) || ui_pressed(ui, INPUT_PAD_START)) menus_back(menus);
}

void death_pass(Menus *menus, Ui *ui) {
    const MenuHost *host = &menus->host;
    Painter *painter = ui_painter(ui);
    Rect all = ui_bounds(ui), words = {UI_PAD, all.height * 28 / 100, all.width - 2 * UI_PAD, all.height};
    float share = (float)((ui_seconds(ui) - menus->opened) / MOURNING_SECONDS);
    paint_fill(painter, rect_inset(all, -1, -1), color_faded((Color){64, 6, 10, 170}, share));
    paint_large_label(painter, all.width / 2, words.y, ui_say(ui, "death.title"), 0.5F, 3,
                      color_faded(COLOR_TEXT, share));
    rect_cut_top(&words, 3 * LINE_HEIGHT, UI_PAD);
    const char *cause =
        lang_find(ui_lang(ui), ui_print(ui, "death.cause.%s", menus->scene->client->mirror.condition.cause));
    ui_paragraph(ui, &words, cause ? cause : ui_say(ui, "death.cause.unknown"), 0.5F,
                 color_faded(COLOR_TEXT, share));
    if (share < 1) return;

    Rect area = {(all.width - DEATH_WIDTH) / 2, words.y + 3 * UI_PAD, DEATH_WIDTH, words.height};
    if (!menus->offers_respawn) ui_focus_next(ui);
    menus->offers_respawn = true;
    if (ui_button_styled(ui, ui_row(&area), ui_say(ui, "death.respawn"), BUTTON_PRIMARY))
        host->respawn(host->user);
    if (ui_button(ui, ui_row(&area), leaving_label(menus, ui))) host->leave(host->user);
}
