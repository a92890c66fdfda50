// A trader's stock, its offers, and the exchange of stacks.
#include "sim/tales/barter.h"

#include "entity/inventory.h"
#include "entity/parts/tales/trader.h"
#include "sim/minds/covens/covens.h"
#include "sim/tales/cast.h"

enum {
    STALL_SLOTS = 54,
    MOST_LOTS = 999,
    FIRST_BOUGHT = TRADER_MOST_WARES, // The numbers of the offers: what is sold, what is bought,
    FIRST_RESOLD = 2 * FIRST_BOUGHT,  // and what was bought and can be had back,
    RESALE_MARKUP = 2,                // for so many times the price.
};

static StateId item_named(const Content *content, const char *id) {
    return id ? content_item(content, NULL, id, &(Error){0}) : STATE_NONE;
}

StateId barter_currency(const Content *content, const Entity *trader) {
    return item_named(content, trader->components.trader->currency);
}

static Inventory stall_of(const Entity *entity) {
    const Inventory *all = entity->components.inventory;
    if (!all) return (Inventory){0};
    int hand = !entity->components.player;
    return (Inventory){all->stacks + hand, .slots = all->slots - hand};
}

static bool is_fit(ItemStack stack, StateId item) { return stack.item == item && !stack.wear; }
static bool is_plain(ItemStack stack) { return stacks_alike(stack, (ItemStack){.item = stack.item}); }

int64_t barter_count(const Entity *entity, StateId item) {
    Inventory stall = stall_of(entity);
    int64_t count = 0;
    for (int slot = 0; slot < stall.slots; slot++)
        if (is_fit(stall.stacks[slot], item)) count += stall.stacks[slot].count;
    return count;
}

// How many it has after restocking.
static int64_t usual_count(const Content *content, const Trader *trader, StateId item) {
    int64_t count = item_named(content, trader->currency) == item ? trader->purse : 0;
    for (const Ware *ware = trader->sells.items; ware && ware < trader->sells.items + trader->sells.count;
         ware++)
        if (item_named(content, ware->item) == item) count += (int64_t)ware->stock * ware->count;
    for (const Ware *ware = trader->buys.items; ware && ware < trader->buys.items + trader->buys.count;
         ware++)
        if (item_named(content, ware->paid_in) == item) count += (int64_t)ware->stock * ware->price;
    return count;
}

// What it has taken in since is used up, or passed on. One of a kind stays.
static void restock_item(const Content *content, Entity *entity, const char *id) {
    StateId item = item_named(content, id);
    if (!item) return;
    Inventory stall = stall_of(entity);
    int64_t excess = barter_count(entity, item) - usual_count(content, entity->components.trader, item);
    for (int slot = 0; slot < stall.slots && excess > 0; slot++)
        if (stall.stacks[slot].item == item && is_plain(stall.stacks[slot]))
            excess -= inventory_take(&stall, slot, (int)MIN(excess, STACK_MAX)).count;
    if (excess < 0) inventory_add(&stall, content, (ItemStack){item, .count = (int)MIN(-excess, INT32_MAX)});
}

void barter_restock(Sim *sim, Entity *entity) {
    Trader *trader = entity->components.trader;
    if (trader->restocked >= 0 && (trader->restock == 0 || (double)(sim->age - trader->restocked) <
                                                               (double)trader->restock * DAY_TICKS))
        return;
    trader->restocked = MAX(sim->age, 1);
    inventory_grow(components_add(&entity->components, COMPONENT_INVENTORY), STALL_SLOTS);
    restock_item(sim->content, entity, trader->currency);
    const Wares *lists[] = {&trader->buys, &trader->sells};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list]->count; i++) {
            restock_item(sim->content, entity, lists[list]->items[i].paid_in);
            restock_item(sim->content, entity, lists[list]->items[i].item);
        }
    sim_touch(sim, entity);
}

bool barter_is_willing(Sim *sim, const Entity *trader, const Entity *customer) {
    return trader->components.trader && covens_opinion(sim, trader, customer) > OPINION_HOSTILE;
}

