// Other bodies, which are most of the traffic in a crowd. One that only walks takes some seven bytes.
#include "content/rig/molang.h"
#include "net/wire/codec.h"
#include "protocol/path.h"

enum { STEPS = 128, TURN_STEPS = 256 }; // In a block, and in a full turn.
enum { MOST_PUPPETS = 1 << 16, MOST_VARIABLES = 256, LABEL_MAX_BYTES = 4096, SHARE_STEPS = 100 };

// What was last said of one.
typedef struct {
    int64_t at[3];               // In STEPS.
    uint8_t angles[3], interval; // Yaw, pitch and the head's yaw, in TURN_STEPS.
    Text being, doing;           // The part that seldom changes, and the part that often does.
} Trail;

void codec_forget_puppet(Codec *codec, uint32_t id) {
    Trail *trail = map_get(&codec->puppets, VALUE_KEY(id));
    if (!trail) return;
    array_deinit(&trail->being);
    array_deinit(&trail->doing);
    free(trail);
    map_remove(&codec->puppets, VALUE_KEY(id));
}

// Rounded up, so that only nothing is nothing.
static void wire_share(Wire *wire, float *share) {
    int64_t steps = (int64_t)ceilf(fminf(fmaxf(*share, 0), 1) * SHARE_STEPS);
    *share = (float)wire_whole(wire, steps, 0, SHARE_STEPS) / SHARE_STEPS;
}

static void wire_being(Wire *wire, void *value) {
    PuppetState *puppet = value;
    wire_text(wire, &puppet->ref, PATH_PART_BYTES);
    wire_text_or_null(wire, &puppet->label, LABEL_MAX_BYTES);
    wire_size(wire, &puppet->size);
    wire_state(wire, &puppet->type, KIND_ENTITY);
    wire_state(wire, &puppet->item, KIND_ITEM);
    wire_state(wire, &puppet->block, KIND_BLOCK);
    wire_state(wire, &puppet->rig, KIND_RIG);
    wire_state(wire, &puppet->particles, KIND_PARTICLE);
    for (WornOn on = 0; on < WORN_PLACES; on++) wire_state(wire, &puppet->armour[on], KIND_ITEM);
    wire_float(wire, &puppet->scale, 0, 16);
    WIRE_FLAGS(wire, &puppet->loose, &puppet->fixed, &puppet->is_player);
    if (puppet->is_player) wire_bytes(wire, puppet->look.parts, LOOK_PARTS);
    wire_expect(wire, puppet->type, "a body is nothing");
}

static void wire_doing(Wire *wire, void *value) {
    PuppetState *puppet = value;
    bool flies = !glms_vec3_eq(puppet->heading, 0);
    WIRE_FLAGS(wire, &flies, &puppet->sneaking, &puppet->pose.flying);
    if (flies) wire_vector(wire, &puppet->heading, 1000);
    WIRE_WHOLE(wire, puppet->posture, 0, POSTURES - 1);
    WIRE_WHOLE(wire, puppet->parent, 0, UINT32_MAX);
    WIRE_WHOLE(wire, puppet->animation, 0, UINT32_MAX);
    wire_state(wire, &puppet->held, KIND_ITEM);
    wire_share(wire, &puppet->health);
    wire_share(wire, &puppet->using);
    if (WIRE_WHOLE(wire, puppet->variable_count, 0, MOST_VARIABLES) && wire_reads(wire))
        puppet->variables = mem_alloc(puppet->variable_count, sizeof *puppet->variables);
    for (uint32_t i = 0; i < puppet->variable_count; i++) {
        WIRE_WHOLE(wire, puppet->variables[i].slot, 0, MOLANG_MAX_VARIABLES - 1);
        wire_float(wire, &puppet->variables[i].value, -FLT_MAX, FLT_MAX);
    }
}

