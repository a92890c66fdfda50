// Reading round the broken pages of a file. A scan stops at one, so it is taken up again beyond it.
#include "save/repair/damage.h"

enum { SUBJECT, ROWID, FIRST_FIELD }; // What a scan selects. The subject is null for a sound row.

typedef struct {
    const Table *table;
    Database *from, *into;
    char *select;               // With no WHERE or ORDER BY.
    sqlite3_stmt *keep, *aside; // Each inserts a row.
    int64_t next;               // No rowid below this is left to copy.
    TextList *set_aside;
    bool failed; // For some other reason than damage.
    Error *err;
} Salvage;

static void copy_row(sqlite3_stmt *row, void *context) {
    Salvage *salvage = context;
    int64_t rowid = sqlite3_column_int64(row, ROWID);
    salvage->next = MAX(salvage->next, MIN(rowid, INT64_MAX - 1) + 1);
    bool damaged = sqlite3_column_type(row, SUBJECT) != SQLITE_NULL;
    if (damaged) verify_add_subject(row, salvage->set_aside);
    sqlite3_stmt *insert = damaged ? salvage->aside : salvage->keep;
    for (int i = 0; i < sqlite3_bind_parameter_count(insert); i++)
        sqlite3_bind_value(insert, i + 1, sqlite3_column_value(row, FIRST_FIELD + i));
    int status = sqlite3_step(insert);
    if (status != SQLITE_DONE && status != SQLITE_CONSTRAINT && !salvage->failed)
        salvage->failed = !database_fail(salvage->into, salvage->err);
    sqlite3_reset(insert);
}

// Whether it got to its end.
static bool scan(Salvage *salvage, const char *clauses, const Value *values, RowReader each) {
    char *sql = text_join(salvage->select, " ", clauses);
    Error err;
    bool ended = !salvage->failed && database_run(salvage->from, sql, values, each, salvage, &err);
    if (!ended && !salvage->failed && !database_is_corrupt(salvage->from)) {
        salvage->failed = true;
        *salvage->err = err;
    }
    free(sql);
    return ended;
}

static bool can_start_at(Salvage *salvage, int64_t rowid) {
    return scan(salvage, "WHERE rowid >= ? ORDER BY rowid LIMIT 1", SQL_VALUES(SQL_INTEGER(rowid)), NULL);
}

// By ever longer strides, and then back by halves to where the damage ends.
static bool step_over_damage(Salvage *salvage) {
    int64_t bad = salvage->next, stride = 1;
    for (;; bad += stride, stride *= 2) {
        if (bad >= INT64_MAX / 4) return false;
        if (can_start_at(salvage, bad + stride)) break;
    }
    for (; stride > 1; stride /= 2)
        if (!can_start_at(salvage, bad + stride / 2)) bad += stride / 2;
    salvage->next = bad + 1;
    return true;
}

// Whether nothing was out of reach.
static bool copy_rows(Salvage *salvage) {
    bool whole = true;
    if (!salvage->table->backward) {
        while (!scan(salvage, "WHERE rowid >= ? ORDER BY rowid", SQL_VALUES(SQL_INTEGER(salvage->next)),
                     copy_row)) {
            whole = false;
            if (!step_over_damage(salvage)) break;
        }
    } else if (!(whole = scan(salvage, "", NULL, copy_row))) {
        char *order = text_format("ORDER BY %s", salvage->table->backward);
        scan(salvage, order, NULL, copy_row);
        free(order);
    }
    return whole;
}

static sqlite3_stmt *prepare_insert(Salvage *salvage, const char *prefix, const char *crc) {
    const Table *table = salvage->table;
    Text sql = {0};
    text_print(&sql, "REPLACE INTO %s%s (%s%s) VALUES (?", prefix, table->name, table->fields, crc);
    for (const char *comma = table->fields; (comma = strchr(comma + 1, ','));) text_print(&sql, ", ?");
    text_print(&sql, "%s)", *crc ? ", ?" : "");
    sqlite3_stmt *insert = NULL;
    if (sqlite3_prepare_v2(salvage->into->handle, sql.items, -1, &insert, NULL) != SQLITE_OK)
        salvage->failed = !database_fail(salvage->into, salvage->err);
    array_deinit(&sql);
    return insert;
}

static bool copy_table(Salvage *salvage) {
    const Table *table = salvage->table;
    const char *crc = table->subject ? ", crc" : "";
    bool sets_aside = table->subject && !table->vital;
    char *subject = sets_aside
                        ? text_format("iif(" IS_DAMAGED("%s") ", %s, NULL)", table->fields, table->subject)
                        : mem_copy_text("NULL");
    salvage->select = text_format("SELECT %s, %s, %s%s FROM %s", subject, table->backward ? "0" : "rowid",
                                  table->fields, crc, table->name);
    salvage->keep = prepare_insert(salvage, "", crc);
    salvage->aside = sets_aside ? prepare_insert(salvage, "damaged_", "") : NULL;
    bool whole = copy_rows(salvage);
    sqlite3_finalize(salvage->keep);
    sqlite3_finalize(salvage->aside);
    free(salvage->select), free(subject);
    return !salvage->failed &&
           (whole || !table->vital ||
            error_set(salvage->err, "%s: records that play depends on are damaged; restore a backup",
                      salvage->from->path));
}

bool salvage_rows(Database *from, Database *into, TextList *set_aside, Error *err) {
    bool ok = database_run_script(into, "BEGIN", err);
    for (const Table *table = TABLES; ok && table->name; table++)
        ok = copy_table(&(Salvage){table, from, into, .set_aside = set_aside, .err = err});
    return ok && database_run_script(into, "COMMIT", err);
}
