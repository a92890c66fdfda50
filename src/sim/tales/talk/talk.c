// The course of a talk: what is said at each turn, and what may be said back.
#include "sim/tales/talk/talk.h"

#include <stdio.h>

#include "core/hash.h"
#include "entity/parts/tales/interactive.h"
#include "sim/forms/forms.h"
#include "sim/minds/covens/covens.h"
#include "sim/minds/minds.h"
#include "sim/population/population.h"
#include "sim/tales/barter.h"
#include "sim/tales/conditions.h"
#include "sim/tales/effects.h"
#include "sim/tales/quests/quests.h"
#include "sim/tales/state.h"
#include "sim/tales/talk/dialogue.h"

// One step of a talk. A script may end the talk, or start another, before the step is through.
typedef struct {
    Cast cast;
    Talk *talk;
    uint32_t serial;
} Turn;

// The best so far of what might be said.
typedef struct {
    Saying saying;
    const Document *dialogue;
    int equals;
    Random random;
} Pick;

typedef ARRAY(const Document *) Dialogues;

static Turn take_turn(Player *player, Entity *speaker, const char *line, const char *text) {
    Adventurer *adventurer = adventurer_of(player);
    Talk *talk = &adventurer->talk;
    adventurer->stale[PAGE_TALK] = true;
    talk->replies.count = 0;
    talk->line = line;
    talk->text = text;
    talk->trading = false;
    return (Turn){{player->sim, player, speaker}, talk, ++talk->serial};
}

static bool goes_on(const Turn *turn) { return turn->talk->serial == turn->serial; }

static bool is_for(const Content *content, const Document *dialogue, const Entity *speaker) {
    JSON_EACH(ref, json_get(dialogue->json, "people"))
        if (text_equal(json_string(ref), speaker->ref)) return true;
    JSON_EACH(kind, json_get(dialogue->json, "for"))
        if (sort_includes(content, sort_find(content, KIND_ENTITY, kind, &(Error){0}),
                          &speaker->type->definition))
            return true;
    return false;
}

// Their own comes first, then those for them by name, and then those for all of their kind.
static Dialogues dialogues_of(const Content *content, const Entity *speaker) {
    const Registry *all = &content->registries[KIND_DIALOGUE];
    const char *id = speaker->components.interactive ? speaker->components.interactive->dialogue : NULL;
    const Document *own = id ? registry_find(all, NULL, id, &(Error){0}) : NULL;
    Dialogues found = {0};
    if (own) array_push(&found, own);
    for (int general = 0; general < 2; general++)
        for (size_t i = 0; i < registry_count(all); i++) {
            const Document *other = registry_at(all, i);
            if (other != own && json_exists(json_get(other->json, "for")) == general &&
                is_for(content, other, speaker))
                array_push(&found, other);
        }
    return found;
}

static Pick pick_begin(const Turn *turn) {
    const Sim *sim = turn->cast.sim;
    uint64_t seed = hash_bytes(TEXT_KEY(sim->seed)) ^ hash_bytes(TEXT_KEY(turn->talk->speaker));
    return (Pick){.random = {hash_point(seed, sim->age, turn->serial)}};
}

static void pick_among(const Turn *turn, Pick *pick, const Document *dialogue, Json sayings) {
    JSON_EACH(json, sayings) {
        Saying saying = dialogue_saying(json);
        if ((pick->equals && saying.priority < pick->saying.priority) ||
            !condition_holds(&turn->cast, saying.condition))
            continue;
        if (saying.priority > pick->saying.priority) pick->equals = 0;
        if (random_between(&pick->random, 0, pick->equals++) == 0) {
            pick->saying = saying;
            pick->dialogue = dialogue;
        }
    }
}

static void offer(const Turn *turn, TalkReply reply) {
    if (goes_on(turn)) array_push(&turn->talk->replies, reply);
}

static void offer_choices(const Turn *turn, const Document *dialogue, Json choices) {
    JSON_EACH(choice, choices)
        if (condition_holds(&turn->cast, json_get(choice, "if")))
            offer(turn, (TalkReply){REPLY_CHOICE, dialogue, choice});
}

static void offer_amends(const Turn *turn) {
    const Cast *cast = &turn->cast;
    const Registry *covens = &cast->sim->content->registries[KIND_COVEN];
    for (size_t i = 0; cast->speaker->components.coven_member && i < registry_count(covens); i++) {
        const Document *coven = registry_at(covens, i);
        if (coven_rank(coven, cast->speaker) && coven_fine(cast->sim, coven, cast->player->entity).count)
            offer(turn, (TalkReply){REPLY_FINE, .from = coven});
    }
}

