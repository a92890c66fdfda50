// Blockbench's Bedrock files: the quads that a geometry makes, and the poses that an animation gives.
#include "content/load/rig/reader.h"
#include "support/test.h"

#define ONE_BONE "[{'name': 'b'}]"

static Content *content; // Only its arena and documents are in use.
static Problems problems;

static int set_up(__attribute__((unused)) void **unused) {
    return !(content = mem_alloc(1, sizeof *content));
}
static int tear_down(__attribute__((unused)) void **unused) {
    return content_destroy(content), problems_deinit(&problems), 0;
}

// With single quotes for double ones.
static Json parsed(const char *before, const char *middle, const char *after) {
    char *text = text_join(before, middle, after);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    Error err;
    JsonDocument *document = json_parse("f", TEXT_KEY(text), &err);
    check(document, "%s", err.message);
    array_push(&content->documents, document);
    free(text);
    problems_deinit(&problems);
    problems = (Problems){0};
    return json_root(document);
}

static const Skeleton *skeleton_of(const char *bones) {
    Json file = parsed(
        "{'minecraft:geometry': [{'description': {'texture_width': 32, 'texture_height': 16}, 'bones':\n",
        bones, "}]}");
    return geometry_read(file, (Json){0}, &content->arena, &problems);
}

static const Repertoire *repertoire_of(const char *animations) {
    AnimationReader reader = {content, skeleton_of(ONE_BONE),
                              arena_push(&content->arena, 1, sizeof(Repertoire)), .problems = &problems};
    animations_read(&reader, parsed("{'animations':\n", animations, "}"));
    return reader.repertoire;
}

static bool are_close(Vec3 a, Vec3 b) { return glms_vec3_distance(a, b) < 1e-3F; }

// Whether some face that looks the same way has that corner, with that texel on it.
static bool has_corner(const Skeleton *skeleton, Vec3 facing, Vec3 at, const float uv[2]) {
    for (int i = 0; i < 4 * skeleton->quad_count; i++) {
        const BoneQuad *quad = &skeleton->quads[i / 4];
        Quad plain = {.corners = {quad->corners[0], quad->corners[1], quad->corners[2], quad->corners[3]}};
        if (are_close(quad_normal(&plain), facing) && are_close(quad->corners[i % 4], at) &&
            hypotf(quad->uv[i % 4][0] - uv[0], quad->uv[i % 4][1] - uv[1]) < 2e-3F)
            return true;
    }
    return false;
}

static void check_alike(const Skeleton *a, const Skeleton *b, float flip) {
    assert_int_equal(a->quad_count, b->quad_count);
    for (int i = 0; i < 4 * a->quad_count; i++) {
        const BoneQuad *quad = &a->quads[i / 4];
        Quad plain = {.corners = {quad->corners[0], quad->corners[1], quad->corners[2], quad->corners[3]}};
        Vec3 by = vec3_of(flip, 1, 1);
        assert_true(has_corner(b, glms_vec3_mul(quad_normal(&plain), by),
                               glms_vec3_mul(quad->corners[i % 4], by), quad->uv[i % 4]));
    }
}

#define CUBE "'cubes': [{'origin': [-2, 0, -1], 'size': [4, 5, 3], "

TEST(a_box_uv_wraps_as_its_faces_would_in_either_layout_and_mirrors) {
    const Skeleton *box = skeleton_of("[{'name': 'b', " CUBE "'uv': [1, 2]}]}]");
    // The top left of the front is at the model's own right.
    assert_true(has_corner(box, vec3_of(0, 0, -1), vec3_of(2.0F / 16, 5.0F / 16, -1.0F / 16),
                           (float[]){4.0F / 32, 5.0F / 16}));
    check_alike(
        box,
        skeleton_of(
            "[{'name': 'b', " CUBE "'uv': {'east': {'uv': [1, 5]}, 'north': {'uv': [4, 5]},"
            "'west': {'uv': [8, 5]}, 'up': {'uv': [4, 2]}, 'down': {'uv': [8, 5], 'uv_size': [4, -3]},"
            "'south': {'uv': [15, 10], 'uv_size': [-4, -5], 'uv_rotation': 180}}}]}]"),
        1);
    check_alike(box, skeleton_of("[{'name': 'b', 'mirror': true, " CUBE "'uv': [1, 2]}]}]"), -1);
    Json old = parsed(
        "{'format_version': '1.8.0', 'geometry.a': {'texturewidth': 32, 'textureheight': 16, 'bones': ",
        "[{'name': 'b', " CUBE "'uv': [1, 2]}]}]", "}}");
    check_alike(box, geometry_read(old, (Json){0}, &content->arena, &problems), 1);
    assert_true(has_corner(skeleton_of("[{'name': 'b', " CUBE "'inflate': 1, 'uv': [1, 2]}]}]"),
                           vec3_of(0, 0, -1), vec3_of(3.0F / 16, 6.0F / 16, -2.0F / 16),
                           (float[]){4.0F / 32, 5.0F / 16}));
}

