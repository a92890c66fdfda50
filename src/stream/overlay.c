#include "stream/overlay.h"

#include <inttypes.h>

#include "core/os/thread.h"
#include "stream/column_record.h"

typedef struct {
    Column *column;        // NULL if it is only here for being damaged.
    uint64_t serial;       // Of the first batch that has it as it is; 0 until one does.
    bool damaged;          // The stored one could not be read, and is to be set aside.
    uint64_t aside_serial; // Of the first batch that does so. Once that is on disk, the stored one is sound.
} Unsaved;

struct SaveOverlay {
    Save *save;
    int64_t world;
    const Terrain *terrain;
    Mutex *mutex;
    Map unsaved; // ColumnPos to Unsaved, under the mutex.
};

typedef struct {
    CellSource source;
    SaveOverlay *overlay;
    CellSource *under;
} OverlaySource;

SaveOverlay *overlay_create(Save *save, int64_t world, const Terrain *terrain) {
    SaveOverlay overlay = {.save = save, .world = world, .terrain = terrain, .mutex = mutex_create()};
    return mem_copy(&overlay, sizeof overlay);
}

static Unsaved *unsaved_at(const SaveOverlay *overlay, size_t index) {
    return overlay->unsaved.entries.items[index].pointer;
}

void overlay_destroy(SaveOverlay *overlay) {
    for (size_t i = 0; i < overlay->unsaved.entries.count; i++)
        column_release(unsaved_at(overlay, i)->column);
    map_deinit_freeing(&overlay->unsaved);
    mutex_destroy(overlay->mutex);
    free(overlay);
}

// With no column, notes that the stored one is damaged.
static void note(SaveOverlay *overlay, ColumnPos at, Column *column) {
    mutex_lock(overlay->mutex);
    MapEntry *entry = map_insert(&overlay->unsaved, VALUE_KEY(at));
    Unsaved *unsaved = entry->pointer = entry->pointer ? entry->pointer : mem_alloc(1, sizeof *unsaved);
    unsaved->serial = 0;
    if (column) {
        column_release(unsaved->column);
        unsaved->column = column_retain(column);
    } else unsaved->damaged = true;
    mutex_unlock(overlay->mutex);
}

void overlay_keep(SaveOverlay *overlay, Column *changed) { note(overlay, changed->at, changed); }

// Memory first, or one that was being saved could be missed in both.
void overlay_list_changed(SaveOverlay *overlay, ColumnPos first, ColumnPos last, int most,
                          ColumnPlaces *out) {
    mutex_lock(overlay->mutex);
    for (size_t i = 0; i < overlay->unsaved.entries.count; i++) {
        ColumnPos at = *(ColumnPos *)overlay->unsaved.entries.items[i].key;
        if (at.x >= first.x && at.x <= last.x && at.z >= first.z && at.z <= last.z) array_push(out, at);
    }
    mutex_unlock(overlay->mutex);
    Error err;
    if (!save_list_columns(overlay->save, overlay->world, first, last, most, out, &err))
        log_line("%s", err.message);
}

static void encode(const void *content, const void *column, Text *bytes, Map *names) {
    column_encode(content, column, bytes, names);
}
static void release_snapshot(void *column) { column_release(column); }

void overlay_add_to_batch(SaveOverlay *overlay, SaveBatch *batch) {
    mutex_lock(overlay->mutex);
    for (size_t i = 0; i < overlay->unsaved.entries.count; i++) {
        Unsaved *unsaved = unsaved_at(overlay, i);
        if (!unsaved->serial) unsaved->serial = save_serial(overlay->save);
        if (unsaved->damaged && !unsaved->aside_serial) unsaved->aside_serial = save_serial(overlay->save);
        array_push(
            &batch->columns,
            (ColumnRow){.world = overlay->world,
                        .at = *(ColumnPos *)overlay->unsaved.entries.items[i].key,
                        .set_aside = unsaved->damaged && !save_holds(overlay->save, unsaved->aside_serial),
                        .encode = encode,
                        .release = release_snapshot,
                        .context = overlay->terrain->content,
                        .snapshot = unsaved->column ? column_retain(unsaved->column) : NULL});
    }
    mutex_unlock(overlay->mutex);
}

