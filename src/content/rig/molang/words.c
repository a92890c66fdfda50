// Molang's operators, functions and queries.
#include <cglm/util.h>

#include "content/rig/molang/tree.h"

enum { MOST_DICE = 64 };

// A clock that has run for an hour would otherwise lose its fractions of a degree on the way to radians.
static float radians(float degrees) { return glm_rad(fmodf(degrees, 360)); }
static float least_angle(float degrees) { return degrees - 360 * floorf(degrees / 360 + 0.5F); }

// Each row: the name in C, that in Molang, how many numbers it takes, and its value for the numbers `a`.
#define PURE_FUNCTIONS(X)                                                                                    \
    X(add, "+", 2, a[0] + a[1])                                                                              \
    X(subtract, "-", 2, a[0] - a[1])                                                                         \
    X(multiply, "*", 2, a[0] * a[1])                                                                         \
    X(divide, "/", 2, a[1] != 0 ? a[0] / a[1] : 0)                                                           \
    X(below, "<", 2, a[0] < a[1])                                                                            \
    X(at_most, "<=", 2, a[0] <= a[1])                                                                        \
    X(above, ">", 2, a[0] > a[1])                                                                            \
    X(at_least, ">=", 2, a[0] >= a[1])                                                                       \
    X(same, "==", 2, a[0] == a[1])                                                                           \
    X(differs, "!=", 2, a[0] != a[1])                                                                        \
    X(abs, "math.abs", 1, fabsf(a[0]))                                                                       \
    X(acos, "math.acos", 1, glm_deg(acosf(a[0])))                                                            \
    X(asin, "math.asin", 1, glm_deg(asinf(a[0])))                                                            \
    X(atan, "math.atan", 1, glm_deg(atanf(a[0])))                                                            \
    X(atan2, "math.atan2", 2, glm_deg(atan2f(a[0], a[1])))                                                   \
    X(ceil, "math.ceil", 1, ceilf(a[0]))                                                                     \
    X(clamp, "math.clamp", 3, fminf(fmaxf(a[0], a[1]), a[2]))                                                \
    X(copy_sign, "math.copy_sign", 2, copysignf(a[0], a[1]))                                                 \
    X(cos, "math.cos", 1, cosf(radians(a[0])))                                                               \
    X(exp, "math.exp", 1, expf(a[0]))                                                                        \
    X(floor, "math.floor", 1, floorf(a[0]))                                                                  \
    X(hermite_blend, "math.hermite_blend", 1, (3 - 2 * a[0]) * a[0] * a[0])                                  \
    X(inverse_lerp, "math.inverse_lerp", 3, a[0] != a[1] ? (a[2] - a[0]) / (a[1] - a[0]) : 0)                \
    X(lerp, "math.lerp", 3, glm_lerp(a[0], a[1], a[2]))                                                      \
    X(lerprotate, "math.lerprotate", 3, a[0] + least_angle(a[1] - a[0]) * a[2])                              \
    X(ln, "math.ln", 1, logf(a[0]))                                                                          \
    X(max, "math.max", 2, fmaxf(a[0], a[1]))                                                                 \
    X(min, "math.min", 2, fminf(a[0], a[1]))                                                                 \
    X(min_angle, "math.min_angle", 1, least_angle(a[0]))                                                     \
    X(mod, "math.mod", 2, fmodf(a[0], a[1]))                                                                 \
    X(pi, "math.pi", 0, ((void)a, GLM_PIf))                                                                  \
    X(pow, "math.pow", 2, powf(a[0], a[1]))                                                                  \
    X(round, "math.round", 1, roundf(a[0]))                                                                  \
    X(sign, "math.sign", 1, glm_signf(a[0]))                                                                 \
    X(sin, "math.sin", 1, sinf(radians(a[0])))                                                               \
    X(sqrt, "math.sqrt", 1, sqrtf(a[0]))                                                                     \
    X(trunc, "math.trunc", 1, truncf(a[0]))

#define AS_FUNCTION(id, name, arity, value)                                                                  \
    static float do_##id(const float *a) { return (float)(value); }
