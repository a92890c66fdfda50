#include "net/wire/wire.h"

#include "content/lang.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "floats and chunks travel as they lie in memory");

enum { PART_MAX_BYTES = 1 << 16 };
#define REACH (WORLD_LIMIT + 16 * CELL_EDGE) // What is loaded may lie a little past the limit.

bool wire_expect(Wire *wire, bool holds, const char *fault) {
    if (!holds && !wire->fault) wire->fault = fault;
    return !wire->fault;
}

bool wire_finish(Wire *wire) { return wire_expect(wire, wire->at == wire->end, "it is too long"); }

static const char *take(Wire *wire, size_t size) {
    if (!wire_expect(wire, size <= (size_t)(wire->end - wire->at), "it is cut short")) return NULL;
    const char *taken = wire->at;
    wire->at += size;
    return taken;
}

void wire_bytes(Wire *wire, void *bytes, size_t size) {
    const char *from = wire_reads(wire) ? take(wire, size) : NULL;
    if (from) memcpy(bytes, from, size);
    else if (wire_reads(wire)) memset(bytes, 0, size);
    else text_add(wire->out, bytes, size);
}

static void write_bits(Wire *wire, uint64_t bits) {
    uint8_t bytes[10], count = 0;
    for (; bits > 0x7F; bits >>= 7) bytes[count++] = (uint8_t)(bits | 0x80);
    bytes[count++] = (uint8_t)bits;
    text_add(wire->out, bytes, count);
}

static uint64_t read_bits(Wire *wire) {
    uint64_t bits = 0;
    for (int shift = 0; wire_expect(wire, shift < 64, "a number is too long"); shift += 7) {
        const char *byte = take(wire, 1);
        if (byte) bits |= (uint64_t)(*byte & 0x7F) << shift;
        if (!byte || !(*byte & 0x80)) break;
    }
    return bits;
}

// 0, -1, 1, -2 and so on are 0, 1, 2, 3, so that a small number of either sign is short.
static uint64_t fold_sign(int64_t value) {
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}
static int64_t unfold_sign(uint64_t bits) { return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1); }

int64_t wire_whole(Wire *wire, int64_t value, int64_t least, int64_t most) {
    if (!wire_reads(wire)) {
        value = CLAMP(value, least, most);
        write_bits(wire, least < 0 ? fold_sign(value) : (uint64_t)value);
        return value;
    }
    uint64_t bits = read_bits(wire);
    value = least < 0 ? unfold_sign(bits) : (int64_t)bits;
    bool sound = wire_expect(wire, value >= least && value <= most, "a number is out of range");
    return sound ? value : CLAMP(0, least, most);
}

void wire_float(Wire *wire, float *value, float least, float most) {
    *value = fminf(fmaxf(*value, least), most);
    wire_bytes(wire, value, sizeof *value);
    if (!wire_expect(wire, *value >= least && *value <= most, "a number is out of range")) *value = least;
}

void wire_flag_list(Wire *wire, bool *const *flags) {
    int bits = 0, count = 0;
    for (; flags[count]; count++) bits |= *flags[count] << count;
    WIRE_WHOLE(wire, bits, 0, (1 << count) - 1);
    while (count--) *flags[count] = bits >> count & 1;
}

void wire_text(Wire *wire, char **text, size_t most_bytes) {
    size_t size = wire_reads(wire) || !*text ? 0 : strlen(*text);
    WIRE_WHOLE(wire, size, 0, (int64_t)most_bytes);
    if (!wire_reads(wire)) {
        text_add(wire->out, *text, size);
        return;
    }
    const char *bytes = take(wire, size);
    Text raw = {0};
    text_add(&raw, bytes, bytes ? size : 0);
    *text = text_printable(raw.items, size, "\n\t" PHRASE_SEPARATOR PHRASE_VERBATIM);
    array_deinit(&raw);
}

void wire_text_or_null(Wire *wire, char **text, size_t most_bytes) {
    bool present = *text != NULL;
    WIRE_FLAGS(wire, &present);
    if (present) wire_text(wire, text, most_bytes);
}

void wire_text_in(Wire *wire, char *buffer, size_t size) {
    char *text = buffer;
    wire_text(wire, &text, size - 1);
    if (!wire_reads(wire)) return;
    bool fits = wire_expect(wire, strlen(text) < size, "some text is too long");
    memcpy(buffer, fits ? text : "", fits ? strlen(text) + 1 : 1);
    free(text);
}

void wire_state(Wire *wire, StateId *state, Kind kind) {
    WIRE_WHOLE(wire, *state, 0,
               wire->content ? (int64_t)content_state_count(wire->content, kind) - 1 : UINT32_MAX);
}

void wire_vector(Wire *wire, Vec3 *vector, float most) {
    for (int axis = 0; axis < 3; axis++) wire_float(wire, &vector->raw[axis], -most, most);
}

void wire_cell(Wire *wire, CellPos *cell) {
    WIRE_WHOLE(wire, cell->x, -REACH / CELL_EDGE, REACH / CELL_EDGE);
    WIRE_WHOLE(wire, cell->z, -REACH / CELL_EDGE, REACH / CELL_EDGE);
}

static int64_t wire_near(Wire *wire, int64_t value, int64_t near, int64_t limit) {
    value = near + wire_whole(wire, CLAMP(value, -limit, limit) - near, -4 * limit, 4 * limit);
    return wire_expect(wire, llabs(value) <= limit, "a place is out of range") ? value : 0;
}

void wire_block(Wire *wire, BlockPos *block, BlockPos near) {
    block->x = wire_near(wire, block->x, near.x, REACH);
    block->y = wire_near(wire, block->y, near.y, 2 * ALTITUDE_LIMIT);
    block->z = wire_near(wire, block->z, near.z, REACH);
}

void wire_position(Wire *wire, Position *position) {
    wire_cell(wire, &position->cell);
    wire_float(wire, &position->offset.x, -CELL_HALF, CELL_HALF);
    wire_float(wire, &position->offset.y, -ALTITUDE_LIMIT, ALTITUDE_LIMIT);
    wire_float(wire, &position->offset.z, -CELL_HALF, CELL_HALF);
}

bool wire_part_differs(Text *last, WirePart part, void *value) {
    size_t old = last->count;
    Wire after = wire_writer(last);
    part(&after, value);
    size_t size = last->count - old;
    bool differs = size != old || memcmp(last->items, last->items + old, size) != 0;
    if (differs) memmove(last->items, last->items + old, size);
    text_truncate(last, size);
    return differs;
}

void wire_part(Wire *wire, Text *last, bool differs, WirePart part, void *value) {
    size_t size = differs ? (size_t)wire_whole(wire, (int64_t)last->count, 0, PART_MAX_BYTES) : 0;
    if (!wire_reads(wire)) {
        text_add(wire->out, last->items, size);
        return;
    }
    const char *bytes = differs ? take(wire, size) : NULL;
    if (bytes) {
        text_truncate(last, 0);
        text_add(last, bytes, size);
    }
    Wire inside = wire_reader(text_string(last), last->count);
    inside.content = wire->content;
    part(&inside, value);
    wire_finish(&inside);
    wire_expect(wire, !inside.fault, inside.fault);
}
