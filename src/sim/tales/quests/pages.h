// pages.h: what a player is shown of their quests: the journal's pages, the news, and the marks on the map.
// Nothing here runs a script, or moves a quest.
#pragma once
#include "sim/tales/quests/goals.h"

const Document *pages_quest(const Content *content, const char *id); // NULL while its mod is away.

// Adds a list of those that are active, or of those that are over, in the order begun.
void pages_list_quests(const Player *player, bool active, const char *key, JsonWriter *out);
void pages_describe_quest(const Player *player, const Document *quest, JsonWriter *out); // Adds fields.
const Document *pages_active_quest(const Player *player, int index); // In that list, or NULL.
void pages_send_news(const Player *player, const Document *quest, const char *news);

void pages_mark(const Player *player, Pursuit *pursuit); // After a review.
void pages_unmark(const Player *player, Pursuit *pursuit);
void pages_unmark_all(const Player *player); // Those in the save too.
