// nature.h: what blocks do by themselves: flow, fall, decay, spread and grow. Nothing does so until a change
// beside it wakes it, so land that no one has touched is at rest and costs nothing.
// Each tick has an allowance of work, so a flood slows down and the game does not.
#pragma once
#include "core/hash.h"
#include "sim/events.h"
#include "sim/nature/agenda.h"
#include "voxel/rules/edit_plan.h"

// Work is counted in looks at a block. Changing one costs more: it is lit, sent and drawn.
enum { NATURE_WORK_PER_TICK = 1 << 15, WORK_PER_UPDATE = 16, WORK_PER_EDIT = 240 };

typedef struct {
    Agenda agenda;
    int64_t work;    // Done, and not yet paid for by ticks.
    int64_t overdue; // By how much the unhurried update that is running is. What it sets off catches up too.
    int falling;     // How many blocks are in the air.
} Nature;

void nature_tick(Sim *sim);
void nature_wake(Sim *sim, StreamedWorld *place, BlockPos at); // Gives it an update, if it has need of one.
// Wakes all round.
void nature_note_change(Sim *sim, StreamedWorld *place, BlockPos at, const BlockState *old);
void decay_check_soon(Sim *sim, StreamedWorld *place, BlockPos at); // If it is of a kind that decays.
bool grow_now(Sim *sim, StreamedWorld *place, BlockPos at);         // False if it cannot.

// The rest is for the files of this folder.
Random nature_random(const Sim *sim, BlockPos at);
void nature_schedule(Sim *sim, Update update, float seconds); // From now.
// With what follows, which drops its items.
void nature_change(Sim *sim, StreamedWorld *place, BlockEdit edit);

// A pair for each kind of update. The first gives the seconds that the block should wait, or 0 if it has no
// need.
float flow_wait(Sim *sim, const Update *update, const BlockState *block);
void flow_run(Sim *sim, const Update *update, const BlockState *block);
float fall_wait(Sim *sim, const Update *update, const BlockState *block);
void fall_run(Sim *sim, const Update *update, const BlockState *block);
float spread_wait(Sim *sim, const Update *update, const BlockState *block);
void spread_run(Sim *sim, const Update *update, const BlockState *block);
float grow_wait(Sim *sim, const Update *update, const BlockState *block);
void grow_run(Sim *sim, const Update *update, const BlockState *block);
void decay_note_loss(Sim *sim, StreamedWorld *place, BlockPos at, const BlockState *old);
void decay_run(Sim *sim, const Update *update, const BlockState *block);

void fall_tick(Sim *sim, StreamedWorld *place); // Moves the blocks that are in the air.
void random_ticks_send(Sim *sim);

// Each of the 27 blocks round a block, itself included.
enum { AROUND = 27 };
static inline BlockPos block_around(BlockPos at, int index) {
    return (BlockPos){at.x + index / 9 - 1, at.y + index / 3 % 3 - 1, at.z + index % 3 - 1};
}
