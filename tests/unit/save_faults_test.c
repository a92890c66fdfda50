// A disk that fails at each step in turn, and a file that is damaged at random.
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/os/file.h"
#include "core/os/system.h"
#include "save/library.h"
#include "support/sql.h"

// These take the place of the C library's calls, for SQLite too. Each is a step.
static struct {
    atomic_int steps;
    int failing_step, error;
    bool lasts; // Every later step fails too.
} disk;

static bool fails(void) {
    int step = ++disk.steps;
    bool failing = disk.failing_step && (disk.lasts ? step >= disk.failing_step : step == disk.failing_step);
    if (failing) errno = disk.error;
    return failing;
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset) {
    if (!fails()) return syscall(SYS_pwrite64, file, bytes, size, offset);
    syscall(SYS_pwrite64, file, bytes, size / 2, offset); // It is torn.
    return errno = disk.error, -1;
}
int ftruncate64(int file, off64_t size) { return fails() ? -1 : (int)syscall(SYS_ftruncate, file, size); }
int fsync(int file) { return (void)file, -fails(); } // The power stays on, so there is no need to wait.
int fdatasync(int file) { return fsync(file); }
int rename(const char *from, const char *to) { return fails() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to); }

enum { ROWS = 3, MANY_ROWS = 150, PAGE_BYTES = 4096, DAY = 24 * 60 * 60 };

typedef struct {
    char *folder, *path;
    Save *save;
    Error err;
} Site;

// It does not compress, so that rows fill pages.
static char *text_of(int moment, int row) {
    Text text = {0};
    text_print(&text, "\"row %d at %d ", row, moment);
    for (int i = 0; i < 20; i++)
        text_print(&text, "%llx", (unsigned long long)hash_point((uint64_t)moment, row, i));
    text_print(&text, "\"");
    return text_take(&text);
}

static void encode(const void *context, const void *text, Text *bytes, Map *names) {
    (void)context, (void)names;
    text_print(bytes, "%s", (const char *)text);
}

static bool write_moment(Site *site, int moment, int rows) {
    SaveBatch batch = {0};
    map_insert(&batch.meta, TEXT_KEY("moment"))->pointer = text_format("%d", moment);
    for (int row = 0; row < rows; row++) {
        array_push(
            &batch.columns,
            (ColumnRow){1, {row, 0}, .encode = encode, .release = free, .snapshot = text_of(moment, row)});
        array_push(&batch.entities, (EntityRow){text_format("e%d", row),
                                                mem_copy_text("a.entity.b"),
                                                text_of(moment, row),
                                                1,
                                                {row / 4, 0},
                                                .indexed = true});
        array_push(&batch.notes,
                   (NoteRow){{1, {row, 0}}, mem_copy_text(""), mem_copy_text("k"), text_of(moment, row)});
    }
    save_give_batch(site->save, &batch);
    return save_take_result(site->save, true, &site->err) == WRITE_DONE;
}

// How many rows are there. Each must be exactly as it was written.
static int count_sound(Site *site, int moment, int rows) {
    int count = 0;
    for (int row = 0; row < rows; row++) {
        char *expected = text_of(moment, row), *ref = text_format("e%d", row);
        Text column = {0};
        EntityRows entities = {0};
        NoteRows notes = {0};
        check(save_read_column(site->save, 1, (ColumnPos){row, 0}, &column, &site->err) != READ_FAILED &&
                  save_read_entity(site->save, ref, &entities, &site->err) &&
                  save_read_notes(site->save, (BookId){1, {row, 0}}, &notes, &site->err),
              "%s", site->err.message);
        const char *found[] = {column.items, entities.count ? entities.items[0].data : NULL,
                               notes.count ? notes.items[0].text : NULL};
        for (size_t i = 0; i < COUNT_OF(found); i++) {
            check(!found[i] || text_equal(found[i], expected), "row %d at %d is %s", row, moment, found[i]);
            count += found[i] != NULL;
        }
        array_deinit(&column), entity_rows_deinit(&entities), note_rows_deinit(&notes);
        free(expected), free(ref);
    }
    return count;
}

static bool try_open(Site *site) { return (site->save = save_open(site->path, &site->err)) != NULL; }
static void open_site(Site *site) { check(try_open(site), "%s", site->err.message); }
static void close_site(Site *site) { save_close(site->save), site->save = NULL; }

