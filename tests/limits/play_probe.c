// The limits on sounds, particles, the horizon's tiles and a script's time.
#include <time.h>

#include "audio/mixer/voices.h"
#include "client/feel/particles.h"
#include "limits/probe.h"
#include "stream/horizon/tiles.h"
#include "support/cage.h"
#include "support/playground.h"

enum { RATE = 44100, CLIP_BYTES = 1 << 20 };

typedef struct {
    Device device;
    Voices voices;
} Speaker;

static void speaker_init(Speaker *speaker) {
    *speaker = (Speaker){0};
    check(device_open(&speaker->device, RATE), "there is no loopback device");
    device_use(&speaker->device);
    voices_init(&speaker->voices);
}

static void speaker_deinit(Speaker *speaker) {
    voices_deinit(&speaker->voices), device_close(&speaker->device);
}

static Clip *silence(void) {
    return clip_of_sound((Sound){RATE, 1, CLIP_BYTES / sizeof(int16_t), mem_alloc(CLIP_BYTES, 1)}, "silence");
}

static void play(Speaker *speaker, Clip *clip, float volume) {
    Orders orders = {.listener.gains[CATEGORY_EFFECTS] = 1, .shot_count = 1};
    orders.shots[0] = (Sounding){clip, CATEGORY_EFFECTS, .volume = volume, .pitch = 1};
    voices_obey(&speaker->voices, &speaker->device, &orders, 0);
}

// Each is louder than the last, so only the latest may be left.
static void voices(int64_t size, Finding *found) {
    Speaker speaker;
    speaker_init(&speaker);
    Clip *clip = silence();
    for (int64_t i = 0; i < size; i++) play(&speaker, clip, (float)(size + i) / (float)(2 * size));
    float quietest = 1;
    for (const Voice *voice = speaker.voices.pool; voice < speaker.voices.pool + VOICES; voice++) {
        ALint state = AL_STOPPED;
        alGetSourcei(voice->source, AL_SOURCE_STATE, &state);
        if (state == AL_PLAYING) found->count++, quietest = MIN(quietest, voice->now.volume);
    }
    check(quietest == (float)(2 * size - found->count) / (float)(2 * size), "a louder one gave way");
    clip_release(clip);
    speaker_deinit(&speaker);
}

// The most that was held at once.
static void decoded(int64_t size, Finding *found) {
    Speaker speaker;
    speaker_init(&speaker);
    for (int64_t played = 0; played < size; played += CLIP_BYTES) {
        Clip *clip = silence();
        play(&speaker, clip, 1);
        clip_release(clip);
        found->count = MAX(found->count, (int64_t)speaker.voices.buffers.entries.count * CLIP_BYTES);
    }
    speaker_deinit(&speaker);
}

static void particles(int64_t size, Finding *found) {
    Particles all = {0};
    particles_add(&all, &(Burst){.seconds = {1, 1}}, (Speck){.plain = true}, (Position){0}, glms_vec3_zero(),
                  (int)size);
    found->count = (int64_t)all.alive.count;
    array_deinit(&all.alive);
}

static void plain_init(Playground *ground) {
    playground_init(ground,
                    "{\"bottom\": -16, \"height\": 48, \"seed\": \"\", \"mod\": \"base\", \"generator\": {"
                    "  \"type\": \"layers\", \"layers\": [{\"block\": \"stone\", \"top\": -1}]}}",
                    1);
}

static void build(Playground *ground, Region region) {
    Ticket ticket = ticket_around(region);
    streamer_add_ticket(&ground->world->streamer, &ticket), streamer_settle(&ground->world->streamer);
    FillResult result =
        world_fill(ground->world, region, (Filling){.state = test_block(ground->content, "bricks")});
    fill_result_deinit(&result);
    streamer_remove_ticket(&ground->world->streamer, &ticket);
}

// How many squares of that edge the tile's boxes cover, counting each box.
static int64_t covered(Playground *ground, TileKey key, int64_t edge) {
    Arena scratch = {0};
    atomic_bool cancelled = false;
    HorizonTile *tile = horizon_tile_make(ground->world, key, &cancelled, &scratch);
    int64_t area = 0; // In half blocks.
    for (const Lump *lump = tile->lumps.items; lump < tile->lumps.items + tile->lumps.count; lump++)
        area += (int64_t)(lump->max[0] - lump->min[0]) * (lump->max[2] - lump->min[2]);
    horizon_tile_destroy(tile), arena_deinit(&scratch);
    return area / (4 * edge * edge);
}

static void tile_columns(int64_t size, Finding *found) {
    const TileKey key = {.level = 4};
    const int64_t across = tile_edge(key.level) / CHUNK_EDGE;
    Playground ground;
    plain_init(&ground);
    BlockPos from = tile_corner(key);
    for (from.y = 0; size > 0; size -= across, from.z += CHUNK_EDGE) {
        BlockPos last = {MIN(size, across) * CHUNK_EDGE - 1, CHUNK_EDGE - 1, CHUNK_EDGE - 1};
        build(&ground, (Region){from, block_plus(from, last)});
    }
    found->count = covered(&ground, key, CHUNK_EDGE);
    playground_deinit(&ground);
}

// Single blocks, none touching another.
static void tile_boxes(int64_t size, Finding *found) {
    const TileKey key = {0};
    Playground ground;
    plain_init(&ground);
    BlockPos corner = tile_corner(key);
    Ticket all = ticket_around((Region){corner, block_plus(corner, (BlockPos){CELL_EDGE, 0, CELL_EDGE})});
    streamer_add_ticket(&ground.world->streamer, &all);
    for (int64_t i = 0; i < size; i++) {
        BlockPos at = {corner.x + i % 64 * 2, 2 + i / 4096 * 2, corner.z + i / 64 % 64 * 2};
        build(&ground, (Region){at, at});
    }
    found->count = covered(&ground, key, 1);
    streamer_remove_ticket(&ground.world->streamer, &all);
    playground_deinit(&ground);
}

static int seconds_used(lua_State *L) {
    lua_pushnumber(L, (double)clock() / CLOCKS_PER_SEC);
    return 1;
}

// A mod has no clock, so it could not work for a time that is known.
static void call(int64_t size, Finding *found) {
    Cage cage;
    cage_init(&cage);
    cage.work = INT64_MAX;
    cage_define(&cage, "seconds", seconds_used, NULL);
    char *source = text_format("local last = seconds() + %d while seconds() < last do end", (int)size);
    if (cage_run(&cage, source) != VM_OK) error_set(&found->complaint, "%s", text_string(&cage.said));
    free(source);
    cage_deinit(&cage);
}

int main(int argc, char **argv) {
    static const Probe PROBES[] = {{"voices", voices},         {"decoded", decoded},
                                   {"particles", particles},   {"tile_columns", tile_columns},
                                   {"tile_boxes", tile_boxes}, {"call", call}};
    return probe_main(argc, argv, PROBES, COUNT_OF(PROBES));
}
