// Guests coming and going.
#include <stdio.h>

#include "content/lang.h"
#include "sim/state.h"

enum { NAMES_MAX = 100000 };

Caller *callers_add(Sim *sim, Channel *channel, const char *name) {
    Caller *caller = channel->caller = mem_alloc(1, sizeof *caller);
    caller->channel = channel;
    caller->commands = !channel->remote;
    snprintf(caller->who.name, sizeof caller->who.name, "%s", name);
    array_push(&sim->hosting.callers, caller);
    return caller;
}

Caller *callers_find(const Sim *sim, const char *name) {
    for (size_t i = 0; *name && i < sim->hosting.callers.count; i++) {
        Caller *caller = sim->hosting.callers.items[i];
        if (!caller->dismissed && text_equal_any_case(caller->who.name, name)) return caller;
    }
    return NULL;
}

void callers_dismiss(Caller *caller, const char *phrase) {
    if (!caller->dismissed)
        channel_send_change(caller->channel,
                            (Change){.kind = CHANGE_DISMISSED, .text = mem_copy_text(phrase)});
    caller->dismissed = true;
}

// There is always room for an operator, and for whoever is only taking their own place again.
static bool has_room(const Sim *sim, const Knock *who) {
    int taken = 0;
    for (size_t i = 0; i < sim->hosting.callers.count; i++) {
        const Caller *caller = sim->hosting.callers.items[i];
        taken += !caller->dismissed && *caller->who.name && !text_equal_any_case(caller->who.name, who->name);
    }
    return taken < sim->hosting.rules.max_players || roster_commands(sim, who);
}

// A character goes by a hash of its name, so one that is there with no such name is another's.
static char *refusal_of(Sim *sim, const Knock *who, RosterEntry *member) {
    bool known = roster_read(sim, ROSTER_NAME, who->name, member);
    const Caller *namesake = callers_find(sim, who->name);
    if (!sim->hosting.rules.document) return mem_copy_text("net.closed");
    char *refusal = roster_refusal(sim, who);
    if (refusal) return refusal;
    if ((*member->key.hex && !text_equal(member->key.hex, who->key.hex)) ||
        (namesake && !namesake->channel->remote) || (!known && players_have_played(sim, who->name)))
        return text_join("net.name_taken" PHRASE_SEPARATOR PHRASE_VERBATIM, who->name, "");
    if (!has_room(sim, who) || (!known && sim->hosting.names >= NAMES_MAX))
        return text_format("net.full" PHRASE_SEPARATOR "%d", sim->hosting.rules.max_players);
    return NULL;
}

static void knock(Sim *sim, Channel *channel, const Knock *who) {
    RosterEntry member;
    char *refusal = refusal_of(sim, who, &member);
    Caller *earlier = callers_find(sim, who->name), *caller = callers_add(sim, channel, "");
    caller->who = *who;
    if (refusal) {
        const char *reason = refusal + strlen("net.");
        log_line("Refused %s (%s): %.*s", who->name, who->address, (int)strcspn(reason, PHRASE_SEPARATOR),
                 reason);
        callers_dismiss(caller, refusal);
        free(refusal);
        return;
    }
    if (earlier) callers_dismiss(earlier, "net.replaced");
    if (!*member.key.hex) {
        member.key = who->key;
        roster_write(sim, ROSTER_NAME, &member);
    }
    memcpy(caller->who.name, member.name, sizeof member.name);
    caller->commands = roster_commands(sim, who);
    channel_send_change(channel, (Change){.kind = CHANGE_ADMITTED});
}

static void enter(Sim *sim, Caller *caller) {
    Error err;
    bool owns = host_rules_name(sim->hosting.rules.owner, &caller->who) &&
                sim->hosting.callers.items[0]->player == NULL;
    if (players_join(sim, caller, owns, &err)) {
        log_line("%s is at %s", caller->who.name, caller->who.address);
        chat_announce(sim, "chat.joined", caller->who.name);
        return;
    }
    log_line("Refused %s (%s): %s", caller->who.name, caller->who.address, err.message);
    callers_dismiss(caller, "net.turned_away");
}

void callers_take(Sim *sim, const Command *command) {
    Caller *caller = command->sender->caller;
    if (command->kind == COMMAND_KNOCK) knock(sim, command->sender, command->knock);
    else if (command->kind == COMMAND_LEAVE) caller->dismissed = caller->gone = true;
    else if (!caller->dismissed) enter(sim, caller);
    callers_sweep(sim);
}

static void destroy(Caller *caller) {
    console_abandon(caller);
    channel_destroy(caller->channel);
    free(caller);
}

void callers_sweep(Sim *sim) {
    for (size_t i = sim->hosting.callers.count; i-- > 0;) {
        Caller *caller = sim->hosting.callers.items[i];
        if (caller->dismissed) console_abandon(caller);
        if (caller->dismissed && caller->player) {
            events_emit(sim,
                        &(GameEvent){ON_LEAVE, .player = caller->player, .place = caller->player->place});
            players_leave(sim, caller->player);
            chat_announce(sim, "chat.left", caller->who.name);
        }
        if (caller->gone) {
            array_remove(&sim->hosting.callers, i);
            destroy(caller);
        }
    }
}

void callers_review(Sim *sim) {
    for (size_t i = 0; i < sim->hosting.callers.count; i++) {
        Caller *caller = sim->hosting.callers.items[i];
        if (!caller->channel->remote || caller->dismissed) continue;
        char *refusal = roster_refusal(sim, &caller->who);
        if (refusal) callers_dismiss(caller, refusal);
        caller->commands = roster_commands(sim, &caller->who);
        free(refusal);
    }
}

void callers_destroy(Sim *sim) {
    for (size_t i = 0; i < sim->hosting.callers.count; i++) destroy(sim->hosting.callers.items[i]);
    array_deinit(&sim->hosting.callers);
}
