#include "content/load/loader.h"

const Field RIG_FIELDS[] = {{0}}; // SKELETON

void loader_define_rig(Loader *loader, Definition *definition, Json json) {
    (void)loader, (void)definition, (void)json;
}
