// The entity manager against a plain list of what it was told, and the checks of instances and loot tables.
#include <stdio.h>

#include "entity/entities.h"
#include "entity/parts/door.h"
#include "support/workshop.h"

enum { MANY = 120, CELLS = 5, RESIDENCY = 300, LOADED_CELL = 0 };

SHARE_BASE_CONTENT()

// What one entity should be.
typedef struct {
    char ref[16];
    bool alive;
    int64_t cell, wake, used;
    int selected;
} Twin;

typedef struct {
    EntityManager entities;
    int64_t age;
    Twin twins[MANY];
    Random random;
} Trial;

static void begin(Trial *trial, Save *save) {
    trial->entities = (EntityManager){content, save, &trial->age, .residency = RESIDENCY};
}

static bool is_loaded(__attribute__((unused)) void *user, BookId cell) { return cell.cell.x == LOADED_CELL; }

static void write_all(Trial *trial) {
    SaveBatch batch = {0};
    while (entities_take_stirred(&trial->entities)) continue;
    entities_add_to_batch(&trial->entities, &batch);
    save_give_batch(trial->entities.save, &batch);
    assert_int_equal(save_take_result(trial->entities.save, true, &(Error){0}), WRITE_DONE);
    entities_evict(&trial->entities, is_loaded, NULL);
}

static void check_like(const Entity *entity, const Twin *twin) {
    check(twin->alive == (entity != NULL), "%s should%s exist", twin->ref, twin->alive ? "" : " not");
    if (!entity) return;
    assert_int_equal(entity->position.cell.x, twin->cell);
    assert_int_equal(entity->wake, twin->wake);
    assert_int_equal(entity->components.inventory->selected, twin->selected);
}

static void meddle(Trial *trial) {
    EntityManager *entities = &trial->entities;
    Twin *twin = &trial->twins[random_between(&trial->random, 0, MANY - 1)];
    Entity *entity = NULL;
    entities_find(entities, twin->ref, &entity, &(Error){0});
    check_like(entity, twin);
    twin->used = trial->age;
    int deed = random_between(&trial->random, 0, 9);
    if (!entity) {
        const EntityType *chest =
            registry_find(&content->registries[KIND_ENTITY], "base", "chest", &(Error){0});
        entity = entities_spawn(entities, chest, twin->ref, 1, (Position){0}, &(Error){0});
        twin->alive = true, twin->cell = twin->selected = 0, twin->wake = entity->wake;
    } else if (deed == 0) entities_destroy(entities, entity), twin->alive = false;
    else if (deed <= 2) {
        entity->components.inventory->selected = twin->selected = random_between(&trial->random, 0, 8);
        entities_touch(entities, entity);
    } else if (deed <= 5) {
        entity->position.cell.x = twin->cell = random_between(&trial->random, 0, CELLS - 1);
        (deed == 3 ? entities_touch : entities_drift)(entities, entity);
    } else
        entities_set_wake(entities, entity,
                          twin->wake = trial->age + random_between(&trial->random, 1, 2000));
}

static void check_those_due(Trial *trial) {
    entities_load_due(&trial->entities);
    for (;;) {
        Twin *first = NULL;
        for (Twin *twin = trial->twins; twin < trial->twins + MANY; twin++)
            if (twin->alive && twin->wake && twin->wake <= trial->age && (!first || twin->wake < first->wake))
                first = twin;
        Entity *due = entities_first_due(&trial->entities);
        assert_string_equal(due ? due->ref : "nobody", first ? first->ref : "nobody");
        if (!due || !first) return;
        entities_set_wake(&trial->entities, due, first->wake = 0);
    }
}

// Returns how many have left memory.
static int check_who_stayed(const Trial *trial) {
    int gone = 0;
    for (const Twin *twin = trial->twins; twin < trial->twins + MANY; twin++) {
        bool resident = entities_resident(&trial->entities, twin->ref),
             idle = trial->age - twin->used >= RESIDENCY;
        bool due_soon = twin->wake && twin->wake <= trial->age + 5 * TICKS_PER_SECOND;
        if (!twin->alive) assert_false(resident);
        else if (!idle) check(resident, "%s left early", twin->ref);
        else if (twin->cell != LOADED_CELL && !due_soon) check(!resident, "%s stayed", twin->ref);
        gone += twin->alive && !resident;
    }
    return gone;
}

static void check_cell(Trial *trial, int64_t x) {
    BookId cell = {1, {x, 0}};
    entities_load_cell(&trial->entities, cell);
    EntityList members = entities_in_cell(&trial->entities, cell);
    size_t expected = 0;
    for (const Twin *twin = trial->twins; twin < trial->twins + MANY; twin++)
        expected += twin->alive && twin->cell == x;
    assert_int_equal(members.count, expected);
    for (size_t i = 0; i < members.count; i++) assert_int_equal(members.items[i]->position.cell.x, x);
}

