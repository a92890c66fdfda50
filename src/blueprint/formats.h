// formats.h: what the readers of this folder share.
#pragma once
#include "blueprint/import.h"

// bytes.c. Past the end it gives zeroes, so look at `cut_short` once, afterwards.
typedef struct {
    const uint8_t *at, *end;
    bool cut_short;
} Bytes;

static inline Bytes bytes_of(const Text *text) {
    const uint8_t *start = (const uint8_t *)text_string(text);
    return (Bytes){start, start + text->count, false};
}
static inline size_t bytes_left(const Bytes *bytes) { return (size_t)(bytes->end - bytes->at); }
Bytes bytes_take(Bytes *bytes, uint64_t size); // The next so many, which it steps over.
uint32_t bytes_big(Bytes *bytes, int size);    // An integer of up to four bytes, the highest first.
int32_t bytes_little(Bytes *bytes);            // One of four bytes, the lowest first.
bool bytes_are(Bytes bytes, const char *text);
NEVER_NULL char *bytes_text(Bytes bytes);                            // Printable. Free it.
bool bytes_unpack(Bytes packed, size_t most, Text *out, Error *err); // zlib or gzip.
#define CUT_SHORT "it is cut short"

// names.c
// The block for another game's `name[property=value,...]`, or STATE_NONE.
StateId names_find(const Content *content, const char *name);
void names_note_unknown(Import *import, const char *name, size_t count);

// colours.c: for each colour, the plain block that looks most like it.
enum { COLOURS = 256 };
void colours_match(const Content *content, const Color colours[COLOURS], StateId out[COLOURS]);

// vox.c, mts.c, schem.c and layers.c: one format each. Only the last puts the file's name in its errors.
bool vox_read(Import *import, const Content *content, Bytes bytes, Error *err);
bool mts_read(Import *import, const Content *content, Bytes bytes, Error *err);
bool schem_read(Import *import, const Content *content, Bytes bytes, Error *err);
bool layers_read(Import *import, const Content *content, const char *name, const Text *bytes, Error *err);
