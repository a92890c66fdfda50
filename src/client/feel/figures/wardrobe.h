// wardrobe.h: what a figure is made of: boxes painted with letters, and the colours that a Look gives those.
// None of it is a texture, so a figure can be shown before any mod has loaded.
#pragma once
#include "protocol/messages.h"

typedef enum {
    LIMB_HEAD,
    LIMB_BODY,
    LIMB_RIGHT_ARM,
    LIMB_LEFT_ARM,
    LIMB_RIGHT_LEG,
    LIMB_LEFT_LEG,
    LIMBS
} Limb;
enum { PATCH_MAX_EDGE = 12, OUTFIT_MAX_PATCHES = 4, MARKS = 128 };

// A box, in the figure's own pixels. The figure faces -z, and its right is +x.
typedef struct {
    int size[3];
    float at[3]; // The middle of its top, from its limb's joint.
    float grown; // On every side, so that it covers what is within.
    char top, bottom;
    // From the top down: the front, a space, either side from front to back, a space, the back. '.' is a gap.
    const char *rows[PATCH_MAX_EDGE];
    bool apart; // It stands off its limb, rather than lying over it.
} Patch;

typedef struct {
    const Patch *patches[OUTFIT_MAX_PATCHES]; // From the inside out. Any may be NULL.
    WornOn coloured_by[OUTFIT_MAX_PATCHES];   // For a piece of armour.
} Outfit;

typedef struct {
    Color of[MARKS];
} Palette;

int look_choices(LookPart part);
Color look_swatch(LookPart part, int choice); // Clear for a part that is not a colour.

// `worn` has a bit for each WornOn.
Outfit wardrobe_outfit(Look look, unsigned worn, bool blinking, Limb limb);
Palette wardrobe_palette(Look look);
void wardrobe_plate(Palette *palette, Color armour);
