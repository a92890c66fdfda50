#include "entity/parts/parts.h"

// SKELETON
const Field JOURNAL_FIELDS[] = {{.is_map = true}};
static void read(void *component, Json json, const ComponentReading *reading) {
    (void)component, (void)json, (void)reading;
}
static void write(const void *component, const ComponentWriting *writing) { (void)component, (void)writing; }
const ComponentType JOURNAL_COMPONENT = {1, read, write, NULL};
