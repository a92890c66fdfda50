// The heap and its locks may be what is broken, so the handler allocates nothing.
#include "core/os/crash.h"

#include <dlfcn.h>
#include <elf.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/os/file.h"

enum {
    MOST_REPORTS = 100,
    MOST_FRAMES = 64,
    PATH_BYTES = 4096,
    SPARE_STACK_BYTES = 64 << 10,
    MOST_SECONDS = 10
};

static const struct {
    int number;
    const char *name;
} FAULTS[] = {{SIGSEGV, "SIGSEGV, a bad address"},
              {SIGBUS, "SIGBUS, unreadable memory"},
              {SIGFPE, "SIGFPE, bad arithmetic"},
              {SIGILL, "SIGILL, a bad instruction"},
              {SIGABRT, "SIGABRT, a failed check or no memory"}};

// A global, since a signal handler is given no context.
static struct {
    char folder[PATH_BYTES], mods[64 << 10], main_spare_stack[SPARE_STACK_BYTES];
    struct sigaction earlier[COUNT_OF(FAULTS)];
    atomic_bool noting, reporting;
} watch;

static void put(int file, const char *text) {
    ssize_t written = write(file, text, strlen(text));
    (void)written; // There is nobody left to tell.
}

static PRINTF_LIKE(2) void print(int file, const char *format, ...) {
    char line[PATH_BYTES + 256];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    put(file, line);
}

// The dynamic linker knows only exported names, so the program's own come from the symbol table in its file.
static const char *map_program(void) {
    int file = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    struct stat facts;
    void *image = file >= 0 && fstat(file, &facts) == 0
                      ? mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_PRIVATE, file, 0)
                      : MAP_FAILED;
    return image == MAP_FAILED ? NULL : image;
}

static const char *function_at(const char *image, uintptr_t offset) {
    const ElfW(Ehdr) *header = (const void *)image;
    const ElfW(Shdr) *sections = (const void *)(image + header->e_shoff);
    for (const ElfW(Shdr) *table = sections; table < sections + header->e_shnum; table++) {
        const ElfW(Sym) *symbols = (const void *)(image + table->sh_offset);
        for (size_t i = 0; table->sh_type == SHT_SYMTAB && i < table->sh_size / sizeof *symbols; i++)
            if (ELF64_ST_TYPE(symbols[i].st_info) == STT_FUNC &&
                offset - symbols[i].st_value < symbols[i].st_size)
                return image + sections[table->sh_link].sh_offset + symbols[i].st_name;
    }
    return NULL;
}

static void print_backtrace(int file) {
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES);
    const char *image = map_program();
    Dl_info own = {0};
    dladdr(&watch, &own);
    for (int i = 0; i < count; i++) {
        const char *call = (const char *)frames[i] - 1; // A frame holds where the call returns to.
        Dl_info place = {0};
        dladdr(call, &place);
        uintptr_t offset = (uintptr_t)call - (uintptr_t)place.dli_fbase;
        const char *name =
            image && place.dli_fbase == own.dli_fbase ? function_at(image, offset) : place.dli_sname;
        const char *slash = place.dli_fname ? strrchr(place.dli_fname, '/') : NULL;
        print(file, "  %s (%s+0x%zx)\n", name ? name : "?", slash ? slash + 1 : "ninefold", (size_t)offset);
    }
}

static void write_report(const char *fault) {
    char path[PATH_BYTES + 64], thread[16] = "";
    snprintf(path, sizeof path, "%s/%lld-%d.txt", watch.folder, (long long)time(NULL), (int)getpid());
    mkdir(watch.folder, 0777);
    int opened = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    int file = opened >= 0 ? opened : STDERR_FILENO;
    prctl(PR_GET_NAME, thread);
    print(file, "Ninefold %s crashed: %s, on the thread \"%s\".\n\nMods:\n", NINEFOLD_VERSION, fault, thread);
    put(file, *watch.mods ? watch.mods : "  none yet\n");
    put(file, "\nBacktrace:\n");
    print_backtrace(file);
    if (opened >= 0) print(STDERR_FILENO, "Ninefold has crashed. The report is in %s\n", path);
}

static void on_fault(int number, siginfo_t *cause, void *context) {
    (void)context;
    size_t fault = 0;
    while (fault + 1 < COUNT_OF(FAULTS) && FAULTS[fault].number != number) fault++;
    if (atomic_exchange(&watch.reporting, true)) sleep(MOST_SECONDS); // The first thread ends the process.
    else {
        alarm(MOST_SECONDS);
        write_report(FAULTS[fault].name);
        alarm(0);
    }
    sigaction(number, &watch.earlier[fault], NULL);
    if (cause->si_code <= 0) raise(number); // One that was not sent comes again by itself.
}

// A sanitizer brings its own, which must stay.
static bool lend_stack(char *spare) {
    stack_t current;
    return sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE &&
           sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = SPARE_STACK_BYTES}, NULL) == 0;
}

// A server that is restarted whenever it falls could otherwise fill its disk. The names begin with the time.
static void remove_old_reports(const char *folder) {
    TextList names = {0};
    folder_list(folder, &names, &(Error){0});
    for (size_t i = names.count, kept = 0; i-- > 0;) {
        const char *name = names.items[i];
        if (!text_equal(name + strspn(name, "0123456789-"), ".txt") || kept++ < MOST_REPORTS) continue;
        char *path = text_join(folder, "/", name);
        file_remove(path);
        free(path);
    }
    text_list_deinit(&names);
}

void crash_watch(const char *folder) {
    remove_old_reports(folder);
    snprintf(watch.folder, sizeof watch.folder, "%s", folder);
    backtrace((void *[1]){NULL}, 1); // The first call loads a library.
    lend_stack(watch.main_spare_stack);
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) sigaction(FAULTS[i].number, &action, &watch.earlier[i]);
}

void crash_note_mods(const char *lines) {
    if (atomic_exchange(&watch.noting, true)) return;
    snprintf(watch.mods, sizeof watch.mods, "%s", lines);
    watch.noting = false;
}

void crash_guard(void (*run)(void *context), void *context) {
    char spare[SPARE_STACK_BYTES];
    bool lent = lend_stack(spare);
    run(context);
    if (lent) sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}
