// Forms under the mouse, the keys and the pad, with real widgets and a real simulation but no window.
#include "support/desk.h"
#include "support/parlour.h"
#include "ui/forms/form_view.h"

static Workshop shop;
static Parlour parlour;
static Actions actions;
static Settings settings;
static Bindings *bindings;
static FormView *view;
static Desk *desk;

static void show(Ui *ui, void *client) { form_view_run(view, ui, client, bindings); }

static int set_up(__attribute__((unused)) void **unused) {
    static const Action ACTIONS[] = {{"player.drop", .inputs = "key.q"},
                                     {"player.inventory", .inputs = "key.e pad.y"},
                                     {"hotbar.select.3", .inputs = "key.3"}};
    parlour_workshop_init(&shop);
    parlour_init(&parlour, &shop);
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) actions_add(&actions, &ACTIONS[i], NULL);
    char *path = text_format("%s/settings.json", parlour.folder);
    Problems problems = {0};
    settings_init(&settings, path, &problems);
    bindings = bindings_create(&(BindingsDesc){&actions, .settings = &settings}, &problems);
    view = form_view_create();
    desk = desk_create(shop.content, LANG_ENGLISH, show, parlour.clients[0]);
    free(path);
    problems_deinit(&problems);
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    desk_destroy(desk);
    form_view_destroy(view);
    bindings_destroy(bindings);
    settings_deinit(&settings);
    actions_deinit(&actions);
    parlour_deinit(&parlour);
    workshop_deinit(&shop);
    return 0;
}

static void frame(void) { desk_frame(desk), parlour_settle(&parlour); }
static void feed(InputEventKind kind, Input input) { desk_send(desk, kind, input); }
static void tap(Input input) { desk_tap(desk, input); }

static void point_at_widget(size_t index) {
    size_t count = 0;
    const UiWidget *widgets = ui_widgets(desk->ui, &count);
    assert_true(index < count);
    Rect middle = rect_centred(widgets[index].rect, 0, 0);
    desk_move(desk, middle.x, middle.y);
}

// The box's form has nothing but its slots.
static void point(const char *slot) {
    point_at_widget((size_t)parlour_slot(parlour_form(shop.content, "box"), slot));
}

static void open_box(const char *stacks) {
    parlour_say(&parlour, 0, "form close");
    parlour_say(&parlour, 0, "form open t.form.box " PARLOUR_BOX);
    Counter truth = parlour_truth(&parlour, 0);
    parlour_lay(&truth, stacks);
    parlour_settle(&parlour);
    desk->modifiers = 0;

    frame();
}

static void expect(const char *stacks) {
    frame();
    Counter truth = parlour_truth(&parlour, 0);
    parlour_check(&truth, stacks);
}

static void drag(Input button, const char *const *slots) {
    point(*slots), feed(EVENT_PRESS, button);
    while (*++slots) point(*slots);
    feed(EVENT_RELEASE, button);
}
#define DRAG(button, ...) drag(button, (const char *const[]){__VA_ARGS__, NULL})

TEST(a_stack_moves_by_two_clicks_or_by_one_drag) {
    open_box("p0=ore*5 h2=bar");
    point("p0"), tap(INPUT_MOUSE_LEFT), point("h0"), tap(INPUT_MOUSE_LEFT);
    expect("h0=ore*5 h2=bar");
    DRAG(INPUT_MOUSE_LEFT, "h0", "h1", "p9");
    expect("p9=ore*5 h2=bar");
    DRAG(INPUT_MOUSE_LEFT, "p9", "h2");
    expect("p9=bar h2=ore*5");
    DRAG(INPUT_MOUSE_RIGHT, "h2", "h3");
    expect("p9=bar h2=ore*2 h3=ore*3");
}

TEST(drags_share_a_stack_out_and_a_double_click_gathers_it) {
    open_box("c=ore*14 h1=bar");
    DRAG(INPUT_MOUSE_RIGHT, "p0", "p1", "p0");
    expect("c=ore*12 p0=ore p1=ore h1=bar");
    DRAG(INPUT_MOUSE_LEFT, "h0", "h1", "h2", "h3");
    expect("p0=ore p1=ore h0=ore*4 h1=bar h2=ore*4 h3=ore*4");
    point("p1"), tap(INPUT_MOUSE_LEFT), tap(INPUT_MOUSE_LEFT);
    expect("c=ore*14 h1=bar");
}

