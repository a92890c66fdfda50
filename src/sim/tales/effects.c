// The fields of an effect, their checks, and a function for each verb.
#include "sim/tales/effects.h"

#include "content/lang.h"
#include "sim/chart/marks.h"
#include "sim/minds/covens/covens.h"
#include "sim/minds/minds.h"
#include "sim/population/population.h"
#include "sim/tales/conditions.h"
#include "sim/tales/mentions.h"
#include "sim/tales/quests/quests.h"
#include "sim/travel/travel.h"

typedef struct {
    Json begin, fail, give, take, loot, coven, pardon, join, leave, mark, unmark, flag, fact, signal, say,
        effect, follow, dismiss, send, move, spawn, change, remove;
    Json condition, who, rank, data, label, to, at, components;
    int count, add;
    float opinion, heal, seconds;
} Deed;

// The verbs come first, in the order of VERBS.
const Field TALE_EFFECT_FIELDS[] = {
    {FIELD(Deed, begin, FIELD_TEXT), .doc = "a quest, if it is open"},
    {FIELD(Deed, fail, FIELD_TEXT), .doc = "a quest, if it is active"},
    {FIELD(Deed, give, FIELD_TEXT), .doc = "an item, to the player"},
    {FIELD(Deed, take, FIELD_TEXT), .doc = "an item, or those of a tag, from the player"},
    {FIELD(Deed, loot, FIELD_TEXT), .doc = "a file of loot/, rolled for the player"},
    {FIELD(Deed, coven, FIELD_TEXT), .doc = "whose `opinion` changes"},
    {FIELD(Deed, pardon, FIELD_TEXT), .doc = "a coven, which forgets its grievances"},
    {FIELD(Deed, join, FIELD_TEXT), .doc = "a coven"},
    {FIELD(Deed, leave, FIELD_TEXT), .doc = "a coven"},
    {FIELD(Deed, mark, FIELD_TEXT), .doc = "a name for a mark on the player's map, `at` a place"},
    {FIELD(Deed, unmark, FIELD_TEXT), .doc = "the name of one"},
    {FIELD(Deed, flag, FIELD_TEXT), .doc = "sets a number of the player's"},
    {FIELD(Deed, fact, FIELD_TEXT), .doc = "sets a number of the whole game's"},
    {FIELD(Deed, signal, FIELD_TEXT), .doc = "a name that goals and scripts hear"},
    {FIELD(Deed, say, FIELD_TEXT), .doc = "text, for the player to read"},
    {FIELD(Deed, heal, FIELD_FLOAT), .max = HARM_MAX, .doc = "health to give back"},
    {FIELD(Deed, effect, FIELD_TEXT), .doc = "a file of effects/, for some `seconds`"},
    {FIELD(Deed, follow, FIELD_ANY), .doc = "who follows the player from now on"},
    {FIELD(Deed, dismiss, FIELD_ANY), .doc = "who stops following"},
    {FIELD(Deed, send, FIELD_ANY), .doc = "who travels `to` a place, and stays"},
    {FIELD(Deed, move, FIELD_ANY), .doc = "who is put there at once"},
    {FIELD(Deed, spawn, FIELD_TEXT), .doc = "an entity type, made `at` a place"},
    {FIELD(Deed, change, FIELD_ANY), .doc = "who gets `components`"},
    {FIELD(Deed, remove, FIELD_ANY), .doc = "who is gone for good"},

    {"if", FIELD_OBJECT, offsetof(Deed, condition), .fields = CONDITION_FIELDS},
    {FIELD(Deed, who, FIELD_ANY), .doc = "for coven, pardon, join, leave, heal and effect; the player"},
    {FIELD(Deed, count, FIELD_INT), .max = FLAG_MAX,
     .doc = "of items, of entities, or for a flag or a fact; 1"},
    {FIELD(Deed, add, FIELD_INT), .min = -FLAG_MAX, .max = FLAG_MAX, .doc = "to a flag or a fact"},
    {FIELD(Deed, opinion, FIELD_FLOAT), .min = -2 * OPINION_MAX, .max = 2 * OPINION_MAX, .doc = "the change"},
    {FIELD(Deed, rank, FIELD_TEXT), .doc = "in the coven joined; the lowest"},
    {FIELD(Deed, data, FIELD_ANY), .doc = "for the scripts that hear the signal"},
    {FIELD(Deed, label, FIELD_TEXT), .doc = "of the mark"},
    {FIELD(Deed, seconds, FIELD_FLOAT), .max = EFFECT_MAX_SECONDS, .doc = "60"},
    {FIELD(Deed, to, FIELD_ANY), .doc = "an address"},
    {FIELD(Deed, at, FIELD_ANY), .doc = "an address"},
    {FIELD(Deed, components, FIELD_OBJECT), .extension = "components"},
    {0},
};

