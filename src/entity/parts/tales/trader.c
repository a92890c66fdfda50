#include "entity/parts/tales/trader.h"

#include "entity/parts/parts.h"

enum { USUAL_STOCK = 4, USUAL_PURSE = 100 };

typedef struct {
    Json item, paid_in;
    int count, price, stock;
} WareFields;

typedef struct {
    Json currency, sells, buys, restocked;
    int purse;
    float restock;
} TraderFields;

static const Field WARE_FIELDS[] = {
    {FIELD(WareFields, item, FIELD_TEXT), .required = true},
    {FIELD(WareFields, count, FIELD_INT), .min = 1, .max = STACK_MAX, .doc = "in one lot; 1"},
    {FIELD(WareFields, price, FIELD_INT), .min = 1, .max = PRICE_MAX, .doc = "of one lot, to a stranger; 1"},
    {FIELD(WareFields, paid_in, FIELD_TEXT), .doc = "an item, in place of the currency"},
    {FIELD(WareFields, stock, FIELD_INT), .max = 999,
     .doc = "the lots that it has after restocking, or will take until then; 4"},
    {0},
};

const Field TRADER_FIELDS[] = {
    {FIELD(TraderFields, currency, FIELD_TEXT), .doc = "the item that prices are in"},
    {FIELD(TraderFields, sells, FIELD_LIST), .fields = WARE_FIELDS},
    {FIELD(TraderFields, buys, FIELD_LIST), .fields = WARE_FIELDS},
    {FIELD(TraderFields, purse, FIELD_INT), .max = STACK_MAX, .doc = "its money after restocking; 100"},
    {FIELD(TraderFields, restock, FIELD_FLOAT), .max = 10000, .doc = "days between; 1, and 0 is only once"},
    {FIELD(TraderFields, restocked, FIELD_ANY), .kept = true, .doc = "when it last did; the game keeps this"},
    {0},
};

static void wares_deinit(Wares *wares) {
    for (size_t i = 0; i < wares->count; i++) {
        free(wares->items[i].item);
        free(wares->items[i].paid_in);
    }
    array_deinit(wares);
}

static void read_wares(Wares *wares, Json list, const Trader *trader, const ComponentReading *reading) {
    if (!json_exists(list)) return;
    wares_deinit(wares);
    JSON_EACH(json, list) {
        WareFields fields = {.count = 1, .price = 1, .stock = USUAL_STOCK};
        if (wares->count == TRADER_MOST_WARES) {
            json_report(json, reading->problems, PROBLEM_ERROR, "the limit is %d wares", TRADER_MOST_WARES);
            return;
        }
        if (!fields_read(json, WARE_FIELDS, &fields, reading->problems)) continue;
        Ware ware = {trait_read_state_id(KIND_ITEM, fields.item, reading), NULL, fields.count, fields.price,
                     fields.stock};
        if (!ware.item) continue;
        if (json_exists(fields.paid_in))
            ware.paid_in = trait_read_state_id(KIND_ITEM, fields.paid_in, reading);
        array_push(wares, ware);
        const char *payment = ware_payment(trader, &ware);
        if (json_owner(json) && payment && text_equal(payment, ware.item))
            json_report(json, reading->problems, PROBLEM_ERROR, "a ware cannot be paid for with itself");
    }
}

static void warn_of_endless_profit(const Trader *trader, Json json, Problems *problems) {
    for (size_t s = 0; s < trader->sells.count; s++)
        for (size_t b = 0; b < trader->buys.count; b++) {
            const Ware *sold = &trader->sells.items[s], *bought = &trader->buys.items[b];
            if (text_equal(sold->item, bought->item) && !sold->paid_in && !bought->paid_in &&
                sold->price * (1 - FRIEND_DISCOUNT) / sold->count <
                    bought->price * (1 + FRIEND_PREMIUM) / bought->count)
                json_report(json, problems, PROBLEM_WARNING,
                            "a friend could buy %s here and sell it straight back for more", sold->item);
        }
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Trader *trader = component;
    bool fresh = !trader->restocked;
    if (fresh) *trader = (Trader){.purse = USUAL_PURSE, .restock = 1, .restocked = -1};
    TraderFields fields = {.purse = trader->purse, .restock = trader->restock};
    if (!fields_read(json, TRADER_FIELDS, &fields, reading->problems)) return;
    trader->purse = fields.purse;
    trader->restock = fields.restock;
    if (json_exists(fields.restocked))
        trader->restocked = (int64_t)CLAMP(json_number(fields.restocked), -1, 0x1p53);
    if (!trader->restocked) trader->restocked = -1;
    if (json_exists(fields.currency)) {
        free(trader->currency);
        trader->currency =
            *json_string(fields.currency) ? trait_read_state_id(KIND_ITEM, fields.currency, reading) : NULL;
    }
    read_wares(&trader->sells, fields.sells, trader, reading);
    read_wares(&trader->buys, fields.buys, trader, reading);
    if (json_owner(json)) warn_of_endless_profit(trader, json, reading->problems);
}

static void write_wares(JsonWriter *out, const char *key, const Wares *wares) {
    json_begin_array(out, key);
    for (size_t i = 0; i < wares->count; i++) {
        const Ware *ware = &wares->items[i];
        json_begin_object(out, NULL);
        json_write_string(out, "item", ware->item);
        json_write_integer(out, "count", ware->count);
        json_write_integer(out, "price", ware->price);
        if (ware->paid_in) json_write_string(out, "paid_in", ware->paid_in);
        json_write_integer(out, "stock", ware->stock);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Trader *trader = component;
    trait_write_text(trader->currency, "currency", writing->out);
    write_wares(writing->out, "sells", &trader->sells);
    write_wares(writing->out, "buys", &trader->buys);
    json_write_integer(writing->out, "purse", trader->purse);
    json_write_number(writing->out, "restock", trader->restock);
    json_write_integer(writing->out, "restocked", trader->restocked);
}

static void deinit(void *component) {
    Trader *trader = component;
    free(trader->currency);
    wares_deinit(&trader->sells);
    wares_deinit(&trader->buys);
}

const ComponentType TRADER_COMPONENT = {sizeof(Trader), read, write, deinit};
