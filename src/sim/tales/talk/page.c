// What a player is shown of a talk.
#include "entity/parts/tales/interactive.h"
#include "entity/parts/tales/trader.h"
#include "sim/minds/covens/covens.h"
#include "sim/tales/barter.h"
#include "sim/tales/cast.h"
#include "sim/tales/state.h"

static const struct {
    const char *name, *text;
} USUAL[] = {
    [REPLY_NEXT] = {"next", "talk.next"},    [REPLY_TRADE] = {"trade", "talk.trade"},
    [REPLY_FINE] = {"fine", "talk.fine"},    [REPLY_BACK] = {"back", "talk.back"},
    [REPLY_LEAVE] = {"leave", "talk.leave"},
};

const char *talk_reply_name(const TalkReply *reply) {
    if (reply->kind != REPLY_CHOICE) return USUAL[reply->kind].name;
    if (json_exists(json_get(reply->json, "to"))) return json_string(json_get(reply->json, "to"));
    if (json_bool(json_get(reply->json, "trade"))) return USUAL[REPLY_TRADE].name;
    return USUAL[json_bool(json_get(reply->json, "ends")) ? REPLY_LEAVE : REPLY_BACK].name;
}

// Whether it is there only because a quest is open or under way.
static bool bears_on_a_quest(Json condition) {
    const char *standing = json_string(json_get(condition, "is"));
    return json_exists(json_get(condition, "quest")) && !json_exists(json_get(condition, "passed")) &&
           (!*standing || text_equal(standing, "open") || text_equal(standing, "active"));
}

static const char *words_of(const TalkReply *reply, const Entity *speaker) {
    if (reply->kind == REPLY_CHOICE) return json_string(json_get(reply->json, "text"));
    return reply->kind == REPLY_LEAVE && !speaker->components.health ? "talk.step_back"
                                                                     : USUAL[reply->kind].text;
}

static const char *mood_of(float opinion) {
    if (opinion <= OPINION_COLD) return opinion <= OPINION_HOSTILE ? "hostile" : "cold";
    return opinion >= OPINION_FRIENDLY ? "warm" : "neutral";
}

static void write_replies(const Player *player, const Entity *speaker, const Talk *talk, JsonWriter *out) {
    json_begin_array(out, "choices");
    for (size_t i = 0; i < talk->replies.count; i++) {
        const TalkReply *reply = &talk->replies.items[i];
        json_begin_object(out, NULL);
        json_write_string(out, "name", talk_reply_name(reply));
        json_write_string(out, "text", words_of(reply, speaker));
        ItemStack fine =
            reply->kind == REPLY_FINE ? coven_fine(player->sim, reply->from, player->entity) : (ItemStack){0};
        if (fine.count) {
            json_write_string(out, "item", content_item_id(player->sim->content, fine.item));
            json_write_integer(out, "count", fine.count);
        }
        json_write_bool(out, "quest", bears_on_a_quest(json_get(reply->json, "if")));
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_offers(const Content *content, const Offers *offers, bool sold, JsonWriter *out) {
    json_begin_array(out, sold ? "sells" : "buys");
    for (size_t i = 0; i < offers->count; i++) {
        const Offer *offer = &offers->items[i];
        if (offer->sold != sold) continue;
        json_begin_object(out, NULL);
        json_write_integer(out, "offer", offer->number);
        json_write_string(out, "item", content_item_id(content, offer->item));
        json_write_integer(out, "count", offer->count);
        json_write_string(out, "paid_in", content_item_id(content, offer->payment));
        json_write_integer(out, "price", offer->price);
        json_write_integer(out, "stock", offer->stock);
        json_write_integer(out, "most", offer->most);
        if (offer->obstacle) json_write_string(out, "obstacle", offer->obstacle);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_wares(const Player *player, const Entity *trader, JsonWriter *out) {
    const Content *content = player->sim->content;
    StateId currency = barter_currency(content, trader);
    if (currency) {
        json_write_string(out, "currency", content_item_id(content, currency));
        json_write_integer(out, "purse", barter_count(trader, currency));
        json_write_integer(out, "funds", barter_count(player->entity, currency));
    }
    Offers offers = barter_offers(player->sim, trader, player->entity);
    write_offers(content, &offers, true, out);
    write_offers(content, &offers, false, out);
    array_deinit(&offers);
}

void talk_describe(const Player *player, JsonWriter *out) {
    const Talk *talk = &adventurer_of(player)->talk;
    const Entity *speaker = talk_speaker(player);
    if (!speaker) return;
    const Interactive *interactive = speaker->components.interactive;
    json_write_integer(out, "serial", talk->serial);
    json_write_string(out, "speaker", speaker->ref);
    json_write_string(out, "name", cast_name(speaker));
    if (interactive && interactive->title && speaker->components.label)
        json_write_string(out, "title", interactive->title);
    if (speaker->components.coven_member) {
        float opinion = covens_opinion(player->sim, speaker, player->entity);
        json_write_integer(out, "opinion", lroundf(opinion));
        json_write_string(out, "mood", mood_of(opinion));
    }
    json_write_string(out, "player", player->name);
    json_write_string(out, "line", talk->line);
    json_write_string(out, "text", talk->text);
    write_replies(player, speaker, talk, out);
    if (talk->trading) write_wares(player, speaker, out);
}
