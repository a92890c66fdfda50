// Console commands about who plays, and for talking to them.
#include <stdio.h>

#include "content/lang.h"
#include "sim/console/request.h"

// Free the result.
static char *rest_of(const char *const *words, size_t most_characters) {
    Text joined = {0};
    for (size_t i = 0; words[i]; i++) text_print(&joined, "%s%s", i ? " " : "", words[i]);
    char *clean = text_printable(text_string(&joined), most_characters, "");
    array_deinit(&joined);
    return clean;
}

static Caller *find_caller(const Sim *sim, Request *request, const char *name) {
    Caller *caller = callers_find(sim, name);
    if (!caller)
        error_set(&request->error, "expected the name of a player, and \"%.128s\" is not here", name);
    return caller;
}

static bool speak(Sim *sim, Request *request, const Caller *to, const char *const *words) {
    char *text = rest_of(words, CHAT_MAX_CHARACTERS);
    bool ok = chat_say(sim, request->caller, request->player, to, text, &request->error);
    free(text);
    return ok;
}

static bool say(Sim *sim, Request *request, const char *const *args) {
    return speak(sim, request, NULL, args);
}

static bool tell(Sim *sim, Request *request, const char *const *args) {
    const Caller *to = find_caller(sim, request, args[0]);
    if (to && !to->player) return error_set(&request->error, "%s is still fetching the mods", to->who.name);
    return to && speak(sim, request, to, args + 1);
}

static bool players(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    JsonWriter *out = &request->reply;
    json_begin_array(out, "players");
    for (size_t i = 0; i < sim->players.count; i++) {
        const Caller *caller = sim->players.items[i]->caller;
        json_begin_object(out, NULL);
        json_write_string(out, "name", caller->who.name);
        json_write_bool(out, "operator", caller->commands);
        json_write_integer(out, "ping", caller->channel->ping);
        if (request->caller->commands) json_write_string(out, "ref", caller->player->entity->ref);
        if (request->caller->commands && caller->channel->remote) {
            json_write_string(out, "address", caller->who.address);
            json_write_string(out, "key", caller->who.key.hex);
        }
        json_end_object(out);
    }
    json_end_array(out);
    return true;
}

static bool is_guest(const Caller *caller, Error *err) {
    return !caller || caller->channel->remote || error_set(err, "%s is the host", caller->who.name);
}

static bool kick(Sim *sim, Request *request, const char *const *args) {
    Caller *caller = find_caller(sim, request, args[0]);
    if (!caller || !is_guest(caller, &request->error)) return false;
    char *reason = rest_of(args + 1, REASON_MAX_CHARACTERS);
    char *phrase = text_join("net.kicked" PHRASE_SEPARATOR PHRASE_VERBATIM, reason, "");
    callers_dismiss(caller, phrase);
    free(phrase);
    free(reason);
    return true;
}

static bool read_member(const Sim *sim, Request *request, const char *name, RosterEntry *out) {
    roster_read(sim, ROSTER_NAME, name, out);
    if (!player_name_is_plain(name))
        return error_set(&request->error, "\"%.128s\" cannot be a player's name", name);
    return is_guest(callers_find(sim, name), &request->error);
}

static bool is_address(const char *word) {
    int dots = 0;
    for (const char *at = word; *at; at++) dots += *at == '.';
    return dots == 3 && !word[strspn(word, "0123456789.")] && strlen(word) <= ADDRESS_MAX_BYTES;
}

// A name's key is banned with it, so that another name does not help.
static bool set_ban(Sim *sim, Request *request, const char *const *args, bool banned) {
    RosterKind kind = is_address(args[0]) ? ROSTER_ADDRESS : ROSTER_NAME;
    RosterEntry member;
    if (kind == ROSTER_ADDRESS) roster_read(sim, kind, args[0], &member);
    else if (!read_member(sim, request, args[0], &member)) return false;
    if (!banned && !member.banned) return error_set(&request->error, "%s is not banned", member.name);
    char *reason = rest_of(args + 1, REASON_MAX_CHARACTERS);
    member.banned = banned;
    snprintf(member.reason, sizeof member.reason, "%s", reason);
    free(reason);
    roster_write(sim, kind, &member);
    RosterEntry key = {.banned = banned};
    memcpy(key.name, member.key.hex, sizeof member.key.hex);
    memcpy(key.reason, member.reason, sizeof key.reason);
    if (*key.name) roster_write(sim, ROSTER_KEY, &key);
    callers_review(sim);
    return true;
}

