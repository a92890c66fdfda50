// The truth about a client's own player. It is exact, since the client takes its steps again from it.
#include "net/wire/codec.h"

static const float FASTEST = 1000, MOST_HEALTH = 1e9F, MOST_FACTOR = 1e16F, LARGEST = 16;

void wire_size(Wire *wire, BodySize *size) {
    wire_float(wire, &size->width, 0, LARGEST);
    wire_float(wire, &size->height, 0, LARGEST);
}

static void wire_body(Wire *wire, void *value) {
    Body *body = value;
    wire_position(wire, &body->position);
    wire_vector(wire, &body->velocity, FASTEST);
    WIRE_FLAGS(wire, &body->on_ground, &body->against_wall);
}

static void wire_bearing(Wire *wire, void *value) {
    PlayerState *player = value;
    wire_pose(wire, &player->pose);
    WIRE_FLAGS(wire, &player->creative, &player->placed, &player->turned, &player->commands);
    WIRE_WHOLE(wire, player->difficulty, 0, DIFFICULTIES - 1);
}

static void wire_condition(Wire *wire, void *value) {
    Condition *condition = value;
    wire_float(wire, &condition->health, 0, MOST_HEALTH);
    wire_float(wire, &condition->max_health, 0, MOST_HEALTH);
    wire_float(wire, &condition->food, 0, FOOD_MAX);
    wire_float(wire, &condition->breath, 0, 1);
    wire_float(wire, &condition->protection, 0, PROTECTION_MAX);
    wire_float(wire, &condition->haste, -1, 100);
    wire_float(wire, &condition->dig, 1 / MOST_FACTOR, MOST_FACTOR);
    wire_float(wire, &condition->using, 0, 1);
    WIRE_FLAGS(wire, &condition->burning, &condition->dead);
    wire_text_in(wire, condition->cause, sizeof condition->cause);
    for (int i = 0; i < EFFECTS_MAX; i++) {
        wire_state(wire, &condition->effects[i].effect, KIND_EFFECT);
        if (!condition->effects[i].effect) break;
        int64_t seconds = (int64_t)ceilf(condition->effects[i].seconds);
        condition->effects[i].seconds = (float)wire_whole(wire, seconds, 0, INT32_MAX / 2);
    }
}

static void wire_ride(Wire *wire, void *value) {
    Ride *ride = value;
    WIRE_FLAGS(wire, &ride->waits, &ride->takes_jump);
    WIRE_WHOLE(wire, ride->solids.count, 0, SOLIDS_MAX);
    for (int i = 0; i < ride->solids.count; i++) {
        wire_position(wire, &ride->solids.items[i].position);
        wire_size(wire, &ride->solids.items[i].size);
        WIRE_WHOLE(wire, ride->solids.items[i].puppet, 0, UINT32_MAX);
    }
    if (!WIRE_WHOLE(wire, ride->parent, 0, UINT32_MAX)) return;
    WIRE_WHOLE(wire, ride->hold, 0, HOLD_STANDING);
    wire_vector(wire, &ride->seat, CELL_EDGE);
    wire_body(wire, &ride->body);
    wire_float(wire, &ride->yaw, -720, 720);
    wire_size(wire, &ride->size);
    wire_float(wire, &ride->matter.density, 0.01F, 100);
    wire_float(wire, &ride->matter.friction, 0, 1);
    wire_float(wire, &ride->matter.bounce, 0, 1);
    wire_float(wire, &ride->speed, 0, 100);
    wire_float(wire, &ride->turn, 0, 3600);
}

void wire_player(Wire *wire, Codec *codec, PlayerState *player) {
    static const WirePart PARTS[PLAYER_PARTS] = {wire_body, wire_bearing, wire_condition, wire_ride};
    void *values[PLAYER_PARTS] = {&player->body, player, &player->condition, &player->ride};
    bool differs[PLAYER_PARTS] = {0};
    for (int i = 0; !wire_reads(wire) && i < PLAYER_PARTS; i++)
        differs[i] = wire_part_differs(&codec->player[i], PARTS[i], values[i]);
    codec->acknowledged +=
        (uint32_t)wire_whole(wire, player->acknowledged - codec->acknowledged, 0, UINT32_MAX);
    player->acknowledged = codec->acknowledged;
    WIRE_FLAGS(wire, &differs[0], &differs[1], &differs[2], &differs[3]);
    for (int i = 0; i < PLAYER_PARTS; i++)
        wire_part(wire, &codec->player[i], differs[i], PARTS[i], values[i]);
    codec->anchor = position_block(player->body.position);
}
