// The save thread: encodes, compresses and commits each batch.
#include <assert.h>
#include <zstd.h>

#include "save/archive.h"
#include "save/repair/damage.h"

typedef struct {
    Database *database;
    ZSTD_CCtx *compressor;
    Error *err;
} Writer;

static bool run(Writer *writer, const char *sql, const Value *values) {
    return database_run(writer->database, sql, values, NULL, NULL, writer->err);
}

static bool write_column(Writer *writer, const ColumnRow *row, Map *names) {
    Value place[5] = {SQL_INTEGER(row->world), SQL_INTEGER(row->at.x), SQL_INTEGER(row->at.z)};
    if (row->set_aside && !(run(writer,
                                "INSERT INTO damaged_columns SELECT " COLUMN_FIELDS " FROM columns "
                                "WHERE world = ? AND x = ? AND z = ?",
                                place) &&
                            run(writer, "DELETE FROM columns WHERE world = ? AND x = ? AND z = ?", place)))
        return false;
    if (!row->snapshot) return true;
    Text bytes = {0};
    row->encode(row->context, row->snapshot, &bytes, names);
    size_t room = ZSTD_compressBound(bytes.count);
    void *packed = mem_alloc(1, room);
    size_t size = ZSTD_compress2(writer->compressor, packed, room, bytes.items, bytes.count);
    place[3] = (Value){VALUE_BYTES, (int64_t)size, packed};
    bool ok = ZSTD_isError(size)
                  ? error_set(writer->err, "%s: %s", writer->database->path, ZSTD_getErrorName(size))
                  : run(writer, "REPLACE INTO columns VALUES (?, ?, ?, ?, crc32(?1, ?2, ?3, ?4))", place);
    free(packed);
    array_deinit(&bytes);
    return ok;
}

static bool write_entity(Writer *writer, const EntityRow *row) {
    if (!row->data) return run(writer, "DELETE FROM entities WHERE ref = ?", SQL_VALUES(SQL_TEXT(row->ref)));
    Value x = SQL_INTEGER(row->cell.x), z = SQL_INTEGER(row->cell.z);
    if (!row->indexed) x.type = z.type = VALUE_NULL;
    Value wake = {row->wake ? VALUE_INTEGER : VALUE_NULL, row->wake, NULL};
    return run(writer,
               "REPLACE INTO entities VALUES (?, ?, ?, ?, ?, ?, ?, crc32(?1, ?2, ?3, ?4, ?5, ?6, ?7))",
               SQL_VALUES(SQL_TEXT(row->ref), SQL_TEXT(row->base), SQL_INTEGER(row->world), x, z,
                          SQL_TEXT(row->data), wake));
}

static bool write_note(Writer *writer, const NoteRow *row) {
    Value values[7] = {SQL_INTEGER(row->book.world),
                       SQL_INTEGER(row->book.cell.x),
                       SQL_INTEGER(row->book.cell.z),
                       SQL_TEXT(row->subject),
                       SQL_TEXT(row->key),
                       row->text ? SQL_TEXT(row->text) : (Value){0}};
    return run(writer,
               row->text ? "REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?, crc32(?1, ?2, ?3, ?4, ?5, ?6))"
                         : "DELETE FROM notes WHERE (world, cell_x, cell_z, subject, key) = (?, ?, ?, ?, ?)",
               values);
}

// Each batch deletes more old ones than it adds new.
static bool write_deeds(Writer *writer, const SaveBatch *batch) {
    enum { MORE = 1000 };
    for (size_t i = 0; i < batch->deeds.count; i++) {
        const DeedRow *row = &batch->deeds.items[i];
        if (!run(writer, "REPLACE INTO deeds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_INTEGER(row->id), SQL_INTEGER(row->date), SQL_INTEGER(row->world),
                            SQL_INTEGER(row->at.x), SQL_INTEGER(row->at.y), SQL_INTEGER(row->at.z),
                            SQL_TEXT(row->who), SQL_TEXT(row->was), SQL_TEXT(row->now),
                            SQL_INTEGER(row->added), SQL_INTEGER(row->undone))))
            return false;
    }
    return !batch->deeds_expire ||
           run(writer, "DELETE FROM deeds WHERE id < (SELECT min(id) FROM deeds) + ? AND date < ?",
               SQL_VALUES(SQL_INTEGER((int64_t)batch->deeds.count + MORE), SQL_INTEGER(batch->deeds_expire)));
}

static bool write_texts(Writer *writer, const char *sql, const Map *texts) {
    for (size_t i = 0; i < texts->entries.count; i++) {
        const MapEntry *entry = &texts->entries.items[i];
        if (!run(writer, sql, SQL_VALUES(SQL_TEXT(entry->key), SQL_TEXT(entry->pointer)))) return false;
    }
    return true;
}

