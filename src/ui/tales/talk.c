// A talk: a panel beside the speaker, or on a narrow screen below them.
#include "ui/tales/parts.h"

enum {
    LEAST_WIDTH = 200,
    MOST_WIDTH = 320,
    FACE_ROOM = 56,
    MARGIN = 4,
    NUMBER_ROOM = 16,
    CHOICE_PAD = 2,
    KEYS = 9
};

// Its "text", with the names in.
static const char *talk_say(Ui *ui, const Content *content, Json page, Json said) {
    const Lang *lang = ui_lang(ui);
    return ui_say_with(ui, page_text(said, "text"), page_text(page, "player"),
                       tale_name(lang, content, page_text(page, "name")),
                       ui_print(ui, "%d", page_number(said, "count")),
                       lang_item(lang, content, page_item(content, said, "item")));
}

static void show_mood(Ui *ui, const char *mood, Rect *bar) {
    const char *word = ui_say(ui, ui_print(ui, "talk.mood.%s", mood));
    Color color = text_equal(mood, "neutral") ? COLOR_DIM : COLOR_ERROR;
    if (text_equal(mood, "warm")) color = COLOR_GOOD;
    Painter *painter = ui_painter(ui);
    paint_line(painter, rect_cut_right(bar, font_width(painter->font, TEXT_KEY(word)), UI_PAD), word, 1,
               color);
}

void talk_show_speaker(Ui *ui, const Content *content, Json page, Rect bar) {
    Painter *painter = ui_painter(ui);
    const char *name = tale_name(ui_lang(ui), content, page_text(page, "name"));
    if (*page_text(page, "mood")) show_mood(ui, page_text(page, "mood"), &bar);
    int width = MIN(font_width(painter->font, TEXT_KEY(name)), bar.width);
    paint_line(painter, rect_cut_left(&bar, width, UI_PAD), name, 0, COLOR_ACCENT);
    if (bar.width > UI_ROW) paint_line(painter, bar, ui_say(ui, page_text(page, "title")), 0, COLOR_DIM);
}

static int choice_height(Ui *ui, const char *text, int width) {
    return ui_paragraph_height(ui, text, width - NUMBER_ROOM - UI_GAP) + 2 * CHOICE_PAD;
}

static int measure(Ui *ui, const Content *content, Json page, int width) {
    int height = ui_paragraph_height(ui, talk_say(ui, content, page, page), width) + 3 * UI_GAP;
    JSON_EACH(choice, json_get(page, "choices"))
        height += choice_height(ui, talk_say(ui, content, page, choice), width);
    return height;
}

static bool run_choice(Ui *ui, Rect *area, Json choice, const char *text, int index) {
    Painter *painter = ui_painter(ui);
    Rect row = rect_cut_top(area, choice_height(ui, text, area->width), 0);
    UiTouch touch = ui_entry(ui, row, false);
    ui_name(ui, text);
    Rect words = rect_inset(row, 0, CHOICE_PAD), number = rect_cut_left(&words, NUMBER_ROOM, 0);
    words.width -= UI_GAP;
    bool has_key = index < KEYS && ui_device(ui) != DEVICE_PAD;
    paint_label(painter, number.x + NUMBER_ROOM / 2, number.y, has_key ? ui_print(ui, "%d", index + 1) : "·",
                0.5F, touch.pointed ? COLOR_ACCENT : COLOR_FAINT);
    Color color = touch.pointed ? COLOR_TEXT : COLOR_DIM;
    paint_wrapped(painter, words, text, 0, page_flag(choice, "quest") ? COLOR_ACCENT : color);
    return touch.clicked || (index < KEYS && ui_pressed(ui, (Input)(INPUT_KEY_1 + index)));
}

// Its top stays where it is from line to line, unless it needs the room.
static Rect place_panel(Ui *ui, const Content *content, Json page) {
    Rect room = rect_inset(ui_bounds(ui), MARGIN, MARGIN);
    int half = room.width / 2 - FACE_ROOM;
    bool beside = half >= LEAST_WIDTH;
    int width = beside ? MIN(half, MOST_WIDTH) : room.width;
    int height = MIN(measure(ui, content, page, width - 2 * UI_PAD) + 2 * UI_PAD + UI_TITLE,
                     beside ? room.height : room.height * 2 / 3);
    int lowest = rect_bottom(room) - height;
    return beside ? (Rect){room.x + half - width, MIN(room.height / 5, lowest), width, height}
                  : (Rect){room.x, lowest, width, height};
}

static void show_line(Ui *ui, TalkScreen *screen, Client *client, bool is_new) {
    const Content *content = client->mirror.content;
    Json page = client_page(client, PAGE_TALK);
    Rect panel = place_panel(ui, content, page);
    Rect inside = ui_window_at(ui, panel, "");
    talk_show_speaker(ui, content, page, (Rect){inside.x, panel.y + 3, inside.width, UI_TITLE});

    Rect area = ui_scroll_begin(ui, inside, &screen->scrolls[0]);
    const char *text = talk_say(ui, content, page, page);
    paint_wrapped(ui_painter(ui), rect_cut_top(&area, ui_paragraph_height(ui, text, area.width), UI_GAP),
                  text, 0, COLOR_TEXT);
    ui_rule(ui, rect_cut_top(&area, UI_GAP, UI_GAP));
    int index = 0, chosen = -1;
    if (is_new) ui_focus_next(ui);
    JSON_EACH(choice, json_get(page, "choices")) {
        if (run_choice(ui, &area, choice, talk_say(ui, content, page, choice), index)) chosen = index;
        index++;
    }
    ui_scroll_end(ui, area);
    if (chosen >= 0) client_tales_ask(client, TALE_CHOOSE, chosen, 0);
    else if (ui_back(ui)) client_tales_ask(client, TALE_LEAVE, 0, 0);
}

void talk_screen(Ui *ui, TalkScreen *screen, Client *client) {
    Json page = client_page(client, PAGE_TALK);
    double serial = json_number(json_get(page, "serial"));
    bool is_new = serial != screen->serial, trading = json_exists(json_get(page, "sells"));
    if (is_new) *screen = (TalkScreen){.serial = serial};
    ui_screen(ui, trading ? "barter" : "talk");
    (trading ? barter_screen : show_line)(ui, screen, client, is_new);
}
