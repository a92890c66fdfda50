// probe.h: for the limits that no script can reach, or whose effect no reply shows. limits.py runs a probe as
// `NAME_probe TRIAL SIZE`, from the top of the checkout, with TMPDIR for its folder. A probe knows no limit:
// it does something at that size, and prints what came of it as the console would.
#pragma once
#include <stdio.h>

#include "core/json/writer.h"
#include "support/test.h"

typedef struct {
    int64_t count;   // What is left, where the rest is dropped without a word.
    Error complaint; // Empty unless it was refused.
} Finding;

typedef struct {
    const char *name;
    void (*run)(int64_t size, Finding *found);
} Probe;

static inline char *probe_path(const char *name) {
    return text_join(getenv("TMPDIR"), "/", name);
} // Free it.

static inline int probe_main(int argc, char **argv, const Probe *probes, size_t count) {
    int64_t size = 0;
    check(argc == 3 && text_to_integer(argv[2], &size) && getenv("TMPDIR"), "expected a trial and a size");
    const Probe *probe = probes;
    while (!text_equal(probe->name, argv[1])) check(++probe < probes + count, "no trial \"%s\"", argv[1]);
    Finding found = {0};
    probe->run(size, &found);
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_integer(&out, "count", found.count);
    if (*found.complaint.message) json_write_string(&out, "error", found.complaint.message);
    json_end_object(&out);
    puts(out.text.items);
    array_deinit(&out.text);
    return 0;
}
