// The commands that load the mods again.
#include "app/console/call.h"
#include "app/editor/editor.h"

bool call_reload(const Call *call) {
    return app_reload(call->app, &call->app->game->mods.choices, call->err);
}

static bool switch_mod(const Call *call, const char *id, bool on) {
    Map choices = mod_choices_copy(&call->app->game->mods.choices);
    map_insert(&choices, TEXT_KEY(id))->number = on;
    bool ok = app_reload(call->app, &choices, call->err);
    map_deinit(&choices);
    const Mod *switched =
        map_get(&call->app->game->mods.mods.by_id, TEXT_KEY(id)); // Another's errors are no matter.
    return ok || (switched && switched->on == on && switched->skipped != on);
}

static const char *state_of(const Mod *mod) {
    if (!mod->on) return "off";
    return mod->skipped ? "skipped" : "on";
}

bool call_mod(const Call *call) {
    const ModManager *mods = &call->app->game->mods.mods;
    const char *id = call->args[0], *choice = id ? call->args[1] : NULL;
    NearMatch near = {.word = id};
    for (size_t i = 0; id && i < mods_count(mods); i++) near_match_offer(&near, mods_at(mods, i)->id);
    if (id && !map_find(&mods->by_id, TEXT_KEY(id)))
        return error_set(call->err, "no mod \"%.64s\"%s; \"mod\" lists them", id, near_match_hint(&near));
    if (choice && !text_equal(choice, "on") && !text_equal(choice, "off"))
        return error_set(call->err, "expected on or off, not \"%.40s\"", choice);
    if (choice && call->app->game->link)
        return error_set(call->err, "a server's mods are switched at its own console");
    if (choice) return switch_mod(call, id, text_equal(choice, "on"));
    JsonWriter *reply = &call->runner->reply;
    json_begin_object(reply, "mods");
    for (size_t i = 0; i < mods_count(mods); i++) {
        const Mod *one = mods_at(mods, i);
        if (!id || text_equal(id, one->id)) json_write_string(reply, one->id, state_of(one));
    }
    json_end_object(reply);
    return true;
}

bool call_save_mod(const Call *call) {
    const char *id = call->args[0], *how = call->args[1];
    if (how && !text_equal(how, "keep") && !text_equal(how, "overwrite"))
        return error_set(call->err, "expected keep or overwrite, not \"%.40s\"", how);
    if (!save_mod_check(call->app, id, call->err)) return false;
    call->runner->mod = mem_copy_text(id);
    call->runner->on_changes = CHANGES_ASK;
    if (how) call->runner->on_changes = text_equal(how, "keep") ? CHANGES_KEEP : CHANGES_OVERWRITE;
    call->runner->sequence =
        client_give_line(call->app->game->client, text_join(ENGINE_COMMAND_PREFIX, "mod_files ", id));
    return true;
}
