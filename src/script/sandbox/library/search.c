// string.find, match, gmatch and gsub, on top of the matcher that counts its steps.
#include "script/sandbox/budget.h"
#include "script/sandbox/library/library.h"
#include "script/sandbox/library/pattern.h"

enum { SUBJECT = 1, PATTERN, SEARCH_WORK = 10, SEARCHED_BYTES_PER_WORK = 8 };

// A walk through the matches in one subject.
typedef struct {
    Match match;
    size_t from;          // Past the subject's size once there is nowhere left to try.
    const char *last_end; // No match may end where the last one did, or an empty one would repeat for ever.
    bool anchored;
} Search;

static size_t subject_size(const Match *match) { return (size_t)(match->subject_end - match->subject); }

static void search_init(lua_State *L, Search *search) {
    size_t size = 0, pattern_size = 0;
    Match *match = &search->match;
    match->subject = luaL_checklstring(L, SUBJECT, &size);
    match->subject_end = match->subject + size;
    match->pattern = luaL_checklstring(L, PATTERN, &pattern_size);
    match->pattern_end = match->pattern + pattern_size;
    search->from = 0;
    search->last_end = NULL;
    search->anchored = false;
    vm_charge(L, SEARCH_WORK);
}

static void read_start(lua_State *L, Search *search, int argument) {
    lua_Integer start = luaL_optinteger(L, argument, 1), size = (lua_Integer)subject_size(&search->match);
    search->from = (size_t)(start >= 0 ? MAX(start, 1) - 1 : MAX(size + start, 0));
}

static void read_anchor(Search *search) {
    search->anchored = *search->match.pattern == '^';
    search->match.pattern += search->anchored;
}

static bool search_next(lua_State *L, Search *search) {
    Match *match = &search->match;
    while (search->from <= subject_size(match)) {
        bool found =
            pattern_match(L, match, match->subject + search->from) && match->whole.end != search->last_end;
        search->from = found ? (size_t)(match->whole.end - match->subject) : search->from + 1;
        if (search->anchored) search->from = SIZE_MAX;
        if (!found) continue;
        search->last_end = match->whole.end;
        return true;
    }
    return false;
}

static void push_span(lua_State *L, Capture span) {
    budget_charge_bytes(L, (size_t)(span.end - span.start));
    lua_pushlstring(L, span.start, (size_t)(span.end - span.start));
}

// A pattern with no captures has the whole match as its first.
static void push_capture(lua_State *L, const Match *match, int index) {
    Capture capture = match->capture_count ? match->captures[index] : match->whole;
    if (match->unclosed >> index & 1) luaL_error(L, "unfinished capture");
    if (capture.end) push_span(L, capture);
    else lua_pushinteger(L, capture.start - match->subject + 1);
}

static int push_captures(lua_State *L, const Match *match, int at_least) {
    int count = MAX(match->capture_count, at_least);
    luaL_checkstack(L, count + 1, "too many captures");
    for (int i = 0; i < count; i++) push_capture(L, match, i);
    return count;
}

static int push_failure(lua_State *L) {
    luaL_pushfail(L);
    return 1;
}

static bool is_plain(lua_State *L, const Match *match) {
    vm_charge(L, (match->pattern_end - match->pattern) / SEARCHED_BYTES_PER_WORK);
    for (const char *at = match->pattern; at < match->pattern_end; at++)
        if (*at && strchr("^$*+?.([%-", *at)) return false;
    return true;
}

// Unlike Lua's own search, memmem takes linear time.
static bool search_plain(lua_State *L, Search *search) {
    Match *match = &search->match;
    if (search->from > subject_size(match)) return false;
    size_t size = (size_t)(match->pattern_end - match->pattern);
    const char *from = match->subject + search->from;
    const char *found = memmem(from, subject_size(match) - search->from, match->pattern, size);
    vm_charge(L, ((found ? found : match->subject_end) - from + (int64_t)size) / SEARCHED_BYTES_PER_WORK);
    if (found) match->whole = (Capture){found, found + size};
    match->capture_count = 0;
    return found != NULL;
}

