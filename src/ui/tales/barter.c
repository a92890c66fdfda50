// A trader's wares: what the player can buy on the left, and what they can sell on the right.
#include "ui/tales/parts.h"

enum { WIDTH = 420, ROW = 22, LEAST_ROWS = 4, MOST_ROWS = 9, BACK_WIDTH = 72 };

// An amount and its item's icon, against the right of `*rect`, which loses that much.
static void paint_sum(Ui *ui, Rect *rect, const ItemState *item, int amount, Color color) {
    Painter *painter = ui_painter(ui);
    Rect icon = rect_centred(rect_cut_right(rect, ICON_SIZE, 1), ICON_SIZE, ICON_SIZE);
    const char *text = ui_print(ui, "%d", amount);
    paint_item(painter, icon.x, icon.y, item);
    paint_line(painter, rect_cut_right(rect, font_width(painter->font, TEXT_KEY(text)), UI_GAP), text, 1,
               color);
}

static const char *describe_offer(Ui *ui, const Content *content, Json offer, ItemStack lot, bool sold) {
    const char *obstacle = page_text(offer, "obstacle");
    const char *stock = ui_print(ui, "%d", page_number(offer, "stock") * lot.count);
    return ui_print(ui, "%s\n%s", ui_describe(ui, content, lot),
                    *obstacle ? ui_say(ui, ui_print(ui, "barter.obstacle.%s", obstacle))
                              : ui_say_with(ui, sold ? "barter.has" : "barter.wants", stock));
}

static Color color_of_price(const char *obstacle) {
    if (!*obstacle) return COLOR_ACCENT;
    return text_equal(obstacle, "funds") || text_equal(obstacle, "purse") ? COLOR_ERROR : COLOR_FAINT;
}

static void run_offer(Ui *ui, Client *client, Rect row, Json offer, bool sold) {
    const Content *content = client->mirror.content;
    Painter *painter = ui_painter(ui);
    ItemStack lot = {page_item(content, offer, "item"), .count = page_number(offer, "count")};
    const char *name = lang_item(ui_lang(ui), content, lot.item), *obstacle = page_text(offer, "obstacle");
    UiTouch touch = ui_entry(ui, row, false);
    ui_name(ui, name);
    if (!lot.item) return;
    if (touch.pointed) ui_tooltip(ui, describe_offer(ui, content, offer, lot, sold));
    Rect area = rect_inset(row, 3, 0);
    Rect icon = rect_centred(rect_cut_left(&area, ICON_SIZE, UI_GAP + 2), ICON_SIZE, ICON_SIZE);
    paint_stack(painter, icon.x, icon.y, content, lot);
    paint_sum(ui, &area, &content->items[page_item(content, offer, "paid_in")], page_number(offer, "price"),
              color_of_price(obstacle));
    paint_line(painter, area, name, 0, *obstacle ? COLOR_FAINT : COLOR_TEXT);
    bool all = touch.clicked
                   ? ui_modifiers(ui) & MODIFIER_SHIFT
                   : touch.pointed && (ui_pressed(ui, INPUT_PAD_Y) || ui_pressed(ui, INPUT_MOUSE_RIGHT));
    if ((touch.clicked || all) && !*obstacle)
        client_tales_ask(client, TALE_DEAL, page_number(offer, "offer"),
                         all ? page_number(offer, "most") : 1);
}

static void run_side(Ui *ui, Client *client, UiScroll *scroll, Rect area, bool sold) {
    const Content *content = client->mirror.content;
    Json page = client_page(client, PAGE_TALK), offers = json_get(page, sold ? "sells" : "buys");
    Rect head = rect_cut_top(&area, ICON_SIZE, 2);
    StateId currency = page_item(content, page, "currency");
    if (currency) {
        paint_sum(ui, &head, &content->items[currency], page_number(page, sold ? "funds" : "purse"),
                  COLOR_TEXT);
        paint_line(ui_painter(ui), head, ui_say(ui, sold ? "barter.funds" : "barter.purse"), 1, COLOR_DIM);
    }
    paint_line(ui_painter(ui), head, ui_say(ui, sold ? "barter.buy" : "barter.sell"), 0, COLOR_ACCENT);
    Rect well = ui_well(ui, area);
    if (!json_count(offers))
        paint_line(ui_painter(ui), well, ui_say(ui, "barter.nothing"), 0.5F, COLOR_FAINT);
    ui_scope(ui, sold ? "sells" : "buys");
    for (UiList list = ui_list(ui, well, scroll, (int)json_count(offers), ROW); ui_list_next(ui, &list);)
        run_offer(ui, client, list.row, page_at(offers, list.index), sold);
}

void barter_screen(Ui *ui, TalkScreen *screen, Client *client, bool is_new) {
    static const char *const HELP[] = {[DEVICE_KEYBOARD] = "barter.help.keys",
                                       [DEVICE_MOUSE] = "barter.help.mouse",
                                       [DEVICE_PAD] = "barter.help.pad"};
    Json page = client_page(client, PAGE_TALK);
    size_t rows = MAX(json_count(json_get(page, "sells")), json_count(json_get(page, "buys")));
    ui_shade(ui);
    Rect area =
        ui_window(ui, "", WIDTH, (int)CLAMP(rows, LEAST_ROWS, MOST_ROWS) * ROW + ICON_SIZE + UI_ROW + 12);
    talk_show_speaker(ui, client->mirror.content, page,
                      (Rect){area.x, area.y - UI_PAD - UI_TITLE + 3, area.width, UI_TITLE});
    Rect foot = rect_cut_bottom(&area, UI_ROW, UI_GAP + 2);
    if (is_new) ui_focus_next(ui);
    for (int side = 0; side < 2; side++)
        run_side(ui, client, &screen->scrolls[side], rect_column(area, side, 2, UI_PAD), side == 0);
    ui_scope(ui, "foot");
    bool back = ui_button(ui, rect_cut_right(&foot, BACK_WIDTH, UI_GAP), ui_say(ui, "barter.back"));
    paint_line(ui_painter(ui), foot, ui_say(ui, HELP[ui_device(ui)]), 0, COLOR_DIM);
    if (back) client_tales_ask(client, TALE_CHOOSE, 0, 0);
    else if (ui_back(ui)) client_tales_ask(client, TALE_LEAVE, 0, 0);
}
