// The limits of a crash report. Each trial has a child that crashes.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/os/crash.h"
#include "core/os/file.h"
#include "limits/probe.h"

static int ending_signal(pid_t child) {
    int status = 0;
    check(waitpid(child, &status, 0) == child && WIFSIGNALED(status), "the child did not crash");
    return WTERMSIG(status);
}

// NOLINTNEXTLINE(misc-no-recursion)
static __attribute__((noinline)) int64_t descend(int64_t depth) {
    volatile int64_t kept = depth; // So that it stays a call, and far down overflows the stack.
    if (depth > 0) descend(depth - 1);
    else raise(SIGSEGV);
    return kept;
}

static int64_t calls_reported(const char *name, int64_t depth) {
    char *folder = probe_path(name);
    pid_t child = fork();
    if (!child) crash_watch(folder), descend(depth), _exit(0);
    assert_int_equal(ending_signal(child), SIGSEGV);
    TextList names = {0};
    Error err;
    check(folder_list(folder, &names, &err) && names.count == 1, "there is no report");
    char *path = text_join(folder, "/", names.items[0]);
    Text report = {0};
    check(file_read(path, 1 << 20, &report, &err), "%s", err.message);
    int64_t count = 0;
    for (const char *at = report.items; (at = strstr(at, "+0x")); at++) count++;
    array_deinit(&report), text_list_deinit(&names);
    free(folder), free(path);
    return count;
}

// A first crash, with no depth, tells how many calls there are anyway.
static void calls(int64_t size, Finding *found) {
    int64_t usual = 0;
    for (volatile int deep = 0; deep < 2; deep++) // One place calls both, so that they have the same callers.
        usual = found->count = calls_reported(deep ? "deep" : "shallow", deep ? size - usual : 0);
}

// With no folder the report goes to standard error, and that is a full pipe for so many seconds.
static void stall(int64_t size, Finding *found) {
    int ends[2];
    assert_int_equal(pipe2(ends, O_NONBLOCK), 0);
    char bytes[4096] = {0};
    while (write(ends[1], bytes, sizeof bytes) > 0) continue;
    fcntl(ends[0], F_SETFL, 0), fcntl(ends[1], F_SETFL, 0);
    char *nowhere = probe_path("missing/crashes");
    pid_t child = fork();
    if (!child) dup2(ends[1], STDERR_FILENO), crash_watch(nowhere), abort();
    close(ends[1]);
    poll(&(struct pollfd){.fd = ends[0]}, 1, (int)size * 1000); // Or until the child has gone.
    while (read(ends[0], bytes, sizeof bytes) > 0) continue;
    if (ending_signal(child) != SIGABRT) error_set(&found->complaint, "the report was cut short");
    close(ends[0]), free(nowhere);
}

static void reports(int64_t size, Finding *found) {
    char *folder = probe_path("crashes"), name[32] = "";
    test_write(folder, "0 notes.txt", "the player's own");
    for (int64_t i = 0; i < size; i++) {
        snprintf(name, sizeof name, "%d-7.txt", (int)(1800000000 + i));
        test_write(folder, name, "a report");
    }
    crash_watch(folder);
    TextList names = {0};
    Error err;
    check(folder_list(folder, &names, &err), "%s", err.message);
    assert_string_equal(names.items[0], "0 notes.txt");
    assert_string_equal(names.items[names.count - 1], name);
    found->count = (int64_t)names.count - 1;
    text_list_deinit(&names);
    free(folder);
}

int main(int argc, char **argv) {
    static const Probe PROBES[] = {{"calls", calls}, {"stall", stall}, {"reports", reports}};
    return probe_main(argc, argv, PROBES, COUNT_OF(PROBES));
}
