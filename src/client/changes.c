// Taking in the changes that come down from the simulation.
#include "client/chart.h"
#include "client/forms.h"
#include "client/passage.h"
#include "client/riding.h"
#include "client/tales.h"

enum {
    MOST_HAPPENINGS = 1024, // In one frame.
    MOST_UNTAKEN = 1024,    // Replies, or messages of one kind.
};
static const float MOST_SLIP = 3; // A correction of more blocks than this is no use hiding.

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
    case CHANGE_REPLY:
        take_reply(client, change);
        client->working = false;
        break;
    case CHANGE_PROGRESS:
        client->working = true;
        client->progress = change->share;
        break;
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

char *client_take_reply(Client *client, uint32_t sequence) {
    for (size_t i = 0; i < client->replies.count; i++) {
        Reply reply = client->replies.items[i];
        if (reply.sequence != sequence) continue;
        array_remove(&client->replies, i);
        return reply.text;
    }
    return NULL;
}
