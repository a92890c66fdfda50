// Which far tile each player needs next, and the jobs that make them.
#include "sim/views/horizon.h"

#include "stream/horizon/tiles.h"

enum { MOST_JOBS = 6 };
// A tile that keeps changing is made no more often than this.
enum { REST_TICKS = TICKS_PER_SECOND / 2, REMOTE_REST_TICKS = 10 * TICKS_PER_SECOND };

typedef struct {
    TileKey key;
    bool sent;      // Or on its way.
    Region changed; // Since it was begun.
    int64_t rests_until;
} Slot;

typedef struct PlayerHorizon {
    int asked, distance;
    bool has_begun; // The blocks round the player come first.
    JobGroup jobs;
    Slot slots[HORIZON_LEVELS][HORIZON_SLOTS];
} PlayerHorizon;

typedef struct {
    Job job;
    const World *world;
    TileKey key;
    HorizonTile *tile;
} TileJob;

static void make_tile(Job *job, Arena *scratch) {
    TileJob *self = (TileJob *)job;
    self->tile = horizon_tile_make(self->world, self->key, &job->cancelled, scratch);
}

static Slot *slot_of(PlayerHorizon *horizon, TileKey key) {
    return &horizon->slots[key.level][tile_slot(key)];
}

void horizon_recall(Player *player) {
    if (!player->horizon) return;
    job_group_cancel_all(&player->horizon->jobs);
    for (TileJob *job; (job = (TileJob *)job_group_take(&player->horizon->jobs, true)); free(job)) {
        slot_of(player->horizon, job->key)->sent = false;
        horizon_tile_destroy(job->tile);
    }
}

void horizon_outdate(Player *player) {
    if (player->horizon) memset(player->horizon->slots, 0, sizeof player->horizon->slots);
}

static void grant(Player *player) {
    PlayerHorizon *horizon = player->horizon;
    int most = player->channel->remote ? player->sim->hosting.rules.horizon : HORIZON_MAX_DISTANCE;
    horizon->distance = world_has_horizon(player->place->world) ? MIN(horizon->asked, most) : 0;
    channel_send_change(player->channel,
                        (Change){.kind = CHANGE_HORIZON, .horizon.distance = horizon->distance});
}

void horizon_command(Sim *sim, Player *player, const Command *command) {
    if (!player->horizon) {
        player->horizon = mem_alloc(1, sizeof *player->horizon);
        job_group_init(&player->horizon->jobs, sim->pool);
    }
    player->horizon->asked = command->count;
    grant(player);
}

void horizon_enter_world(Player *player) {
    if (!player->horizon) return;
    horizon_outdate(player);
    player->horizon->has_begun = false;
    grant(player);
}

void horizon_leave(Player *player) {
    if (player->horizon) job_group_deinit(&player->horizon->jobs);
    free(player->horizon);
}

// The tiles to the west and north share a row of heights with it.
void horizon_note_change(Player *player, ColumnPos at) {
    BlockPos corner = chunk_corner((ChunkPos){at.x, 0, at.z});
    for (int i = 0; player->horizon && i < 4 * HORIZON_LEVELS; i++) {
        TileKey key = tile_holding(i / 4, block_minus(corner, (BlockPos){i & 1, 0, i >> 1 & 1}));
        Slot *slot = slot_of(player->horizon, key);
        if (slot->sent && tile_equal(slot->key, key)) slot->changed = region_with(slot->changed, corner);
    }
}

// A change that is too near to be seen at this level can wait until the player has gone further.
static bool is_outdated(const Player *player, const Slot *slot) {
    if (slot->changed.min.x > slot->changed.max.x) return false;
    BlockPos at = position_block(player->entity->position);
    int64_t x = MAX(at.x - slot->changed.min.x, slot->changed.max.x - at.x);
    int64_t z = MAX(at.z - slot->changed.min.z, slot->changed.max.z - at.z);
    int nearest = MAX(player->traveller.radius * CELL_EDGE, tile_edge(slot->key.level)) * 5 / 8;
    return x * x + z * z >= (int64_t)nearest * nearest;
}

void horizon_catch_up(Player *player) {
    for (int i = 0; player->horizon && !player->channel->remote && i < HORIZON_LEVELS * HORIZON_SLOTS; i++) {
        Slot *slot = &player->horizon->slots[i / HORIZON_SLOTS][i % HORIZON_SLOTS];
        if (!slot->sent || !is_outdated(player, slot)) continue;
        // One that is being made would be taken for the new one.
        for (Job *job = player->horizon->jobs.oldest; job; job = job->next)
            if (tile_equal(((TileJob *)job)->key, slot->key)) job->cancelled = true;
        slot->sent = false;
        channel_send_change(player->channel, (Change){.kind = CHANGE_TILE_DUE, .tile = slot->key});
    }
}

static bool choose_tile(Player *player, TileKey *out) {
    PlayerHorizon *horizon = player->horizon;
    Position at = player->entity->position;
    float least = INFINITY;
    for (int level = horizon_levels(horizon->distance); level-- > 0;)
        for (int i = 0; i < TILES_AROUND; i++) {
            TileKey key = tile_around(level, position_block(at), i);
            const Slot *slot = slot_of(horizon, key);
            bool is_there = slot->sent && tile_equal(slot->key, key);
            if (is_there && (player->sim->ticks < slot->rests_until || !is_outdated(player, slot))) continue;
            float distance = tile_distance(key, at);
            float beyond = distance - (float)horizon_range(horizon->distance, level);
            // What is not yet in range, or is only outdated, follows the finest of what is missing.
            float rank =
                distance + (is_there || beyond > 0 ? 0 : -2.0F * HORIZON_MAX_DISTANCE * (float)(level + 1));
            if (beyond < (float)tile_edge(level) / 4 && rank < least) {
                least = rank;
                *out = key;
            }
        }
    return least < INFINITY;
}

void horizon_update(Sim *sim, Player *player, bool wait) {
    PlayerHorizon *horizon = player->horizon;
    if (!horizon) return;
    Channel *channel = player->channel;
    while (!channel->remote || channel->has_room_for_tile) {
        TileJob *job = (TileJob *)job_group_take(&horizon->jobs, wait);
        if (!job) break;
        if (job->job.cancelled) horizon_tile_destroy(job->tile);
        else
            channel_send_change(channel,
                                (Change){.kind = CHANGE_HORIZON, .horizon = {horizon->distance, job->tile}});
        channel->has_room_for_tile = false;
        free(job);
    }
    bool is_streaming = player->place->world->streamer.jobs.count;
    horizon->has_begun |= !is_streaming || sim->players.count > 1;
    TileKey key = {0};
    while (horizon->distance && horizon->has_begun &&
           horizon->jobs.count < (is_streaming || channel->remote ? 1 : MOST_JOBS) &&
           choose_tile(player, &key)) {
        Slot *slot = slot_of(horizon, key);
        bool is_remade = slot->sent && tile_equal(slot->key, key);
        int64_t rest = channel->remote ? REMOTE_REST_TICKS : REST_TICKS;
        *slot =
            (Slot){key, .sent = true, .changed = NO_REGION, .rests_until = is_remade ? sim->ticks + rest : 0};
        TileJob job = {{.run = make_tile}, player->place->world, key, NULL};
        job_group_submit(&horizon->jobs, mem_copy(&job, sizeof job));
    }
}
