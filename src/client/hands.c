// Aiming, digging and placing.
#include "client/client.h"

enum {
    CREATIVE_DIG_REST = TICKS_PER_SECOND / 4,
    DIG_REST = TICKS_PER_SECOND / 8,
    USE_REST = TICKS_PER_SECOND / 4
};

RayHit client_aim(const Client *client) {
    const Mirror *mirror = &client->mirror;
    size_t count = mirror_puppet_count(mirror);
    RayTarget *targets = mem_alloc(count, sizeof *targets);
    for (size_t i = 0; i < count; i++)
        targets[i] = (RayTarget){mirror_puppet(mirror, i)->shown, mirror_puppet(mirror, i)->state.size};
    Ray ray = {client->camera.eye, look_direction(client->camera.yaw, client->camera.pitch), PLAYER_REACH,
               targets, count};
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

static void collect(Client *client, RayHit hit) {
    client_send(client, (Command){.kind = COMMAND_COLLECT,
                                  .puppet = mirror_puppet(&client->mirror, hit.target)->state.id});
    client->hands = (Hands){.rest = DIG_REST};
}

static float ticks_to_dig(const Client *client, BlockPos at) {
    float hardness = terrain_state(&client->mirror.terrain, at)->hardness;
    return client->mirror.creative ? 0 : hardness < 0 ? INFINITY : hardness * TICKS_PER_SECOND;
}

static void strike(Client *client, int ticks) {
    RayHit hit = client_aim(client);
    Hands *hands = &client->hands;
    if (hit.kind == HIT_TARGET) collect(client, hit);
    if (hit.kind != HIT_BLOCK || !block_equal(hit.block, hands->block)) hands->ticks = 0;
    if (hit.kind != HIT_BLOCK) return;
    hands->block = hit.block;
    hands->ticks += ticks;
    if ((float)hands->ticks < ticks_to_dig(client, hit.block)) return;
    Builder builder = builder_of(client);
    EditPlan plan = plan_dig(&client->mirror.terrain, &builder, hit.block);
    if (plan.count) carry_out(client, COMMAND_DIG, hit, &plan);
    *hands = (Hands){.rest = builder.creative ? CREATIVE_DIG_REST : DIG_REST};
}

void client_attack(Client *client) {
    client->hands.rest = 0;
    strike(client, 0);
}

void client_use(Client *client) {
    Mirror *mirror = &client->mirror;
    RayHit hit = client_aim(client);
    client->hands.rest = USE_REST;
    StateId places = mirror->content->items[mirror->inventory.slots[mirror->inventory.selected].item].places;
    Builder builder = builder_of(client);
    EditPlan plan = {0};
    bool builds =
        !terrain_state(&mirror->terrain, hit.block)->usable || (client->held[CONTROL_SNEAK] && places);
    if (hit.kind == HIT_BLOCK)
        plan = builds
                   ? plan_place(&mirror->terrain, &builder, (Click){hit.block, hit.face, hit.point}, places)
                   : plan_toggle(&mirror->terrain, &builder, hit.block);
    carry_out(client, COMMAND_USE, hit, &plan);
}

void client_tick_hands(Client *client) {
    if (!client->held[CONTROL_ATTACK]) client->hands.ticks = 0;
    if (client->hands.rest > 0 && --client->hands.rest > 0) return;
    if (client->held[CONTROL_ATTACK]) strike(client, 1);
    else if (client->held[CONTROL_USE]) client_use(client);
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
