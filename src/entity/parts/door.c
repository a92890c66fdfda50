#include "entity/parts/door.h"

#include "entity/parts/parts.h"

enum { TEXT_MAX_BYTES = 1024 };

typedef struct {
    Json to, dimension, key, title, cue, locked_cue;
    bool locked, relocks, spends_key;
} DoorFields;

const Field DOOR_FIELDS[] = {
    {FIELD(DoorFields, to, FIELD_ANY), .doc = "an address: another door, or any place"},
    {FIELD(DoorFields, dimension, FIELD_TEXT),
     .doc = "in place of `to`: it has a world of its own, made at first use, with a door back"},
    {FIELD(DoorFields, key, FIELD_TEXT), .doc = "the item that opens it"},
    {FIELD(DoorFields, locked, FIELD_BOOL), .doc = "by default, whether it has a key"},
    {FIELD(DoorFields, relocks, FIELD_BOOL), .doc = "it locks again behind a player"},
    {FIELD(DoorFields, spends_key, FIELD_BOOL), .doc = "a player's key stays in the lock"},
    {FIELD(DoorFields, title, FIELD_TEXT), .doc = "a phrase for where it leads, on the loading screen"},
    {FIELD(DoorFields, cue, FIELD_TEXT), .doc = "its sound, heard on both sides"},
    {FIELD(DoorFields, locked_cue, FIELD_TEXT), .doc = "its sound when a player finds it locked"},
    {0},
};

static void read_text(char **text, Json value, const char *said, Problems *problems) {
    if (strlen(said) <= TEXT_MAX_BYTES) trait_set_text(text, said);
    else json_report(value, problems, PROBLEM_ERROR, "the limit is %d bytes", TEXT_MAX_BYTES);
}

static void read_address(Door *door, Json to, Problems *problems) {
    JsonWriter out = {0};
    if (json_type(to) != JSON_STRING || *json_string(to)) json_write_value(&out, NULL, to);
    read_text(&door->to, to, text_string(&out.text), problems);
    array_deinit(&out.text);
}

// A key locks it, unless the same JSON says otherwise. record.c allows for that.
static void read_door(void *component, Json json, const ComponentReading *reading) {
    Door *door = component;
    DoorFields fields = {.locked = door->locked, .relocks = door->relocks, .spends_key = door->spends_key};
    if (!fields_read(json, DOOR_FIELDS, &fields, reading->problems)) return;
    if (json_exists(fields.to)) read_address(door, fields.to, reading->problems);
    else if (*json_string(fields.dimension)) trait_set_text(&door->to, NULL);
    trait_read_full_id(&door->dimension, KIND_DIMENSION, fields.dimension, reading);
    trait_read_full_id(&door->key, KIND_ITEM, fields.key, reading);
    trait_read_full_id(&door->cue, KIND_CUE, fields.cue, reading);
    trait_read_full_id(&door->locked_cue, KIND_CUE, fields.locked_cue, reading);
    if (json_exists(fields.title))
        read_text(&door->title, fields.title, json_string(fields.title), reading->problems);
    bool follows_key = json_exists(fields.key) && !json_exists(json_get(json, "locked"));
    door->locked = follows_key ? door->key != NULL : fields.locked;
    door->relocks = fields.relocks;
    door->spends_key = fields.spends_key;
}

static void write_door(const void *component, const ComponentWriting *writing) {
    const Door *door = component;
    JsonWriter *out = writing->out;
    json_write_text(out, "to", door->to ? door->to : "\"\"");
    trait_write_text(door->dimension, "dimension", out);
    trait_write_text(door->key, "key", out);
    trait_write_text(door->title, "title", out);
    trait_write_text(door->cue, "cue", out);
    trait_write_text(door->locked_cue, "locked_cue", out);
    json_write_bool(out, "locked", door->locked);
    json_write_bool(out, "relocks", door->relocks);
    json_write_bool(out, "spends_key", door->spends_key);
}

static void deinit_door(void *component) {
    Door *door = component;
    free(door->to);
    free(door->dimension);
    free(door->key);
    free(door->title);
    free(door->cue);
    free(door->locked_cue);
}

const ComponentType DOOR_COMPONENT = {sizeof(Door), read_door, write_door, deinit_door};

void door_lead_to_ref(Door *door, const char *ref) {
    JsonWriter out = {0};
    json_write_string(&out, NULL, ref);
    free(door->to);
    door->to = text_take(&out.text);
}

void door_lock(Door *door, const char *key) {
    trait_set_text(&door->key, key);
    door->locked = true;
}