static int lots_in(int64_t items, int lot) { return (int)CLAMP(items / lot, 0, MOST_LOTS); }

static void find_limits(Offer *offer, const Entity *trader, const Entity *customer) {
    int paid = lots_in(barter_count(offer->sold ? customer : trader, offer->payment), offer->price);
    int had = offer->sold ? offer->stock : lots_in(barter_count(customer, offer->item), offer->count);
    offer->most = MIN(offer->stock, MIN(paid, had));
    if (!offer->stock) offer->obstacle = offer->sold ? "sold_out" : "enough";
    else if (!had) offer->obstacle = "goods";
    else if (!paid) offer->obstacle = offer->sold ? "funds" : "purse";
}

// False if there is no such offer now.
static bool make_offer(Sim *sim, const Entity *entity, const Entity *customer, int number, Offer *offer) {
    const Trader *trader = entity->components.trader;
    const Wares *wares = number < FIRST_BOUGHT ? &trader->sells : &trader->buys;
    bool resold = number >= FIRST_RESOLD, sold = resold || number < FIRST_BOUGHT;
    if (number < 0 || number >= FIRST_RESOLD + TRADER_MOST_WARES ||
        (size_t)number % TRADER_MOST_WARES >= wares->count)
        return false;
    const Ware *ware = &wares->items[number % TRADER_MOST_WARES];
    double favour = (double)covens_opinion(sim, entity, customer) / OPINION_MAX;
    double price = ware->price * (resold ? RESALE_MARKUP : 1) *
                   (sold ? 1 - FRIEND_DISCOUNT * favour : 1 + FRIEND_PREMIUM * favour);
    *offer = (Offer){number,
                     sold,
                     item_named(sim->content, ware->item),
                     item_named(sim->content, ware_payment(trader, ware)),
                     ware->count,
                     .price = MAX((int)lround(price), 1)};
    if (!offer->item || !offer->payment || offer->item == offer->payment) return false;
    int64_t held = barter_count(entity, offer->item), usual = usual_count(sim->content, trader, offer->item);
    offer->stock = lots_in(sold ? held : usual + (int64_t)ware->stock * ware->count - held, ware->count);
    find_limits(offer, entity, customer);
    return !resold || (offer->stock && !usual);
}

typedef ARRAY(ItemStack) Heap;

// Plain ones go first, so that one of a kind is the last to be parted with.
static bool lift(Inventory *from, StateId item, int count, Heap *heap) {
    for (int special = 0; special < 2; special++)
        for (int slot = 0; slot < from->slots && count; slot++) {
            if (!is_fit(from->stacks[slot], item) || is_plain(from->stacks[slot]) == special) continue;
            ItemStack taken = inventory_take(from, slot, count);
            count -= taken.count;
            array_push(heap, taken);
        }
    return !count;
}

static bool stow(Inventory *into, const Content *content, const Heap *heap) {
    for (size_t i = 0; i < heap->count; i++)
        if (inventory_add(into, content, heap->items[i])) return false;
    return true;
}

// One lot. It is tried on copies, since either side may lack the room.
static bool exchange(const Content *content, const Entity *trader, const Entity *customer, const Offer *offer,
                     bool for_real) {
    Inventory real[2] = {stall_of(offer->sold ? trader : customer),
                         stall_of(offer->sold ? customer : trader)};
    Inventory trial[2];
    if (!real[0].slots || !real[1].slots) return false;
    for (int i = 0; i < 2; i++)
        trial[i] = (Inventory){mem_copy(real[i].stacks, (size_t)real[i].slots * sizeof(ItemStack)),
                               .slots = real[i].slots};
    Heap goods = {0}, payment = {0};
    bool fits = lift(&trial[0], offer->item, offer->count, &goods) &&
                lift(&trial[1], offer->payment, offer->price, &payment) && stow(&trial[1], content, &goods) &&
                stow(&trial[0], content, &payment);
    for (int i = 0; i < 2; i++) {
        if (fits && for_real)
            memcpy(real[i].stacks, trial[i].stacks, (size_t)real[i].slots * sizeof(ItemStack));
        free(trial[i].stacks);
    }
    array_deinit(&goods);
    array_deinit(&payment);
    return fits;
}

