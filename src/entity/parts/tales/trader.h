// trader.h: what an entity sells and buys. Its goods and its money are in its inventory; sim/tales/barter.h
// moves them.
#pragma once
#include "entity/components.h"

enum { TRADER_MOST_WARES = 64, PRICE_MAX = 9999 };
// At the best opinion a trader asks so much less, and pays so much more. Dislike works the other way.
#define FRIEND_DISCOUNT 0.3
#define FRIEND_PREMIUM 0.2

typedef struct {
    char *item;
    char *paid_in; // An item, or NULL for the trader's currency.
    int count;     // In one lot.
    int price;     // Of one lot.
    int stock;     // The lots that it has after restocking, or that it will take until then.
} Ware;
typedef ARRAY(Ware) Wares;

typedef struct Trader {
    char *currency; // An item, or NULL.
    Wares sells, buys;
    int purse;         // What its money comes to after restocking.
    float restock;     // Days between; 0 for never but the first time.
    int64_t restocked; // The age at which it last did, from 1; or -1.
} Trader;

static inline const char *ware_payment(const Trader *trader, const Ware *ware) { // May be NULL.
    return ware->paid_in ? ware->paid_in : trader->currency;
}
