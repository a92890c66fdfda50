#include "protocol/path.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define DIGITS "0123456789"

typedef struct {
    int64_t whole;
    double fraction;
} Coordinate;

// The whole part and the fraction are read apart, since a double far from the origin holds few decimals.
static bool read_number(const char *text, Coordinate *out) {
    const char *digits = text + (*text == '-' || *text == '+'), *point = digits + strspn(digits, DIGITS);
    double value = 0;
    if (!text_to_number(text, &value)) return false;
    if (fabs(value) > 4.0 * (double)WORLD_LIMIT) *out = (Coordinate){4 * WORLD_LIMIT, 0};
    else if (strpbrk(text, "eE")) *out = (Coordinate){(int64_t)value, value - trunc(value)};
    else *out = (Coordinate){strtoll(text, NULL, 10), (*text == '-' ? -1 : 1) * strtod(point, NULL)};
    return true;
}

static bool read_coordinate(const char *text, Coordinate player, int64_t *whole, float *within) {
    Coordinate read = {0};
    bool relative = *text == '~';
    if (!text_equal(text, "~") && !read_number(text + relative, &read)) return false;
    if (relative) {
        read.whole += player.whole;
        read.fraction += player.fraction;
    }
    *whole = read.whole + (int64_t)floor(read.fraction);
    *within = fminf((float)(read.fraction - floor(read.fraction)), nextafterf(1, 0));
    return true;
}

static bool read_place(const char *text, Position player, ObjectPath *out, Error *err) {
    char parts[PATH_PART_BYTES];
    snprintf(parts, sizeof parts, "%s", text_equal(text, "~") ? "~,~,~" : text);
    Coordinate origin[3] = {{player.cell.x * CELL_EDGE, player.offset.x},
                            {0, player.offset.y},
                            {player.cell.z * CELL_EDGE, player.offset.z}};
    int64_t whole[3];
    char *part = parts;
    for (int axis = 0; axis < 3; axis++) {
        char *end = part + strcspn(part, ",");
        bool ends_right = *end == (axis < 2 ? ',' : '\0');
        *end = '\0';
        if (!ends_right ||
            !read_coordinate(part + strspn(part, " "), origin[axis], &whole[axis], &out->within.raw[axis]))
            return error_set(err, "expected a place as X,Y,Z, such as 10,64,-3 or ~,~-1,~, not \"%s\"", text);
        part = end + 1;
    }
    out->block = (BlockPos){whole[0], whole[1], whole[2]};
    if (llabs(whole[0]) <= WORLD_LIMIT && llabs(whole[2]) <= WORLD_LIMIT && llabs(whole[1]) < ALTITUDE_LIMIT)
        return true;
    return error_set(err, "%s is too far: expected x and z within %" PRId64 " of 0, and y within %d", text,
                     WORLD_LIMIT, ALTITUDE_LIMIT - 1);
}

bool path_parse(const char *text, Position player, ObjectPath *out, Error *err) {
    *out = (ObjectPath){0};
    const char *object = text;
    if (*text == '/') {
        const char *second = strchr(text + 1, '/'), *third = second ? strchr(second + 1, '/') : NULL;
        if (!third || second == text + 1 || third == second + 1 || third - text >= PATH_PART_BYTES)
            return error_set(
                err, "expected /DIMENSION/WORLD/X,Y,Z or /DIMENSION/WORLD/REF_ID, not \"%.100s\"", text);
        memcpy(out->world, text, (size_t)(third - text));
        object = third + 1;
    }
    if (!*object || strlen(object) >= PATH_PART_BYTES || strchr(object, '/'))
        return error_set(err, "expected X,Y,Z or a RefID, not \"%.100s\"", object);
    if (strchr(object, ',') || *object == '~') return read_place(object, player, out, err);
    snprintf(out->ref, sizeof out->ref, "%s", object);
    return true;
}

char *path_of_block(const char *world, BlockPos at) {
    return text_format("%s/%" PRId64 ",%" PRId64 ",%" PRId64, world, at.x, at.y, at.z);
}

char *path_of_entity(const char *world, const char *ref) { return text_format("%s/%s", world, ref); }
