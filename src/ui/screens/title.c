// The two screens under the logo: the title, and loading.
#include "ui/portrait.h"
#include "ui/screens/state.h"

enum { BUTTON_WIDTH = 168, BAR_WIDTH = 220, BAR_HEIGHT = 8, CARD_HEIGHT = 40 };

// Returns a column of that width beneath it.
static Rect show_logo(const Menus *menus, Ui *ui, int width) {
    Rect all = ui_bounds(ui);
    const Image *logo = &menus->logo.image;
    int times = all.height >= 300 && all.width >= 2 * logo->width + 2 * UI_PAD ? 2 : 1;
    Rect place = rect_centred(all, logo->width * times, logo->height * times);
    place.y = all.height * 27 / 100 - place.height / 2;
    paint_picture(ui_painter(ui), place, &menus->logo, (Rect){0}, COLOR_WHITE);
    int top = MAX(all.height * 52 / 100, rect_bottom(place) + UI_PAD);
    return (Rect){(all.width - width) / 2, top, width, all.height - top};
}

static void show_profile(Menus *menus, Ui *ui, int room) {
    const Profile *profile = menus->host.profile;
    Painter *painter = ui_painter(ui);
    int width = MIN(font_width(painter->font, TEXT_KEY(profile->name)) + 42, room);
    Rect card = {UI_PAD, painter->height - CARD_HEIGHT - UI_PAD, width, CARD_HEIGHT};
    if (ui_button(ui, card, "")) menus_push(menus, SCREEN_LOGIN);
    ui_name(ui, profile->name);
    ui_tooltip(ui, ui_say(ui, "login.title"));
    card = rect_inset(card, 5, 4);
    Rect figure = rect_cut_left(&card, 22, UI_GAP);
    paint_portrait(painter, figure.x, figure.y - 1, figure.width, figure.height,
                   &(Portrait){profile->look, .yaw = 20, .seconds = (float)ui_seconds(ui)});
    paint_line(painter, card, profile->name, 0, COLOR_TEXT);
}

void title_pass(Menus *menus, Ui *ui) {
    Rect area = show_logo(menus, ui, BUTTON_WIDTH), all = ui_bounds(ui);
    ui_focus_first(ui);
    if (ui_button_styled(ui, rect_cut_top(&area, UI_ROW + 6, UI_GAP), ui_say(ui, "title.play"),
                         BUTTON_PRIMARY))
        menus_push(menus, SCREEN_SAVES);
    if (ui_button(ui, ui_row(&area), ui_say(ui, "title.multiplayer"))) menus_push(menus, SCREEN_SERVERS);
    if (ui_button(ui, ui_row(&area), ui_say(ui, "menu.settings"))) menus_push(menus, SCREEN_SETTINGS);
    if (ui_button(ui, ui_row(&area), ui_say(ui, "menu.mods"))) {
        menus->mods.target = FOR_NEW_SAVE;
        menus_push(menus, SCREEN_MODS);
    }
    if (ui_button(ui, ui_row(&area), ui_say(ui, "title.quit"))) menus->host.quit(menus->host.user);
    show_profile(menus, ui, area.x - 2 * UI_PAD);
    paint_label(ui_painter(ui), all.width - UI_PAD, all.height - UI_PAD - LINE_HEIGHT, NINEFOLD_VERSION, 1,
                COLOR_TEXT);
}

void loading_pass(Menus *menus, Ui *ui) {
    Rect below = show_logo(menus, ui, BAR_WIDTH);
    Rect area = ui_panel(ui, rect_cut_top(&below, 2 * UI_PAD + LINE_HEIGHT + UI_GAP + BAR_HEIGHT, UI_PAD));
    const MenuScene *scene = menus->scene;
    if (scene->progress >= 0)
        ui_progress(ui, rect_cut_bottom(&area, BAR_HEIGHT, UI_GAP), scene->progress, COLOR_GOOD);
    ui_label(ui, area, ui_say(ui, scene->task), 0.5F, COLOR_TEXT);
    bool cancels = scene->is_guest &&
                   ui_button(ui, rect_column(ui_row(&below), 1, 3, UI_GAP), ui_say(ui, "menu.cancel"));
    if (cancels || ui_back(ui)) menus->host.leave(menus->host.user);
}