static const Mention MENTIONS[] = {
    {"begin", MENTION_ID, KIND_QUEST},
    {"fail", MENTION_ID, KIND_QUEST},
    {"give", MENTION_ID, KIND_ITEM},
    {"take", MENTION_SORT, KIND_ITEM},
    {"loot", MENTION_ID, KIND_LOOT},
    {"coven", MENTION_ID, KIND_COVEN},
    {"pardon", MENTION_ID, KIND_COVEN},
    {"join", MENTION_ID, KIND_COVEN},
    {"leave", MENTION_ID, KIND_COVEN},
    {"effect", MENTION_ID, KIND_EFFECT},
    {"spawn", MENTION_ID, KIND_ENTITY},
    {"flag", .is = MENTION_NAME},
    {"fact", .is = MENTION_NAME},
    {"signal", .is = MENTION_WORD},
    {"mark", .is = MENTION_WORD},
    {"unmark", .is = MENTION_WORD},
    {"label", .is = MENTION_PHRASE},
    {"say", .is = MENTION_PHRASE},
    {"follow", .is = MENTION_ROLE},
    {"dismiss", .is = MENTION_ROLE},
    {"send", .is = MENTION_ROLE},
    {"move", .is = MENTION_ROLE},
    {"change", .is = MENTION_ROLE},
    {"remove", .is = MENTION_ROLE},
    {"who", .is = MENTION_ROLE},
    {"to", .is = MENTION_ROLE},
    {"at", .is = MENTION_ROLE},
    {"if", .is = MENTION_CONDITION},
    {"components", .is = MENTION_COMPONENTS},
    {0},
};

// Every verb has these parameters. `whom` is the entity that it acts on.
#define VERB(name)                                                                                           \
    static void name(const Cast *cast, __attribute__((unused)) const Deed *deed,                             \
                     __attribute__((unused)) Entity *whom)

static const void *named(const Cast *cast, Kind kind, Json id) {
    return tale_definition(cast->sim->content, kind, id);
}

VERB(begin) { quest_begin(cast, named(cast, KIND_QUEST, deed->begin)); }
VERB(fail) { quest_jump(cast->player, named(cast, KIND_QUEST, deed->fail), QUEST_STATE_NAMES[QUEST_FAILED]); }
VERB(take) {
    cast_take(cast, sort_find(cast->sim->content, KIND_ITEM, deed->take, &(Error){0}), deed->count);
}
VERB(give) { cast_give(cast, (ItemStack){tale_item(cast->sim->content, deed->give), .count = deed->count}); }

VERB(loot) {
    StackList stacks = {0};
    loot_roll(cast->sim, named(cast, KIND_LOOT, deed->loot), &stacks);
    for (size_t i = 0; i < stacks.count; i++) cast_give(cast, stacks.items[i]);
    array_deinit(&stacks);
}

VERB(sway) {
    const Document *coven = named(cast, KIND_COVEN, deed->coven);
    coven_change_opinion(cast->sim, coven, whom, deed->opinion);
    char *phrase = text_format("%s" PHRASE_SEPARATOR "%s",
                               deed->opinion < 0 ? "journal.disliked" : "journal.liked", coven_title(coven));
    const Player *player = players_find(cast->sim, whom);
    if (player) view_send_message(player, phrase);
    free(phrase);
}

