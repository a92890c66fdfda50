// Villages, roads and camps: what every seed promises, and that their records are true of their blocks.
#include "core/leads.h"
#include "stream/recipe.h"
#include "support/generated.h"
#include "support/workshop.h"
#include "voxel/light.h"
#include "voxel/motion/movement.h"
#include "voxel/rules/edit_plan.h"
#include "voxel/rules/fluid.h"
#include "worldgen/towns/towns.h"

enum { PLANNED_SEEDS = 24, WALKED_SEEDS = 3, DARK = 4 };

SHARE_BASE_CONTENT()

static const Definition *structure_named(const Content *in, const char *name) {
    return registry_find(&in->registries[KIND_STRUCTURE], NULL, name, &(Error){0});
}

static SiteRecord nearest(const Generator *world, const char *name, BlockPos to, int nth) {
    SiteKey key;
    SiteRecord record;
    check(sites_nearest(world, structure_named(world->content, name), to, nth, &key), "seed %llu has no %s",
          (unsigned long long)world->seed, name);
    site_describe(world, (SiteKey){key.structure, .origin = key.origin}, &record);
    return record;
}

static size_t count_markers(const SiteRecord *site, const char *name, int part) {
    size_t count = 0;
    for (size_t i = 0; i < site->markers.count; i++)
        count += text_equal(site->markers.items[i].name, name) &&
                 (part < 0 || site->markers.items[i].part == part);
    return count;
}

static bool has_spawn(const SiteRecord *site, const char *name) {
    for (size_t i = 0; i < site->spawns.count; i++)
        if (text_equal(site->spawns.items[i].name, name)) return true;
    return false;
}

static void check_people(const SiteRecord *village) {
    Map names = {0};
    for (const SiteSpawn *one = village->spawns.items; one < village->spawns.items + village->spawns.count;
         one++) {
        if (!one->named) continue;
        const char *name = json_string(json_get(json_get(one->components, "label"), "text"));
        check(*name && !map_insert(&names, TEXT_KEY(name))->number++, "%s is called \"%s\"", one->name, name);
        size_t housed = map_insert(&names, VALUE_KEY(one->part))->number += 1;
        check(count_markers(village, "bed", one->part) >= housed, "%s has no bed", one->name);
        check(count_markers(village, "work", one->part) && count_markers(village, "table", one->part),
              "%s has no work or no table", one->name);
    }
    map_deinit(&names);
}

static void check_village(const SiteRecord *village) {
    static const char *const MARKERS[] = {"square", "gate",    "stall", "post",
                                          "bar",    "inn_bed", "seat",  "field"};
    static const char *const SPAWNS[] = {"innkeeper", "smith",      "trader", "cellar_door", "guard_4",
                                         "farmer_2",  "villager_5", "sheep",  "cow"};
    for (size_t i = 0; i < COUNT_OF(MARKERS); i++)
        check(count_markers(village, MARKERS[i], -1), "no %s", MARKERS[i]);
    for (size_t i = 0; i < COUNT_OF(SPAWNS); i++) check(has_spawn(village, SPAWNS[i]), "no %s", SPAWNS[i]);
    assert_true(count_markers(village, "spare_bed", -1) >= 8);
    check_people(village);
}

// The ends of all the links, in the sites that meet the region, that can be reached from a place.
static Map reach_by_links(const Generator *world, Region region, BlockPos from) {
    SiteKeys keys = {0};
    ARRAY(SiteLink) links = {0};
    Map reached = {0};
    sites_list(world, region, &keys);
    for (size_t i = 0; i < keys.count; i++) {
        SiteRecord site;
        site_describe(world, keys.items[i], &site);
        for (size_t n = 0; n < site.links.count; n++) {
            assert_true(region_holds(keys.items[i].bounds, site.links.items[n].to));
            array_push(&links, site.links.items[n]);
        }
        site_record_deinit(&site);
    }
    map_insert(&reached, VALUE_KEY(from));
    for (size_t before = 0; before < reached.entries.count;) {
        before = reached.entries.count;
        for (size_t i = 0; i < 2 * links.count; i++) { // There and back, since a road's links are in order.
            SiteLink *link = &links.items[i < links.count ? i : 2 * links.count - 1 - i];
            if (map_find(&reached, VALUE_KEY(link->from))) map_insert(&reached, VALUE_KEY(link->to));
            else if (map_find(&reached, VALUE_KEY(link->to))) map_insert(&reached, VALUE_KEY(link->from));
        }
    }
    array_deinit(&keys), array_deinit(&links);
    return reached;
}