static Site site_create(int rows) {
    Site site = {.folder = test_folder_create()};
    site.path = text_format("%s/a.db", site.folder);
    if (rows) open_site(&site), assert_true(write_moment(&site, 1, rows)), close_site(&site);
    return site;
}

static void site_destroy(Site *site) {
    close_site(site);
    test_folder_destroy(site->folder), free(site->path);
}

static size_t count_faults(const char *path) {
    Verdict verdict;
    Error err;
    check(library_verify(path, &verdict, &err), "%s", err.message);
    size_t faults = verdict.faults.count;
    text_list_deinit(&verdict.faults);
    return faults;
}

// Of that kind. Every one but the damaged must be sound.
static int count_backups(const Site *site, BackupKind kind) {
    BackupEntries backups = library_list_backups(site->path);
    int count = 0;
    for (size_t i = 0; i < backups.count; i++) {
        count += backups.items[i].kind == kind;
        if (backups.items[i].kind != BACKUP_DAMAGED) assert_int_equal(count_faults(backups.items[i].path), 0);
    }
    backup_entries_deinit(&backups);
    return count;
}

// The save as a crash now would leave it: wholly of one moment, which is returned.
static int moment_on_disk(const Site *site, int sound_rows) {
    static const char *const PARTS[] = {"", "-wal"};
    Site copy = site_create(0);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        char *from = text_join(site->path, PARTS[i], ""), *to = text_join(copy.path, PARTS[i], "");
        Text bytes = {0};
        if (file_read(from, 1 << 24, &bytes, &copy.err))
            assert_true(file_write(to, bytes.items, bytes.count, &copy.err));
        array_deinit(&bytes), free(from), free(to);
    }
    open_site(&copy);
    Text text = {0};
    save_read_meta(copy.save, "moment", &text, &copy.err);
    int moment = (int)strtol(text_string(&text), NULL, 10);
    assert_int_equal(count_sound(&copy, moment, ROWS), moment ? sound_rows : 0);
    assert_int_equal(count_faults(copy.path), 0);
    array_deinit(&text);
    site_destroy(&copy);
    return moment;
}

typedef struct {
    Site (*prepare)(void);
    bool (*act)(Site *site);                // On the failing disk.
    void (*judge)(Site *site, bool worked); // On a sound one.
} Task;

// A full disk stays full, and a write error may be the only one. The rarer tasks are long, so but for the
// long run, which sets KILLS, they try one step in every `stride`.
static void fail_each_step(Task task, int stride) {
    enum { LEAST_STEPS = 10 };
    Random random = test_seeded();
    if (getenv("KILLS")) stride = 1;
    for (int full = 0; full < 2; full++)
        for (int step = random_between(&random, 1, stride);; step += stride) {
            Site site = task.prepare();
            disk.error = full ? ENOSPC : EIO, disk.lasts = full, disk.failing_step = step;
            disk.steps = 0;
            bool worked = task.act(&site), untouched = disk.steps < step;
            disk.failing_step = 0;
            check(worked || (!untouched && strstr(site.err.message, site.folder)), "step %d: %s", step,
                  site.err.message);
            task.judge(&site, worked);
            site_destroy(&site);
            if (!untouched) continue;
            assert_in_range(step, LEAST_STEPS, 1000);
            break;
        }
}

static Site nothing(void) { return site_create(0); }
static Site closed_save(void) { return site_create(ROWS); }
static Site open_save(void) {
    Site site = closed_save();
    return open_site(&site), site;
}

static void judge_going_on(Site *site) {
    if (!site->save) open_site(site);
    check(write_moment(site, 3, ROWS), "%s", site->err.message);
    assert_int_equal(moment_on_disk(site, 3 * ROWS), 3);
}

static void judge_creation(Site *site, bool worked) { (void)worked, judge_going_on(site); }

TEST(making_a_save_can_fail_at_any_step_and_be_tried_again) {
    fail_each_step((Task){nothing, try_open, judge_creation}, 7);
}

static bool write_second(Site *site) { return write_moment(site, 2, ROWS); }
static void judge_write(Site *site, bool worked) {
    assert_in_range(moment_on_disk(site, 3 * ROWS), worked ? 2 : 1, 2);
    assert_int_equal(count_sound(site, worked ? 2 : 1, ROWS), 3 * ROWS);
    judge_going_on(site);
}

