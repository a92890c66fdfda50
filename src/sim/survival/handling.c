// What players do with the thing in hand: wear it out, strike, eat, draw and put on.
#include "entity/inventory.h"
#include "sim/state.h"

enum { CHEW_TICKS = TICKS_PER_SECOND / 4, FULL_BLOW_TICKS = TICKS_PER_SECOND * 9 / 20 };
static const float BARE_DAMAGE = 1, KNOCK_BACK = 6, KNOCK_UP = 4, DIGGING = 0.01F, STRIKING = 0.03F;

static const Gear *gear_of(const Sim *sim, const ItemStack *stack) {
    return &sim->content->items[stack->item].gear;
}

static void tell_clients(Sim *sim, const Entity *entity, HappeningKind kind, StateId item) {
    view_send_happening(sim, worlds_find_id(sim, entity->world),
                        (Happening){kind, entity->position, .item = item, .puppet = entity->puppet}, NULL);
}

bool handling_wear(Sim *sim, Entity *entity, ItemStack *stack, int uses) {
    int durability = gear_of(sim, stack)->durability;
    if (!durability || (entity->components.player && entity->components.player->creative)) return false;
    sim_touch(sim, entity);
    stack->wear = CLAMP(stack->wear + uses, 0, WEAR_MAX);
    if (stack->wear < durability) return false;
    tell_clients(sim, entity, HAPPEN_WEAR_OUT, stack->item);
    stack->wear = 0;
    *stack = stack_of(*stack, stack->count - 1);
    return true;
}

void handling_dug(Sim *sim, Player *player, const BlockState *block) {
    static const float LEAST_TO_WEAR = 0.2F;
    const Gear *gear = gear_of(sim, player_held(player));
    body_exert(player, DIGGING);
    if (block->hardness > LEAST_TO_WEAR && (gear->tool || gear->damage > 0))
        handling_wear(sim, player->entity, player_held(player), 1);
}

// A blow that comes soon after the last is weaker, so clicking faster gains nothing.
void handling_strike(Sim *sim, Player *player, Entity *target) {
    const Gear *gear = gear_of(sim, player_held(player));
    int64_t rested = player->life.struck_at ? sim->age + 1 - player->life.struck_at : FULL_BLOW_TICKS;
    float share = fminf((float)rested / FULL_BLOW_TICKS, 1);
    player->life.struck_at = sim->age + 1;
    Vec3 push = glms_vec3_muladds(look_direction(player->entity->components.player->pose.yaw, 0), KNOCK_BACK,
                                  vec3_of(0, KNOCK_UP, 0));
    float amount = (gear->damage > 0 ? gear->damage : BARE_DAMAGE) *
                   vitals_sum(player->entity->components.vitals).damage * share;
    view_send_happening(sim, player->place,
                        (Happening){HAPPEN_SWING, player->entity->position, .puppet = player->puppet->id},
                        player);
    if (harm_deal(sim, target,
                  (Harm){amount, "blow", player->entity->ref, .push = glms_vec3_scale(push, share)}) <= 0)
        return;
    body_exert(player, STRIKING);
    if (gear->damage > 0 && gear == gear_of(sim, player_held(player)))
        handling_wear(sim, player->entity, player_held(player), 1);
}

static bool has_appetite(const Player *player, const Food *food) {
    const Vitals *vitals = player->entity->components.vitals;
    return food->drink || food->dose_count || food->heal > 0 || (vitals && vitals->food <= FOOD_MAX - 1);
}

void handling_begin(Sim *sim, Player *player) {
    Components *parts = &player->entity->components;
    ItemStack *held = player_held(player);
    const Gear *gear = gear_of(sim, held);
    if (player->life.use.item) return;
    if (gear->draw > 0 || (gear->food && has_appetite(player, gear->food))) {
        player->life.use.item = held->item;
        player->life.use.slot = parts->inventory->selected;
        player->life.use.ticks = 0;
    } else if (gear_worn_on(gear) != NOT_WORN && parts->armour) {
        ItemStack piece = inventory_take(parts->inventory, parts->inventory->selected, 1);
        ItemStack old = parts->armour->stacks[gear->worn_on];
        parts->armour->stacks[gear->worn_on] = piece;
        if (held->count) loose_hand_over(sim, player, old);
        else *held = old;
        player_inventory_changed(sim, player);
        tell_clients(sim, player->entity, HAPPEN_EQUIP, piece.item);
    }
}

static bool is_using(const Player *player) {
    return player->life.use.item && player->life.use.item == player_held(player)->item &&
           player->life.use.slot == player->entity->components.inventory->selected;
}

float handling_progress(const Sim *sim, const Player *player) {
    if (!is_using(player)) return 0;
    const Gear *gear = gear_of(sim, player_held(player));
    float seconds = gear->draw > 0 ? gear->draw : gear->food->seconds;
    return fminf((float)(player->life.use.ticks + 1) * TICK_SECONDS / seconds, 1);
}

static GameEvent event_of_use(const Sim *sim, GameEventKind kind, Player *player) {
    ItemStack held = *player_held(player);
    return (GameEvent){kind,          {content_definition(sim->content, KIND_ITEM, held.item)},
                       player,        player->place,
                       .stack = held, .amount = handling_progress(sim, player)};
}

// Eating goes on by itself, so that one click is enough.
void handling_let_go(Sim *sim, Player *player, const Command *command) {
    (void)command;
    if (!is_using(player) || gear_of(sim, player_held(player))->draw <= 0) return;
    GameEvent event = event_of_use(sim, ON_SHOOT, player);
    player->life.use.item = STATE_NONE;
    player->puppet->revision++;
    events_emit(sim, &event);
}

static void swallow(Sim *sim, Player *player, const Food *food) {
    GameEvent event = event_of_use(sim, ON_EAT, player);
    bool allowed = events_emit(sim, &event) && is_using(player);
    player->life.use.item = STATE_NONE;
    if (!allowed) return;
    Vitals *vitals = player->entity->components.vitals;
    if (vitals) vitals->food = fminf(vitals->food + food->hunger, FOOD_MAX);
    for (const Dose *dose = food->doses; vitals && dose < food->doses + food->dose_count; dose++)
        vitals_set_effect(vitals, dose->effect,
                          fmaxf(dose->seconds, vitals_effect_left(vitals, dose->effect)));
    harm_heal(sim, player->entity, food->heal);
    player_inventory_changed(sim, player);
    if (player_is_creative(player)) return;
    ItemStack *held = player_held(player), left = {food->leaves, .count = food->leaves != STATE_NONE};
    *held = stack_of(*held, held->count - 1);
    if (held->count) loose_hand_over(sim, player, left);
    else *held = left;
}

void handling_tick(Sim *sim, Player *player) {
    player->puppet->revision += player->life.use.item != STATE_NONE;
    if (!is_using(player)) {
        player->life.use.item = STATE_NONE;
        return;
    }
    const Gear *gear = gear_of(sim, player_held(player));
    bool done = handling_progress(sim, player) >= 1;
    if (!done && player->life.use.ticks++ % CHEW_TICKS == 0 && gear->draw <= 0)
        tell_clients(sim, player->entity, HAPPEN_CHEW, player->life.use.item);
    if (done && gear->draw <= 0) swallow(sim, player, gear->food);
}
