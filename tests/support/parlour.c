#include "support/parlour.h"

#define PLAIN "\"texture\": \"ore\""
static const char INITIALS[STORES + 1] = "paghw";

void parlour_workshop_init(Workshop *shop) {
    // clang-format off
    workshop_init(shop, FILES(
        "t/mod.json", "{\"id\": \"t\", \"depends\": {\"base\": \"*\"}}",
        "t/textures/ore.png", NULL,
        "t/items/ore.json", "{}",
        "t/items/peat.json", "{" PLAIN ", \"tags\": [\"burns\"]}",
        "t/items/bar.json", "{" PLAIN ", \"stack\": 16}",
        "t/items/rod.json", "{" PLAIN "}",
        "t/items/pail.json", "{" PLAIN ", \"stack\": 16}",
        "t/items/full_pail.json", "{" PLAIN ", \"stack\": 4}",
        "t/items/pick.json", "{" PLAIN ", \"durability\": 50}",
        "t/items/hat.json", "{" PLAIN ", \"armour\": {\"worn_on\": \"head\", \"protection\": 1}}",
        "t/tags/burns.json", "{}",
        "t/recipes/bar.json", "{\"pattern\": [\"OO\", \"OO\"], \"key\": {\"O\": \"ore\"}}",
        "t/recipes/ore.json", "{\"inputs\": [\"bar\"], \"count\": 4}",
        "t/recipes/full_pail.json", "{\"inputs\": [\"pail\", \"ore\"]}",
        "t/recipes/rod.json", "{\"inputs\": [{\"item\": \"full_pail\", \"leaves\": \"pail\"}, \"ore\"]}",
        "t/recipes/melt.json", "{\"kind\": \"base.recipe_kind.smelting\", \"inputs\": [\"ore\"], \"result\": \"rod\"}",
        "t/entities/box.json", "{\"components\": {\"inventory\": {\"slots\": 5}}}",
        "t/blocks/box.json", "{" PLAIN ", \"entity\": \"box\", \"hardness\": 0, \"drops\": \"base.item.dirt\"}",
        "t/forms/box.json", "{\"widgets\": [{\"type\": \"slots\", \"count\": 4}, {\"type\": \"player_inventory\"}]}",
        "t/forms/kiln.json", "{\"book\": \"base.recipe_kind.smelting\", \"widgets\": ["
            "{\"type\": \"slots\", \"input_of\": [\"base.recipe_kind.smelting\"]},"
            "{\"type\": \"slots\", \"first\": 1, \"tags\": [\"burns\"], \"input_of\": [\"base.recipe_kind.fuel\"]},"
            "{\"type\": \"slots\", \"first\": 2, \"output\": true},"
            "{\"type\": \"slots\", \"first\": 3, \"count\": 4, \"items\": [\"pail\"], \"limit\": 1},"
            "{\"type\": \"player_inventory\"}]}",
        "t/forms/bench.json", "{\"widgets\": [{\"type\": \"crafting\", \"kind\": \"base.recipe_kind.crafting\"},"
            "{\"type\": \"slots\", \"count\": 4}, {\"type\": \"player_inventory\"},"
            "{\"type\": \"slots\", \"of\": \"player\", \"inventory\": \"armour\", \"count\": 4}]}",
        "t/forms/note.json", "{\"widgets\": [{\"type\": \"field\", \"name\": \"first\", \"length\": 4},"
            "{\"type\": \"field\", \"name\": \"second\"}, {\"type\": \"toggle\", \"name\": \"bold\", \"text\": \"Bold\"},"
            "{\"type\": \"button\", \"text\": \"Done\", \"closes\": true}]}"));
    // clang-format on
    check_silent(shop);
}

const Form *parlour_form(const Content *content, const char *name) {
    Error err;
    const Form *form = registry_find(&content->registries[KIND_FORM], "t", name, &err);
    check(form, "%s", err.message);
    return form;
}

static FormSlot place_of(const char *name) {
    if (*name == 'c') return (FormSlot){STORE_WORKSPACE, .index = WORKSPACE_CURSOR};
    if (*name == 'r') return (FormSlot){.store = STORE_RESULT};
    return (FormSlot){(Store)(strchr(INITIALS, *name) - INITIALS),
                      .index = (int)strtol(name + 1, NULL, 10) + (*name == 'g' ? WORKSPACE_GRID : 0)};
}

int parlour_slot(const Form *form, const char *name) {
    int slot = form_find_slot(form, place_of(name).store, place_of(name).index);
    check(slot >= 0, "%s has no slot %s", form->definition.id, name);
    return slot;
}

