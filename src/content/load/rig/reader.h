// reader.h: turns Blockbench's Bedrock files into the parts of a rig.
#pragma once
#include "content/load/loader.h"
#include "content/rig/rig.h"

// A file that is wrong all through is given up after so many, which is more than anyone would read.
enum { RIG_MAX_PROBLEMS = 32 };

typedef struct {
    ARRAY(BoneQuad) quads;
    int cubes;
    float texture_size[2];
} Cubes;

// What a bone gives to its cubes.
typedef struct {
    int index;
    bool mirror;
    float inflate;
    mat4s place;
} CubeOwner;

extern const Field GEOMETRY_FILE_FIELDS[], CUBE_FIELDS[], ANIMATION_FILE_FIELDS[];

#define POINT_FIELD(Struct, member) FIELD(Struct, member, FIELD_FLOAT), .min = -1e5, .max = 1e5, .count = 3

// geometry.c and cubes.c. With `identifier` absent it reads the file's first geometry. NULL on an error.
const Skeleton *geometry_read(Json file, Json identifier, Arena *arena, Problems *problems);
bool cubes_read(Cubes *cubes, Json cube, const CubeOwner *owner, Problems *problems);

// animations.c and tracks.c
typedef struct {
    Content *content;
    const Skeleton *skeleton;
    Repertoire *repertoire;
    Problems *problems;
    size_t keyframes;
} AnimationReader;

void animations_read(AnimationReader *reader, Json file); // Leaves out those with errors.
bool tracks_read(AnimationReader *reader, Json bones, Animation *animation);
bool tracks_read_amount(const AnimationReader *reader, Json value, Amount *out);
bool tracks_read_time(Json member, float *out, Problems *problems);        // From its key.
const Molang *tracks_read_code(const AnimationReader *reader, Json value); // NULL if it is absent or wrong.
