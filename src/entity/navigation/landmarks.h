// landmarks.h: makes searches of a large Network several times quicker, and no less exact.
//
// It measures the cost to every point from a few on the network's rim. No path between two points can cost
// less than the difference of their costs from one of those, which is a far better estimate than a straight
// line (Goldberg and Harrelson's ALT). A new link voids them, and searches do without until they are measured
// again. Zero is ready to measure. Call it only between searches of that network.
#pragma once
#include "entity/navigation/search.h"

typedef struct {
    size_t links; // How many the network had when this landmark was begun; 0 between landmarks.
    PointId copied;
    NetworkSearch search;
} LandmarkSurvey;

// Until it has all, or the work ends.
void landmarks_measure(LandmarkSurvey *survey, Network *network, int *work);
void landmarks_deinit(LandmarkSurvey *survey);
