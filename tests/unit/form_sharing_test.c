// Two players in forms, with a simulation between them: nothing that they do makes or loses an item.
#include "support/parlour.h"

static Workshop shop;
static int set_up(__attribute__((unused)) void **unused) { return parlour_workshop_init(&shop), 0; }
static int tear_down(__attribute__((unused)) void **unused) { return workshop_deinit(&shop), 0; }

static void click(Parlour *parlour, int who, ClickKind kind, const char *slot) {
    client_form_click(parlour->clients[who],
                      (FormClick){kind, .slot = parlour_slot(parlour_seen(parlour, who).form, slot)});
}

static void lay(Parlour *parlour, int who, const char *stacks) {
    Counter truth = parlour_truth(parlour, who);
    parlour_lay(&truth, stacks);
    for (size_t i = 0; i < entities_count(&parlour->sim->entities); i++)
        sim_touch(parlour->sim, entities_at(&parlour->sim->entities, i));
    parlour_settle(parlour);
}

static void check_seen(const Parlour *parlour, int who, const char *stacks) {
    Counter seen = parlour_seen(parlour, who);
    check(seen.form, "no form is open");
    parlour_check(&seen, stacks);
}

static void check_truth(const Parlour *parlour, int who, const char *stacks) {
    Counter truth = parlour_truth(parlour, who);
    parlour_check(&truth, stacks);
}

static void kill_player(Parlour *parlour, int who) {
    harm_deal(parlour->sim, parlour->sim->players.items[who]->entity, (Harm){1000, "fall", .piercing = true});
}

TEST(clicks_show_at_once_and_a_race_for_a_stack_has_one_winner) {
    Parlour parlour;
    parlour_init(&parlour, &shop);
    for (int who = 0; who < 2; who++) parlour_say(&parlour, who, "form open t.form.box " PARLOUR_BOX);
    lay(&parlour, 0, "h0=ore*5 h1=ore' h4=bar");
    check_seen(&parlour, 1, "h0=ore*5 h1=ore'");
    click(&parlour, 0, CLICK_LEFT, "h0");
    click(&parlour, 1, CLICK_LEFT, "h0");
    check_seen(&parlour, 1, "c=ore*5 h1=ore'");
    sim_settle(parlour.sim);
    click(&parlour, 0, CLICK_LEFT, "h1"); // Before she hears of the first.
    client_receive(parlour.clients[0], 0);
    check_seen(&parlour, 0, "c=ore' h1=ore*5");
    parlour_settle(&parlour);
    check_seen(&parlour, 0, "c=ore' h1=ore*5");
    check_seen(&parlour, 1, "h1=ore*5");

    // A click that was meant for a form that has gone does nothing in the next.
    forms_open_inventory(parlour.sim, parlour.sim->players.items[0]);
    click(&parlour, 0, CLICK_LEFT, "p5");
    click(&parlour, 0, CLICK_SEND, "h0");
    lay(&parlour, 0, "p0=ore a0=hat");
    check_seen(&parlour, 0, "p0=ore a0=hat");

    parlour_say(&parlour, 1, "form left holder.1");
    parlour_say(&parlour, 1, "tp 30,0,0");
    sim_tick(parlour.sim);
    parlour_settle(&parlour);
    assert_false(client_form_is_open(parlour.clients[1]));
    check_truth(&parlour, 1, "p0=ore*5");

    // The dead keep what has no room, for a grave to take.
    Counter truth = parlour_truth(&parlour, 0);
    parlour_lay(&truth, "c=ore*9 p0=ore*60 g1=bar");
    for (int i = 1; i < PLAYER_SLOTS; i++)
        truth.stores[STORE_CARRIED].stacks[i] = stack_of(counter_cursor(&truth), 64);
    kill_player(&parlour, 0);
    client_form_open_inventory(parlour.clients[0]);
    parlour_settle(&parlour);
    assert_false(client_form_is_open(parlour.clients[0]));
    truth.stores[STORE_CARRIED].count = 1;
    truth.stores[STORE_HOLDER].count = 0;
    parlour_check(&truth, "c=ore*5 p0=ore*64 g1=bar");
    parlour_deinit(&parlour);
}

