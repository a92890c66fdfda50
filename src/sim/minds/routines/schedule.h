// schedule.h: a file of schedules/, and which of its activities holds at a time. That depends only on the
// clock and a few facts, so nothing has to run for a day to be kept. docs/brains.md has the format.
#pragma once
#include "sim/state.h"

enum { SCHEDULE_MAX_ACTIVITIES = 64, ROUTE_MAX_STOPS = 64, SCHEDULE_MAX_PERIOD = 360 };

typedef enum { DO_STAND, DO_WORK, DO_EAT, DO_SIT, DO_SLEEP, DO_WANDER, DO_PATROL, DO_TRAVEL, DO_TRADE } Doing;

typedef struct {
    const char *name;
    int doing; // A Doing.
    int priority;
    int64_t from, length; // In ticks. It may run past midnight.
    Json at, route;       // An address and a list of them. Either may be absent.
    float radius, pause;
    bool hurries;
    int every, day; // It holds on day `day` of each `every`.
    float health_below;
    Json condition; // See tales/conditions.h. May be absent.
} Activity;

typedef struct {
    ARRAY(Activity) activities;
} Schedule;

extern const Field SCHEDULE_FIELDS[];
void schedule_read(Schedule *schedule, const Content *content, Json json, Problems *problems); // Borrows it.
void schedule_read_list(Schedule *schedule, const Content *content, Json activities, Problems *problems);
void schedule_deinit(Schedule *schedule);

typedef struct {
    const Activity *activity; // NULL if none holds.
    int64_t day;              // On which its hours began.
} Stint;

// Of those that hold, the one of highest priority, and of those the first.
Stint schedule_choose(Sim *sim, const Schedule *schedule, Entity *entity);
int64_t schedule_last_change(const Schedule *schedule, WorldTime time); // Ticks since any began or ended.
int64_t schedule_next_change(const Schedule *schedule, WorldTime time); // Ticks until it is worth asking.
