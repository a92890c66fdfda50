// wire.h: values as bytes. One function describes each thing for writing and for reading alike, so the two
// cannot disagree. Each value comes with its range: a writer keeps it within that, and a reader refuses what
// is outside. After a fault a reader still gives values within each range, so look at `fault` once, at the
// end.
#pragma once
#include "content/content.h"
#include "core/coords.h"

typedef struct {
    Text *out; // NULL for a reader.
    const char *at, *end;
    const Content *content; // By which a reader checks states. With none, whoever uses them must.
    const char *fault;      // What was first found wrong, or NULL.
} Wire;

static inline Wire wire_writer(Text *out) { return (Wire){.out = out}; }
static inline Wire wire_reader(const char *bytes, size_t size) {
    return (Wire){.at = bytes, .end = bytes + size};
}
static inline bool wire_reads(const Wire *wire) { return !wire->out; }
static inline bool wire_has_more(const Wire *wire) { return !wire->fault && wire->at < wire->end; }
bool wire_expect(Wire *wire, bool holds, const char *fault); // Whether it does, and nothing else is wrong.
bool wire_finish(Wire *wire);                                // Whether all of it was read, and was sound.

void wire_bytes(Wire *wire, void *bytes, size_t size);
// Seven bits to a byte, lowest first. If `least` is negative, the sign is the lowest bit.
int64_t wire_whole(Wire *wire, int64_t value, int64_t least, int64_t most);
#define WIRE_WHOLE(wire, value, least, most)                                                                 \
    ((value) = (__typeof__(value))wire_whole(wire, (int64_t)(value), least, most))
void wire_float(Wire *wire, float *value, float least, float most);
void wire_flag_list(Wire *wire, bool *const *flags); // Up to 7 in a byte. It ends with NULL.
#define WIRE_FLAGS(wire, ...) wire_flag_list(wire, (bool *const[]){__VA_ARGS__, NULL})

// A reader makes the string, with nothing in it that could drive a terminal.
void wire_text(Wire *wire, char **text, size_t most_bytes);
void wire_text_or_null(Wire *wire, char **text, size_t most_bytes);
void wire_text_in(Wire *wire, char *buffer, size_t size);

void wire_state(Wire *wire, StateId *state, Kind kind); // Or STATE_NONE.
void wire_vector(Wire *wire, Vec3 *vector, float most);
void wire_cell(Wire *wire, CellPos *cell);
void wire_block(Wire *wire, BlockPos *block, BlockPos near); // Shorter for being near.
void wire_position(Wire *wire, Position *position);          // Exactly.

// A part of a message that is sent only when it differs from the last, which both ends keep.
typedef void (*WirePart)(Wire *wire, void *value);
bool wire_part_differs(Text *last, WirePart part, void *value); // For a writer. It becomes the last.
void wire_part(Wire *wire, Text *last, bool differs, WirePart part, void *value);
