// Aiming, digging and placing.
#include "client/client.h"

enum {
    CREATIVE_DIG_REST = TICKS_PER_SECOND / 4,
    DIG_REST = TICKS_PER_SECOND / 8,
    USE_REST = TICKS_PER_SECOND / 4,
    FIGHT_REST = TICKS_PER_SECOND / 2
};

RayHit client_aim(const Client *client) {
    const Mirror *mirror = &client->mirror;
    size_t count = mirror_puppet_count(mirror);
    RayTarget *targets = mem_alloc(count, sizeof *targets);
    for (size_t i = 0; i < count; i++) {
        const MirrorPuppet *puppet = mirror_puppet(mirror, i);
        bool sat_in =
            ride_is_seated(&client->prediction.ride) && puppet->state.id == client->prediction.ride.parent;
        targets[i] =
            (RayTarget){puppet->shown, sat_in || puppet->state.fixed ? (BodySize){0} : mirror_bulk(puppet)};
    }
    Ray ray = {client->camera.eye, look_direction(client->camera.yaw, client->camera.pitch), PLAYER_REACH,
               targets, .target_count = count};
    RayHit hit = raycast(&mirror->terrain, &ray);
    free(targets);
    return hit;
}

static Builder builder_of(const Client *client) {
    return (Builder){client->prediction.body.position, client->pose.yaw, client->mirror.creative};
}

static void carry_out(Client *client, CommandKind kind, RayHit hit, const EditPlan *plan) {
    Command command = {.kind = kind,
                       .target = {.block = hit.block,
                                  .point = hit.point,
                                  .face = hit.kind == HIT_BLOCK ? hit.face : FACE_NONE,
                                  .sneaking = client->held[CONTROL_SNEAK]}};
    if (hit.kind == HIT_TARGET) command.target.puppet = mirror_puppet(&client->mirror, hit.target)->state.id;
    predict_edits(&client->prediction, &client->mirror.terrain, client_send(client, command), plan);
}

static const Gear *held_gear(const Client *client) {
    return &client->mirror.content->items[mirror_held(&client->mirror).item].gear;
}

static void swing(Client *client) {
    client_raise(client, (Happening){HAPPEN_SWING, .position = client->prediction.body.position});
}

static void raise_at(Client *client, HappeningKind kind, BlockPos at, Vec3 within, StateId block) {
    client_raise(client, (Happening){kind, position_at(at, within), .block = block});
}

static void strike_puppet(Client *client, RayHit hit) {
    const PuppetState *puppet = &mirror_puppet(&client->mirror, hit.target)->state;
    client_send(client, (Command){.kind = COMMAND_STRIKE, .puppet = puppet->id});
    client->hands = (Hands){.rest = puppet->item ? DIG_REST : FIGHT_REST};
    swing(client);
}

static float ticks_to_dig(const Client *client, BlockPos at) {
    if (client->mirror.creative) return 0;
    return gear_dig_seconds(held_gear(client), terrain_state(&client->mirror.terrain, at)) *
           TICKS_PER_SECOND / client->mirror.condition.dig;
}

static void strike(Client *client, int ticks) {
    RayHit hit = client_aim(client);
    Hands *hands = &client->hands;
    if (hit.kind == HIT_TARGET) strike_puppet(client, hit);
    if (hit.kind == HIT_NOTHING && !ticks) swing(client);
    if (hit.kind != HIT_BLOCK || !block_equal(hit.block, hands->block)) hands->ticks = 0;
    if (hit.kind != HIT_BLOCK) return;
    StateId block = terrain_block(&client->mirror.terrain, hit.block);
    hands->block = hit.block;
    bool begins = !hands->ticks;
    hands->ticks += ticks;
    if ((float)hands->ticks < ticks_to_dig(client, hit.block)) {
        if (begins || hands->ticks % BLOW_TICKS == 0) carry_out(client, COMMAND_BLOW, hit, &(EditPlan){0});
        if (hands->ticks % BLOW_TICKS == 0) {
            swing(client);
            raise_at(client, HAPPEN_STRIKE, hit.block, hit.point, block);
        }
        return;
    }
    Builder builder = builder_of(client);
    EditPlan plan = plan_dig(&client->mirror.terrain, &builder, hit.block);
    if (plan.count) carry_out(client, COMMAND_DIG, hit, &plan);
    if (plan.count) raise_at(client, HAPPEN_BREAK, hit.block, glms_vec3_broadcast(0.5F), block);
    if (!hands->ticks) swing(client);
    *hands = (Hands){.rest = builder.creative ? CREATIVE_DIG_REST : DIG_REST};
}

void client_attack(Client *client) {
    client->hands.rest = 0;
    if (!client->mirror.condition.dead) strike(client, 0);
}

void client_use(Client *client) {
    Mirror *mirror = &client->mirror;
    if (mirror->condition.dead) return;
    RayHit hit = client_aim(client);
    client->hands.rest = USE_REST;
    StateId places = mirror->content->items[mirror_held(mirror).item].places;
    Builder builder = builder_of(client);
    EditPlan plan = {0};
    bool builds = hit.kind != HIT_BLOCK || !terrain_state(&mirror->terrain, hit.block)->usable ||
                  (client->held[CONTROL_SNEAK] && places);
    if (hit.kind == HIT_BLOCK)
        plan = builds
                   ? plan_place(&mirror->terrain, &builder, (Click){hit.block, hit.face, hit.point}, places)
                   : plan_toggle(&mirror->terrain, &builder, hit.block);
    carry_out(client, COMMAND_USE, hit, &plan);
    client->hands.holds = builds && !plan.count && (held_gear(client)->food || held_gear(client)->draw > 0);
    if (!client->hands.holds) swing(client);
    if (plan.count)
        raise_at(client, builds ? HAPPEN_PLACE : HAPPEN_TOGGLE, plan.edits[0].at, glms_vec3_broadcast(0.5F),
                 plan.edits[0].state);
}

void client_let_go(Client *client) {
    if (client->hands.holds) client_send(client, (Command){.kind = COMMAND_LET_GO});
    client->hands.holds = false;
}

void client_tick_hands(Client *client) {
    const Condition *condition = &client->mirror.condition;
    if (!client->held[CONTROL_ATTACK] || condition->dead) client->hands.ticks = 0;
    if ((client->hands.rest > 0 && --client->hands.rest > 0) || condition->dead) return;
    if (client->held[CONTROL_ATTACK]) strike(client, 1);
    else if (client->held[CONTROL_USE] && condition->using <= 0) client_use(client);
}

float client_dig_progress(const Client *client) {
    if (!client->hands.ticks) return 0;
    float progress = (float)client->hands.ticks / ticks_to_dig(client, client->hands.block);
    return MIN(progress, 1);
}

void client_pick_block(Client *client) {
    RayHit hit = client_aim(client);
    if (hit.kind == HIT_BLOCK)
        client_send(client, (Command){.kind = COMMAND_PICK_BLOCK, .target.block = hit.block});
}

void client_select(Client *client, int slot) {
    client->mirror.inventory.selected = slot;
    client->select_sequence = client_send(client, (Command){.kind = COMMAND_SELECT, .slot = slot});
}