TEST(clear_faces_are_dropped_and_those_whose_backs_show_get_two_sides) {
    const Skeleton *box = skeleton_of("[{'name': 'b', " CUBE "'uv': [0, 0]}]}]");
    const Skeleton *wing = skeleton_of("[{'name': 'b', 'cubes': [{'size': [4, 0, 3]}]}]");
    Image picture = image_create(32, 16);
    memset(picture.pixels, 255, sizeof(Color) * 32 * 16);
    for (int holed = 0; holed < 2; holed++) {
        Skin skins[2];
        skin_fit(&skins[0], box, &picture, NULL, &content->arena),
            skin_fit(&skins[1], wing, &picture, NULL, &content->arena);
        assert_true(skins[0].quad_count == 6 - holed && skins[0].quads[0].two_sided == holed);
        assert_true(skins[1].quad_count == 2 - holed && skins[1].quads[0].two_sided == holed);
        for (int i = 0; i < 12; i++) image_at(&picture, 7 + i % 4, i / 4)->a = 0; // Their undersides.
    }
    image_deinit(&picture);
}

// In the file's own space, one axis at a time: x bows forward, y turns to the right, z lifts the right side.
static Vec3 turned(Vec3 point, Vec3 pivot, Vec3 degrees) {
    Vec3 at = glms_vec3_sub(point, pivot);
    for (int axis = 0; axis < 3; axis++) {
        float *a = &at.raw[(axis + 1) % 3], *b = &at.raw[(axis + 2) % 3], was = *a;
        float angle = glm_rad(degrees.raw[axis]) * (axis == 1 ? 1.0F : -1);
        *a = was * cosf(angle) - *b * sinf(angle), *b = was * sinf(angle) + *b * cosf(angle);
    }
    return glms_vec3_add(at, pivot);
}

static Vec3 any_vector(Random *random, int most) {
    Vec3 vector;
    for (int axis = 0; axis < 3; axis++) vector.raw[axis] = (float)random_between(random, -most, most);
    return vector;
}

TEST(a_chain_of_bones_carries_a_point_as_turning_it_by_hand_does) {
    enum { LINKS = 4 };
    Random random = test_seeded();
    for (int round = 0; round < 50; round++) {
        Text bones = {0};
        BonePose pose[LINKS];
        Vec3 start = any_vector(&random, 16), point = start;
        for (int i = LINKS - 1; i >= 0; i--) { // The children come first, as a file may have them.
            Vec3 pivot = any_vector(&random, 16), rest = any_vector(&random, 180);
            pose[i] = (BonePose){{any_vector(&random, 90), any_vector(&random, 8), any_vector(&random, 2)}};
            text_print(
                &bones,
                "%s{'name': '%d', 'parent': '%.0d', 'pivot': [%g, %g, %g], 'rotation': [%g, %g, %g]}%s",
                bones.count ? "," : "[", i + 1, i, pivot.x, pivot.y, pivot.z, rest.x, rest.y, rest.z,
                i ? "" : "]");
            point = glms_vec3_add(
                pivot, glms_vec3_mul(glms_vec3_sub(point, pivot), pose[i].channels[CHANNEL_SCALE]));
            point = turned(point, pivot, glms_vec3_add(rest, pose[i].channels[CHANNEL_ROTATION]));
            point = glms_vec3_add(point, pose[i].channels[CHANNEL_POSITION]);
        }
        mat4s places[LINKS];
        pose_place(skeleton_of(bones.items), pose, glms_mat4_identity(), places);
        check(are_close(glms_mat4_mulv3(places[LINKS - 1], bedrock_point(start.raw), 1),
                        bedrock_point(point.raw)),
              "%s", bones.items);
        array_deinit(&bones);
    }
}

static float turn_at(const Animation *animation, float time, Blend blend, float before) {
    BonePose pose = {.channels[CHANNEL_ROTATION].x = before};
    animation_apply(animation, time, blend, 1, &(MolangState){.assigned = 0}, &pose);
    return pose.channels[CHANNEL_ROTATION].x;
}