static Trail trail_of(const PuppetState *puppet) {
    Position at = puppet->position;
    Trail trail = {{at.cell.x * CELL_EDGE * STEPS + lroundf(at.offset.x * STEPS),
                    lroundf(at.offset.y * STEPS),
                    at.cell.z * CELL_EDGE * STEPS + lroundf(at.offset.z * STEPS)},
                   .interval = (uint8_t)puppet->interval};
    const float angles[] = {puppet->pose.yaw, puppet->pose.pitch, puppet->head_yaw};
    for (int i = 0; i < 3; i++)
        trail.angles[i] = (uint8_t)lroundf(remainderf(angles[i], 360) * TURN_STEPS / 360);
    return trail;
}

static void follow_trail(PuppetState *puppet, const Trail *trail) {
    BlockPos block = {floor_div(trail->at[0], STEPS), floor_div(trail->at[1], STEPS),
                      floor_div(trail->at[2], STEPS)};
    Vec3 within;
    for (int axis = 0; axis < 3; axis++) within.raw[axis] = (float)(trail->at[axis] & (STEPS - 1)) / STEPS;
    puppet->position = position_at(block, within);
    puppet->pose.yaw = (float)trail->angles[0] * 360 / TURN_STEPS;
    puppet->pose.pitch = (float)(int8_t)trail->angles[1] * 360 / TURN_STEPS;
    puppet->head_yaw = (float)(int8_t)trail->angles[2] * 360 / TURN_STEPS;
    puppet->interval = trail->interval;
}

static void wire_step(Wire *wire, int64_t *last, int64_t now, int64_t blocks) {
    int64_t limit = blocks * STEPS;
    *last += wire_whole(wire, CLAMP(now, -limit, limit) - *last, -2 * limit, 2 * limit);
    if (!wire_expect(wire, llabs(*last) <= limit, "a body is out of range")) *last = 0;
}

void wire_puppet(Wire *wire, Codec *codec, PuppetState *puppet) {
    WIRE_WHOLE(wire, puppet->id, 0, UINT32_MAX);
    MapEntry *entry = map_insert(&codec->puppets, VALUE_KEY(puppet->id));
    Trail *last = entry->pointer = entry->pointer ? entry->pointer : mem_alloc(1, sizeof *last);
    Trail now = trail_of(puppet);
    bool writes = !wire_reads(wire);
    bool moves = now.at[0] != last->at[0] || now.at[2] != last->at[2], rises = now.at[1] != last->at[1];
    bool turns = now.angles[0] != last->angles[0], nods = memcmp(now.angles + 1, last->angles + 1, 2) != 0;
    bool paced = now.interval != last->interval;
    bool is_new = writes && wire_part_differs(&last->being, wire_being, puppet);
    bool acts = writes && wire_part_differs(&last->doing, wire_doing, puppet);
    WIRE_FLAGS(wire, &moves, &rises, &turns, &nods, &paced, &is_new, &acts);
    if (moves) wire_step(wire, &last->at[0], now.at[0], WORLD_LIMIT + CELL_EDGE);
    if (moves) wire_step(wire, &last->at[2], now.at[2], WORLD_LIMIT + CELL_EDGE);
    if (rises) wire_step(wire, &last->at[1], now.at[1], ALTITUDE_LIMIT);
    if (writes) {
        memcpy(last->angles, now.angles, sizeof now.angles);
        last->interval = now.interval;
    }
    if (turns) wire_bytes(wire, last->angles, 1);
    if (nods) wire_bytes(wire, last->angles + 1, 2);
    if (paced) WIRE_WHOLE(wire, last->interval, 0, TICKS_PER_SECOND);
    wire_part(wire, &last->being, is_new, wire_being, puppet);
    wire_part(wire, &last->doing, acts, wire_doing, puppet);
    if (writes) return;
    follow_trail(puppet, last);
    wire_expect(wire, codec->puppets.entries.count <= MOST_PUPPETS, "there are too many bodies");
}
