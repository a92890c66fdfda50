// A tile's text is its colours, then its heights, then its depths. Each is a list of runs, and a run is a
// number and perhaps a length. A colour's number is its place among those seen so far, and a new one is
// spelt out after it; the others' is the difference from the run before.
#include "protocol/chart.h"

// A character holds five bits of a number, lowest first, and a sixth if more follow.
enum { FIRST_DIGIT = '0', MORE = 32, MOST_BITS = 20 };
typedef enum { PLANE_COLOR, PLANE_HEIGHT, PLANE_DEPTH, PLANES } Plane;

typedef struct {
    uint16_t colors[CHART_AREA];
    uint32_t count;
} Palette;

static uint16_t value_of(ChartSample sample, Plane plane) {
    if (plane == PLANE_COLOR) return sample.color;
    return plane == PLANE_HEIGHT ? (uint16_t)sample.height : sample.depth;
}

static void set_value(ChartSample *sample, Plane plane, uint16_t value) {
    if (plane == PLANE_COLOR) sample->color = value;
    else if (plane == PLANE_HEIGHT) sample->height = (int16_t)value;
    else sample->depth = MIN(value, CHART_MOST_DEPTH);
}

static void write_number(Text *text, uint32_t number) {
    for (; number >= MORE; number /= MORE) array_push(text, (char)(FIRST_DIGIT + MORE + number % MORE));
    array_push(text, (char)(FIRST_DIGIT + number));
}

static bool read_number(const char **text, uint32_t *number) {
    *number = 0;
    for (int shift = 0; shift < MOST_BITS; shift += 5) {
        uint32_t digit = (uint32_t)(unsigned char)**text - FIRST_DIGIT;
        if (digit >= 2 * MORE) return false;
        ++*text;
        *number |= digit % MORE << shift;
        if (digit < MORE) return true;
    }
    return false;
}

// Its place among those seen, or their count if it is new.
static uint32_t color_number(const Palette *seen, uint16_t color) {
    uint32_t number = 0;
    while (number < seen->count && seen->colors[number] != color) number++;
    return number;
}

// The lowest bit is the sign.
static uint32_t step_number(uint16_t from, uint16_t to) {
    int step = (int16_t)(to - from);
    return (uint32_t)(step < 0 ? -2 * step - 1 : 2 * step);
}

static void write_plane(Text *text, const ChartTile *tile, Plane plane) {
    Palette seen = {0};
    uint16_t last = 0;
    for (uint32_t start = 0, end = 0; start < CHART_AREA; start = end) {
        uint16_t value = value_of(tile->samples[start], plane);
        while (end < CHART_AREA && value_of(tile->samples[end], plane) == value) end++;
        uint32_t number = plane == PLANE_COLOR ? color_number(&seen, value) : step_number(last, value);
        bool has_length = end - start > 1;
        write_number(text, number * 2 + has_length);
        if (has_length) write_number(text, end - start);
        if (plane == PLANE_COLOR && number == seen.count) {
            seen.colors[seen.count++] = value;
            write_number(text, value);
        }
        last = value;
    }
}

static bool read_plane(const char **text, ChartTile *tile, Plane plane) {
    Palette seen = {0};
    uint16_t value = 0;
    for (uint32_t at = 0; at < CHART_AREA;) {
        uint32_t number = 0, length = 1, color = 0;
        if (!read_number(text, &number) || (number % 2 && !read_number(text, &length))) return false;
        number /= 2;
        if (!length || length > CHART_AREA - at) return false;
        if (plane == PLANE_COLOR && number >= seen.count) {
            if (number > seen.count || !read_number(text, &color)) return false;
            seen.colors[seen.count++] = (uint16_t)color;
        }
        if (plane == PLANE_COLOR) value = seen.colors[number];
        else value = (uint16_t)(number % 2 ? value - number / 2 - 1 : value + number / 2);
        while (length--) set_value(&tile->samples[at++], plane, value);
    }
    return true;
}

char *chart_tile_encode(const ChartTile *tile) {
    Text text = {0};
    for (Plane plane = 0; plane < PLANES; plane++) write_plane(&text, tile, plane);
    array_push(&text, '\0');
    return text.items;
}

bool chart_tile_decode(const char *text, ChartTile *tile) {
    bool ok = text != NULL;
    for (Plane plane = 0; ok && plane < PLANES; plane++) ok = read_plane(&text, tile, plane);
    ok = ok && !*text;
    if (!ok) memset(tile, 0, sizeof *tile);
    return ok;
}

void chart_marks_deinit(ChartMarks *marks) {
    for (size_t i = 0; i < marks->count; i++) free(marks->items[i].label);
    array_deinit(marks);
}

void chart_command_destroy(ChartCommand *command) { free(command); }

void chart_change_destroy(ChartChange *change) {
    if (!change) return;
    chart_marks_deinit(&change->marks);
    free(change->text);
    free(change);
}