void parlour_lay(const Counter *counter, const char *stacks) {
    for (Store store = 0; store < STORES; store++)
        for (int i = 0; i < counter->stores[store].count; i++)
            counter->stores[store].stacks[i] = (ItemStack){0};
    char *words = mem_copy_text(stacks), *rest = words;
    for (char *word = NULL; (word = strtok_r(rest, " ", &rest));) {
        char *item = strchr(word, '=') + 1, *count = strchr(item, '*'), *wear = strchr(item, '~');
        ItemStack stack = {.count = count ? (int)strtol(count + 1, NULL, 10) : 1,
                           .data = strchr(item, '\'') ? "{}" : NULL,
                           .wear = wear ? (int)strtol(wear + 1, NULL, 10) : 0};
        item[strcspn(item, "*~'")] = '\0';
        Error err;
        check((stack.item = content_item(counter->content, "t", item, &err)), "%s", err.message);
        counter->stores[place_of(word).store].stacks[place_of(word).index] = stack;
    }
    free(words);
}

static void write_stack(Text *text, const Content *content, const char *name, int index, ItemStack stack) {
    if (!stack.count) return;
    text_print(text, "%s%.1s", text->count ? " " : "", name);
    if (index >= 0) text_print(text, "%d", index);
    text_print(text, "=%s%s", content_definition(content, KIND_ITEM, stack.item)->name,
               stack.data ? "'" : "");
    if (stack.wear) text_print(text, "~%d", stack.wear);
    if (stack.count > 1) text_print(text, "*%d", stack.count);
}

void parlour_check(const Counter *counter, const char *stacks) {
    Text text = {0};
    write_stack(&text, counter->content, "c", -1, counter_cursor(counter));
    for (Store store = 0; store < STORES; store++)
        for (int first = store == STORE_WORKSPACE, i = first; i < counter->stores[store].count; i++)
            write_stack(&text, counter->content, &INITIALS[store], i - first,
                        counter->stores[store].stacks[i]);
    assert_string_equal(text_string(&text), stacks);
    array_deinit(&text);
}

static void start(Parlour *parlour) {
    char *path = text_format("%s/parlour.db", parlour->folder);
    const Content *content = parlour->shop->content;
    Error err;
    check((parlour->save = save_open(path, &err)), "%s", err.message);
    parlour->sim = sim_create(&(SimDesc){content, parlour->save, parlour->pool, .preset = "flat"}, &err);
    check(parlour->sim, "%s", err.message);
    for (int who = 0; who < 2; who++) {
        Channel *channel = sim_join(parlour->sim, who ? "Bob" : "Ada", !who, &err);
        check(channel, "%s", err.message);
        parlour->clients[who] = client_create(&(ClientDesc){.content = content, .channel = channel});
    }
    parlour_settle(parlour);
    free(path);
}

static void stop(Parlour *parlour) {
    sim_settle(parlour->sim);
    for (int who = 0; who < 2; who++) client_destroy(parlour->clients[who]);
    assert_true(sim_close(parlour->sim, &(Error){0}));
    save_close(parlour->save);
}

void parlour_init(Parlour *parlour, const Workshop *shop) {
    *parlour = (Parlour){shop, test_folder_create(), .pool = job_pool_create(2)};
    start(parlour);
    parlour_say(parlour, 0, "set " PARLOUR_BOX " t.block.box");
}

void parlour_deinit(Parlour *parlour) {
    stop(parlour);
    job_pool_destroy(parlour->pool);
    test_folder_destroy(parlour->folder);
}

void parlour_restart(Parlour *parlour) {
    stop(parlour);
    start(parlour);
}

void parlour_settle(Parlour *parlour) {
    sim_settle(parlour->sim);
    for (int who = 0; who < 2; who++) client_receive(parlour->clients[who], 0);
}

void parlour_say(Parlour *parlour, int who, const char *line) {
    Client *client = parlour->clients[who];
    uint32_t sequence = client_send(client, (Command){.kind = COMMAND_CONSOLE, .line = mem_copy_text(line)});
    parlour_settle(parlour);
    char *reply = client_take_reply(client, sequence);
    check(reply && strstr(reply, "\"ok\":true"), "%s: %s", line, reply ? reply : "no reply");
    free(reply);
}

Counter parlour_truth(const Parlour *parlour, int who) {
    const Player *player = parlour->sim->players.items[who];
    return holder_counter(parlour->sim, &player->forms->screen, player);
}

Counter parlour_seen(const Parlour *parlour, int who) {
    ShownForm shown = {0};
    client_form(parlour->clients[who], &shown);
    return shown.counter;
}
