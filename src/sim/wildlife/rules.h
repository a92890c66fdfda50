// rules.h: the files in spawns/, which say where and when creatures appear of their own accord.
#pragma once
#include "content/load/load.h"
#include "voxel/motion/collision.h"

enum { SPAWN_NEAREST = 16, SPAWN_FURTHEST = 96, SPAWN_MAX_GROUP = 16, SPAWN_MAX_CAP = 64 };

// It borrows from the content.
typedef struct {
    const Definition *definition;
    const EntityType *type;
    Json dimensions, biomes, components; // Each may be absent.
    const Tag *ground;                   // NULL for any opaque block.
    const Definition *particles;         // May be NULL.
    BodySize size;
    int light[2], sky[2], height[2], group[2], distance[2], cap;
    float time[2], seconds;
    bool monster;
} SpawnRule;

extern const Field SPAWN_RULE_FIELDS[];

// False if it has an error.
bool spawn_rule_read(SpawnRule *rule, const Content *content, const Definition *of, Json json,
                     Problems *problems);

bool spawn_rule_holds_at_hour(const SpawnRule *rule, float hour);
bool spawn_rule_holds_in_light(const SpawnRule *rule, Light light, float hour);
bool spawn_rule_holds_in_biome(const SpawnRule *rule, const Content *content, const char *id); // May be NULL.
bool spawn_rule_holds_in_world(const SpawnRule *rule, const Content *content, const char *path);
