// wildlife.h: creatures that come and go by the rules in spawns/, and what animals do beyond their brains'
// wandering. Only those with puppets cost any time, and each is looked at twice a second.
#pragma once
#include "sim/state.h"
#include "sim/wildlife/rules.h"

// A switch for the whole save. Turning it off leaves those that are there.
bool wildlife_is_spawning(const Sim *sim);
void wildlife_set_spawning(Sim *sim, bool on);
void wildlife_keep(Sim *sim, Entity *entity); // It is wild no longer, and so it stays.

// The rest is for the files of this folder.
enum { WILD_LINGERS = 32 }; // Blocks beyond its rule's distance.

// How much of the land round a player is new to them, and has yet to be stocked.
typedef struct {
    Location last;
    float blocks;
} Trail;

typedef struct Wildlife {
    ARRAY(SpawnRule) rules;
    ARRAY(Trail) trails; // By player.
    TextList strays;     // Wild ones that have just lost their puppets.
} Wildlife;

Random wildlife_random(const Sim *sim, const char *ref);                   // Its own, for this tick.
const SpawnRule *wildlife_rule(const Sim *sim, const Entity *entity);      // May be NULL.
float wildlife_nearest_player(const Sim *sim, int64_t world, Position at); // How far; it may be infinite.
void wildlife_show(Sim *sim, const Entity *entity, const Definition *particles); // Accepts NULL.

// spawning.c
void spawning_stock(Sim *sim, const Player *player, Trail *trail); // Once a second.

// breeding.c
bool breeding_likes(const Sim *sim, const Entity *animal, StateId item);
bool breeding_is_eager(const Sim *sim, const Entity *animal);
void breeding_feed(Sim *sim, Entity *animal, Player *player); // What they hold, if it has a use for it.
void breeding_bear(Sim *sim, Entity *mother, Entity *father);
void breeding_grow(Sim *sim, Entity *entity); // Gives an animal the body for its age.

// instincts.c
enum { INSTINCT_TICKS = TICKS_PER_SECOND / 2 };
void instincts_follow(Sim *sim, Entity *animal);
