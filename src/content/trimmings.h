// trimmings.h: the textures that the engine itself draws with. Each is in assets/textures/trimmings/, unless
// a mod has one of the same name in its own textures/trimmings/.
#pragma once
#include "content/content.h"

enum { CRACK_STAGES = 6 };

typedef enum {
    TRIM_WHITE,
    TRIM_HEART,
    TRIM_FOOD,
    TRIM_ARMOUR,
    TRIM_BREATH,
    TRIM_CRACK, // And the later stages.
    TRIM_COUNT = TRIM_CRACK + CRACK_STAGES
} Trimming;

// A gauge's icon fills the top left corner of its picture: so many sixteenths each way.
enum { GAUGE_ICON_PIXELS = 9 };

typedef struct Trimmings {
    TextureId of[TRIM_COUNT];
} Trimmings;
