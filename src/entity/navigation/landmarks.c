#include "entity/navigation/landmarks.h"

enum { COPIES_PER_WORK = 4, SIDES = 4 };

// Round its bounds: the corners, the middles of the sides, and then between those.
static PointId choose(const Network *network) {
    int side = network->landmark_count % SIDES;
    int64_t along = (const int64_t[LANDMARKS / SIDES]){0, 2, 1, 3}[network->landmark_count / SIDES];
    const int64_t quarters[SIDES][2] = {{along, 0}, {4, along}, {4 - along, 4}, {0, 4 - along}};
    Region all = kd_bounds(&network->tree);
    return kd_nearest(&network->tree,
                      (BlockPos){all.min.x + (all.max.x - all.min.x) * quarters[side][0] / 4, all.min.y,
                                 all.min.z + (all.max.z - all.min.z) * quarters[side][1] / 4});
}

static void begin(LandmarkSurvey *survey, Network *network) {
    array_reserve(&network->bearings, network_count(network));
    survey->links = network->link_count;
    survey->copied = 0;
    search_begin(&survey->search, network, choose(network), NO_POINT);
}

// Capping the costs only makes estimates lower.
static bool copy_costs(LandmarkSurvey *survey, Network *network, int *work) {
    for (; survey->copied < network_count(network) && *work > 0; survey->copied++) {
        Cost cost = search_cost(&survey->search, survey->copied);
        Bearings *bearings = &network->bearings.items[survey->copied];
        if (!network->landmark_count) *bearings = (Bearings){0};
        bearings->costs[network->landmark_count] =
            cost == NO_PATH ? NO_BEARING : (int32_t)MIN(cost, INT32_MAX - 1);
        *work -= survey->copied % COPIES_PER_WORK == 0;
    }
    return survey->copied == network_count(network);
}

void landmarks_measure(LandmarkSurvey *survey, Network *network, int *work) {
    while (*work > 0 && network_count(network) && network->landmark_count < LANDMARKS) {
        if (survey->links != network->link_count) begin(survey, network);
        if (!search_advance(&survey->search, work) || !copy_costs(survey, network, work)) return;
        network->landmark_count++;
        survey->links = 0;
    }
}

void landmarks_deinit(LandmarkSurvey *survey) {
    search_deinit(&survey->search);
    *survey = (LandmarkSurvey){0};
}
