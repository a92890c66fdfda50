#include "core/os/system.h"

#include <ifaddrs.h>
#include <malloc.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, 0};

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void) { return read_clock(CLOCK_MONOTONIC); }
double clock_thread_seconds(void) { return read_clock(CLOCK_THREAD_CPUTIME_ID); }

void clock_sleep(double seconds) {
    if (seconds <= 0) return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

void clock_format_date(char *out, size_t size) {
    time_t now = time(NULL);
    struct tm local;
    strftime(out, size, "%Y-%m-%d_%H-%M-%S", localtime_r(&now, &local));
}

int64_t clock_date(void) { return time(NULL); }

void clock_format_moment(int64_t date, char *out, size_t size) {
    struct tm local;
    if (!localtime_r(&(time_t){date}, &local) || !strftime(out, size, "%Y-%m-%d %H:%M:%S", &local))
        *out = '\0';
}

void clock_format_day(int64_t date, char *out, size_t size) {
    char moment[32];
    clock_format_moment(date, moment, sizeof moment);
    snprintf(out, size, "%.*s", (int)strcspn(moment, " "), moment);
}

// The first that can broadcast, which leaves out loopback and most tunnels.
uint32_t system_lan_address(void) {
    enum { WANTED = IFF_RUNNING | IFF_BROADCAST };
    struct ifaddrs *all = NULL;
    uint32_t address = 0;
    if (getifaddrs(&all)) return 0;
    for (const struct ifaddrs *one = all; one && !address; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET && (one->ifa_flags & WANTED) == WANTED)
            address = ((const struct sockaddr_in *)(const void *)one->ifa_addr)->sin_addr.s_addr;
    freeifaddrs(all);
    return address;
}

void system_keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

void system_return_freed_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

int system_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

uint64_t system_random(void) {
    uint64_t value = 0;
    return getrandom(&value, sizeof value, 0) == sizeof value ? value : (uint64_t)(clock_seconds() * 1e9);
}

size_t system_memory_used(void) {
    char line[128] = "", *resident = NULL;
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file) return 0;
    if (fgets(line, sizeof line, file)) strtoull(line, &resident, 10);
    fclose(file);
    return resident ? strtoull(resident, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE) : 0;
}

void system_hold_signals(void) {
    sigset_t held;
    sigemptyset(&held);
    for (const int *stop = STOP_SIGNALS; *stop; stop++) {
        // Under nohup a hang-up is ignored, and holding it would undo that.
        struct sigaction current;
        sigaction(*stop, NULL, &current);
        if (*stop != SIGHUP || current.sa_handler != SIG_IGN) sigaddset(&held, *stop);
    }
    pthread_sigmask(SIG_BLOCK, &held, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool system_stop_requested(void) {
    sigset_t pending;
    sigpending(&pending);
    for (const int *stop = STOP_SIGNALS; *stop; stop++)
        if (sigismember(&pending, *stop)) return true;
    return false;
}
