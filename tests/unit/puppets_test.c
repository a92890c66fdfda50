// What a puppet's rig plays, sounds and puts in the picture. The tests share one stage, for speed.
#include "client/feel/feel.h"
#include "render/gl.h"
#include "support/stage.h"
#include "support/workshop.h"
#include "ui/hud/hud.h"

#define BOX                                                                                                  \
    "{\"minecraft:geometry\": [{\"bones\": [{\"name\": \"head\", \"locators\": {\"top\": [0, 32, 0]},"       \
    "\"cubes\": [{\"origin\": [-8, 0, -8], \"size\": [16, 32, 16]}]}]}]}"
#define MOVES                                                                                                \
    "{\"animations\": {"                                                                                     \
    "\"misc.idle\": {\"loop\": true, \"bones\": {\"head\": {\"position\": [0, \"v.lift\", 0]}}},"            \
    "\"move.walk\": {\"loop\": true, \"bones\": {\"head\": {\"position\": [0, 16, 0]}}},"                    \
    "\"attack.bite\": {\"animation_length\": 0.5, \"bones\": {\"head\": {\"position\": [0, 32, 0]}},"        \
    "  \"sound_effects\": {\"0.2\": {\"effect\": \"base.cue.click\"}},"                                      \
    "  \"particle_effects\": {\"0\": {\"effect\": \"base.particle.flame\", \"locator\": \"top\"}}},"         \
    "\"wind\": {\"loop\": \"hold_on_last_frame\", \"anim_time_update\": \"q.walk_distance\","                \
    "  \"bones\": {\"head\": {\"position\": {\"0\": 0, \"4\": [0, 64, 0]}}}}}}"

enum { ID = 7 };
static const float FRAME = 0.02F;

static Workshop shop;
static Stage *stage;
static PuppetState puppet;
static int clicks; // Heard since the test began.

static int set_up(__attribute__((unused)) void **unused) {
    workshop_init(
        &shop, FILES("m/mod.json", "{\"id\": \"m\", \"depends\": {\"base\": \"*\"}}", "m/models/box.geo.json",
                     BOX, "m/animations/box.animation.json", MOVES, "m/textures/box.png", NULL,
                     "m/models/lamp.geo.json", BOX, "m/textures/lamp.png", NULL, "m/textures/lamp_glow.png",
                     NULL, "m/rigs/lamp.json", "{\"cues\": {\"hurt\": \"base.cue.click\"}}",
                     "m/rigs/miller.json", "{\"model\": \"base.model.human\"}", "m/textures/miller.png", NULL,
                     "m/models/broken.geo.json", "{\"minecraft:geometry\": [}"));
    stage = stage_create(shop.content, "flat", 1, 0);
    stage->client.joined = true;
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    client_feel_deinit(&stage->client);
    array_deinit(&stage->client.happenings);
    stage_destroy(stage);
    workshop_deinit(&shop);
    return 0;
}

static StateId state_of(Kind kind, const char *id) {
    return registry_find_state(&shop.content->registries[kind], NULL, id, &(Error){0});
}

// The puppet goes east at that speed, unless it has been removed.
static void pass(float seconds, float speed) {
    Client *client = &stage->client;
    for (int frame = 0; frame < (int)(seconds / FRAME + 0.5F); frame++) {
        puppet.position = position_moved(puppet.position, vec3_of(speed * FRAME, 0, 0));
        if (puppet.id) mirror_put_puppet(&client->mirror, &puppet);
        mirror_glide_puppets(&client->mirror, 2 * FRAME);
        client_feel_frame(client, FRAME);
        for (size_t i = 0; i < client->happenings.count; i++) {
            const Happening *heard = &client->happenings.items[i];
            clicks += (heard->kind == HAPPEN_CUE ? heard->type : heard->cue) ==
                      state_of(KIND_CUE, "base.cue.click");
        }
        client->happenings.count = 0;
    }
}

static void happen(HappeningKind kind) {
    array_push(&stage->client.happenings, (Happening){kind, puppet.position, .puppet = ID});
}

// Four blocks north of the eye, with nobody else about.
static void begin(const char *rig) {
    Client *client = &stage->client;
    while (mirror_puppet_count(&client->mirror))
        mirror_remove_puppet(&client->mirror, mirror_puppet(&client->mirror, 0)->state.id);
    client_feel_deinit(client);
    client->feel = NULL, client->mirror.time.ticks = DAY_TICKS / 2, clicks = 0;
    BlockPos at = {0, 0, -4};
    while (terrain_state(&client->mirror.terrain, at)->solid) at.y++;
    stage_look(stage, vec3_of(0.5F, (float)at.y + 1, 0.5F), 0, 0);
    puppet = (PuppetState){
        ID,        "one", position_at(at, vec3_of(0.5F, 0, 0.5F)), {1, 2}, .rig = state_of(KIND_RIG, rig),
        .scale = 1};
    pass(FRAME, 0);
}