static bool ban(Sim *sim, Request *request, const char *const *args) {
    return set_ban(sim, request, args, true);
}
static bool unban(Sim *sim, Request *request, const char *const *args) {
    return set_ban(sim, request, args, false);
}

// With `commands` it is whether they are an operator, and otherwise whether they are on the allow list.
static bool set_standing(Sim *sim, Request *request, const char *name, bool commands, bool on) {
    RosterEntry member;
    if (!read_member(sim, request, name, &member)) return false;
    Knock who = {.key = member.key};
    memcpy(who.name, member.name, sizeof who.name);
    if (!on && host_rules_list(commands ? sim->hosting.rules.operators : sim->hosting.rules.allowed, &who))
        return error_set(&request->error, "%s is listed in server.json; take them out there, and reload",
                         member.name);
    if (commands) member.commands = on;
    else member.allowed = on;
    roster_write(sim, ROSTER_NAME, &member);
    callers_review(sim);
    json_write_bool(&request->reply, "claimed", *member.key.hex);
    return true;
}

static bool op(Sim *sim, Request *request, const char *const *args) {
    return set_standing(sim, request, args[0], true, true);
}
static bool deop(Sim *sim, Request *request, const char *const *args) {
    return set_standing(sim, request, args[0], true, false);
}
static bool allow(Sim *sim, Request *request, const char *const *args) {
    return set_standing(sim, request, args[0], false, true);
}
static bool disallow(Sim *sim, Request *request, const char *const *args) {
    return set_standing(sim, request, args[0], false, false);
}

// Whoever claims it next might be anyone, so it is no longer an operator's.
static bool unclaim(Sim *sim, Request *request, const char *const *args) {
    RosterEntry member;
    if (!read_member(sim, request, args[0], &member)) return false;
    if (!*member.key.hex) return error_set(&request->error, "nobody has claimed %s", member.name);
    if (member.banned) return error_set(&request->error, "%s is banned; unban them first", member.name);
    Caller *caller = callers_find(sim, member.name);
    if (caller) callers_dismiss(caller, "net.kicked" PHRASE_SEPARATOR);
    member.key = (KeyText){0};
    member.commands = false;
    roster_write(sim, ROSTER_NAME, &member);
    return true;
}

static void write_member(void *out, const RosterEntry *member) { roster_describe(member, out); }

static bool roster(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    json_begin_array(&request->reply, "roster");
    roster_each(sim, ROSTER_NAME, write_member, &request->reply);
    roster_each(sim, ROSTER_ADDRESS, write_member, &request->reply);
    json_end_array(&request->reply);
    return true;
}

const ConsoleCommand MEMBER_COMMANDS[] = {
    {{"say", "TEXT...", "to everyone"}, say, USE_ALONE | USE_PUBLIC},
    {{"tell", "NAME TEXT...", "to one player"}, tell, USE_ALONE | USE_PUBLIC},
    {{"players", "", "lists who is playing"}, players, USE_ALONE | USE_PUBLIC},
    {{"kick", "NAME [REASON...]", "disconnects a player"}, kick, USE_ALONE},
    {{"ban", "NAME [REASON...]", "keeps out a name and its key, or an address"}, ban, USE_ALONE},
    {{"unban", "NAME", "lets them in again"}, unban, USE_ALONE},
    {{"op", "NAME", "lets a player use every command"}, op, USE_ALONE},
    {{"deop", "NAME", "takes that away"}, deop, USE_ALONE},
    {{"allow", "NAME", "adds a name to the allow list"}, allow, USE_ALONE},
    {{"disallow", "NAME", "takes it off"}, disallow, USE_ALONE},
    {{"unclaim", "NAME", "releases a name whose key was lost; the next to use it gets its character"},
     unclaim,
     USE_ALONE},
    {{"roster", "", "lists the names that this save knows, and the bans"}, roster, USE_ALONE},
    {{0}, NULL, 0},
};
