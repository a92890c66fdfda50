// A setting's name is the phrase setting.KEY, and what explains it is setting.KEY.help.
#include "ui/screens/settings/settings.h"

#include <math.h>

enum { WIDTH = 372, HEIGHT = 270, CONTROL_WIDTH = 150, MOST_OPTIONS = 64, BUTTON_WIDTH = 96 };

typedef struct Row Row;
typedef struct {
    Ui *ui;
    SettingsScreen *screen;
    Settings *settings;
} Page;

struct Row {
    const char *key;
    void (*show)(const Page *page, const Row *row, Rect rect);
    const char *unit; // The phrase that a number goes into,
    float times;      // once multiplied by this.
    UiRange range;
    const int *steps; // Ends with -1.
};

static const char *value_of(const Page *page, const Row *row) {
    Text value = {0};
    settings_get(page->settings, row->key, &value, &(Error){0});
    const char *copy = ui_print(page->ui, "%s", text_string(&value));
    array_deinit(&value);
    return copy;
}

static float number_of(const Page *page, const Row *row) {
    double number = 0;
    text_to_number(value_of(page, row), &number);
    return (float)number;
}

static void change(const Page *page, const Row *row, const char *value) {
    page->screen->unsaved |= settings_set(page->settings, row->key, value, true, &page->screen->failure);
}

static const char *name_of(Ui *ui, const Row *row) {
    return ui_say(ui, ui_print(ui, "setting.%s", row->key));
}

// Shows the name, and returns the place beside it.
static Rect named(const Page *page, const Row *row, Rect rect) {
    Rect control = rect_cut_right(&rect, CONTROL_WIDTH, UI_GAP);
    paint_line(ui_painter(page->ui), rect, name_of(page->ui, row), 0, COLOR_TEXT);
    return control;
}

// Zero may have a word of its own, such as "Off".
static const char *amount(Ui *ui, const Row *row, float value) {
    const char *word = value == 0 ? lang_find(ui_lang(ui), ui_print(ui, "setting.%s.zero", row->key)) : NULL;
    return word ? word : ui_say_with(ui, row->unit, ui_print(ui, "%.0f", value * row->times));
}

static void toggle(const Page *page, const Row *row, Rect rect) {
    bool on = text_equal(value_of(page, row), "true");
    const char *state = ui_say(page->ui, on ? "settings.on" : "settings.off");
    if (ui_toggle(page->ui, named(page, row, rect), state, &on)) change(page, row, on ? "true" : "false");
}

static void hold_or_toggle(const Page *page, const Row *row, Rect rect) {
    const char *options[] = {ui_say(page->ui, "settings.hold"), ui_say(page->ui, "settings.toggle")};
    int chosen = text_equal(value_of(page, row), "true");
    if (ui_choice(page->ui, named(page, row, rect), options, 2, &chosen))
        change(page, row, chosen ? "true" : "false");
}

static void slider(const Page *page, const Row *row, Rect rect) {
    float value = number_of(page, row);
    paint_line(ui_painter(page->ui), (Rect){rect.x, rect.y, rect.width - CONTROL_WIDTH - UI_PAD, rect.height},
               amount(page->ui, row, value), 1, COLOR_ACCENT);
    if (ui_slider(page->ui, named(page, row, rect), "", &value, row->range))
        change(page, row, ui_print(page->ui, "%.2f", value));
}

// A value from the file or the command line that is not among the steps is offered after them.
static void steps_up_to(const Page *page, const Row *row, Rect rect, int most) {
    int values[MOST_OPTIONS], count = 0, chosen = -1, now = (int)number_of(page, row);
    const char *options[MOST_OPTIONS];
    for (const int *step = row->steps; *step >= 0 && *step <= most; step++) {
        if (*step == now) chosen = count;
        values[count++] = *step;
    }
    if (chosen < 0) values[chosen = count++] = now;
    for (int i = 0; i < count; i++) options[i] = amount(page->ui, row, (float)values[i]);
    if (ui_choice(page->ui, named(page, row, rect), options, count, &chosen))
        change(page, row, ui_print(page->ui, "%d", values[chosen]));
}

static void steps(const Page *page, const Row *row, Rect rect) { steps_up_to(page, row, rect, INT32_MAX); }

static void sizes_that_fit(const Page *page, const Row *row, Rect rect) {
    const Painter *painter = ui_painter(page->ui);
    int most = MIN(painter->width * painter->scale / PAINTER_MIN_WIDTH,
                   painter->height * painter->scale / PAINTER_MIN_HEIGHT);
    steps_up_to(page, row, rect, MAX(most, 1));
}

