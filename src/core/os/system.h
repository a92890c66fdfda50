// system.h: the clock, signals, and facts about the machine and the process.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

double clock_seconds(void);        // Never goes backward; its origin means nothing.
double clock_thread_seconds(void); // The processor time that this thread has used. A system call.
void clock_sleep(double seconds);
void clock_format_date(char *out, size_t size);                 // Local time, fit for a file name.
int64_t clock_date(void);                                       // Seconds since 1970.
void clock_format_day(int64_t date, char *out, size_t size);    // Local: 2031-04-09.
void clock_format_moment(int64_t date, char *out, size_t size); // Local: 2031-04-09 17:05:59.

uint32_t system_lan_address(void); // This machine's, in network order; 0 if it has none. It contacts nobody.
int system_cores(void);
uint64_t system_random(void);
size_t system_memory_used(void); // Resident bytes.
// Software OpenGL frees megabytes after each frame. This keeps them for the next, rather than faulting them
// in again.
void system_keep_freed_memory(void);
void system_return_freed_memory(void); // Takes up to some 15 ms, in which other threads may wait too.

// Call before any thread starts. SIGINT, SIGTERM and SIGHUP then wait to be asked for instead of ending the
// process, and a closed pipe or a file size limit fails the write.
void system_hold_signals(void);
bool system_stop_requested(void);
