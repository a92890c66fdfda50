// The console command that finds structures and biomes.
#include "sim/console/request.h"

// A bare name is a structure's before it is a biome's.
static const Definition *find_wanted(const Content *content, const char *id, Error *err) {
    static const Kind KINDS[] = {KIND_STRUCTURE, KIND_BIOME};
    NearMatch near = {.word = id};
    for (size_t k = 0; k < COUNT_OF(KINDS); k++) {
        const Registry *registry = &content->registries[KINDS[k]];
        const Definition *found = registry_find(registry, NULL, id, &(Error){0});
        if (found) return found;
        for (size_t i = 0; i < registry_count(registry); i++) {
            const Definition *definition = registry_at(registry, i);
            near_match_offer(&near, strchr(id, '.') ? definition->id : definition->name);
        }
    }
    error_set(err, "no structure or biome \"%.80s\"%s; \"list structures\" and \"list biomes\" show them all",
              id, near_match_hint(&near));
    return NULL;
}

static bool locate(Sim *sim, Request *request, const char *const *args) {
    const Definition *wanted = find_wanted(sim->content, args[0], &request->error);
    if (!wanted) return false;
    Target target = {request->origin_place, .block = position_block(request->origin)};
    const Generator *generator = target.place->world->layout.generator;
    if (!generator->type->locate || !generator->type->locate(generator, wanted, &target.block))
        return error_set(&request->error, "%s has no %s within %d blocks of here", target.place->world->path,
                         wanted->id, LOCATE_DISTANCE);
    request_write_path(request, &target);
    return true;
}

const ConsoleCommand LOCATE_COMMANDS[] = {
    {{"locate", "STRUCTURE_OR_BIOME", "finds the nearest"}, locate, USE_ALONE},
    {{0}, NULL, 0},
};
