// Multiplayer: the servers that the player has saved, those found on the local network, and any other.
#include "ui/screens/state.h"

enum { WIDTH = 340, ROW_HEIGHT = 2 * LINE_HEIGHT + 8, ROWS = 4, ADDRESS_CHARACTERS = 260 };
static const double SEARCH_SECONDS = 1.5; // After which it says that it found nothing.

static void refresh(Menus *menus) {
    ServersScreen *servers = &menus->servers;
    Error err = {0};
    server_cards_deinit(&servers->cards);
    servers->cards = menus->host.list_servers(menus->host.user, &err);
    if (*err.message) menus_fail(menus, "servers.unreadable", &err);
}

static bool is_saved(const ServersScreen *servers, const char *address) {
    for (size_t i = 0; address && i < servers->cards.count; i++)
        if (!servers->cards.items[i].title && text_equal(servers->cards.items[i].address, address))
            return true;
    return false;
}

void servers_open(Menus *menus, Ui *ui) {
    (void)ui;
    ServersScreen *servers = &menus->servers;
    servers->address.limit = ADDRESS_CHARACTERS;
    servers->searched = 0;
    menus->host.search(menus->host.user, false, NULL);
    refresh(menus);
    if (!servers->address.text.count && servers->cards.count)
        text_edit_set(&servers->address, servers->cards.items[0].address);
    text_edit_select(&servers->address, 0, servers->address.text.count);
}

static void show_card(Ui *ui, Rect row, const ServerCard *card) {
    Painter *painter = ui_painter(ui);
    row = rect_inset(row, 6, 4);
    Rect top = rect_cut_top(&row, LINE_HEIGHT, 0);
    if (!card->title) {
        paint_line(painter, top, card->address, 0, COLOR_TEXT);
        paint_line(painter, row, ui_say(ui, "servers.saved"), 0, COLOR_DIM);
        return;
    }
    const char *count = ui_print(ui, "%d/%d", card->players, card->most_players);
    paint_line(painter, rect_cut_right(&top, font_width(painter->font, TEXT_KEY(count)), UI_GAP), count, 1,
               COLOR_GOOD);
    paint_line(painter, top, card->title, 0, COLOR_TEXT);
    const char *where =
        ui_say_with(ui, card->foreign ? "servers.other_version" : "servers.nearby", card->address);
    paint_line(painter, row, where, 0, card->foreign ? COLOR_ERROR : COLOR_ACCENT);
}

// Choosing one puts its address in the field. Returns whether it is to be joined.
static bool show_list(ServersScreen *servers, Ui *ui, Rect rect) {
    Rect inside = ui_well(ui, rect);
    bool join = false;
    if (!servers->cards.count) {
        Rect middle = rect_centred(inside, inside.width - 2 * UI_PAD, 2 * LINE_HEIGHT);
        ui_paragraph(ui, &middle, ui_say(ui, "servers.none"), 0.5F, COLOR_DIM);
    }
    for (UiList list = ui_list(ui, inside, &servers->scroll, (int)servers->cards.count, ROW_HEIGHT);
         ui_list_next(ui, &list);) {
        const ServerCard *card = &servers->cards.items[list.index];
        bool chosen = text_equal(card->address, text_edit_string(&servers->address));
        UiTouch touch = ui_entry(ui, list.row, chosen);
        join |= chosen && (ui_device(ui) == DEVICE_MOUSE ? touch.double_press : touch.pressed);
        ui_name(ui, card->title ? card->title : card->address);
        if (touch.pressed) text_edit_set(&servers->address, card->address);
        show_card(ui, list.row, card);
    }
    return join;
}

static void show_search(Menus *menus, Ui *ui, Rect row) {
    ServersScreen *servers = &menus->servers;
    Error err;
    bool in_vain = servers->searched > 0 && !(servers->cards.count && servers->cards.items[0].title);
    if (ui_button(ui, in_vain ? rect_column(row, 0, 2, UI_GAP) : row, ui_say(ui, "servers.search"))) {
        servers->searched = ui_seconds(ui);
        if (!menus->host.search(menus->host.user, true, &err)) menus_fail(menus, "servers.no_search", &err);
        refresh(menus);
    }
    if (menus->host.has_found_more(menus->host.user)) refresh(menus);
    if (in_vain)
        ui_label(ui, rect_column(row, 1, 2, UI_GAP),
                 ui_say(ui, ui_seconds(ui) - servers->searched < SEARCH_SECONDS ? "servers.searching"
                                                                                : "servers.none_found"),
                 0.5F, COLOR_DIM);
}

void servers_pass(Menus *menus, Ui *ui) {
    ServersScreen *servers = &menus->servers;
    const MenuHost *host = &menus->host;
    Rect area = ui_window(ui, ui_say(ui, "title.multiplayer"), WIDTH,
                          ROWS * ROW_HEIGHT + 3 * (UI_ROW + UI_GAP) + 2 * UI_GAP);
    Rect buttons = rect_cut_bottom(&area, UI_ROW, UI_GAP), search = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    ui_focus_first(ui);
    bool join = ui_field(ui, labelled_row(ui, &area, "servers.address"), &servers->address,
                         ui_say(ui, "servers.address_hint"))
                    .submitted &&
                ui_device(ui) != DEVICE_PAD;
    join |= show_list(servers, ui, area);
    show_search(menus, ui, search);

    const char *typed = text_edit_string(&servers->address);
    char *address = host->spell_address(typed);
    bool given = typed[strspn(typed, " ")], saved = is_saved(servers, address);
    bool back = ui_button(ui, rect_column(buttons, 0, 4, UI_GAP), ui_say(ui, "menu.back"));
    Error err;
    ui_disable(ui, !given);
    if (ui_button(ui, rect_column(buttons, 1, 4, UI_GAP),
                  ui_say(ui, saved ? "servers.forget" : "servers.save"))) {
        if (!address) menus_tell(menus, "servers.not_saved", "servers.bad_address");
        else if (!host->keep_server(host->user, address, !saved, &err))
            menus_fail(menus, "servers.not_saved", &err);
        refresh(menus);
    }
    join |=
        ui_button_styled(ui, rect_column(buttons, 1, 2, UI_GAP), ui_say(ui, "servers.join"), BUTTON_PRIMARY);
    ui_disable(ui, false);
    if (back || ui_back(ui)) {
        menus_back(menus);
        host->search(host->user, false, NULL);
    } else if (join && given) {
        if (!address) menus_tell(menus, "net.not_joined", "servers.bad_address");
        else if (!host->join(host->user, address, &err)) menus_fail(menus, "net.not_joined", &err);
    }
    free(address);
}
