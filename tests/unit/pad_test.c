// From made-up states of a gamepad to events, and on to walking and looking.
#include "platform/pad.h"

#include "input/steering.h"
#include "support/test.h"

typedef struct {
    Pad pad;
    Steering steering;
    Text heard;
    double seconds;
} Rig;

// What the step from the last state to this one sounds like.
static const char *step(Rig *rig, PadState state) {
    InputEvents events = {0};
    pad_update(&rig->pad, &state, 0.2F, rig->seconds, &events);
    text_truncate(&rig->heard, 0);
    for (size_t i = 0; i < events.count; i++) {
        const InputEvent *event = &events.items[i];
        steering_event(&rig->steering, event);
        if (event_is_button(event))
            text_print(&rig->heard, "%c%s ", "+*-"[event->kind], INPUT_NAMES[event->input]);
        if (event->kind == EVENT_PAD_ADDED) text_print(&rig->heard, "in ");
        if (event->kind == EVENT_PAD_REMOVED) text_print(&rig->heard, "out ");
    }
    array_deinit(&events);
    return text_string(&rig->heard);
}

#define check_step(rig, expected, ...)                                                                       \
    assert_string_equal(step(rig, (PadState){.connected = true, __VA_ARGS__}), expected)

TEST(a_trembling_trigger_presses_once) {
    Rig rig = {0};
    check_step(&rig, "in ", .triggers = {0, 0.45F});
    check_step(&rig, "+pad.right_trigger ", .triggers = {0, 0.55F});
    check_step(&rig, "", .triggers = {0, 0.45F});
    check_step(&rig, "", .triggers = {0, 0.55F});
    check_step(&rig, "-pad.right_trigger +pad.left_trigger ", .triggers = {1, 0.1F});
    array_deinit(&rig.heard);
}

TEST(a_stick_points_one_way_at_a_time_and_only_directions_repeat) {
    Rig rig = {0};
    check_step(&rig, "in +pad.a +pad.left_stick_up ", .buttons = {true}, .sticks = {{0.7F, -0.7F}});
    rig.seconds = 0.2;
    check_step(&rig, "", .buttons = {true}, .sticks = {{0.75F, -0.65F}});
    rig.seconds = 1;
    check_step(&rig, "*pad.left_stick_up ", .buttons = {true}, .sticks = {{0, -1}});
    check_step(&rig, "-pad.left_stick_up +pad.left_stick_right ", .buttons = {true}, .sticks = {{1, -0.2F}});
    array_deinit(&rig.heard);
}

TEST(unplugging_lets_go_of_everything) {
    Rig rig = {0};
    PadState busy = {true, {true}, {{0, -1}, {0.4F, 0}}, {1, 0}};
    step(&rig, busy);
    busy.connected = false;
    assert_string_equal(step(&rig, busy), "-pad.a -pad.left_trigger -pad.left_stick_up out ");
    Steer steer = steering_advance(&rig.steering, &(Settings){.pad_sensitivity = 1}, 1);
    assert_true(steer.forward == 0 && steer.yaw == 0);
    check_step(&rig, "in +pad.a ", .buttons = {true});
    array_deinit(&rig.heard);
}

static Steer steer_with(float x, float y, Settings settings) {
    Rig rig = {0};
    step(&rig, (PadState){.connected = true, .sticks = {{x, y}, {x, y}}});
    array_deinit(&rig.heard);
    return steering_advance(&rig.steering, &settings, 0.01F);
}

TEST(walking_grows_from_the_dead_zone_to_full_speed_in_the_direction_of_the_lean) {
    Settings settings = {.pad_sensitivity = 1};
    assert_true(steer_with(0.13F, -0.13F, settings).forward == 0);
    assert_true(steer_with(NAN, 1, settings).forward == 0);
    assert_float_equal(steer_with(0, -0.21F, settings).forward, 0.0125F, 1e-4F);
    assert_float_equal(steer_with(0, 0.6F, settings).forward, -0.5F, 1e-4F);
    Steer corner = steer_with(1, -1, settings);
    assert_float_equal(corner.forward, corner.right, 1e-6F);
    assert_float_equal(hypotf(corner.forward, corner.right), 1, 1e-5F);
}

TEST(looking_is_fine_near_the_middle_and_follows_the_settings) {
    Steer half = steer_with(0, -0.6F, (Settings){.pad_sensitivity = 1}),
          full = steer_with(0, -1, (Settings){.pad_sensitivity = 1});
    assert_true(half.pitch > 0 && half.pitch < full.pitch / 2 && full.yaw == 0);
    assert_float_equal(steer_with(0, -1, (Settings){.pad_sensitivity = 2, .invert_look = true}).pitch,
                       -2 * full.pitch, 1e-5F);
    assert_true(steer_with(1, 0, (Settings){.pad_sensitivity = 1, .invert_look = true}).yaw > 0);
}

TEST(whatever_a_pad_does_presses_and_releases_take_turns) {
    Random random = test_seeded();
    Pad pad = {0};
    bool down[INPUT_COUNT] = {0};
    for (int i = 0; i < 5000; i++) {
        PadState state = {.connected = random_between(&random, 0, 20) != 0};
        for (int n = 0; n < PAD_BUTTON_COUNT; n++) state.buttons[n] = random_between(&random, 0, 1);
        for (int n = 0; n < 4; n++)
            state.sticks[n / 2][n % 2] = (float)random_between(&random, 0, 20) / 10 - 1;
        for (int n = 0; n < 2; n++) state.triggers[n] = (float)random_between(&random, 0, 10) / 10;
        InputEvents events = {0};
        pad_update(&pad, &state, 0.2F, i * 0.2, &events);
        for (size_t n = 0; n < events.count; n++) {
            const InputEvent *event = &events.items[n];
            if (!event_is_button(event)) continue;
            check(down[event->input] == (event->kind != EVENT_PRESS), "step %d: %s", i,
                  INPUT_NAMES[event->input]);
            down[event->input] = event->kind != EVENT_RELEASE;
        }
        array_deinit(&events);
        const bool *ways = &down[INPUT_PAD_LEFT_STICK_UP];
        check(ways[0] + ways[1] + ways[2] + ways[3] <= 1, "step %d: the stick points two ways", i);
        for (int n = 0; n < PAD_BUTTON_COUNT; n++)
            assert_int_equal(down[INPUT_PAD_A + n], state.connected && state.buttons[n]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trembling_trigger_presses_once),
        cmocka_unit_test(a_stick_points_one_way_at_a_time_and_only_directions_repeat),
        cmocka_unit_test(unplugging_lets_go_of_everything),
        cmocka_unit_test(walking_grows_from_the_dead_zone_to_full_speed_in_the_direction_of_the_lean),
        cmocka_unit_test(looking_is_fine_near_the_middle_and_follows_the_settings),
        cmocka_unit_test(whatever_a_pad_does_presses_and_releases_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
