// survey.h: finds the blocks that ambient cues come from, in the chunks round the listener. It looks through
// a few chunks in each frame, and only those whose palette has such a block.
#pragma once
#include "client/land/mirror.h"
#include "content/cue.h"
#include "core/hash.h"

enum { SURVEY_REACH = CHUNK_EDGE };

// One cue's blocks. Places are from the survey's origin.
typedef struct {
    int count;
    float nearest;
    Vec3 middle; // Where they seem to be: the near ones count for far more.
    float weight;
    Vec3 any; // One of them, by chance.
} Sighting;

typedef struct {
    Position origin;
    Sighting sightings[AMBIENTS_MAX];
} Findings;

// Zero is one that has found nothing.
typedef struct {
    Findings found, finding; // By the last whole round, and by this one so far.
    int chunks_done;
    float owed; // Chunks that it is time to look through.
    Map masks;  // A block's state to a bit for each cue that it sounds.
} Survey;

typedef struct {
    const Cue *const *cues; // The same every time, until survey_deinit.
    int cue_count;
    uint64_t wanted; // A bit for each that could be heard now.
    Random *random;
} SurveyDesc;

void survey_deinit(Survey *survey); // Leaves it zero.
void survey_advance(Survey *survey, const SurveyDesc *desc, const Terrain *terrain, Position eye,
                    float seconds);
