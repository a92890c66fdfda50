// The console commands that mods define.
#include "sim/console/request.h"

// Each argument that the usage calls PATH is spelt out in full, and the ground between them is loaded.
static bool resolve_paths(Sim *sim, Request *request, const CommandInfo *info, TextList *words) {
    Words usage;
    words_init(&usage, info->arguments, &(Error){0});
    StreamedWorld *place = NULL;
    Region region = {0};
    bool ok = true;
    for (size_t i = 0; ok && i + 1 < request->words.count; i++) {
        const char *word = request->words.items[i + 1], *kind = i < usage.count ? usage.items[i] : "";
        Target target;
        bool is_path = text_equal(kind, "PATH") || text_equal(kind, "[PATH]");
        if (is_path && !(ok = request_target(sim, request, word, &target))) continue;
        array_push(words, is_path ? target_path(&target) : mem_copy_text(word));
        if (!is_path || (place && place != target.place)) continue;
        region = place ? region_with(region, target.block) : (Region){target.block, target.block};
        place = target.place;
    }
    array_push(words, NULL);
    words_deinit(&usage);
    return ok && (!place || request_load(request, place, region));
}

bool console_run_mods_command(Sim *sim, Request *request, const ModCommand *command) {
    TextList words = {0};
    bool ok = command_check(&command->info, &request->words, &request->error) &&
              resolve_paths(sim, request, &command->info, &words);
    if (ok && !events_heard(sim, ON_COMMAND))
        ok = error_set(&request->error, "no script runs %s", command->definition.id);
    ok = ok && events_emit(sim, &(GameEvent){ON_COMMAND,
                                             {&command->definition},
                                             request->player,
                                             request->origin_place,
                                             .words = (const char *const *)words.items,
                                             .reply = &request->reply,
                                             .error = &request->error});
    text_list_deinit(&words);
    return ok;
}
