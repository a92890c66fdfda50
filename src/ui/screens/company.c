// Playing together, from the pause screen: opening a game to friends, how they reach it, and who is here.
#include "ui/screens/state.h"

enum {
    WIDTH = 320,
    PORT_CHARACTERS = 5,
    KEY_DIGITS = 32, // As many as fit on a line.
    LIST_ROWS = 4,
    PING_WIDTH = 52,
    KICK_WIDTH = 64,
    ROW_HEIGHT = UI_ROW + 2
};

void company_open(Menus *menus, Ui *ui) {
    CompanyScreen *company = &menus->company;
    company->port.limit = PORT_CHARACTERS;
    if (company->port.text.count) return;
    text_edit_set(&company->port, ui_print(ui, "%d", menus->scene->settings->net.port));
    company->announce = true;
}

static void offer_to_open(Menus *menus, Ui *ui) {
    CompanyScreen *company = &menus->company;
    const char *about = ui_say(ui, "company.about");
    Rect area = ui_window(ui, ui_say(ui, "company.open_title"), WIDTH,
                          ui_paragraph_height(ui, about, WIDTH) + 3 * (UI_ROW + UI_GAP) + 2 * UI_GAP);
    Rect buttons = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    ui_paragraph(ui, &area, about, 0, COLOR_TEXT);
    ui_field(ui, labelled_row(ui, &area, "company.port"), &company->port, ui_say(ui, "company.port"));
    ui_toggle(ui, ui_row(&area), ui_say(ui, "company.announce"), &company->announce);
    bool back = ui_button(ui, rect_column(buttons, 0, 2, UI_GAP), ui_say(ui, "menu.back"));
    int64_t port = 0;
    ui_disable(ui,
               !text_to_integer(text_edit_string(&company->port), &port) || port < 0 || port > UINT16_MAX);
    ui_focus_first(ui);
    if (ui_button_styled(ui, rect_column(buttons, 1, 2, UI_GAP), ui_say(ui, "company.open"), BUTTON_PRIMARY))
        menus->host.wish_hosting(menus->host.user, (HostingWish){HOSTING_OPEN, (int)port, company->announce});
    ui_disable(ui, false);
    if (back || ui_back(ui)) menus_back(menus);
}

static void show_player(Menus *menus, Ui *ui, Rect row, Json player) {
    const char *name = json_string(json_get(player, "name"));
    row = rect_inset(row, UI_GAP, 1);
    Rect button =
        menus->scene->client->mirror.commands ? rect_cut_right(&row, KICK_WIDTH, UI_GAP) : (Rect){0};
    if (json_exists(json_get(player, "address")) && !text_equal_any_case(name, menus->host.profile->name) &&
        ui_button(ui, button, ui_say(ui, "company.kick")))
        menus->host.kick(menus->host.user, name);
    const char *ping = ui_print(ui, "%.0f", json_number(json_get(player, "ping")));
    ui_label(ui, rect_cut_right(&row, PING_WIDTH, UI_GAP), ui_say_with(ui, "company.ping", ping), 1,
             COLOR_DIM);
    ui_label(ui, row, name, 0, json_bool(json_get(player, "operator")) ? COLOR_ACCENT : COLOR_TEXT);
}

static void show_players(Menus *menus, Ui *ui, Rect rect) {
    Json players = menus->scene->players;
    for (UiList list =
             ui_list(ui, ui_well(ui, rect), &menus->company.scroll, (int)json_count(players), ROW_HEIGHT);
         ui_list_next(ui, &list);) {
        Json player = json_first(players);
        for (int i = 0; i < list.index; i++) player = json_next(player);
        show_player(menus, ui, list.row, player);
    }
}

static const char *how_to_reach(Ui *ui, const char *address, const char *port) {
    return ui_say_with(ui, text_starts_with(address, "127.") ? "company.loopback" : "company.forward",
                       address, port);
}

void company_pass(Menus *menus, Ui *ui) {
    const MenuScene *scene = menus->scene;
    if (!scene->client) return;
    if (!scene->is_guest && !scene->hosted_port) {
        offer_to_open(menus, ui);
        return;
    }
    ui_scope(ui, "open");
    const char *port = ui_print(ui, "%d", scene->hosted_port);
    const char *how = scene->is_guest ? "" : how_to_reach(ui, scene->hosted_at, port);
    int above = scene->is_guest ? 0 : 4 * LINE_HEIGHT + 4 * UI_GAP + ui_paragraph_height(ui, how, WIDTH);
    Rect area = ui_window(ui, ui_say(ui, scene->is_guest ? "company.players" : "company.opened"), WIDTH,
                          above + LIST_ROWS * ROW_HEIGHT + UI_ROW + 2 * UI_GAP);
    Rect buttons = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    if (!scene->is_guest) {
        ui_label(ui, rect_cut_top(&area, LINE_HEIGHT, 0), ui_say(ui, "company.address"), 0.5F, COLOR_DIM);
        Rect address = rect_cut_top(&area, 2 * LINE_HEIGHT, UI_GAP);
        paint_large_label(ui_painter(ui), address.x + address.width / 2, address.y,
                          ui_print(ui, "%s:%s", scene->hosted_at, port), 0.5F, 2, COLOR_ACCENT);
        ui_paragraph(ui, &area, how, 0.5F, COLOR_TEXT);
        const char *key = ui_print(ui, "%.*s", KEY_DIGITS, scene->hosted_key.hex);
        ui_label(ui, rect_cut_top(&area, LINE_HEIGHT, UI_GAP), ui_say_with(ui, "company.key", key), 0.5F,
                 COLOR_DIM);
    }
    show_players(menus, ui, area);
    if (!scene->is_guest && ui_button(ui, rect_column(buttons, 0, 2, UI_GAP), ui_say(ui, "company.close")))
        menus->host.wish_hosting(menus->host.user, (HostingWish){.kind = HOSTING_CLOSE});
    ui_focus_first(ui);
    if (ui_button_styled(ui, scene->is_guest ? buttons : rect_column(buttons, 1, 2, UI_GAP),
                         ui_say(ui, "menu.done"), BUTTON_PRIMARY) ||
        ui_back(ui))
        menus_back(menus);
}
