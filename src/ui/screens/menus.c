// The stack of screens, what lies behind them, and the messages over them.
#include "ui/screens/state.h"

enum { MOST_MESSAGES = 32 };

static void settings_open(Menus *menus, Ui *ui) {
    (void)ui;
    menus->settings = (SettingsScreen){0};
}

static void settings_pass(Menus *menus, Ui *ui) {
    if (!settings_screen(ui, &menus->settings, menus->scene->settings, menus->scene->bindings))
        menus_back(menus);
}

static const struct {
    const char *name;
    void (*open)(Menus *menus, Ui *ui), (*pass)(Menus *menus, Ui *ui);
} KINDS[SCREENS] = {
    [SCREEN_LOGIN] = {"login", login_open, login_pass},
    [SCREEN_TITLE] = {"title", NULL, title_pass},
    [SCREEN_SAVES] = {"saves", saves_open, saves_pass},
    [SCREEN_BACKUPS] = {"backups", backups_open, backups_pass},
    [SCREEN_NEW_SAVE] = {"new_save", new_save_open, new_save_pass},
    [SCREEN_SERVERS] = {"multiplayer", servers_open, servers_pass},
    [SCREEN_COMPANY] = {"friends", company_open, company_pass},
    [SCREEN_LOADING] = {"loading", NULL, loading_pass},
    [SCREEN_PAUSE] = {"pause", pause_open, pause_pass},
    [SCREEN_MODS] = {"mods", mod_list_open, mod_list_pass},
    [SCREEN_SETTINGS] = {"settings", settings_open, settings_pass},
    [SCREEN_DEATH] = {"death", NULL, death_pass},
};

static bool read_picture(ResourceManager *resources, const char *path, Picture *out, Error *err) {
    const Resource *file = resources_find(resources, ENGINE_MOUNT, path);
    if (!file) return error_set(err, "assets/%s is missing; install the game again", path);
    if (!resources_image(resources, file, &out->image, err)) return false;
    picture_changed(out);
    return true;
}

Menus *menus_create(const MenuHost *host, ResourceManager *resources, Error *err) {
    Menus *menus = mem_alloc(1, sizeof *menus);
    menus->host = *host;
    if (read_picture(resources, "textures/logo.png", &menus->logo, err) &&
        read_picture(resources, "textures/backdrop.png", &menus->backdrop, err))
        return menus;
    menus_destroy(menus);
    return NULL;
}

static void drop_message(Menus *menus) {
    Message *message = &menus->messages.items[0];
    free(message->title), free(message->text), free(message->zip);
    array_remove(&menus->messages, 0);
}

void menus_destroy(Menus *menus) {
    if (!menus) return;
    while (menus->messages.count) drop_message(menus);
    array_deinit(&menus->messages);
    image_deinit(&menus->logo.image);
    image_deinit(&menus->backdrop.image);
    text_edit_deinit(&menus->login.name);
    text_edit_deinit(&menus->saves.name);
    save_cards_deinit(&menus->saves.cards);
    backup_cards_deinit(&menus->backups.cards);
    text_edit_deinit(&menus->new_save.name);
    text_edit_deinit(&menus->new_save.seed);
    text_list_deinit(&menus->new_save.presets);
    map_deinit(&menus->new_save.choices);
    map_deinit(&menus->mods.choices);
    mod_cards_deinit(&menus->mods.cards);
    server_cards_deinit(&menus->servers.cards);
    text_edit_deinit(&menus->servers.address);
    text_edit_deinit(&menus->company.port);
    free(menus);
}

void menus_push(Menus *menus, Screen screen) {
    if (screen == SCREEN_NONE || menus->depth == MOST_SCREENS) return;
    menus->stack[menus->depth++] = screen;
    menus->fresh = true;
}

void menus_show(Menus *menus, Screen screen) {
    menus->depth = 0;
    menus_push(menus, screen);
}

void menus_back(Menus *menus) { menus->depth = MAX(menus->depth - 1, 0); }

Screen menus_screen(const Menus *menus) {
    return menus && menus->depth ? menus->stack[menus->depth - 1] : SCREEN_NONE;
}

const char *menus_screen_name(const Menus *menus) {
    Screen screen = menus_screen(menus);
    return screen == SCREEN_SETTINGS && !menus->fresh && menus->settings.shows_keys ? "keys"
                                                                                    : KINDS[screen].name;
}

bool menus_are_open(const Menus *menus) { return menus && (menus->depth || menus->messages.count); }

bool menus_want_every_key(const Menus *menus) {
    return menus_screen(menus) == SCREEN_SETTINGS && settings_screen_is_listening(&menus->settings);
}