TEST(a_channel_passes_through_its_keyframes_as_each_says) {
    static const struct {
        const char *channel;
        float time, value;
    } CASES[] = {
        {"'q.anim_time * 10'", 3, 30},
        {"{'vector': [4, 0, 0]}", 3, 4},
        {"{'2': [8, 0, 0], '1.0': [4]}", 1.25F, 5},
        {"{'2': 8, '1': 4}", 0, 4},
        {"{'2': 8, '1': 4}", 9, 8},
        {"{'0': 0, '1': {'pre': 10, 'post': 50}, '2': 60}", 0.5F, 5},
        {"{'0': 0, '1': {'pre': 10, 'post': 50}, '2': 60}", 1.5F, 55},
        {"{'0': {'post': 3, 'lerp_mode': 'step'}, '1': 9}", 0.9F, 3},
        {"{'0': 0, '1': {'post': 1, 'lerp_mode': 'catmullrom'}, '2': 4, '3': 9}", 1.5F, 1.5F * 1.5F},
        {"{'0': {'vector': 0}, '1': {'vector': 8, 'easing': 'easeOutCubic'}}", 0.5F, 7},
        {"{'0': 0, '1': {'vector': 8, 'easing': 'easeInBack', 'easingArgs': [0]}}", 0.5F, 1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *text = text_join("{'a': {'bones': {'B': {'rotation': ", CASES[i].channel, "}}}}");
        const Repertoire *all = repertoire_of(text);
        check(all->count == 1 && !problems_count(&problems), "%s: %s", text, problems.last_error.message);
        float found = turn_at(all->animations, CASES[i].time, BLEND_ADD, 0);
        check(fabsf(found - CASES[i].value) < 1e-4F, "%s gives %g", text, (double)found);
        free(text);
    }
}

TEST(every_easing_runs_from_the_start_to_the_end_without_a_leap) {
    static const char *const CURVES[] = {"Sine", "Quad", "Cubic", "Quart",   "Quint",
                                         "Expo", "Circ", "Back",  "Elastic", "Bounce"};
    static const char *const ENDS[] = {"easeIn", "easeOut", "easeInOut"};
    for (size_t i = 0; i < 3 * COUNT_OF(CURVES); i++) {
        char *name = text_join(ENDS[i % 3], CURVES[i / 3], "");
        Easing easing;
        assert_true(easing_named(name, NULL, &easing, &(Error){0}));
        float before = 0;
        for (int step = 0; step <= 1000; step++) {
            float now = easing_apply(easing, (float)step / 1000);
            check(fabsf(now - before) < 0.05F, "%s leaps at %d", name, step);
            before = now;
        }
        check(fabsf(before - 1) < 1e-3F, "%s ends at %g", name, (double)before);
        free(name);
    }
}

TEST(an_animation_adds_or_overrides_by_its_weight) {
    const Animation *all =
        repertoire_of("{'a': {'blend_weight': '1 / 4', 'bones': {'b': {'rotation': 20}}},"
                      "'b': {'override_previous_animation': true, 'bones': {'b': {'rotation': 20}}},"
                      "'c': {'bones': {'b': {'rotation': '5 - this'}}}}")
            ->animations;
    assert_float_equal(turn_at(&all[0], 0, BLEND_ADD, 100), 105, 1e-4);
    assert_float_equal(turn_at(&all[0], 0, BLEND_OVER, 100), 80, 1e-4);
    assert_float_equal(turn_at(&all[1], 0, BLEND_ADD, 100), 20, 1e-4);
    assert_float_equal(turn_at(&all[2], 0, BLEND_ADD, 100), 5, 1e-4);
}

TEST(mistakes_are_placed_and_cost_only_their_own_animation) {
    static const char *const GEOMETRIES[][2] = {
        {"[{'name': 'body'}, {'name': 'a', 'parent': 'bodi'}]",
         "f:2:44: no bone \"bodi\" (did you mean \"body\"?)"},
        {"[{'name': 'a', 'parent': 'b'}, {'name': 'b', 'parent': 'a'}]", "circle"},
        {"[{'name': 'a'}, {'name': 'A'}]", "another bone has that name"},
        {"[{'name': 'a', 'cubes': [{'size': [1, 2]}]}]", "f:2:35: \"size\" must be a list of 3"}};
    for (size_t i = 0; i < COUNT_OF(GEOMETRIES); i++) {
        assert_null(skeleton_of(GEOMETRIES[i][0]));
        check_contains(problems.last_error.message, GEOMETRIES[i][1]);
    }
    const Repertoire *all =
        repertoire_of("{'a': {'bones': {'b': {'scale': '1 +\\t math.sinn(2)'}}}, 'good': {}}");
    assert_true(all->count == 1 && text_equal(all->animations[0].name, "good"));
    check_contains(problems.last_error.message, "f:2:40: no function \"math.sinn\"");
    Text many = {0};
    for (int i = 0; i <= RIG_MAX_BONES; i++)
        text_print(&many, "%s{'name': '%d'}%s", i ? "," : "[", i, i < RIG_MAX_BONES ? "" : "]");
    assert_null(skeleton_of(many.items));
    check_contains(problems.last_error.message, "the limit is");
    array_deinit(&many);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_uv_wraps_as_its_faces_would_in_either_layout_and_mirrors),
        cmocka_unit_test(clear_faces_are_dropped_and_those_whose_backs_show_get_two_sides),
        cmocka_unit_test(a_chain_of_bones_carries_a_point_as_turning_it_by_hand_does),
        cmocka_unit_test(a_channel_passes_through_its_keyframes_as_each_says),
        cmocka_unit_test(every_easing_runs_from_the_start_to_the_end_without_a_leap),
        cmocka_unit_test(an_animation_adds_or_overrides_by_its_weight),
        cmocka_unit_test(mistakes_are_placed_and_cost_only_their_own_animation),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
