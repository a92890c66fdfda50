#include "app/modding/install.h"

#include "content/lang.h"
#include "content/mods/mods.h"
#include "core/os/file.h"

#define ARGUMENT PHRASE_SEPARATOR PHRASE_VERBATIM "%s"

static const char *version_of(const Mod *mod) { return json_string(json_get(mod->manifest, "version")); }

static char *unused_path(const char *folder, const char *id, const char *ending) {
    char *path = text_format("%s/%s%s", folder, id, ending);
    for (int number = 2; file_kind(path) != FILE_MISSING; number++) {
        free(path);
        path = text_format("%s/%s_%d%s", folder, id, number, ending);
    }
    return path;
}

// The old one goes only once the new one is whole on the disk.
static bool copy_in(const InstallDesc *desc, const Mod *mod, const Mod *old, Error *err) {
    char *attic = text_format("%s/" REPLACED_FOLDER, desc->folder);
    char *draft = text_format("%s/.arriving", desc->folder);
    char *aside =
        old ? unused_path(attic, mod->id, file_kind(old->mount) == FILE_FOLDER ? "" : ".zip") : NULL;
    Text bytes = {0};
    bool ok = file_read(desc->zip, INSTALL_MAX_BYTES, &bytes, err) &&
              file_write(draft, bytes.items, bytes.count, err) &&
              (!old || (folder_make(attic, err) && file_rename(old->mount, aside, err)));
    char *path = unused_path(desc->folder, mod->id, ".zip");
    ok = ok && file_rename(draft, path, err);
    file_remove(draft);
    array_deinit(&bytes);
    free(path), free(aside), free(draft), free(attic);
    return ok;
}

static InstallOutcome place(const InstallDesc *desc, const Mod *mod, const Mod *old, char **phrase) {
    const char *name = json_string(json_get(mod->manifest, "name"));
    if (!*name) name = mod->id;
    Error err;
    bool is_users =
        old && text_starts_with(old->mount, desc->folder) && old->mount[strlen(desc->folder)] == '/';
    if (old && file_is_inside(desc->zip, old->mount)) *phrase = text_format("install.same" ARGUMENT, name);
    else if (old && !is_users)
        *phrase = text_format("install.elsewhere" ARGUMENT ARGUMENT, mod->id, old->mount);
    else if (old && !desc->replace) {
        *phrase = text_format("install.would_replace" ARGUMENT ARGUMENT ARGUMENT ARGUMENT, name,
                              version_of(old), version_of(mod), "mods/" REPLACED_FOLDER);
        return INSTALL_WOULD_REPLACE;
    } else if (copy_in(desc, mod, old, &err)) {
        *phrase = text_format("install.installed" ARGUMENT ARGUMENT, name, version_of(mod));
        return INSTALL_DONE;
    } else *phrase = text_format("menu.because" ARGUMENT, err.message);
    return INSTALL_REFUSED;
}

InstallOutcome install_mod(const InstallDesc *desc, char **phrase) {
    if (!mods_is_zip(desc->zip)) {
        *phrase = text_format("install.not_zip" ARGUMENT, desc->zip);
        return INSTALL_REFUSED;
    }
    ModManager dropped, installed;
    Problems problems = {0}, others = {0};
    mods_init(&dropped, resources_create());
    mods_init(&installed, resources_create());
    mods_add_zip(&dropped, desc->zip, &problems);
    mods_add_folders(&installed, desc->folders, &others);
    const Mod *mod = mods_count(&dropped) ? mods_at(&dropped, 0) : NULL;
    InstallOutcome outcome = INSTALL_REFUSED;
    if (mod && !mod->broken) outcome = place(desc, mod, map_get(&installed.by_id, TEXT_KEY(mod->id)), phrase);
    else *phrase = text_format("install.not_mod" ARGUMENT, problems_message(&problems, 0));
    problems_deinit(&problems);
    problems_deinit(&others);
    resources_destroy(dropped.resources);
    resources_destroy(installed.resources);
    mods_deinit(&dropped);
    mods_deinit(&installed);
    return outcome;
}
