// Molang's expressions: what they come to, and what is said of bad ones.
#include <math.h>

#include "content/rig/molang.h"
#include "support/test.h"

typedef struct {
    MolangNames names;
    MolangState state;
    MolangReport report;
} Bench;

// NAN if it does not compile.
static float value_on(Bench *bench, const char *text) {
    Arena arena = {0};
    bench->names.count = 0;
    const Molang *code = molang_compile(text, &bench->names, &arena, &bench->report);
    float value = code ? molang_run(code, &bench->state) : NAN;
    arena_deinit(&arena);
    return value;
}

static float combined(int sign, float a, float b) {
    const float results[] = {
        a != 0 || b != 0,  a != 0 && b != 0, a == b, a != b, a<b, a <= b, a> b, a >= b, a + b, a - b, a * b,
        b != 0 ? a / b : 0};
    return results[sign];
}

// Writes a random expression with only the brackets that it needs in a place of that level, and gives its
// value.
static float invent(Random *random, Text *out, int depth, int place, float time) {
    static const char *const SIGNS[] = {"||", "&&", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/"};
    static const int LEVELS[] = {1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 6};
    enum { CHOICE = COUNT_OF(SIGNS), NEGATION, CALL, QUERY, NUMBER, TIGHTEST = 7 };
    int kind = random_between(random, depth ? 0 : QUERY, NUMBER);
    int level = kind < CHOICE ? LEVELS[kind] : kind == CHOICE ? 0 : TIGHTEST;
    float value = (float)random_between(random, 0, 12) / 4;
    text_print(out, "%s%s", level < place ? "(" : "", random_between(random, 0, 1) ? " " : "");
    if (kind < CHOICE) {
        value = invent(random, out, depth - 1, level, time);
        text_print(out, "%s", SIGNS[kind]);
        value = combined(kind, value, invent(random, out, depth - 1, level + 1, time));
    } else if (kind == CHOICE) {
        float parts[3];
        for (int i = 0; i < 3; i++)
            parts[i] = invent(random, out, depth - 1, !i, time), text_print(out, "%s",
                                                                            i == 0   ? "?"
                                                                            : i == 1 ? ":"
                                                                                     : "");
        value = parts[parts[0] != 0 ? 1 : 2];
    } else if (kind == NEGATION)
        text_print(out, "-"), value = -invent(random, out, depth - 1, TIGHTEST, time);
    else if (kind == CALL)
        text_print(out, "Math.Floor("), value = floorf(invent(random, out, depth - 1, 0, time)),
                                        text_print(out, ")");
    else if (kind == QUERY) text_print(out, "q.anim_time"), value = time;
    else text_print(out, "%g", (double)value);
    text_print(out, "%s", level < place ? ")" : "");
    return value;
}

TEST(random_expressions_come_to_what_they_were_built_from) {
    Random random = test_seeded();
    for (int i = 0; i < 3000; i++) {
        Bench bench = {.state.queries[QUERY_ANIM_TIME] = 3 * random_unit(&random)};
        Text text = {0};
        float expected = invent(&random, &text, 4, 0, bench.state.queries[QUERY_ANIM_TIME]);
        float found = value_on(&bench, text.items);
        check(found == expected, "%s is %g, not %g", text.items, (double)found, (double)expected);
        array_deinit(&text);
    }
}

TEST(functions_and_statements_mean_what_they_do_in_bedrock) {
    static const struct {
        const char *text;
        float value;
    } CASES[] = {{"math.sin(30) + math.cos(180)", -0.5F},
                 {"math.atan2(1, -1) + math.asin(1)", 225},
                 {"math.lerprotate(350, 10, 0.25)", 355},
                 {"math.min_angle(270) + math.mod(7, 4) + math.trunc(-1.5)", -88},
                 {"math.clamp(5, 0, 2) * math.hermite_blend(0.5) * math.pi", GLM_PIf},
                 {"math.die_roll_integer(3, 2, 2) + math.random(1.5, 1.5)", 7.5F},
                 {"math.sqrt(-1) + 1 / 0 + math.ln(0) + math.pow(10, 99)", 0},
                 {"v.a = 2; t.a = 5; variable.A * temp.a;", 10},
                 {"v.a = 1; v.a ? { v.a = 7; return v.a + 1; }; return 3;", 8},
                 {"v.zero = 0; (v.zero ?? 4) + (v.unset ?? 0.5f)", 0.5F},
                 {"0 && (v.a = 1); true || (v.a = 2); !v.a + (false ? 5)", 1},
                 {" ", 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        float found = value_on(&(Bench){.names.count = 0}, CASES[i].text);
        check(fabsf(found - CASES[i].value) < 1e-4F, "%s is %g", CASES[i].text, (double)found);
    }
}

TEST(a_mistake_is_reported_at_its_own_letter) {
    static const char *const CASES[][3] = {{"1 + ", "math.sine(2)", "did you mean \"math.sin\""},
                                           {"2 * ", "math.clamp(1, 2)", "takes 3 numbers, not 2"},
                                           {"(1 + 2", "", "expected a )"},
                                           {"1 ", "2", "expected an operator"},
                                           {"1 + ", "* 2", "expected a number or a name"},
                                           {"3 * ", "anim_time", "a name begins with"},
                                           {"", "1e99", "expected a number"}};
    Bench bench = {.names.count = 0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *text = text_join(CASES[i][0], CASES[i][1], "");
        check(isnan(value_on(&bench, text)), "%s compiled", text);
        check_contains(bench.report.error.message, CASES[i][2]);
        assert_int_equal(bench.report.at, strlen(CASES[i][0]));
        free(text);
    }
    assert_true(value_on(&bench, "2 + q.is_name_any('a (b)', 1) + q.anim_tme") == 2);
    check_contains(bench.report.error.message, "did you mean \"anim_time\"");
}

static void check_refused(const char *format, int times, const char *why) {
    Text text = {0};
    for (int i = 0; i < times; i++)
        text_print(&text, "%s%.0d%s", format, *format == 'v' ? i : 0, *format == 'v' ? "+" : "");
    text_print(&text, "1");
    Bench bench = {.names.count = 0};
    assert_true(isnan(value_on(&bench, text.items)));
    check_contains(bench.report.error.message, why);
    array_deinit(&text);
}

TEST(outsize_expressions_are_refused_and_jumbled_ones_do_no_harm) {
    check_refused("(", MOLANG_MAX_DEPTH + 1, "nested");
    check_refused("-", MOLANG_MAX_DEPTH + 1, "nested");
    check_refused("1+", MOLANG_MAX_BYTES, "bytes");
    check_refused("v.a", MOLANG_MAX_VARIABLES + 1, "variables");
    static const char *const WORDS[] = {"(",   ")",    "{",        "}",       ";",       "?",    ":",    "??",
                                        "=",   "-",    "*",        ",",       "'",       ".",    "9e30", "1",
                                        "v.a", "q.no", "math.pow", "math.pi", "return ", "this", "é"};
    Random random = test_seeded();
    for (int i = 0; i < 5000; i++) {
        Text text = {0};
        for (int words = random_between(&random, 1, 7); words > 0; words--)
            text_print(&text, "%s", WORDS[random_next(&random) % COUNT_OF(WORDS)]);
        Bench bench = {.names.count = 0};
        float value = value_on(&bench, text.items);
        check(isfinite(value) || (*bench.report.error.message && bench.report.at <= text.count), "%s",
              text.items);
        array_deinit(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_expressions_come_to_what_they_were_built_from),
        cmocka_unit_test(functions_and_statements_mean_what_they_do_in_bedrock),
        cmocka_unit_test(a_mistake_is_reported_at_its_own_letter),
        cmocka_unit_test(outsize_expressions_are_refused_and_jumbled_ones_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
