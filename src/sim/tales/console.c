// The console's way to talk, trade and read the journal, for scripts and for games with no window.
#include "sim/console/request.h"
#include "sim/tales/barter.h"
#include "sim/tales/effects.h"
#include "sim/tales/quests/pages.h"
#include "sim/tales/quests/quests.h"
#include "sim/tales/state.h"
#include "sim/tales/tales.h"

static bool show_talk(Request *request) {
    json_write_bool(&request->reply, "talking", talk_speaker(request->player) != NULL);
    talk_describe(request->player, &request->reply);
    return true;
}

static bool run_talk(Sim *sim, Request *request, const char *const *args) {
    Target target = {0};
    if (args[0] && !request_target(sim, request, args[0], &target)) return false;
    if (args[0] && !target.entity) return error_set(&request->error, "expected a RefID, not a place");
    return (!args[0] || talk_open(request->player, target.entity, &request->error)) && show_talk(request);
}

static bool run_choose(Sim *sim, Request *request, const char *const *args) {
    (void)sim;
    const Talk *talk = &adventurer_of(request->player)->talk;
    int64_t number = 0;
    NearMatch near = {.word = args[0]};
    for (size_t i = talk->replies.count; i-- > 0;) {
        near_match_offer(&near, talk_reply_name(&talk->replies.items[i]));
        if (text_equal(args[0], talk_reply_name(&talk->replies.items[i]))) number = (int64_t)i + 1;
    }
    if (!number && text_equal(args[0], "leave")) {
        talk_close(request->player);
        return show_talk(request);
    }
    if (!number && talk->replies.count && !text_to_integer(args[0], &number))
        return error_set(&request->error, "there is no choice \"%s\" now%s", args[0], near_match_hint(&near));
    return talk_choose(request->player, (int)CLAMP(number, 0, INT32_MAX) - 1, &request->error) &&
           show_talk(request);
}

static bool deal(Sim *sim, Request *request, const char *const *args, bool sold) {
    Error *err = &request->error;
    StateId item = content_item(sim->content, NULL, args[0], err);
    int64_t lots = 1;
    if (!item) return false;
    if (args[1] && (!text_to_integer(args[1], &lots) || lots < 1 || lots > STACK_MAX))
        return error_set(err, "expected a number of lots from 1 to %d, not \"%s\"", STACK_MAX, args[1]);
    const Entity *trader = talk_speaker(request->player);
    if (!trader || !adventurer_of(request->player)->talk.trading)
        return error_set(err, "nobody is showing their wares; talk to a trader, and choose trade");
    Offers offers = barter_offers(sim, trader, request->player->entity);
    int number = -1;
    for (size_t i = offers.count; i-- > 0;) {
        const Offer *offer = &offers.items[i];
        if (offer->item == item && offer->sold == sold && (number < 0 || offer->most)) number = offer->number;
    }
    array_deinit(&offers);
    return talk_deal(request->player, number, (int)lots, err) && show_talk(request);
}

static bool run_buy(Sim *sim, Request *request, const char *const *args) {
    return deal(sim, request, args, true);
}
static bool run_sell(Sim *sim, Request *request, const char *const *args) {
    return deal(sim, request, args, false);
}

static bool run_journal(Sim *sim, Request *request, const char *const *args) {
    (void)sim, (void)args;
    quests_settle(request->player);
    pages_list_quests(request->player, true, "active", &request->reply);
    pages_list_quests(request->player, false, "finished", &request->reply);
    return true;
}

static bool steer(Player *player, const Document *quest, const char *verb, const char *step, Error *err) {
    const char *id = quest->definition.id;
    if (text_equal(verb, "begin"))
        return quest_begin(&(Cast){player->sim, player, talk_speaker(player)}, quest) ||
               error_set(err, "%s cannot begin now", id);
    if (text_equal(verb, "forget")) {
        quest_forget(player, quest);
        return true;
    }
    if (!text_equal(verb, "track") && !(text_equal(verb, "jump") && step))
        return error_set(err, "expected begin, track, jump STEP or forget, not \"%s\"", verb);
    if (quest_progress(player, quest)->state != QUEST_ACTIVE) return error_set(err, "%s is not active", id);
    if (text_equal(verb, "track")) {
        quest_toggle_tracking(player, quest);
        return true;
    }
    return quest_jump(player, quest, step) || error_set(err, "%s has no step \"%s\"", id, step);
}

static bool run_quest(Sim *sim, Request *request, const char *const *args) {
    const Document *quest =
        registry_find(&sim->content->registries[KIND_QUEST], NULL, args[0], &request->error);
    if (!quest || (args[1] && !steer(request->player, quest, args[1], args[2], &request->error)))
        return false;
    quests_settle(request->player);
    pages_describe_quest(request->player, quest, &request->reply);
    return true;
}

static bool run_signal(Sim *sim, Request *request, const char *const *args) {
    if (!name_check(args[0], &request->error)) return false;
    effects_signal(&(Cast){sim, .player = request->player}, args[0], (Json){0});
    return true;
}

const ConsoleCommand TALES_COMMANDS[] = {
    {{"talk", "[REF_ID]", "starts a talk with someone within reach, or shows the one under way"},
     run_talk,
     0},
    {{"choose", "CHOICE", "answers in a talk, by a choice's number or its name"}, run_choose, USE_PUBLIC},
    {{"buy", "ITEM [LOTS]", "from whoever is showing their wares"}, run_buy, USE_PUBLIC},
    {{"sell", "ITEM [LOTS]", "to whoever is showing their wares"}, run_sell, USE_PUBLIC},
    {{"journal", "", "lists the quests that are active and those that are finished"},
     run_journal,
     USE_PUBLIC},
    {{"quest", "QUEST [VERB] [STEP]", "shows a quest, after: begin, track, jump or forget"}, run_quest, 0},
    {{"signal", "NAME", "raises a signal, for goals and scripts"}, run_signal, USE_ALONE},
    {{0}, NULL, 0},
};
