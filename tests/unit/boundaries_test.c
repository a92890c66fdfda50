// The rules of docs/architecture.md, checked against the source.
#include "core/os/file.h"
#include "resource/resources.h"
#include "support/test.h"

// Names have a space on each side. What a folder may include carries on downward.
static const struct {
    const char *name, *includes, *libraries;
} FOLDERS[] = {
    {"core", "", " cjson/ pthread.h "},
    {"resource", " core ", " stb/ physfs.h sndfile.h "},
    {"content", " resource ", ""},
    {"voxel", " content ", ""},
    {"protocol", " voxel ", ""},
    {"save", " core ", " sqlite3.h zlib.h "},
    {"worldgen", " voxel ", ""},
    {"blueprint", " worldgen ", " zlib.h "},
    {"stream", " worldgen save ", ""},
    {"entity", " stream ", ""},
    {"sim", " entity protocol blueprint ", ""},
    {"script", " sim ", " lua.h lauxlib.h lualib.h "},
    {"net", " protocol ", " enet/ sodium.h "},
    {"mesh", " voxel ", " immintrin.h "},
    {"client", " protocol mesh ", ""},
    {"input", " content ", ""},
    {"ui", " client input ", " ft2build.h freetype/ "},
    {"render", " client ", " glad/ "},
    {"audio", " client ", " AL/ "},
    {"platform", " core ", " GLFW/ "},
    {"app", " script net ui render audio platform ", ""},
};
static const char ANYWHERE[] =
    " assert.h ctype.h errno.h float.h inttypes.h limits.h math.h stdalign.h stdarg.h stdatomic.h "
    "stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h cglm/ zstd.h ";
static const char SYSTEM[] = " dirent.h dlfcn.h elf.h execinfo.h fcntl.h ifaddrs.h link.h net/ netinet/ "
                             "poll.h malloc.h sched.h signal.h sys/ time.h unistd.h ";

static bool lists(const char *list, const char *word) {
    char *spaced = text_format(" %s ", word);
    bool found = strstr(list, spaced) != NULL;
    free(spaced);
    return found;
}

static bool reaches(size_t from, const char *to) {
    bool found = text_equal(FOLDERS[from].name, to);
    for (size_t i = 0; i < from; i++)
        found |= lists(FOLDERS[from].includes, FOLDERS[i].name) && reaches(i, to);
    return found;
}

// `header` is what follows #include, from its opening quote or bracket.
static bool may_include(const char *path, const char *header) {
    size_t folder = 0, length = strcspn(path, "/");
    while (folder < COUNT_OF(FOLDERS) &&
           (strlen(FOLDERS[folder].name) != length || !text_starts_with(path, FOLDERS[folder].name)))
        folder++;
    if (folder == COUNT_OF(FOLDERS)) return false;
    size_t size = strcspn(header + 1, "/\">");
    char *first = text_format("%.*s", (int)size + (*header == '<' && header[size + 1] == '/'), header + 1);
    bool calls_system = lists(" core platform ", FOLDERS[folder].name);
    bool allowed = *header == '"' ? reaches(folder, first) && strcspn(header, ".") > size + 2
                                  : lists(ANYWHERE, first) || lists(FOLDERS[folder].libraries, first) ||
                                        (calls_system && lists(SYSTEM, first));
    free(first);
    return allowed;
}

static void each_source(void (*visit)(const char *path, const char *text, const void *context),
                        const void *context) {
    ResourceManager *resources = resources_create();
    Problems problems = {0};
    assert_true(resources_mount(resources, "src", folder_source_create("src"), &problems));
    size_t count = 0;
    for (const Resource *file = NULL; (file = resources_at(resources, "src", count)); count++)
        visit(file->path, text_string(resources_bytes(resources, file, &(Error){0})), context);
    assert_true(count > 50);
    resources_destroy(resources);
}

static void check_includes(const char *path, const char *text, const void *context) {
    (void)context;
    for (const char *at = text; (at = strstr(at, "#include ")); at++)
        check(may_include(path, at + strlen("#include ")), "src/%s may not %.*s", path,
              (int)strcspn(at, "\n"), at);
}

TEST(includes_point_one_way_and_libraries_stay_in_their_folders) { each_source(check_includes, NULL); }

