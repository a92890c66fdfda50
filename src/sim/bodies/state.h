// state.h: what the files of this folder share. An order becomes a goal, the planner has a scout search for
// it, and the gait follows the trail that comes back. A body with no will is a box. Any may ride on another.
#pragma once
#include "entity/parts/bodies/carrier.h"
#include "entity/parts/bodies/physics.h"
#include "sim/bodies/bodies.h"
#include "sim/bodies/paths/scout.h"
#include "sim/bodies/paths/trail.h"

// A puppet, for longer than a pointer lasts. It has no padding, so it can be a key.
typedef struct {
    int64_t world, puppet;
} BodyId;

typedef struct {
    Position position;
    float yaw;
} Seat;

// A walker's.
typedef struct {
    BodyOrder order;
    BodyReport report;
    Position aim;      // What the last search made of the order's place or target.
    uint64_t ticket;   // Of the search that it is waiting for, or 0.
    int64_t plans_at;  // The age before which it asks for no other.
    float promise;     // The least that any of its trails has left to go.
    int setbacks;      // Since it last got anywhere.
    ScoutResult end;   // What the end of the trail means.
    float gap;         // The nearest that it has been to the end of this leg,
    int stalled;       // and the ticks since then.
    uint32_t reviewed; // The world's `edits` when the leg was last tried.

    int reeling; // Ticks until it has its feet again.
    bool swims, clings, jostled;
    uint32_t watched;

    bool seated;  // Or on its way onto the seat, or off it.
    int settling; // From 0, at `stood`, up to SETTLING_TICKS, on `seat`.
    Seat seat;
    Position stood;
    Trail trail;
} Legs;

typedef struct Motion {
    Position at; // These two are as this folder left them, so that it can tell when others have moved it.
    Vec3 velocity;
    bool rests;
    uint32_t edits;     // The world's, when it came to rest.
    int64_t steered_at; // The last age at which a player was steering it.
    float called_from;  // The height at which a player last stood waiting for this lift, or NAN.
    bool has_legs;
    Legs legs[];
} Motion;

// All that belongs to one body. It lasts until something may have removed a puppet, as any event can.
typedef struct {
    Sim *sim;
    StreamedWorld *place;
    Puppet *puppet;
    Entity *entity;
    Motion *motion;
    Legs *legs; // NULL unless it is a walker.
} Mover;

typedef struct {
    BodyId who;
    uint64_t ticket;
} Petition;

// Searches take turns. Long ones have a lane of their own, so that they hold up no short one.
typedef struct {
    ARRAY(Petition) waiting;
    Petition current; // With no ticket while it is idle.
    Scout scout;
} Lane;

typedef struct {
    BodyId id;
    Position position; // As the tick began.
    BodySize size;
    bool solid;
    int32_t next; // In its bucket, or -1.
} Presence;

typedef struct {
    BodyId a, b;
} Contact;

typedef struct {
    BodyId who;
    Happening happening;
} Landing;

typedef struct {
    int64_t world, opened_at;
    BlockPos at;
} OpenDoor;

typedef struct Bodies {
    Lane short_lane, long_lane;
    uint64_t tickets;
    ARRAY(Presence) crowd; // Every body but loose items, once for each square of ground that it is over.
    ARRAY(int32_t) buckets;
    size_t solid_count;
    Map contacts; // Its keys are those that have been told of.
    // These two wait for the end of the tick, since listeners may change anything.
    ARRAY(Contact) new_contacts;
    ARRAY(Landing) landings;
    ARRAY(OpenDoor) doors;
    int catching_up; // How many riders are doing so, each for its child.
} Bodies;

// mover.c
bool mover_at(Sim *sim, StreamedWorld *place, Puppet *puppet, Mover *out); // Accepts a NULL puppet.
bool mover_find(Sim *sim, BodyId id, Mover *out);
bool mover_of(Sim *sim, const Entity *entity, Mover *out);
// Visits those that physics may move, in every world.
typedef struct {
    size_t world, puppet;
} MoverCursor;
bool mover_next(Sim *sim, MoverCursor *cursor, Mover *out);
static inline BodyId mover_id(const Mover *mover) {
    return (BodyId){mover->place->world->id, mover->puppet->id};
}
static inline const Terrain *mover_terrain(const Mover *mover) { return &mover->place->world->terrain; }
static inline Vec3 mover_way_to(const Mover *mover, Position to) {
    return position_delta(mover->puppet->body.position, to);
}
static inline float level_length(Vec3 way) { return sqrtf(way.x * way.x + way.z * way.z); }
Turf mover_turf(const Mover *mover, BlockPos near); // As its walker sees it, or else the usual one.
void mover_face(const Mover *mover, float yaw);
void mover_turn(const Mover *mover, float yaw); // By as much as its walker can in one tick.
void mover_pose(const Mover *mover, Posture posture);
void mover_moved(const Mover *mover);  // After its body has, or might have.
bool mover_sleeps(const Mover *mover); // It is at rest, and nothing has happened that could move it.

