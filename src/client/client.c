// The client's life, what it sends, and its tick and frame. What it receives is in changes.c.
#include "client/chart.h"
#include "client/feel/feel.h"
#include "client/forms.h"
#include "client/passage.h"
#include "client/riding.h"
#include "client/tales.h"

static const float SPRINT_ZOOM = 1.1F, EASING_RATE = 16;

Client *client_create(const ClientDesc *desc) {
    Client *client = mem_alloc(1, sizeof *client);
    client->channel = desc->channel;
    client->mirror.content = desc->content;
    client->eye_height = PLAYER_EYE_HEIGHT;
    client->camera.zoom = 1;
    if (desc->sink) client->meshes = meshes_create(&client->mirror, desc->pool, *desc->sink);
    client_receive(client, 0);
    return client;
}

void client_destroy(Client *client) {
    if (!client) return;
    client_forms_deinit(client);
    client_chart_deinit(client);
    client_tales_deinit(client);
    client_feel_deinit(client);
    array_deinit(&client->happenings);
    array_deinit(&client->upcoming);
    meshes_destroy(client->meshes);
    horizon_forget(&client->horizon);
    mirror_deinit(&client->mirror);
    prediction_deinit(&client->prediction);
    for (size_t i = 0; i < client->replies.count; i++) free(client->replies.items[i].text);
    array_deinit(&client->replies);
    text_list_deinit(&client->notices);
    text_list_deinit(&client->messages);
    text_list_deinit(&client->chat);
    free(client->passage.title);
    free(client);
}

void client_pause(Client *client) {
    client_receive(client, 0);
    if (client->meshes) meshes_pause(client->meshes);
}

// The simulation sends the inventory and the puppets again.
void client_translate(Client *client, const Translation *translation) {
    if (client->meshes) meshes_translate(client->meshes, translation);
    terrain_translate(&client->mirror.terrain, translation, NULL);
    prediction_translate(&client->prediction, translation);
    mirror_translate(&client->mirror, translation);
    client->happenings.count = client->upcoming.count = 0;
    client_forms_translate(client);
    client_chart_translate(client);
    client_feel_translate(client);
}

void client_place_camera(Client *client, float between) {
    client->camera.between = between;
    Vec3 stride = position_delta(client->prediction.body.position, client->last_tick);
    Position feet = position_moved(client->prediction.body.position, glms_vec3_scale(stride, 1 - between));
    feet = riding_show(&client->mirror, &client->prediction, feet, between);
    client->camera.eye = position_moved(feet, glms_vec3_add(vec3_of(0, client->eye_height, 0), client->slip));
    if (client->camera.carried) client->camera.eye = *client->camera.carried;
}

static uint32_t send(Client *client, Command command) {
    command.sequence = ++client->sequence;
    channel_send_command(client->channel, command);
    return command.sequence;
}

void client_send_pose(Client *client) {
    Pose now = client->pose, sent = client->sent_pose;
    if (now.yaw == sent.yaw && now.pitch == sent.pitch && now.flying == sent.flying) return;
    client->sent_pose = now;
    send(client, (Command){.kind = COMMAND_POSE, .pose = now});
}

uint32_t client_send(Client *client, Command command) {
    client_send_pose(client);
    return send(client, command);
}

uint32_t client_give_line(Client *client, char *line) {
    return client_send(client, (Command){.kind = COMMAND_CONSOLE, .line = line});
}

bool client_has_ground(const Client *client) {
    return terrain_has_surroundings(&client->mirror.terrain,
                                    column_of(position_block(client->prediction.body.position)));
}

bool client_is_unanswered(const Client *client) {
    return client->channel->remote && client->prediction.moves.count >= MOST_MOVES_AHEAD * 9 / 10;
}

bool client_can_play(const Client *client) {
    ColumnPos at = column_of(position_block(client->prediction.body.position));
    for (int i = 0; client->meshes && i < WINDOW_COLUMNS; i++)
        if (!meshes_show(client->meshes, window_column(at, i))) return false;
    return client_has_ground(client);
}

bool client_has_blocks(const Client *client) {
    return mirror_has_range(&client->mirror, client->prediction.body.position.cell) &&
           (!client->meshes || meshes_are_current(client->meshes)) && client->passage.cover <= 0;
}

bool client_has_everything(const Client *client) {
    return client_has_blocks(client) && (!client->horizon.asked || client->horizon.complete);
}

