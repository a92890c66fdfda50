// Reading the files in schedules/, and choosing among their activities.
#include "sim/minds/routines/schedule.h"

#include "sim/population/population.h"
#include "sim/tales/conditions.h"

static const char *const DOING_NAMES[] = {"stand",  "work",   "eat",    "sit",   "sleep",
                                          "wander", "patrol", "travel", "trade", NULL};

static const Field ACTIVITY_FIELDS[] = {
    {"name", FIELD_IGNORED, .doc = "for scripts; by default what it does"},
    {"do", FIELD_CHOICE, offsetof(Activity, doing), .choices = DOING_NAMES},
    {"from", FIELD_IGNORED, .doc = "HH:MM; by default midnight"},
    {"to", FIELD_IGNORED, .doc = "HH:MM, perhaps on the next day; by default midnight"},
    {FIELD(Activity, priority, FIELD_INT), .min = -1000, .max = 1000,
     .doc = "the highest that holds is done"},
    {FIELD(Activity, at, FIELD_ANY), .doc = "an address; by default its home"},
    {FIELD(Activity, route, FIELD_LIST), .doc = "a patrol's addresses, in order"},
    {FIELD(Activity, radius, FIELD_FLOAT), .max = 64,
     .doc = "how far it wanders, or moves about at its work"},
    {FIELD(Activity, pause, FIELD_FLOAT), .max = 600, .doc = "seconds between strolls, or at each stop"},
    {FIELD(Activity, hurries, FIELD_BOOL), .doc = "it runs there"},
    {FIELD(Activity, every, FIELD_INT), .min = 1, .max = SCHEDULE_MAX_PERIOD,
     .doc = "only on one day in so many"},
    {FIELD(Activity, day, FIELD_INT), .max = SCHEDULE_MAX_PERIOD - 1, .doc = "which of those, from 0"},
    {FIELD(Activity, health_below, FIELD_FLOAT), .max = 1,
     .doc = "only with less than this share of its most"},
    {"if", FIELD_OBJECT, offsetof(Activity, condition), .fields = CONDITION_FIELDS},
    {0},
};

const Field SCHEDULE_FIELDS[] = {{"activities", FIELD_LIST, .fields = ACTIVITY_FIELDS}, {0}};

static int64_t read_hour(Json hour, Problems *problems) {
    int64_t ticks = 0;
    if (json_exists(hour) && !time_read_clock(json_string(hour), &ticks))
        json_report(hour, problems, PROBLEM_ERROR, "\"%s\" must be a time of day, such as \"06:30\"",
                    json_key(hour));
    return ticks % DAY_TICKS;
}

static Activity read_activity(const Content *content, Json json, Problems *problems) {
    Activity activity = {.pause = 5, .every = 1};
    Json name = json_get(json, "name");
    fields_read(json, ACTIVITY_FIELDS, &activity, problems);
    activity.name = DOING_NAMES[activity.doing];
    Error err;
    if (json_exists(name) && name_check(json_string(name), &err)) activity.name = json_string(name);
    else if (json_exists(name)) json_report(name, problems, PROBLEM_ERROR, "%s", err.message);
    activity.from = read_hour(json_get(json, "from"), problems);
    activity.length =
        (read_hour(json_get(json, "to"), problems) - activity.from + DAY_TICKS - 1) % DAY_TICKS + 1;
    if (activity.day >= activity.every)
        json_report(json_get(json, "day"), problems, PROBLEM_ERROR, "\"day\" must be less than \"every\"");
    if (json_exists(activity.condition)) condition_check(content, activity.condition, problems);
    if (json_exists(activity.at)) address_check(content, activity.at, problems);
    if (json_count(activity.route) > ROUTE_MAX_STOPS)
        json_report(activity.route, problems, PROBLEM_ERROR, "the limit is %d stops", ROUTE_MAX_STOPS);
    else if (json_count(activity.route) && activity.doing != DO_PATROL)
        json_report(activity.route, problems, PROBLEM_ERROR, "only a patrol has a route");
    JSON_EACH(stop, activity.route) address_check(content, stop, problems);
    return activity;
}

void schedule_read(Schedule *schedule, const Content *content, Json json, Problems *problems) {
    Json activities = {0};
    fields_read(json, SCHEDULE_FIELDS, &activities, problems);
    schedule_read_list(schedule, content, activities, problems);
}

void schedule_read_list(Schedule *schedule, const Content *content, Json activities, Problems *problems) {
    if (json_exists(activities) && !json_expect(activities, JSON_ARRAY, problems)) return;
    if (json_count(activities) > SCHEDULE_MAX_ACTIVITIES) {
        json_report(activities, problems, PROBLEM_ERROR, "the limit is %d activities",
                    SCHEDULE_MAX_ACTIVITIES);
        return;
    }
    JSON_EACH(activity, activities)
        array_push(&schedule->activities, read_activity(content, activity, problems));
}

void schedule_deinit(Schedule *schedule) { array_deinit(&schedule->activities); }

static int64_t ticks_since(int64_t hour, WorldTime time) {
    return time.ticks - hour - floor_div(time.ticks - hour, DAY_TICKS) * DAY_TICKS;
}

static bool holds(Sim *sim, Stint stint, Entity *entity) {
    const Activity *activity = stint.activity;
    const Health *health = entity->components.health;
    if (ticks_since(activity->from, sim->time) >= activity->length ||
        stint.day % activity->every != activity->day)
        return false;
    if (activity->health_below > 0 && !(health && health->current < activity->health_below * health->max))
        return false;
    return !json_exists(activity->condition) ||
           condition_holds(&(Cast){sim, NULL, entity}, activity->condition);
}

Stint schedule_choose(Sim *sim, const Schedule *schedule, Entity *entity) {
    Stint best = {0};
    for (size_t i = 0; i < schedule->activities.count; i++) {
        const Activity *activity = &schedule->activities.items[i];
        Stint stint = {activity, MAX(sim->time.ticks - activity->from, 0) / DAY_TICKS};
        if ((!best.activity || activity->priority > best.activity->priority) && holds(sim, stint, entity))
            best = stint;
    }
    return best;
}

int64_t schedule_last_change(const Schedule *schedule, WorldTime time) {
    int64_t least = DAY_TICKS;
    for (size_t i = 0; i < schedule->activities.count; i++) {
        const Activity *activity = &schedule->activities.items[i];
        if (activity->length == DAY_TICKS && activity->every == 1) continue;
        least = MIN(least, ticks_since(activity->from, time));
        least = MIN(least, ticks_since(activity->from + activity->length, time));
    }
    return least;
}

int64_t schedule_next_change(const Schedule *schedule, WorldTime time) {
    static const int64_t HOUR = DAY_TICKS / 24;
    int64_t soonest = DAY_TICKS;
    for (size_t i = 0; i < schedule->activities.count; i++) {
        const Activity *activity = &schedule->activities.items[i];
        int64_t latest =
            MAX(ticks_since(activity->from, time), ticks_since(activity->from + activity->length, time));
        soonest = MIN(soonest, DAY_TICKS - latest);
        if (json_exists(activity->condition) || activity->health_below > 0) soonest = MIN(soonest, HOUR);
    }
    return soonest;
}