static void check_joined(const Map *reached, const SiteRecord *site) {
    for (size_t i = 0; i < site->links.count; i++)
        check(map_find(reached, VALUE_KEY(site->links.items[i].to)), "no links lead to %lld,%lld,%lld in %s",
              XYZ(site->links.items[i].to), site->key.structure->name);
}

// The nearest that the roads from the first village lead to.
static SiteRecord promised_camp(const Generator *world, BlockPos start, const Map *reached) {
    for (int nth = 0;; nth++) {
        SiteRecord camp = nearest(world, "bandit_camp", start, nth);
        check(level_distance(start, camp.key.origin) < 800, "seed %llu has no camp in reach",
              (unsigned long long)world->seed);
        if (map_find(reached, VALUE_KEY(camp.links.items[0].to))) return camp;
        site_record_deinit(&camp);
    }
}

// Over the bare land and its water, with no climb above a block and no drop that hurts.
static bool is_a_short_walk(const Wilds *wilds, BlockPos from, BlockPos to) {
    enum { MOST_STEPS = 500, SAFE_DROP = 3 };
    Map steps = {0};
    Leads open = {0};
    map_insert(&steps, VALUE_KEY(from));
    leads_push(&open, 0, 0);
    bool arrived = false;
    while (open.count && !arrived) {
        MapEntry here = steps.entries.items[leads_pop(&open).number];
        for (int heading = 0; heading < HEADINGS && here.number < MOST_STEPS; heading++) {
            BlockPos at = step_toward(*(BlockPos *)here.key, heading, 1);
            int64_t rise = MAX(round_down(land_at(wilds, at.x, at.z).height) + 1, wilds->sea_level) - at.y;
            at.y += rise;
            if (rise > 1 || rise < -SAFE_DROP || map_find(&steps, VALUE_KEY(at))) continue;
            map_insert(&steps, VALUE_KEY(at))->number = here.number + 1;
            leads_push(&open, (float)here.number + 3 * level_distance(at, to),
                       (uint32_t)steps.entries.count - 1);
            arrived |= level_distance(at, to) < 20;
        }
    }
    map_deinit(&steps), array_deinit(&open);
    return arrived;
}

TEST(every_start_has_a_whole_village_near_and_a_road_past_a_camp_to_another) {
    Random random = test_seeded();
    for (int i = 0; i < PLANNED_SEEDS; i++) {
        Generator *world = preset_generator(content, "default", random_next(&random));
        BlockPos start = world->type->spawn(world).feet;
        SiteRecord first = nearest(world, "village", start, 0), second = nearest(world, "village", start, 1);
        assert_in_range(level_distance(start, first.key.origin), 90, 175);
        check(is_a_short_walk((const Wilds *)world, start, first.key.origin), "seed %llu has no way there",
              (unsigned long long)world->seed);
        check_village(&first), check_village(&second);
        Map reached = reach_by_links(
            world, region_grown(region_between(first.key.origin, second.key.origin), 340), first.key.origin);
        SiteRecord camp = promised_camp(world, start, &reached);
        check_joined(&reached, &first), check_joined(&reached, &second), check_joined(&reached, &camp);
        assert_true(level_distance(start, camp.key.origin) > 100 && has_spawn(&camp, "chief"));
        site_record_deinit(&first), site_record_deinit(&second), site_record_deinit(&camp);
        map_deinit(&reached);
        generator_destroy(world);
    }
}

typedef struct {
    const Generator *world;
    Terrain terrain;
} Ground;