static MoveInput gather_input(Client *client) {
    bool on[CONTROL_COUNT];
    for (int i = 0; i < CONTROL_COUNT; i++) on[i] = client->held[i] || client->tapped[i];
    float forward = (float)(on[CONTROL_FORWARD] - on[CONTROL_BACK]) + client->stick[0];
    float right = (float)(on[CONTROL_RIGHT] - on[CONTROL_LEFT]) + client->stick[1];
    // A tap on sprint lasts for as long as the run does, and a hold for as long as it is held.
    bool tapped_sprint = client->tapped[CONTROL_SPRINT] && !client->held[CONTROL_SPRINT];
    client->sprint_latched = (client->sprint_latched || tapped_sprint) && forward > 0;
    memset(client->tapped, 0, sizeof client->tapped);
    MoveInput input = {.pose = client->pose,
                       .forward = forward,
                       .right = right,
                       .jump = on[CONTROL_JUMP],
                       .sneak = on[CONTROL_SNEAK],
                       .sprint = on[CONTROL_SPRINT] || client->sprint_latched};
    return move_allowed(input, &client->mirror.condition, client->mirror.creative);
}

void client_tick(Client *client) {
    Body *body = &client->prediction.body;
    client->mirror.time.ticks += client->mirror.time.running;
    client->last_tick = body->position;
    if (!client_has_ground(client) || client_is_unanswered(client)) return;
    MoveInput input = gather_input(client);
    Body before = *body;
    client->sent_pose = input.pose;
    predict_move(&client->prediction, &client->mirror.terrain,
                 send(client, (Command){.kind = COMMAND_MOVE, .move = input}), &input);
    bool afoot = !ride_holds_still(&client->prediction.ride);
    client->sprinting = afoot && movement_sprints(&input);
    client->crouching = afoot && input.sneak && !input.pose.flying;
    float step = body->position.offset.y - client->last_tick.offset.y;
    if (before.on_ground && body->on_ground && step > 0) { // The feet go up at once, and the eye follows.
        client->last_tick.offset.y += step;
        client->eye_height -= step;
    }
    Happening footfall;
    if (afoot && !input.pose.flying &&
        happening_of_move(&client->walked, &client->mirror.terrain, &before, body, &footfall))
        client_raise(client, footfall);
    client_tick_hands(client);
}

static float eased(float value, float goal, float seconds) {
    float gap = (value - goal) * expf(-EASING_RATE * seconds);
    return fabsf(gap) < 1e-4F ? goal : goal + gap;
}

void client_frame(Client *client, float seconds, float between) {
    float eye_height = client->crouching ? PLAYER_SNEAK_EYE_HEIGHT : PLAYER_EYE_HEIGHT;
    if (ride_is_seated(&client->prediction.ride)) eye_height = PLAYER_SEATED_EYE_HEIGHT;
    client->eye_height = eased(client->eye_height, eye_height, seconds);
    for (int axis = 0; axis < 3; axis++) client->slip.raw[axis] = eased(client->slip.raw[axis], 0, seconds);
    client->camera.zoom = eased(client->camera.zoom, client->sprinting ? SPRINT_ZOOM : 1, seconds / 2);
    mirror_glide_puppets(&client->mirror, seconds);
    client_place_camera(client, between);
    client->happenings.count = 0;
    for (size_t i = 0; i < client->upcoming.count; i++)
        array_push(&client->happenings, client->upcoming.items[i]);
    client->upcoming.count = 0;
    horizon_follow(&client->horizon, client->camera.eye, seconds);
    if (!client->meshes) return;
    passage_frame(client, seconds);
    client_feel_frame(client, seconds);
    meshes_update(client->meshes, client->camera.eye);
}

void client_control(Client *client, Control control, bool down) {
    client->held[control] = down;
    client->tapped[control] |= down;
    if (down && control == CONTROL_ATTACK) client_attack(client);
    if (down && control == CONTROL_USE) client_use(client);
    if (!down && control == CONTROL_USE) client_let_go(client);
}

void client_look(Client *client, float yaw, float pitch) {
    client->camera.yaw = client->pose.yaw = yaw - 360 * floorf(yaw / 360);
    client->camera.pitch = client->pose.pitch = CLAMP(pitch, -90.0F, 90.0F);
}

void client_toggle_flight(Client *client) {
    client->pose.flying = !client->pose.flying && client->mirror.creative;
}

void client_set_horizon(Client *client, int distance) {
    Horizon *horizon = &client->horizon;
    if (distance == horizon->asked) return;
    horizon->awaits_grant = true;
    horizon->complete = false;
    horizon->asked = distance;
    client_send(client, (Command){.kind = COMMAND_HORIZON, .count = distance});
}

void client_dress(Client *client, Look look) {
    client->look = look;
    client_send(client, (Command){.kind = COMMAND_LOOK, .look = look});
}
