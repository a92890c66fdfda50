// Compiles Molang by recursive descent. After a mistake every function returns NULL.
#include <ctype.h>
#include <math.h>
#include <stdio.h>

#include "content/rig/molang/tree.h"

enum { WORD_MAX_BYTES = 80 };

typedef struct {
    const char *text, *at;
    MolangNames *names;
    Arena *arena;
    MolangReport *report;
    int depth;
} Parser;

// The loosest come first, and one that begins another comes after it.
static const struct {
    const char *sign;
    int level;
    NodeKind kind;
} OPERATORS[] = {{"||", 0, NODE_OR},   {"&&", 1, NODE_AND},  {"==", 2, NODE_CALL}, {"!=", 2, NODE_CALL},
                 {"<=", 3, NODE_CALL}, {">=", 3, NODE_CALL}, {"<", 3, NODE_CALL},  {">", 3, NODE_CALL},
                 {"+", 4, NODE_CALL},  {"-", 4, NODE_CALL},  {"*", 5, NODE_CALL},  {"/", 5, NODE_CALL}};

static const Molang ZERO = {.kind = NODE_NUMBER};

static const Molang *parse_expression(Parser *parser);
static const Molang *parse_statements(Parser *parser);

static char peek(Parser *parser) {
    while (isspace((unsigned char)*parser->at)) parser->at++;
    return *parser->at;
}

static bool take(Parser *parser, const char *sign) {
    if (!peek(parser) || !text_starts_with(parser->at, sign)) return false;
    parser->at += strlen(sign);
    return true;
}

// Points the report there, and gives its Error to fill.
static Error *blame(const Parser *parser, const char *at) {
    parser->report->at = (size_t)(at - parser->text);
    return &parser->report->error;
}

static const Molang *expected(Parser *parser, const char *what) {
    bool more = peek(parser);
    error_set(blame(parser, parser->at), "expected %s %s", what,
              more ? "here" : "before the expression ends");
    return NULL;
}

// What needs nothing but numbers becomes one.
static const Molang *make(const Parser *parser, Molang node, int part_count) {
    bool constant = node.kind == NODE_CALL && node.function->pure;
    for (int i = 0; i < part_count; i++) {
        if (!node.parts[i]) return NULL;
        constant &= molang_is_constant(node.parts[i]);
    }
    if (constant) node = (Molang){NODE_NUMBER, .number = molang_run(&node, &(MolangState){.assigned = 0})};
    return arena_copy(parser->arena, &node, sizeof node);
}

static const Molang *operate(const Parser *parser, NodeKind kind, const char *sign, const Molang *a,
                             const Molang *b) {
    const MolangFunction *function = kind == NODE_CALL ? molang_function(sign, &(NearMatch){0}) : NULL;
    return make(parser, (Molang){kind, .function = function, .parts = {a, b}}, 2);
}

static const Molang *parse_number(Parser *parser) {
    char *end = NULL;
    float number = strtof(parser->at, &end);
    if (end == parser->at || !isfinite(number)) return expected(parser, "a number");
    parser->at = end + (tolower((unsigned char)*end) == 'f');
    return make(parser, (Molang){NODE_NUMBER, .number = number}, 0);
}

static const Molang *parse_call(Parser *parser, const char *name, const char *start) {
    NearMatch near;
    Molang node = {NODE_CALL, .function = molang_function(name, &near)};
    if (!node.function) {
        error_set(blame(parser, start), "no function \"%s\"%s", name, near_match_hint(&near));
        return NULL;
    }
    int count = 0, arity = node.function->arity;
    if (take(parser, "(") && !take(parser, ")")) {
        do {
            const Molang *argument = parse_expression(parser);
            if (!argument) return NULL;
            if (count++ < arity) node.parts[count - 1] = argument;
        } while (take(parser, ","));
        if (!take(parser, ")")) return expected(parser, "a )");
    }
    if (count == arity) return make(parser, node, arity);
    error_set(blame(parser, start), "%s takes %d number%s, not %d", name, arity, arity == 1 ? "" : "s",
              count);
    return NULL;
}

// Bedrock has hundreds of queries, so one that this game lacks spoils nothing. Their arguments may be text.
static const Molang *parse_query(Parser *parser, const char *name, const char *start) {
    for (int open = peek(parser) == '('; open;) {
        if (!*++parser->at) return expected(parser, "a )");
        open += (*parser->at == '(') - (*parser->at == ')');
        parser->at += !open;
    }
    NearMatch near;
    int query = molang_query(name, &near);
    if (query >= 0) return make(parser, (Molang){NODE_QUERY, .slot = query}, 0);
    error_set(blame(parser, start), "no query \"%s\"%s; it counts as 0", name, near_match_hint(&near));
    return &ZERO;
}

static const Molang *parse_variable(Parser *parser, const char *name, const char *start) {
    MolangNames *names = parser->names;
    int slot = molang_find_variable(names, name);
    if (slot < 0 && names->count == MOLANG_MAX_VARIABLES) {
        error_set(blame(parser, start), "the limit is %d variables", MOLANG_MAX_VARIABLES);
        return NULL;
    }
    if (slot < 0) {
        slot = names->count++;
        names->names[slot] = arena_copy_text(parser->arena, name);
    }
    if (peek(parser) != '=' || parser->at[1] == '=')
        return make(parser, (Molang){NODE_VARIABLE, .slot = slot}, 0);
    parser->at++;
    return make(parser, (Molang){NODE_ASSIGN, slot, .parts = {parse_expression(parser)}}, 1);
}

