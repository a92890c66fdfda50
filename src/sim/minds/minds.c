#include "sim/minds/minds.h"

#include "sim/minds/schedule.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"

void minds_attend(Sim *sim, Entity *entity, const Entity *other) {}
void minds_follow(Sim *sim, Entity *entity, const char *leader) {}
bool minds_borrow(Sim *sim, Entity *entity, int ticks) { return true; }
bool minds_is_fighting(const Entity *entity) { return false; }
static void check_schedule(const Content *content, const Definition *of, Json json, Problems *problems) {
    Schedule schedule = {0};
    schedule_read(&schedule, content, json, problems);
    schedule_deinit(&schedule);
}
static void add_checks(ContentDesc *desc) { desc->check_document[KIND_SCHEDULE] = check_schedule; }
const SimSystem MINDS_SYSTEM = {.add_checks = add_checks};
