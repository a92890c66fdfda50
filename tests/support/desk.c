#include "support/desk.h"

static const char *get_clipboard(void *user) { return text_string(user); }
static void set_clipboard(void *user, const char *text) {
    array_deinit((Text *)user);
    text_print(user, "%s", text);
}

Desk *desk_create(const Content *content, const char *language, void (*screen)(Ui *, void *), void *user) {
    Desk *desk =
        mem_copy(&(Desk){.screen = screen, .user = user, .width = 1280, .height = 720}, sizeof(Desk));
    Problems problems = {0};
    Image image;
    Error err;
    desk->resources = resources_create();
    assert_true(resources_mount(desk->resources, ENGINE_MOUNT, folder_source_create("assets"), &problems));
    const Resource *file = resources_find(desk->resources, ENGINE_MOUNT, "textures/font.png");
    check(resources_image(desk->resources, file, &image, &err) && font_init(&desk->font, &image, &err), "%s",
          err.message);
    image_deinit(&image);
    desk->lang = lang_create(&(LangDesc){language, desk->resources, content}, &problems);
    check(!problems_count(&problems), "%s", problems_message(&problems, 0));
    problems_deinit(&problems);
    desk->ui = ui_create(&(UiDesc){.clipboard = {get_clipboard, set_clipboard, &desk->clipboard}});
    if (screen) desk_frame(desk);
    return desk;
}

void desk_destroy(Desk *desk) {
    ui_destroy(desk->ui);
    lang_destroy(desk->lang);
    font_deinit(&desk->font);
    resources_destroy(desk->resources);
    array_deinit(&desk->list);
    array_deinit(&desk->clipboard);
    free(desk);
}

void desk_frame(Desk *desk) {
    Painter painter = painter_begin(&desk->list, &desk->font, desk->width, desk->height);
    ui_begin(desk->ui, &painter, desk->lang, desk->seconds += 1);
    while (ui_pass(desk->ui)) desk->screen(desk->ui, desk->user);
}

static void send(Desk *desk, InputEvent event) {
    event.x = desk->x, event.y = desk->y, event.seconds = desk->seconds;
    event.modifiers |= desk->modifiers;
    ui_event(desk->ui, &event);
}

void desk_send(Desk *desk, InputEventKind kind, Input input) {
    send(desk, (InputEvent){.kind = kind, .input = input});
}

void desk_tap(Desk *desk, Input input) {
    desk_send(desk, EVENT_PRESS, input);
    desk_send(desk, EVENT_RELEASE, input);
}

void desk_shortcut(Desk *desk,
                   char letter) { // The key's place is another letter's, as on a foreign keyboard.
    send(desk, (InputEvent){.kind = EVENT_PRESS,
                            .input = INPUT_KEY_Q,
                            .code_point = (uint32_t)letter,
                            .modifiers = MODIFIER_CONTROL});
}

void desk_type(Desk *desk, const char *text) {
    while (*text) send(desk, (InputEvent){.kind = EVENT_TEXT, .code_point = utf8_next(&text)});
}

void desk_move(Desk *desk, int x, int y) {
    desk->x = (float)x, desk->y = (float)y;
    send(desk, (InputEvent){.kind = EVENT_MOTION});
}

void desk_point(Desk *desk, const char *label) {
    const UiWidget *widget = desk_find(desk, label);
    check(widget, "no widget \"%s\" is in sight", label);
    Rect middle = rect_centred(widget->rect, 0, 0);
    desk_move(desk, middle.x, middle.y);
}

void desk_click(Desk *desk, const char *label) {
    desk_point(desk, label);
    desk_tap(desk, INPUT_MOUSE_LEFT);
}

const UiWidget *desk_find(const Desk *desk, const char *label) {
    size_t count = 0;
    const UiWidget *widgets = ui_widgets(desk->ui, &count);
    for (size_t i = 0; i < count; i++)
        if (text_equal(widgets[i].label, label)) return &widgets[i];
    return NULL;
}

const char *desk_focus(Desk *desk) {
    desk_frame(desk);
    size_t count = 0;
    const UiWidget *widgets = ui_widgets(desk->ui, &count);
    for (size_t i = 0; i < count; i++)
        if (widgets[i].focused) return widgets[i].label;
    return "";
}
