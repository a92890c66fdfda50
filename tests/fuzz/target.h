// target.h: the parsers as things to throw bytes at. `make fuzz` gives each to libFuzzer, and replay_test.c
// gives each its seeds and the inputs in kept/NAME/, every one of which once found a fault.
// A target also uses whatever its parser accepts. Any fault ends the process.
#pragma once
#include "content/content.h"
#include "core/hash.h"

typedef ARRAY(Text) Seeds;

typedef struct {
    const char *name;
    size_t most_bytes;
    void *(*open)(void);        // What the rest share. May be NULL,
    void (*close)(void *state); // and then so is this.
    void (*seed)(void *state, Seeds *out);
    bool (*run)(void *state, const Text *input); // Whether it was accepted.
    bool is_text;   // Inputs that have no zero byte are mostly mutated by whole words.
    bool remembers; // An input leaves its mark on the state, so leaks show only at the end.
} FuzzTarget;

extern const FuzzTarget IMPORTS, CONSOLE, PATHS, DEFINITIONS, MODELS, MOLANG, RECORDS, MESSAGES, MANIFESTS;

const FuzzTarget *target_at(size_t index); // NULL past the last.

#define require(ok, ...) ((ok) ? (void)0 : (log_line(__VA_ARGS__), abort()))

// seeds.c
void seeds_add(Seeds *seeds, const void *bytes, size_t size);
void seeds_give(Seeds *seeds, Text *bytes); // Leaves them empty.
void seeds_deinit(Seeds *seeds);
TextList files_under(const char *folder); // At any depth, each with the folder in front.
Text file_bytes(const char *path);

// words.c: mutating text by whole words and values, which keeps it well formed enough to get past the syntax.
typedef struct {
    Map words; // Its keys.
} Vocabulary;

void vocabulary_learn(Vocabulary *vocabulary, const Text *text);
void vocabulary_mutate(const Vocabulary *vocabulary, Text *text, Random *random);
