// The curves by which GeckoLib's keyframes ease. Each is given as it eases in.
#include "content/rig/animation.h"

typedef struct Curve {
    const char *name;
    float (*at)(float share, float argument);
    float usual; // Its argument.
} Curve;

#define UNUSED_ARGUMENT __attribute__((unused)) float argument

static float power(float t, float exponent) { return powf(t, exponent); }
static float sine(float t, UNUSED_ARGUMENT) { return 1 - cosf(t * GLM_PI_2f); }
static float circle(float t, UNUSED_ARGUMENT) { return 1 - sqrtf(1 - t * t); }
static float exponential(float t, UNUSED_ARGUMENT) { return t > 0 ? exp2f(10 * (t - 1)) : 0; }
static float stairs(float t, float steps) { return floorf(t * fmaxf(steps, 2)) / fmaxf(steps, 2); }
static float back(float t, float amount) { return t * t * (t + 1.70158F * amount * (t - 1)); }

static float elastic(float t, float swings) {
    return 1 - powf(cosf(t * GLM_PI_2f), 3) * cosf(t * swings * GLM_PIf);
}

// A fall, and then three arcs, each lower than the last by `spring`.
static float bounce(float t, float spring) {
    static const float MIDDLES[] = {0, 6, 9, 10.5F}, HALF_WIDTHS[] = {4, 2, 1, 0.5F}; // In elevenths.
    float lowest = INFINITY, height = 1;
    for (size_t i = 0; i < COUNT_OF(MIDDLES); i++, height *= spring)
        lowest = fminf(lowest, 1 - height * (1 - glm_pow2((11 * t - MIDDLES[i]) / HALF_WIDTHS[i])));
    return lowest;
}

static const Curve STEP = {"step", stairs, 2};
static const Curve CURVES[] = {{"Sine", sine, 0},       {"Quad", power, 2},      {"Cubic", power, 3},
                               {"Quart", power, 4},     {"Quint", power, 5},     {"Expo", exponential, 0},
                               {"Circ", circle, 0},     {"Elastic", elastic, 1}, {"Back", back, 1},
                               {"Bounce", bounce, 0.5F}};
static const char *const ENDS[] = {[EASE_IN] = "easeIn", [EASE_OUT] = "easeOut", [EASE_IN_OUT] = "easeInOut"};

bool easing_named(const char *name, const float *argument, Easing *out, Error *err) {
    *out = (Easing){.curve = text_equal_any_case(name, STEP.name) ? &STEP : NULL};
    for (const Curve *curve = CURVES; curve < CURVES + COUNT_OF(CURVES); curve++)
        for (EasedEnds ends = EASE_IN; ends <= EASE_IN_OUT; ends++) {
            char *whole = text_join(ENDS[ends], curve->name, "");
            if (text_equal_any_case(name, whole)) *out = (Easing){curve, .ends = ends};
            free(whole);
        }
    if (out->curve) out->argument = argument && out->curve->at != power ? *argument : out->curve->usual;
    return out->curve || text_equal_any_case(name, "linear") || text_equal_any_case(name, "none") ||
           error_set(err, "no easing \"%.40s\"; expected linear, step, or one such as easeInOutSine", name);
}

float easing_apply(Easing easing, float share) {
    if (!easing.curve) return share;
    float (*at)(float, float) = easing.curve->at;
    if (easing.ends == EASE_IN) return at(share, easing.argument);
    if (easing.ends == EASE_OUT) return 1 - at(1 - share, easing.argument);
    return share < 0.5F ? at(2 * share, easing.argument) / 2 : 1 - at(2 - 2 * share, easing.argument) / 2;
}
