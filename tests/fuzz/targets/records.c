// The save's records. One that begins with a byte below a space is a column's; any other is an entity's type,
// a line break, and its record. An entity that loads then lives for a few ticks.
#include "fuzz/meadow.h"
#include "sim/state.h"
#include "stream/column_record.h"
#include "support/land.h"

static const WorldShape SHAPE = {-16, 32};

static bool run_column(const Content *content, const Text *input) {
    Column *column = column_decode(content, (ColumnPos){0}, SHAPE, input, &(Error){0});
    if (!column) return false;
    Text bytes = {0};
    Map names = {0};
    column_encode(content, column, &bytes, &names);
    Column *again = column_decode(content, (ColumnPos){0}, SHAPE, &bytes, &(Error){0});
    require(again && columns_hold_the_same_blocks(column, again), "it reads back as another column");
    column_release(column), column_release(again);
    map_deinit(&names), array_deinit(&bytes);
    return true;
}

static Entity *adopt(Meadow *meadow, const char *ref, const char *type, const char *record) {
    EntityManager *entities = &meadow->sim->entities;
    EntityRow row = {(char *)ref,     (char *)type, (char *)record, entities_at(entities, 0)->world,
                     .indexed = true, .wake = 1};
    entities_adopt(entities, &(EntityRows){&row, 1, 1});
    return entities_resident(entities, ref);
}

static Text record_of(const Content *content, const Entity *entity) {
    JsonWriter out = {0};
    text_print(&out.text, "%s\n{\"cell\":[0,0],\"offset\":[3.5,0,3.5],\"yaw\":90,",
               entity->type->definition.id);
    JsonWriter components = {0};
    components_write(&entity->components, content, &components, NULL);
    text_print(&out.text, "%s}", components.text.items);
    array_deinit(&components.text);
    return out.text;
}

static bool run_entity(Meadow *meadow, const Text *input) {
    const char *record = strchr(input->items, '\n');
    if (!record) return false;
    meadow_use(meadow);
    char *type = text_format("%.*s", (int)(record - input->items), input->items);
    char *ref = text_format("e%d", meadow->uses);
    EntityManager *entities = &meadow->sim->entities;
    bool ok = adopt(meadow, ref, type, record + 1) != NULL;
    if (ok) meadow_tick(meadow, 3);
    Entity *entity = entities_resident(entities, ref);
    if (entity) {
        Text written = record_of(entities->content, entity);
        array_deinit(&written);
        entities_destroy(entities, entity);
    }
    free(type), free(ref);
    return ok;
}

static bool run(void *state, const Text *input) {
    Meadow *meadow = state;
    return (uint8_t)*input->items < ' ' ? run_column(base_content(meadow->base), input)
                                        : run_entity(meadow, input);
}

static void seed_columns(const Content *content, Seeds *out) {
    static const char UNIFORM[] = "\1\2\1\0base.block.log[axis=x]\0\1\0";
    seeds_add(out, UNIFORM, sizeof UNIFORM);
    Column *column = column_decode(content, (ColumnPos){0}, SHAPE, &out->items[out->count - 1], &(Error){0});
    require(column, "the first seed is no column");
    for (StateId kinds = 2; kinds < 400; kinds += 300) {
        StateId states[CHUNK_VOLUME];
        for (StateId i = 0; i < CHUNK_VOLUME; i++) states[i] = 1 + i % kinds;
        chunk_release(column->sections[1].blocks);
        column->sections[1].blocks = chunk_pack(states);
        Text bytes = {0};
        Map names = {0};
        column_encode(content, column, &bytes, &names);
        seeds_give(out, &bytes), map_deinit(&names);
    }
    column_release(column);
}

// One of each type as it is after a second, and the player, each with all of its components spelt out.
static void seed(void *state, Seeds *out) {
    static const char *const LINES[] = {"give iron_sword", "give bread 5", "talk bea", "send bea 900,0,900",
                                        "door 1,0,5 9,0,5 stick"};
    Meadow *meadow = state;
    const Content *content = base_content(meadow->base);
    seed_columns(content, out);
    meadow_use(meadow);
    for (size_t i = 0; i < COUNT_OF(LINES); i++) meadow_ask(meadow, LINES[i]);
    const Registry *types = &content->registries[KIND_ENTITY];
    for (size_t i = 0; i < registry_count(types); i++) {
        char *line = text_format("spawn %s %zu,0,9", ((const Definition *)registry_at(types, i))->id, i);
        meadow_ask(meadow, line), free(line);
    }
    meadow_tick(meadow, TICKS_PER_SECOND);
    for (size_t i = 0; i < entities_count(&meadow->sim->entities); i++) {
        Text record = record_of(content, entities_at(&meadow->sim->entities, i));
        seeds_give(out, &record);
    }
    meadow->uses = 0;
}

const FuzzTarget RECORDS = {"records", 24 << 10, meadow_open, meadow_close,
                            seed,      run,      true,        .remembers = true};
