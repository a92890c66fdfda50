// quests.h: each player's way through the quests. Events move the goals of the step that a quest is at, and a
// review then takes it as far as those allow. What is not an event, such as where someone stands, is looked
// at a few times a second. Only active quests cost anything. Whatever moves a quest runs its effects and
// tells the scripts, which may change anything.
#pragma once
#include "sim/tales/cast.h"
#include "sim/tales/quests/format.h"

enum { QUEST_POLL_TICKS = TICKS_PER_SECOND / 4 };

NEVER_NULL const Progress *quest_progress(const Player *player, const Document *quest); // Even if unbegun.
bool quest_goal_is_met(const Player *player, const Document *quest, const char *goal);
bool quest_is_open(const Cast *cast, const Document *quest); // It could begin now.

bool quest_begin(const Cast *cast, const Document *quest); // False unless it was open. The speaker gives it.
// To one of its steps, or "done" or "failed", whatever its goals. False unless it is active and has that.
bool quest_jump(Player *player, const Document *quest, const char *step);
void quest_forget(Player *player, const Document *quest);          // As if it had never begun.
void quest_toggle_tracking(Player *player, const Document *quest); // Accepts NULL.

void quests_resume(Player *player);                       // When they join, and after a reload.
void quests_hear(Player *player, const GameEvent *event); // Anyone's.
void quests_pass_time(Player *player);                    // Every QUEST_POLL_TICKS.
void quests_settle(Player *player);                       // Reviews them all now.
