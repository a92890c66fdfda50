// Reads the forms in forms/.
#include "content/form.h"
#include "content/load/loader.h"

const Field FORM_FIELDS[] = {{0}};

void loader_define_form(Loader *loader, Definition *definition, Json json) {
    fields_read(json, FORM_FIELDS, definition, loader->problems);
}
