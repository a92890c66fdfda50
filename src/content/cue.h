// cue.h: what the mods say is to be heard, and when: the files in cues/, and the pieces in music/.
// docs/sound.md tells how they say it, and audio/ plays it.
#pragma once
#include "content/content.h"
#include "resource/clip.h"

enum { CUE_MAX_SOUNDS = 32, CUE_MAX_RANGE = 128, AMBIENTS_MAX = 64, MUSIC_MAX_PIECES = 256 };

// The player has a volume for each.
typedef enum { CATEGORY_EFFECTS, CATEGORY_AMBIENCE, CATEGORY_INTERFACE, CATEGORY_MUSIC, CATEGORIES } Category;

// What the engine wants a sound for. The first five are in the order of MaterialNoise.
typedef enum {
    OCCASION_STEP,
    OCCASION_STRIKE,
    OCCASION_BREAK,
    OCCASION_PLACE,
    OCCASION_TOGGLE,
    OCCASION_LAND,
    OCCASION_SPLASH,
    OCCASION_SWING,
    OCCASION_HURT,
    OCCASION_DIE,
    OCCASION_EAT,
    OCCASION_DRINK,
    OCCASION_EQUIP,
    OCCASION_PICK_UP,
    OCCASION_DROP,
    OCCASION_WEAR_OUT,
    OCCASION_SHOOT,
    OCCASION_IMPACT,
    OCCASION_CLICK, // From here on they are the interface's: a button,
    OCCASION_SLOT,  // items moved between slots,
    OCCASION_SCREENSHOT,
    OCCASIONS,
    NO_OCCASION = OCCASIONS
} Occasion;

// What is true of the listener's place, each to a degree from 0 to 1.
typedef enum {
    SENSE_DAY,
    SENSE_RAIN,
    SENSE_WIND,
    SENSE_COLD,
    SENSE_CAVE,
    SENSE_SUBMERGED,
    SENSE_BURNING,
    SENSES
} Sense;

typedef enum { LIQUID_ANY, LIQUID_STILL, LIQUID_RUNNING } LiquidMotion;

// When a cue sounds of its own accord. If it has subjects, it comes from those blocks.
typedef struct {
    unsigned with, without; // A bit for each Sense.
    float every[2];         // The least and the most seconds between plays; zero for a loop.
    bool outdoors;          // A roof dulls it, and it does not reach where the sky's light does not.
    LiquidMotion flow;
} Ambient;

typedef struct {
    Kind kind; // A block, an item, an entity type, a material or a tag.
    const Definition *definition;
} CueSubject;

typedef struct Cue {
    Definition definition;
    Clip *clips[CUE_MAX_SOUNDS]; // The Content's.
    int clip_count;
    float volume[2], pitch[2]; // The least and the most.
    float range;               // In blocks.
    Category category;
    const char *subtitle; // A phrase, or NULL.
    Occasion occasion;
    const Ambient *ambient; // Or NULL.
    CueSubject *subjects;   // What it is for; with none, it is for anything.
    size_t subject_count;
} Cue;

typedef struct Music {
    Clip *pieces[MUSIC_MAX_PIECES]; // The Content's.
    int count;
} Music;

// What a sound is about. Any may be NULL.
typedef struct {
    const BlockState *block;
    const Definition *item, *entity;
} Subject;

bool cue_names(const Cue *cue, Subject subject); // False if it has no subjects.
// The cue that names the subject; or else that of the block's material; or else one that is for anything. Of
// equals, the last to load. May be NULL.
const Cue *cue_for(const Content *content, Occasion occasion, Subject subject);
