// Puts a structure's pieces together, lets time wear it down, turns it, and stands it on the land.
#include "voxel/rules/edit_plan.h"
#include "voxel/rules/orient.h"
#include "worldgen/noise.h"
#include "worldgen/structures/structures.h"

enum { FOUNDATION_DEPTH = 32 };

typedef struct {
    const Structure *structure;
    Canvas *canvas;
    uint64_t grain;
    int wide, area, volume, turns;
    Letter *letters; // By y, then z, then x.
    bool *standing;  // Likewise: it has not fallen.
} Building;

static void lay_piece(Building *building, const Piece *piece) {
    const Letter *letter = piece->letters;
    for (int y = piece->at[1]; y < piece->at[1] + piece->size[1]; y++)
        for (int z = piece->at[2]; z < piece->at[2] + piece->size[2]; z++)
            for (int x = piece->at[0]; x < piece->at[0] + piece->size[0]; x++, letter++)
                if (*letter != ' ') building->letters[y * building->area + z * building->wide + x] = *letter;
}

static StateId block_of(const Building *building, int cell) {
    return choice_pick(building->structure->palette[building->letters[cell]],
                       hash_mix(building->grain + (uint64_t)cell));
}

// For each x and z, the first layer that time has taken: a ragged surface, high on one side and low on
// another.
static int *wear(const Building *building) {
    const Structure *structure = building->structure;
    int *limits = arena_push(building->canvas->scratch, (size_t)building->area, sizeof *limits);
    Noise noise = noise_field(building->grain, structure->reach + 4);
    float worst_x = hash_unit(building->grain), worst_z = hash_unit(building->grain << 24);
    for (int i = 0; i < building->area; i++) {
        int x = i % building->wide, z = i / building->wide;
        float east = (float)x / (float)building->wide - worst_x;
        float south = (float)z / (float)structure->size[2] - worst_z;
        float worn =
            1 - ramp(sqrtf(east * east + south * south) + noise_at(&noise, noise_point(x, z), 2) * 0.25F, 0,
                     0.7F);
        worn *= 0.8F + 0.2F * hash_unit(hash_mix(building->grain - (uint64_t)i));
        limits[i] = structure->size[1] -
                    (int)(worn * structure->decay * (float)(structure->size[1] - structure->sink));
    }
    return limits;
}

// What stands is what is left by the wear and still joined to the ground. Only solid blocks carry others, and
// one that needs support takes it from that side alone.
static void find_standing(Building *building) {
    const Structure *structure = building->structure;
    const BlockState *blocks = structure->content->blocks;
    int *limits = wear(building), count = 0;
    int *queue = arena_push(building->canvas->scratch, (size_t)building->volume, sizeof *queue);
    int rooted = structure->decay > 0 ? MIN(building->area * (structure->sink + 1), building->volume)
                                      : building->volume;
    for (int cell = 0; cell < rooted; cell++)
        if (building->letters[cell]) {
            building->standing[cell] = true;
            queue[count++] = cell;
        }
    for (int next = 0; next < count && rooted < building->volume; next++) {
        int cell = queue[next];
        for (Face face = 0; blocks[block_of(building, cell)].solid && face < FACE_COUNT; face++) {
            int x = cell % building->wide + face_step(face, 0);
            int y = cell / building->area + face_step(face, 1);
            int z = cell % building->area / building->wide + face_step(face, 2);
            int plan = z * building->wide + x;
            if (x < 0 || x >= building->wide || z < 0 || z >= structure->size[2] || y < 0 ||
                y >= limits[plan])
                continue;
            int beside = y * building->area + plan;
            if (building->standing[beside] || !building->letters[beside]) continue;
            Face support = blocks[block_of(building, beside)].support;
            if (support == FACE_NONE || support == face_opposite(face)) {
                building->standing[beside] = true;
                queue[count++] = beside;
            }
        }
    }
}