static int find(lua_State *L) {
    Search search;
    search_init(L, &search);
    read_start(L, &search, 3);
    const Match *match = &search.match;
    bool plain = lua_toboolean(L, 4) || is_plain(L, match);
    if (!plain) read_anchor(&search);
    if (!(plain ? search_plain : search_next)(L, &search)) return push_failure(L);
    lua_pushinteger(L, match->whole.start - match->subject + 1);
    lua_pushinteger(L, match->whole.end - match->subject);
    return 2 + push_captures(L, match, 0);
}

static int match_once(lua_State *L) {
    Search search;
    search_init(L, &search);
    read_start(L, &search, 3);
    read_anchor(&search);
    return search_next(L, &search) ? push_captures(L, &search.match, 1) : push_failure(L);
}

static int match_next(lua_State *L) {
    Search *search = lua_touserdata(L, lua_upvalueindex(3));
    return search_next(L, search) ? push_captures(L, &search->match, 1) : 0;
}

static int match_each(lua_State *L) {
    Search search;
    search_init(L, &search);
    read_start(L, &search, 3);
    lua_settop(L, PATTERN); // As upvalues, the two strings last as long as the search that points into them.
    *(Search *)lua_newuserdatauv(L, sizeof search, 0) = search;
    lua_pushcclosure(L, match_next, 3);
    return 1;
}

enum { REPLACEMENT = 3, MOST_REPLACEMENTS };

static void add_span(luaL_Buffer *out, const char *start, const char *end) {
    budget_charge_bytes(out->L, (size_t)(end - start));
    luaL_addlstring(out, start, (size_t)(end - start));
}

static void add_escape(luaL_Buffer *out, const Match *match, char letter) {
    if (letter == '%') luaL_addstring(out, "%");
    else if (letter == '0') add_span(out, match->whole.start, match->whole.end);
    else if (letter < '1' || letter > '9') luaL_error(out->L, "invalid use of '%%' in replacement string");
    else if (letter - '0' > MAX(match->capture_count, 1))
        luaL_error(out->L, "invalid capture index %%%d", letter - '0');
    else {
        push_capture(out->L, match, letter - '1');
        luaL_addvalue(out);
    }
}

static void add_template(luaL_Buffer *out, const Match *match) {
    size_t size = 0;
    const char *at = lua_tolstring(out->L, REPLACEMENT, &size), *end = at + size;
    for (const char *escape = NULL; (escape = memchr(at, '%', (size_t)(end - at))); at = escape + 2) {
        add_span(out, at, escape);
        add_escape(out, match, escape[1]);
    }
    add_span(out, at, end);
}

// From a function or a table, for which false or nil keeps the match as it is.
static void add_looked_up(luaL_Buffer *out, const Match *match) {
    lua_State *L = out->L;
    vm_charge(L, SEARCH_WORK);
    if (lua_isfunction(L, REPLACEMENT)) {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(L, match, 1), 1);
    } else {
        push_capture(L, match, 0);
        lua_gettable(L, REPLACEMENT);
    }
    if (lua_isstring(L, -1)) luaL_addvalue(out);
    else if (lua_toboolean(L, -1)) luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    else {
        lua_pop(L, 1);
        add_span(out, match->whole.start, match->whole.end);
    }
}

static int substitute(lua_State *L) {
    Search search;
    search_init(L, &search);
    read_anchor(&search);
    const Match *match = &search.match;
    bool is_template = lua_isstring(L, REPLACEMENT);
    lua_Integer most = luaL_optinteger(L, MOST_REPLACEMENTS, LUA_MAXINTEGER), count = 0;
    luaL_argexpected(L, is_template || lua_isfunction(L, REPLACEMENT) || lua_istable(L, REPLACEMENT),
                     REPLACEMENT, "string/function/table");
    luaL_Buffer out;
    luaL_buffinit(L, &out);
    const char *copied = match->subject;
    for (; count < most && search_next(L, &search); count++) {
        add_span(&out, copied, match->whole.start);
        (is_template ? add_template : add_looked_up)(&out, match);
        copied = match->whole.end;
    }
    add_span(&out, copied, match->subject_end);
    luaL_pushresult(&out);
    lua_pushinteger(L, count);
    return 2;
}

const luaL_Reg SEARCH_FUNCTIONS[] = {
    {"find", find}, {"gmatch", match_each}, {"gsub", substitute}, {"match", match_once}, {0},
};
