// What the game writes for modders: a new mod, and the files from which editors offer completion.
#include <stdio.h>

#include "app/app.h"
#include "app/vista.h"
#include "core/os/file.h"

#define SKELETON_MOUNT "skeleton"
#define SKELETON_ID "my_mod" // Stands for the new mod's id, in the skeleton's text.
#define TOOLS ".ninefold"

static bool write_in(const char *folder, const char *name, const Text *text, Error *err) {
    char *path = text_format("%s/%s", folder, name);
    bool ok = file_write(path, text->items, text->count, err);
    free(path);
    return ok;
}

// An editor's own settings may be there already, and are not ours to replace.
static bool write_unless_there(const char *folder, const char *name, const Text *text, Error *err) {
    char *path = text_format("%s/%s", folder, name);
    bool ok = file_kind(path) != FILE_MISSING || file_write(path, text->items, text->count, err);
    free(path);
    return ok;
}

static bool write_schema(const char *folder, NamedFields file, const FieldTables *extensions, bool for_patch,
                         Text *settings, Error *err) {
    bool one_file = strchr(file.name, '.');
    char *name = text_format(TOOLS "/%.*s%s.schema.json", (int)strcspn(file.name, "."), file.name,
                             for_patch ? ".patch" : "");
    Text schema = {0};
    schema.items = schema_write(file.name, file.fields, extensions, for_patch);
    schema.count = strlen(schema.items);
    bool is_geometry = text_equal(file.name, "geometry"); // It shares a folder with the blocks' models.
    const char *within = is_geometry ? "/**/*.geo.json" : "/**/*.json";
    text_print(settings, "%s\n    {\"url\": \"./%s\", \"fileMatch\": [\"%s/%s%s\"%s%s]}",
               text_ends_with(settings->items, "[") ? "" : ",", name, for_patch ? "/patches/*" : "",
               is_geometry ? "models" : file.name, one_file ? "" : within,
               for_patch ? "" : ", \"!/patches/**\"",
               text_equal(file.name, "models") ? ", \"!*.geo.json\"" : "");
    bool ok = write_in(folder, name, &schema, err);
    free(schema.items);
    free(name);
    return ok;
}

bool modder_write_editor_files(const char *folder, Error *err) {
    FieldTables files = {0}, extensions = {0};
    sim_add_fields(&files, &extensions);
    array_push(&files, ((NamedFields){VISTAS_FILE, VISTAS_FIELDS}));
    Text settings = {0}, reference = {0}, definitions = {0}, server = {0};
    text_print(&settings, "{\n  \"files.associations\": {\"*.json\": \"jsonc\"},\n  \"json.schemas\": [");
    bool ok = true;
    for (size_t i = 0; i < 2 * files.count; i++)
        ok = ok && write_schema(folder, files.items[i / 2], &extensions, i % 2, &settings, err);
    text_print(&settings, "\n  ]\n}\n");
    text_print(&server,
               "{\"runtime.version\": \"Lua 5.4\", \"workspace.library\": [\"" TOOLS "\"],\n"
               " \"runtime.builtin\": {\"io\": \"disable\", \"os\": \"disable\", \"debug\": \"disable\"}}\n");
    scripts_write_reference(&reference);
    scripts_write_definitions(&definitions);
    ok = ok && write_in(folder, TOOLS "/reference.md", &reference, err) &&
         write_in(folder, TOOLS "/game.lua", &definitions, err) &&
         write_unless_there(folder, ".vscode/settings.json", &settings, err) &&
         write_unless_there(folder, ".luarc.json", &server, err);
    array_deinit(&settings);
    array_deinit(&reference);
    array_deinit(&definitions);
    array_deinit(&server);
    array_deinit(&files);
    array_deinit(&extensions);
    return ok;
}

static bool copy_from_skeleton(ResourceManager *resources, const Resource *file, const char *folder,
                               const char *id, Error *err) {
    const Text *bytes = resources_bytes(resources, file, err);
    if (!bytes || text_ends_with(file->path, ".png"))
        return bytes && write_in(folder, file->path, bytes, err);
    Text text = {0};
    const char *rest = text_string(bytes);
    for (const char *found = NULL; (found = strstr(rest, SKELETON_ID)); rest = found + strlen(SKELETON_ID))
        text_print(&text, "%.*s%s", (int)(found - rest), rest, id);
    text_print(&text, "%s", rest);
    bool ok = write_in(folder, file->path, &text, err);
    array_deinit(&text);
    return ok;
}

static bool check_unused(const App *app, const char *id, const char *folder, Error *err) {
    if (file_kind(folder) != FILE_MISSING)
        return error_set(err, "%s is already there; nothing was written", folder);
    ResourceManager *resources = resources_create();
    ModManager mods;
    Problems others = {0};
    mods_init(&mods, resources);
    mods_add_folders(&mods, &app->mod_folders, &others);
    const Mod *twin = map_get(&mods.by_id, TEXT_KEY(id));
    bool unused = !twin || error_set(err, "%s already has the id %s; nothing was written", twin->mount, id);
    problems_deinit(&others);
    mods_deinit(&mods);
    resources_destroy(resources);
    return unused;
}

bool modder_new_mod(const App *app, const char *id, Error *err) {
    char *folder = text_format("%s/%s", app->mod_folders.items[app->mod_folders.count - 1], id);
    char *skeleton = text_format("%s/assets/skeleton", app->game_folder);
    ResourceManager *resources = resources_create();
    Problems problems = {0};
    bool ok = check_unused(app, id, folder, err) &&
              (resources_mount(resources, SKELETON_MOUNT, folder_source_create(skeleton), &problems) ||
               error_set(err, "%s", problems.last_error.message));
    const Resource *file = NULL;
    for (size_t i = 0; ok && (file = resources_at(resources, SKELETON_MOUNT, i)); i++)
        ok = copy_from_skeleton(resources, file, folder, id, err);
    if ((ok = ok && modder_write_editor_files(folder, err)))
        printf("Wrote %s. In the game's console, type: give %s.item.chime\n", folder, id);
    problems_deinit(&problems);
    resources_destroy(resources);
    free(skeleton);
    free(folder);
    return ok;
}