// What follows `space` and a dot, or its first letter and a dot. Otherwise NULL.
static const char *name_in(const char *word, const char *space) {
    const char *dot = strchr(word, '.');
    if (!dot || !dot[1]) return NULL;
    size_t size = (size_t)(dot - word);
    return (size == 1 || size == strlen(space)) && !strncmp(word, space, size) ? dot + 1 : NULL;
}

static const Molang *parse_word(Parser *parser) {
    const char *start = parser->at, *name = NULL;
    while (isalnum((unsigned char)*parser->at) || *parser->at == '_' || *parser->at == '.') parser->at++;
    char word[WORD_MAX_BYTES], temporary[WORD_MAX_BYTES + 1];
    snprintf(word, sizeof word, "%.*s", (int)(parser->at - start), start);
    text_lower(word);
    if (text_starts_with(word, "math.")) return parse_call(parser, word, start);
    if ((name = name_in(word, "query"))) return parse_query(parser, name, start);
    if ((name = name_in(word, "variable"))) return parse_variable(parser, name, start);
    if ((name = name_in(word, "temp"))) { // The dot keeps it apart from the variable of that name.
        snprintf(temporary, sizeof temporary, ".%s", name);
        return parse_variable(parser, temporary, start);
    }
    if (text_equal(word, "this")) return make(parser, (Molang){NODE_QUERY, .slot = QUERY_THIS}, 0);
    if (text_equal(word, "true")) return make(parser, (Molang){NODE_NUMBER, .number = 1}, 0);
    if (text_equal(word, "false")) return &ZERO;
    if (text_equal(word, "return"))
        return make(parser, (Molang){NODE_RETURN, .parts = {parse_expression(parser)}}, 1);
    error_set(blame(parser, start),
              "\"%s\" means nothing here; a name begins with math., query., variable. or temp.", word);
    return NULL;
}

static const Molang *closed_by(Parser *parser, const char *bracket, const Molang *inside) {
    return !inside || take(parser, bracket) ? inside : expected(parser, *bracket == ')' ? "a )" : "a }");
}

static const Molang *deeper(Parser *parser, const Molang *(*parse)(Parser *parser)) {
    if (parser->depth == MOLANG_MAX_DEPTH) {
        error_set(blame(parser, parser->at), "nested more than %d deep", MOLANG_MAX_DEPTH);
        return NULL;
    }
    parser->depth++;
    const Molang *node = parse(parser);
    parser->depth--;
    return node;
}

static const Molang *parse_operand(Parser *parser) {
    unsigned char first = (unsigned char)peek(parser);
    if (isdigit(first) || first == '.') return parse_number(parser);
    if (isalpha(first)) return parse_word(parser);
    if (take(parser, "(")) return closed_by(parser, ")", parse_expression(parser));
    if (take(parser, "{")) return closed_by(parser, "}", parse_statements(parser));
    if (take(parser, "-")) return operate(parser, NODE_CALL, "-", &ZERO, deeper(parser, parse_operand));
    if (take(parser, "!")) return operate(parser, NODE_CALL, "==", &ZERO, deeper(parser, parse_operand));
    return take(parser, "+") ? deeper(parser, parse_operand) : expected(parser, "a number or a name");
}

static const Molang *parse_operations(Parser *parser, int loosest) {
    const Molang *left = parse_operand(parser);
    for (size_t i = 0; left && i < COUNT_OF(OPERATORS);) {
        if (OPERATORS[i].level < loosest || !take(parser, OPERATORS[i].sign)) {
            i++;
            continue;
        }
        left = operate(parser, OPERATORS[i].kind, OPERATORS[i].sign, left,
                       parse_operations(parser, OPERATORS[i].level + 1));
        i = 0;
    }
    return left;
}

static const Molang *parse_choice(Parser *parser) {
    const Molang *first = parse_operations(parser, 0);
    if (first && take(parser, "??"))
        return operate(parser, NODE_OTHERWISE, NULL, first, parse_expression(parser));
    if (!first || !take(parser, "?")) return first;
    const Molang *yes = parse_expression(parser);
    const Molang *no = yes && take(parser, ":") ? parse_expression(parser) : &ZERO;
    return make(parser, (Molang){NODE_CHOOSE, .parts = {first, yes, no}}, 3);
}

static const Molang *parse_expression(Parser *parser) { return deeper(parser, parse_choice); }

static const Molang *parse_statements(Parser *parser) {
    const Molang *all = &ZERO;
    do {
        if (!peek(parser) || strchr("};", *parser->at)) continue;
        const Molang *next = parse_expression(parser);
        all = all == &ZERO ? next : operate(parser, NODE_THEN, NULL, all, next);
    } while (all && take(parser, ";"));
    return all;
}

const Molang *molang_compile(const char *text, MolangNames *names, Arena *arena, MolangReport *report) {
    Parser parser = {text, text, names, arena, report, .depth = 0};
    report->error.message[0] = '\0';
    if (strlen(text) > MOLANG_MAX_BYTES) {
        error_set(blame(&parser, text), "the limit is %d bytes in an expression", MOLANG_MAX_BYTES);
        return NULL;
    }
    const Molang *code = parse_statements(&parser);
    return code && peek(&parser) ? expected(&parser, "an operator") : code;
}
