// Orders, and the questions that keep the editor's picture of the draft true.
#include "client/editor/parts.h"
#include "content/lang.h"

const char *const TOOL_NAMES[TOOLS + 1] = {"build",  "region",  "paste", "brush", "place",
                                           "object", "network", "route", NULL};
const char *const OVERLAY_NAMES[OVERLAYS + 1] = {"cells", "chunks",  "light", "boxes",
                                                 "mind",  "network", NULL};
const char *const PLACING_NAMES[PLACINGS + 1] = {"entity", "spawn", "item", "marker", NULL};
const char *const BRUSH_NAMES[BRUSH_KINDS + 1] = {"raise", "lower", "smooth", "flatten",
                                                  "carve", "paint", "ball",   NULL};
const char *const SNAP_NAMES[SNAPS + 1] = {"block", "half", "quarter", "sixteenth", NULL};

void toolkit_deinit(Toolkit *kit) {
    for (Ask ask = 0; ask < ASKS; ask++) json_destroy(kit->inquiries[ask].answer);
    json_destroy(kit->outcome);
    array_deinit(&kit->orders);
    guides_deinit(&kit->guides);
    free(kit->route[0]), free(kit->route[1]), free(kit->door), free(kit->search);
    *kit = (Toolkit){0};
}

Json toolkit_answer(const Toolkit *kit, Ask ask) {
    Json answer = json_root(kit->inquiries[ask].answer);
    return json_bool(json_get(answer, "ok")) ? answer : (Json){0};
}

Json toolkit_thing(const Toolkit *kit, const char *name) {
    JSON_EACH(thing, json_get(toolkit_answer(kit, ASK_DRAFT), "things"))
        if (text_equal(json_string(json_get(thing, "name")), name)) return thing;
    return (Json){0};
}

const char *toolkit_chosen(const Toolkit *kit) {
    return json_string(json_get(toolkit_answer(kit, ASK_DRAFT), "chosen"));
}

bool toolkit_region(const Toolkit *kit, const Client *client, Region *out) {
    Json region = json_get(toolkit_answer(kit, ASK_DRAFT), "region");
    *out = region_between(json_block(json_get(region, "from")), json_block(json_get(region, "to")));
    return is_here(client, region);
}

const char *toolkit_held_block(const Client *client) {
    StateId block = client->mirror.content->items[mirror_held(&client->mirror).item].places;
    return block ? content_block_id(client->mirror.content, block) : NULL;
}

static uint32_t send_words(Client *client, const char *const *items) {
    Words words = {0};
    Text line = {0};
    for (; items[words.count]; words.count++) words.items[words.count] = items[words.count];
    char *name = text_join(ENGINE_COMMAND_PREFIX, items[0], "");
    words.items[0] = name;
    words_join(&words, 0, &line);
    free(name);
    return client_give_line(client, text_take(&line));
}
#define SEND(client, ...) send_words(client, (const char *const[]){__VA_ARGS__, NULL})

// 0 if the answer is of no use now.
static uint32_t put_question(const Toolkit *kit, Client *client, Ask ask) {
    Json draft = toolkit_answer(kit, ASK_DRAFT);
    const char *chosen = toolkit_chosen(kit);
    char *revision = text_format("%.0f", json_exists(draft) ? json_number(json_get(draft, "revision")) : -1);
    uint32_t sent = 0;
    if (ask == ASK_DRAFT) sent = SEND(client, "draft", revision);
    else if (ask == ASK_CLIPBOARD && kit->open && kit->clipboard > 0)
        sent = SEND(client, "clipboard", "outline");
    else if (ask == ASK_INSPECT && kit->open && *chosen) sent = SEND(client, "inspect", chosen);
    else if (ask == ASK_NETWORK &&
             (kit->overlays[OVERLAY_NETWORK] || (kit->open && kit->tool >= TOOL_NETWORK)))
        sent = SEND(client, "network", "~,~,~");
    else if (ask == ASK_WHY && kit->overlays[OVERLAY_MIND] && *chosen) sent = SEND(client, "why", chosen);
    else if (ask == ASK_ROUTE && kit->open && kit->route[0] && kit->route[1])
        sent = SEND(client, "route", kit->route[0], kit->route[1]);
    else if (ask == ASK_ENTITIES && kit->search) sent = SEND(client, "entities", kit->search);
    free(revision);
    return sent;
}

