// Mods in zips, as people make them and as attackers do.
// Also runs under ThreadSanitizer.
#include <stdio.h>

#include "core/os/file.h"
#include "core/os/thread.h"
#include "resource/resources.h"
#include "support/test.h"

#define STORY "Once upon a time, upon a time, upon a time, upon a time, upon a time."

// Python writes what the zip program will not. The directory is written last, from `z.filelist`, so changing
// an entry there makes it lie.
static const char PYTHON_START[] = "import warnings, zipfile\n"
                                   "warnings.simplefilter('ignore')\n"
                                   "z = zipfile.ZipFile('mod.zip', 'w', zipfile.ZIP_DEFLATED)\n"
                                   "def add(*names, text='" STORY "'):\n"
                                   "    for name in names: z.writestr(name, text)\n"
                                   "    return z.filelist[-1]\n";

typedef struct {
    char *folder, *path;
} Shelf;

static int shelf_create(void **state) {
    Shelf shelf = {.folder = test_folder_create()};
    shelf.path = text_format("%s/mod.zip", shelf.folder);
    *state = mem_copy(&shelf, sizeof shelf);
    return 0;
}

static int shelf_destroy(void **state) {
    Shelf *shelf = *state;
    test_folder_destroy(shelf->folder);
    free(shelf->path);
    free(shelf);
    return 0;
}

#define SHELF_TEST(name) static void name(void **state)
#define SHELF ((const Shelf *)*state)

static void run_shell(const Shelf *shelf, const char *command) {
    char *line = text_format("cd '%s' && rm -f mod.zip && %s", shelf->folder, command);
    check(system(line) == 0, "%s", line);
    free(line);
}

static void run_python(const Shelf *shelf, const char *code) {
    char *script = text_format("%s%s\nz.close()\n", PYTHON_START, code);
    test_write(shelf->folder, "make.py", script);
    run_shell(shelf, "/usr/bin/python3 -IS make.py");
    free(script);
}

static bool reads_as(ResourceSource *source, const char *path, const char *expected, Error *err) {
    Text bytes = {0};
    bool ok = source->read(source, path, &bytes, err) &&
              (text_equal(text_string(&bytes), expected) || error_set(err, "%s holds %s", path, bytes.items));
    array_deinit(&bytes);
    return ok;
}

// Every file must hold the story.
static void check_lists(const Shelf *shelf, const char *expected) {
    ResourceSource *source = zip_source_create(shelf->path);
    assert_string_equal(source->origin, shelf->path);
    TextList paths = {0};
    Text listed = {0};
    Error err;
    check(source->list(source, &paths, &err), "%s", err.message);
    text_list_sort(&paths);
    for (size_t i = 0; i < paths.count; i++) {
        text_print(&listed, "%s%s", i ? " " : "", paths.items[i]);
        check(reads_as(source, paths.items[i], STORY, &err), "%s", err.message);
    }
    assert_string_equal(text_string(&listed), expected);
    array_deinit(&listed);
    text_list_deinit(&paths);
    source->destroy(source);
}

static void check_refused(const Shelf *shelf, const char *why) {
    ResourceSource *source = zip_source_create(shelf->path);
    TextList paths = {0};
    Error err;
    check(!source->list(source, &paths, &err), "expected \"%s\"", why);
    assert_true(text_starts_with(err.message, shelf->path));
    check_contains(err.message, why);
    assert_int_equal(paths.count, 0);
    source->destroy(source);
}

SHELF_TEST(a_mod_is_found_however_the_zip_program_packed_it) {
    static const char *const COMMANDS[] = {
        "zip -qr mod.zip ore-main",
        "cd ore-main && zip -qr0 ../mod.zip ore",
        "cd ore-main/ore && zip -qrD ../../mod.zip .",
        "zip -qr -fz mod.zip ore-main",
        "zip -qr - ore-main | cat > mod.zip",
        "echo A comment. | zip -qrz mod.zip ore-main",
    };
    test_write(SHELF->folder, "ore-main/ore/mod.json", STORY);
    test_write(SHELF->folder, "ore-main/ore/blocks/tin.json", STORY);
    test_write(SHELF->folder, "ore-main/ore/.git/index", "");
    test_write(SHELF->folder, "ore-main/README.md", "");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        run_shell(SHELF, COMMANDS[i]);
        check_lists(SHELF, "blocks/tin.json mod.json");
    }
    run_shell(SHELF, "zip -qr -P secret mod.zip ore-main/ore/mod.json");
    check_refused(SHELF, "\"ore-main/ore/mod.json\" is encrypted");
}

