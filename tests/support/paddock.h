// paddock.h: a Parlour whose mod `t` has bodies with no brains: `person`, `beast`, `giant`, `climber`,
// `crate` and `anvil`. The first player is Ada, and the second stays out of the way.
#pragma once
#include "sim/bodies/bodies.h"
#include "support/parlour.h"

typedef struct {
    Workshop shop;
    Parlour parlour;
    Vec3 plot; // Every place below is measured from here.
} Paddock;

void paddock_init(Paddock *paddock);
void paddock_deinit(Paddock *paddock);
void paddock_begin(Paddock *paddock, int x, int z); // On that plot, with nobody left from the last.

void paddock_fill(Paddock *paddock, BlockPos from, BlockPos to, const char *block); // One of the base mod's.
Location paddock_place(const Paddock *paddock, float x, float y, float z);
Entity *paddock_spawn(Paddock *paddock, const char *type, float x, float y, float z);
void paddock_put_ada(Paddock *paddock, float x, float y, float z);
Vec3 paddock_where(const Paddock *paddock, const Entity *entity);
Puppet *paddock_puppet(const Paddock *paddock, const Entity *entity);
const char *paddock_block(const Paddock *paddock, BlockPos at);

void paddock_run(Paddock *paddock, float seconds);
BodyReport paddock_finish(Paddock *paddock, Entity *walker); // Runs until it is no longer busy.
