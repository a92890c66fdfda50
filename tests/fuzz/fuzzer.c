// libFuzzer's way into a target: FUZZ_TARGET=NAME build/fuzz/fuzzer [OPTION]... [FOLDER|FILE]...
// With FUZZ_SEEDS it first writes its seeds into that folder. With no target it lists them.
#include <stdio.h>

#include "core/os/file.h"
#include "fuzz/target.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

// libFuzzer has no place for a context.
static const FuzzTarget *target;
static void *state;
static Vocabulary vocabulary;
static TextList arguments;

static void close_target(void) {
    if (target->close) target->close(state);
    map_deinit(&vocabulary.words);
}

static void sow(const char *folder) {
    Seeds seeds = {0};
    target->seed(state, &seeds);
    for (size_t i = 0; i < seeds.count; i++) {
        char *path = text_format("%s/seed-%zu", folder, i);
        Error err;
        require(file_write_at(path, 0, seeds.items[i].items, seeds.items[i].count, &err), "%s", err.message);
        if (target->is_text) vocabulary_learn(&vocabulary, &seeds.items[i]);
        free(path);
    }
    seeds_deinit(&seeds);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    const char *name = getenv("FUZZ_TARGET"), *seeds = getenv("FUZZ_SEEDS");
    for (size_t i = 0; target_at(i); i++)
        if (!name) puts(target_at(i)->name);
        else if (text_equal(target_at(i)->name, name)) target = target_at(i);
    if (name && !target) log_line("There is no target \"%s\".", name);
    if (!target) exit(name ? 2 : 0);
    state = target->open ? target->open() : NULL;
    atexit(close_target);
    if (seeds) sow(seeds);

    array_push(&arguments, (*argv)[0]);
    array_push(&arguments, text_format("-max_len=%zu", target->most_bytes));
    array_push(&arguments, text_format("-detect_leaks=%d", !target->remembers));
    for (int i = 1; i <= *argc; i++) array_push(&arguments, (*argv)[i]);
    *argc = (int)arguments.count - 1, *argv = arguments.items;
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    Random random = {seed};
    if (!target->is_text || memchr(bytes, 0, size) || random_unit(&random) < 0.2F)
        return LLVMFuzzerMutate(bytes, size, most);
    Text text = {0};
    text_add(&text, bytes, size);
    vocabulary_mutate(&vocabulary, &text, &random);
    if (text.count <= most) memcpy(bytes, text.items, size = text.count);
    array_deinit(&text);
    return size;
}

// The copy has no room to spare, so that the sanitizer sees a read past its end.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text input = {mem_alloc(size + 1, 1), size, size + 1};
    memcpy(input.items, bytes, size);
    target->run(state, &input);
    array_deinit(&input);
    return 0;
}