TEST(a_write_that_fails_at_any_step_leaves_one_whole_moment_and_the_next_succeeds) {
    fail_each_step((Task){open_save, write_second, judge_write}, 1);
}

static Site written_save(void) {
    Site site = open_save();
    assert_true(write_second(&site));
    save_keep_backups(site.save, DAY);
    return site;
}
static bool close_it(Site *site) { return close_site(site), true; }
static void judge_closing(Site *site, bool worked) {
    assert_true(worked && count_backups(site, BACKUP_REGULAR) <= 1);
    assert_int_equal(moment_on_disk(site, 3 * ROWS), 2);
}

TEST(closing_and_its_backup_can_fail_at_any_step_and_lose_nothing) {
    fail_each_step((Task){written_save, close_it, judge_closing}, 7);
}

static Site old_save(void) {
    Site site = closed_save();
    return make_older(site.path, 1), site;
}
static void judge_migration(Site *site, bool worked) {
    int backups = count_backups(site, BACKUP_MIGRATED);
    assert_int_equal(moment_on_disk(site, 3 * ROWS), 1);
    assert_true(backups == 1 || (!worked && run_sql(site->path, "PRAGMA user_version") == 1));
    judge_going_on(site);
}

TEST(a_migration_can_fail_at_any_step_and_never_goes_ahead_without_a_backup) {
    fail_each_step((Task){old_save, try_open, judge_migration}, 7);
}

static Site broken_save(void) {
    Site site = closed_save();
    damage_page(site.path, run_sql(site.path, "SELECT rootpage FROM sqlite_schema WHERE name = 'columns'"));
    return open_site(&site), site;
}
static bool read_broken(Site *site) {
    return save_read_column(site->save, 1, (ColumnPos){0}, &(Text){0}, &site->err) == READ_ABSENT;
}
static void judge_mending(Site *site, bool worked) {
    assert_true(!worked || count_backups(site, BACKUP_DAMAGED) == 1);
    assert_int_equal(moment_on_disk(site, 2 * ROWS), 1);
}

TEST(mending_can_fail_at_any_step_and_loses_no_more) {
    fail_each_step((Task){broken_save, read_broken, judge_mending}, 7);
}

static Site backed_up_save(void) {
    Site site = open_save();
    save_keep_backups(site.save, DAY);
    close_site(&site), open_site(&site);
    assert_true(write_second(&site));
    return close_site(&site), site;
}
static bool restore_oldest(Site *site) {
    BackupEntries backups = library_list_backups(site->path);
    bool ok = library_restore(site->path, "a", backups.items[backups.count - 1].path, &site->err);
    backup_entries_deinit(&backups);
    return ok;
}
static void judge_restoring(Site *site, bool worked) {
    assert_int_equal(moment_on_disk(site, 3 * ROWS), worked ? 1 : 2);
    assert_in_range(count_backups(site, BACKUP_REPLACED), worked, 1);
}

TEST(restoring_can_fail_at_any_step_and_leaves_the_old_save_or_the_new) {
    fail_each_step((Task){backed_up_save, restore_oldest, judge_restoring}, 7);
}

// A leaf holds up to a score of rows. Other pages lead to leaves, which are lost with them.
static bool is_leaf(const Text *file, int at) { return file->items[at - at % PAGE_BYTES] & 8; }