TEST(entities_are_found_filed_woken_and_dropped_as_a_plain_list_says) {
    Save *save = save_open_scratch(&(Error){0});
    Trial trial = {.random = test_seeded()};
    int gone = 0;
    for (int i = 0; i < MANY; i++) snprintf(trial.twins[i].ref, sizeof trial.twins[i].ref, "e%03d", i);
    begin(&trial, save);
    while (++trial.age < 12000) {
        if (random_between(&trial.random, 0, 3) == 0) meddle(&trial);
        check_those_due(&trial);
        if (trial.age % 97 == 0) check_cell(&trial, random_between(&trial.random, 0, CELLS - 1));
        if (trial.age % 80 == 0) write_all(&trial), gone += check_who_stayed(&trial);
        if (trial.age % 3001) continue;
        entities_catch_up_save(&trial.entities);
        write_all(&trial);
        entities_deinit(&trial.entities);
        begin(&trial, save);
        for (int i = 0; i < MANY; i++) trial.twins[i].used = -RESIDENCY;
    }
    check(gone > MANY, "only %d ever left memory", gone);
    entities_deinit(&trial.entities);
    save_close(save);
}

TEST(a_record_holds_only_what_differs_from_the_defaults) {
    const EntityType *chest = registry_find(&content->registries[KIND_ENTITY], "base", "chest", &(Error){0});
    Components parts = {0};
    Map texts = {0};
    DefaultsCache cache = {0};
    JsonWriter out = {0};
    record_read_defaults(content, (Defaults){chest, NULL}, &texts, &parts);
    parts.inventory->selected = 3;
    components_remove(&parts, COMPONENT_PUPPET_SPAWNER);
    memcpy(((Label *)components_add(&parts, COMPONENT_LABEL))->text, TEXT_KEY("\"},\\"));
    record_write_changes(record_draft(&cache, content, (Defaults){chest, NULL}, &parts, NULL), &out);
    assert_string_equal(out.text.items, "\"components\":{\"inventory\":{\"selected\":3},"
                                        "\"label\":{\"text\":\"\\\"},\\\\\"},\"puppet_spawner\":null}");
    array_deinit(&out.text);
    defaults_cache_deinit(&cache);
    components_deinit(&parts);
    map_deinit(&texts);
}

TEST(a_door_that_was_given_a_key_comes_back_from_the_save_as_it_was_left) {
    const EntityType *doorway =
        registry_find(&content->registries[KIND_ENTITY], "base", "doorway", &(Error){0});
    for (int locked = 0; locked < 2; locked++) {
        Trial trial = {0};
        Save *save = save_open_scratch(&(Error){0});
        begin(&trial, save);
        Entity *door = entities_spawn(&trial.entities, doorway, "vault", 1, (Position){0}, &(Error){0});
        door_lock(door->components.door, "base.item.apple");
        door->components.door->locked = locked;
        write_all(&trial);
        entities_deinit(&trial.entities);

        begin(&trial, save);
        assert_int_equal(entities_find(&trial.entities, "vault", &door, &(Error){0}), READ_FOUND);
        assert_string_equal(door->components.door->key, "base.item.apple");
        assert_int_equal(door->components.door->locked, locked);
        entities_deinit(&trial.entities);
        save_close(save);
    }
}

#define CHEST "{\"base\": \"base.entity.chest\", "

TEST(faults_in_instances_and_loot_are_reported_where_they_stand) {
    Workshop shop;
    workshop_init(
        &shop, FILES("t/mod.json", "{\"id\": \"t\", \"depends\": {\"base\": \"*\"}}", "t/structures/hut.json",
                     "{\"layers\": [[\"#\"]], \"palette\": {\"#\": \"base.block.stone\"},"
                     "\"markers\": [{\"name\": \"hearth\", \"at\": [0, 1, 0]}]}",
                     "t/instances/a.json", CHEST "\"at\": [0, 0, 0]}", "t/instances/b.json",
                     CHEST "\"at\": [0, 0, 0],\n\"ref\": \"a\"}", "t/instances/c.json",
                     "{\"base\": \"base.entity.chets\", \"at\": [0, 0, 0]}", "t/instances/d.json",
                     CHEST "\"at\": {\"structure\": \"hut\", \"marker\": \"harth\"}}", "t/instances/e.json",
                     CHEST "\"at\": [0, 1e99, 0]}", "t/instances/f.json", CHEST "\"yaw\": 0}",
                     "t/loot/round.json", "{\"always\": [{\"table\": \"about\"}]}", "t/loot/about.json",
                     "{\"pick\": [{\"table\": \"round\"}]}", "t/loot/odd.json",
                     "{\"rolls\": [3, 1], \"pick\": [{\"item\": \"base.item.stoen\"}]}"));
    workshop_load(&shop);
    check_said(&shop, "b.json:2:8: duplicate RefID \"a\": t.instance.a has it too");
    check_said(&shop, "c.json:1:10: no entity \"base.entity.chets\" (did you mean \"base.entity.chest\"?)");
    check_said(&shop, "d.json:1:68: t.structure.hut has no marker \"harth\" (did you mean \"hearth\"?)");
    check_said(&shop, "e.json:1:41: expected a number within");
    check_said(&shop, "f.json:1:1: \"at\" is missing");
    check_said(&shop, "round.json:1:23: this leads back to t.loot.round");
    check_said(&shop, "odd.json:1:11: expected the least first");
    check_said(&shop, "odd.json:1:37: no item");
    check_order(&shop, "base");
    workshop_deinit(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entities_are_found_filed_woken_and_dropped_as_a_plain_list_says),
        cmocka_unit_test(a_record_holds_only_what_differs_from_the_defaults),
        cmocka_unit_test(a_door_that_was_given_a_key_comes_back_from_the_save_as_it_was_left),
        cmocka_unit_test(faults_in_instances_and_loot_are_reported_where_they_stand),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
