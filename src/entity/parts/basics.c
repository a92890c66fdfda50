// The smallest components: health, vitals, a player's own, and a label.
#include "entity/parts/parts.h"

enum { USUAL_HEALTH = 20 };

const Field HEALTH_FIELDS[] = {
    {FIELD(Health, current, FIELD_FLOAT), .max = 1e9}, {FIELD(Health, max, FIELD_FLOAT), .max = 1e9}, {0}};

static void read_health(void *component, Json json, const ComponentReading *reading) {
    Health *health = component;
    bool fresh = health->max == 0 && health->current == 0;
    bool full = fresh || (reading->defaults && health->current == health->max);
    if (fresh) health->max = USUAL_HEALTH;
    fields_read(json, HEALTH_FIELDS, health, reading->problems);
    if ((full && !json_exists(json_get(json, "current"))) || health->current > health->max)
        health->current = health->max;
}

static void write_health(const void *component, const ComponentWriting *writing) {
    const Health *health = component;
    json_write_number(writing->out, "current", health->current);
    json_write_number(writing->out, "max", health->max);
}

const ComponentType HEALTH_COMPONENT = {sizeof(Health), read_health, write_health, NULL};

static void read_vitals(void *component, Json json, const ComponentReading *reading) {
    vitals_read(component, json, reading->content, reading->problems);
}

static void write_vitals(const void *component, const ComponentWriting *writing) {
    vitals_write(component, writing->out);
}

const ComponentType VITALS_COMPONENT = {sizeof(Vitals), read_vitals, write_vitals, NULL};

const Field PLAYER_FIELDS[] = {
    {FIELD(Pose, yaw, FIELD_FLOAT), .min = -360, .max = 360},
    {FIELD(Pose, pitch, FIELD_FLOAT), .min = -90, .max = 90},
    {FIELD(Pose, flying, FIELD_BOOL)},
    {FIELD(PlayerData, creative, FIELD_BOOL)},
    {0},
};

static void read_player(void *component, Json json, const ComponentReading *reading) {
    fields_read(json, PLAYER_FIELDS, component, reading->problems);
}

static void write_player(const void *component, const ComponentWriting *writing) {
    const PlayerData *player = component;
    json_write_number(writing->out, "yaw", player->pose.yaw);
    json_write_number(writing->out, "pitch", player->pose.pitch);
    json_write_bool(writing->out, "flying", player->pose.flying);
    json_write_bool(writing->out, "creative", player->creative);
}

const ComponentType PLAYER_COMPONENT = {sizeof(PlayerData), read_player, write_player, NULL};

const Field LABEL_FIELDS[] = {{"text", FIELD_TEXT, .doc = "up to 1,024 bytes"}, {0}};

static void read_label(void *component, Json json, const ComponentReading *reading) {
    Json text = {0};
    if (!fields_read(json, LABEL_FIELDS, &text, reading->problems) || !json_exists(text)) return;
    size_t size = strlen(json_string(text));
    if (size <= LABEL_MAX_BYTES) memcpy(((Label *)component)->text, json_string(text), size + 1);
    else json_report(text, reading->problems, PROBLEM_ERROR, "the limit is %d bytes", LABEL_MAX_BYTES);
}

static void write_label(const void *component, const ComponentWriting *writing) {
    json_write_string(writing->out, "text", ((const Label *)component)->text);
}

const ComponentType LABEL_COMPONENT = {sizeof(Label), read_label, write_label, NULL};
