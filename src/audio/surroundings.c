#include "audio/surroundings.h"

enum { RAYS = 40, RAY_BLOCKS = 40 };

typedef struct {
    float closed; // The share of the rays that meet something solid,
    float hard;   // and that which meet a wall, rather than leaves or a fence.
    float reach;  // How far those go, on average.
} Walls;

static bool is_solid(const BlockState *block) { return block->solid && block->type; }

static Walls walls_round(const Terrain *terrain, Position eye) {
    static const float GOLDEN_ANGLE = 137.508F; // Spreads the rays evenly.
    int closed = 0, hard = 0, reach = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        float pitch = glm_deg(asinf((2 * (float)ray + 1) / RAYS - 1));
        Vec3 way = look_direction((float)ray * GOLDEN_ANGLE, pitch);
        for (int far = 1; far <= RAY_BLOCKS; far++) {
            Position at = position_moved(eye, glms_vec3_scale(way, (float)far));
            const BlockState *block = terrain_state(terrain, position_block(at));
            if (!is_solid(block)) continue;
            closed++;
            if (block->opaque) {
                hard++;
                reach += far;
            }
            break;
        }
    }
    return (Walls){(float)closed / RAYS, (float)hard / RAYS, (float)reach / (float)MAX(hard, 1)};
}

// How many blocks of rock or roof there are overhead. `covered` is set by leaves and glass too.
static int depth_at(const Terrain *terrain, BlockPos at, bool *covered) {
    enum { ENOUGH = 8 };
    int depth = 0;
    for (at.y = MAX(at.y + 1, terrain->shape.bottom); depth < ENOUGH && shape_holds(terrain->shape, at.y);
         at.y++) {
        const BlockState *block = terrain_state(terrain, at);
        *covered |= is_solid(block);
        depth += is_solid(block) && block->opaque;
    }
    return depth;
}

static Climate climate_at(const Terrain *terrain, BlockPos at) {
    const Column *column = terrain_column(terrain, column_of(at));
    return column ? column->climate[(at.x & 15) / 8][(at.z & 15) / 8] : MILD_CLIMATE;
}

bool is_submerged(const Mirror *mirror, Position eye) { return body_in_liquid(&mirror->terrain, eye, 0); }

Surroundings surroundings_at(const Mirror *mirror, Position eye) {
    const Terrain *terrain = &mirror->terrain;
    BlockPos at = position_block(eye);
    Walls walls = walls_round(terrain, eye);
    bool covered = false;
    float depth = (float)depth_at(terrain, at, &covered), altitude = eye.offset.y;
    float sky = (float)light_level(terrain_light(terrain, at), 0) / LIGHT_MAX;
    // On open ground, the lower half of the rays meet it.
    float enclosed = glm_smoothstep(0.55F, 0.95F, walls.closed);
    float walled = glm_smoothstep(0.7F, 0.95F, walls.hard);
    Surroundings out = {.outdoors = MAX(sky, 1 - glm_smoothstep(2, 8, depth)),
                        .shelter = covered ? 0.25F + 0.6F * enclosed : 0,
                        .room = walls.reach};
    float cave = (1 - out.outdoors) * enclosed;
    out.echo = MAX(walled * glm_smoothstep(2, 12, walls.reach), cave * walled * 0.6F);

    Climate climate = climate_at(terrain, at);
    float storm = glm_clamp_zo(mirror->time.rain) * glm_smoothstep(0, 96, climate.rainfall);
    float cold = glm_smoothstep(-6, 2, altitude - (float)climate.snow_line);
    float hour = (float)(mirror->time.ticks % DAY_TICKS) / DAY_TICKS;
    float wind = 0.2F + 0.7F * glm_smoothstep(10, 120, altitude) + storm * (0.25F + 0.3F * cold);
    out.senses[SENSE_DAY] = glm_smoothstep(-0.15F, 0.1F, -cosf(hour * 2 * GLM_PIf));
    out.senses[SENSE_RAIN] = storm * (1 - cold);
    out.senses[SENSE_WIND] = MIN(wind, 1) * (1 - 0.85F * enclosed);
    out.senses[SENSE_COLD] = cold;
    out.senses[SENSE_CAVE] = cave;
    out.senses[SENSE_SUBMERGED] = is_submerged(mirror, eye);
    out.senses[SENSE_BURNING] = mirror->condition.burning;
    return out;
}