bool overlay_is_empty(SaveOverlay *overlay) {
    mutex_lock(overlay->mutex);
    bool is_empty = !overlay->unsaved.entries.count;
    mutex_unlock(overlay->mutex);
    return is_empty;
}

void overlay_forget_saved(SaveOverlay *overlay) {
    mutex_lock(overlay->mutex);
    for (size_t i = overlay->unsaved.entries.count; i-- > 0;) {
        Unsaved *unsaved = unsaved_at(overlay, i);
        if (!unsaved->serial || !save_holds(overlay->save, unsaved->serial)) continue;
        ColumnPos at = *(ColumnPos *)overlay->unsaved.entries.items[i].key;
        map_remove(&overlay->unsaved, VALUE_KEY(at));
        column_release(unsaved->column);
        free(unsaved);
    }
    mutex_unlock(overlay->mutex);
}

void overlay_translate(SaveOverlay *overlay, const Translation *translation) {
    for (size_t i = 0; i < overlay->unsaved.entries.count; i++)
        if (unsaved_at(overlay, i)->column) column_translate(&unsaved_at(overlay, i)->column, translation);
}

// Only READ_FOUND gives a column. READ_FAILED is one that may well be sound, and that cannot be read now.
static ReadResult read_stored(SaveOverlay *overlay, ColumnPos at, Column **out) {
    Text bytes = {0};
    Error err;
    ReadResult result = save_read_column(overlay->save, overlay->world, at, &bytes, &err);
    if (bytes.count)
        *out = column_decode(overlay->terrain->content, at, overlay->terrain->shape, &bytes, &err);
    array_deinit(&bytes);
    if (result == READ_FAILED)
        log_line("%s; the blocks at x %" PRId64 ", z %" PRId64 " stay in the file, and cannot be built on",
                 err.message, at.x * CHUNK_EDGE, at.z * CHUNK_EDGE);
    if (*out || result != READ_FOUND) return result;
    save_report_damage(overlay->save,
                       "the blocks at x %" PRId64 ", z %" PRId64
                       " cannot be read (%s); they are set aside in "
                       "the file, and that land is generated again",
                       at.x * CHUNK_EDGE, at.z * CHUNK_EDGE, err.message);
    note(overlay, at, NULL);
    return READ_ABSENT;
}

static Column *column(CellSource *source, ColumnPos at, Arena *scratch) {
    OverlaySource *self = (OverlaySource *)source;
    mutex_lock(self->overlay->mutex);
    const Unsaved *unsaved = map_get(&self->overlay->unsaved, VALUE_KEY(at));
    Column *found = unsaved && unsaved->column ? column_retain(unsaved->column) : NULL;
    mutex_unlock(self->overlay->mutex);
    bool out_of_reach = !unsaved && read_stored(self->overlay, at, &found) == READ_FAILED;
    if (found && self->under->add_climate) self->under->add_climate(self->under, column_unshare(&found));
    if (!found) found = self->under->column(self->under, at, scratch);
    if (out_of_reach) column_unshare(&found)->provisional = true;
    return found;
}

static void load(CellSource *source, WorldCell *cell) {
    OverlaySource *self = (OverlaySource *)source;
    if (self->under->load) self->under->load(self->under, cell);
    Error err;
    if (!save_read_cell_entities(self->overlay->save, self->overlay->world, cell->at, &cell->entities,
                                 &err) ||
        !save_read_notes(self->overlay->save, (BookId){self->overlay->world, cell->at}, &cell->notes, &err))
        log_line("%s; the entities and notes of cell %" PRId64 ",%" PRId64 " stay in the file", err.message,
                 cell->at.x, cell->at.z);
}

static void release(CellSource *source, WorldCell *cell) {
    CellSource *under = ((OverlaySource *)source)->under;
    entity_rows_deinit(&cell->entities);
    note_rows_deinit(&cell->notes);
    if (under->release) under->release(under, cell);
}

static void destroy(CellSource *source) {
    CellSource *under = ((OverlaySource *)source)->under;
    under->destroy(under);
    free(source);
}

CellSource *overlay_source_create(SaveOverlay *overlay, CellSource *under) {
    OverlaySource source = {
        {.load = load, .column = column, .release = release, .destroy = destroy}, overlay, under};
    return mem_copy(&source, sizeof source);
}
