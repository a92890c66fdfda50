// talk.h: one player's talk with one entity: a greeting, the topics, the lines that they lead to, and the
// wares. Opening, choosing and dealing run effects and tell the scripts, which may change anything.
#pragma once
#include "sim/state.h"

typedef enum { REPLY_CHOICE, REPLY_NEXT, REPLY_TRADE, REPLY_FINE, REPLY_BACK, REPLY_LEAVE } ReplyKind;

// Something that the player can say now.
typedef struct {
    ReplyKind kind;
    const Document *from; // The dialogue; for a fine, the coven.
    Json json;            // The choice, or the name of the next line.
} TalkReply;

// Zero is none. It borrows from the content, so a reload ends it.
typedef struct {
    char speaker[REF_MAX_BYTES + 1];
    uint32_t serial;         // Goes up with each line, and at the end.
    const char *line, *text; // A name or "", and a phrase.
    ARRAY(TalkReply) replies;
    bool trading;
} Talk;

// False if the player is dead or out of reach, or the other is in no state to talk.
bool talk_open(Player *player, Entity *speaker, Error *err);
void talk_close(Player *player); // Accepts one who is not talking.
void talk_tick(Player *player);
Entity *talk_speaker(const Player *player); // NULL unless they are talking.

bool talk_choose(Player *player, int reply, Error *err);
const char *talk_reply_name(const TalkReply *reply); // The line that it leads to, or a word for what it does.
bool talk_deal(Player *player, int offer, int lots, Error *err); // See barter.h.

void talk_describe(const Player *player, JsonWriter *out); // page.c. Adds fields, unless there is no talk.