// Every recipe of the mod keeps these amounts.
enum { ORE, PAIL, PEAT, HAT, PICK, WEAR, SUBSTANCES };
typedef struct {
    int64_t of[SUBSTANCES];
} Totals;
static const struct {
    const char *name;
    Totals holds;
} ITEMS[] = {{"ore", {{[ORE] = 1}}},
             {"bar", {{[ORE] = 4}}},
             {"rod", {{[ORE] = 2}}},
             {"pail", {{[PAIL] = 1}}},
             {"full_pail", {{[ORE] = 1, [PAIL] = 1}}},
             {"peat", {{[PEAT] = 1}}},
             {"hat", {{[HAT] = 1}}},
             {"pick", {{[PICK] = 1}}}};

static void count_stack(Totals *totals, ItemStack stack) {
    assert_true(stack.count >= 0 && !stack.count == !stack.item);
    if (!stack.count) return;
    assert_true(stack.count <= shop.content->items[stack.item].stack);
    totals->of[WEAR] += stack.wear;
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++)
        if (text_equal(content_definition(shop.content, KIND_ITEM, stack.item)->name, ITEMS[i].name))
            for (int k = 0; k < SUBSTANCES; k++) totals->of[k] += ITEMS[i].holds.of[k] * stack.count;
}

static Totals count_everything(const Sim *sim) {
    Totals totals = {0};
    for (size_t i = 0; i < entities_count(&sim->entities); i++) {
        const Entity *entity = entities_at(&sim->entities, i);
        if (entity->destroyed) continue;
        if (entity->components.item) count_stack(&totals, entity->components.item->stack);
        for (int kind = 0; kind < INVENTORY_KINDS; kind++) {
            const Inventory *inventory = components_inventory(&entity->components, kind);
            for (int slot = 0; inventory && slot < inventory->slots; slot++)
                count_stack(&totals, inventory->stacks[slot]);
        }
    }
    return totals;
}

static int below(Random *random, int end) { return (int)(random_unit(random) * (float)end) % end; }

static void fill_pockets(Parlour *parlour, int who, Random *random) {
    Entity *entity = parlour->sim->players.items[who]->entity;
    for (int slot = 0; slot < PLAYER_SLOTS; slot++) {
        ItemStack *stack = &entity->components.inventory->stacks[slot];
        if (stack->count) continue;
        StateId item =
            content_item(shop.content, "t", ITEMS[below(random, COUNT_OF(ITEMS))].name, &(Error){0});
        const ItemState *state = &shop.content->items[item];
        *stack = (ItemStack){item, below(random, 2) ? state->stack : 1 + below(random, state->stack),
                             .wear = state->gear.durability ? below(random, 3) : 0};
    }
    sim_touch(parlour->sim, entity);
}

static FormClick random_click(Random *random, const Form *form) {
    static const char *const RECIPES[] = {"bar", "ore", "full_pail", "rod", "melt"};
    bool wild = !below(random, 20);
    FormClick click = {(ClickKind)below(random, CLICK_KINDS + wild), .hotbar = below(random, HOTBAR_SLOTS),
                       .count = below(random, 7), .all = below(random, 2),
                       .item = (StateId)below(random, 2000)};
    if (click.kind == CLICK_DROP && below(random, 4)) click.kind = CLICK_FILL;
    click.recipe = registry_find_state(&shop.content->registries[KIND_RECIPE], "t",
                                       RECIPES[below(random, COUNT_OF(RECIPES))], &(Error){0});
    for (int i = 0; i < FORM_MAX_SPREAD; i++)
        click.spread[i] = (uint16_t)below(random, wild ? 99 : below(random, 2) ? 14 : form->slot_count);
    click.slot = form->grid && !below(random, 3) ? parlour_slot(form, "r") : click.spread[9];
    if (!wild) return click;
    static const int ODD[] = {INT32_MIN, -2, -1, 0, 36, 65, 513, INT32_MAX};
    click.slot = ODD[below(random, COUNT_OF(ODD))], click.hotbar = ODD[below(random, COUNT_OF(ODD))];
    click.count = ODD[below(random, COUNT_OF(ODD))],
    click.recipe = (StateId)ODD[below(random, COUNT_OF(ODD))];
    return click;
}

