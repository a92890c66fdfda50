// survival.h: health and what wears it down, and what players do with the things in their hands.
#pragma once
#include "entity/streamed_world.h"
#include "protocol/messages.h"
#include "sim/events.h"

// A player's part in it that is not saved. Zero is a player at rest.
typedef struct {
    bool dead;
    char cause[NAME_MAX_BYTES + 1]; // Of the last harm.
    float walked;                   // Since the last footfall.
    float effort;                   // Food spent, until it comes to a step worth saving.
    int64_t struck_at;              // The age at their last blow.
    struct {
        StateId item; // What is being eaten or drawn, or STATE_NONE.
        int slot, ticks;
    } use;
} Life;

// harm.c
enum { HARM_MAX = 1000000000 };
typedef struct {
    float amount;
    const char *cause; // A name, such as "fall".
    const char *by;    // A RefID, or NULL.
    Vec3 push;
    bool piercing; // Neither armour nor the difficulty changes it.
} Harm;
// Returns the health lost. Listeners hear of it, so the entity may be gone afterwards.
float harm_deal(Sim *sim, Entity *entity, Harm harm);
void harm_heal(Sim *sim, Entity *entity, float amount);
void harm_follow_health(Sim *sim, Entity *entity, Harm last); // It dies if it has none, and lives if it has.
bool harm_would_kill(const Entity *entity, float amount);
bool harm_is_down(const Sim *sim, const Entity *entity); // An essential one, which is safe until it gets up.
// By as much as its `damageable` has earned since it was last asked.
void harm_mend(Sim *sim, Entity *entity);
float harm_protection(const Sim *sim, const Entity *entity);
void harm_respawn(Sim *sim, struct Player *player, const Command *command);

// body.c
void body_tick_all(Sim *sim, StreamedWorld *place); // What the blocks round each body do to it.
void body_moved(Sim *sim, struct Player *player, const Body *before, const MoveInput *input);
void body_land(Sim *sim, Entity *entity, const Happening *happening); // Harms it, if that was a hard landing.
void body_exert(struct Player *player, float food);
void body_hunger(Sim *sim, struct Player *player); // For one tick.
Condition body_condition(const Sim *sim, const struct Player *player);

// handling.c
// Wears a stack that the entity has, unless it is a creative player. True if that broke it.
bool handling_wear(Sim *sim, Entity *entity, ItemStack *stack, int uses);
void handling_dug(Sim *sim, struct Player *player, const BlockState *block);
void handling_strike(Sim *sim, struct Player *player, Entity *target);
// To eat, draw or put on what is held, if it is for that.
void handling_begin(Sim *sim, struct Player *player);
void handling_let_go(Sim *sim, struct Player *player, const Command *command);
void handling_tick(Sim *sim, struct Player *player);
float handling_progress(const Sim *sim, const struct Player *player);

// flight.c
Entity *flight_launch(Sim *sim, StreamedWorld *place, ItemStack stack, Position from, Vec3 velocity,
                      Flight flight);
void flight_tick(Sim *sim, StreamedWorld *place);
