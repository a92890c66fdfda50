// systems.h: the parts of the living world. Each keeps its state in its own member of Sim, and is one row in
// systems.c, whose order is that of their turns. Any member of a row may be zero.
#pragma once
#include "content/load/load.h"
#include "entity/entities.h"
#include "sim/events.h"

#define EVENT_BIT(kind) ((uint64_t)1 << (kind))

typedef struct {
    void (*add_checks)(ContentDesc *desc);
    void (*add_fields)(FieldTables *files, FieldTables *extensions);
    const struct ConsoleCommand *commands;

    void (*open)(Sim *sim);  // The save's facts and worlds are read; a new one has no world yet.
    void (*start)(Sim *sim); // The game has begun, or the mods were reloaded. Before the scripts hear.
    void (*part)(Sim *sim, struct Player *player); // A guest is leaving, and the game goes on.
    void (*tick)(Sim *sim);
    // Between ticks: takes back its finished jobs. With `wait` it takes them all, as before a reload.
    void (*take_work)(Sim *sim, bool wait);
    void (*let_go)(Sim *sim); // Of all that points into the content, which is about to change or go.
    void (*close)(Sim *sim);  // Follows `let_go`.

    uint64_t hears; // These events come to `hear` unless a script has cancelled them. False cancels too.
    bool (*hear)(Sim *sim, const GameEvent *event);

    // The time has come that someone asked for with population_wake_by. That forgets all such wishes for the
    // entity, so each system asks again for what it still needs. It also comes when an entity is made.
    void (*wake)(Sim *sim, Entity *entity);
    // One with no puppet is being looked at, or is about to get one: bring it up to the present.
    void (*catch_up)(Sim *sim, Entity *entity);
    void (*embody)(Sim *sim, Entity *entity);    // It has just got a puppet,
    void (*disembody)(Sim *sim, Entity *entity); // or is about to lose it and live on.
} SimSystem;

extern const SimSystem POPULATION_SYSTEM, TRAVEL_SYSTEM, DOORS_SYSTEM, MINDS_SYSTEM, COVENS_SYSTEM,
    WILDLIFE_SYSTEM, BODIES_SYSTEM, TALES_SYSTEM, EDITOR_SYSTEM;
extern const SimSystem *const SYSTEMS[]; // Ends with NULL.

// SYSTEMS_CALL(wake, sim, entity) calls that member of each row that has it.
#define SYSTEMS_CALL(member, ...)                                                                            \
    for (const SimSystem *const *system_ = SYSTEMS; *system_; system_++)                                     \
        if ((*system_)->member) (*system_)->member(__VA_ARGS__)

uint64_t systems_heard(void);
bool systems_hear(Sim *sim, const GameEvent *event);
