// profile.json: who the player is.
#include <stdio.h>

#include "app/app.h"
#include "core/os/file.h"

typedef struct {
    Json name;
    int look[LOOK_PARTS];
} ProfileFile;

static const Field PROFILE_FIELDS[] = {
    {FIELD(ProfileFile, name, FIELD_TEXT), .required = true},
    {FIELD(ProfileFile, look, FIELD_INT), .max = UINT8_MAX, .count = LOOK_PARTS},
    {0},
};

// A file with no name that can be used leaves the profile unknown.
static void read_profile(Profile *profile, const char *path, Problems *problems) {
    Text bytes = {0};
    Error err;
    JsonDocument *document = file_read(path, JSON_MAX_BYTES, &bytes, &err)
                                 ? json_parse(path, bytes.items, bytes.count, &err)
                                 : NULL;
    ProfileFile file = {0};
    if (document) fields_read(json_root(document), PROFILE_FIELDS, &file, problems);
    else problems_add(problems, PROBLEM_WARNING, "%s", err.message);
    profile->known = player_name_check(json_string(file.name), &err);
    if (profile->known) snprintf(profile->name, sizeof profile->name, "%s", json_string(file.name));
    else if (json_exists(file.name)) json_report(file.name, problems, PROBLEM_WARNING, "%s", err.message);
    for (int part = 0; part < LOOK_PARTS; part++) profile->look.parts[part] = (uint8_t)file.look[part];
    json_destroy(document);
    array_deinit(&bytes);
}

bool profile_save(const Profile *profile, const char *user_folder, Error *err) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_string(&out, "name", profile->name);
    json_begin_array(&out, "look");
    for (int part = 0; part < LOOK_PARTS; part++) json_write_integer(&out, NULL, profile->look.parts[part]);
    json_end_array(&out);
    json_end_object(&out);
    text_print(&out.text, "\n");
    char *path = text_format("%s/profile.json", user_folder);
    bool ok = file_write(path, out.text.items, out.text.count, err);
    free(path);
    array_deinit(&out.text);
    return ok;
}

Profile profile_load(const char *user_folder, const char *given_name, Problems *problems) {
    Profile profile = {.name = "Player"};
    char *path = text_format("%s/profile.json", user_folder);
    bool exists = file_kind(path) != FILE_MISSING;
    if (exists) read_profile(&profile, path, problems);
    free(path);
    if (!given_name) return profile;
    snprintf(profile.name, sizeof profile.name, "%s", given_name);
    profile.known = true;
    Error err;
    if (!exists && !profile_save(&profile, user_folder, &err))
        problems_add(problems, PROBLEM_WARNING, "%s", err.message);
    return profile;
}
