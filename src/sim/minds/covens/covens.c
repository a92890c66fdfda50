// Opinions, guilt and ranks, and the system's row.
#include "sim/minds/covens/covens.h"

#include "core/hash.h"
#include "entity/parts/minds/coven_member.h"
#include "entity/parts/minds/standing.h"
#include "sim/minds/covens/charter.h"

struct Covens {
    ARRAY(Charter) charters; // By StateId. Empty until one is wanted.
};

const Charter *covens_charter(Sim *sim, const Document *coven) {
    struct Covens *covens = sim->covens;
    for (size_t state = covens->charters.count; state < content_state_count(sim->content, KIND_COVEN);
         state++) {
        const Document *file = (const Document *)content_definition(sim->content, KIND_COVEN, (StateId)state);
        Problems reported_on_loading = {0};
        array_push(&covens->charters, (Charter){0});
        if (file)
            charter_read(&covens->charters.items[state], sim->content, file->json, &reported_on_loading);
        problems_deinit(&reported_on_loading);
    }
    return &covens->charters.items[coven->definition.first_state];
}

// Opinions of one party meet thus: the best is set against the worst. So two grudges are no worse than one.
typedef struct {
    float best, worst;
} Feelings;

static void feel(Feelings *feelings, float opinion) {
    feelings->best = MAX(feelings->best, opinion);
    feelings->worst = MIN(feelings->worst, opinion);
}

static void feel_if_listed(Feelings *feelings, const Leanings *leanings, const void *subject) {
    for (size_t i = 0; i < leanings->count; i++)
        if (leanings->items[i].subject == subject) feel(feelings, leanings->items[i].opinion);
}

static float opinion_by_charter(const Charter *charter, const Document *coven, const Entity *of) {
    const CovenMember *member = of->components.coven_member;
    Feelings feelings = {0};
    for (size_t i = 0; member && i < member->covens.count; i++) {
        const Document *theirs = member->covens.items[i].coven.definition;
        if (theirs == coven) feel(&feelings, charter->members);
        feel_if_listed(&feelings, &charter->covens, theirs);
    }
    feel_if_listed(&feelings, &charter->creatures, of->type);
    for (size_t i = 0; i < charter->tags.count; i++)
        if (content_has_tag((const Tag *)charter->tags.items[i].subject, &of->type->definition))
            feel(&feelings, charter->tags.items[i].opinion);
    if (of->components.player) feel(&feelings, charter->players);
    return feelings.best + feelings.worst;
}

static float guilt_left(const Sim *sim, const Charter *charter, const Repute *repute) {
    return fmaxf(repute->guilt - charter->forgives * (float)MAX(sim->age - repute->since, 0) / DAY_TICKS, 0);
}

static float opinion_of_one(Sim *sim, const Document *coven, const Entity *of, bool counts_guilt) {
    const Charter *charter = covens_charter(sim, coven);
    const Repute *repute = standing_find(of->components.standing, coven);
    float opinion = opinion_by_charter(charter, coven, of) + (repute ? repute->earned : 0);
    if (repute && counts_guilt) opinion = fminf(opinion, OPINION_MAX) - guilt_left(sim, charter, repute);
    return CLAMP(opinion, -OPINION_MAX, OPINION_MAX);
}

static float opinion_of_all(Sim *sim, const Entity *who, const Entity *of, bool counts_guilt) {
    const CovenMember *member = who->components.coven_member;
    Feelings feelings = {0};
    for (size_t i = 0; member && i < member->covens.count; i++) {
        const Document *coven = member->covens.items[i].coven.definition;
        if (coven) feel(&feelings, opinion_of_one(sim, coven, of, counts_guilt));
    }
    return feelings.best + feelings.worst;
}

float coven_opinion(Sim *sim, const Document *coven, const Entity *of) {
    return opinion_of_one(sim, coven, of, true);
}

float covens_opinion(Sim *sim, const Entity *who, const Entity *of) {
    return opinion_of_all(sim, who, of, true);
}

bool covens_are_enemies(Sim *sim, const Entity *who, const Entity *of) {
    return opinion_of_all(sim, who, of, false) <= OPINION_HOSTILE;
}

// For changing.
static Repute *repute_with(Sim *sim, const Document *coven, Entity *of) {
    Standing *standing = components_add(&of->components, COMPONENT_STANDING);
    if (!standing_find(standing, coven))
        array_push(&standing->covens, (Repute){.coven = {mem_copy_text(coven->definition.id), coven}});
    sim_touch(sim, of);
    return standing_find(standing, coven);
}

void coven_change_opinion(Sim *sim, const Document *coven, Entity *of, float by) {
    Repute *repute = repute_with(sim, coven, of);
    repute->earned = CLAMP(repute->earned + by, -STANDING_MOST, STANDING_MOST);
}

