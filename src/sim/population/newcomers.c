// The dead of a site are replaced after a time. Each vacancy is a note about its spawn's RefID, whose text is
// the age at which it is filled.
#include <inttypes.h>

#include "core/hash.h"
#include "sim/population/census.h"

static const char VACANCY_KEY[] = "Engine.vacancy"; // No mod's id has a capital.
enum { UNSEEN_DISTANCE = 24, RETRY_TICKS = 30 * TICKS_PER_SECOND };

static void set_vacancy(Sim *sim, const char *spawn_ref, int64_t due) {
    char *text = text_format("%" PRId64, due);
    notes_set(&sim->notes, GAME_BOOK, spawn_ref, VACANCY_KEY, text);
    sim->population->next_vacancy = MIN(sim->population->next_vacancy, due);
    free(text);
}

void newcomers_note_death(Sim *sim, const Entity *entity) {
    const Provenance *origin = entity->components.origin;
    const Site *site = origin && origin->name && origin->replace_after > 0 && !entity->fixed
                           ? sites_of_origin(sim, origin)
                           : NULL;
    if (!site) return;
    char *spawn_ref = site_ref(site, origin->name);
    char *occupant = ledger_get(&sim->population->ledger, spawn_ref);
    if (occupant && text_equal(occupant, entity->ref))
        set_vacancy(sim, spawn_ref, sim->age + (int64_t)((double)origin->replace_after * DAY_TICKS));
    free(occupant);
    free(spawn_ref);
}

static bool would_be_seen(const Sim *sim, Location at) {
    for (size_t i = 0; i < sim->players.count; i++) {
        const Entity *player = sim->players.items[i]->entity;
        if (location_distance(entity_location(player), at) < UNSEEN_DISTANCE) return true;
    }
    return false;
}

static bool was_a_founders(const Site *site, const char *name) {
    for (size_t i = 0; i < site->record.spawns.count; i++) {
        Json label = json_get(site->record.spawns.items[i].components, "label");
        if (text_equal(json_string(json_get(label, "text")), name)) return true;
    }
    return false;
}

static void give_new_name(const Site *site, Entity *newcomer) {
    ARRAY(const char *) unused = {0};
    JSON_EACH(name, json_get(((const Document *)site->record.key.structure)->json, "names"))
        if (!was_a_founders(site, json_string(name)) && strlen(json_string(name)) <= LABEL_MAX_BYTES)
            array_push(&unused, json_string(name));
    if (unused.count && newcomer->components.label) {
        const char *name = unused.items[hash_bytes(TEXT_KEY(newcomer->ref)) % unused.count];
        memcpy(newcomer->components.label->text, name, strlen(name) + 1);
    }
    array_deinit(&unused);
}

// False if it must wait: for a player to look away, or for a mod to come back.
static bool fill_vacancy(Sim *sim, const char *spawn_ref) {
    const char *name = NULL;
    Site *site = sites_of_ref(sim, spawn_ref, &name);
    const SiteSpawn *spawn = site ? site_spawn(site, name) : NULL;
    if (!spawn || !spawn->type || would_be_seen(sim, location_in_block(site->world, spawn->at, 0)))
        return false;
    char *ref = text_format("%s:%" PRId64, spawn_ref, ++sim->entities.refs_made);
    Entity *newcomer = founding_make(sim, site, spawn, ref);
    if (newcomer && spawn->named) give_new_name(site, newcomer);
    free(ref);
    return true;
}

typedef struct {
    Sim *sim;
    char *due; // The subject of one vacancy whose time has come.
} Search;

static void consider(void *user, BookId book, const char *subject, const char *key, const char *text) {
    (void)book;
    Search *search = user;
    int64_t due = 0, *next = &search->sim->population->next_vacancy;
    if (!text_equal(key, VACANCY_KEY) || !text_to_integer(text, &due)) return;
    if (due <= search->sim->age && !search->due) search->due = mem_copy_text(subject);
    else *next = MIN(*next, due);
}

void newcomers_tick(Sim *sim) {
    if (sim->age < sim->population->next_vacancy) return;
    Search search = {sim, NULL};
    sim->population->next_vacancy = INT64_MAX;
    notes_each(&sim->notes, GAME_BOOK, consider, &search);
    if (!search.due) return;
    if (fill_vacancy(sim, search.due)) notes_set(&sim->notes, GAME_BOOK, search.due, VACANCY_KEY, NULL);
    else set_vacancy(sim, search.due, sim->age + RETRY_TICKS);
    free(search.due);
}
