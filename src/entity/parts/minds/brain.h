// brain.h: what an entity is like, and what it must remember without a body. sim/minds/ makes it act, and
// docs/brains.md has the fields.
#pragma once
#include "entity/entities.h"
#include "entity/parts/traits.h"

enum { SENSES_MAX_RANGE = 64 };

typedef enum { ATTACK_NONE, ATTACK_CLOSE, ATTACK_SHOT, ATTACK_AMBUSH } AttackKind;

typedef struct {
    int kind; // An AttackKind.
    float damage, knock_back;
    float wind_up, rest;      // Seconds before and after each blow or shot.
    float reach, leap, range; // Blocks: a blow's, the longest leap, and a shot's or an ambush's.
    float keep, speed, spread;
    KeptId item, effect;
    float effect_seconds;
} Attack;

typedef struct Brain {
    bool filled;
    KeptId schedule;
    float sight, cone, dark_sight, hearing;
    float courage, chase, roam;
    bool helps;
    Attack attack;

    bool has_home, stays;
    bool thwarted; // On the last journey that it was sent on.
    Location home;
    char *leader;     // A RefID. This and the other texts may be NULL.
    char *activity;   // The name of the one in its schedule that it has turned to,
    int number;       // its place there, from 1,
    int64_t stint;    // and the day on which that began.
    int stop;         // How many of a patrol's it has passed.
    bool traded;      // In this stint.
    bool settled;     // Off screen, it has nowhere more to go in this stint.
    bool far_ranging; // Its schedule takes it far from home, so it is woken off screen.
    int64_t retry;    // Until this age it begins no journey of its own.
    int64_t truce;    // Until this age it starts no fight off screen.

    bool in_fight;                     // Not saved.
    char *doing, *why, *target, *said; // For people and scripts to read.
} Brain;
