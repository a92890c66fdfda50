#include "client/feel/emitters.h"

#include "client/feel/facets.h"

enum { MOST_SEARCHES = 4 };                      // In one frame.
static const float SIGHT = 24, SEARCH_RATE = 30; // Chunks a second.

static int by_block(const void *a, const void *b) {
    return COMPARE(((const Emission *)a)->source->block, ((const Emission *)b)->source->block);
}

static void index_emissions(Emitters *emitters, const Content *content) {
    const Registry *types = &content->registries[KIND_PARTICLE];
    size_t states = content_state_count(content, KIND_BLOCK);
    emitters->first = mem_alloc(states + 1, sizeof *emitters->first);
    for (size_t i = 0; i < registry_count(types); i++) {
        const ParticleType *type = registry_at(types, i);
        for (size_t k = 0; k < type->source_count; k++) {
            array_push(&emitters->emissions, (Emission){type, &type->sources[k]});
            emitters->first[type->sources[k].block + 1]++;
        }
    }
    array_sort(&emitters->emissions, by_block);
    for (size_t state = 0; state < states; state++) emitters->first[state + 1] += emitters->first[state];
}

static bool emits(const Emitters *emitters, StateId state) {
    return emitters->first[state + 1] > emitters->first[state];
}

static bool is_open(const Terrain *terrain, BlockPos at, Face side) {
    return side == FACE_NONE || terrain_block(terrain, block_beside(at, side)) == terrain->content->air;
}

static int third(int64_t coordinate) { return (int)(coordinate - 3 * floor_div(coordinate, 3)); }

// A chunk keeps its slot as the eye moves: of any three in a row, each has another remainder.
static int64_t nearest_with(int remainder, int64_t middle) {
    return middle - 1 + third(remainder - (middle - 1));
}

static void search(Emitters *emitters, Random *random, const Terrain *terrain, ChunkPos home, int slot) {
    ChunkPos at = {nearest_with(slot / 9, home.x), nearest_with(slot / 3 % 3, home.y),
                   nearest_with(slot % 3, home.z)};
    emitters->near[slot].count = 0;
    const Column *column = terrain_column(terrain, (ColumnPos){at.x, at.z});
    if (!column || !shape_holds(column->shape, at.y * CHUNK_EDGE)) return;
    const Chunk *chunk = column->sections[at.y - column->shape.bottom / CHUNK_EDGE].blocks;
    bool any = false;
    for (int i = 0; i < chunk->palette_count; i++) any |= emits(emitters, chunk->palette[i]);
    for (int i = 0; any && i < CHUNK_VOLUME && emitters->near[slot].count < CHUNK_MAX_EMITTERS; i++) {
        StateId state = chunk_get(chunk, i);
        for (uint32_t k = emitters->first[state]; k < emitters->first[state + 1]; k++) {
            Emission emission = emitters->emissions.items[k];
            BlockPos block = {at.x * CHUNK_EDGE + (i >> 8), at.y * CHUNK_EDGE + (i >> 4 & 15),
                              at.z * CHUNK_EDGE + (i & 15)};
            if (is_open(terrain, block, emission.source->open))
                array_push(&emitters->near[slot],
                           (Emitter){emission, block, random_unit(random) / emission.source->rate});
        }
    }
}

static void emit(const Emitter *emitter, Particles *particles, const Terrain *terrain, Position eye) {
    const ParticleSource *source = emitter->emission.source;
    const BlockState *block = terrain_state(terrain, emitter->at);
    Position at = position_at(emitter->at, source->at);
    if (block->id != source->block || particles->alive.count >= AMBIENT_MAX ||
        distance_between(eye, at) > SIGHT)
        return;
    Speck speck = speck_of(emitter->emission.type);
    speck.ambient = true;
    if (source->tinted && block->model.quad_count)
        speck.colors[0] = speck.colors[1] = texture_color(terrain->content, block->model.quads[0].texture,
                                                          block_color_at(terrain, block, at));
    particles_add(particles, &emitter->emission.type->burst, speck, at, glms_vec3_zero(), 1);
}

void emitters_run(Emitters *emitters, Particles *particles, const Mirror *mirror, Position eye,
                  float seconds) {
    if (!mirror->time.running || seconds <= 0) return;
    if (!emitters->first) index_emissions(emitters, mirror->content);
    for (int i = 0; i < MOST_SEARCHES && (float)i < seconds * SEARCH_RATE; i++) {
        search(emitters, &particles->random, &mirror->terrain, chunk_of(position_block(eye)), emitters->next);
        emitters->next = (emitters->next + 1) % NEAR_CHUNKS;
    }
    for (int slot = 0; slot < NEAR_CHUNKS; slot++)
        for (size_t i = 0; i < emitters->near[slot].count; i++) {
            Emitter *emitter = &emitters->near[slot].items[i];
            if ((emitter->wait -= seconds) > 0) continue;
            emitter->wait = fmaxf(
                emitter->wait + (0.5F + random_unit(&particles->random)) / emitter->emission.source->rate, 0);
            emit(emitter, particles, &mirror->terrain, eye);
        }
}

void emitters_notice(Emitters *emitters, Position changed) {
    ChunkPos at = chunk_of(position_block(changed));
    emitters->next = third(at.x) * 9 + third(at.y) * 3 + third(at.z);
}

void emitters_deinit(Emitters *emitters) {
    array_deinit(&emitters->emissions);
    free(emitters->first);
    for (int slot = 0; slot < NEAR_CHUNKS; slot++) array_deinit(&emitters->near[slot]);
    *emitters = (Emitters){0};
}