static void offer_topics(const Turn *turn) {
    Dialogues dialogues = dialogues_of(turn->cast.sim->content, turn->cast.speaker);
    for (size_t i = 0; i < dialogues.count; i++)
        offer_choices(turn, dialogues.items[i], dialogue_read(dialogues.items[i]).topics);
    array_deinit(&dialogues);
    bool has_own_word = false;
    for (size_t i = 0; i < turn->talk->replies.count; i++)
        has_own_word |= json_bool(json_get(turn->talk->replies.items[i].json, "trade"));
    if (!has_own_word && barter_is_willing(turn->cast.sim, turn->cast.speaker, turn->cast.player->entity))
        offer(turn, (TalkReply){.kind = REPLY_TRADE});
    offer_amends(turn);
    offer(turn, (TalkReply){.kind = REPLY_LEAVE});
}

// Goals hear of it here, so the quests have moved on by the time that the replies are chosen.
static void announce(const Turn *turn, const Document *dialogue, const char *line) {
    const Cast *cast = &turn->cast;
    GameEvent event = {ON_TALK,
                       {(const Definition *)dialogue, &cast->speaker->type->definition},
                       cast->player,
                       .entity = cast->speaker->ref,
                       .name = line};
    if (!tales_descend(cast->sim)) return;
    if (dialogue) events_emit(cast->sim, &event);
    else quests_hear(cast->player, &event);
    tales_ascend(cast->sim);
}

static void speak(const Turn *turn, const Document *dialogue, const Saying *saying, const Line *line) {
    if (!goes_on(turn)) return;
    Json text = json_exists(saying->text) ? saying->text : line->text;
    if (json_exists(text)) turn->talk->text = json_string(text);
    announce(turn, dialogue, turn->talk->line);
    effects_run(&turn->cast, line->effects);
    effects_run(&turn->cast, saying->effects);
    quests_settle(turn->cast.player);
    Json next = json_exists(saying->next) ? saying->next : line->next;
    if (json_exists(next)) offer(turn, (TalkReply){REPLY_NEXT, dialogue, next});
    else if (line->ends) offer(turn, (TalkReply){.kind = REPLY_LEAVE});
    else offer_choices(turn, dialogue, line->choices);
    if (goes_on(turn) && !turn->talk->replies.count) offer_topics(turn);
}

static void reach_line(Player *player, Entity *speaker, const Document *dialogue, const char *name) {
    Turn turn = take_turn(player, speaker, name, "talk.silence");
    Line line = dialogue_line(json_get(dialogue_read(dialogue).lines, name));
    Pick pick = pick_begin(&turn);
    pick_among(&turn, &pick, dialogue, line.says);
    speak(&turn, dialogue, &pick.saying, &line);
}

static void show_wares(Player *player, Entity *speaker) {
    Turn turn = take_turn(player, speaker, "", "talk.wares");
    barter_restock(player->sim, speaker);
    turn.talk->trading = true;
    offer(&turn, (TalkReply){.kind = REPLY_BACK});
}

static bool can_talk(const Player *player, const Entity *speaker, Error *err) {
    if (player->life.dead) return error_set(err, "%s is dead", player->name);
    if (speaker->world != player->entity->world || !player_can_reach(player, speaker->position))
        return error_set(err, "%s is out of reach", speaker->ref);
    if (minds_is_fighting(speaker) || harm_is_down(player->sim, speaker))
        return error_set(err, "%s is in no state to talk", speaker->ref);
    return true;
}

bool talk_open(Player *player, Entity *speaker, Error *err) {
    Sim *sim = player->sim;
    if (!speaker->components.interactive) return error_set(err, "%s has nothing to say", speaker->ref);
    if (!can_talk(player, speaker, err)) return false;
    forms_close(sim, player);
    quests_settle(player);
    talk_close(player);
    const char *usual = covens_greeting(sim, speaker, player->entity);
    Turn turn = take_turn(player, speaker, "", usual ? usual : "talk.silence");
    snprintf(turn.talk->speaker, sizeof turn.talk->speaker, "%s", speaker->ref);
    minds_attend(sim, speaker, player->entity);
    Dialogues dialogues = dialogues_of(sim->content, speaker);
    Pick pick = pick_begin(&turn);
    pick.dialogue = dialogues.count ? dialogues.items[0] : NULL;
    for (size_t i = 0; i < dialogues.count; i++)
        pick_among(&turn, &pick, dialogues.items[i], dialogue_read(dialogues.items[i]).greetings);
    array_deinit(&dialogues);
    speak(&turn, pick.dialogue, &pick.saying, &(Line){0});
    return true;
}

