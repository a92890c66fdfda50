// Reads lang/.
#include "content/load/loader.h"

void loader_read_lang(Loader *loader, Shelf *shelf) { (void)loader, (void)shelf; }
