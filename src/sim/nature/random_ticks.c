// Random ticks: near players, scripts hear of each block that they asked for about once a minute.
#include "sim/state.h"

enum {
    NEAR_COLUMNS = 6,
    TURN_TICKS = 8, // A column has its turn once in so many, which spreads the work.
    PICKS_PER_TURN = CHUNK_VOLUME * TURN_TICKS / (60 * TICKS_PER_SECOND) + 1,
    MOST_PER_TICK = 2048,
};

typedef struct {
    StreamedWorld *place;
    BlockPos at;
} Pick;
typedef ARRAY(Pick) Picks;

static bool has_listened_block(const Content *content, const Chunk *chunk) {
    for (int i = 0; i < chunk->palette_count; i++)
        if (content->blocks[chunk->palette[i]].ticks) return true;
    return false;
}

static void pick_in_column(const Sim *sim, StreamedWorld *place, ColumnPos at, Picks *picks) {
    const Column *column = terrain_column(&place->world->terrain, at);
    for (int section = 0; section < column->section_count; section++) {
        const Chunk *chunk = column->sections[section].blocks;
        if (!has_listened_block(sim->content, chunk)) continue;
        BlockPos corner = {at.x * CHUNK_EDGE, column->shape.bottom + section * CHUNK_EDGE, at.z * CHUNK_EDGE};
        Random random = nature_random(sim, corner);
        for (int i = 0; i < PICKS_PER_TURN && picks->count < MOST_PER_TICK; i++) {
            int index = random_between(&random, 0, CHUNK_VOLUME - 1);
            BlockPos block = block_at_index(corner, index);
            if (sim->content->blocks[chunk_get(chunk, index)].ticks) array_push(picks, (Pick){place, block});
        }
    }
}

static ColumnPos column_under(const Player *player) {
    return column_of(position_block(player->entity->position));
}

static bool is_near_an_earlier_player(const Sim *sim, size_t index, ColumnPos at) {
    for (size_t i = 0; i < index; i++) {
        ColumnPos home = column_under(sim->players.items[i]);
        if (sim->players.items[i]->place == sim->players.items[index]->place &&
            llabs(home.x - at.x) <= NEAR_COLUMNS && llabs(home.z - at.z) <= NEAR_COLUMNS)
            return true;
    }
    return false;
}

void random_ticks_send(Sim *sim) {
    if (!events_heard(sim, ON_RANDOM_TICK)) return;
    Picks picks = {0}; // All are picked first, since listeners may change the columns and move the players.
    for (size_t i = 0; i < sim->players.count; i++) {
        StreamedWorld *place = sim->players.items[i]->place;
        ColumnPos home = column_under(sim->players.items[i]);
        for (ColumnPos at = {.x = home.x - NEAR_COLUMNS}; at.x <= home.x + NEAR_COLUMNS; at.x++)
            for (at.z = home.z - NEAR_COLUMNS; at.z <= home.z + NEAR_COLUMNS; at.z++)
                if ((3 * at.x + at.z + sim->age) % TURN_TICKS == 0 &&
                    !is_near_an_earlier_player(sim, i, at) &&
                    terrain_has_surroundings(&place->world->terrain, at))
                    pick_in_column(sim, place, at, &picks);
    }
    for (size_t i = 0; i < picks.count; i++) {
        GameEvent event = {ON_RANDOM_TICK, .place = picks.items[i].place, .at = picks.items[i].at};
        event.block = terrain_block(&event.place->world->terrain, event.at);
        event.subjects[0] = (const Definition *)sim->content->blocks[event.block].type;
        if (event.block) events_emit(sim, &event);
    }
    array_deinit(&picks);
}
