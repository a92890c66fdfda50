#include "sim/tales/conditions.h"

// SKELETON
const Field CONDITION_FIELDS[] = {{.is_map = true}};
void condition_check(const Content *content, Json condition, Problems *problems) {
    (void)content, (void)condition, (void)problems;
}
bool condition_holds(const Cast *cast, Json condition) { return cast && !json_exists(condition); }
