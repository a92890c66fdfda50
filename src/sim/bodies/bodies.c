#include "sim/bodies/bodies.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"

void bodies_order(Sim *sim, Entity *entity, const BodyOrder *order) {}
void bodies_push(Sim *sim, Entity *entity, Vec3 velocity) {}
BodyReport bodies_report(const Sim *sim, const Entity *entity) { return BODY_IDLE; }
void bodies_watch(Sim *sim, Entity *entity, uint32_t puppet) {}
float bodies_pace(const Entity *entity, bool hurries) { return 2.5F; }
bool bodies_find_footing(const StreamedWorld *place, const Entity *entity, Position *at) { return true; }
const SimSystem BODIES_SYSTEM = {0};
