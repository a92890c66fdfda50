#include "support/bot.h"

#include <stdio.h>

#include "support/test.h"

Identity bot_identity(int number) {
    KeyText seed;
    Identity identity;
    snprintf(seed.hex, sizeof seed.hex, "%064d", number);
    assert_true(identity_from_seed(seed.hex, &identity));
    return identity;
}

LinkDesc bot_desc(int port, const char *name, int identity, const char *cache) {
    LinkDesc desc = {{"127.0.0.1", port},
                     .identity = bot_identity(identity),
                     .cache = cache,
                     .allowance = BUNDLE_MAX_BYTES,
                     .cache_bytes = BUNDLE_MAX_BYTES};
    snprintf(desc.name, sizeof desc.name, "%s", name);
    return desc;
}

static void reload(Bot *bot, const Bundle *bundle, Problems *problems) {
    ModSet old = *bot->mods;
    Error err;
    check(modset_init(bot->mods, &(ModSetDesc){"assets", .previous = old.content, .from = bundle}, problems,
                      &err),
          "%s", err.message);
    client_pause(bot->client);
    Translation translation;
    translation_init(&translation, old.content, bot->mods->content);
    bot->mods->content = old.content, old.content = NULL;
    client_translate(bot->client, &translation);
    translation_deinit(&translation);
    modset_deinit(&old);
}

static void load(Bot *bot, const Bundle *bundle) {
    Problems problems = {0};
    Error err;
    if (bot->client && bot->owns_mods) reload(bot, bundle, &problems);
    if (!bot->mods->content)
        check(modset_init(bot->mods, &(ModSetDesc){"assets", .from = bundle}, &problems, &err), "%s",
              err.message);
    check(!problems_count(&problems), "%s", problems_message(&problems, 0));
    check(bundle->numbering == content_numbering(bot->mods->content),
          "the bots have other mods than the server");
    link_use_content(bot->link, bot->mods->content);
}

void bot_turn(Bot *bot) {
    link_turn(bot->link, 0);
    Bundle *bundle = link_take_bundle(bot->link);
    if (bundle) load(bot, bundle);
    bundle_release(bundle);
    bot->status = link_status(bot->link);
    if (!bot->client && bot->status.has_player)
        bot->client =
            client_create(&(ClientDesc){.content = bot->mods->content, .channel = link_channel(bot->link)});
    if (bot->client) client_receive(bot->client, 0), client_frame(bot->client, 1, 1);
}

void bot_tick(Bot *bot) {
    if (bot->client) client_tick(bot->client), client_frame(bot->client, 1, 1);
}

void bot_deinit(Bot *bot) {
    client_destroy(bot->client);
    link_destroy(bot->link);
    *bot = (Bot){0};
}