static const Performer *performer(void) {
    return map_get(&stage->client.feel->troupe.performers, &(uint32_t){ID}, sizeof(uint32_t));
}

// Where a point of the first bone is now, from the feet.
static Vec3 posed(float y, float z) {
    mat4s bones[RIG_MAX_BONES];
    performer_pose(performer(), performer()->feet, bones);
    return glms_mat4_mulv3(bones[0], vec3_of(0, y, z), 1);
}

TEST(a_broken_model_is_reported_and_shows_as_a_box_while_its_mod_loads) {
    check_said(&shop, "broken.geo.json:1:25: unexpected }");
    check_order(&shop, "base m");
    begin("m.rig.broken");
    Image with = stage_picture(stage);
    mirror_remove_puppet(&stage->client.mirror, ID);
    assert_true(pictures_differ(with, stage_picture(stage), 0) > 200);
}

TEST(walking_fades_in_and_out_but_not_for_one_that_is_carried) {
    begin("m.rig.box");
    float before = 0;
    for (int frame = 0; frame < 25; frame++) {
        pass(FRAME, 2);
        assert_true(posed(0, 0).y >= before && posed(0, 0).y < before + 0.2F);
        before = posed(0, 0).y;
    }
    assert_float_equal(before, 1, 1e-4);
    puppet.parent = 1;
    pass(1, 2);
    assert_float_equal(posed(0, 0).y, 0, 1e-4);
}

TEST(a_blow_plays_once_with_its_sound_and_its_particles) {
    begin("m.rig.box");
    happen(HAPPEN_SWING);
    pass(0.1F, 0);
    assert_float_equal(posed(0, 0).y, 2, 1e-4);
    const Particles *particles = &stage->client.feel->particles;
    assert_true(particles->alive.count &&
                position_delta(puppet.position, particles->alive.items[0].body.position).y > 1.5F);
    assert_int_equal(clicks, 0);
    pass(2, 0);
    assert_true(clicks == 1 && posed(0, 0).y == 0);
}

TEST(variables_kept_animations_the_scale_and_the_head_all_reach_the_pose) {
    begin("m.rig.box");
    const Rig *rig = performer()->rig;
    puppet.variables = &(PuppetVariable){(uint32_t)molang_find_variable(&rig->repertoire->names, "lift"), 8};
    puppet.variable_count = 1, puppet.scale = 0.5F, puppet.pose.yaw = 45, puppet.head_yaw = 45;
    pass(2, 0);
    assert_true(glms_vec3_distance(posed(0, -1), vec3_of(0.5F, 0.25F, 0)) < 1e-2F);
    puppet.animation = (uint32_t)(rig_animation(rig, "wind", &(Error){0}) - rig->repertoire->animations) + 1,
    puppet.scale = 1;
    pass(1, 3);
    assert_float_equal(posed(0, 0).y, 3, 1e-2);
    pass(1, 3);
    assert_float_equal(posed(0, 0).y, 4, 1e-4);
}

TEST(the_dead_fall_over_after_their_puppet_has_gone_and_then_go_too) {
    begin("m.rig.box");
    happen(HAPPEN_DIE);
    mirror_remove_puppet(&stage->client.mirror, ID), puppet.id = 0;
    pass(0.6F, 0);
    assert_true(posed(2, 0).y < 0.6F && !stage->client.feel->particles.alive.count);
    pass(0.6F, 0);
    assert_true(!performer() && stage->client.feel->particles.alive.count);
}

TEST(it_is_lit_by_the_world_unless_it_glows) {
    begin("m.rig.box");
    Color by_day = stage_middle(stage);
    assert_true(by_day.r > 150 && by_day.g < 30);
    stage->client.mirror.time.ticks = 0;
    assert_true(stage_middle(stage).r < by_day.r / 2);
    puppet.rig = state_of(KIND_RIG, "m.rig.lamp");
    happen(HAPPEN_HURT);
    pass(1, 0);
    assert_true(stage_middle(stage).r > 200 && clicks == 1);
}

