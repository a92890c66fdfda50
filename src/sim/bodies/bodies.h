// bodies.h: the orders that a puppet with a `walker` takes, what it reports, and how puppets ride on others.
// docs/bodies.md tells how they behave.
#pragma once
#include "entity/parts/bodies/rider.h"
#include "sim/state.h"

typedef enum {
    ORDER_STAY,   // In `posture`, at `place` if `placed`: it settles on the seat or bed that is there.
    ORDER_GO,     // To within `within` of `place`, and then faces its way unless that is NAN.
    ORDER_FOLLOW, // Keeps within `within` of the puppet `target`, and never ends by itself.
    ORDER_FLEE,   // Until it is `within` from the puppet `target`.
    ORDER_WANDER, // To some place that it can reach, at most `within` from `place`.
} OrderKind;

typedef struct {
    OrderKind kind;
    Location place;
    bool placed, hurries;
    bool any_height; // That of `place` is only a guess.
    uint32_t target;
    float within;
    Posture posture; // Whenever it is standing still.
} BodyOrder;

// On its last order. One that follows goes back and forth among these.
typedef enum {
    BODY_IDLE, // It has had none.
    BODY_BUSY,
    BODY_ARRIVED,
    BODY_STUCK,
    BODY_AT_EDGE // Of the land that is loaded, with its goal beyond.
} BodyReport;

#define PUSH_MAX_SPEED 40.0F // Along each axis, after any number of pushes.

// All of these accept an entity with no puppet or no walker.
void bodies_order(Sim *sim, Entity *entity, const BodyOrder *order); // Giving it again costs nothing.
// Any puppet. A walker loses its grip for a moment.
void bodies_push(Sim *sim, Entity *entity, Vec3 velocity);
BodyReport bodies_report(const Sim *sim, const Entity *entity);
// One of the steps that it has yet to take. False past the last.
bool bodies_step(const Sim *sim, const Entity *entity, size_t index, Position *out);
void bodies_watch(Sim *sim, Entity *entity, uint32_t puppet); // Turns its head to that one; 0 for none.
float bodies_pace(const Entity *entity, bool hurries); // Blocks a second, as it really walks on level ground.
// Moves `at` to the nearest place where it can stand, in loaded blocks. False if there is none near.
bool bodies_find_footing(const StreamedWorld *place, const Entity *entity, Position *at);

// Parents it, at `offset` from the parent's feet as they are when it faces north. With no offset it takes a
// free seat if the parent has seats, and is otherwise bound just where it is.
bool bodies_attach(Sim *sim, Entity *entity, Entity *parent, const Vec3 *offset, Error *err);
void bodies_release(Sim *sim, Entity *entity);              // Where it is. Accepts one with no parent.
bool bodies_is_cargo(const Sim *sim, const Entity *entity); // It is bound, or lies on a carrier.

void bodies_move_player(Sim *sim, Player *player, const MoveInput *input); // For one tick.
Ride bodies_ride(Sim *sim, const Player *player); // What their client needs to do the same.