static void open_something(Parlour *parlour, int who, Random *random) {
    static const char *const LINES[] = {"form open",
                                        "form open t.form.box " PARLOUR_BOX,
                                        "form open t.form.kiln " PARLOUR_BOX,
                                        "form open t.form.bench " PARLOUR_BOX,
                                        "form open t.form.bench " PARLOUR_BOX,
                                        "form open t.form.bench",
                                        "form open t.form.bench player",
                                        "form open t.form.kiln player",
                                        "form open t.form.box player:host"};
    client_send(parlour->clients[who], (Command){.kind = COMMAND_RESPAWN});
    parlour_say(parlour, who, LINES[below(random, COUNT_OF(LINES))]);
}

static void interfere(Parlour *parlour, int who, Random *random) {
    switch (below(random, 6)) {
    case 0: kill_player(parlour, who); break;
    case 1:
        parlour_say(parlour, who, "set " PARLOUR_BOX " air");
        parlour_say(parlour, who, "set " PARLOUR_BOX " t.block.box");
        break;
    case 2: sim_tick(parlour->sim); break;
    case 3: open_something(parlour, who, random); break;
    default: client_form_close(parlour->clients[who]); break;
    }
}

static void check_sees_the_truth(const Parlour *parlour, int who) {
    Counter seen = parlour_seen(parlour, who), truth = parlour_truth(parlour, who);
    assert_ptr_equal(seen.form, truth.form);
    for (int slot = -1; seen.form && slot < seen.form->slot_count; slot++) {
        ItemStack a = slot < 0 ? counter_cursor(&seen) : counter_shown(&seen, slot);
        ItemStack b = slot < 0 ? counter_cursor(&truth) : counter_shown(&truth, slot);
        check(stacks_alike(a, b) && a.count == b.count, "slot %d of %s differs", slot,
              seen.form->definition.id);
    }
}

static void act_at_random(Parlour *parlour, Random *random) {
    int who = below(random, 2);
    const Form *form = parlour_seen(parlour, who).form;
    if (!form) open_something(parlour, who, random);
    else if (!below(random, 60)) interfere(parlour, who, random);
    else client_form_click(parlour->clients[who], random_click(random, form));
    if (!below(random, 3)) sim_settle(parlour->sim);
    if (!below(random, 3)) client_receive(parlour->clients[who], 0);
    if (below(random, 10)) return;
    parlour_settle(parlour);
    check_sees_the_truth(parlour, who);
}

static bool count_craft(void *crafts, Sim *sim, const GameEvent *event) {
    (void)sim, (void)event;
    return ++*(int *)crafts;
}

TEST(no_run_of_clicks_closings_breakages_deaths_and_restarts_makes_or_loses_an_item) {
    enum { LIVES = 3, SPELLS = 6, STEPS = 500 };
    Random random = test_seeded();
    Parlour parlour;
    parlour_init(&parlour, &shop);
    int crafts = 0;
    for (int spell = 0; spell < LIVES * SPELLS; spell++) {
        fill_pockets(&parlour, spell % 2, &random);
        parlour.sim->hooks = (SimHooks){count_craft, .user = &crafts, .heard = 1ULL << ON_CRAFT};
        Totals expected = count_everything(parlour.sim);
        for (int step = 0; step < STEPS; step++) {
            if (step == STEPS - 30)
                parlour_say(&parlour, 0, "save"); // What follows must be saved for its own sake.
            act_at_random(&parlour, &random);
            if (step == STEPS - 1 && spell % SPELLS == SPELLS - 1) parlour_restart(&parlour);
            Totals now = count_everything(parlour.sim);
            check(memcmp(&now, &expected, sizeof now) == 0, "the totals changed in spell %d, step %d", spell,
                  step);
        }
    }
    check(crafts > LIVES * SPELLS, "only %d clicks crafted anything", crafts);
    for (int who = 0; who < 2; who++) {
        const Player *player = parlour.sim->players.items[who];
        for (int slot = 0; !player->life.dead && slot < player->entity->components.workspace->slots; slot++)
            assert_int_equal(player->entity->components.workspace->stacks[slot].count, 0);
    }
    parlour_deinit(&parlour);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_show_at_once_and_a_race_for_a_stack_has_one_winner),
        cmocka_unit_test(no_run_of_clicks_closings_breakages_deaths_and_restarts_makes_or_loses_an_item),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
