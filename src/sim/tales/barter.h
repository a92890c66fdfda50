// barter.h: deals with an entity that has a `trader`. A deal moves the very stacks, whole or not at all, so
// it makes and loses nothing; only restocking does. A trader's first slot is its hand, and is no part of its
// stock. Worn things are neither bought nor taken in payment.
#pragma once
#include "sim/state.h"

typedef struct {
    int number; // Tells it from the trader's other offers, for as long as its wares stay the same.
    bool sold;  // By the trader, to the customer.
    StateId item, payment;
    int count, price; // Of one lot, for this customer.
    int stock;        // The lots that the trader has, or will take.
    int most;         // Those that both sides could deal in now.
    // Why that is 0: "sold_out", "enough", "purse", "funds", "goods" or "room". Or NULL.
    const char *obstacle;
} Offer;
typedef ARRAY(Offer) Offers;

bool barter_is_willing(Sim *sim, const Entity *trader, const Entity *customer); // False for no trader.
void barter_restock(Sim *sim, Entity *trader);                                  // If it is time to.
StateId barter_currency(const Content *content, const Entity *trader);          // May be STATE_NONE.
int64_t barter_count(const Entity *entity, StateId item);                       // That it could deal with.
Offers barter_offers(Sim *sim, const Entity *trader, const Entity *customer);

// Up to that many lots; false if not even one. Scripts hear first, and may refuse it.
bool barter_deal(Player *player, Entity *trader, int offer, int lots, Error *err);
// Two traders meet, and each sells the other what that one buys, at the buyer's price. Accepts any entities.
void barter_between(Sim *sim, Entity *a, Entity *b);