// Makes and lights the columns near a place, with every door taken off.
static void load_round(Ground *ground, BlockPos at) {
    for (int i = 0; i < 9; i++) {
        ColumnPos place = column_of((BlockPos){at.x + (i / 3 - 1) * 16, 0, at.z + (i % 3 - 1) * 16});
        if (terrain_column(&ground->terrain, place)) continue;
        Column *column = generated_column(ground->world, place);
        light_column(content, &column);
        terrain_put(&ground->terrain, &column, 1);
        column_release(column);
    }
}

static bool is_door(const BlockState *block) { return block->pair && block->type->toggles; }

static void open_doors(Ground *ground, Region region) {
    EACH_BLOCK(at, region) {
        const BlockState *block = terrain_state(&ground->terrain, at);
        if (is_door(block))
            terrain_set(&ground->terrain, at, state_set(&block->type->definition, block->id, "open", "true"));
    }
}

// As a player would, who heads straight there and never jumps.
static void check_walk(Ground *ground, BlockPos from, BlockPos to) {
    Body body = {position_at(from, vec3_of(0.5F, 0.5F, 0.5F)), .on_ground = true};
    for (int tick = 0;; tick++) {
        Vec3 left = position_delta(body.position, position_at(to, vec3_of(0.5F, 0.25F, 0.5F)));
        if (hypotf(left.x, left.z) < 0.15F && fabsf(left.y) < 0.3F && body.on_ground) return;
        BlockPos at = position_block(body.position);
        load_round(ground, at);
        check(tick < 600 && !body_in_liquid(&ground->terrain, body.position, 0.1F),
              "on seed %llu, the walk from %lld,%lld,%lld to %lld,%lld,%lld ends at %lld,%lld,%lld",
              (unsigned long long)ground->world->seed, XYZ(from), XYZ(to), XYZ(at));
        MoveInput input = {{.yaw = atan2f(left.x, -left.z) * 180 / GLM_PIf},
                           .forward = MIN(hypotf(left.x, left.z) * 2, 1)};
        movement_step(&body, &ground->terrain, &input);
    }
}

static bool is_open(const Ground *ground, BlockPos at) {
    const BlockState *block = terrain_state(&ground->terrain, at);
    return is_door(block) || (!block->fluid && (!block->solid || block_obstacle(block, 0).max.y < 0.1F));
}

static bool can_stand(const Ground *ground, BlockPos at) {
    const BlockState *below = terrain_state(&ground->terrain, block_beside(at, FACE_DOWN));
    return below->solid && !below->tall && is_open(ground, at) && is_open(ground, block_beside(at, FACE_UP));
}

// Over level floor, to the end of any link. A bed, seat or chest is reached from beside it.
static void check_marker(const Ground *ground, const Map *ends, BlockPos marker, const char *name) {
    const BlockState *block = terrain_state(&ground->terrain, marker);
    check(can_stand(ground, marker) || block->pair || block->type->corners || block->type->entity,
          "the %s at %lld,%lld,%lld is in %s", name, XYZ(marker), block->type->definition.id);
    Map seen = {0};
    map_insert(&seen, VALUE_KEY(marker));
    for (size_t next = 0; !map_find(ends, seen.entries.items[next].key, sizeof marker);) {
        for (int heading = 0; heading < HEADINGS; heading++) {
            BlockPos at = step_toward(*(BlockPos *)seen.entries.items[next].key, heading, 1);
            if (can_stand(ground, at) && level_distance(at, marker) < 10) map_insert(&seen, VALUE_KEY(at));
        }
        check(++next < seen.entries.count, "the %s at %lld,%lld,%lld is shut in", name, XYZ(marker));
    }
    map_deinit(&seen);
}

static void check_lit(const Ground *ground, BlockPos at) {
    check(light_level(terrain_light(&ground->terrain, block_beside(at, FACE_UP)), 1) > DARK,
          "on seed %llu it is dark at %lld,%lld,%lld", (unsigned long long)ground->world->seed, XYZ(at));
}

