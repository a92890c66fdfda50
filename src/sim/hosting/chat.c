// What players say to each other. It is never a key, a format or a command.
#include "content/lang.h"
#include "sim/looks/looks.h"

enum { TICKS_PER_LINE = TICKS_PER_SECOND, LINES_AT_ONCE = 8 };

#define ARGUMENT PHRASE_SEPARATOR PHRASE_VERBATIM

static void send(const Caller *caller, const char *phrase) {
    if (caller->player)
        channel_send_change(caller->channel, (Change){.kind = CHANGE_CHAT, .text = mem_copy_text(phrase)});
}

static void send_to_all(const Sim *sim, const char *phrase) {
    for (size_t i = 0; i < sim->hosting.callers.count; i++) send(sim->hosting.callers.items[i], phrase);
}

void chat_announce(const Sim *sim, const char *key, const char *name) {
    char *phrase = text_join(key, ARGUMENT, name);
    log_line("%s %s", name, strchr(key, '.') + 1);
    send_to_all(sim, phrase);
    free(phrase);
}

static void deliver(Sim *sim, const Player *speaker, const Caller *to, const char *text) {
    const char *name = speaker ? speaker->name : "*";
    const char *key = speaker ? "chat.line" : "chat.server";
    if (to) key = "chat.whisper";
    char *phrase =
        text_format("%s" ARGUMENT "%s" ARGUMENT "%s" ARGUMENT "%s", key, name, text, to ? to->who.name : "");
    if (to) send(to, phrase);
    if (to && speaker && speaker->caller != to) send(speaker->caller, phrase);
    if (!to) send_to_all(sim, phrase);
    if (!to && sim->hosting.rules.document) log_line("<%s> %s", name, text);
    free(phrase);
    char *aloud = text_join(PHRASE_VERBATIM "{1}" ARGUMENT, text, "");
    if (speaker && !to) looks_say(sim, speaker->entity, aloud);
    free(aloud);
}

static bool may_be_said(Sim *sim, Player *speaker, const Caller *to, const char *text, Error *err) {
    if (!text[strspn(text, " ")]) return error_set(err, "expected something to say");
    if (!speaker) return true;
    GameEvent event = {ON_CHAT, .player = speaker, .place = speaker->place, .name = text,
                       .by = to ? to->player->entity->ref : NULL};
    return events_emit(sim, &event) || error_set(err, "a mod kept that back");
}

bool chat_say(Sim *sim, Caller *from, Player *speaker, const Caller *to, const char *text, Error *err) {
    if (!from->commands && from->quiet_until - sim->ticks > (LINES_AT_ONCE - 1) * TICKS_PER_LINE)
        return error_set(err, "the limit is %d lines at once, and then one a second", LINES_AT_ONCE);
    from->quiet_until = MAX(from->quiet_until, sim->ticks) + TICKS_PER_LINE;
    char *clean = text_printable(text, CHAT_MAX_CHARACTERS, "");
    bool heard = may_be_said(sim, speaker, to, clean, err);
    if (heard) deliver(sim, speaker, to, clean);
    free(clean);
    return heard;
}

void chat_command(Sim *sim, Player *player, const Command *command) {
    int64_t before = player->caller->quiet_until;
    chat_say(sim, player->caller, player, NULL, command->line, &(Error){0});
    if (player->caller->quiet_until == before) view_send_message(player, "chat.too_fast");
}
