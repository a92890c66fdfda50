// goals.h: the goals of the step that one player's quest is at: what moves each, and where it points.
#pragma once
#include "sim/tales/cast.h"
#include "sim/tales/quests/format.h"

// What has been found out about one goal. Its addresses are looked up once, and not at each review.
typedef struct {
    char person[REF_MAX_BYTES + 1];
    Location place, mark;
    bool sought, has_place, has_mark;

    bool live; // Its `if` held at the last review.
    bool lost; // It needs someone who is gone for good.
    bool points;
    Location pointer; // Where the player should go, if it `points`.
    bool marked;
    Location marker; // Where the map has it.
} Aim;

// An active quest. It is not saved, but made again from the journal.
typedef struct {
    const Document *quest; // NULL once it is over. It is not freed then, since a review may be under way.
    Progress *progress;
    uint32_t turn; // Goes up with each step, so that whoever has let a script run can tell.
    Aim aims[STEP_MOST_GOALS];
} Pursuit;

Cast pursuit_cast(Player *player, const Pursuit *pursuit);
Json pursuit_goals(const Pursuit *pursuit);

void goals_begin(const Cast *cast, Pursuit *pursuit);     // Sends the step's foes.
void goals_end(const Cast *cast, Progress *progress);     // Calls off those, and whoever follows.
void goals_dismiss(const Cast *cast, Progress *progress); // Only the second.
void goal_review(const Cast *cast, Pursuit *pursuit, int index, const Goal *goal);
bool goal_hear(const Cast *cast, Pursuit *pursuit, int index, const Goal *goal, const GameEvent *event);