static void check_site(Ground *ground, const SiteRecord *site) {
    Map ends = {0};
    for (const SiteLink *link = site->links.items; link < site->links.items + site->links.count; link++) {
        load_round(ground, link->from), load_round(ground, link->to);
        open_doors(ground, region_grown(region_between(link->from, link->to), 1));
        check_walk(ground, link->from, link->to), check_walk(ground, link->to, link->from);
        if (!site->key.is_road) check_lit(ground, link->to);
        map_insert(&ends, VALUE_KEY(link->from)), map_insert(&ends, VALUE_KEY(link->to));
    }
    for (const Marker *marker = site->markers.items; marker < site->markers.items + site->markers.count;
         marker++) {
        check_marker(ground, &ends, marker->at, marker->name);
        check_lit(ground, marker->at);
    }
    for (const SiteSpawn *one = site->spawns.items; one < site->spawns.items + site->spawns.count; one++) {
        load_round(ground, one->at);
        check(one->type ? can_stand(ground, one->at)
                        : !!terrain_state(&ground->terrain, one->at)->type->entity,
              "the %s at %lld,%lld,%lld has no place", one->name, XYZ(one->at));
    }
    map_deinit(&ends);
}

// Every block that a lot's structure always has is there, and stays there.
static void check_lots(Ground *ground, Region region) {
    Works works = {0};
    towns_gather((const Wilds *)ground->world, NULL, region, &works);
    for (const Lot *lot = works.lots.items; lot < works.lots.items + works.lots.count; lot++) {
        load_round(ground, lot->origin);
        const Piece *body = lot->structure->pieces;
        EACH_BLOCK(own, ((Region){{0}, {body->size[0] - 1, body->size[1] - 1, body->size[2] - 1}})) {
            BlockPos at = structure_place(lot->structure, lot->origin, lot->turns, own);
            const BlockState *block = terrain_state(&ground->terrain, at);
            Letter letter = body->letters[(own.y * body->size[2] + own.z) * body->size[0] + own.x];
            bool rests =
                block->support == FACE_NONE ||
                block_supports(terrain_state(&ground->terrain, block_beside(at, block->support)), block);
            check(rests && fluid_next(&ground->terrain, at) == block->id &&
                      (letter != ' ' || block->solid == !own.y) &&
                      (own.y || terrain_state(&ground->terrain, block_beside(at, FACE_DOWN))->opaque),
                  "%s has %s at %lld,%lld,%lld", lot->definition->name, content_block_id(content, block->id),
                  XYZ(own));
        }
    }
    works_deinit(&works);
}

static void walk_sites(const Generator *world, Region region) {
    Ground ground = {world, .terrain = {0}};
    SiteKeys keys = {0};
    terrain_init(&ground.terrain, content, world->shape);
    sites_list(world, region, &keys);
    for (size_t i = 0; i < keys.count; i++) {
        SiteRecord site;
        site_describe(world, keys.items[i], &site);
        if (!keys.items[i].is_road) check_lots(&ground, keys.items[i].bounds);
        check_site(&ground, &site);
        site_record_deinit(&site);
    }
    array_deinit(&keys);
    terrain_deinit(&ground.terrain);
}

TEST(every_link_can_be_walked_and_every_marker_reached_near_the_start_and_far_out) {
    Random random = test_seeded();
    for (int i = 0; i < WALKED_SEEDS; i++) {
        Generator *world = preset_generator(content, "default", random_next(&random));
        BlockPos from = i ? world->type->spawn(world).feet : (BlockPos){FAR_AWAY, 0, -FAR_AWAY};
        BlockPos at =
            generated_place(world, i == 1 ? "base.structure.bandit_camp" : "base.structure.village", from);
        walk_sites(world, region_grown((Region){at, at}, i == 2 ? SETTLEMENT_MAX_RADIUS : 0));
        generator_destroy(world);
    }
}

TEST(a_village_is_the_same_whatever_was_asked_for_first_or_has_been_forgotten) {
    Random random = test_seeded();
    uint64_t seed = random_next(&random);
    Generator *one = preset_generator(content, "default", seed),
              *other = preset_generator(content, "default", seed);
    BlockPos middle = generated_place(one, "base.structure.village", (BlockPos){0});
    for (int i = 0; i < 12; i++) {
        ColumnPos at = column_of(random_block_in(&random, region_grown((Region){middle, middle}, 80)));
        town_forget(((Wilds *)other)->towns);
        Column *known = generated_column(one, at), *fresh = generated_column(other, at);
        assert_true(columns_hold_the_same_blocks(known, fresh));
        column_release(known), column_release(fresh);
    }
    generator_destroy(one), generator_destroy(other);
}

