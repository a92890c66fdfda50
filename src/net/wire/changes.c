// What a server may say.
#include "net/wire/codec.h"
#include "protocol/chart.h"
#include "protocol/forms.h"
#include "protocol/path.h"

enum { PAGE_MAX_BYTES = JSON_MAX_BYTES, MOST_MARKS = 1 << 16, SPOT_STEPS = 32 };

static void forget_world(Codec *codec) {
    while (codec->puppets.entries.count)
        codec_forget_puppet(codec, *(uint32_t *)codec->puppets.entries.items[0].key);
    map_deinit(&codec->puppets);
    map_deinit(&codec->cells);
}

void codec_deinit(Codec *codec) {
    forget_world(codec);
    for (int i = 0; i < PLAYER_PARTS; i++) array_deinit(&codec->player[i]);
}

static void wire_radius(Wire *wire, const Codec *codec, int *radius) {
    WIRE_WHOLE(wire, *radius, 1, wire_reads(wire) ? codec->cell_radius : CELL_RADIUS_MAX);
}

static void wire_world(Wire *wire, Codec *codec, Change *change) {
    WorldShape *shape = &change->world.shape;
    wire_text(wire, &change->world.path, PATH_PART_BYTES);
    WIRE_WHOLE(wire, shape->bottom, -ALTITUDE_LIMIT, ALTITUDE_LIMIT - WORLD_MAX_HEIGHT);
    WIRE_WHOLE(wire, shape->height, CHUNK_EDGE, WORLD_MAX_HEIGHT);
    wire_radius(wire, codec, &change->world.cell_radius);
    wire_expect(wire, !(shape->bottom % CHUNK_EDGE) && !(shape->height % CHUNK_EDGE),
                "a world has part of a chunk");
    forget_world(codec);
    codec->has_world = true;
    codec->shape = *shape;
}

static void wire_inventory(Wire *wire, InventoryState *inventory) {
    for (int i = 0; i < PLAYER_SLOTS; i++) wire_stack(wire, &inventory->slots[i]);
    for (int i = 0; i < WORN_PLACES; i++) wire_stack(wire, &inventory->armour[i]);
    WIRE_WHOLE(wire, inventory->selected, 0, HOTBAR_SLOTS - 1);
}

// To a thirty-second of a block, in two bytes beside the block's own.
static void wire_spot(Wire *wire, Position *position, BlockPos near) {
    BlockPos block = position_block(*position);
    Vec3 within = position_delta(position_at(block, glms_vec3_zero()), *position);
    uint16_t steps = 0;
    for (int axis = 0; axis < 3; axis++)
        steps = (uint16_t)(steps * SPOT_STEPS + MIN((int)(within.raw[axis] * SPOT_STEPS), SPOT_STEPS - 1));
    wire_block(wire, &block, near);
    wire_bytes(wire, &steps, sizeof steps);
    for (int axis = 3; axis-- > 0; steps /= SPOT_STEPS)
        within.raw[axis] = (float)(steps % SPOT_STEPS) / SPOT_STEPS;
    *position = position_at(block, within);
}

static void wire_happening(Wire *wire, const Codec *codec, Happening *happening) {
    bool block = happening->block, item = happening->item, type = happening->type;
    bool puppet = happening->puppet, strength = happening->strength != 0;
    HappeningKind kind = WIRE_WHOLE(wire, happening->kind, 0, HAPPEN_KINDS - 1);
    WIRE_FLAGS(wire, &block, &item, &type, &puppet, &strength, &happening->own);
    wire_spot(wire, &happening->position, codec->anchor);
    if (block) wire_state(wire, &happening->block, KIND_BLOCK);
    if (item) wire_state(wire, &happening->item, KIND_ITEM);
    if (type && kind == HAPPEN_ANIMATE) WIRE_WHOLE(wire, happening->type, 0, UINT32_MAX);
    else if (type) wire_state(wire, &happening->type, kind == HAPPEN_CUE ? KIND_CUE : KIND_PARTICLE);
    if (puppet) WIRE_WHOLE(wire, happening->puppet, 0, UINT32_MAX);
    if (strength) wire_float(wire, &happening->strength, 0, STACK_MAX);
}

