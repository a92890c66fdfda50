#include "client/chart.h"
#include "client/feel/feel.h"
#include "client/forms.h"
#include "client/passage.h"
#include "client/riding.h"
#include "client/tales.h"

enum { MOST_HAPPENINGS = 1024, MOST_UNTAKEN = 1024 }; // In one frame; and replies or messages.
static const float MOST_SLIP = 3; // A correction of more blocks than this is no use hiding.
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
    text_list_deinit(&client->messages), text_list_deinit(&client->chat);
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
    client_forms_translate(client, translation);
    client_chart_translate(client, translation);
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

static void take_columns(Client *client, const ColumnList *columns) {
    Terrain *terrain = &client->mirror.terrain;
    bool predicted = prediction_touches(&client->prediction, columns);
    if (predicted) prediction_lift_edits(&client->prediction, terrain);
    if (client->meshes) meshes_put_columns(client->meshes, columns);
    else terrain_put(terrain, columns->items, columns->count);
    if (predicted) prediction_lay_edits(&client->prediction, terrain);
}

// Over a network a correction comes late, and so is larger. The eye then makes it up gradually.
static void hide_correction(Client *client, Position predicted, const PlayerState *truth) {
    Vec3 error = position_delta(client->prediction.body.position, predicted);
    if (truth->placed || !client->joined) client->slip = glms_vec3_zero();
    if (truth->placed || !client->joined || truth->ride.parent) return;
    client->largest_correction = fmaxf(client->largest_correction, glms_vec3_norm(error));
    if (!client->channel->remote || glms_vec3_norm(glms_vec3_add(client->slip, error)) > MOST_SLIP) return;
    client->slip = glms_vec3_add(client->slip, error);
    client->last_tick = position_moved(client->last_tick, glms_vec3_negate(error));
}

static void take_player(Client *client, const PlayerState *truth) {
    client->last_tick =
        position_moved(client->last_tick, riding_carried(&client->prediction.ride, &truth->ride));
    Position predicted = client->prediction.body.position;
    prediction_take_player(&client->prediction, &client->mirror.terrain, truth);
    hide_correction(client, predicted, truth);
    client->mirror.commands = truth->commands;
    client->mirror.creative = truth->creative;
    client->mirror.difficulty = truth->difficulty;
    client->mirror.condition = truth->condition;
    if (!client->joined) {
        client->pose = client->sent_pose = truth->pose;
        client_look(client, truth->pose.yaw, truth->pose.pitch);
    }
    client->joined = true;
    client->pose.flying &= truth->creative;
    if (truth->turned) client_look(client, truth->pose.yaw, truth->pose.pitch);
    if (!truth->placed) return;
    client->last_tick = client->prediction.body.position;
    client_place_camera(client, 1);
}

static void take_happening(Client *client, Happening happening) {
    if (client->upcoming.count < MOST_HAPPENINGS) array_push(&client->upcoming, happening);
}

void client_raise(Client *client, Happening happening) {
    happening.own = true;
    take_happening(client, happening);
}

static void take_text(TextList *list, const char *text) {
    if (list->count < MOST_UNTAKEN) array_push(list, mem_copy_text(text));
}

static void take_reply(Client *client, const Change *change) {
    if (client->replies.count == MOST_UNTAKEN)
        free(client_take_reply(client, client->replies.items[0].sequence));
    array_push(&client->replies, (Reply){change->sequence, mem_copy_text(change->text)});
}

