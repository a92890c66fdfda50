// recording.h: the file that --record writes and --replay reads: how a game began, each step that its
// simulation took, and the hash that it ended with. Commands are as they are on the wire.
//
// After RECORDING_MAGIC come blocks: 4 bytes of size, 8 of the hash of the rest, and whole entries. So what
// was written before a crash can still be read. The first entry is ENTRY_START, and the last is ENTRY_END.
#pragma once
#include "app/modding/modset.h"
#include "sim/sim.h"

#define RECORDING_MAGIC "Ninefold recording\n"
enum { RECORDING_MAX_BYTES = 1 << 30 };

// Those below ENTRY_START are SimSteps.
enum { ENTRY_START = SIM_STEPS, ENTRY_MODS, ENTRY_END, ENTRY_KINDS };

typedef struct {
    char *release; // That made it. No other is sure to play the same game.
    char *seed, *preset, *difficulty, *player;
    bool creative;
    int cell_radius, residency;
    Text save; // The whole file, as it was.
} RecordedStart;

// After the start, and after each reload.
typedef struct {
    char *choices; // As mod_choices_write gives them.
    char *running; // Their ids and versions.
    uint64_t numbering;
} RecordedMods;

typedef struct {
    int kind;
    union {
        Command command;
        RecordedStart start;
        RecordedMods mods;
        uint64_t hash;
    };
} Entry;

void entry_deinit(Entry *entry);
Entry entry_of_mods(const ModSet *mods);

// Zero, with a path, is ready to use.
typedef struct {
    const char *path;
    Text block;
    uint64_t written;
} RecordingWriter;

bool recording_begin(RecordingWriter *writer, Error *err); // It replaces no file but a recording.
// The entry becomes what a reader will find, which may be rounded.
void recording_add(RecordingWriter *writer, Entry *entry);
bool recording_flush(RecordingWriter *writer, Error *err);

typedef struct {
    const char *path;
    Text file;
    size_t at, block_end;
} RecordingReader;

bool recording_open(RecordingReader *reader, const char *path, Error *err); // Deinit `file` either way.
// `content` is for checking commands. Deinit the entry either way.
bool recording_next(RecordingReader *reader, const Content *content, Entry *out, Error *err);
