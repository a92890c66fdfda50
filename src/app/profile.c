// profile.json: who the player is.
#include <stdio.h>

#include "app/app.h"
#include "core/os/file.h"

typedef struct {
    Json name, secret;
    int look[LOOK_PARTS];
} ProfileFile;

static const Field PROFILE_FIELDS[] = {
    {FIELD(ProfileFile, name, FIELD_TEXT)},
    {FIELD(ProfileFile, secret, FIELD_TEXT)},
    {.name = "key", .type = FIELD_IGNORED}, // It follows from the secret, and is there to be shown to hosts.
    {FIELD(ProfileFile, look, FIELD_INT), .max = UINT8_MAX, .count = LOOK_PARTS},
    {0},
};

// A file with no name that can be used leaves the profile unknown. False if a key may be hidden in it.
static bool read_profile(Profile *profile, const char *path, Problems *problems) {
    Error err;
    JsonDocument *document = json_parse_file(path, &err);
    ProfileFile file = {0};
    if (document) fields_read(json_root(document), PROFILE_FIELDS, &file, problems);
    else problems_add(problems, PROBLEM_WARNING, "%s", err.message);
    profile->known = player_name_check(json_string(file.name), &err);
    if (profile->known) snprintf(profile->name, sizeof profile->name, "%s", json_string(file.name));
    else if (json_exists(file.name)) json_report(file.name, problems, PROBLEM_WARNING, "%s", err.message);
    for (int part = 0; part < LOOK_PARTS; part++) profile->look.parts[part] = (uint8_t)file.look[part];
    bool has_key = identity_from_seed(json_string(file.secret), &(Identity){0}) &&
                   strlen(json_string(file.secret)) < sizeof profile->seed.hex;
    Json secret = json_get(json_root(document), "secret");
    if (has_key) snprintf(profile->seed.hex, sizeof profile->seed.hex, "%s", json_string(file.secret));
    else if (json_exists(secret))
        json_report(secret, problems, PROBLEM_ERROR, "expected 64 hexadecimal digits");
    else if (document && !json_exists(file.name))
        json_report(json_root(document), problems, PROBLEM_ERROR, "expected a \"name\"");
    bool is_clear = document && (has_key || !json_exists(secret));
    json_destroy(document);
    return is_clear;
}

// It is set aside, since its key may yet be picked out of it.
static bool set_aside_if_damaged(const char *path, Error *err) {
    Problems unheeded = {0};
    bool is_clear = file_kind(path) != FILE_REGULAR || read_profile(&(Profile){0}, path, &unheeded);
    problems_deinit(&unheeded);
    return is_clear || file_set_aside(path, err);
}

bool profile_save(Profile *profile, const char *user_folder, Error *err) {
    Identity identity;
    if (!*profile->seed.hex) profile->seed = identity_new_seed();
    identity_from_seed(profile->seed.hex, &identity);
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    if (profile->known) json_write_string(&out, "name", profile->name);
    json_begin_array(&out, "look");
    for (int part = 0; part < LOOK_PARTS; part++) json_write_integer(&out, NULL, profile->look.parts[part]);
    json_end_array(&out);
    json_write_string(&out, "key", key_text(identity.key).hex);
    json_write_string(&out, "secret", profile->seed.hex);
    json_end_object(&out);
    text_print(&out.text, "\n");
    char *path = text_format("%s/profile.json", user_folder);
    bool ok = set_aside_if_damaged(path, err) && file_write_secret(path, out.text.items, out.text.count, err);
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

// It goes by the file, which keeps its own name whatever --name says.
bool profile_identity(Profile *profile, const char *user_folder, Identity *out, Error *err) {
    Profile stored = {0};
    Problems problems = {0};
    char *path = text_format("%s/profile.json", user_folder);
    bool ok = file_kind(path) == FILE_MISSING || read_profile(&stored, path, &problems) ||
              error_set(err, "%s; mend it, since it holds the key to your name",
                        problems_message(&problems, problems_count(&problems) - 1));
    ok = ok && (*stored.seed.hex || profile_save(&stored, user_folder, err));
    if (ok) profile->seed = stored.seed;
    problems_deinit(&problems);
    free(path);
    return ok && identity_from_seed(stored.seed.hex, out);
}