Offers barter_offers(Sim *sim, const Entity *trader, const Entity *customer) {
    Offers offers = {0};
    Offer offer;
    for (int number = 0; number < FIRST_RESOLD + TRADER_MOST_WARES; number++) {
        if (!make_offer(sim, trader, customer, number, &offer)) continue;
        if (offer.most && !exchange(sim->content, trader, customer, &offer, false)) {
            offer.most = 0;
            offer.obstacle = "room";
        }
        array_push(&offers, offer);
    }
    return offers;
}

// Returns the lots that changed hands.
static int settle(Sim *sim, Entity *trader, Entity *customer, const Offer *offer, int lots) {
    int done = 0;
    while (done < MIN(lots, offer->most) && exchange(sim->content, trader, customer, offer, true)) done++;
    if (done) {
        sim_touch(sim, trader);
        sim_touch(sim, customer);
    }
    return done;
}

static bool find_deal(Player *player, const Entity *trader, int number, Offer *offer, Error *err) {
    static const char *const REASONS[][2] = {{"sold_out", "it is sold out"},
                                             {"enough", "the trader wants no more of it"},
                                             {"goods", "the player has too few of it"},
                                             {"funds", "the player cannot pay for it"},
                                             {"purse", "the trader cannot pay for it"}};
    if (trader->destroyed || !barter_is_willing(player->sim, trader, player->entity))
        return error_set(err, "%s will not trade with %s", trader->ref, player->name);
    if (!make_offer(player->sim, trader, player->entity, number, offer))
        return error_set(err, "%s makes no such offer", trader->ref);
    for (size_t i = 0; offer->obstacle && i < COUNT_OF(REASONS); i++)
        if (text_equal(offer->obstacle, REASONS[i][0])) return error_set(err, "%s", REASONS[i][1]);
    return true;
}

static ItemStack gain_of(const Offer *offer, int lots) {
    return offer->sold ? (ItemStack){offer->item, .count = offer->count * lots}
                       : (ItemStack){offer->payment, .count = offer->price * lots};
}

bool barter_deal(Player *player, Entity *trader, int number, int lots, Error *err) {
    Sim *sim = player->sim;
    Offer offer = {0};
    if (!find_deal(player, trader, number, &offer, err)) return false;
    lots = CLAMP(lots, 1, offer.most);
    ItemStack gain = gain_of(&offer, lots);
    GameEvent event = {ON_TRADE,
                       {&trader->type->definition, content_definition(sim->content, KIND_ITEM, gain.item)},
                       player,
                       .stack = gain,
                       .entity = trader->ref};
    if (!events_emit(sim, &event)) return error_set(err, "a script has refused the deal");
    if (!find_deal(player, trader, number, &offer, err)) return false;
    gain = gain_of(&offer, settle(sim, trader, player->entity, &offer, lots));
    if (!gain.count) return error_set(err, "there is no room for it");
    cast_tell_of_gain(player, gain);
    return true;
}

static void sell_to(Sim *sim, Entity *seller, Entity *buyer) {
    Offers offers = barter_offers(sim, buyer, seller);
    for (size_t i = 0; i < offers.count; i++) {
        const Offer *offer = &offers.items[i];
        // Half is kept back, for the players.
        int spare = lots_in(barter_count(seller, offer->item), offer->count) / 2;
        if (!offer->sold) settle(sim, buyer, seller, offer, MIN(spare, offer->stock / 2));
    }
    array_deinit(&offers);
}

void barter_between(Sim *sim, Entity *a, Entity *b) {
    if (a == b || !barter_is_willing(sim, a, b) || !barter_is_willing(sim, b, a)) return;
    barter_restock(sim, a);
    barter_restock(sim, b);
    sell_to(sim, a, b);
    sell_to(sim, b, a);
}