static void take_change(Client *client, Change *change) {
    Mirror *mirror = &client->mirror;
    int selected = mirror->inventory.selected;
    switch (change->kind) {
    case CHANGE_WORLD:
        if (client->meshes) meshes_drop_all(client->meshes);
        horizon_forget(&client->horizon);
        client->prediction.edits.count = 0;
        mirror_enter_world(mirror, change->world.path, change->world.shape, change->world.cell_radius);
        break;
    case CHANGE_CELL_GONE:
        if (client->meshes) meshes_drop_cell(client->meshes, change->cell);
        mirror_remove_cell(mirror, change->cell);
        break;
    case CHANGE_INVENTORY:
        mirror->inventory = *change->inventory;
        if (change->sequence < client->select_sequence) mirror->inventory.selected = selected;
        break;
    case CHANGE_RANGE: mirror->cell_radius = change->world.cell_radius; break;
    case CHANGE_COLUMNS: take_columns(client, &change->columns); break;
    case CHANGE_HORIZON: horizon_take(&client->horizon, change); break;
    case CHANGE_TILE_DUE: horizon_await(&client->horizon, change->tile); break;
    case CHANGE_BLOCK: prediction_take_block(&client->prediction, &mirror->terrain, change->block); break;
    case CHANGE_PLAYER: take_player(client, change->player); break;
    case CHANGE_PUPPET: mirror_put_puppet(mirror, &change->puppet); break;
    case CHANGE_PUPPET_GONE: mirror_remove_puppet(mirror, change->puppet.id); break;
    case CHANGE_SPEECH: mirror_hear_speech(mirror, change->speech.puppet, change->speech.phrase); break;
    case CHANGE_TIME: mirror->time = change->time; break;
    case CHANGE_WRAP: mirror->last_wrap = change->wrap; break;
    case CHANGE_REPLY: take_reply(client, change), client->working = false; break;
    case CHANGE_PROGRESS: client->working = true, client->progress = change->share; break;
    case CHANGE_NOTICE: take_text(&client->notices, change->text); break;
    case CHANGE_MESSAGE: take_text(&client->messages, change->text); break;
    case CHANGE_CHAT: take_text(&client->chat, change->text); break;
    case CHANGE_PASSAGE: passage_begin(client, change->text); break;
    case CHANGE_HAPPENING: take_happening(client, change->happening); break;
    case CHANGE_FORM: client_forms_take(client, change); break;
    case CHANGE_CHART: client_chart_take(client, change); break;
    case CHANGE_TALE: client_tales_take(client, change); break;
    case CHANGE_RELOAD_ASKED: client->reload_asked = true; break;
    case CHANGE_ADMITTED:
    case CHANGE_DISMISSED:
    case CHANGE_KINDS: break;
    }
}

void client_receive(Client *client, double wait_seconds) {
    for (Change change; channel_receive_change(client->channel, &change, wait_seconds); wait_seconds = 0) {
        take_change(client, &change);
        change_deinit(&change);
    }
    if (client->meshes) meshes_follow(client->meshes, client->prediction.body.position);
    else change_log_clear(&client->mirror.edits);
}

static uint32_t send(Client *client, Command command) {
    command.sequence = ++client->sequence;
    channel_send_command(client->channel, command);
    return command.sequence;
}

void client_send_pose(Client *client) {
    Pose now = client->pose, sent = client->sent_pose;
    if (now.yaw == sent.yaw && now.pitch == sent.pitch && now.flying == sent.flying) return;
    send(client, (Command){.kind = COMMAND_POSE, .pose = client->sent_pose = now});
}

uint32_t client_send(Client *client, Command command) {
    client_send_pose(client);
    return send(client, command);
}

char *client_take_reply(Client *client, uint32_t sequence) {
    for (size_t i = 0; i < client->replies.count; i++) {
        Reply reply = client->replies.items[i];
        if (reply.sequence != sequence) continue;
        array_remove(&client->replies, i);
        return reply.text;
    }
    return NULL;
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
    float eye_height = ride_is_seated(&client->prediction.ride) ? PLAYER_SEATED_EYE_HEIGHT
                       : client->crouching                      ? PLAYER_SNEAK_EYE_HEIGHT
                                                                : PLAYER_EYE_HEIGHT;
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
    horizon->awaits_grant = true, horizon->complete = false;
    client_send(client, (Command){.kind = COMMAND_HORIZON, .count = horizon->asked = distance});
}

void client_dress(Client *client, Look look) {
    client_send(client, (Command){.kind = COMMAND_LOOK, .look = client->look = look});
}
