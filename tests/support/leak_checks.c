// Linked into AddressSanitizer builds, so that the search for leaks is true.
#include <dlfcn.h>

// Mesa is unloaded at exit, and what it still held would then show as leaks with no names to suppress them
// by. Keeping it loaded hides those, and no others.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// Up to GCC 13, the sanitizer takes a thread's storage for an old glibc's if it happens to lie 16 bytes into
// a page, and the search for leaks then crashes. That storage is searched without this, as the loader's own.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__asan_default_options(void) { return "intercept_tls_get_addr=0"; }
// NOLINTEND(bugprone-reserved-identifier)
