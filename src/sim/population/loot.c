// The files in loot/, and the component that names one.
#include "entity/parts/loot.h"

#include "core/hash.h"
#include "core/json/fields.h"
#include "entity/inventory.h"
#include "sim/population/census.h"

enum { MOST_ROLLS = 256, MOST_ENTRIES = 1024, MOST_NESTING = 8, MOST_WORK = 4096 };

typedef struct {
    Json always, rolls, pick;
} Table;

typedef struct {
    Json item, table, count, ref;
    float weight, chance;
    int wear;
} Entry;

static const Field ENTRY_FIELDS[] = {
    {FIELD(Entry, item, FIELD_TEXT), .doc = "with no item and no table, it gives nothing"},
    {FIELD(Entry, table, FIELD_TEXT), .doc = "another file of loot/, rolled \"count\" times"},
    {FIELD(Entry, count, FIELD_ANY), .doc = "a number, or [least, most]; by default 1"},
    {FIELD(Entry, weight, FIELD_FLOAT), .max = 1e6, .doc = "how likely it is to be picked; by default 1"},
    {FIELD(Entry, chance, FIELD_FLOAT), .max = 1, .doc = "that it gives anything"},
    {FIELD(Entry, wear, FIELD_INT), .max = WEAR_MAX, .doc = "uses so far, of the item's durability"},
    {FIELD(Entry, ref, FIELD_TEXT), .doc = "makes it a unique item with this RefID, given once in a save"},
    {0},
};

const Field LOOT_TABLE_FIELDS[] = {
    {FIELD(Table, always, FIELD_LIST), .fields = ENTRY_FIELDS, .doc = "each of these is given"},
    {FIELD(Table, rolls, FIELD_ANY), .doc = "how many are picked: a number, or [least, most]; by default 1"},
    {FIELD(Table, pick, FIELD_LIST), .fields = ENTRY_FIELDS, .doc = "these are picked from, by weight"},
    {0},
};

typedef struct {
    int ends[2];
} Range;

static Range read_range(Json json, int most, Problems *problems) {
    Range range = {{1, 1}};
    bool is_pair = json_type(json) == JSON_ARRAY;
    if (!json_exists(json) ||
        !field_read(json, &(Field){json_key(json), FIELD_INT, .max = most, .count = is_pair ? 2 : 0}, &range,
                    problems))
        return (Range){{1, 1}};
    if (!is_pair) range.ends[1] = range.ends[0];
    if (range.ends[0] > range.ends[1]) json_report(json, problems, PROBLEM_ERROR, "expected the least first");
    return range;
}

static Entry read_entry(Json json, Problems *problems) {
    Entry entry = {.weight = 1, .chance = 1};
    fields_read(json, ENTRY_FIELDS, &entry, problems);
    return entry;
}

// Whether tables lead from this one to `root`. `seen` has those that are known not to.
static bool leads_to(const Content *content, Json id, const Definition *root, Map *seen) {
    const Document *table =
        registry_find(&content->registries[KIND_LOOT], json_owner(id), json_string(id), &(Error){0});
    if (!table || &table->definition == root) return table != NULL;
    if (seen->entries.count > MOST_ENTRIES || map_insert(seen, TEXT_KEY(table->definition.id))->number++)
        return false;
    JSON_EACH(list, table->json)
        JSON_EACH(entry, list)
            if (json_exists(json_get(entry, "table")) &&
                leads_to(content, json_get(entry, "table"), root, seen))
                return true;
    return false;
}

static void check_entry(const Content *content, const Definition *of, Json json, Problems *problems) {
    Entry entry = read_entry(json, problems);
    Error err;
    Map seen = {0};
    Range count = read_range(entry.count, json_exists(entry.table) ? MOST_ROLLS : STACK_MAX, problems);
    if (json_exists(entry.item) && json_exists(entry.table))
        json_report(json, problems, PROBLEM_ERROR, "expected \"item\" or \"table\", not both");
    else if (json_exists(entry.item)) content_read_state(content, KIND_ITEM, of->mod, entry.item, problems);
    else if (json_exists(entry.table) && content_read(content, KIND_LOOT, of->mod, entry.table, problems) &&
             leads_to(content, entry.table, of, &seen))
        json_report(entry.table, problems, PROBLEM_ERROR, "this leads back to %s", of->id);
    map_deinit(&seen);
    if (!json_exists(entry.ref)) return;
    if (!entities_check_ref(json_string(entry.ref), &err))
        json_report(entry.ref, problems, PROBLEM_ERROR, "%s", err.message);
    if (!json_exists(entry.item) || count.ends[1] > 1)
        json_report(entry.ref, problems, PROBLEM_ERROR, "a RefID goes with one \"item\"");
}