VERB(pardon) { coven_set_guilt(cast->sim, named(cast, KIND_COVEN, deed->pardon), whom, 0); }
VERB(join) {
    coven_join(cast->sim, named(cast, KIND_COVEN, deed->join), whom,
               json_exists(deed->rank) ? json_string(deed->rank) : NULL);
}
VERB(leave) { coven_leave(cast->sim, named(cast, KIND_COVEN, deed->leave), whom); }

VERB(mark) {
    Location at;
    if (cast_locate(cast, deed->at, &at))
        marks_set(cast->sim, cast->player->entity,
                  &(Mark){json_owner(deed->mark), json_string(deed->mark), json_string(deed->label), "",
                          at.world, position_block(at.position)});
}

VERB(unmark) {
    marks_remove(cast->sim, cast->player->entity, json_owner(deed->unmark), json_string(deed->unmark));
}

VERB(flag) {
    char *name = flag_full_name(json_owner(deed->flag), json_string(deed->flag));
    Journal *journal = cast_journal(cast);
    journal_set_flag(journal, name, deed->add ? journal_flag(journal, name) + deed->add : deed->count);
    free(name);
}

VERB(fact) {
    char *name = flag_full_name(json_owner(deed->fact), json_string(deed->fact));
    fact_set(cast->sim, name, deed->add ? fact_get(cast->sim, name) + deed->add : deed->count);
    free(name);
}

VERB(raise_signal) { effects_signal(cast, json_string(deed->signal), deed->data); }
VERB(say) {
    char *phrase = text_join(json_string(deed->say), PHRASE_SEPARATOR PHRASE_VERBATIM, cast->player->name);
    view_send_message(cast->player, phrase);
    free(phrase);
}
VERB(heal) { harm_heal(cast->sim, whom, deed->heal); }
VERB(affect) {
    if (!whom->components.vitals) return;
    vitals_set_effect(whom->components.vitals, named(cast, KIND_EFFECT, deed->effect), deed->seconds);
    sim_touch(cast->sim, whom);
}
VERB(follow) { minds_follow(cast->sim, whom, cast->player->entity->ref); }
VERB(dismiss) { minds_follow(cast->sim, whom, NULL); }

VERB(send_away) {
    TravelDesc journey = {.errand = SENT_ERRAND};
    if (travel_is_possible(whom, &(Error){0}) && cast_locate(cast, deed->to, &journey.goal))
        travel_begin(cast->sim, whom, &journey);
}

VERB(move) {
    Location to;
    if (!whom->fixed && cast_locate(cast, deed->to, &to)) population_move(cast->sim, whom, to);
}

VERB(spawn) {
    Location at;
    if (!cast_locate(cast, deed->at, &at)) return;
    for (int i = 0; i < deed->count; i++)
        cast_spawn(cast, named(cast, KIND_ENTITY, deed->spawn), at, deed->components, i);
}

VERB(change) {
    Sim *sim = cast->sim;
    Problems reported_on_loading = {0};
    components_read(
        &whom->components, deed->components,
        &(ComponentReading){sim->content, &sim->entities.stack_data, .problems = &reported_on_loading});
    problems_deinit(&reported_on_loading);
    StreamedWorld *place = worlds_find_id(sim, whom->world);
    Puppet *puppet = place ? streamed_world_find(place, whom->puppet) : NULL;
    if (puppet) streamed_world_refresh(place, puppet);
    sim_touch(sim, whom);
    population_wake_by(sim, whom, sim->age);
}

VERB(remove_entity) {
    if (!whom->components.player) population_remove(cast->sim, whom);
}

typedef enum {
    UPON_NOBODY,
    UPON_WHO,   // `who`, or else the player.
    UPON_NAMED, // Whom the verb's own field names.
} Object;

