// tree.h: a compiled expression, and the words that it may use.
#pragma once
#include "content/rig/molang.h"

typedef struct {
    const char *name;
    int arity;
    float (*pure)(const float *arguments); // One of these two is set.
    float (*chance)(const float *arguments, Random *random);
} MolangFunction;

typedef enum {
    NODE_NUMBER,
    NODE_QUERY,    // `slot`
    NODE_VARIABLE, // `slot`
    NODE_ASSIGN,   // `slot` takes the first part.
    NODE_CALL,     // Operators are functions too, unless they may skip a part.
    NODE_CHOOSE,
    NODE_AND,
    NODE_OR,
    NODE_OTHERWISE, // ??
    NODE_THEN,      // ;
    NODE_RETURN
} NodeKind;

struct Molang {
    NodeKind kind;
    int slot;
    float number;
    const MolangFunction *function;
    const Molang *parts[3];
};

// words.c. Each returns NULL or -1 for a word that it does not know, and then `near` has the best guess.
const MolangFunction *molang_function(const char *name, NearMatch *near); // "math.sin", or an operator.
int molang_query(const char *name, NearMatch *near);                      // Without its prefix.