void loot_check(const Content *content, const Definition *of, Json json, Problems *problems) {
    Table table = {0};
    if (!fields_read(json, LOOT_TABLE_FIELDS, &table, problems)) return;
    read_range(table.rolls, MOST_ROLLS, problems);
    if (json_count(table.always) + json_count(table.pick) > MOST_ENTRIES) {
        json_report(json, problems, PROBLEM_ERROR, "the limit is %d entries", MOST_ENTRIES);
        return;
    }
    JSON_EACH(entry, table.always) check_entry(content, of, entry, problems);
    JSON_EACH(entry, table.pick) check_entry(content, of, entry, problems);
}

typedef struct {
    Sim *sim;
    Random random;
    StackList *out;
    int work; // Entries and stacks so far.
    Problems reported_on_loading;
} Rolling;

static void roll_table(Rolling *rolling, const Document *table, int nesting);

static int roll_range(Rolling *rolling, Json json) {
    Range range = read_range(json, STACK_MAX, &rolling->reported_on_loading);
    return random_between(&rolling->random, range.ends[0], range.ends[1]);
}

static void give_items(Rolling *rolling, const Entry *entry, int count) {
    Sim *sim = rolling->sim;
    ItemStack kind = {
        content_read_state(sim->content, KIND_ITEM, NULL, entry->item, &rolling->reported_on_loading),
        .wear = entry->wear};
    if (json_exists(entry->ref)) {
        if (ledger_has(&sim->population->ledger, json_string(entry->ref))) return;
        kind.ref = stack_data_keep(&sim->entities.stack_data, json_string(entry->ref));
    }
    for (int most = sim->content->items[kind.item].stack; count > 0 && rolling->work++ < MOST_WORK;
         count -= most)
        array_push(rolling->out, stack_of(kind, MIN(count, most)));
}

static void roll_entry(Rolling *rolling, Json json, int nesting) {
    Entry entry = read_entry(json, &rolling->reported_on_loading);
    if (rolling->work++ >= MOST_WORK || random_unit(&rolling->random) >= entry.chance) return;
    int count = roll_range(rolling, entry.count);
    if (json_exists(entry.item)) give_items(rolling, &entry, count);
    while (json_exists(entry.table) && nesting < MOST_NESTING && count-- > 0 && rolling->work++ < MOST_WORK)
        roll_table(
            rolling,
            content_read(rolling->sim->content, KIND_LOOT, NULL, entry.table, &rolling->reported_on_loading),
            nesting + 1);
}

static double weight_of(Json entry) {
    Json weight = json_get(entry, "weight");
    return json_exists(weight) ? json_number(weight) : 1;
}

static void roll_table(Rolling *rolling, const Document *table, int nesting) {
    Json pick = json_get(table->json, "pick");
    double total = 0;
    JSON_EACH(entry, json_get(table->json, "always")) roll_entry(rolling, entry, nesting);
    JSON_EACH(entry, pick) total += weight_of(entry);
    for (int rolls = roll_range(rolling, json_get(table->json, "rolls")); rolls && rolling->work < MOST_WORK;
         rolls--) {
        double left = random_unit(&rolling->random) * total;
        Json entry = json_first(pick);
        for (; json_exists(entry) && left >= weight_of(entry); entry = json_next(entry))
            left -= weight_of(entry);
        roll_entry(rolling, entry, nesting);
    }
}

static Random roll(Sim *sim, const Document *table, uint64_t occasion, StackList *out) {
    Rolling rolling = {sim, {hash_mix(hash_bytes(TEXT_KEY(sim->seed)) + occasion)}, .out = out};
    roll_table(&rolling, table, 0);
    problems_deinit(&rolling.reported_on_loading);
    return rolling.random;
}

void loot_roll(Sim *sim, const Document *table, StackList *out) {
    roll(sim, table, (uint64_t)++sim->entities.refs_made, out);
}

// A chest looks rummaged in rather than stacked from its first slot.
static void scatter(Inventory *inventory, Random *random) {
    for (int slot = inventory->slots - 1; slot > 0; slot--)
        inventory_swap(inventory, slot, random_between(random, 0, slot));
}

// What is founded is filled by its RefID, so a seed has the same treasure whoever gets there first, and when.
void loot_fill(Sim *sim, Entity *entity) {
    Loot *loot = entity->components.loot;
    Inventory *inventory = entity->components.inventory;
    if (!loot || loot->rolled || !loot->table || !inventory) return;
    const Document *table =
        registry_find(&sim->content->registries[KIND_LOOT], NULL, loot->table, &(Error){0});
    if (!table) return; // It waits for its mod.
    StackList stacks = {0};
    Random random = roll(
        sim, table, hash_bytes(TEXT_KEY(entity->ref)) + (entity->newborn ? 0 : (uint64_t)sim->age), &stacks);
    for (size_t i = 0; i < stacks.count; i++) inventory_add(inventory, sim->content, stacks.items[i]);
    if (entity->fixed) scatter(inventory, &random);
    array_deinit(&stacks);
    loot->rolled = true;
    sim_touch(sim, entity);
}
