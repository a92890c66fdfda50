// events.h: what the simulation tells the scripts. They hear on its thread, and may change the game
// meanwhile.
#pragma once
#include "content/content.h"
#include "core/json/writer.h"

typedef struct Sim Sim;

typedef enum {
    ON_START,
    ON_TICK,
    ON_JOIN,
    ON_LEAVE,
    ON_CHAT,
    ON_PLACE,
    ON_BREAK,
    ON_USE,
    ON_PICK_UP,
    ON_NEIGHBOUR,
    ON_RANDOM_TICK,
    ON_TIMER,
    ON_CELL_LOAD,
    ON_CELL_ENTER,
    ON_CELL_TICK,
    ON_CELL_LEAVE,
    ON_CELL_RELEASE,
    ON_WRAP,
    ON_PRESS,
    ON_RELEASE,
    ON_COMMAND,
    ON_CHANGE,
    ON_TOUCH,
    ON_SHOOT,
    ON_EAT,
    ON_HURT,
    ON_DEATH,
    ON_RESPAWN,
    ON_FORM,
    ON_FORM_CLOSE,
    ON_INVENTORY,
    ON_CRAFT,
    ON_SPAWN,
    ON_ARRIVE,
    ON_GIVE_UP,
    ON_CONTACT,
    ON_SIGHT,
    ON_ACTIVITY,
    ON_DOOR,
    ON_CRIME,
    ON_BREED,
    ON_TALK,
    ON_TRADE,
    ON_QUEST,
    ON_SIGNAL,
    ON_CONDITION, // To cancel it is to say that the condition holds.
    GAME_EVENT_KINDS
} GameEventKind;

// Each kind fills the part that it needs; script/events.c says which.
typedef struct {
    GameEventKind kind;
    const Definition *subjects[2]; // What it is about, for listeners that want only some.
    struct Player *player;
    struct StreamedWorld *place;
    StateId block; // STATE_NONE if there is none, and then `at` means nothing.
    BlockPos at, from;
    Face face;
    ItemStack stack;
    const char *entity;
    CellPos cell, from_cell;
    bool first;
    StateId old;
    float amount;
    const char *cause, *by; // Of harm: a word, and a RefID or NULL.
    const char *widget;     // Of a form, whose value is `data`.

    const char *mod, *name; // A timer's. Only that mod hears it.
    Json data;
    int64_t late;

    const char *const *words; // A command's arguments, ending with NULL,
    JsonWriter *reply;
    Error *error; // and why it failed, if it is cancelled.
} GameEvent;

typedef struct {
    bool (*emit)(void *user, Sim *sim, const GameEvent *event); // False if a listener cancelled it.
    bool (*is_running)(void *user, const char *mod);
    void (*let_go)(void *user);                        // Of all that they hold in the simulation.
    void (*show_failures)(void *user, const Sim *sim); // Those on the workers.
    void *user;
    uint64_t heard; // A bit for each kind that anyone listens to.
} SimHooks;