TEST(another_mods_person_needs_only_a_picture_to_have_every_role) {
    begin("m.rig.miller");
    for (Role role = 0; role < ROLES; role++) assert_true(performer()->rig->roles[role] || role == ROLE_FLY);
}

TEST(a_person_flashes_when_hurt_and_shows_what_they_hold) {
    begin("base.rig.guard");
    puppet.pose.yaw = 90, pass(1, 0);
    Image bare = stage_picture(stage);
    puppet.held = state_of(KIND_ITEM, "base.item.iron_sword");
    mirror_put_puppet(&stage->client.mirror, &puppet), client_feel_frame(&stage->client, 0);
    assert_true(pictures_differ(bare, stage_picture(stage), 0) > 20);
    Color whole = stage_middle(stage);
    happen(HAPPEN_HURT), client_feel_frame(&stage->client, 0), stage->client.happenings.count = 0;
    assert_true(stage_middle(stage).b < whole.b / 2);
}

TEST(two_hundred_people_take_no_more_draw_calls_than_one) {
    begin("base.rig.villager");
    stage_middle(stage);
    int alone = renderer_stats(stage->renderer).draw_calls;
    Map skins = {0};
    for (int i = 0; i < 200; i++) {
        PuppetState other = puppet;
        int row = i / 20;
        other.id = (uint32_t)(100 + i), other.ref = text_format("p%d", i);
        other.position = position_moved(puppet.position, vec3_of((float)(i % 20) - 10, 0, (float)-row));
        mirror_put_puppet(&stage->client.mirror, &other);
        free(other.ref);
    }
    pass(FRAME, 0);
    stage_middle(stage);
    assert_int_equal(renderer_stats(stage->renderer).draw_calls, alone);
    const Map *performers = &stage->client.feel->troupe.performers;
    for (size_t i = 0; i < performers->entries.count; i++)
        map_insert(&skins,
                   VALUE_KEY(((const Performer *)performers->entries.items[i].pointer)->skin->picture));
    assert_int_equal(skins.entries.count, performer()->rig->skin_count);
    map_deinit(&skins);
}

static size_t inscriptions(const Font *font, const Lang *lang) {
    Hud hud = {0};
    DrawList list = {0};
    Painter painter = painter_begin(&list, font, stage->view.width, stage->view.height);
    pass(0.1F, 0);
    size_t count = hud_letter(&hud, &painter, lang, &stage->client)->inscriptions.count;
    hud_deinit(&hud);
    return count;
}

TEST(a_name_shows_when_near_or_looked_at_and_speech_for_a_while) {
    Image image;
    Font font;
    Error err;
    assert_true(engine_image(stage->resources, "textures/font.png", &image, &err) &&
                font_init(&font, &image, &err));
    Lang *lang = lang_create(&(LangDesc){LANG_ENGLISH, stage->resources, shop.content}, NULL);
    begin("m.rig.box");
    puppet.label = "Tom", stage->client.camera.yaw = 30;
    assert_int_equal(inscriptions(&font, lang), 1);
    puppet.position = position_moved(puppet.position, vec3_of(0, 0, -8));
    assert_int_equal(inscriptions(&font, lang), 0);
    stage->client.camera.yaw = 0;
    assert_int_equal(inscriptions(&font, lang), 1);
    mirror_hear_speech(&stage->client.mirror, ID, "Hello.");
    assert_int_equal(inscriptions(&font, lang), 2);
    puppet.posture = POSTURE_HIDE, pass(3, 0);
    assert_int_equal(inscriptions(&font, lang), 0);
    lang_destroy(lang), font_deinit(&font), image_deinit(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_model_is_reported_and_shows_as_a_box_while_its_mod_loads),
        cmocka_unit_test(walking_fades_in_and_out_but_not_for_one_that_is_carried),
        cmocka_unit_test(a_blow_plays_once_with_its_sound_and_its_particles),
        cmocka_unit_test(variables_kept_animations_the_scale_and_the_head_all_reach_the_pose),
        cmocka_unit_test(the_dead_fall_over_after_their_puppet_has_gone_and_then_go_too),
        cmocka_unit_test(it_is_lit_by_the_world_unless_it_glows),
        cmocka_unit_test(another_mods_person_needs_only_a_picture_to_have_every_role),
        cmocka_unit_test(a_person_flashes_when_hurt_and_shows_what_they_hold),
        cmocka_unit_test(two_hundred_people_take_no_more_draw_calls_than_one),
        cmocka_unit_test(a_name_shows_when_near_or_looked_at_and_speech_for_a_while),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