static void wire_chart(Wire *wire, ChartChange *chart) {
    WIRE_WHOLE(wire, chart->kind, 0, CHART_MARKS);
    wire_cell(wire, &chart->cell);
    wire_text_or_null(wire, &chart->text, 32 * CHART_AREA);
    int64_t count = wire_whole(wire, (int64_t)chart->marks.count, 0, MOST_MARKS);
    for (int64_t i = 0; i < count && !wire->fault; i++) {
        if (wire_reads(wire)) array_push(&chart->marks, (ChartMark){0});
        ChartMark *mark = &chart->marks.items[i];
        wire_block(wire, &mark->at, (BlockPos){0});
        wire_text(wire, &mark->label, PHRASE_MAX_BYTES);
        wire_state(wire, &mark->icon, KIND_ITEM);
    }
}

static void wire_edit(Wire *wire, const Codec *codec, BlockEdit *edit) {
    wire_block(wire, &edit->at, codec->anchor);
    wire_state(wire, &edit->state, KIND_BLOCK);
    wire_expect(wire, edit->state, "a block is nothing");
}

static void wire_time(Wire *wire, WorldTime *time) {
    WIRE_WHOLE(wire, time->ticks, 0, INT64_MAX / 4096);
    WIRE_FLAGS(wire, &time->running);
    wire_float(wire, &time->rain, 0, 1);
}

void wire_change(Wire *wire, Codec *codec, Change *change) {
    ChangeKind kind = WIRE_WHOLE(wire, change->kind, 0, CHANGE_PROGRESS);
    if (!wire_expect(wire, codec->has_world || kind == CHANGE_WORLD, "it comes before any world")) return;
    if (kind == CHANGE_INVENTORY || kind == CHANGE_REPLY || kind == CHANGE_FORM || kind == CHANGE_TALE)
        WIRE_WHOLE(wire, change->sequence, 0, UINT32_MAX);
    switch (kind) {
    case CHANGE_WORLD: wire_world(wire, codec, change); break;
    case CHANGE_RANGE: wire_radius(wire, codec, &change->world.cell_radius); break;
    case CHANGE_COLUMNS: wire_columns(wire, codec, &change->columns); break;
    case CHANGE_CELL_GONE:
        wire_cell(wire, &change->cell);
        map_remove(&codec->cells, VALUE_KEY(change->cell));
        break;
    case CHANGE_HORIZON:
        WIRE_WHOLE(wire, change->horizon.distance, 0, HORIZON_MAX_DISTANCE);
        if (wire_whole(wire, change->horizon.tile != NULL, 0, 1))
            wire_tile(wire, WIRE_MADE(wire, change->horizon.tile));
        break;
    case CHANGE_BLOCK: wire_edit(wire, codec, &change->block); break;
    case CHANGE_PLAYER: wire_player(wire, codec, WIRE_MADE(wire, change->player)); break;
    case CHANGE_INVENTORY: wire_inventory(wire, WIRE_MADE(wire, change->inventory)); break;
    case CHANGE_PUPPET: wire_puppet(wire, codec, &change->puppet); break;
    case CHANGE_PUPPET_GONE:
        codec_forget_puppet(codec, WIRE_WHOLE(wire, change->puppet.id, 0, UINT32_MAX));
        break;
    case CHANGE_SPEECH:
        WIRE_WHOLE(wire, change->speech.puppet, 0, UINT32_MAX);
        wire_text(wire, &change->speech.phrase, PHRASE_MAX_BYTES);
        break;
    case CHANGE_PROGRESS: wire_float(wire, &change->share, 0, 1); break;
    case CHANGE_TIME: wire_time(wire, &change->time); break;
    case CHANGE_WRAP:
        wire_cell(wire, &change->wrap.from);
        wire_cell(wire, &change->wrap.to);
        break;
    case CHANGE_REPLY: wire_text(wire, &change->text, PAGE_MAX_BYTES); break;
    case CHANGE_HAPPENING: wire_happening(wire, codec, &change->happening); break;
    case CHANGE_FORM: wire_form(wire, WIRE_MADE(wire, change->form)); break;
    case CHANGE_CHART: wire_chart(wire, WIRE_MADE(wire, change->chart)); break;
    case CHANGE_TALE:
        WIRE_WHOLE(wire, change->tale.page, 0, TALE_PAGES - 1);
        wire_text(wire, &change->tale.text, PAGE_MAX_BYTES);
        break;
    default: wire_text(wire, &change->text, PHRASE_MAX_BYTES);
    }
}
