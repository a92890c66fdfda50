// Reads the bursts in particles/.
#include "content/load/loader.h"
#include "content/particle.h"

const Field PARTICLE_FIELDS[] = {{0}};

void loader_define_particle(Loader *loader, Definition *definition, Json json) {
    fields_read(json, PARTICLE_FIELDS, definition, loader->problems);
}
