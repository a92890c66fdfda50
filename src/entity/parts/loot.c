#include "entity/parts/loot.h"

#include "entity/parts/parts.h"

typedef struct {
    Json table;
    bool rolled;
} LootFields;

const Field LOOT_FIELDS[] = {
    {FIELD(LootFields, table, FIELD_TEXT), .doc = "a file of loot/"},
    {FIELD(LootFields, rolled, FIELD_BOOL), .kept = true,
     .doc = "set it to false again, and it is filled again"},
    {0},
};

static void read(void *component, Json json, const ComponentReading *reading) {
    Loot *loot = component;
    LootFields fields = {.rolled = loot->rolled};
    if (!fields_read(json, LOOT_FIELDS, &fields, reading->problems)) return;
    trait_read_full_id(&loot->table, KIND_LOOT, fields.table, reading);
    loot->rolled = fields.rolled;
}

static void write(const void *component, const ComponentWriting *writing) {
    const Loot *loot = component;
    trait_write_text(loot->table, "table", writing->out);
    json_write_bool(writing->out, "rolled", loot->rolled);
}

static void deinit(void *component) { free(((Loot *)component)->table); }

const ComponentType LOOT_COMPONENT = {sizeof(Loot), read, write, deinit};
