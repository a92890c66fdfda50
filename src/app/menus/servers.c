// Servers and hosting, for the menus.
#include "app/menus/menus.h"
#include "app/network/network.h"
#include "net/handshake.h"

ServerCards host_list_servers(void *user, Error *err) {
    App *app = user;
    ServerCards cards = {0};
    const Sighting *found = app->search ? search_results(app->search, &app->sightings) : NULL;
    for (size_t i = 0; found && i < app->sightings; i++)
        array_push(&cards, (ServerCard){endpoint_text(&found[i].at),
                                        text_printable(found[i].title, SIZE_MAX, ""), found[i].players,
                                        found[i].most_players, found[i].version != PROTOCOL_VERSION});
    KnownServers known = {0};
    known_servers_read(app->user_folder, &known, err);
    for (size_t i = 0; i < known.count; i++)
        array_push(&cards, (ServerCard){.address = endpoint_text(&known.items[i].at)});
    array_deinit(&known);
    return cards;
}

bool host_search(void *user, bool on, Error *err) {
    App *app = user;
    search_destroy(app->search);
    app->search = on ? search_create(app->settings.net.search_port, app->settings.net.loopback, err) : NULL;
    app->sightings = 0;
    return app->search || !on;
}

bool host_has_found_more(void *user) {
    App *app = user;
    size_t count = 0;
    if (app->search) search_results(app->search, &count);
    return count > app->sightings;
}

char *host_spell_address(const char *typed) {
    Endpoint at;
    return endpoint_parse(typed, &at, &(Error){0}) ? endpoint_text(&at) : NULL;
}

bool host_keep_server(void *user, const char *address, bool kept, Error *err) {
    const char *folder = ((App *)user)->user_folder;
    KnownServer server = {0};
    return endpoint_parse(address, &server.at, err) &&
           (kept ? known_servers_put(folder, &server, err) : known_servers_remove(folder, &server.at, err));
}

bool host_join(void *user, const char *address, Error *err) {
    App *app = user;
    host_search(app, false, NULL);
    if (!address) app_trust_server(app, app->terms.key); // Even if this call comes to nothing.
    JoinTerms terms = address ? (JoinTerms){0} : app->terms;
    return (!address || endpoint_parse(address, &terms.server, err)) && app_join(app, &terms, false, err);
}

void host_wish_hosting(void *user, HostingWish wish) { ((App *)user)->stay.hosting = wish; }

void host_kick(void *user, const char *name) {
    Text line = {0};
    words_join(&(Words){{"kick", name}, .count = 2}, 0, &line);
    app_ask_simulation(user, line.items);
    array_deinit(&line);
}
