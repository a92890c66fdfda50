// A pattern is a plain sequence of items with no alternatives, so the only thing ever to undo is how many
// bytes a repeated item took. Those choices wait on a stack of our own, and nothing here recurses.
#include "script/sandbox/library/pattern.h"

#include <ctype.h>

#include "script/sandbox/budget.h"

enum { MOST_CHOICES = 200, STEPS_PER_CHARGE = 1000 };

// What matches one byte: a literal, ".", "%a" or "[set]". Any ?, *, + or - stands at its end.
typedef struct {
    const char *start, *end;
} Class;

typedef struct {
    Class class;
    const char *at;       // Where the rest of the pattern was last tried.
    const char *earliest; // How far a greedy item may give back.
    int capture_count;
    uint32_t unclosed;
} Choice;

typedef struct {
    lua_State *L;
    Match *match;
    const char *at, *item; // In the subject and in the pattern.
    Choice *choices;
    int choice_count;
    int64_t steps; // Not yet charged.
} Matcher;

static void spend(Matcher *matcher, int64_t steps) {
    if ((matcher->steps += steps) < STEPS_PER_CHARGE) return;
    vm_charge(matcher->L, matcher->steps);
    matcher->steps = 0;
}

// What follows a %. Bytes past ASCII are in no class, whatever the locale.
static bool escape_accepts(uint8_t letter, uint8_t byte) {
    static const char LETTERS[] = "acdglpsuwx";
    static int (*const TESTS[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    bool negated = letter >= 'A' && letter <= 'Z';
    int name = negated ? letter - 'A' + 'a' : letter;
    if (name == 'z') return (byte == 0) != negated; // Lua 5.1's way to write a zero byte still works.
    for (size_t i = 0; i < COUNT_OF(TESTS); i++)
        if (LETTERS[i] == name) return (byte < 0x80 && TESTS[i](byte)) != negated;
    return letter == byte;
}

static bool set_accepts(Class set, uint8_t byte) {
    const uint8_t *at = (const uint8_t *)set.start + 1, *bracket = (const uint8_t *)set.end - 1;
    bool negated = *at == '^', found = false;
    for (at += negated; at < bracket && !found;) {
        int size = 1; // A byte, an escape or a range.
        if (at[0] == '%') size = 2;
        else if (at[1] == '-' && at + 2 < bracket) size = 3;
        found = size == 2 ? escape_accepts(at[1], byte) : byte >= at[0] && byte <= at[size - 1];
        at += size;
    }
    return found != negated;
}

static bool accepts(Matcher *matcher, Class class, const char *at) {
    spend(matcher, 1 + (class.end - class.start) / 4);
    if (at == matcher->match->subject_end) return false;
    if (*class.start == '[') return set_accepts(class, (uint8_t)*at);
    if (*class.start == '%') return escape_accepts((uint8_t) class.start[1], (uint8_t)*at);
    return *class.start == '.' || *class.start == *at;
}

static Class read_class(Matcher *matcher, const char *start) {
    const char *end = matcher->match->pattern_end;
    if (*start == '%' && start + 1 == end) luaL_error(matcher->L, "malformed pattern (ends with '%%')");
    if (*start != '[') return (Class){start, start + (*start == '%' ? 2 : 1)};
    const char *first = start + 1 + (start[1] == '^'), *at = first; // A ] there is a member.
    while (at < end && (at == first || *at != ']')) at += *at == '%' ? 2 : 1;
    spend(matcher, (at - start) / 4);
    if (at >= end) luaL_error(matcher->L, "malformed pattern (missing ']')");
    return (Class){start, at + 1};
}

static bool step_class(Matcher *matcher) {
    const Match *match = matcher->match;
    Class class = read_class(matcher, matcher->item);
    char repeat = *class.end;
    bool repeats = repeat == '?' || repeat == '*' || repeat == '+' || repeat == '-';
    matcher->item = class.end + repeats;
    if (!accepts(matcher, class, matcher->at)) return repeats && repeat != '+';
    const char *earliest = matcher->at + (repeat == '+');
    if (repeat != '-') matcher->at++;
    if (!repeats) return true;
    if (repeat == '*' || repeat == '+')
        while (accepts(matcher, class, matcher->at)) matcher->at++;
    if (matcher->choice_count == MOST_CHOICES) return luaL_error(matcher->L, "pattern too complex");
    matcher->choices[matcher->choice_count++] =
        (Choice){class, matcher->at, earliest, match->capture_count, match->unclosed};
    return true;
}

static bool step_open(Matcher *matcher) {
    Match *match = matcher->match;
    if (match->capture_count == PATTERN_MAX_CAPTURES) return luaL_error(matcher->L, "too many captures");
    bool is_position = matcher->item[1] == ')';
    if (!is_position) match->unclosed |= 1U << match->capture_count;
    match->captures[match->capture_count++] = (Capture){.start = matcher->at};
    matcher->item += is_position ? 2 : 1;
    return true;
}

static bool step_close(Matcher *matcher) {
    Match *match = matcher->match;
    if (!match->unclosed) return luaL_error(matcher->L, "invalid pattern capture");
    int innermost = 31 - __builtin_clz(match->unclosed);
    match->unclosed ^= 1U << innermost;
    match->captures[innermost].end = matcher->at;
    matcher->item++;
    return true;
}

// %bxy
static bool step_balanced(Matcher *matcher) {
    const Match *match = matcher->match;
    if (match->pattern_end - matcher->item < 4)
        return luaL_error(matcher->L, "malformed pattern (missing arguments to '%%b')");
    char opener = matcher->item[2], closer = matcher->item[3];
    matcher->item += 4;
    if (matcher->at == match->subject_end || *matcher->at++ != opener) return false;
    size_t depth = 1;
    for (; depth && matcher->at < match->subject_end; matcher->at++) {
        spend(matcher, 1);
        if (*matcher->at == closer) depth--;
        else if (*matcher->at == opener) depth++;
    }
    return depth == 0;
}

// %f[set], for which a zero byte stands before and after the subject.
static bool step_frontier(Matcher *matcher) {
    if (matcher->item[2] != '[') return luaL_error(matcher->L, "missing '[' after '%%f' in pattern");
    Class set = read_class(matcher, matcher->item + 2);
    matcher->item = set.end;
    uint8_t before = matcher->at == matcher->match->subject ? 0 : (uint8_t)matcher->at[-1];
    return !set_accepts(set, before) && set_accepts(set, (uint8_t)*matcher->at);
}

// %1 to %9
static bool step_earlier_capture(Matcher *matcher) {
    const Match *match = matcher->match;
    int index = matcher->item[1] - '1';
    if (index < 0 || index >= match->capture_count || match->unclosed >> index & 1)
        return luaL_error(matcher->L, "invalid capture index %%%d", index + 1);
    Capture capture = match->captures[index];
    if (!capture.end || capture.end - capture.start > match->subject_end - matcher->at) return false;
    size_t size = (size_t)(capture.end - capture.start);
    spend(matcher, (int64_t)(size / BYTES_PER_WORK));
    matcher->item += 2;
    matcher->at += size;
    return memcmp(capture.start, matcher->at - size, size) == 0;
}

// Matches one item, and moves past it.
static bool step(Matcher *matcher) {
    const char *item = matcher->item;
    spend(matcher, 1);
    if (item[0] == '(') return step_open(matcher);
    if (item[0] == ')') return step_close(matcher);
    if (item[0] == '%' && item[1] == 'b') return step_balanced(matcher);
    if (item[0] == '%' && item[1] == 'f') return step_frontier(matcher);
    if (item[0] == '%' && item[1] >= '0' && item[1] <= '9') return step_earlier_capture(matcher);
    if (item[0] != '$' || item + 1 != matcher->match->pattern_end) return step_class(matcher);
    matcher->item++;
    return matcher->at == matcher->match->subject_end;
}

// Has the latest repeated item that can do so take one byte more if it is lazy, or one fewer if not.
static bool backtrack(Matcher *matcher) {
    for (; matcher->choice_count; matcher->choice_count--) {
        Choice *choice = &matcher->choices[matcher->choice_count - 1];
        bool lazy = *choice->class.end == '-';
        if (lazy ? !accepts(matcher, choice->class, choice->at) : choice->at == choice->earliest) continue;
        matcher->at = choice->at += lazy ? 1 : -1;
        matcher->item = choice->class.end + 1;
        matcher->match->capture_count = choice->capture_count;
        matcher->match->unclosed = choice->unclosed;
        return true;
    }
    return false;
}

bool pattern_match(lua_State *L, Match *match, const char *start) {
    Choice choices[MOST_CHOICES];
    Matcher matcher = {.L = L, .match = match, .at = start, .item = match->pattern, .choices = choices};
    match->capture_count = 0;
    match->unclosed = 0;
    bool possible = true;
    while (possible && matcher.item < match->pattern_end) possible = step(&matcher) || backtrack(&matcher);
    match->whole = (Capture){start, matcher.at};
    vm_charge(L, 1 + matcher.steps);
    return possible;
}
