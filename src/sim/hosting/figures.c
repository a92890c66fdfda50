// What `stats` tells a host.
#include "sim/state.h"

void figures_note_tick(Hosting *hosting, double began, double work, double saving) {
    size_t turn = (size_t)hosting->timed_count++ % TIMED_TICKS;
    hosting->timed[turn].began = began;
    hosting->timed[turn].work = work;
    hosting->timed[turn].saving = saving;
}

static double rounded(double value) { return round(value * 100) / 100; }

static int longest_first(const void *a, const void *b) {
    return COMPARE(*(const double *)b, *(const double *)a);
}

static void write_saving(const Hosting *hosting, size_t count, JsonWriter *out) {
    double times[TIMED_TICKS] = {0};
    for (size_t i = 0; i < count; i++) times[i] = hosting->timed[i].saving;
    qsort(times, count, sizeof *times, longest_first);
    json_write_number(out, "saving_ms", rounded(1000 * times[count / 100])); // The 99th percentile.
    json_write_number(out, "longest_saving_ms", rounded(1000 * times[0]));
}

void figures_write(const Sim *sim, JsonWriter *out) {
    const Hosting *hosting = &sim->hosting;
    json_write_integer(out, "players", (int64_t)sim->players.count);
    if (!hosting->rules.document) return;
    int64_t count = MIN(hosting->timed_count, TIMED_TICKS);
    double sum = 0, longest = 0, first = INFINITY, last = 0;
    for (int64_t i = 0; i < count; i++) {
        sum += hosting->timed[i].work;
        longest = fmax(longest, hosting->timed[i].work);
        first = fmin(first, hosting->timed[i].began);
        last = fmax(last, hosting->timed[i].began);
    }
    json_write_number(out, "tick_rate",
                      count > 1 ? rounded((double)(count - 1) / (last - first)) : TICKS_PER_SECOND);
    json_write_number(out, "tick_ms", rounded(1000 * sum / (double)MAX(count, 1)));
    json_write_number(out, "longest_tick_ms", rounded(1000 * longest));
    write_saving(hosting, (size_t)count, out);
    json_write_integer(out, "bytes_sent", hosting->traffic.sent);
    json_write_integer(out, "bytes_received", hosting->traffic.received);
    json_write_integer(out, "terrain_bytes", hosting->traffic.terrain);
    json_write_integer(out, "mod_bytes", hosting->traffic.files);
}
