// The system's row, and what passes between it and each client.
#include "sim/tales/tales.h"

#include "sim/console/request.h"
#include "sim/population/population.h"
#include "sim/tales/quests/pages.h"
#include "sim/tales/quests/quests.h"
#include "sim/tales/state.h"
#include "sim/tales/talk/dialogue.h"

Adventurer *adventurer_of(const Player *player) {
    MapEntry *entry = map_insert(&player->sim->tales->adventurers, TEXT_KEY(player->entity->ref));
    if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(Adventurer));
    return entry->pointer;
}

void tales_send(const Player *player, TalePage page, JsonWriter *out) {
    channel_send_change(
        player->channel,
        (Change){.kind = CHANGE_TALE, .sequence = player->sequence, .tale = {page, text_take(&out->text)}});
}

void tales_flush(Player *player) {
    Adventurer *adventurer = adventurer_of(player);
    for (TalePage page = 0; page < PAGE_NEWS; page++) {
        if (!adventurer->stale[page]) continue;
        adventurer->stale[page] = false;
        JsonWriter out = {0};
        json_begin_object(&out, NULL);
        if (page == PAGE_TALK) talk_describe(player, &out);
        else pages_list_quests(player, page == PAGE_ACTIVE, "quests", &out);
        json_end_object(&out);
        char *last = adventurer->sent[page];
        adventurer->sent[page] = mem_copy_text(out.text.items);
        if (last && text_equal(last, out.text.items)) array_deinit(&out.text);
        else tales_send(player, page, &out);
        free(last);
    }
}

void tales_command(Sim *sim, Player *player, const Command *command) {
    (void)sim;
    TaleCommand asked = command->tale;
    bool is_current = asked.serial == adventurer_of(player)->talk.serial;
    switch (asked.ask) {
    case TALE_CHOOSE:
        if (is_current) talk_choose(player, asked.index, &(Error){0});
        break;
    case TALE_DEAL:
        if (is_current) talk_deal(player, asked.index, asked.lots, &(Error){0});
        break;
    case TALE_LEAVE: talk_close(player); break;
    case TALE_TRACK: quest_toggle_tracking(player, pages_active_quest(player, asked.index)); break;
    }
}

static void add_checks(ContentDesc *desc) {
    desc->check_document[KIND_DIALOGUE] = dialogue_check;
    desc->check_document[KIND_QUEST] = quest_check;
}

static void add_fields(FieldTables *files, FieldTables *extensions) {
    (void)extensions;
    array_push(files, (NamedFields){"dialogues", DIALOGUE_FIELDS});
    array_push(files, (NamedFields){"quests", QUEST_FIELDS});
}

static void open_tales(Sim *sim) { sim->tales = mem_alloc(1, sizeof *sim->tales); }

static void start(Sim *sim) {
    const Registry *quests = &sim->content->registries[KIND_QUEST];
    sim->tales->automatic.count = 0;
    for (size_t i = 0; i < registry_count(quests); i++)
        if (quest_read(registry_at(quests, i)).automatic)
            array_push(&sim->tales->automatic, registry_at(quests, i));
    for (size_t i = 0; i < sim->players.count; i++) {
        talk_close(sim->players.items[i]);
        quests_resume(sim->players.items[i]);
        adventurer_of(sim->players.items[i])->resumed = true;
    }
}

static void tick(Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        talk_tick(player);
        if ((sim->age + (int64_t)i) % QUEST_POLL_TICKS) continue;
        quests_pass_time(player);
        for (size_t k = 0; k < sim->tales->automatic.count; k++)
            quest_begin(&(Cast){sim, .player = player}, sim->tales->automatic.items[k]);
    }
}

// A talk is left for `start` to end, since that tells the speaker, who is not to be disturbed just now.
static void let_go(Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++)
        map_deinit_freeing(&adventurer_of(sim->players.items[i])->pursuits);
    array_deinit(&sim->tales->automatic);
}

static void adventurer_deinit(Adventurer *adventurer) {
    map_deinit_freeing(&adventurer->pursuits);
    array_deinit(&adventurer->talk.replies);
    for (TalePage page = 0; page < TALE_PAGES; page++) free(adventurer->sent[page]);
}

static void part(Sim *sim, Player *player) {
    talk_close(player);
    adventurer_deinit(adventurer_of(player));
    free(adventurer_of(player));
    map_remove(&sim->tales->adventurers, TEXT_KEY(player->entity->ref));
}

static void close_tales(Sim *sim) {
    for (size_t i = 0; i < sim->tales->adventurers.entries.count; i++)
        adventurer_deinit(sim->tales->adventurers.entries.items[i].pointer);
    map_deinit_freeing(&sim->tales->adventurers);
    free(sim->tales);
}

static bool hear(Sim *sim, const GameEvent *event) {
    if (event->kind == ON_JOIN) {
        if (!adventurer_of(event->player)->resumed) quests_resume(event->player);
        return true;
    }
    for (size_t i = 0; i < sim->players.count; i++) quests_hear(sim->players.items[i], event);
    Entity *used = event->kind == ON_USE && event->entity ? population_find(sim, event->entity) : NULL;
    return !used || !used->components.interactive || !talk_open(event->player, used, &(Error){0});
}

const SimSystem TALES_SYSTEM = {
    .add_checks = add_checks,
    .add_fields = add_fields,
    .commands = TALES_COMMANDS,
    .open = open_tales,
    .start = start,
    .part = part,
    .tick = tick,
    .let_go = let_go,
    .close = close_tales,
    .hears = EVENT_BIT(ON_JOIN) | EVENT_BIT(ON_USE) | EVENT_BIT(ON_BREAK) | EVENT_BIT(ON_PLACE) |
             EVENT_BIT(ON_CRAFT) | EVENT_BIT(ON_DEATH) | EVENT_BIT(ON_TALK) | EVENT_BIT(ON_SIGNAL),
    .hear = hear,
};