static void add_message(Menus *menus, const char *title, const char *text, const char *zip) {
    if (menus->messages.count < MOST_MESSAGES)
        array_push(&menus->messages, (Message){mem_copy_text(title), mem_copy_text(text),
                                               .zip = zip ? mem_copy_text(zip) : NULL});
}

void menus_tell(Menus *menus, const char *title, const char *text) { add_message(menus, title, text, NULL); }

void menus_fail(Menus *menus, const char *title, const Error *err) {
    char *phrase = text_join("menu.because" PHRASE_SEPARATOR PHRASE_VERBATIM, err->message, "");
    menus_tell(menus, title, phrase);
    free(phrase);
}

void menus_ask_to_rejoin(Menus *menus, const char *text, bool is_about_key) {
    array_push(&menus->messages,
               (Message){mem_copy_text(is_about_key ? "net.key_title" : "net.large_title"),
                         mem_copy_text(text), .rejoin = is_about_key ? "net.trust" : "net.download",
                         .danger = is_about_key});
}

void menus_mods_changed(Menus *menus) {
    if (menus_screen(menus) == SCREEN_MODS && !menus->fresh) mod_list_refresh(menus);
}

static void install(Menus *menus, const char *zip, bool replace) {
    static const char *const TITLES[] = {[INSTALL_DONE] = "install.done",
                                         [INSTALL_WOULD_REPLACE] = "install.ask",
                                         [INSTALL_REFUSED] = "install.refused"};
    char *phrase = NULL;
    InstallOutcome outcome = menus->host.install_mod(menus->host.user, zip, replace, &phrase);
    add_message(menus, TITLES[outcome], phrase, outcome == INSTALL_WOULD_REPLACE ? zip : NULL);
    free(phrase);
    if (outcome == INSTALL_DONE) menus_mods_changed(menus);
}

void menus_take_file(Menus *menus, const char *path) { install(menus, path, false); }

static void show_message(Menus *menus, Ui *ui) {
    const Message *message = &menus->messages.items[0];
    UiQuestion question = {ui_say(ui, message->title), ui_say(ui, message->text), .no = ""};
    if (message->zip) {
        question.yes = ui_say(ui, "install.replace");
        question.no = NULL;
        question.danger = true;
    }
    if (message->rejoin) {
        question.yes = ui_say(ui, message->rejoin);
        question.no = NULL;
        question.danger = message->danger;
    }
    UiAnswer answer = ui_question(ui, &question);
    Error err;
    if (answer == ANSWER_YES && message->rejoin && !menus->host.join(menus->host.user, NULL, &err))
        menus_fail(menus, "net.not_joined", &err);
    else if (answer == ANSWER_YES && message->zip) install(menus, message->zip, true);
    if (answer != ANSWER_NONE) drop_message(menus);
}

// It fills the screen in whole pixels of its own, and loses some of its sides and its sky.
static void paint_backdrop(const Menus *menus, Ui *ui, float share) {
    Rect all = ui_bounds(ui);
    const Image *image = &menus->backdrop.image;
    int times = MAX(all.width / image->width, all.height / image->height);
    times += times * image->width < all.width || times * image->height < all.height;
    Rect place = rect_centred(all, times * image->width, times * image->height);
    place.y = all.height - place.height;
    // The screen's size may not be a whole number of the interface's pixels.
    paint_fill(ui_painter(ui), (Rect){0, all.height, all.width + 1, 1},
               color_faded((Color){0, 0, 0, 255}, share));
    paint_fill(ui_painter(ui), (Rect){all.width, 0, 1, all.height},
               color_faded((Color){0, 0, 0, 255}, share));
    paint_picture(ui_painter(ui), place, &menus->backdrop, (Rect){0}, color_faded(COLOR_WHITE, share));
}

void menus_pass(Menus *menus, Ui *ui, const MenuScene *scene) {
    menus->scene = scene;
    while (menus->fresh) { // A screen may open another in its place.
        menus->fresh = menus->offers_respawn = false;
        menus->opened = ui_seconds(ui);
        if (KINDS[menus_screen(menus)].open) KINDS[menus_screen(menus)].open(menus, ui);
    }
    Screen screen = menus_screen(menus);
    // The settings name their own pages.
    if (screen != SCREEN_SETTINGS) ui_screen(ui, screen ? KINDS[screen].name : "message");
    if (scene->view < 1) paint_backdrop(menus, ui, 1 - scene->view);
    if (screen != SCREEN_DEATH && scene->client && scene->view >= 1) ui_shade(ui);
    if (screen) KINDS[screen].pass(menus, ui);
    if (menus->messages.count) show_message(menus, ui);
    menus->scene = NULL;
}
