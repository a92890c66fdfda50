// Paints a column's share of the works, on ground that has been graded for them.
#include "worldgen/towns/towns.h"

typedef struct {
    Survey *survey;
    Canvas *canvas;
    const Line *line;
    int x, z;
} Paver;

static void lay(const Paver *paver, const Stretch *way, WayBlock block, int from_y, int to_y) {
    StateId state = choice_pick(way->blocks[block], hash_mix(paver->line->hash));
    if (state) canvas_pillar(paver->canvas, paver->x, paver->z, from_y, to_y, state);
}

static const Grade *grade_beside(const Paver *paver, int heading) {
    BlockPos at = step_toward((BlockPos){paver->x, 0, paver->z}, heading, 1);
    return survey_grade(paver->survey, (int)at.x, (int)at.z);
}

static void pave(const Paver *paver, const Grade *grade) {
    const Stretch *way = grade->way;
    lay(paver, way, way->bridge ? WAY_DECK : WAY_PAVING, grade->level - 1, grade->level - 1);
    for (int heading = 0; heading < HEADINGS; heading++) {
        const Grade *beside = grade_beside(paver, heading);
        if (beside->way && beside->distance <= 0 && beside->level > grade->level)
            lay(paver, way, way->bridge ? WAY_DECK_STEP : WAY_STEP, grade->level, grade->level);
    }
}

// A rail runs along the places that touch a bridge's deck, corners too, so that it has no gaps. Gives the
// highest of the deck that this one touches, or NULL.
static const Grade *deck_beside(Survey *survey, int x, int z) {
    const Grade *own = survey_grade(survey, x, z), *highest = NULL;
    for (int i = 0; i < 9 && own->distance > 0 && own->distance < 2; i++) {
        const Grade *near = survey_grade(survey, x + i / 3 - 1, z + i % 3 - 1);
        if (near->distance > 0) continue;
        if (!near->way || near->way->half < WAY_HALF) return NULL; // Here a path leaves it.
        if (near->way->bridge && (!highest || near->level > highest->level)) highest = near;
    }
    return highest;
}

static void raise_rail(const Paver *paver, const Grade *deck) {
    static const char *const SIDES[HEADINGS] = {"north", "east", "south", "west"};
    const Content *content = paver->survey->wilds->generator.content;
    const Grade *own = &paver->line->grade;
    bool pier = own->way && own->along > 0 && own->along <= 1; // One to each stretch.
    lay(paver, deck->way, WAY_DECK, deck->level - 1, deck->level - 1);
    if (pier) lay(paver, deck->way, WAY_PIER, MIN(paver->line->top + 1, deck->level - 1), deck->level - 1);
    StateId post = choice_pick(deck->way->blocks[WAY_RAIL], 0), rails[2] = {post, STATE_NONE};
    if (!post) return;
    for (int heading = 0; heading < HEADINGS; heading++) {
        BlockPos at = step_toward((BlockPos){paver->x, 0, paver->z}, heading, 1);
        const Grade *next = deck_beside(paver->survey, (int)at.x, (int)at.z);
        if (!next) continue;
        StateId *rail = &rails[next->level > deck->level]; // It is twice as high where the next is a step up.
        *rail = state_set(content_definition(content, KIND_BLOCK, post), *rail ? *rail : post, SIDES[heading],
                          "true");
    }
    for (int i = 0; i < 2 && rails[i]; i++)
        canvas_set(paver->canvas, paver->x, deck->level + i, paver->z, rails[i]);
}

void works_paint(Survey *survey, Canvas *canvas) {
    for (int i = 0; i < CHUNK_AREA && survey->works.stretches.count; i++) {
        Paver paver = {survey, canvas, &survey->lines[i], i >> 4, i & 15};
        const Grade *grade = &paver.line->grade, *deck = deck_beside(survey, paver.x, paver.z);
        if (grade->way && grade->distance <= 0) pave(&paver, grade);
        else if (deck) raise_rail(&paver, deck);
    }
    for (size_t i = 0; i < survey->works.lots.count; i++) {
        const Lot *lot = &survey->works.lots.items[i];
        Origin origin = {(int)(lot->origin.x - survey->west), (int)lot->origin.y,
                         (int)(lot->origin.z - survey->north)};
        if (regions_meet_in_plan(lot->ground, survey_region(survey)))
            structure_paint_turned(
                lot->structure, canvas, origin, lot->turns,
                (Random){hash_point(survey->wilds->generator.seed, lot->origin.x, lot->origin.z)});
    }
}