static void ask_now(Toolkit *kit, Client *client, Ask ask) {
    static const double PERIODS[ASKS] = {
        // In seconds. The clipboard is asked for only when it changes.
        [ASK_DRAFT] = 0.25, [ASK_CLIPBOARD] = INFINITY, [ASK_INSPECT] = 1,
        [ASK_NETWORK] = 1,  [ASK_WHY] = 0.25,           [ASK_ROUTE] = 2,
        [ASK_ENTITIES] = 3,
    };
    Inquiry *inquiry = &kit->inquiries[ask];
    if (!(inquiry->sequence = put_question(kit, client, ask))) {
        json_destroy(inquiry->answer);
        inquiry->answer = NULL;
    }
    inquiry->due = inquiry->sequence ? kit->seconds + PERIODS[ask] : 0;
}

void toolkit_order_list(Toolkit *kit, Client *client, const char *const *words) {
    array_push(&kit->orders, send_words(client, words));
    ask_now(kit, client, ASK_DRAFT);
}

static void take_draft(Toolkit *kit, Json draft) {
    double clipboard = json_number(json_get(draft, "clipboard"));
    for (Ask ask = clipboard == kit->clipboard ? ASK_INSPECT : ASK_CLIPBOARD; ask < ASK_ENTITIES; ask++)
        kit->inquiries[ask].due = 0;
    kit->clipboard = clipboard;
}

static JsonDocument *take_reply(Client *client, uint32_t sequence) {
    char *text = sequence ? client_take_reply(client, sequence) : NULL;
    JsonDocument *reply = text ? json_parse("a reply", TEXT_KEY(text), &(Error){0}) : NULL;
    if (text && !reply) reply = json_parse_own("a reply", "{}", &(Error){0});
    free(text);
    return reply;
}

static void take_replies(Toolkit *kit, Client *client) {
    for (JsonDocument *reply = NULL;
         kit->orders.count && (reply = take_reply(client, kit->orders.items[0]));) {
        Json error = json_get(json_root(reply), "error");
        if (json_exists(error))
            array_push(&client->notices,
                       text_join("menu.because" PHRASE_SEPARATOR PHRASE_VERBATIM, json_string(error), ""));
        array_remove(&kit->orders, 0);
        json_destroy(kit->outcome);
        kit->outcome = reply;
        kit->outcome_at = kit->seconds;
    }
    for (Ask ask = 0; ask < ASKS; ask++) {
        Inquiry *inquiry = &kit->inquiries[ask];
        JsonDocument *reply = take_reply(client, inquiry->sequence);
        if (!reply) continue;
        inquiry->sequence = 0;
        bool is_news = ask != ASK_DRAFT || json_exists(json_get(json_root(reply), "things"));
        json_destroy(is_news ? inquiry->answer : reply);
        if (is_news) inquiry->answer = reply;
        if (is_news && ask == ASK_DRAFT) take_draft(kit, json_root(reply));
    }
}

void toolkit_update(Toolkit *kit, Client *client, double seconds) {
    kit->seconds = seconds;
    kit->open &= toolkit_is_allowed(client);
    take_replies(kit, client);
    bool asks = client->mirror.commands &&
                (kit->open || kit->overlays[OVERLAY_MIND] || kit->overlays[OVERLAY_NETWORK]);
    for (Ask ask = 0; asks && ask < ASKS; ask++)
        if (!kit->inquiries[ask].sequence && seconds >= kit->inquiries[ask].due) ask_now(kit, client, ask);
    if (!kit->open) {
        kit->grip.kind = GRIP_NONE;
        kit->held = false;
    }
    if (kit->grip.kind) handles_drag(kit, client);
    if (kit->held && kit->tool == TOOL_BRUSH && seconds >= kit->next_stroke && !kit->orders.count)
        tools_stroke(kit, client, false);
}
