// Each fuzz target, on the inputs that once found a fault in it, and on some of its seeds. Most seeds must be
// accepted, or the fuzzer would only ever see the parser's first refusal.
#include "fuzz/target.h"
#include "support/test.h"

enum { MOST_SEEDS = 40 };

static void replay(void **initial) {
    const FuzzTarget *target = *initial;
    void *state = target->open ? target->open() : NULL;
    Seeds seeds = {0};
    target->seed(state, &seeds);
    size_t tried = 0, accepted = 0;
    for (size_t i = 0; i < seeds.count; i += 1 + seeds.count / MOST_SEEDS, tried++)
        accepted += target->run(state, &seeds.items[i]);

    char *folder = text_join("tests/fuzz/kept/", target->name, "");
    TextList kept = files_under(folder);
    for (size_t i = 0; i < kept.count; i++) {
        print_message("%s\n", kept.items[i]);
        Text input = file_bytes(kept.items[i]);
        target->run(state, &input);
        array_deinit(&input);
    }
    text_list_deinit(&kept), seeds_deinit(&seeds), free(folder);
    if (target->close) target->close(state);
    check(2 * accepted > tried, "only %zu of %zu seeds were accepted", accepted, tried);
}

int main(void) {
    ARRAY(struct CMUnitTest) tests = {0};
    for (size_t i = 0; target_at(i); i++)
        array_push(&tests,
                   (struct CMUnitTest){target_at(i)->name, replay, .initial_state = (void *)target_at(i)});
    int failed = _cmocka_run_group_tests("tests", tests.items, tests.count, NULL, NULL);
    array_deinit(&tests);
    return failed;
}
