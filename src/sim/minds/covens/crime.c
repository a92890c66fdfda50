// Theft and violence, which count only when someone who cares has seen them, and the fines that clear them.
#include <stdio.h>

#include "content/lang.h"
#include "entity/inventory.h"
#include "entity/parts/minds/coven_member.h"
#include "entity/parts/minds/owner.h"
#include "sim/minds/covens/charter.h"
#include "sim/minds/mind.h"

enum { ONE_ASSAULT_TICKS = 2 * TICKS_PER_SECOND }; // Blows that come faster than this count as one.

typedef struct {
    Sim *sim;
    Entity *culprit;
    Crime crime;
    Entity *victim;        // Or NULL,
    const Document *coven; // and then it is this whole coven.
} Offence;

typedef ARRAY(const Document *) CovenList;

static bool coven_cares(const Offence *offence, const Document *coven) {
    const Charter *charter = covens_charter(offence->sim, coven);
    if (charter->crimes[offence->crime] <= 0) return false;
    if (!offence->coven) return coven_opinion(offence->sim, coven, offence->victim) >= OPINION_FRIENDLY;
    for (size_t i = 0; i < charter->covens.count; i++)
        if (charter->covens.items[i].subject == (const Definition *)offence->coven)
            return charter->covens.items[i].opinion >= OPINION_FRIENDLY;
    return coven == offence->coven;
}

static void add_once(CovenList *list, const Document *coven) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == coven) return;
    array_push(list, coven);
}

// Whether any of its covens cares. Those that do are added, unless there is no list.
static bool list_caring(const Offence *offence, const Entity *entity, CovenList *list) {
    const CovenMember *member = entity->components.coven_member;
    bool any = false;
    for (size_t i = 0; member && i < member->covens.count; i++) {
        const Document *coven = member->covens.items[i].coven.definition;
        if (!coven || !coven_cares(offence, coven)) continue;
        any = true;
        if (list) add_once(list, coven);
    }
    return any;
}

// One who is struck looks round, however dark it is.
static bool witnesses(const Offence *offence, Neighbour bystander, Actor *witness) {
    bool is_victim = offence->victim && bystander.entity == offence->victim;
    if (!actor_of(offence->sim, bystander.entity, witness) || (is_victim && offence->crime == CRIME_MURDER) ||
        !list_caring(offence, bystander.entity, NULL))
        return false;
    if (!is_victim || offence->crime == CRIME_THEFT) return senses_can_see(witness, offence->culprit);
    return bystander.distance <= brain_of(witness)->sight && senses_in_view(witness, offence->culprit);
}

static void tell(const Player *player, const char *key, const Document *coven, ItemStack fine) {
    char *phrase = text_format("%s" PHRASE_SEPARATOR "%s" PHRASE_SEPARATOR "%d" PHRASE_SEPARATOR "%s", key,
                               coven_title(coven), fine.count,
                               fine.count ? content_item_id(player->sim->content, fine.item) : "");
    view_send_message(player, phrase);
    free(phrase);
}

static void convict(const Offence *offence, const CovenList *covens) {
    Sim *sim = offence->sim;
    const Player *player = players_find(sim, offence->culprit);
    for (size_t i = 0; i < covens->count; i++) {
        const Document *coven = covens->items[i];
        coven_set_guilt(sim, coven, offence->culprit,
                        coven_guilt(sim, coven, offence->culprit) +
                            covens_charter(sim, coven)->crimes[offence->crime]);
        ItemStack fine = coven_fine(sim, coven, offence->culprit);
        if (player) tell(player, fine.count ? "crime.fined" : "crime.seen", coven, fine);
    }
}

// The witnesses' covens hold it against the culprit, and so do those of the victim, who is told.
static bool commit(const Offence *offence) {
    Sim *sim = offence->sim;
    const PlayerData *player = offence->culprit->components.player;
    if (!offence->culprit->puppet || offence->culprit == offence->victim || (player && player->creative))
        return false;
    Neighbours crowd = senses_crowd(sim, offence->culprit, SENSES_MAX_RANGE);
    CovenList covens = {0};
    Actor first = {0}, witness;
    for (size_t i = 0; i < crowd.count; i++) {
        if (!witnesses(offence, crowd.items[i], &witness)) continue;
        list_caring(offence, witness.entity, &covens);
        if (!first.entity) first = witness;
    }
    bool counts = first.entity && events_emit(sim, &(GameEvent){ON_CRIME,
                                                                {&offence->culprit->type->definition},
                                                                players_find(sim, offence->culprit),
                                                                first.place,
                                                                .entity = offence->culprit->ref,
                                                                .cause = CRIME_NAMES[offence->crime],
                                                                .by = first.entity->ref});
    if (counts) {
        if (offence->victim) list_caring(offence, offence->victim, &covens);
        if (offence->coven && coven_cares(offence, offence->coven)) add_once(&covens, offence->coven);
        if (!offence->culprit->destroyed) convict(offence, &covens);
        if (actor_is_live(&first))
            speech_say(&first, offence->crime == CRIME_THEFT ? LINE_THEFT : LINE_VIOLENCE);
    }
    array_deinit(&covens);
    array_deinit(&crowd);
    return counts;
}

