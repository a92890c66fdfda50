#include "app/replay/recorder.h"

#include <inttypes.h>

#include "app/replay/recording.h"
#include "core/os/file.h"
#include "core/os/system.h"

enum { BLOCK_BYTES = 64 << 10 };
static const double POLL_SECONDS = 0.002;

struct Recorder {
    RecordingWriter writer;
    int64_t ticks;
    bool stopped;
    Error failure;
};

static bool copy_save(const Save *save, Text *out, Error *err) {
    char *path = text_format("%s.%016" PRIx64, save_path(save), system_random());
    Backup *backup = save_backup_start(save, path, err);
    WriteResult result = WRITE_FAILED;
    while (backup && (result = save_backup_result(backup, err)) == WRITE_PENDING) clock_sleep(POLL_SECONDS);
    save_backup_destroy(backup);
    bool ok = result == WRITE_DONE && file_read(path, RECORDING_MAX_BYTES, out, err);
    file_remove(path);
    free(path);
    return ok;
}

Recorder *recorder_create(const GameDesc *desc, const Save *save, Error *err) {
    Recorder *recorder = mem_copy(&(Recorder){.writer.path = desc->record}, sizeof *recorder);
    Entry entry = {ENTRY_START, .start = {NINEFOLD_VERSION, (char *)desc->seed, (char *)desc->preset,
                                          (char *)desc->difficulty, (char *)desc->player, desc->creative,
                                          desc->cell_radius, .residency = desc->residency}};
    bool ok = copy_save(save, &entry.start.save, err) && recording_begin(&recorder->writer, err);
    if (ok) recording_add(&recorder->writer, &entry);
    array_deinit(&entry.start.save);
    if (ok && recording_flush(&recorder->writer, err)) return recorder;
    return recorder_destroy(recorder), NULL;
}

static void add(Recorder *recorder, Entry *entry) {
    if (recorder->stopped) return;
    recording_add(&recorder->writer, entry);
    recorder->ticks += entry->kind == SIM_ADVANCE;
    bool is_due = entry->kind >= SIM_SAVE || recorder->writer.block.count >= BLOCK_BYTES;
    recorder->stopped = is_due && !recording_flush(&recorder->writer, &recorder->failure);
    if (recorder->stopped) log_line("The recording stops here: %s", recorder->failure.message);
}

static void see_step(void *recorder, SimStep step, Command *command) {
    Entry entry = {(int)step, .command = command ? *command : (Command){0}};
    add(recorder, &entry);
    if (command) *command = entry.command;
}

SimWitness recorder_witness(Recorder *recorder) { return (SimWitness){recorder ? see_step : NULL, recorder}; }

void recorder_note_mods(Recorder *recorder, const ModSet *mods) {
    if (!recorder) return;
    Entry entry = entry_of_mods(mods);
    add(recorder, &entry);
    entry_deinit(&entry);
}

bool recorder_finish(Recorder *recorder, Sim *sim, Error *err) {
    if (!recorder) return true;
    Entry end = {ENTRY_END, .hash = 0};
    recorder->stopped = recorder->stopped || !sim_hash(sim, &end.hash, &recorder->failure);
    add(recorder, &end);
    if (recorder->stopped) return error_set(err, "the recording has no end: %s", recorder->failure.message);
    recorder->stopped = true;
    log_line("Recorded %" PRId64 " ticks in %s. The game's hash is %016" PRIx64 ".", recorder->ticks,
             recorder->writer.path, end.hash);
    return true;
}

void recorder_destroy(Recorder *recorder) {
    if (recorder) array_deinit(&recorder->writer.block);
    free(recorder);
}
