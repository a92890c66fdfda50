// Whole numbers with spaces between.
#include "sim/travel/numbers.h"

#include <inttypes.h>

#include "core/coords.h"

char *write_whole_numbers(const int64_t *numbers, size_t count) {
    Text text = {0};
    for (size_t i = 0; i < count; i++) text_print(&text, "%s%" PRId64, i ? " " : "", numbers[i]);
    return text_take(&text);
}

bool read_whole_numbers(const char *text, int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text || numbers[i] < -WORLD_LIMIT || numbers[i] > WORLD_LIMIT) return false;
        text = end;
    }
    return !*text;
}
