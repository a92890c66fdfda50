// Linked into AddressSanitizer builds. Mesa is unloaded at exit, and what it still held would then show as
// leaks with no names to suppress them by. Keeping it loaded hides those, and no others.
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