TEST(the_nth_nearest_is_the_nth_of_all_that_are_listed) {
    static const char *const NAMES[] = {"village", "bandit_camp", "barrow"};
    Random random = test_seeded();
    Generator *world = preset_generator(content, "default", random_next(&random));
    BlockPos to = random_block_in(&random, region_grown((Region){0}, 500));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        for (int nth = 0; nth < 3; nth++) {
            SiteRecord site = nearest(world, NAMES[i], to, nth);
            float distance = level_distance(to, site.key.origin);
            SiteKeys all = {0};
            sites_list(world, region_grown((Region){to, to}, (int)distance + 1), &all);
            int nearer = 0, itself = 0;
            for (const SiteKey *key = all.items; key < all.items + all.count; key++) {
                if (key->is_road || key->structure != site.key.structure) continue;
                nearer += level_distance(to, key->origin) < distance,
                    itself += block_equal(key->origin, site.key.origin);
            }
            assert_true(nearer == nth && itself == 1);
            array_deinit(&all);
            site_record_deinit(&site);
        }
    generator_destroy(world);
}

#define MANIFEST "m/mod.json", "{\"id\": \"m\", \"depends\": {\"base\": \"*\"}}"
#define FLOOR "\"palette\": {\"#\": \"base.block.bricks\"}, \"layers\": [[\"###\", \"###\", \"###\"]]"
#define MARKED(name) "\"markers\": [{\"name\": \"" name "\", \"at\": [0, 1, 1]}]"

TEST(a_mod_adds_a_building_that_moves_no_other_and_a_settlement_of_its_own) {
    Workshop shop;
    workshop_init(
        &shop, FILES(MANIFEST, "m/structures/mill.json",
                     "{" FLOOR
                     ", " MARKED("millstone") ", \"part_of\": {\"settlement\": \"base.structure.village\"}}",
                     "m/structures/hamlet.json",
                     "{" FLOOR ", \"near_start\": [200, 300], \"settlement\": {\"radius\": 28, \"paving\": "
                     "\"base.block.bricks\"}}",
                     "m/structures/hut.json",
                     "{" FLOOR
                     ", " MARKED("mat") ", \"part_of\": {\"settlement\": \"hamlet\", \"count\": [5, 5]}}"));
    check_silent(&shop);
    Random random = test_seeded();
    uint64_t seed = random_next(&random);
    Generator *old = preset_generator(content, "default", seed),
              *fresh = preset_generator(shop.content, "default", seed);
    BlockPos start = old->type->spawn(old).feet;
    SiteRecord was = nearest(old, "village", start, 0), is = nearest(fresh, "village", start, 0);
    assert_true(is.markers.count == was.markers.count + 1 && count_markers(&is, "millstone", -1) == 1);
    for (size_t i = 0; i < was.markers.count; i++)
        assert_true(block_equal(was.markers.items[i].at, is.markers.items[i].at));
    SiteRecord hamlet = nearest(fresh, "hamlet", start, 0), next = nearest(fresh, "hamlet", start, 1);
    assert_int_equal(count_markers(&hamlet, "mat", -1), 5);
    Map reached = reach_by_links(fresh, region_grown(region_between(hamlet.key.origin, next.key.origin), 30),
                                 hamlet.key.origin);
    check_joined(&reached, &next);
    map_deinit(&reached);
    site_record_deinit(&was), site_record_deinit(&is), site_record_deinit(&hamlet), site_record_deinit(&next);
    generator_destroy(old), generator_destroy(fresh);
    workshop_deinit(&shop);
}