static StateId joined(const Building *building, int cell, StateId state) {
    const Structure *structure = building->structure;
    const BlockState *blocks = structure->content->blocks, *block = &blocks[state];
    for (Face side = 0; block->type->connects && side < FACE_COUNT; side++) {
        int x = cell % building->wide + face_step(side, 0);
        int z = cell % building->area / building->wide + face_step(side, 2);
        int beside = cell + face_step(side, 0) + face_step(side, 2) * building->wide;
        if (face_axis(side) != 1 && x >= 0 && x < building->wide && z >= 0 && z < structure->size[2] &&
            building->standing[beside] && block_connects_to(block, &blocks[block_of(building, beside)], side))
            state = state_set(&block->type->definition, state, FACE_NAMES[side], "true");
    }
    return state;
}

static void lay_foundation(const Building *building, Origin base, int plan) {
    const Structure *structure = building->structure;
    for (int y = base.y - 1; structure->foundation.count && y >= base.y - FOUNDATION_DEPTH; y--) {
        if (structure->content->blocks[canvas_get(building->canvas, base.x, y, base.z)].opaque) return;
        canvas_set(building->canvas, base.x, y, base.z,
                   choice_pick(structure->foundation, hash_point(building->grain, plan, y)));
    }
}

// `base` is where the lowest layer of this x and z of the plan goes.
static void raise_line(const Building *building, Origin base, int plan) {
    const Structure *structure = building->structure;
    const Content *content = structure->content;
    bool floored =
        content->blocks[block_of(building, plan)].type && content->blocks[block_of(building, plan)].solid;
    bool fell = false;
    int top = 0;
    if (floored) lay_foundation(building, base, plan);
    for (int y = 0, cell = plan; y < structure->size[1]; y++, cell += building->area) {
        StateId state = building->standing[cell] ? block_of(building, cell) : STATE_NONE;
        fell |= !state && building->letters[cell];
        if (state && content->blocks[state].opaque && y <= structure->sink) top = y;
        if (state && structure->joins) state = joined(building, cell, state);
        for (int i = 0; state && i < building->turns; i++) state = state_turned(content, state);
        if (!state && floored && y >= structure->sink)
            state = content->air; // A hillside may not fill its rooms.
        if (state) canvas_set(building->canvas, base.x, base.y + y, base.z, state);
    }
    uint64_t luck = hash_point(building->grain, plan, INT32_MAX);
    if (fell && floored && structure->rubble.count && luck % 5 == 0 &&
        canvas_get(building->canvas, base.x, base.y + top + 1, base.z) == content->air)
        canvas_set(building->canvas, base.x, base.y + top + 1, base.z, choice_pick(structure->rubble, luck));
}

int structure_turns(const Structure *structure, Random random) {
    random_next(&random); // Its grain is drawn first.
    return structure->turns && !structure->scripted ? random_between(&random, 0, 3) : 0;
}

void structure_paint(const Structure *structure, Canvas *canvas, Origin origin, Random random) {
    structure_paint_turned(structure, canvas, origin, structure_turns(structure, random), random);
}

void structure_paint_turned(const Structure *structure, Canvas *canvas, Origin origin, int turns,
                            Random random) {
    if (structure->scripted) {
        structure->scripted->type->place(structure->scripted, canvas, origin, random);
        return;
    }
    Building building = {structure, canvas, random_next(&random), structure->size[0],
                         .area = structure->size[0] * structure->size[2]};
    building.volume = building.area * structure->size[1];
    building.turns = turns;
    if (structure->turns) random_next(&random); // That was its own turn.
    building.letters = arena_push(canvas->scratch, (size_t)building.volume, sizeof(Letter));
    building.standing = arena_push(canvas->scratch, (size_t)building.volume, sizeof(bool));
    for (int i = 0; i < structure->piece_count; i++)
        if (random_unit(&random) < structure->pieces[i].chance) lay_piece(&building, &structure->pieces[i]);
    find_standing(&building);
    for (int plan = 0; plan < building.area; plan++) {
        BlockPos at = structure_place(structure, (BlockPos){origin.x, origin.y, origin.z}, turns,
                                      (BlockPos){plan % building.wide, 0, plan / building.wide});
        Origin base = {(int)at.x, (int)at.y, (int)at.z};
        if (canvas_holds(canvas, base.x, canvas->shape.bottom, base.z)) raise_line(&building, base, plan);
    }
}
