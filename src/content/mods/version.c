#include "content/mods/version.h"

#include "core/text.h"

// Returns how many parts were written out, and steps over them.
static int read_parts(const char **cursor, Version *out) {
    *out = (Version){0};
    const char *at = *cursor + (**cursor == 'v');
    int count = 0;
    for (size_t digits = 0; count < 3 && (digits = strspn(at, "0123456789")) && digits < 10;) {
        out->parts[count++] = (int)strtol(at, NULL, 10);
        *cursor = at + digits;
        if (**cursor != '.') break;
        at = *cursor + 1;
    }
    if (count && (**cursor == '-' || **cursor == '+')) *cursor += strcspn(*cursor, " ,");
    return count;
}

bool version_parse(const char *text, Version *out) { return read_parts(&text, out) && !*text; }

static int compare_parts(Version a, Version b, int count) {
    for (int i = 0; i < count; i++)
        if (a.parts[i] != b.parts[i]) return COMPARE(a.parts[i], b.parts[i]);
    return 0;
}

int version_compare(Version a, Version b) { return compare_parts(a, b, 3); }

static RangeResult check_condition(Version version, const char **cursor) {
    if (**cursor == '*') {
        ++*cursor;
        return RANGE_INSIDE;
    }
    const char *sign = *cursor;
    size_t sign_size = strspn(sign, "<>=^~");
    *cursor += sign_size + strspn(sign + sign_size, " ");
    Version wanted;
    int count = read_parts(cursor, &wanted), order = compare_parts(version, wanted, count);
    if (text_starts_with(*cursor, ".x") || text_starts_with(*cursor, ".*")) *cursor += 2;
    bool or_equal = sign_size == 2 && sign[1] == '=' && strchr("<>=", *sign), inside = order == 0;
    if (!count || (sign_size > 1 && !or_equal)) return RANGE_MALFORMED;
    if (*sign == '>') inside = order > 0 || (or_equal && order == 0);
    if (*sign == '<') inside = order < 0 || (or_equal && order == 0);
    if (*sign == '^' || *sign == '~') {
        int fixed = *sign == '~' || wanted.parts[0] == 0 ? MIN(count, 2) : 1;
        inside = order >= 0 && compare_parts(version, wanted, fixed) == 0;
    }
    return inside ? RANGE_INSIDE : RANGE_OUTSIDE;
}

RangeResult version_in_range(Version version, const char *range) {
    RangeResult result = RANGE_INSIDE;
    while (*(range += strspn(range, " ,"))) {
        RangeResult one = check_condition(version, &range);
        if (one == RANGE_MALFORMED || !strchr(" ,", *range)) return RANGE_MALFORMED;
        if (one == RANGE_OUTSIDE) result = one;
    }
    return result;
}
