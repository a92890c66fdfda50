// The journal: the quests on the left, newest first, and the story of the chosen one on the right.
#include "ui/tales/parts.h"

enum { WIDTH = 470, HEIGHT = 250, ROW = 22, BUTTON_WIDTH = 96 };

static Json quests_of(const Client *client, int tab) {
    return json_get(client_page(client, tab ? PAGE_FINISHED : PAGE_ACTIVE), "quests");
}

static bool has_failed(Json quest) { return text_equal(page_text(quest, "state"), "failed"); }

static void run_list(Ui *ui, JournalScreen *screen, const Content *content, Json quests, Rect well) {
    Painter *painter = ui_painter(ui);
    int count = (int)json_count(quests);
    ui_scope(ui, "quests");
    for (UiList list = ui_list(ui, well, &screen->list, count, ROW); ui_list_next(ui, &list);) {
        Json quest = page_at(quests, count - 1 - list.index);
        const char *title = ui_say(ui, page_text(quest, "title"));
        if (list.index == screen->chosen) ui_focus_first(ui);
        UiTouch touch = ui_entry(ui, list.row, list.index == screen->chosen);
        ui_name(ui, title);
        if ((touch.clicked || touch.ringed) && list.index != screen->chosen) {
            screen->chosen = list.index;
            screen->details = (UiScroll){0};
        }
        Rect row = rect_inset(list.row, 3, 0);
        Rect icon = rect_centred(rect_cut_left(&row, ICON_SIZE, UI_GAP), ICON_SIZE, ICON_SIZE);
        StateId item = page_item(content, quest, "icon");
        if (item) paint_item(painter, icon.x, icon.y, &content->items[item]);
        Color color = has_failed(quest) ? COLOR_FAINT : COLOR_TEXT;
        paint_line(painter, row, title, 0, page_flag(quest, "tracked") ? COLOR_ACCENT : color);
    }
}

static void show_paragraph(Ui *ui, Rect *area, const char *text, Color color, int gap) {
    if (!*text) return;
    paint_wrapped(ui_painter(ui), rect_cut_top(area, ui_paragraph_height(ui, text, area->width), gap), text,
                  0, color);
}

static void show_goals(Ui *ui, const Content *content, Json quest, Rect *area) {
    Json goals = json_get(quest, "goals");
    if (page_flag(quest, "either") && json_count(goals) > 1)
        show_paragraph(ui, area, ui_say(ui, "journal.either"), COLOR_DIM, 2);
    JSON_EACH(goal, goals) {
        char *text = goal_text(ui_lang(ui), content, goal);
        bool met = page_flag(goal, "met");
        paint_check(ui_painter(ui), area->x, area->y, met);
        area->x += CHECK_ROOM, area->width -= CHECK_ROOM;
        show_paragraph(ui, area, text, met ? COLOR_FAINT : COLOR_ACCENT, 2);
        area->x -= CHECK_ROOM, area->width += CHECK_ROOM;
        free(text);
    }
}

// What is to be done comes first, and the story so far runs back from it.
static void show_story(Ui *ui, JournalScreen *screen, const Content *content, Json quest, Rect rect) {
    Json entries = json_get(quest, "entries");
    int count = (int)json_count(entries);
    Rect head = rect_cut_top(&rect, LINE_HEIGHT, UI_GAP);
    if (screen->tab)
        paint_line(ui_painter(ui), head, ui_say(ui, has_failed(quest) ? "journal.failed" : "journal.done"), 1,
                   has_failed(quest) ? COLOR_ERROR : COLOR_GOOD);
    paint_line(ui_painter(ui), head, ui_say(ui, page_text(quest, "title")), 0, COLOR_ACCENT);
    ui_scope(ui, "story");
    Rect area = ui_scroll_begin(ui, rect, &screen->details);
    show_paragraph(ui, &area, ui_say(ui, json_string(page_at(entries, count - 1))), COLOR_TEXT, UI_GAP + 2);
    show_goals(ui, content, quest, &area);
    if (count > 1 || *page_text(quest, "about")) ui_rule(ui, rect_cut_top(&area, UI_PAD, 2));
    for (int i = count - 2; i >= 0; i--)
        show_paragraph(ui, &area, ui_say(ui, json_string(page_at(entries, i))), COLOR_DIM, UI_GAP + 2);
    show_paragraph(ui, &area, ui_say(ui, page_text(quest, "about")), COLOR_DIM, 0);
    ui_scroll_end(ui, area);
}

static void open_at_tracked(JournalScreen *screen, Json quests) {
    int below = (int)json_count(quests);
    JSON_EACH(quest, quests) {
        below--;
        if (page_flag(quest, "tracked")) screen->chosen = below;
    }
    screen->placed = true;
}

// The pad's button for it also steers, so only a key closes it that way.
static bool is_asked_to_close(Ui *ui, const Bindings *bindings) {
    const InputEvent *event = ui_peek(ui);
    bool by_key = event && input_device(event->input) != DEVICE_PAD;
    return ui_back(ui) || (by_key && ui_pressed_action(ui, bindings, CONTEXT_GAME, "game.journal"));
}

bool journal_screen(Ui *ui, JournalScreen *screen, Client *client, const Bindings *bindings) {
    const Content *content = client->mirror.content;
    ui_screen(ui, "journal");
    if (!screen->placed) open_at_tracked(screen, quests_of(client, 0));
    ui_shade(ui);
    Rect area = ui_window(ui, ui_say(ui, "journal.title"), WIDTH, HEIGHT);
    Rect left = rect_cut_left(&area, area.width * 2 / 5, UI_PAD);
    Rect foot = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    const char *const tabs[] = {ui_say(ui, "journal.active"), ui_say(ui, "journal.finished")};
    if (ui_tabs(ui, ui_row(&left), tabs, 2, &screen->tab))
        *screen = (JournalScreen){screen->tab, .placed = true};
    Json quests = quests_of(client, screen->tab);
    int count = (int)json_count(quests);
    screen->chosen = CLAMP(screen->chosen, 0, MAX(count - 1, 0));
    run_list(ui, screen, content, quests, ui_well(ui, left));

    int index = count - 1 - screen->chosen;
    Json quest = page_at(quests, index);
    if (count) show_story(ui, screen, content, quest, area);
    else
        show_paragraph(ui, &area, ui_say(ui, screen->tab ? "journal.none_finished" : "journal.none_active"),
                       COLOR_DIM, 0);
    ui_scope(ui, "foot");
    bool closes = ui_button(ui, rect_cut_right(&foot, BUTTON_WIDTH, UI_GAP), ui_say(ui, "journal.close"));
    if (count && !screen->tab &&
        ui_button(ui, rect_cut_right(&foot, BUTTON_WIDTH, 0),
                  ui_say(ui, page_flag(quest, "tracked") ? "journal.untrack" : "journal.track")))
        client_tales_ask(client, TALE_TRACK, index, 0);
    return !closes && !is_asked_to_close(ui, bindings);
}
