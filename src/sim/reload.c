// Bringing the running game through a reload.
#include "sim/chart/chart.h"
#include "sim/editor/editor.h"
#include "sim/forms/forms.h"
#include "sim/views/horizon.h"
#include "sim/worlds.h"

bool sim_accepts(const Sim *sim, const Content *fresh, Error *err) {
    for (size_t i = 0; i < sim->worlds.count; i++)
        if (!world_accepts(sim->worlds.items[i]->world, fresh, err)) return false;
    return true;
}

static void translate_world(Sim *sim, StreamedWorld *place, const Translation *translation) {
    ColumnList relit = {0};
    world_translate(place->world, translation, &relit);
    for (size_t i = 0; i < sim->players.count; i++)
        if (sim->players.items[i]->place == place) view_send_columns(sim->players.items[i], &relit);
    column_list_deinit(&relit);
    for (size_t i = 0; i < streamed_world_count(place); i++)
        streamed_world_refresh(place, streamed_world_at(place, i));
}

void sim_translate(Sim *sim, const Translation *translation, SimHooks hooks) {
    if (sim->hooks.let_go) sim->hooks.let_go(sim->hooks.user);
    sim->hooks = hooks;
    SYSTEMS_CALL(let_go, sim);
    worlds_put_away(sim);
    events_translate(sim, translation);
    editor_translate(sim, translation);
    entities_translate(&sim->entities, translation);
    for (size_t i = 0; i < sim->worlds.count; i++) translate_world(sim, sim->worlds.items[i], translation);
    saving_facts_changed(sim); // The generators may use other blocks now.
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        player->life.use.item = STATE_NONE;
        forms_translate(sim, player, translation);
        chart_outdate(player);
        horizon_outdate(player);
    }
    events_start(sim);
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        view_forget_revisions(&player->view);
        player->view.inventory_stale = player->view.player_stale = true;
        view_flush(sim, player);
    }
}
