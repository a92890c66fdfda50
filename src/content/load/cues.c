// Reads the sounds in cues/.
#include "content/cue.h"
#include "content/load/loader.h"

const Field CUE_FIELDS[] = {{0}};

void loader_define_cue(Loader *loader, Definition *definition, Json json) {
    fields_read(json, CUE_FIELDS, definition, loader->problems);
}

void loader_read_music(Loader *loader, Shelf *shelf) { (void)loader, (void)shelf; }