TEST(a_drag_that_is_cut_short_leaves_everything_with_the_player) {
    open_box("c=ore*9");
    point("h0"), feed(EVENT_PRESS, INPUT_MOUSE_LEFT), point("h1"), tap(INPUT_MOUSE_RIGHT);
    feed(EVENT_RELEASE, INPUT_MOUSE_LEFT);
    expect("c=ore*9");
    feed(EVENT_PRESS, INPUT_MOUSE_LEFT), point("h2"), feed(EVENT_FOCUS_LOST, 0),
        feed(EVENT_RELEASE, INPUT_MOUSE_LEFT);
    expect("c=ore*9");
    feed(EVENT_PRESS, INPUT_MOUSE_LEFT), point("h3"), tap(INPUT_KEY_E), feed(EVENT_RELEASE, INPUT_MOUSE_LEFT);
    expect("p0=ore*9");
    assert_false(client_form_is_open(parlour.clients[0]));
}

TEST(shift_sends_one_stack_those_that_it_crosses_or_all_of_a_kind) {
    open_box("p0=bar p1=rod p2=ore*2 p20=ore*3 p21=peat");
    desk->modifiers = MODIFIER_SHIFT;
    DRAG(INPUT_MOUSE_LEFT, "p0", "p1", "p0", "h0");
    expect("p2=ore*2 p20=ore*3 p21=peat h0=bar h1=rod");
    point("p2"), tap(INPUT_MOUSE_LEFT), tap(INPUT_MOUSE_LEFT);
    expect("p21=peat h0=bar h1=rod h2=ore*5");
}

TEST(keys_swap_and_drop_and_so_does_a_click_beyond_the_form) {
    open_box("h0=ore*9 h1=bar*4");
    point("h0"), tap(INPUT_KEY_Q), tap(INPUT_KEY_3);
    expect("p2=ore*8 h1=bar*4");
    point("p2"), tap(INPUT_MOUSE_LEFT), desk_move(desk, 640, 235), tap(INPUT_MOUSE_LEFT); // On its title.
    expect("c=ore*8 h1=bar*4");
    desk_move(desk, 5, 5), tap(INPUT_MOUSE_RIGHT);
    expect("c=ore*7 h1=bar*4");
    tap(INPUT_MOUSE_LEFT), point("h1");
    desk->modifiers = MODIFIER_CONTROL;
    tap(INPUT_KEY_Q);
    expect("");
}

TEST(the_pad_does_all_of_it) {
    open_box("p0=ore*12 p3=bar*2");
    point("p0"), tap(INPUT_MOUSE_LEFT), frame(), tap(INPUT_MOUSE_LEFT), frame(); // Leaves the focus there.
    tap(INPUT_PAD_X), tap(INPUT_PAD_DPAD_RIGHT);
    expect("c=ore*6 p0=ore*6 p3=bar*2");
    feed(EVENT_PRESS, INPUT_PAD_A), tap(INPUT_PAD_DPAD_RIGHT), feed(EVENT_RELEASE, INPUT_PAD_A);
    expect("p0=ore*6 p1=ore*3 p2=ore*3 p3=bar*2");
    tap(INPUT_PAD_A), tap(INPUT_PAD_A), tap(INPUT_PAD_RIGHT_TRIGGER);
    expect("c=ore*11 p3=bar*2");
    tap(INPUT_PAD_DPAD_RIGHT), tap(INPUT_PAD_Y);
    expect("c=ore*11 h0=bar*2");
    tap(INPUT_PAD_B);
    expect("p0=ore*11");
    assert_false(client_form_is_open(parlour.clients[0]));
}

TEST(what_one_player_types_the_other_sees_and_enter_goes_through_the_fields) {
    for (int who = 0; who < 2; who++) parlour_say(&parlour, who, "form open t.form.note " PARLOUR_BOX);
    frame();
    tap(INPUT_KEY_E), desk_type(desk, "eёlka"), tap(INPUT_KEY_ENTER), desk_type(desk, "two");
    point_at_widget(2), tap(INPUT_MOUSE_LEFT);
    point_at_widget(1), tap(INPUT_MOUSE_LEFT), tap(INPUT_KEY_ENTER);
    frame();
    assert_false(client_form_is_open(parlour.clients[0]));
    ShownForm other;
    assert_true(client_form(parlour.clients[1], &other));
    assert_string_equal(other.values[1].text, "eёlk");
    assert_string_equal(other.values[2].text, "two");
    assert_true(other.values[3].on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stack_moves_by_two_clicks_or_by_one_drag),
        cmocka_unit_test(drags_share_a_stack_out_and_a_double_click_gathers_it),
        cmocka_unit_test(a_drag_that_is_cut_short_leaves_everything_with_the_player),
        cmocka_unit_test(shift_sends_one_stack_those_that_it_crosses_or_all_of_a_kind),
        cmocka_unit_test(keys_swap_and_drop_and_so_does_a_click_beyond_the_form),
        cmocka_unit_test(the_pad_does_all_of_it),
        cmocka_unit_test(what_one_player_types_the_other_sees_and_enter_goes_through_the_fields),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