TEST(the_rule_refuses_what_it_should) {
    assert_true(may_include("sim/sim.c", "\"core/map.h\""));
    assert_true(may_include("render/sky/sky.c", "<glad/gl.h>"));
    assert_false(may_include("client/client.c", "\"sim/sim.h\""));
    assert_false(may_include("sim/sim.c", "\"client/client.h\""));
    assert_false(may_include("core/map.c", "\"core/../sim/sim.h\""));
    assert_false(may_include("ui/hud/hud.c", "<glad/gl.h>"));
    assert_false(may_include("stream/world.c", "<sqlite3.h>"));
    assert_false(may_include("app/main.c", "<unistd.h>"));
    assert_false(may_include("stray/file.c", "<stdio.h>"));
}

// Words of the engine's own that a block happens to share, each in the one file that may have it.
static bool is_homonym(const char *path, const char *quoted) {
    static const char *const HOMONYMS[][2] = {
        {"worldgen/features.c", "\"bed\""},                // Of a river.
        {"worldgen/rooms/settings.c", "\"gate\""},         // Of a dungeon's wing.
        {"content/load/items/gear.c", "\"chest\""},        // Where armour is worn.
        {"sim/survival/body.c", "\"fire\""},               // A cause of harm.
        {"entity/parts/loot.c", "\"table\""},              // Of loot,
        {"sim/population/loot.c", "\"table\""},            // likewise,
        {"script/sandbox/library/library.c", "\"table\""}, // and Lua's.
        {"entity/components.c", "\"door\""},               // The component that leads to another world,
        {"content/load/kinds/game.c", "\"door\""},         // the part that needs it,
        {"entity/parts/journey.c", "\"door\""},            // the way to it,
        {"sim/travel/doors/checks.c", "\"door\""},         // its check,
        {"sim/travel/commands.c", "\"door\""},             // its command,
        {"sim/editor/publish/records.c", "\"door\""},      // the editor's uses of it,
        {"sim/editor/things/routes.c", "\"door\""},
        {"sim/editor/things/objects.c", "\"door\""},
        {"client/editor/overlays.c", "\"door\""},
        {"ui/editor/tab_inspect.c", "\"door\""},
        {"script/events.c", "\"door\""}, // and its event.
    };
    for (size_t i = 0; i < COUNT_OF(HOMONYMS); i++)
        if (text_equal(path, HOMONYMS[i][0]) && text_equal(quoted, HOMONYMS[i][1])) return true;
    return false;
}

static void check_names(const char *path, const char *text, const void *content) {
    const Registry *blocks = &((const Content *)content)->registries[KIND_BLOCK];
    check(!strstr(text, "\"base."), "src/%s names something of the base mod", path);
    for (size_t i = 0; i < registry_count(blocks); i++) {
        char *quoted = text_format("\"%s\"", ((const Definition *)registry_at(blocks, i))->name);
        check(!strstr(text, quoted) || is_homonym(path, quoted), "src/%s names the block %s", path, quoted);
        free(quoted);
    }
}

TEST(no_c_file_names_base_content) {
    Content *content = test_content(NULL, NULL);
    each_source(check_names, content);
    content_destroy(content);
}

TEST(every_source_file_that_the_page_names_is_there) {
    Text page = {0};
    assert_true(file_read("docs/architecture.md", SIZE_MAX, &page, &(Error){0}));
    int named = 0;
    for (const char *at = text_string(&page); (at = strchr(at, '`')); at += strcspn(at + 1, "`") + 2) {
        char *word = text_format("%.*s", (int)strcspn(at + 1, "`"), at + 1),
             *in_src = text_format("src/%s", word);
        bool is_source = strchr(word, '/') && (text_ends_with(word, ".c") || text_ends_with(word, ".h"));
        check(!is_source || file_kind(word) == FILE_REGULAR || file_kind(in_src) == FILE_REGULAR,
              "there is no %s", word);
        named += is_source;
        free(word);
        free(in_src);
    }
    assert_true(named > 0);
    array_deinit(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_point_one_way_and_libraries_stay_in_their_folders),
        cmocka_unit_test(the_rule_refuses_what_it_should),
        cmocka_unit_test(no_c_file_names_base_content),
        cmocka_unit_test(every_source_file_that_the_page_names_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
