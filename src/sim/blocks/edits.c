// Changing blocks, with all that follows: joints, supports, notes, nature, and telling players and scripts.
#include "core/hash.h"
#include "sim/state.h"

bool edits_change_type(const Sim *sim, StateId old, StateId state) {
    return state && sim->content->blocks[old].type != sim->content->blocks[state].type;
}

static bool has_entity(const BlockState *block) { return block->type && block->type->entity; }

bool edits_put(Sim *sim, StreamedWorld *place, BlockEdit edit) {
    StateId old = terrain_block(&place->world->terrain, edit.at);
    bool is_new_type = edits_change_type(sim, old, edit.state);
    if (is_new_type && wards_against(sim, sim->hosting.acting, place->world->id, edit.at)) return false;
    if (!world_set_block(place->world, edit.at, edit.state)) return false;
    deeds_note_block(sim, place, edit.at, old, edit.state);
    if (is_new_type && notes_has_book(&sim->notes, (BookId){place->world->id, cell_of(column_of(edit.at))})) {
        Topic topic = topic_of_block(place, edit.at);
        notes_clear(&sim->notes, topic.book, topic.subject);
    }
    for (size_t i = 0; i < sim->players.count; i++)
        if (sim->players.items[i]->place == place) view_send_edit(sim->players.items[i], edit);
    if (has_entity(&sim->content->blocks[old]) || has_entity(&sim->content->blocks[edit.state]))
        fixtures_find(sim, place, edit.at);
    place->edits++;
    events_note_watched(sim, (WatchedChange){place, edit.at, old, edit.state});
    events_note_change(sim, place, (Region){edit.at, edit.at});
    nature_note_change(sim, place, edit.at, &sim->content->blocks[old]);
    return true;
}

void edits_drop(Sim *sim, StreamedWorld *place, BlockPos at, const BlockState *block) {
    Position middle = position_at(at, vec3_of(0.5F, 0.3F, 0.5F));
    bool replaced = false;
    Random random = {hash_point(hash_point(hash_bytes(TEXT_KEY(sim->seed)), at.x, at.z), at.y, sim->age)};
    for (const Bonus *bonus = block->bonuses; bonus && bonus < block->bonuses + block->bonus_count; bonus++) {
        int count =
            random_unit(&random) < bonus->chance ? random_between(&random, bonus->least, bonus->most) : 0;
        if (count) loose_release(sim, place, (ItemStack){bonus->item, .count = count}, middle);
        replaced |= count && bonus->instead;
    }
    if (block->drops && !replaced)
        loose_release(sim, place, (ItemStack){block->drops, .count = block->drop_count}, middle);
}

void edits_carry_out(Sim *sim, StreamedWorld *place, const EditPlan *plan, bool drops) {
    for (size_t i = 0; i < plan->count; i++) {
        const BlockState *old = terrain_state(&place->world->terrain, plan->edits[i].at);
        if (edits_put(sim, place, plan->edits[i]) && drops && plan->broken[i])
            edits_drop(sim, place, plan->edits[i].at, old);
    }
}

bool worlds_set_block(Sim *sim, StreamedWorld *place, BlockEdit edit) {
    const Terrain *terrain = &place->world->terrain;
    EditPlan plan = {0};
    StateId old = terrain_block(terrain, edit.at);
    edit.state = plan_joined(&plan, terrain, edit.at, edit.state);
    if (old == edit.state || !terrain_can_change(terrain, edit.at)) return false;
    plan_change(&plan, terrain, edit);
    edits_carry_out(sim, place, &plan, false);
    return true;
}
