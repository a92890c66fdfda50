// An LD_PRELOAD shim that appends a line to the file named by FRAMETIME_LOG after each buffer swap, holding
// CLOCK_MONOTONIC in nanoseconds. It sees swaps that are linked directly, found with dlsym (as GLFW does) or
// found with a GetProcAddress. Its state is global because the functions that it replaces take no context.
//
// glibc only. Build it with -O2: dlsym(RTLD_NEXT) resolves relative to its caller, so the pass-through in
// dlsym below has to be a tail call.
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// ISO C has no cast between pointers to functions and to objects; POSIX requires one.
#define CAST(Type, pointer) (__extension__(Type)(pointer))

typedef void *(*DlsymFn)(void *, const char *);
typedef void *(*GetProcFn)(const char *);
typedef void (*GlxSwapFn)(void *, unsigned long);
typedef unsigned (*EglSwapFn)(void *, void *);

void glXSwapBuffers(void *display, unsigned long drawable);
unsigned eglSwapBuffers(void *display, void *surface);
void *glXGetProcAddress(const char *name);
void *glXGetProcAddressARB(const char *name);
void *eglGetProcAddress(const char *name);

enum { GLX_SWAP, EGL_SWAP, GLX_PROC, GLX_PROC_ARB, EGL_PROC, HOOK_COUNT };

static struct {
    const char *name;
    void *ours;
    void *real;
} hooks[HOOK_COUNT] = {
    [GLX_SWAP] = {"glXSwapBuffers", CAST(void *, glXSwapBuffers), NULL},
    [EGL_SWAP] = {"eglSwapBuffers", CAST(void *, eglSwapBuffers), NULL},
    [GLX_PROC] = {"glXGetProcAddress", CAST(void *, glXGetProcAddress), NULL},
    [GLX_PROC_ARB] = {"glXGetProcAddressARB", CAST(void *, glXGetProcAddressARB), NULL},
    [EGL_PROC] = {"eglGetProcAddress", CAST(void *, eglGetProcAddress), NULL},
};

static DlsymFn libc_dlsym(void) {
    static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5"};
    static DlsymFn fn;
    for (size_t i = 0; !fn && i < sizeof versions / sizeof *versions; i++)
        fn = CAST(DlsymFn, dlvsym(RTLD_NEXT, "dlsym", versions[i]));
    if (!fn) {
        fputs("frametime: cannot find glibc's dlsym\n", stderr);
        abort();
    }
    return fn;
}

static int hook_index(const char *name) {
    for (int i = 0; i < HOOK_COUNT; i++)
        if (strcmp(name, hooks[i].name) == 0) return i;
    return -1;
}

static void *real(int hook) {
    if (!hooks[hook].real) hooks[hook].real = libc_dlsym()(RTLD_NEXT, hooks[hook].name);
    return hooks[hook].real;
}

// Given what a lookup of `name` found, returns what the program should get instead.
static void *substitute(const char *name, void *found) {
    int hook = hook_index(name);
    if (hook < 0 || !found || found == hooks[hook].ours) return found;
    if (!hooks[hook].real) hooks[hook].real = found;
    return hooks[hook].ours;
}

static void log_swap(void) {
    static int opened, fd = -1;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (!opened) {
        const char *path = getenv("FRAMETIME_LOG");
        opened = 1;
        if (path) fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
        if (path && fd < 0) perror(path);
    }
    if (fd >= 0) dprintf(fd, "%lld\n", now.tv_sec * 1000000000LL + now.tv_nsec);
}

void glXSwapBuffers(void *display, unsigned long drawable) {
    CAST(GlxSwapFn, real(GLX_SWAP))(display, drawable);
    log_swap();
}

unsigned eglSwapBuffers(void *display, void *surface) {
    unsigned ok = CAST(EglSwapFn, real(EGL_SWAP))(display, surface);
    log_swap();
    return ok;
}

static void *get_proc(int hook, const char *name) {
    GetProcFn fn = CAST(GetProcFn, real(hook));
    return fn ? substitute(name, fn(name)) : NULL;
}

void *glXGetProcAddress(const char *name) { return get_proc(GLX_PROC, name); }
void *glXGetProcAddressARB(const char *name) { return get_proc(GLX_PROC_ARB, name); }
void *eglGetProcAddress(const char *name) { return get_proc(EGL_PROC, name); }

void *dlsym(void *restrict handle, const char *restrict name) {
    if (hook_index(name) < 0) return libc_dlsym()(handle, name);
    return substitute(name, libc_dlsym()(handle, name));
}
