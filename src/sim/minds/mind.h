// mind.h: what the files of this folder share. An entity's Brain is saved. Its Mind is what it has in its
// head only while it has a body: whom it sees, whom it fights, and how far it has got with a blow. Whatever
// emits an event lets scripts change anything, so ask actor_is_live afterwards.
#pragma once
#include "core/hash.h"
#include "entity/parts/minds/brain.h"
#include "sim/bodies/bodies.h"
#include "sim/console/request.h"
#include "sim/minds/covens/covens.h"
#include "sim/minds/minds.h"
#include "sim/minds/routines/schedule.h"
#include "sim/population/population.h"

enum { THINK_TICKS = TICKS_PER_SECOND / 4, SIGHTINGS_MAX = 16 };
// A patrol counts its stops up to this, which every number up to 16 divides, so that it seldom skips one.
enum { PATROL_MAX_COUNT = 720720 };
#define HOME_RANGE 96.0F // One whose places are all within this of its home need not be woken off screen.
#define SCHEDULE_ERRAND "schedule"
#define FOLLOW_ERRAND "follow"

static inline int64_t ticks_of(float seconds) { return lroundf(seconds * TICKS_PER_SECOND); }
static inline float distance_to(const Entity *entity, Location place) {
    return location_distance(entity_location(entity), place);
}

// Every int64_t in these is an age.
typedef struct {
    uint32_t puppet;
    int64_t seen_at;
    bool ignored; // A script has said so.
} Sighting;

typedef enum { FOR_HATE, FOR_ITSELF, FOR_A_FRIEND } Motive;
typedef enum { MOVE_NONE, MOVE_BLOW, MOVE_SHOT, MOVE_CROUCH, MOVE_LEAP } Move;

typedef struct {
    uint32_t foe; // A puppet, or 0.
    Motive motive;
    Position began, last_known;
    bool in_sight, fleeing;
    int64_t known_at, striving_since;
    Move move;
    Vec3 leap; // Its velocity on leaving the ground.
    int64_t move_ends, rested_at, can_leap_at;
} Fight;

// Where its schedule has sent it.
typedef struct {
    bool made;
    const Activity *activity; // NULL when it has nothing to do.
    Location place;
    bool found;       // If not, `place` is its home.
    bool crowded_out; // Someone else has that place, and there is no other.
} Plan;

typedef struct {
    char *ref;
    int64_t world;
    uint32_t puppet; // With `world`, the body that it belongs to.
    bool gone;       // It has lost its body, and goes at the next tick.
    Random random;
    int64_t next_thought, next_look;

    Sighting sightings[SIGHTINGS_MAX];
    int64_t alert_until; // It is looking all round.
    Position noise;
    int64_t curious_until; // It is going to see what made that.

    Fight fight;
    uint32_t shunned; // A foe that it has given up on,
    int64_t shunned_until;
    int64_t next_cry, next_greeting, next_complaint;

    uint32_t attended; // A puppet, or 0.
    int64_t lent_until;
    bool diverted; // From its routine, by any of the above.

    Plan plan;
    int64_t next_plan, next_fidget;
    bool at_place;       // And it has had its orders there.
    int64_t pause_until; // 0 while it is on the move.
} Mind;

typedef struct {
    char *ref;
    int64_t ends;
} SpentShot;

typedef struct {
    Schedule schedule;
    JsonDocument *document;
} DraftedSchedule;

struct Minds {
    Map by_ref; // To Mind.
    size_t next_to_look;
    ARRAY(Schedule) schedules; // By StateId. Empty until one is wanted.
    Map drafted;               // The text of each that the editor has given, to a DraftedSchedule.
    ARRAY(SpentShot) shots;    // Oldest first.
    Map abroad;                // The RefIDs of those off screen who may meet someone, each to when to look.
    size_t next_abroad;
    Map catching_up;    // The RefIDs of those who are in the middle of that.
    bool meeting;       // Such a look is under way.
    int64_t clock_lead; // Of the time of day over the age, in the last tick.
};

// One with a mind, for the length of a call.
typedef struct {
    Sim *sim;
    Entity *entity;
    Mind *mind;
    StreamedWorld *place;
} Actor;

static inline Brain *brain_of(const Actor *actor) { return actor->entity->components.brain; }
static inline bool entity_thinks(const Entity *entity) {
    return !entity->destroyed && entity->components.brain;
}
static inline bool actor_is_live(const Actor *actor) {
    return !actor->mind->gone && entity_thinks(actor->entity) && actor->entity->puppet &&
           actor->entity->world == actor->place->world->id;
}
static inline Puppet *actor_puppet(const Actor *actor, const Entity *entity) {
    return streamed_world_find(actor->place, entity->puppet);
}