float coven_guilt(Sim *sim, const Document *coven, const Entity *of) {
    const Repute *repute = standing_find(of->components.standing, coven);
    return repute ? guilt_left(sim, covens_charter(sim, coven), repute) : 0;
}

void coven_set_guilt(Sim *sim, const Document *coven, Entity *of, float guilt) {
    Repute *repute = repute_with(sim, coven, of);
    repute->guilt = CLAMP(guilt, 0, STANDING_MOST);
    repute->since = sim->age;
}

ItemStack coven_fine(Sim *sim, const Document *coven, const Entity *of) {
    const Charter *charter = covens_charter(sim, coven);
    int count = (int)ceilf(coven_guilt(sim, coven, of) * charter->fine_rate);
    return stack_of((ItemStack){.item = charter->fine}, charter->fine ? count : 0);
}

const char *coven_title(const Document *coven) {
    Json name = json_get(coven->json, "name");
    return json_exists(name) ? json_string(name) : coven->definition.name;
}

// A coven that lists none has the one rank "member".
static bool has_rank(const Document *coven, const char *rank) {
    Json ranks = json_get(coven->json, "ranks");
    JSON_EACH(known, ranks)
        if (text_equal(json_string(known), rank)) return true;
    return !json_count(ranks) && text_equal(rank, "member");
}

bool coven_check_rank(const Document *coven, const char *rank, Error *err) {
    if (has_rank(coven, rank)) return true;
    NearMatch near = {.word = rank};
    JSON_EACH(known, json_get(coven->json, "ranks")) near_match_offer(&near, json_string(known));
    return error_set(err, "%s has no rank \"%.64s\"%s", coven->definition.id, rank, near_match_hint(&near));
}

const char *coven_rank(const Document *coven, const Entity *member) {
    const Membership *held = coven_member_find(member->components.coven_member, coven->definition.id);
    if (!held) return NULL;
    if (held->rank && has_rank(coven, held->rank)) return held->rank;
    Json lowest = json_first(json_get(coven->json, "ranks"));
    return json_exists(lowest) ? json_string(lowest) : "member";
}

void coven_join(Sim *sim, const Document *coven, Entity *entity, const char *rank) {
    CovenMember *member = components_add(&entity->components, COMPONENT_COVEN_MEMBER);
    const char *id = coven->definition.id;
    if (!coven_member_find(member, id) && member->covens.count < MEMBERSHIPS_MAX)
        array_push(&member->covens, (Membership){.coven = {mem_copy_text(id), coven}});
    Membership *held = coven_member_find(member, id);
    if (held) trait_set_text(&held->rank, rank);
    sim_touch(sim, entity);
}

void coven_leave(Sim *sim, const Document *coven, Entity *entity) {
    Membership *held = coven_member_find(entity->components.coven_member, coven->definition.id);
    if (!held) return;
    coven_member_remove(entity->components.coven_member, held);
    sim_touch(sim, entity);
}

const char *covens_line(Sim *sim, const Entity *who, LineKind kind, uint64_t pick) {
    const CovenMember *member = who->components.coven_member;
    for (size_t i = 0; member && i < member->covens.count; i++) {
        const Document *coven = member->covens.items[i].coven.definition;
        Json lines = coven ? covens_charter(sim, coven)->lines[kind] : (Json){0};
        if (!json_count(lines)) continue;
        uint64_t wanted = pick % json_count(lines);
        JSON_EACH(line, lines)
            if (!wanted--) return json_string(line);
    }
    return NULL;
}

const char *covens_greeting(Sim *sim, const Entity *who, const Entity *to) {
    float opinion = covens_opinion(sim, who, to);
    LineKind kind = LINE_NEUTRAL;
    if (opinion <= OPINION_HOSTILE) kind = LINE_HOSTILE;
    else if (opinion <= OPINION_COLD) kind = LINE_COLD;
    else if (opinion >= OPINION_FRIENDLY) kind = LINE_WARM;
    return covens_line(sim, who, kind, hash_mix(hash_bytes(TEXT_KEY(who->ref)) + (uint64_t)sim->age));
}

static void add_checks(ContentDesc *desc) { desc->check_document[KIND_COVEN] = charter_check; }

static void add_fields(FieldTables *files, FieldTables *extensions) {
    (void)extensions;
    array_push(files, (NamedFields){"covens", COVEN_FIELDS});
}

static void open_covens(Sim *sim) { sim->covens = mem_alloc(1, sizeof *sim->covens); }

static void let_go(Sim *sim) {
    for (size_t i = 0; i < sim->covens->charters.count; i++) charter_deinit(&sim->covens->charters.items[i]);
    array_deinit(&sim->covens->charters);
}

static void close_covens(Sim *sim) { free(sim->covens); }

const SimSystem COVENS_SYSTEM = {.add_checks = add_checks,
                                 .add_fields = add_fields,
                                 .open = open_covens,
                                 .let_go = let_go,
                                 .close = close_covens};