SHELF_TEST(zips_from_other_systems_are_understood) {
    static const char *const CASES[][2] = {
        {"add('.DS_Store', '__MACOSX/ore/mod.json', '__MACOSX/ore/._a', 'ore/mod.json', 'ore/a')",
         "a mod.json"},
        {"add(r'Ore\\MOD.JSON', r'Ore\\Blocks\\Tin.json', 'Ore\\\\Empty\\\\')", "Blocks/Tin.json MOD.JSON"},
        {"add('./', './mod.json', './a..b/c..')", "a..b/c.. mod.json"},
        {"add('tests/mod.json', 'mod.json')", "mod.json tests/mod.json"},
        {"add('a/b/mod.json', 'a/b/' + 'c/' * 12 + 'd')", "c/c/c/c/c/c/c/c/c/c/c/c/d mod.json"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        run_python(SHELF, CASES[i][0]);
        check_lists(SHELF, CASES[i][1]);
    }
}

SHELF_TEST(a_zip_that_is_not_one_safe_mod_is_refused_when_listed) {
    static const char *const CASES[][2] = {
        {"", "holds no mod.json"},
        {"add('a/b/c/mod.json')", "holds no mod.json"},
        {"add('a/mod.json', 'b/c/mod.json')", "several mods (\"a/mod.json\" and \"b/c/mod.json\")"},
        {"add('mod.json', 'a/../../b')", "\"a/../../b\" leads out"},
        {"add('mod.json', r'..\\b')", "\"../b\" leads out"},
        {"add('mod.json', '/b')", "\"/b\" leads out"},
        {"add('mod.json', r'C:\\b')", "\"C:/b\" leads out"},
        {"add('mod.json', 'b').external_attr = 0o120777 << 16", "\"b\" is a link"},
        {"add('mod.json', 'b', 'b')", "\"b\" is in the zip twice"},
        {"add('mod.json', 'b').compress_type = zipfile.ZIP_LZMA", "\"b\" is packed in a way"},
        {"add('mod.json', 'c/' * 13 + 'd')", "c/d\" is in folders nested more than 12 deep"},
        {"add('mod.json', 'b').file_size = (64 << 20) + 1", "\"b\" is larger than the limit of 64 MB"},
        {"add('mod.json', 'b').file_size = 1 << 40", "\"b\" is larger"},
        {"for name in ['mod.json', *'abcdefghijklmnop']: add(name).file_size = 64 << 20",
         "\"p\" takes the mod past"},
        {"z.filelist += [add('mod.json')] * 100001", "more than the limit of 100000 files"},
        {"add('mod.json').compress_size = 5000", "damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        run_python(SHELF, CASES[i][0]);
        check_refused(SHELF, CASES[i][1]);
    }
    run_shell(SHELF, "echo This is no zip, whatever its name. > mod.zip");
    check_refused(SHELF, "damaged");
    file_remove(SHELF->path);
    check_refused(SHELF, "cannot read it");
}

SHELF_TEST(a_false_size_does_not_get_past_reading) {
    run_python(SHELF, "add('mod.json', text='')\n"
                      "add('bomb', text='a' * (1 << 20)).file_size = 10\n"
                      "add('boast').file_size = 1 << 20\n"
                      "add('nothing').file_size = 0");
    ResourceSource *source = zip_source_create(SHELF->path);
    Error err;
    assert_true(reads_as(source, "mod.json", "", &err));
    for (const char *const *path = (const char *[]){"bomb", "boast", "nothing", NULL}; *path; path++) {
        Text bytes = {0};
        assert_false(source->read(source, *path, &bytes, &err));
        check_contains(err.message, *path);
        check_contains(err.message, "damaged");
        assert_int_equal(bytes.count, 0);
        array_deinit(&bytes);
    }
    assert_false(reads_as(source, "../mod.zip", "", &err));
    check_contains(err.message, "no such file");
    source->destroy(source);
}

static void overwrite(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wbe");
    check(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s", path);
}

SHELF_TEST(damage_anywhere_never_gives_wrong_bytes) {
    test_write(SHELF->folder, "mod.json", STORY);
    run_shell(SHELF, "zip -q -fz mod.zip mod.json");
    Text whole = {0};
    assert_true(file_read(SHELF->path, 1000, &whole, &(Error){0}));
    for (size_t bit = 0; bit < 8 * whole.count; bit++) {
        uint8_t *byte = (uint8_t *)whole.items + bit / 8, flip = (uint8_t)(1 << bit % 8);
        *byte ^= flip;
        overwrite(SHELF->path, whole.items, whole.count);
        *byte ^= flip;
        ResourceSource *source = zip_source_create(SHELF->path);
        Error err;
        if (!reads_as(source, "mod.json", STORY, &err)) check_contains(err.message, SHELF->path);
        source->destroy(source);
    }
    for (size_t size = 0; size < whole.count; size++) {
        overwrite(SHELF->path, whole.items, size);
        check_refused(SHELF, "damaged or incomplete");
    }
    array_deinit(&whole);
}

SHELF_TEST(a_replaced_zip_is_new_to_a_new_source_and_an_error_to_the_old) {
    Error err;
    run_python(SHELF, "add('mod.json', text='old')");
    ResourceSource *old = zip_source_create(SHELF->path), *new = zip_source_create(SHELF->path);
    assert_true(reads_as(old, "mod.json", "old", &err));
    run_python(SHELF, "add('mod.json', text='new')");
    assert_true(reads_as(new, "mod.json", "new", &err));
    assert_false(reads_as(old, "mod.json", "old", &err));
    check_contains(err.message, "has been replaced");
    old->destroy(old);
    assert_true(reads_as(new, "mod.json", "new", &err));
    new->destroy(new);
}

static size_t open_descriptors(void) {
    TextList names = {0};
    assert_true(folder_list("/proc/self/fd", &names, &(Error){0}));
    size_t count = names.count;
    text_list_deinit(&names);
    return count;
}

typedef struct {
    const char *path;
    ResourceSource *sources[500];
    size_t good_reads;
} Reader;

static void open_and_read(void *context) {
    Reader *reader = context;
    for (size_t i = 0; i < COUNT_OF(reader->sources); i++) {
        reader->sources[i] = zip_source_create(reader->path);
        reader->good_reads += reads_as(reader->sources[i], "mod.json", STORY, &(Error){0});
    }
}

SHELF_TEST(thousands_of_sources_on_several_threads_hold_no_descriptors) {
    run_python(SHELF, "add('mod.json')");
    size_t before = open_descriptors();
    Reader readers[4];
    Thread *threads[COUNT_OF(readers)];
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        readers[i] = (Reader){.path = SHELF->path};
        threads[i] =
            thread_start(&(ThreadDesc){.name = "reader", .run = open_and_read, .context = &readers[i]});
    }
    for (size_t i = 0; i < COUNT_OF(readers); i++) thread_join(threads[i]);
    assert_int_equal(open_descriptors(), before);
    for (const Reader *reader = readers; reader < readers + COUNT_OF(readers); reader++) {
        assert_int_equal(reader->good_reads, COUNT_OF(reader->sources));
        for (size_t i = 0; i < COUNT_OF(reader->sources); i++)
            reader->sources[i]->destroy(reader->sources[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_is_found_however_the_zip_program_packed_it),
        cmocka_unit_test(zips_from_other_systems_are_understood),
        cmocka_unit_test(a_zip_that_is_not_one_safe_mod_is_refused_when_listed),
        cmocka_unit_test(a_false_size_does_not_get_past_reading),
        cmocka_unit_test(damage_anywhere_never_gives_wrong_bytes),
        cmocka_unit_test(a_replaced_zip_is_new_to_a_new_source_and_an_error_to_the_old),
        cmocka_unit_test(thousands_of_sources_on_several_threads_hold_no_descriptors),
    };
    return cmocka_run_group_tests(tests, shelf_create, shelf_destroy);
}
