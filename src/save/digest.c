#include "save/digest.h"

#include "core/hash.h"
#include "save/database.h"

static const char *const QUERIES[] = {
    "SELECT value FROM meta WHERE key = 'game'",
    "SELECT id, path, recipe FROM worlds",
    "SELECT world, x, z, data FROM columns",
    "SELECT ref, base, world, cell_x, cell_z, data, wake FROM entities",
    "SELECT world, cell_x, cell_z, subject, key, text FROM notes",
    "SELECT key, value FROM ledger",
};

// Rows are summed, so their order does not matter.
static void add_row(sqlite3_stmt *row, void *sum) {
    uint64_t hash = 0;
    for (int i = 0; i < sqlite3_column_count(row); i++) {
        const void *bytes = sqlite3_column_blob(row, i);
        hash = hash_mix(hash + 1) + hash_bytes(bytes, (size_t)sqlite3_column_bytes(row, i));
    }
    *(uint64_t *)sum += hash_mix(hash);
}

bool save_digest(Save *save, uint64_t *out, Error *err) {
    bool ok = true;
    *out = 0;
    mutex_lock(save->reader_lock);
    for (size_t i = 0; ok && i < COUNT_OF(QUERIES); i++) {
        ok = database_run(&save->reader, QUERIES[i], NULL, add_row, out, err);
        *out = hash_mix(*out);
    }
    mutex_unlock(save->reader_lock);
    return ok;
}
