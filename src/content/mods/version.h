// version.h: mods' version numbers, and the ranges that ask for them.
#pragma once
#include <stdbool.h>

typedef struct {
    int parts[3];
} Version;

// "1", "1.2" or "1.2.3", with any "-label" or "+label" after it ignored.
bool version_parse(const char *text, Version *out);
int version_compare(Version a, Version b);

// A range is conditions that must all hold, with spaces or commas between: `*`, `1.2` (any 1.2.x), `>=1.2`,
// `>`, `<=`, `<`, `=`, `^1.2` (up to the next major version) and `~1.2` (up to the next minor one).
typedef enum { RANGE_OUTSIDE, RANGE_INSIDE, RANGE_MALFORMED } RangeResult;
RangeResult version_in_range(Version version, const char *range);
