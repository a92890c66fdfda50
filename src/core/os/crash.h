// crash.h: the report that is written when the process crashes. Its state is the process's, as signals are.
#pragma once

// Call once, before any thread starts. From then on a fault or an abort writes a report into `folder`, and
// then ends the process as it would have. All but the newest 100 reports there are removed.
void crash_watch(const char *folder);
void crash_note_mods(const char *lines); // For the report. Copies the first 64 KB. Any thread.
// Calls `run` with a spare stack, on which to report that it has overflowed its own. For each new thread.
void crash_guard(void (*run)(void *context), void *context);