static bool steal(Sim *sim, Entity *thief, const Entity *thing) {
    const Owner *owner = thing ? thing->components.owner : NULL;
    if (!owner) return false;
    Offence offence = {sim, thief, CRIME_THEFT,
                       .victim = owner->entity ? population_find(sim, owner->entity) : NULL};
    if (!offence.victim && thing->components.owner && thing->components.owner->coven)
        offence.coven = registry_find(&sim->content->registries[KIND_COVEN], NULL,
                                      thing->components.owner->coven, &(Error){0});
    return (offence.victim || (offence.coven && !coven_rank(offence.coven, thief))) && commit(&offence);
}

bool minds_witness(Sim *sim, Entity *culprit, Crime crime, Entity *victim) {
    if (crime == CRIME_THEFT && victim->components.owner) return steal(sim, culprit, victim);
    return commit(&(Offence){sim, culprit, crime, .victim = victim});
}

// To strike one who would attack anyway is no crime. To destroy what is owned is theft.
static void hear_of_violence(Sim *sim, const GameEvent *event, Entity *victim) {
    Entity *by = sim_resident(sim, event->by);
    if (!by || !by->components.player || !victim->components.health) return;
    if (event->kind == ON_DEATH && victim->components.owner) steal(sim, by, victim);
    else if (covens_are_enemies(sim, victim, by)) return;
    else if (event->kind == ON_DEATH) minds_witness(sim, by, CRIME_MURDER, victim);
    else if (!harm_would_kill(victim, event->amount)) {
        Actor actor;
        bool thinks = actor_of(sim, victim, &actor);
        if (thinks && sim->age < actor.mind->next_complaint) return;
        if (minds_witness(sim, by, CRIME_ASSAULT, victim) && thinks)
            actor.mind->next_complaint = sim->age + ONE_ASSAULT_TICKS;
    }
}

// All that is owed, or else nothing.
static bool take(Inventory *inventory, ItemStack owed) {
    int held = 0;
    for (int slot = 0; slot < inventory->slots; slot++)
        if (inventory->stacks[slot].item == owed.item) held += inventory->stacks[slot].count;
    while (held >= owed.count && owed.count > 0)
        owed.count -= inventory_take(inventory, inventory_find(inventory, owed.item), owed.count).count;
    return !owed.count;
}

// Those who were after the player for the crime stand down, unless they have other reasons.
static void pardon(Sim *sim, const Entity *player) {
    Neighbours crowd = senses_crowd(sim, player, 2 * SENSES_MAX_RANGE);
    for (size_t i = 0; i < crowd.count; i++) {
        Actor actor;
        if (actor_of(sim, crowd.items[i].entity, &actor) && actor.mind->fight.foe == player->puppet &&
            actor.entity->components.coven_member && !covens_hate(sim, actor.entity, player))
            fight_end(&actor);
    }
    array_deinit(&crowd);
}

// To a member of a coven that fines in what the player holds. False if there was no such matter between them.
static bool offer_fine(Sim *sim, Player *player, const Entity *to) {
    const CovenMember *member = to->components.coven_member;
    StateId held = player_held(player)->item;
    bool offered = false, paid = false;
    for (size_t i = 0; member && held && i < member->covens.count; i++) {
        const Document *coven = member->covens.items[i].coven.definition;
        ItemStack fine = coven ? coven_fine(sim, coven, player->entity) : (ItemStack){0};
        if (fine.item != held) continue;
        bool enough = take(player->entity->components.inventory, fine);
        if (enough) coven_set_guilt(sim, coven, player->entity, 0);
        tell(player, enough ? "crime.paid" : "crime.short", coven, fine);
        offered = true;
        paid |= enough;
    }
    if (paid) {
        player_inventory_changed(sim, player);
        pardon(sim, player->entity);
    }
    return offered;
}

bool crime_hear(Sim *sim, const GameEvent *event) {
    Entity *entity = event->kind == ON_BREAK ? fixtures_find(sim, event->place, event->at)
                                             : sim_resident(sim, event->entity);
    if (!entity) return true;
    if (event->kind == ON_USE) return !offer_fine(sim, event->player, entity);
    if (event->kind == ON_HURT || event->kind == ON_DEATH) hear_of_violence(sim, event, entity);
    else if (event->kind != ON_INVENTORY || event->amount > 0) steal(sim, event->player->entity, entity);
    return true;
}
