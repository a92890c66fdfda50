#include "entity/parts/parts.h"

// SKELETON
const Field CARRIER_FIELDS[] = {{.is_map = true}};
static void read(void *component, Json json, const ComponentReading *reading) {
    (void)component, (void)json, (void)reading;
}
static void write(const void *component, const ComponentWriting *writing) { (void)component, (void)writing; }
const ComponentType CARRIER_COMPONENT = {1, read, write, NULL};
