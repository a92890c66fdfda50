#include "client/feel/feel.h"

#include "client/feel/bursts.h"

static Feel *feel_of(Client *client) {
    if (!client->feel) client->feel = mem_alloc(1, sizeof *client->feel);
    return client->feel;
}

static Actor *actor_of(Feel *feel, uint32_t puppet) {
    MapEntry *entry = map_insert(&feel->actors, VALUE_KEY(puppet));
    if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(Actor));
    return entry->pointer;
}

static void take_happening(Client *client, Happening *happening) {
    Feel *feel = client->feel;
    HappeningKind kind = happening->kind;
    if (!troupe_react(&feel->troupe, &client->mirror, happening))
        bursts_of_happening(&feel->particles, client, happening);
    if (kind == HAPPEN_PLACE || kind == HAPPEN_TOGGLE) emitters_notice(&feel->emitters, happening->position);
    bool works =
        kind == HAPPEN_BREAK || kind == HAPPEN_PLACE || kind == HAPPEN_TOGGLE || kind == HAPPEN_STRIKE;
    bool swings = kind == HAPPEN_SWING || kind == HAPPEN_DROP || (works && !happening->own);
    if ((!swings && kind != HAPPEN_HURT) || (!happening->own && !happening->puppet)) return;
    Actor *actor = happening->own ? &feel->self : actor_of(feel, happening->puppet);
    if (swings) actor_swing(actor);
    else actor->stance.flush = 1;
}

// One who sits on something faces as it does, and turns only the head.
static void sit_along(const Mirror *mirror, uint32_t parent_id, Actor *actor, Conduct *conduct) {
    static const float MOST_TURN = 55;
    const MirrorPuppet *parent = conduct->seated ? map_get(&mirror->puppets, VALUE_KEY(parent_id)) : NULL;
    if (!parent) return;
    actor->yaw = parent->yaw;
    conduct->pose.yaw = yaw_toward(parent->yaw, conduct->pose.yaw, MOST_TURN);
}

static void move_actors(Client *client, float seconds) {
    Feel *feel = client->feel;
    const Mirror *mirror = &client->mirror;
    Conduct own = {position_moved(client->camera.eye, vec3_of(0, -client->eye_height, 0)),
                   client->pose,
                   .sneaking = client->crouching,
                   .using = mirror->condition.using > 0,
                   .dead = mirror->condition.dead,
                   .carried = ride_holds_still(&client->prediction.ride),
                   .seated = ride_is_seated(&client->prediction.ride)};
    sit_along(mirror, client->prediction.ride.parent, &feel->self, &own);
    actor_move(&feel->self, &mirror->terrain, &own, seconds);
    for (size_t i = 0; i < mirror_puppet_count(mirror); i++)
        if (mirror_puppet(mirror, i)->state.is_player) actor_of(feel, mirror_puppet(mirror, i)->state.id);
    for (size_t i = feel->actors.entries.count; i-- > 0;) {
        uint32_t id = *(uint32_t *)feel->actors.entries.items[i].key;
        Actor *actor = feel->actors.entries.items[i].pointer;
        const MirrorPuppet *puppet = map_get(&mirror->puppets, VALUE_KEY(id));
        if (puppet && (puppet->state.is_player || actor->stance.flush > 0)) {
            Conduct conduct = {puppet->shown,
                               puppet->state.pose,
                               .sneaking = puppet->state.sneaking,
                               .using = puppet->state.using > 0,
                               .carried = puppet->state.parent,
                               .seated = puppet->state.posture == POSTURE_SIT};
            sit_along(mirror, puppet->state.parent, actor, &conduct);
            actor_move(actor, &mirror->terrain, &conduct, seconds);
        } else {
            map_remove(&feel->actors, VALUE_KEY(id));
            free(actor);
        }
    }
}

void client_feel_frame(Client *client, float seconds) {
    Feel *feel = feel_of(client);
    if (!client->joined) return;
    particles_move(&feel->particles, &client->mirror, seconds);
    move_actors(client, seconds);
    for (size_t i = 0; i < client->happenings.count; i++)
        take_happening(client, &client->happenings.items[i]);
    troupe_run(&feel->troupe, &(Audience){client, &feel->particles, seconds});
    bursts_of_player(&feel->particles, client, seconds);
    emitters_run(&feel->emitters, &feel->particles, &client->mirror, client->camera.eye, seconds);
    hand_move(&feel->hand, client, seconds);
    lens_move(&feel->lens, client, &feel->self, seconds);
}

// Particles hold only the numbers of textures, which a reload keeps.
void client_feel_translate(Client *client) {
    if (!client->feel) return;
    emitters_deinit(&client->feel->emitters);
    troupe_deinit(&client->feel->troupe);
    client->feel->hand.item = STATE_NONE;
    client->feel->hand.unsure = true;
}

void client_feel_deinit(Client *client) {
    if (!client->feel) return;
    array_deinit(&client->feel->particles.alive);
    emitters_deinit(&client->feel->emitters);
    troupe_deinit(&client->feel->troupe);
    map_deinit_freeing(&client->feel->actors);
    free(client->feel);
}

void client_next_view(Client *client) {
    Lens *lens = &feel_of(client)->lens;
    lens->mode = (ViewMode)((lens->mode + 1) % VIEW_MODES);
    lens->boom = 0;
}

Viewpoint client_viewpoint(const Client *client, bool shaken, bool bobs) {
    const Feel *feel = client->feel;
    return lens_viewpoint(feel ? &feel->lens : &(Lens){0}, &client->camera,
                          feel && shaken ? &feel->self : NULL, bobs);
}

Figure client_figure(const Client *client) {
    Figure figure = {client->look, client->mirror.content, .held = mirror_held(&client->mirror).item};
    for (WornOn on = 0; on < WORN_PLACES; on++) figure.armour[on] = client->mirror.inventory.armour[on].item;
    if (client->feel) figure.stance = client->feel->self.stance;
    return figure;
}