// walking/orders.c
void orders_pursue(const Mover *mover);   // After it has moved.
void orders_set_back(const Mover *mover); // Its trail has failed it.
void orders_finish(const Mover *mover, BodyReport report);
const Puppet *orders_target(const Mover *mover); // May be NULL.

// walking/goals.c
#define CLOSE_BY ((Vicinity){2, 3, .height_cost = 0.7F}) // Where a way may begin or end.
// It may change the turf's walker, so that a stroll keeps off ladders and out of doors.
Goal goals_choose(const Mover *mover, Turf *turf, bool deep);
// False if the search is to be made again, deep.
bool goals_take_result(const Mover *mover, Scout *scout, ScoutResult result, bool deep);

// walking/planner.c
void planner_ask(const Mover *mover);
void planner_tick(Sim *sim);

// walking/gait.c
void gait_tick(const Mover *mover);
void gait_take_trail(const Mover *mover, Turf *turf); // Whose spots have just been written.
static inline void gait_stop(const Mover *mover) { mover->legs->trail.count = mover->legs->trail.next = 0; }

// walking/gaze.c
void gaze_tick(const Mover *mover, bool may_turn);

// walking/seats.c
bool seats_find(const Mover *mover, Seat *out, BlockPos *block); // That of its order.
void seats_take(const Mover *mover);                             // If there is one, and it is free.
void seats_tick(const Mover *mover);

// walking/block_doors.c
void block_doors_open(const Mover *mover, BlockPos at);
void block_doors_tick(Sim *sim);

// crowd.c
enum { MOST_NEAR = 24 };
typedef struct {
    Puppet *puppets[MOST_NEAR];
    int count;
} Near;
void crowd_gather(Sim *sim);
// Those whose boxes are within `margin` of such a body's, but for `except`.
Near crowd_near(const Sim *sim, const StreamedWorld *place, Position at, BodySize size, float margin,
                const Puppet *except);
Solids crowd_solids(const Mover *mover);
bool crowd_touches(const Puppet *puppet, Position at, BodySize size, float margin);

// contact.c
Vec3 contact_meet(const Mover *mover, Vec3 wish); // What it adds to its wish, to keep out of others' way.
void contact_tell(Sim *sim);

// boxes.c
static inline bool is_solid(const Entity *entity) {
    return entity->components.physics || entity->components.carrier;
}
static inline Matter matter_of(const Entity *entity) {
    return entity->components.physics ? entity->components.physics->matter : USUAL_MATTER;
}
BodySize boxes_solid_size(const Mover *mover); // Up to its deck.
void boxes_tick(const Mover *mover);           // Or a loose item, or anything else with no will.
void boxes_push(const Mover *pusher, const Solids *solids, Vec3 wish);

// riding/riding.c
typedef enum { RIDING_FREE, RIDING_STANDS, RIDING_HELD, RIDING_WAITS } Riding;
Riding riding_follow(const Mover *mover, Mover *parent); // Brings it up to where its parent is now.
bool riding_may_mount(Sim *sim, const Entity *entity, const Entity *parent, Error *err);
void riding_mount(Sim *sim, Entity *entity, const Entity *parent, Hold hold, Vec3 at);
void riding_carry_all(Sim *sim, StreamedWorld *place);
void riding_note_footing(const Mover *mover, const Solids *solids); // After it has moved by itself.
void riding_catch_up(Sim *sim, Entity *entity);
bool riding_steers(const Mover *rider, const Mover *parent);

// riding/boarding.c
bool boarding_hear(Sim *sim, const GameEvent *event);
void boarding_tick(const Mover *carrier);

// riding/lifts.c
void lifts_tick(const Mover *lift);
bool lifts_send(const Mover *lift, bool up); // False if it is under way, or has no floor there.
