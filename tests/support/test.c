#include "support/test.h"

#include <ftw.h>
#include <stdio.h>

#include "content/load/load.h"
#include "core/os/file.h"
#include "stream/world.h"

Random test_seeded(void) {
    const char *chosen = getenv("TEST_SEED");
    unsigned long long seed = chosen ? strtoull(chosen, NULL, 10) : 9;
    print_message("TEST_SEED=%llu\n", seed);
    return (Random){seed};
}

char *test_folder_create(void) {
    const char *parent = getenv("TMPDIR");
    char *folder = text_format("%s/ninefold-test-XXXXXX", parent ? parent : "/tmp");
    check(mkdtemp(folder), "cannot make %s", folder);
    return folder;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void test_folder_destroy(char *folder) {
    assert_int_equal(nftw(folder, remove_one, 16, FTW_DEPTH | FTW_PHYS), 0);
    free(folder);
}

void test_write(const char *folder, const char *path, const char *text) {
    char *full = text_format("%s/%s", folder, path);
    Error err;
    check(file_write(full, text, strlen(text), &err), "%s", err.message);
    free(full);
}

Content *test_content(const char *more_mods, Problems *problems) {
    Problems own = {0}, *found = problems ? problems : &own;
    ResourceManager *resources = resources_create();
    resources_mount(resources, ENGINE_MOUNT, folder_source_create("assets"), found);
    ModManager mods;
    mods_init(&mods, resources);
    mods_add_folder(&mods, "mods/base", found);
    if (more_mods) mods_add_folder(&mods, more_mods, found);
    Error err;
    ContentDesc desc = {.mods = &mods};
    world_add_content_checks(&desc);
    Content *content = content_load(&desc, found, &err);
    check(!problems_count(&own), "%s", problems_message(&own, 0));
    check(content, "%s", err.message);
    mods_deinit(&mods);
    resources_destroy(resources);
    return content;
}

StateId test_block(const Content *content, const char *id) {
    Error err;
    StateId state = content_block(content, NULL, id, &err);
    check(state, "%s", err.message);
    return state;
}
