// Whose each name is, and who is an operator, allowed or banned: a note in the game's book for each.
#include <stdio.h>

#include "content/lang.h"
#include "sim/state.h"

// No mod's id has a dash, so these are charged to none.
static const char *const KEYS[] = {
    [ROSTER_NAME] = "roster-name", [ROSTER_KEY] = "roster-key", [ROSTER_ADDRESS] = "roster-address"};

// No RefID has a space.
static char *subject_of(const char *name) {
    char *subject = text_join("roster ", name, "");
    text_lower(subject);
    return subject;
}

static void parse(const char *text, RosterEntry *out) {
    JsonDocument *document = json_parse_own("the roster", text, &(Error){0});
    Json json = json_root(document);
    *out = (RosterEntry){.commands = json_bool(json_get(json, "operator")),
                         .allowed = json_bool(json_get(json, "allowed")),
                         .banned = json_exists(json_get(json, "banned"))};
    snprintf(out->name, sizeof out->name, "%s", json_string(json_get(json, "name")));
    snprintf(out->key.hex, sizeof out->key.hex, "%s", json_string(json_get(json, "key")));
    snprintf(out->reason, sizeof out->reason, "%s", json_string(json_get(json, "banned")));
    json_destroy(document);
}

bool roster_read(const Sim *sim, RosterKind kind, const char *name, RosterEntry *out) {
    char *subject = subject_of(name);
    const char *text = notes_get(&sim->notes, GAME_BOOK, subject, KEYS[kind]);
    parse(text ? text : "{}", out);
    if (!text) snprintf(out->name, sizeof out->name, "%s", name);
    free(subject);
    return text != NULL;
}

void roster_describe(const RosterEntry *entry, JsonWriter *out) {
    json_begin_object(out, NULL);
    json_write_string(out, "name", entry->name);
    if (*entry->key.hex) json_write_string(out, "key", entry->key.hex);
    if (entry->commands) json_write_bool(out, "operator", true);
    if (entry->allowed) json_write_bool(out, "allowed", true);
    if (entry->banned) json_write_string(out, "banned", entry->reason);
    json_end_object(out);
}

void roster_write(Sim *sim, RosterKind kind, const RosterEntry *entry) {
    JsonWriter out = {0};
    roster_describe(entry, &out);
    char *subject = subject_of(entry->name);
    sim->hosting.names += kind == ROSTER_NAME && !notes_get(&sim->notes, GAME_BOOK, subject, KEYS[kind]);
    notes_set(&sim->notes, GAME_BOOK, subject, KEYS[kind],
              kind == ROSTER_NAME || entry->banned ? out.text.items : NULL);
    free(subject);
    array_deinit(&out.text);
}

typedef struct {
    const char *key;
    void (*visit)(void *user, const RosterEntry *entry);
    void *user;
} Walk;

static void visit_note(void *user, BookId book, const char *subject, const char *key, const char *text) {
    (void)book, (void)subject;
    const Walk *walk = user;
    RosterEntry entry;
    if (text_equal(key, walk->key)) {
        parse(text, &entry);
        walk->visit(walk->user, &entry);
    }
}

void roster_each(const Sim *sim, RosterKind kind, void (*visit)(void *user, const RosterEntry *),
                 void *user) {
    notes_each(&sim->notes, GAME_BOOK, visit_note, &(Walk){KEYS[kind], visit, user});
}

bool roster_commands(const Sim *sim, const Knock *who) {
    RosterEntry member;
    roster_read(sim, ROSTER_NAME, who->name, &member);
    return member.commands || host_rules_list(sim->hosting.rules.operators, who);
}

char *roster_refusal(const Sim *sim, const Knock *who) {
    const char *names[] = {
        [ROSTER_NAME] = who->name, [ROSTER_KEY] = who->key.hex, [ROSTER_ADDRESS] = who->address};
    RosterEntry member; // The name is read last, so that its entry is left here.
    for (RosterKind kind = ROSTER_ADDRESS + 1; kind-- > 0;)
        if (roster_read(sim, kind, names[kind], &member) && member.banned)
            return text_join("net.banned" PHRASE_SEPARATOR PHRASE_VERBATIM, member.reason, "");
    const HostRules *rules = &sim->hosting.rules;
    bool listed = member.allowed || host_rules_list(rules->allowed, who) || roster_commands(sim, who);
    return rules->allow_list && !listed ? mem_copy_text("net.not_allowed") : NULL;
}