static const struct {
    void (*run)(const Cast *cast, const Deed *deed, Entity *whom);
    bool needs_player;
    Object object;
    const char *companion; // A field that must come with it.
    int most;              // For `count`.
} VERBS[] = {
    {begin, .needs_player = true},
    {fail, .needs_player = true},
    {give, true, .most = STACK_MAX},
    {take, .needs_player = true},
    {loot, .needs_player = true},
    {sway, .object = UPON_WHO, .companion = "opinion"},
    {pardon, .object = UPON_WHO},
    {join, .object = UPON_WHO},
    {leave, .object = UPON_WHO},
    {mark, true, .companion = "at"},
    {unmark, .needs_player = true},
    {flag, .needs_player = true},
    {.run = fact},
    {.run = raise_signal},
    {say, .needs_player = true},
    {heal, .object = UPON_WHO},
    {affect, .object = UPON_WHO},
    {follow, true, .object = UPON_NAMED},
    {dismiss, .object = UPON_NAMED},
    {send_away, .object = UPON_NAMED, .companion = "to"},
    {move, .object = UPON_NAMED, .companion = "to"},
    {spawn, .companion = "at", .most = GOAL_MOST_FOES},
    {change, .object = UPON_NAMED, .companion = "components"},
    {remove_entity, .object = UPON_NAMED},
};

void effects_check(const Content *content, Json effects, Problems *problems) {
    if (!json_expect(effects, JSON_ARRAY, problems)) return;
    JSON_EACH(effect, effects) {
        Deed deed = {0};
        if (!mentions_read(content, effect, TALE_EFFECT_FIELDS, MENTIONS, &deed, problems)) continue;
        int verb = mention_one_of(effect, TALE_EFFECT_FIELDS, COUNT_OF(VERBS), "an effect", problems);
        if (verb < 0) continue;
        if (VERBS[verb].companion && !json_exists(json_get(effect, VERBS[verb].companion)))
            json_report(effect, problems, PROBLEM_ERROR, "\"%s\" is missing", VERBS[verb].companion);
        const Document *joined = tale_definition(content, KIND_COVEN, deed.join);
        Error err;
        if (joined && json_exists(deed.rank) && !coven_check_rank(joined, json_string(deed.rank), &err))
            json_report(deed.rank, problems, PROBLEM_ERROR, "%s", err.message);
        if (VERBS[verb].most && deed.count > VERBS[verb].most)
            json_report(json_get(effect, "count"), problems, PROBLEM_ERROR, "the limit is %d",
                        VERBS[verb].most);
    }
}

static void run(const Cast *cast, Json effect) {
    int verb = first_field_given(effect, TALE_EFFECT_FIELDS, COUNT_OF(VERBS));
    Deed deed = {.count = 1, .seconds = 60};
    tale_read(effect, TALE_EFFECT_FIELDS, &deed);
    if (verb < 0 || (VERBS[verb].needs_player && !cast->player) || !condition_holds(cast, deed.condition))
        return;
    Json role = VERBS[verb].object == UPON_NAMED ? json_get(effect, TALE_EFFECT_FIELDS[verb].name) : deed.who;
    Entity *whom = cast->player ? cast->player->entity : NULL;
    if (json_exists(role)) whom = cast_entity(cast, role);
    if (whom || VERBS[verb].object == UPON_NOBODY) VERBS[verb].run(cast, &deed, whom);
}

void effects_run(const Cast *cast, Json effects) {
    JSON_EACH(effect, effects) {
        if (!tales_descend(cast->sim)) return;
        run(cast, effect);
        tales_ascend(cast->sim);
    }
}

void effects_signal(const Cast *cast, const char *name, Json data) {
    if (!tales_descend(cast->sim)) return;
    events_emit(cast->sim, &(GameEvent){ON_SIGNAL, .player = cast->player,
                                        .entity = cast->speaker ? cast->speaker->ref : NULL, .name = name,
                                        .data = data});
    tales_ascend(cast->sim);
}