Entity *talk_speaker(const Player *player) {
    const Talk *talk = &adventurer_of(player)->talk;
    return *talk->speaker ? population_find(player->sim, talk->speaker) : NULL;
}

void talk_close(Player *player) {
    Sim *sim = player->sim;
    Adventurer *adventurer = adventurer_of(player);
    if (!*adventurer->talk.speaker) return;
    Entity *speaker = talk_speaker(player);
    array_deinit(&adventurer->talk.replies);
    adventurer->talk = (Talk){.serial = adventurer->talk.serial + 1};
    adventurer->stale[PAGE_TALK] = true;
    const Entity *listener = NULL;
    for (size_t i = 0; speaker && i < sim->players.count; i++)
        if (talk_speaker(sim->players.items[i]) == speaker) listener = sim->players.items[i]->entity;
    if (speaker) minds_attend(sim, speaker, listener);
}

// The speaker, if the talk can go on. Otherwise it is ended.
static Entity *keep_up(Player *player, Error *err) {
    Entity *speaker = talk_speaker(player);
    if (!speaker) error_set(err, "%s is not talking to anyone", player->name);
    if (speaker && can_talk(player, speaker, err)) return speaker;
    talk_close(player);
    return NULL;
}

void talk_tick(Player *player) {
    Adventurer *adventurer = adventurer_of(player);
    if (!*adventurer->talk.speaker) return;
    if (player->forms->screen.form) talk_close(player);
    else if (keep_up(player, &(Error){0}) && adventurer->talk.trading &&
             !(player->sim->age % QUEST_POLL_TICKS))
        adventurer->stale[PAGE_TALK] = true; // Others may be trading too.
}

static void return_to_topics(Player *player, Entity *speaker, const char *text) {
    Turn turn = take_turn(player, speaker, "", text);
    offer_topics(&turn);
}

static void pay_fine(Player *player, Entity *speaker, const Document *coven) {
    Cast cast = {player->sim, player, speaker};
    ItemStack fine = coven_fine(cast.sim, coven, player->entity);
    const Definition *money = content_definition(cast.sim->content, KIND_ITEM, fine.item);
    bool can_pay = cast_carried(&cast, money) >= fine.count;
    if (can_pay) {
        cast_take(&cast, money, fine.count);
        coven_set_guilt(cast.sim, coven, player->entity, 0);
    }
    return_to_topics(player, speaker, can_pay ? "talk.fine_paid" : "talk.fine_unpaid");
}

static bool follow_choice(Player *player, Entity *speaker, TalkReply reply, Error *err) {
    Talk *talk = &adventurer_of(player)->talk;
    Turn turn = {{player->sim, player, speaker}, talk, talk->serial};
    Choice choice = dialogue_choice(reply.json);
    bool holds = condition_holds(&turn.cast, choice.condition);
    if (holds) {
        effects_run(&turn.cast, choice.effects);
        quests_settle(player);
    }
    if (!goes_on(&turn)) return true;
    if (holds && json_exists(choice.to)) reach_line(player, speaker, reply.from, json_string(choice.to));
    else if (holds && choice.ends) talk_close(player);
    else if (holds && choice.trade && barter_is_willing(player->sim, speaker, player->entity))
        show_wares(player, speaker);
    else return_to_topics(player, speaker, "talk.anything_else");
    return holds || error_set(err, "that can no longer be said");
}

bool talk_choose(Player *player, int index, Error *err) {
    const Talk *talk = &adventurer_of(player)->talk;
    Entity *speaker = keep_up(player, err);
    if (!speaker) return false;
    if (index < 0 || (size_t)index >= talk->replies.count)
        return error_set(err, "expected a choice from 1 to %zu", talk->replies.count);
    TalkReply reply = talk->replies.items[index];
    switch (reply.kind) {
    case REPLY_CHOICE: return follow_choice(player, speaker, reply, err);
    case REPLY_NEXT: reach_line(player, speaker, reply.from, json_string(reply.json)); break;
    case REPLY_TRADE: show_wares(player, speaker); break;
    case REPLY_FINE: pay_fine(player, speaker, reply.from); break;
    case REPLY_BACK: return_to_topics(player, speaker, "talk.anything_else"); break;
    case REPLY_LEAVE: talk_close(player); break;
    }
    return true;
}

bool talk_deal(Player *player, int offer_number, int lots, Error *err) {
    Entity *speaker = keep_up(player, err);
    if (!speaker) return false;
    if (!adventurer_of(player)->talk.trading)
        return error_set(err, "%s is not showing any wares", speaker->ref);
    adventurer_of(player)->stale[PAGE_TALK] = true;
    bool dealt = barter_deal(player, speaker, offer_number, lots, err);
    if (dealt) quests_settle(player);
    return dealt;
}