static bool write_batch(Writer *writer, SaveBatch *batch) {
    bool ok = run(writer, "BEGIN IMMEDIATE", NULL) &&
              write_texts(writer, "REPLACE INTO meta VALUES (?, ?, crc32(?1, ?2))", &batch->meta) &&
              write_texts(writer, "REPLACE INTO ledger VALUES (?, ?)", &batch->ledger);
    for (size_t i = 0; ok && i < batch->worlds.count; i++) {
        const WorldRow *row = &batch->worlds.items[i];
        ok = run(writer, "REPLACE INTO worlds VALUES (?, ?, ?, crc32(?1, ?2, ?3))",
                 SQL_VALUES(SQL_INTEGER(row->id), SQL_TEXT(row->path), SQL_TEXT(row->recipe)));
    }
    for (size_t i = 0; ok && i < batch->columns.count; i++)
        ok = write_column(writer, &batch->columns.items[i], &batch->names);
    for (size_t i = 0; ok && i < batch->entities.count; i++)
        ok = write_entity(writer, &batch->entities.items[i]);
    for (size_t i = 0; ok && i < batch->notes.count; i++) ok = write_note(writer, &batch->notes.items[i]);
    for (size_t i = 0; ok && i < batch->names.entries.count; i++)
        ok = run(writer, "INSERT OR IGNORE INTO names VALUES (?)",
                 SQL_VALUES(SQL_TEXT(batch->names.entries.items[i].key)));
    return database_end_transaction(writer->database, ok && write_deeds(writer, batch), writer->err);
}

static bool write_past_damage(Save *save, Writer *writer, SaveBatch *batch) {
    for (bool mended = false;; mended = true) {
        mutex_lock(save->writer_lock);
        uint64_t mends = save->mends;
        save->writer.failure = SQLITE_OK;
        bool ok = write_batch(writer, batch), damaged = !ok && database_is_corrupt(&save->writer);
        mutex_unlock(save->writer_lock);
        if (!damaged || mended || !save_mend(save, mends, writer->err)) return ok;
    }
}

static void finish_drafts(EntityRows *rows) {
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].draft) rows->items[i].data = rows->items[i].finish(rows->items[i].draft);
}

static void batch_destroy(SaveBatch *batch) {
    for (size_t i = 0; i < batch->columns.count; i++) {
        const ColumnRow *row = &batch->columns.items[i];
        if (row->snapshot) row->release(row->snapshot);
    }
    array_deinit(&batch->columns);
    map_deinit_freeing(&batch->meta);
    map_deinit_freeing(&batch->ledger);
    map_deinit(&batch->names);
    world_rows_deinit(&batch->worlds);
    entity_rows_deinit(&batch->entities);
    note_rows_deinit(&batch->notes);
    deed_rows_deinit(&batch->deeds);
    free(batch);
}

void save_thread_main(void *context) {
    Save *save = context;
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_checksumFlag, 1);
    for (;;) {
        SaveBatch *batch = NULL;
        if (!queue_pop(save->batches, &batch, WAIT_FOREVER)) continue;
        if (!batch) break;
        finish_drafts(&batch->entities);
        WriteOutcome outcome = {0};
        outcome.ok = write_past_damage(save, &(Writer){&save->writer, compressor, &outcome.error}, batch);
        batch_destroy(batch);
        queue_push(save->results, &outcome);
        if (outcome.ok) schedule_follow(save);
    }
    ZSTD_freeCCtx(compressor);
}

uint64_t save_serial(const Save *save) { return save->next_serial; }
bool save_holds(const Save *save, uint64_t serial) { return serial <= save->committed_serial; }
bool save_is_writing(const Save *save) { return save->writing; }

void save_give_batch(Save *save, SaveBatch *batch) {
    assert(!save->writing);
    queue_push(save->batches, &(SaveBatch *){mem_copy(batch, sizeof *batch)});
    *batch = (SaveBatch){0};
    save->writing = true;
    save->next_serial++;
}

WriteResult save_take_result(Save *save, bool wait, Error *err) {
    WriteOutcome outcome;
    if (!save->writing || !queue_pop(save->results, &outcome, wait ? WAIT_FOREVER : 0)) return WRITE_PENDING;
    save->writing = false;
    if (outcome.ok) save->committed_serial = save->next_serial - 1;
    else *err = outcome.error;
    return outcome.ok ? WRITE_DONE : WRITE_FAILED;
}

bool save_write_meta(Save *save, const char *key, const char *text, Error *err) {
    SaveBatch batch = {0};
    map_insert(&batch.meta, TEXT_KEY(key))->pointer = mem_copy_text(text);
    save_give_batch(save, &batch);
    return save_take_result(save, true, err) == WRITE_DONE;
}
