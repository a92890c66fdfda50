#include "client/feel/figures/troupe.h"

#include "client/feel/bursts.h"

static const float SIGHT = 48, SIGHT_PER_BLOCK = 32; // A creature is seen further for each block of its size.
static const float PULSE_SECONDS = 0.25F;

static const Rig *rig_of(const Mirror *mirror, const MirrorPuppet *puppet) {
    const Rig *rig = puppet ? content_rig(mirror->content, puppet->state.rig) : NULL;
    return rig && rig->skeleton ? rig : NULL;
}

static float distance_to(const Client *client, const MirrorPuppet *puppet) {
    return distance_between(client->camera.eye, puppet->shown);
}

static bool is_in_sight(const Client *client, const MirrorPuppet *puppet) {
    return distance_to(client, puppet) <
           SIGHT + SIGHT_PER_BLOCK * fmaxf(puppet->state.size.width, puppet->state.size.height);
}

// An id may have passed to another, in another world.
static Performer *performer_for(Troupe *troupe, const Rig *rig, const MirrorPuppet *puppet) {
    MapEntry *entry = map_insert(&troupe->performers, VALUE_KEY(puppet->state.id));
    if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(Performer));
    Performer *performer = entry->pointer;
    if (performer->rig != rig || performer->identity != performer_identity(&puppet->state))
        performer_init(performer, rig, puppet);
    return performer;
}

bool troupe_react(Troupe *troupe, const Mirror *mirror, Happening *happening) {
    const MirrorPuppet *puppet = map_get(&mirror->puppets, VALUE_KEY(happening->puppet));
    const Rig *rig = rig_of(mirror, puppet);
    Performer *performer =
        rig ? performer_for(troupe, rig, puppet) : map_get(&troupe->performers, VALUE_KEY(happening->puppet));
    if (!performer || happening->own) return false;
    performer_react(performer, happening);
    return happening->kind == HAPPEN_DIE && performer->dying > 0;
}

static bool stays(Performer *performer, const MirrorPuppet *puppet, const Audience *audience) {
    const Client *client = audience->client;
    if (performer->dying <= 0) return rig_of(&client->mirror, puppet) && is_in_sight(client, puppet);
    if (performer_fall(performer, audience)) return true;
    Position low = position_moved(performer->feet, vec3_of(0, -0.5F, 0)); // It is lying down.
    if (!puppet) bursts_of_happening(audience->particles, client, &(Happening){HAPPEN_DIE, .position = low});
    return false;
}

static void give_off(const MirrorPuppet *puppet, const Audience *audience) {
    const ParticleType *type = (const ParticleType *)content_definition(
        audience->client->mirror.content, KIND_PARTICLE, puppet->state.particles);
    if (type && distance_to(audience->client, puppet) < SIGHT)
        particles_burst(audience->particles, &type->burst, speck_of(type),
                        position_moved(puppet->shown, vec3_of(0, puppet->state.size.height / 2, 0)),
                        glms_vec3_zero());
}

void troupe_run(Troupe *troupe, const Audience *audience) {
    const Mirror *mirror = &audience->client->mirror;
    for (size_t i = troupe->performers.entries.count; i-- > 0;) {
        uint32_t id = *(uint32_t *)troupe->performers.entries.items[i].key;
        Performer *performer = troupe->performers.entries.items[i].pointer;
        if (stays(performer, map_get(&mirror->puppets, VALUE_KEY(id)), audience)) continue;
        map_remove(&troupe->performers, VALUE_KEY(id));
        free(performer);
    }
    bool pulses = (troupe->pulse -= audience->seconds) < 0;
    if (pulses) troupe->pulse = fmaxf(troupe->pulse + PULSE_SECONDS, 0);
    for (size_t i = 0; i < mirror_puppet_count(mirror); i++) {
        const MirrorPuppet *puppet = mirror_puppet(mirror, i);
        const Rig *rig = rig_of(mirror, puppet);
        if (pulses) give_off(puppet, audience);
        Performer *performer =
            rig && is_in_sight(audience->client, puppet) ? performer_for(troupe, rig, puppet) : NULL;
        if (performer && performer->dying <= 0) performer_follow(performer, puppet, audience);
    }
}

void troupe_deinit(Troupe *troupe) { map_deinit_freeing(&troupe->performers); }