static void language(const Page *page, const Row *row, Rect rect) {
    size_t count = 0;
    const Language *languages = lang_languages(ui_lang(page->ui), &count);
    const char *options[MOST_OPTIONS];
    int chosen = 0, shown = (int)MIN(count, MOST_OPTIONS);
    for (int i = 0; i < shown; i++) {
        options[i] = languages[i].name;
        if (text_equal(languages[i].code, page->settings->language)) chosen = i;
    }
    Rect control = named(page, row, rect);
    rect_cut_left(&rect, font_width(ui_painter(page->ui)->font, TEXT_KEY(name_of(page->ui, row))), UI_GAP);
    rect_cut_right(&rect, CONTROL_WIDTH, UI_GAP);
    paint_line(ui_painter(page->ui), rect, languages[chosen].note, 1, COLOR_DIM);
    if (ui_choice(page->ui, control, options, shown, &chosen)) change(page, row, languages[chosen].code);
}

static void quality(const Page *page, const Row *row, Rect rect) {
    const char *options[QUALITIES + 1];
    int chosen = 0;
    for (int i = 0; i <= QUALITIES; i++) {
        options[i] = ui_say(page->ui, ui_print(page->ui, "settings.quality.%s", QUALITY_NAMES[i]));
        if (text_equal(value_of(page, row), QUALITY_NAMES[i])) chosen = i;
    }
    if (ui_choice(page->ui, named(page, row, rect), options, MAX(chosen + 1, QUALITIES), &chosen) &&
        chosen < QUALITIES)
        change(page, row, QUALITY_NAMES[chosen]);
}

static void bindings_button(const Page *page, const Row *row, Rect rect) {
    if (!ui_button(page->ui, named(page, row, rect), ui_say(page->ui, "settings.change"))) return;
    page->screen->shows_keys = true;
    page->screen->keys = (KeysScreen){0};
}

static const int DISTANCES[] = {1, 2, 3, 4, -1}, FRAME_CAPS[] = {30, 60, 90, 120, 144, 165, 240, 0, -1};
static const int HORIZONS[] = {0, 512, 1024, 2048, 4096, 8192, 16384, -1};
static const int SIZES[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, -1};

#define PERCENT(key, least, most, step)                                                                      \
    {                                                                                                        \
        key, slider, "settings.percent", 100, .range = { least, most, step }                                 \
    }
static const Row VIDEO[] = {
    {SETTING_QUALITY, .show = quality},
    {"video.fullscreen", .show = toggle},
    {"video.fov", slider, "settings.degrees", 1, .range = {40, 110, 1}},
    {"world.cell_radius", steps, "settings.blocks", CELL_EDGE, .steps = DISTANCES},
    {"video.horizon", steps, "settings.blocks", 1, .steps = HORIZONS},
    {"video.vsync", .show = toggle},
    {"video.max_fps", steps, "settings.frames", 1, .steps = FRAME_CAPS},
    {"video.clouds", .show = toggle},
    {"video.bob", .show = toggle},
    PERCENT("video.scale", 0.25F, 2, 0.05F),
    {"video.shadows", .show = toggle},
    {"video.antialias", .show = toggle},
    {0},
};
static const Row SOUND[] = {
    PERCENT("sound.master", 0, 1, 0.05F),
    PERCENT("sound.music", 0, 1, 0.05F),
    PERCENT("sound.effects", 0, 1, 0.05F),
    PERCENT("sound.ambience", 0, 1, 0.05F),
    PERCENT("sound.interface", 0, 1, 0.05F),
    {"sound.subtitles", .show = toggle},
    {0},
};
static const Row CONTROLS[] = {
    {"bindings", .show = bindings_button},           PERCENT("input.sensitivity", 0.1F, 3, 0.05F),
    {"input.invert_look", .show = toggle},           {"input.toggle_sneak", .show = hold_or_toggle},
    {"input.toggle_sprint", .show = hold_or_toggle}, PERCENT("input.pad_sensitivity", 0.2F, 3, 0.1F),
    PERCENT("input.dead_zone", 0, 0.5F, 0.02F),      {0},
};
static const Row INTERFACE[] = {
    {"ui.language", .show = language}, {"ui.scale", sizes_that_fit, "settings.times", 1, .steps = SIZES},
    {"ui.hints", .show = toggle},      {"video.hud", .show = toggle},
    {"video.debug", .show = toggle},   {0},
};