TEST(a_page_or_a_bit_that_is_damaged_costs_a_few_rows_and_never_gives_a_wrong_one) {
    enum { FEW = 22 };
    int rounds = getenv("KILLS") ? 1000 : 8;
    Random random = test_seeded();
    Site model = site_create(MANY_ROWS);
    Text sound = {0};
    assert_true(file_read(model.path, 1 << 24, &sound, &model.err));
    int64_t last_root = run_sql(model.path, "SELECT max(rootpage) FROM sqlite_schema");
    int noticed = 0;
    for (int round = 0; round < rounds; round++) {
        Site site = site_create(0);
        int at = random_between(&random, (int)(last_root + 1) * PAGE_BYTES, (int)sound.count - 1);
        sound.items[at] ^= (char)(1 << round % 8);
        assert_true(file_write(site.path, sound.items, sound.count, &site.err));
        sound.items[at] ^= (char)(1 << round % 8);
        if (round % 2) damage_page(site.path, at / PAGE_BYTES + 1);
        size_t faults = count_faults(site.path);
        open_site(&site);
        int lost = 3 * MANY_ROWS - count_sound(&site, 1, MANY_ROWS);
        check((lost <= FEW || !is_leaf(&sound, at)) && (faults || !lost),
              "damage at %d cost %d rows, with %zu faults", at, lost, faults);
        save_keep_backups(site.save, DAY); // Which finds what no read has met.
        noticed += save_take_report(site.save, &site.err);
        close_site(&site);
        assert_true(count_faults(site.path) == 0 && count_backups(&site, BACKUP_REGULAR) == 1);
        check(!lost || count_backups(&site, BACKUP_DAMAGED) ||
                  run_sql(site.path, "SELECT 1 FROM damaged_columns UNION SELECT 1 FROM damaged_entities "
                                     "UNION SELECT 1 FROM damaged_notes"),
              "what was damaged at %d was not kept", at);
        site_destroy(&site);
    }
    assert_in_range(noticed, rounds / 3, rounds);
    array_deinit(&sound);
    site_destroy(&model);
}

TEST(a_write_that_meets_damage_goes_through) {
    Site site = broken_save();
    judge_going_on(&site);
    assert_true(save_take_report(site.save, &site.err));
    site_destroy(&site);
}

TEST(a_backup_is_made_while_writing_goes_on) {
    Site site = open_save();
    save_keep_backups(site.save, 0.001);
    for (int moment = 2; !count_backups(&site, BACKUP_REGULAR); moment++) {
        check(moment < 3000 && write_moment(&site, moment, ROWS), "no backup came");
        clock_sleep(0.01);
    }
    site_destroy(&site);
}

TEST(backups_thin_out_with_age_and_go_where_their_save_goes) {
    Site site = closed_save();
    int64_t now = clock_date();
    for (int hours = 1; hours < 40 * 24; hours += 1 + hours / 48) {
        char *name = text_format("a.db.backups/%lld-regular.db", (long long)(now - hours * 3600));
        test_write(site.folder, name, "");
        free(name);
    }
    test_write(site.folder, "a.db.backups/1-damaged.db", "");
    for (int interval = DAY; interval; interval /= 1000) { // At first none is due.
        open_site(&site), save_keep_backups(site.save, interval), close_site(&site);
        BackupEntries backups = library_list_backups(site.path);
        assert_int_equal(backups.items[0].date >= now, interval < DAY);
        backup_entries_deinit(&backups);
    }
    char *moved = library_rename(site.path, "b", &site.err);
    BackupEntries kept = library_list_backups(moved);
    assert_int_equal(kept.count, 8);
    assert_int_equal(kept.items[2].date, now - 2 * 3600);
    assert_in_range(now - kept.items[4].date, DAY, 3 * DAY);
    assert_in_range(now - kept.items[6].date, 7 * DAY, 18 * DAY);
    assert_false(library_restore(moved, "b", kept.items[1].path, &site.err));
    assert_true(library_delete(moved, &site.err));
    assert_int_equal(file_kind(kept.items[0].path), FILE_MISSING);
    backup_entries_deinit(&kept), free(moved);
    site_destroy(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(making_a_save_can_fail_at_any_step_and_be_tried_again),
        cmocka_unit_test(a_write_that_fails_at_any_step_leaves_one_whole_moment_and_the_next_succeeds),
        cmocka_unit_test(closing_and_its_backup_can_fail_at_any_step_and_lose_nothing),
        cmocka_unit_test(a_migration_can_fail_at_any_step_and_never_goes_ahead_without_a_backup),
        cmocka_unit_test(mending_can_fail_at_any_step_and_loses_no_more),
        cmocka_unit_test(restoring_can_fail_at_any_step_and_leaves_the_old_save_or_the_new),
        cmocka_unit_test(a_page_or_a_bit_that_is_damaged_costs_a_few_rows_and_never_gives_a_wrong_one),
        cmocka_unit_test(a_write_that_meets_damage_goes_through),
        cmocka_unit_test(a_backup_is_made_while_writing_goes_on),
        cmocka_unit_test(backups_thin_out_with_age_and_go_where_their_save_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
