// profile.json: who the player is.
#include "app/app.h"
#include "core/os/file.h"

static char *read_name(const char *path, Problems *problems) {
    Text bytes = {0};
    Error err;
    JsonDocument *document = file_read(path, JSON_MAX_BYTES, &bytes, &err)
                                 ? json_parse(path, bytes.items, bytes.count, &err)
                                 : NULL;
    Json name = json_get(json_root(document), "name");
    char *found = NULL;
    if (!document) problems_add(problems, PROBLEM_WARNING, "%s", err.message);
    else if (player_name_check(json_string(name), &err)) found = mem_copy_text(json_string(name));
    else json_report(name, problems, PROBLEM_WARNING, "%s", err.message);
    json_destroy(document);
    array_deinit(&bytes);
    return found;
}

static void create(const char *path, const char *name, Problems *problems) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_string(&out, "name", name);
    json_end_object(&out);
    text_print(&out.text, "\n");
    Error err;
    if (!file_write(path, out.text.items, out.text.count, &err))
        problems_add(problems, PROBLEM_WARNING, "%s", err.message);
    array_deinit(&out.text);
}

char *profile_name(const char *user_folder, const char *given, Problems *problems) {
    char *path = text_format("%s/profile.json", user_folder), *name = given ? mem_copy_text(given) : NULL;
    bool exists = file_kind(path) != FILE_MISSING;
    if (given && !exists) create(path, given, problems);
    if (!given && exists) name = read_name(path, problems);
    free(path);
    return name ? name : mem_copy_text("Player");
}
