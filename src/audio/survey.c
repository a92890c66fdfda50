#include "audio/survey.h"

enum { SPAN = 3, CHUNKS = SPAN * SPAN * SPAN };
static const float ROUND_SECONDS = 0.5F;

_Static_assert(AMBIENTS_MAX <= 64 && sizeof(size_t) == sizeof(uint64_t), "a mask is kept in a Map's number");

void survey_deinit(Survey *survey) {
    map_deinit(&survey->masks);
    *survey = (Survey){0};
}

static uint64_t mask_of(Survey *survey, const SurveyDesc *desc, const BlockState *block) {
    const MapEntry *known = map_find(&survey->masks, VALUE_KEY(block->id));
    if (known) return known->number & desc->wanted;
    uint64_t mask = 0;
    for (int i = 0; i < desc->cue_count; i++) {
        LiquidMotion flow = desc->cues[i]->ambient->flow;
        bool flows_so = flow == LIQUID_ANY || (block->fluid && block->source == (flow == LIQUID_STILL));
        mask |= (uint64_t)(flows_so && cue_names(desc->cues[i], (Subject){.block = block})) << i;
    }
    map_insert(&survey->masks, VALUE_KEY(block->id))->number = mask;
    return mask & desc->wanted;
}

static void sight(Sighting *sighting, Vec3 at, float distance, Random *random) {
    float weight = 1 / (1 + distance * distance * distance * distance);
    sighting->nearest = sighting->count++ ? MIN(sighting->nearest, distance) : distance;
    sighting->weight += weight;
    sighting->middle = glms_vec3_lerp(sighting->middle, at, weight / sighting->weight);
    if (random_unit(random) * (float)sighting->count < 1) sighting->any = at;
}

// A still liquid sounds only at its surface.
static bool is_covered(const Terrain *terrain, const Chunk *chunk, int index, BlockPos at) {
    const BlockState *blocks = terrain->content->blocks, *block = &blocks[chunk_get(chunk, index)];
    if (!block->liquid || !block->source) return false;
    const BlockState *above = (at.y & 15) < 15 ? &blocks[chunk_get(chunk, index + block_index(0, 1, 0))]
                                               : terrain_state(terrain, block_beside(at, FACE_UP));
    return above->fluid || above->solid;
}

static void look_through(Survey *survey, const SurveyDesc *desc, const Terrain *terrain, ChunkPos at) {
    const Column *column = terrain_column(terrain, (ColumnPos){at.x, at.z});
    BlockPos corner = chunk_corner(at);
    if (!column || !shape_holds(column->shape, corner.y)) return;
    const Chunk *chunk = column->sections[(corner.y - column->shape.bottom) / CHUNK_EDGE].blocks;
    uint64_t *masks = mem_alloc(chunk->palette_count, sizeof *masks), any = 0;
    for (int i = 0; i < chunk->palette_count; i++)
        any |= masks[i] = mask_of(survey, desc, &terrain->content->blocks[chunk->palette[i]]);
    Vec3 first = position_delta(survey->finding.origin, position_at(corner, glms_vec3_broadcast(0.5F)));
    for (int index = 0; any && index < CHUNK_VOLUME; index++) {
        uint64_t mask = masks[chunk_palette_index(chunk, index)];
        int x = index >> 8, y = index >> 4 & 15, z = index & 15;
        if (!mask || is_covered(terrain, chunk, index, (BlockPos){corner.x + x, corner.y + y, corner.z + z}))
            continue;
        Vec3 place = glms_vec3_add(first, vec3_of((float)x, (float)y, (float)z));
        float distance = glms_vec3_norm(place);
        for (; mask && distance < SURVEY_REACH; mask &= mask - 1)
            sight(&survey->finding.sightings[__builtin_ctzll(mask)], place, distance, desc->random);
    }
    free(masks);
}

void survey_advance(Survey *survey, const SurveyDesc *desc, const Terrain *terrain, Position eye,
                    float seconds) {
    for (survey->owed = MIN(survey->owed + seconds * CHUNKS / ROUND_SECONDS, CHUNKS); survey->owed >= 1;
         survey->owed--) {
        int next = survey->chunks_done;
        if (!next) survey->finding = (Findings){.origin = eye};
        ChunkPos home = chunk_of(position_block(survey->finding.origin));
        look_through(survey, desc, terrain,
                     (ChunkPos){home.x + next % SPAN - 1, home.y + next / SPAN % SPAN - 1,
                                home.z + next / SPAN / SPAN - 1});
        survey->chunks_done = (next + 1) % CHUNKS;
        if (!survey->chunks_done) survey->found = survey->finding;
    }
}
