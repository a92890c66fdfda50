#include "client/tales.h"

enum { MOST_NEWS = 6 };

typedef struct ClientTales {
    JsonDocument *pages[PAGE_NEWS];
    ARRAY(JsonDocument *) news;
    uint32_t left; // The sequence of the last command to leave a talk. What was sent before that is stale.
} ClientTales;

static ClientTales *tales_of(Client *client) {
    if (!client->tales) client->tales = mem_alloc(1, sizeof *client->tales);
    return client->tales;
}

Json client_page(const Client *client, TalePage page) {
    const ClientTales *tales = client->tales;
    if (!tales) return (Json){0};
    if (page < PAGE_NEWS) return json_root(tales->pages[page]);
    return tales->news.count ? json_root(tales->news.items[0]) : (Json){0};
}

bool client_is_talking(const Client *client) {
    return json_exists(json_get(client_page(client, PAGE_TALK), "serial"));
}

void client_drop_news(Client *client) {
    ClientTales *tales = tales_of(client);
    if (!tales->news.count) return;
    json_destroy(tales->news.items[0]);
    array_remove(&tales->news, 0);
}

static void put_page(ClientTales *tales, TalePage page, JsonDocument *document) {
    json_destroy(tales->pages[page]);
    tales->pages[page] = document;
}

void client_tales_ask(Client *client, TaleAsk ask, int index, int lots) {
    double serial = json_number(json_get(client_page(client, PAGE_TALK), "serial"));
    TaleCommand asked = {ask, (uint32_t)CLAMP(serial, 0, UINT32_MAX), index, lots};
    uint32_t sequence = client_send(client, (Command){.kind = COMMAND_TALE, .tale = asked});
    if (ask != TALE_LEAVE) return;
    tales_of(client)->left = sequence;
    put_page(client->tales, PAGE_TALK, NULL);
}

void client_tales_take(Client *client, const Change *change) {
    ClientTales *tales = tales_of(client);
    TalePage page = change->tale.page;
    if (page >= TALE_PAGES || (page == PAGE_TALK && change->sequence < tales->left)) return;
    JsonDocument *document = json_parse_own("a page", change->tale.text, &(Error){0});
    if (page < PAGE_NEWS) put_page(tales, page, document);
    else if (document) array_push(&tales->news, document);
    if (tales->news.count > MOST_NEWS) client_drop_news(client);
}

void client_tales_deinit(Client *client) {
    if (!client->tales) return;
    for (TalePage page = 0; page < PAGE_NEWS; page++) put_page(client->tales, page, NULL);
    while (client->tales->news.count) client_drop_news(client);
    array_deinit(&client->tales->news);
    free(client->tales);
}