// A puppet that its entity has left lingers until the next sweep.
static inline bool entity_wears(const Entity *entity, const StreamedWorld *place, const Puppet *puppet) {
    return !entity->destroyed && entity->puppet == puppet->id && entity->world == place->world->id;
}

// minds.c
bool actor_of(Sim *sim, Entity *entity, Actor *out); // False unless it has a brain and a body. Accepts NULL.
Entity *actor_other(const Actor *actor, uint32_t puppet); // In its world, or NULL.
void minds_follow_clock(Sim *sim);                        // In case it has been set.

// thinking.c
void actor_think(const Actor *actor);
void actor_divert(const Actor *actor); // Before giving it orders that are not its routine's.
void actor_resume(const Actor *actor); // Afterwards.
// What `get` shows. `target` may be NULL.
void brain_report(Entity *entity, const char *doing, const Entity *target, const char *why, ...)
    PRINTF_LIKE(4);

// skip.c
extern const struct ConsoleCommand MINDS_COMMANDS[];

// senses.c
// Those with puppets that are alive or think, nearest first. Free the result.
Neighbours senses_crowd(Sim *sim, const Entity *around, float radius);
bool senses_can_see(const Actor *actor, const Entity *other);
bool senses_in_view(const Actor *actor, const Entity *other);   // Whatever the range, the cone and the light.
bool senses_can_touch(const Actor *actor, const Entity *other); // Not even glass is between them.
Position senses_point(const Actor *actor, const Entity *entity, float share); // So far up its body.
void senses_look(const Actor *actor);
float senses_earshot(const Actor *actor);

// fighting/fight.c
bool fight_is_fair(const Sim *sim, const Entity *foe); // It lives, is up, and is no player who is spared.
bool fight_would_flee(const Entity *entity);
void fight_on_sight(const Actor *actor, Entity *foe); // Of one that it hates.
void fight_back(const Actor *actor, Entity *attacker);
void fight_end(const Actor *actor);
void fight_tick(const Actor *actor);

// fighting/attack.c
void attack_press(const Actor *actor, Entity *foe);  // One tick of closing in, keeping off and striking.
void attack_at_bay(const Actor *actor, Entity *foe); // Only strikes.
void attack_inflict(Sim *sim, const Entity *by, Entity *victim); // Its effect.
void attack_clear_shots(Sim *sim);

// routines/plan.c
const Schedule *plan_schedule(Sim *sim, const Entity *entity); // Or NULL.
// Chooses its activity, and notes it in the brain. True if that is a change, which listeners have heard of.
bool plan_choose(Sim *sim, Entity *entity, Stint *out);
Plan plan_locate(Sim *sim, const Entity *entity, const Activity *activity);
const char *plan_doing(const Entity *entity, const Plan *plan, Doing *out); // As far as it can, and in words.
void plan_report(Entity *entity, const Plan *plan);
float plan_radius(const Entity *entity, const Plan *plan); // How far it strays from the place.
bool plan_is_near(const Entity *entity, const Plan *plan);
bool plan_is_under_way(const Entity *entity);
bool plan_is_overruled(Entity *entity); // By a journey that is none of its own making, which it reports.
void plan_set_out(Sim *sim, Entity *entity, const Plan *plan);
void plan_trade(Sim *sim, Entity *entity);
void plan_set_home(Sim *sim, Entity *entity);  // To where it is.
void plan_keep_home(Sim *sim, Entity *entity); // Sees that it has one that it could go back to.
// It goes after its leader if it is not within that distance. NULL if it has none, or none any more.
Entity *plan_follow(Sim *sim, Entity *entity, float within);
void plan_journey_ended(Sim *sim, Entity *entity, const GameEvent *event);

// routines/routine.c
void routine_think(const Actor *actor);

// routines/absence.c
void absence_wake(Sim *sim, Entity *entity);
void absence_catch_up(Sim *sim, Entity *entity);

// fighting/meetings.c
void meetings_expect(Sim *sim, const Entity *entity); // It is off screen, and may be among strangers.
void meetings_tick(Sim *sim);

// fighting/skirmish.c
enum { SIDE_MAX = 16 };
typedef struct {
    Entity *members[SIDE_MAX];
    int count;
} Side;
void skirmish_settle(Sim *sim, const Side sides[2]);

// covens/crime.c
bool crime_hear(Sim *sim, const GameEvent *event);

// speech.c
void speech_say(const Actor *actor, LineKind kind);
void speech_greet(const Actor *actor, const Entity *player);
