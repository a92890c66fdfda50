// The tables of each format, and telling which a file has. docs/saves.md describes the latest.
#include "save/database.h"

#define APPLICATION_ID 1315523430 // "Ninf"
#define SPELT(number) #number
#define SPELT_OUT(macro) SPELT(macro)

// clang-format off
static const char FIRST_FORMAT[] =
    "PRAGMA application_id = " SPELT_OUT(APPLICATION_ID) ";"
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE names (id TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE worlds (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, recipe TEXT NOT NULL);"
    "CREATE TABLE columns (world INTEGER, x INTEGER, z INTEGER, data BLOB NOT NULL, PRIMARY KEY (world, x, z));"
    "CREATE TABLE damaged_columns (world INTEGER, x INTEGER, z INTEGER, data BLOB);"
    "CREATE TABLE entities (ref TEXT PRIMARY KEY, base TEXT NOT NULL, world INTEGER NOT NULL,"
    "    cell_x INTEGER, cell_z INTEGER, data TEXT NOT NULL);"
    "CREATE INDEX entities_by_cell ON entities (world, cell_x, cell_z);"
    "CREATE TABLE notes (world INTEGER, cell_x INTEGER, cell_z INTEGER, subject TEXT, key TEXT, text TEXT NOT NULL,"
    "    PRIMARY KEY (world, cell_x, cell_z, subject, key)) WITHOUT ROWID;";

// Each leads to its format from the one before. A new save goes through them too.
static const char *const MIGRATIONS[SAVE_FORMAT + 1] = {
    [2] = "ALTER TABLE entities ADD COLUMN wake INTEGER;"
          "CREATE INDEX entities_by_wake ON entities (wake, ref) WHERE wake IS NOT NULL;"
          "CREATE TABLE ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
          "PRAGMA user_version = 2;",
    [3] = "CREATE TABLE deeds (id INTEGER PRIMARY KEY, date INTEGER NOT NULL, world INTEGER NOT NULL,"
          "    x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL, who TEXT NOT NULL COLLATE NOCASE,"
          "    was TEXT NOT NULL, now TEXT NOT NULL, added INTEGER NOT NULL, undone INTEGER NOT NULL);"
          "CREATE INDEX deeds_by_place ON deeds (world, x, z);"
          "CREATE INDEX deeds_by_player ON deeds (who);"
          "PRAGMA user_version = 3;",
    [4] = "ALTER TABLE meta ADD COLUMN crc INTEGER;"
          "ALTER TABLE worlds ADD COLUMN crc INTEGER;"
          "ALTER TABLE columns ADD COLUMN crc INTEGER;"
          "ALTER TABLE entities ADD COLUMN crc INTEGER;"
          "ALTER TABLE notes ADD COLUMN crc INTEGER;"
          "CREATE TABLE damaged_entities (ref, base, world, cell_x, cell_z, data, wake);"
          "CREATE TABLE damaged_notes (world, cell_x, cell_z, subject, key, text);"
          "PRAGMA user_version = 4;",
};
// clang-format on

static bool step_up(Database *database, int64_t format, Error *err) {
    while (format < SAVE_FORMAT)
        if (!database_run_script(database, MIGRATIONS[++format], err)) return false;
    return true;
}

bool save_migrate(Database *database, int64_t format, Error *err) {
    bool ok = database_run_script(database, "BEGIN IMMEDIATE", err) && step_up(database, format, err);
    return database_end_transaction(database, ok, err);
}

bool save_lay_out(Database *empty, Error *err) {
    bool ok = database_run_script(empty, "PRAGMA journal_mode = MEMORY; BEGIN", err) &&
              database_run_script(empty, FIRST_FORMAT, err) && step_up(empty, 1, err);
    return database_end_transaction(empty, ok, err);
}

bool save_check_format(const char *path, int64_t format, Error *err) {
    if (format < 1) return error_set(err, "%s is not a Ninefold save; it was left untouched", path);
    return format <= SAVE_FORMAT ||
           error_set(
               err,
               "%s is from a newer version of Ninefold (save format %lld, and this one reads up to %d); "
               "it was left untouched",
               path, (long long)format, SAVE_FORMAT);
}

static int64_t header_number(const Text *header, size_t offset) {
    int64_t number = 0;
    for (size_t i = offset; i < offset + 4; i++) number = number << 8 | (uint8_t)header->items[i];
    return number;
}

int64_t save_format_of(const char *path, Error *err) {
    enum { HEADER_BYTES = 100, VERSION_AT = 60, APPLICATION_AT = 68 };
    Text header = {0};
    bool read = file_kind(path) != FILE_REGULAR || file_read_start(path, HEADER_BYTES, &header, err);
    bool ours = header.count == HEADER_BYTES && text_equal(header.items, "SQLite format 3") &&
                header_number(&header, APPLICATION_AT) == APPLICATION_ID;
    int64_t format = ours ? header_number(&header, VERSION_AT) : 0;
    array_deinit(&header);
    return read ? format : -1;
}

// SQLite may write to a file just by opening it, so a stranger is turned away on its first bytes.
bool save_check_header(const char *path, Error *err) {
    int64_t format = save_format_of(path, err);
    return format >= 0 && save_check_format(path, format, err);
}
