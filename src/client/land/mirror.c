#include "client/land/mirror.h"

static void remove_puppets(Mirror *mirror) {
    while (mirror_puppet_count(mirror)) mirror_remove_puppet(mirror, mirror_puppet(mirror, 0)->state.id);
}

void mirror_deinit(Mirror *mirror) {
    remove_puppets(mirror);
    map_deinit(&mirror->puppets);
    terrain_deinit(&mirror->terrain);
    change_log_clear(&mirror->edits);
    free(mirror->world);
}

void mirror_enter_world(Mirror *mirror, const char *path, WorldShape shape, int cell_radius) {
    mirror_deinit(mirror);
    mirror->world = mem_copy_text(path);
    mirror->cell_radius = cell_radius;
    terrain_init(&mirror->terrain, mirror->content, shape);
    mirror->terrain.changes = &mirror->edits;
}

static void translate_stacks(ItemStack *stacks, int count, const StateId *items) {
    for (int i = 0; i < count; i++)
        if (!(stacks[i].item = items[stacks[i].item])) stacks[i] = (ItemStack){0};
}

void mirror_translate(Mirror *mirror, const Translation *translation) {
    remove_puppets(mirror);
    translate_stacks(mirror->inventory.slots, PLAYER_SLOTS, translation->states[KIND_ITEM]);
    translate_stacks(mirror->inventory.armour, WORN_PLACES, translation->states[KIND_ITEM]);
    mirror->condition.effects[0].effect = STATE_NONE;
}

void mirror_remove_cell(Mirror *mirror, CellPos cell) {
    for (int i = 0; i < CELL_COLUMNS; i++) terrain_remove(&mirror->terrain, cell_column(cell, i));
}

bool mirror_has_range(const Mirror *mirror, CellPos home) {
    int radius = mirror->cell_radius;
    for (int64_t x = home.x - radius; x <= home.x + radius; x++)
        for (int64_t z = home.z - radius; z <= home.z + radius; z++)
            for (int i = 0; i < CELL_COLUMNS; i++)
                if (!terrain_column(&mirror->terrain, cell_column((CellPos){x, z}, i))) return false;
    return true;
}

void mirror_put_puppet(Mirror *mirror, const PuppetState *state) {
    MapEntry *entry = map_insert(&mirror->puppets, VALUE_KEY(state->id));
    if (!entry->pointer)
        entry->pointer =
            mem_copy(&(MirrorPuppet){.shown = state->position, .yaw = state->pose.yaw}, sizeof(MirrorPuppet));
    MirrorPuppet *puppet = entry->pointer;
    puppet_state_deinit(&puppet->state);
    puppet->state = puppet_state_copy(state);
    puppet->from = puppet->shown;
    puppet->progress = 0;
}

void mirror_remove_puppet(Mirror *mirror, uint32_t id) {
    MirrorPuppet *puppet = map_get(&mirror->puppets, VALUE_KEY(id));
    if (!puppet) return;
    map_remove(&mirror->puppets, VALUE_KEY(id));
    puppet_state_deinit(&puppet->state);
    free(puppet->speech);
    free(puppet);
}

BodySize mirror_bulk(const MirrorPuppet *puppet) {
    BodySize size = puppet->state.size;
    if (puppet->state.posture == POSTURE_SLEEP)
        return (BodySize){fmaxf(size.width, size.height * 0.55F), fminf(size.width, size.height)};
    return (BodySize){size.width, size.height * (puppet->state.posture == POSTURE_SIT ? 0.72F : 1)};
}

void mirror_hear_speech(Mirror *mirror, uint32_t id, const char *phrase) {
    MirrorPuppet *puppet = map_get(&mirror->puppets, VALUE_KEY(id));
    if (!puppet) return;
    free(puppet->speech);
    puppet->speech = mem_copy_text(phrase);
    puppet->spoken = 0;
}

void mirror_glide_puppets(Mirror *mirror, float seconds) {
    static const float TURN_RATE = 14;
    static const float GLIDE_SECONDS = 1.5F * TICK_SECONDS; // Over a tick, so that a late one shows no stop.
    for (size_t i = 0; i < mirror_puppet_count(mirror); i++) {
        MirrorPuppet *puppet = mirror_puppet(mirror, i);
        float to_turn = remainderf(puppet->state.pose.yaw - puppet->yaw, 360);
        puppet->yaw = puppet->state.pose.yaw - to_turn * expf(-TURN_RATE * seconds);
        puppet->spoken += seconds;
        puppet->progress += seconds / (GLIDE_SECONDS * (float)MAX(puppet->state.interval, 1));
        Vec3 way =
            glms_vec3_scale(position_delta(puppet->from, puppet->state.position), MIN(puppet->progress, 1));
        puppet->shown = puppet->progress < 1 ? position_moved(puppet->from, way) : puppet->state.position;
    }
}
