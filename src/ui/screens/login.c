// A name and a look.
#include "core/os/system.h"
#include "ui/portrait.h"
#include "ui/screens/state.h"

enum { WIDTH = 376, PORTRAIT_WIDTH = 96, ROWS = LOOK_PARTS + 2, MOST_LANGUAGES = 200 };

static const char *const PART_KEYS[LOOK_PARTS] = {[LOOK_SKIN] = "login.skin",
                                                  [LOOK_HAIR] = "login.hair",
                                                  [LOOK_HAIR_STYLE] = "login.hair_style",
                                                  [LOOK_SHIRT] = "login.shirt",
                                                  [LOOK_TROUSERS] = "login.trousers"};

static Look any_look(void) {
    Look look;
    for (LookPart part = 0; part < LOOK_PARTS; part++)
        look.parts[part] = (uint8_t)(system_random() % (uint64_t)look_choices(part));
    return look;
}

void login_open(Menus *menus, Ui *ui) {
    (void)ui;
    const Profile *profile = menus->host.profile;
    menus->login.name.limit = PLAYER_NAME_MAX_CHARACTERS;
    text_edit_set(&menus->login.name, profile->known ? profile->name : "");
    menus->login.look = profile->known ? profile->look : any_look();
}

static void paint_swatch(Painter *painter, Rect rect, Color color) {
    paint_frame(painter, rect.x, rect.y, rect.width, rect.height, color_faded(COLOR_DIM, 0.6F));
    paint_fill(painter, rect_inset(rect, 1, 1), color);
}

// So that nobody has to find the settings in a language that they cannot read.
static void choose_language(Menus *menus, Ui *ui, Rect rect) {
    Settings *settings = menus->scene->settings;
    size_t count = 0;
    const Language *languages = lang_languages(ui_lang(ui), &count);
    const char *names[MOST_LANGUAGES];
    int chosen = 0, shown = (int)MIN(count, MOST_LANGUAGES);
    for (int i = 0; i < shown; i++) {
        names[i] = languages[i].name;
        if (text_equal(languages[i].code, settings->language)) chosen = i;
    }
    Error err;
    if (ui_choice(ui, rect, names, shown, &chosen) &&
        !(settings_set(settings, "ui.language", languages[chosen].code, true, &err) &&
          settings_save(settings, &err)))
        menus_fail(menus, "login.not_kept", &err);
    if (*languages[chosen].note) ui_tooltip(ui, languages[chosen].note);
}

static void choose_part(Ui *ui, Rect row, LookPart part, Look *look) {
    int count = look_choices(part);
    for (int i = 0; i < count; i++) {
        Rect place = rect_column(row, i, count, 1);
        bool chosen = look->parts[part] % count == i;
        if (ui_entry(ui, place, chosen).clicked) look->parts[part] = (uint8_t)i;
        ui_name(ui, ui_print(ui, "%s %d", ui_say(ui, PART_KEYS[part]), i + 1));
        Color swatch = look_swatch(part, i);
        if (swatch.a) paint_swatch(ui_painter(ui), rect_inset(place, 2, 2), swatch);
        else
            paint_line(ui_painter(ui), place, ui_print(ui, "%d", i + 1), 0.5F,
                       chosen ? COLOR_ACCENT : COLOR_TEXT);
    }
}

static void show_figure(Ui *ui, Rect rect, Look look) {
    Rect inside = rect_centred(ui_well(ui, rect), 64, 96);
    int x = 0, y = 0;
    ui_pointer(ui, &x, &y);
    float across = (float)(x - inside.x - inside.width / 2.0) / 160, down = (float)(y - inside.y - 12) / 120;
    paint_portrait(ui_painter(ui), inside.x, inside.y, inside.width, inside.height,
                   &(Portrait){look, .yaw = 20,
                               .gaze = {CLAMP(across, -1.0F, 1.0F), CLAMP(down, -1.0F, 1.0F)},
                               .seconds = (float)ui_seconds(ui)});
}

static void finish(Menus *menus, const char *name) {
    Error err;
    if (!menus->host.set_profile(menus->host.user, name, menus->login.look, &err))
        menus_fail(menus, "login.not_kept", &err);
    if (menus->depth > 1) menus_back(menus);
    else menus_show(menus, SCREEN_TITLE);
}

void login_pass(Menus *menus, Ui *ui) {
    LoginScreen *login = &menus->login;
    bool first = menus->depth == 1;
    const char *note = ui_say(ui, "login.renaming");
    int note_height = first ? 0 : ui_paragraph_height(ui, note, WIDTH) + UI_GAP;
    Rect area = ui_window(ui, ui_say(ui, first ? "login.welcome" : "login.title"), WIDTH,
                          (ROWS + first) * (UI_ROW + UI_GAP) + note_height);
    Rect buttons = rect_cut_bottom(&area, UI_ROW, 2 * UI_GAP);
    if (!first) ui_paragraph(ui, &area, note, 0, COLOR_DIM);
    Rect left = rect_cut_left(&area, PORTRAIT_WIDTH, UI_PAD);
    show_figure(ui, left, login->look);

    if (first) choose_language(menus, ui, labelled_row(ui, &area, "login.language"));
    ui_focus_first(ui);
    bool done =
        ui_field(ui, labelled_row(ui, &area, "login.name"), &login->name, ui_say(ui, "login.name_hint"))
            .submitted;
    for (LookPart part = 0; part < LOOK_PARTS; part++)
        choose_part(ui, labelled_row(ui, &area, PART_KEYS[part]), part, &login->look);
    if (ui_button(ui, rect_cut_left(&buttons, PORTRAIT_WIDTH, UI_PAD), ui_say(ui, "login.shuffle")))
        login->look = any_look();

    const char *name = text_edit_string(&login->name);
    name += strspn(name, " ");
    if (!first && (ui_button(ui, rect_column(buttons, 0, 2, UI_GAP), ui_say(ui, "menu.cancel"))))
        menus_back(menus);
    ui_disable(ui, !*name);
    done |= ui_button_styled(ui, first ? buttons : rect_column(buttons, 1, 2, UI_GAP),
                             ui_say(ui, "menu.done"), BUTTON_PRIMARY);
    ui_disable(ui, false);
    if (done && *name) finish(menus, name);
    else if (!first && ui_back(ui)) menus_back(menus);
}
