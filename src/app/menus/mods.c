// The mods, for the menus. Their manifests are read afresh, and what is wrong deeper in them is known from
// the last time that they were loaded.
#include "app/menus/menus.h"
#include "app/modding/install.h"

// Those that begin with a file of the mod's. Each is shown from the mod's own folder on.
static void add_problems(ModCard *card, const Problems *problems) {
    size_t length = strlen(card->place);
    for (size_t i = 0; i < problems_count(problems); i++) {
        const char *message = problems_message(problems, i);
        if (!text_starts_with(message, card->place) || !strchr("/:", message[length])) continue;
        message += length + strspn(message + length, "/: ");
        array_push(&card->problems, mem_copy_text(message));
    }
}

static ModCard card_of(const Mod *mod, bool nameless, const Problems *problems) {
    const char *name = json_string(json_get(mod->manifest, "name"));
    if (!*name) name = nameless ? strrchr(mod->mount, '/') + 1 : mod->id;
    ModCard card = {.id = mem_copy_text(mod->id),
                    .name = mem_copy_text(name),
                    .version = mem_copy_text(json_string(json_get(mod->manifest, "version"))),
                    .description = mem_copy_text(json_string(json_get(mod->manifest, "description"))),
                    .place = mem_copy_text(mod->mount),
                    .on = mod->on,
                    .fixed = nameless,
                    .failing = nameless || (mod->on && mod->skipped)};
    add_problems(&card, problems);
    return card;
}

ModCards host_list_mods(void *user, const Map *choices) {
    const App *app = user;
    ResourceManager *resources = resources_create();
    ModManager mods;
    Problems problems = {0};
    mods_init(&mods, resources);
    mods_add_folders(&mods, &app->mod_folders, &problems);
    const GameContext *loaded = app_loaded(app);
    const Problems *deeper = NULL;
    if (loaded) deeper = loaded->reloads ? &loaded->latest : &loaded->problems;
    for (size_t i = 0; i < mods_count(&mods); i++) {
        Mod *mod = mods_at(&mods, i);
        const MapEntry *choice = map_find(choices, TEXT_KEY(mod->id));
        const Mod *tried = loaded ? map_get(&loaded->mods.mods.by_id, TEXT_KEY(mod->id)) : NULL;
        if (choice) mod->on = choice->number;
        mod->broken |= tried && tried->broken;
    }
    // What was wrong with the order then may not be now, with other choices.
    for (size_t i = 0; deeper && i < problems_count(deeper); i++)
        if (!strstr(problems_message(deeper, i), " is skipped: it "))
            problems_add(&problems, problems_severity(deeper, i), "%s", problems_message(deeper, i));
    mods_resolve(&mods, &problems);
    ModCards cards = {0};
    for (size_t i = 0; i < mods_count(&mods); i++)
        array_push(&cards, card_of(mods_at(&mods, i), false, &problems));
    for (size_t i = 0; i < mods.nameless.count; i++)
        array_push(&cards, card_of(mods.nameless.items[i], true, &problems));
    problems_deinit(&problems);
    mods_deinit(&mods);
    resources_destroy(resources);
    return cards;
}

bool host_read_choices(void *user, const char *path, Map *choices, Error *err) {
    if (!path) {
        *choices = mod_choices_copy(&((App *)user)->game->mods.choices);
        return true;
    }
    Save *save = save_open(path, err);
    bool ok = save && mod_choices_read(choices, save, err);
    save_close(save);
    return ok;
}

bool host_write_choices(void *user, const char *path, const Map *choices, Error *err) {
    Stay *stay = &((App *)user)->stay;
    if (!path) {
        map_deinit(&stay->choices);
        stay->choices = mod_choices_copy(choices);
        return stay->reloads = true;
    }
    Save *save = save_open(path, err);
    char *text = mod_choices_write(choices);
    bool ok = save && save_write_meta(save, MOD_CHOICES_KEY, text, err);
    free(text);
    save_close(save);
    return ok;
}

InstallOutcome host_install_mod(void *user, const char *zip, bool replace, char **phrase) {
    App *app = user;
    InstallOutcome outcome =
        install_mod(&(InstallDesc){zip, app->mods_folder, &app->mod_folders, replace}, phrase);
    app->mods_changed |= outcome == INSTALL_DONE;
    return outcome;
}