static const struct {
    const char *title;
    const Row *rows;
} TABS[] = {{"settings.video", VIDEO},
            {"settings.sound", SOUND},
            {"settings.controls", CONTROLS},
            {"settings.interface", INTERFACE}};

static void show_tab(const Page *page, Rect area) {
    Ui *ui = page->ui;
    SettingsScreen *screen = page->screen;
    const char *titles[COUNT_OF(TABS)], *help = "";
    for (size_t i = 0; i < COUNT_OF(TABS); i++) titles[i] = ui_say(ui, TABS[i].title);
    const InputEvent *event = ui_peek(ui);
    bool by_bumper =
        event && (event->input == INPUT_PAD_LEFT_BUMPER || event->input == INPUT_PAD_RIGHT_BUMPER);
    bool turned = ui_tabs(ui, rect_cut_top(&area, UI_ROW, UI_PAD), titles, COUNT_OF(TABS), &screen->tab);
    if (turned) screen->scroll = (UiScroll){0};
    Rect foot = rect_cut_bottom(&area, 2 * LINE_HEIGHT, UI_GAP);
    Rect rest = ui_scroll_begin(ui, area, &screen->scroll);
    int x = 0, y = 0;
    ui_pointer(ui, &x, &y);
    ui_focus_first(ui);
    if (turned && by_bumper) ui_focus_next(ui);
    for (const Row *row = TABS[screen->tab].rows; row->key; row++) {
        Rect rect = ui_row(&rest);
        if (rect_has(rect_overlap(rect_inset(rect, 0, -UI_GAP / 2), area), x, y))
            help = ui_say(ui, ui_print(ui, "setting.%s.help", row->key));
        row->show(page, row, rect);
        ui_name(ui, name_of(ui, row));
    }
    ui_scroll_end(ui, rest);
    ui_paragraph(ui, &foot, help, 0, COLOR_DIM);
}

// The language stays, or the player might not be able to read the way back.
static void ask_to_reset(const Page *page) {
    Ui *ui = page->ui;
    SettingsScreen *screen = page->screen;
    UiAnswer answer =
        ui_question(ui, &(UiQuestion){ui_say(ui, TABS[screen->tab].title), ui_say(ui, "settings.reset.ask"),
                                      ui_say(ui, "settings.reset.yes"), .danger = true});
    for (const Row *row = TABS[screen->tab].rows; answer == ANSWER_YES && row->key; row++)
        if (settings_default(row->key) && row->show != language) settings_reset(page->settings, row->key);
    screen->unsaved |= answer == ANSWER_YES;
    screen->asks_to_reset = answer == ANSWER_NONE;
}

static bool show_settings(const Page *page) {
    Ui *ui = page->ui;
    SettingsScreen *screen = page->screen;
    ui_screen(ui, "settings");
    const InputEvent *event = ui_peek(ui);
    if (event && event_is_button(event)) screen->holding = event->kind != EVENT_RELEASE;
    Rect area = ui_window(ui, ui_say(ui, "settings.title"), WIDTH, HEIGHT);
    Rect foot = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    show_tab(page, area);
    bool asks = ui_button(ui, rect_cut_left(&foot, BUTTON_WIDTH, 0), ui_say(ui, "settings.reset"));
    bool done = ui_button_styled(ui, rect_cut_right(&foot, BUTTON_WIDTH, 0), ui_say(ui, "settings.done"),
                                 BUTTON_PRIMARY);
    if (screen->asks_to_reset) {
        ask_to_reset(page);
        screen->holding = false;
    }
    screen->asks_to_reset |= asks;
    return !done;
}

bool settings_screen(Ui *ui, SettingsScreen *screen, Settings *settings, Bindings *bindings) {
    bool open = true, shows_keys = screen->shows_keys;
    if (shows_keys) screen->shows_keys = keys_screen(ui, &screen->keys, bindings, &screen->failure);
    else open = show_settings(&(Page){ui, screen, settings});
    if (*screen->failure.message) {
        UiQuestion notice = {ui_say(ui, "settings.unsaved"),
                             ui_say_with(ui, "settings.unsaved.text", screen->failure.message), .no = ""};
        if (ui_question(ui, &notice) != ANSWER_NONE) *screen->failure.message = '\0';
    }
    if (ui_back(ui)) {
        open = shows_keys;
        screen->shows_keys = false;
    }
    if (!screen->unsaved || (screen->holding && open)) return open;
    screen->unsaved = false;
    Error err;
    if (settings_save(settings, &err)) return open;
    screen->failure = err;
    return true;
}