TEST(a_structure_that_a_cell_places_has_its_markers_where_its_blocks_are) {
    Workshop shop;
    workshop_init(
        &shop,
        FILES(MANIFEST, "m/structures/slab.json",
              "{\"chance\": 0, " MARKED(
                  "spot") ", \"palette\": {\"#\": \"base.block.bricks\"}, \"layers\": [[\"....\", \"#\"]]}",
              "m/cells/yard.json", "{\"place\": [{\"id\": \"slab\", \"at\": [8, 9, 8]}]}",
              "m/worlds/yard.json",
              "{\"dimension\": \"base.dimension.overworld\", \"generator\": false, \"cells\": {\"0,0\": "
              "\"yard\", \"1,0\": \"yard\", \"2,0\": \"yard\"}}"));
    check_silent(&shop);
    const char *path = "/base.dimension.overworld/yard";
    char *recipe = recipe_write(
        &(RecipeDesc){shop.content, shop.content->start_dimension, "default", "any", .path = path});
    Layout layout;
    assert_true(layout_init(&layout, shop.content, path, recipe, NULL, &(Error){0}));
    for (int nth = 0; nth < 3; nth++) {
        SiteRecord site = nearest(layout.generator, "slab", (BlockPos){0}, nth);
        BlockPos at = site.markers.items[0].at;
        Arena scratch = {0};
        Canvas canvas;
        canvas_init(&canvas, column_of(at), layout.shape, shop.content->air, &scratch);
        CellPos cell = {nth, 0};
        cell_plan_place(map_get(&layout.plans, VALUE_KEY(cell)), cell, &canvas, layout.generator->seed);
        assert_int_equal(canvas_get(&canvas, (int)at.x & 15, (int)at.y - 1, (int)at.z & 15),
                         test_block(shop.content, "bricks"));
        arena_deinit(&scratch);
        site_record_deinit(&site);
    }
    layout_deinit(&layout);
    free(recipe);
    workshop_deinit(&shop);
}

TEST(faults_in_records_and_settlements_are_reported_where_they_are_written) {
    static const char *const FAULTS[][2] = {
        {"\"spawns\": [{\"type\": \"base.entity.gaurd\", \"at\": [0, 1, 0]}]",
         "did you mean \"base.entity.guard\""},
        {"\"spawns\": [{\"at\": [0, 1, 0], \"components\": {\"helth\": {}}}]", "did you mean \"health\""},
        {"\"links\": [[[0, 1, 0]]]", "two or more places"},
        {"\"part_of\": {\"settlement\": \"base.structure.abbey\"}", "has no \"settlement\""},
        {"\"part_of\": {\"settlement\": \"base.structure.village\"}, \"links\": [[[1, 1, 1], [1, 1, 0]]]",
         "must begin at its entrance"},
        {"\"spacing\": 128, \"settlement\": {\"paving\": \"base.block.bricks\"}", "must be from 336"}};
    TextList files = {0};
    array_push(&files, mem_copy_text("m/mod.json"));
    array_push(&files, mem_copy_text("{\"id\": \"m\", \"depends\": {\"base\": \"*\"}}"));
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        array_push(&files, text_format("m/structures/s%zu.json", i));
        array_push(&files, text_format("{" FLOOR ", %s}", FAULTS[i][0]));
    }
    array_push(&files, NULL);
    Workshop shop;
    workshop_init(&shop, (const char *const *)files.items);
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) check_said(&shop, FAULTS[i][1]);
    workshop_deinit(&shop);
    text_list_deinit(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_start_has_a_whole_village_near_and_a_road_past_a_camp_to_another),
        cmocka_unit_test(every_link_can_be_walked_and_every_marker_reached_near_the_start_and_far_out),
        cmocka_unit_test(a_village_is_the_same_whatever_was_asked_for_first_or_has_been_forgotten),
        cmocka_unit_test(the_nth_nearest_is_the_nth_of_all_that_are_listed),
        cmocka_unit_test(a_mod_adds_a_building_that_moves_no_other_and_a_settlement_of_its_own),
        cmocka_unit_test(a_structure_that_a_cell_places_has_its_markers_where_its_blocks_are),
        cmocka_unit_test(faults_in_records_and_settlements_are_reported_where_they_are_written),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
