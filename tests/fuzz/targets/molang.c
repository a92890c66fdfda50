// Molang: whatever compiles must run to a finite number, whatever it is told.
#include "content/rig/molang.h"

#include <float.h>
#include <math.h>

#include "fuzz/target.h"

static bool run(void *unused, const Text *input) {
    static const float QUERIED[] = {0, 0.37F, -FLT_MAX};
    (void)unused;
    Arena arena = {0};
    MolangNames names = {0};
    MolangReport report = {0};
    const Molang *code = molang_compile(input->items, &names, &arena, &report);
    require(report.at <= input->count, "the report is about byte %zu", report.at);
    MolangState state = {0};
    for (size_t i = 0; code && i < COUNT_OF(QUERIED); i++) {
        for (int query = 0; query < QUERIES; query++) state.queries[query] = QUERIED[i];
        require(isfinite(molang_run(code, &state)), "the result is not finite");
    }
    arena_deinit(&arena);
    return code != NULL;
}

// Every string in the base mod's animations that has a query in it, and each word of the manual's.
static void seed(void *unused, Seeds *out) {
    static const char *const SEEDS[] = {
        "v.a = v.b ?? 2; t.c = v.a > 1 && !q.is_baby ? -v.a : this / 0; return t.c;",
        "q.is_alive ? {v.x = 1.5f;} : {v.x = math.pi;}; return (v.x <= 1 || v.x != 2) == true;",
        "math.die_roll(2, 1, 6) + math.die_roll_integer(2, 1, 6) + math.random_integer(1, 9)",
        "math.lerprotate(1, 2, 0.5) * math.mod(5, 3) - math.pow(2, math.ln(3)) + math.min_angle(400)"};
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) seeds_add(out, TEXT_KEY(SEEDS[i]));
    TextList paths = files_under("mods/base/animations");
    Map met = {0};
    for (size_t i = 0; i < paths.count; i++) {
        Text text = file_bytes(paths.items[i]);
        for (char *rest = NULL, *part = strtok_r(text.items, "\"", &rest); part;
             part = strtok_r(NULL, "\"", &rest))
            if ((strstr(part, "q.") || strstr(part, "query.")) && !map_insert(&met, TEXT_KEY(part))->number++)
                seeds_add(out, TEXT_KEY(part));
        array_deinit(&text);
    }
    map_deinit(&met), text_list_deinit(&paths);
}

const FuzzTarget MOLANG = {"molang", MOLANG_MAX_BYTES + 64, .seed = seed, run, .is_text = true};
