#include "support/workshop.h"

#include "script/scripts.h"
#include "sim/sim.h"

void workshop_paint(const Workshop *shop, const char *path, int width, int height, Color color) {
    Image image = image_create(width, height);
    for (int i = 0; i < width * height; i++) image.pixels[i] = color;
    char *full = text_format("%s/%s", shop->folder, path);
    Error err;
    check(image_save(&image, full, &err), "%s", err.message);
    free(full);
    image_deinit(&image);
}

void workshop_init(Workshop *shop, const char *const *files) {
    *shop = (Workshop){.folder = test_folder_create()};
    for (; *files; files += 2)
        if (files[1]) test_write(shop->folder, files[0], files[1]);
        else workshop_paint(shop, files[0], 16, 16, (Color){255, 0, 0, 255});
    workshop_load(shop);
}

void workshop_deinit(Workshop *shop) {
    content_destroy(shop->content);
    array_deinit(&shop->said);
    array_deinit(&shop->order);
    text_list_deinit(&shop->saved_ids);
    test_folder_destroy(shop->folder);
}

void workshop_load(Workshop *shop) {
    Problems problems = {0};
    ResourceManager *resources = resources_create();
    resources_mount(resources, ENGINE_MOUNT, folder_source_create("assets"), &problems);
    ModManager mods;
    mods_init(&mods, resources);
    mods_add_folder(&mods, "mods/base", &problems);
    mods_add_folder(&mods, shop->folder, &problems);
    Error err;
    content_destroy(shop->content);
    ContentDesc desc = {.mods = &mods, .saved_ids = &shop->saved_ids};
    sim_add_content_checks(&desc);
    Scripts *scripts = scripts_create();
    desc.scripts = scripts_for_loading(scripts);
    shop->content = content_load(&desc, &problems, &err);
    scripts_destroy(scripts);
    check(shop->content, "%s", err.message);
    text_truncate(&shop->said, 0);
    text_truncate(&shop->order, 0);
    for (size_t i = 0; i < problems_count(&problems); i++)
        text_print(&shop->said, "%s\n", problems_message(&problems, i));
    for (size_t i = 0; i < shop->content->mods.count; i++)
        text_print(&shop->order, "%s%s", i ? " " : "", shop->content->mods.items[i]);
    problems_deinit(&problems);
    mods_deinit(&mods);
    resources_destroy(resources);
}