PURE_FUNCTIONS(AS_FUNCTION)

static float any_number(const float *a, Random *random) { return glm_lerp(a[0], a[1], random_unit(random)); }

static float any_whole(const float *a, Random *random) {
    return roundf(a[0]) + floorf(random_unit(random) * (roundf(a[1]) - roundf(a[0]) + 1));
}

static float roll(const float *a, Random *random, float (*die)(const float *, Random *)) {
    float sum = 0;
    for (int i = 0; i < MOST_DICE && (float)i < a[0]; i++) sum += die(a + 1, random);
    return sum;
}
static float roll_numbers(const float *a, Random *random) { return roll(a, random, any_number); }
static float roll_wholes(const float *a, Random *random) { return roll(a, random, any_whole); }

#define AS_ROW(id, name, arity, value) {name, arity, .pure = do_##id},
static const MolangFunction FUNCTIONS[] = {{"math.random", 2, .chance = any_number},
                                           {"math.random_integer", 2, .chance = any_whole},
                                           {"math.die_roll", 3, .chance = roll_numbers},
                                           {"math.die_roll_integer", 3, .chance = roll_wholes},
                                           PURE_FUNCTIONS(AS_ROW)};

static const struct {
    const char *name;
    Query query;
} QUERY_NAMES[] = {
    {"anim_time", QUERY_ANIM_TIME},
    {"life_time", QUERY_LIFE_TIME},
    {"delta_time", QUERY_DELTA_TIME},
    {"ground_speed", QUERY_GROUND_SPEED},
    {"vertical_speed", QUERY_VERTICAL_SPEED},
    {"yaw_speed", QUERY_YAW_SPEED},
    {"walk_distance", QUERY_WALK_DISTANCE},
    {"modified_distance_moved", QUERY_MODIFIED_DISTANCE_MOVED},
    {"modified_move_speed", QUERY_MODIFIED_MOVE_SPEED},
    {"is_moving", QUERY_IS_MOVING},
    {"is_on_ground", QUERY_IS_ON_GROUND},
    {"is_in_water", QUERY_IS_IN_WATER},
    {"is_swimming", QUERY_IS_SWIMMING},
    {"is_sitting", QUERY_IS_SITTING},
    {"is_sleeping", QUERY_IS_SLEEPING},
    {"is_eating", QUERY_IS_EATING},
    {"is_riding", QUERY_IS_RIDING},
    {"is_baby", QUERY_IS_BABY},
    {"is_alive", QUERY_IS_ALIVE},
    {"is_item_equipped", QUERY_IS_ITEM_EQUIPPED},
    {"health_share", QUERY_HEALTH_SHARE},
    {"hurt_time", QUERY_HURT_TIME},
    {"body_y_rotation", QUERY_BODY_Y_ROTATION},
    {"head_x_rotation", QUERY_HEAD_X_ROTATION},
    {"head_y_rotation", QUERY_HEAD_Y_ROTATION},
    {"target_x_rotation", QUERY_HEAD_X_ROTATION},
    {"target_y_rotation", QUERY_HEAD_Y_ROTATION},
    {"model_scale", QUERY_MODEL_SCALE},
    {"time_of_day", QUERY_TIME_OF_DAY},
    {"distance_from_camera", QUERY_DISTANCE_FROM_CAMERA},
    {"variant", QUERY_VARIANT},
};

const MolangFunction *molang_function(const char *name, NearMatch *near) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (text_equal(name, FUNCTIONS[i].name)) return &FUNCTIONS[i];
    *near = (NearMatch){.word = name};
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) near_match_offer(near, FUNCTIONS[i].name);
    return NULL;
}

int molang_query(const char *name, NearMatch *near) {
    for (size_t i = 0; i < COUNT_OF(QUERY_NAMES); i++)
        if (text_equal(name, QUERY_NAMES[i].name)) return (int)QUERY_NAMES[i].query;
    *near = (NearMatch){.word = name};
    for (size_t i = 0; i < COUNT_OF(QUERY_NAMES); i++) near_match_offer(near, QUERY_NAMES[i].name);
    return -1;
}
