// The animations that a performer is playing, and the pose that they add up to.
#include "client/feel/facets.h"
#include "client/feel/figures/performer.h"

static const float FADE_SECONDS = 0.2F, ONSET_SECONDS = 0.06F; // A blow must not be late.
static const float CLOCK_WRAP = 3600; // For one with no length. Most periods divide it.

static Layer *layer_of(Performer *performer, const Animation *animation, Blend blend) {
    Layer *layers = performer->layers;
    for (Layer *layer = layers; layer < layers + performer->layer_count; layer++)
        if (layer->animation == animation && layer->blend == blend) return layer;
    if (!animation || performer->layer_count == PERFORMER_MAX_LAYERS) return NULL;
    int at = performer->layer_count++;
    for (; blend == BLEND_ADD && at > 0 && layers[at - 1].blend == BLEND_OVER; at--)
        layers[at] = layers[at - 1];
    layers[at] = (Layer){animation, blend, .rate = 1};
    return &layers[at];
}

// The least time that can be left marks it as wanted for this frame alone.
void layers_keep(Performer *performer, const Animation *animation, Blend blend, float rate) {
    Layer *layer = layer_of(performer, animation, blend);
    if (layer) {
        layer->rate = rate;
        layer->left = fmaxf(layer->left, FLT_MIN);
    }
}

void layers_play(Performer *performer, const Animation *animation, float seconds) {
    Layer *layer = layer_of(performer, animation, BLEND_OVER);
    if (layer) *layer = (Layer){animation, BLEND_OVER, .weight = layer->weight, .rate = 1, .left = seconds};
}

void layers_sound(const Performer *performer, const Audience *audience, StateId cue) {
    if (cue) array_push(&audience->client->happenings, (Happening){HAPPEN_CUE, performer->feet, .type = cue});
}

static void set_off(Performer *performer, const AnimationEffect *effect, const Audience *audience) {
    if (effect->script) molang_run(effect->script, &performer->molang);
    layers_sound(performer, audience, effect->cue);
    const ParticleType *type = (const ParticleType *)content_definition(audience->client->mirror.content,
                                                                        KIND_PARTICLE, effect->particles);
    if (!type) return;
    Vec3 at = vec3_of(0, performer->size.height / 2, 0);
    if (effect->at) {
        mat4s bones[RIG_MAX_BONES];
        performer_pose(performer, performer->feet, bones);
        at = glms_mat4_mulv3(bones[effect->at->bone], effect->at->at, 1);
    }
    if (!(glms_vec3_norm(at) < CELL_HALF)) return; // Molang can put a bone anywhere.
    particles_burst(audience->particles, &type->burst, speck_of(type), position_moved(performer->feet, at),
                    glms_vec3_zero());
}

static void run_clock(Performer *performer, Layer *layer, const Audience *audience) {
    const Animation *animation = layer->animation;
    float before = layer->time, length = animation->length;
    performer->molang.queries[QUERY_ANIM_TIME] = before;
    float now = animation->time_update ? fmaxf(molang_run(animation->time_update, &performer->molang), 0)
                                       : before + audience->seconds * layer->rate;
    bool repeats = length <= 0 || animation->loop == LOOP_REPEAT;
    layer->time = repeats ? fmodf(now, length > 0 ? length : CLOCK_WRAP) : fminf(now, length);
    bool wrapped =
        repeats && (layer->time < before || (!animation->time_update && length > 0 && now >= length));
    for (size_t i = 0; layer->left > 0 && i < animation->effect_count; i++) {
        bool ahead = animation->effects[i].time > before || !layer->started;
        bool reached = animation->effects[i].time <= layer->time;
        if (wrapped ? ahead || reached : ahead && reached)
            set_off(performer, &animation->effects[i], audience);
    }
    layer->started = true;
}

void layers_advance(Performer *performer, const Audience *audience) {
    for (int i = performer->layer_count; i-- > 0;) {
        Layer *layer = &performer->layers[i];
        run_clock(performer, layer, audience);
        float fade = layer->left > FLT_MIN ? ONSET_SECONDS : FADE_SECONDS;
        if (layer->left <= 0) fade = -FADE_SECONDS;
        layer->weight = glm_clamp_zo(layer->weight + audience->seconds / fade);
        if (layer->weight <= 0 && layer->left <= 0)
            memmove(layer, layer + 1, (size_t)(--performer->layer_count - i) * sizeof *layer);
        else layer->left = fmaxf(layer->left - fmaxf(audience->seconds, FLT_MIN), 0);
    }
}

static mat4s body_place(const Performer *performer, Position eye) {
    float fallen = performer->fallen * performer->fallen, lunge = sinf(performer->lunge * GLM_PIf);
    mat4s place = place_turned(glms_translate_make(position_delta(eye, performer->feet)), 1, -performer->yaw);
    if (fallen > 0) // It comes to rest on its side, about where it stood.
        place = place_turned(place_moved(place, -0.4F * fallen * performer->size.height,
                                         fallen * performer->size.width / 2.5F, 0),
                             2, -90 * fallen);
    if (lunge > 0) place = place_turned(place_moved(place, 0, 0, -0.25F * lunge), 0, -12 * lunge);
    return place_scaled(place, performer->scale * performer->rig->scale);
}

void performer_pose(const Performer *performer, Position eye, mat4s bones[RIG_MAX_BONES]) {
    const Rig *rig = performer->rig;
    BonePose pose[RIG_MAX_BONES];
    MolangState state = performer->molang;
    pose_rest(pose, rig->skeleton->bone_count);
    for (const Layer *layer = performer->layers; layer < performer->layers + performer->layer_count; layer++)
        animation_apply(layer->animation, layer->time, layer->blend, glm_smoothstep(0, 1, layer->weight),
                        &state, pose);
    if (rig->head != NO_BONE) {
        pose[rig->head].channels[CHANNEL_ROTATION].x += state.queries[QUERY_HEAD_X_ROTATION];
        pose[rig->head].channels[CHANNEL_ROTATION].y += state.queries[QUERY_HEAD_Y_ROTATION];
    }
    pose_place(rig->skeleton, pose, body_place(performer, eye), bones);
}
