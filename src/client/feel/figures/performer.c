#include "client/feel/figures/performer.h"

#include "client/feel/figures/actor.h"

_Static_assert((int)ROLE_CLIMB + 1 == (int)POSTURES, "a posture is also an index of a rig's roles");

static const float LEAP = 8;            // Blocks in one frame; any further is no walk.
static const float LEAST_SPEED = 0.12F; // Below it, one stands.
static const float RUN_PACES = 1.6F, RUN_MADE_FOR = 2.2F, NECK_TURN = 75;
static const float FLUSH_SECONDS = 0.45F, LUNGE_SECONDS = 0.3F, FALL_SECONDS = 0.4F, LIE_SECONDS = 0.6F;
static const float GESTURE_SECONDS = 0.6F, TALK_SECONDS = 2; // The first is for an animation with no length.
static const float EARSHOT = 24, HUSH[2] = {7, 20}, COUNTERS_WRAP = 3600;

uint64_t performer_identity(const PuppetState *state) { return hash_bytes(TEXT_KEY(state->ref)); }

void performer_init(Performer *performer, const Rig *rig, const MirrorPuppet *puppet) {
    uint64_t identity = performer_identity(&puppet->state);
    size_t variant = identity % rig->skin_count;
    *performer = (Performer){rig,           &rig->skins[variant], identity,
                             puppet->shown, .yaw = puppet->yaw,   .molang.random = {identity}};
    MolangState *state = &performer->molang;
    state->queries[QUERY_VARIANT] = (float)variant;
    state->queries[QUERY_LIFE_TIME] = 60 * random_unit(&state->random); // Or a flock would breathe as one.
    performer->hush = HUSH[1] * random_unit(&state->random);
    if (rig->initialize) molang_run(rig->initialize, state);
}

static void count_on(float *counter, float by) { *counter = fmodf(*counter + by, COUNTERS_WRAP); }

static void sense_motion(Performer *performer, const MirrorPuppet *puppet, float seconds) {
    float *queries = performer->molang.queries;
    Vec3 way = position_delta(performer->feet, puppet->shown);
    if (puppet->state.parent || glms_vec3_norm(way) > LEAP) way = glms_vec3_zero();
    float covered = puppet->state.posture == POSTURE_CLIMB ? glms_vec3_norm(way) : hypotf(way.x, way.z);
    if (seconds > 0) {
        queries[QUERY_GROUND_SPEED] = ease(queries[QUERY_GROUND_SPEED], covered / seconds, 12, seconds);
        queries[QUERY_VERTICAL_SPEED] = ease(queries[QUERY_VERTICAL_SPEED], way.y / seconds, 12, seconds);
        queries[QUERY_YAW_SPEED] = remainderf(puppet->yaw - performer->yaw, 360) / seconds;
    }
    queries[QUERY_IS_MOVING] = queries[QUERY_GROUND_SPEED] > LEAST_SPEED;
    queries[QUERY_MODIFIED_MOVE_SPEED] = fminf(queries[QUERY_GROUND_SPEED] / (2 * performer->rig->pace), 1);
    count_on(&queries[QUERY_WALK_DISTANCE], covered);
    count_on(&queries[QUERY_MODIFIED_DISTANCE_MOVED], 4 * covered / puppet->state.scale);
    performer->stride += covered;
    performer->feet = puppet->shown;
    performer->yaw = puppet->yaw;
}

static const BlockState *footing_of(const Performer *performer, const Mirror *mirror) {
    return terrain_state(&mirror->terrain,
                         position_block(position_moved(performer->feet, vec3_of(0, -0.05F, 0))));
}

static void sense_state(Performer *performer, const PuppetState *state, const Audience *audience) {
    const Mirror *mirror = &audience->client->mirror;
    float *queries = performer->molang.queries;
    performer->size = state->size;
    performer->scale = state->scale;
    performer->posture = state->posture;
    performer->held = state->held;
    performer->carried = state->parent;
    queries[QUERY_IS_ON_GROUND] = footing_of(performer, mirror)->solid || state->parent;
    queries[QUERY_IS_IN_WATER] = body_in_liquid(&mirror->terrain, performer->feet, 0.1F);
    queries[QUERY_IS_SWIMMING] = state->posture == POSTURE_SWIM;
    queries[QUERY_IS_SITTING] = state->posture == POSTURE_SIT;
    queries[QUERY_IS_SLEEPING] = state->posture == POSTURE_SLEEP;
    queries[QUERY_IS_EATING] = state->posture == POSTURE_EAT;
    queries[QUERY_IS_RIDING] = state->parent != 0;
    queries[QUERY_IS_BABY] = state->scale < 1;
    queries[QUERY_IS_ALIVE] = 1;
    queries[QUERY_IS_ITEM_EQUIPPED] = state->held != STATE_NONE;
    queries[QUERY_HEALTH_SHARE] = state->health;
    queries[QUERY_MODEL_SCALE] = state->scale;
    queries[QUERY_BODY_Y_ROTATION] = performer->yaw;
    queries[QUERY_TIME_OF_DAY] = (float)(mirror->time.ticks % DAY_TICKS) / DAY_TICKS;
    queries[QUERY_DISTANCE_FROM_CAMERA] = distance_between(audience->client->camera.eye, performer->feet);
    for (uint32_t i = 0; i < state->variable_count; i++)
        molang_assign(&performer->molang, (int)state->variables[i].slot, state->variables[i].value);
}

static void turn_head(Performer *performer, float yaw, float pitch, float seconds) {
    float *queries = performer->molang.queries;
    queries[QUERY_HEAD_X_ROTATION] =
        ease(queries[QUERY_HEAD_X_ROTATION], glm_clamp(-pitch, -60, 60), 9, seconds);
    queries[QUERY_HEAD_Y_ROTATION] = ease(queries[QUERY_HEAD_Y_ROTATION],
                                          glm_clamp(remainderf(yaw, 360), -NECK_TURN, NECK_TURN), 9, seconds);
}

static void choose_gait(Performer *performer) {
    const Animation *const *roles = performer->rig->roles;
    const float *queries = performer->molang.queries;
    Role role = performer->posture == POSTURE_AIM ? ROLE_IDLE : (Role)performer->posture;
    float paces = queries[QUERY_GROUND_SPEED] / (performer->rig->pace * performer->scale), rate = 1;
    if (role == ROLE_IDLE || !roles[role]) {
        bool aloft = queries[QUERY_IS_ON_GROUND] == 0 && queries[QUERY_IS_IN_WATER] == 0;
        if (aloft && roles[ROLE_FLY]) {
            role = ROLE_FLY;
        } else if (queries[QUERY_IS_MOVING] == 0 || !roles[ROLE_WALK]) {
            role = ROLE_IDLE;
        } else if (paces > RUN_PACES && roles[ROLE_RUN]) {
            role = ROLE_RUN;
            rate = fminf(paces / RUN_MADE_FOR, 2);
        } else {
            role = ROLE_WALK;
            rate = glm_clamp(paces, 0.4F, 3);
        }
    }
    layers_keep(performer, roles[role], BLEND_ADD, rate);
}

static bool is_gait(const Rig *rig, const Animation *animation) {
    for (Role role = 0; animation && role <= ROLE_FLY; role++)
        if (role != ROLE_AIM && rig->roles[role] == animation) return true;
    return false;
}

static void choose_layers(Performer *performer, const MirrorPuppet *puppet) {
    const Rig *rig = performer->rig;
    size_t number = puppet->state.animation;
    const Animation *kept =
        number && number <= rig->repertoire->count ? &rig->repertoire->animations[number - 1] : NULL;
    if (!is_gait(rig, kept)) choose_gait(performer);
    for (int i = 0; i < RIG_MAX_CONSTANT; i++) layers_keep(performer, rig->constant[i], BLEND_ADD, 1);
    if (performer->posture == POSTURE_AIM) layers_keep(performer, rig->roles[ROLE_AIM], BLEND_OVER, 1);
    else if (puppet->speech && puppet->spoken < TALK_SECONDS && performer->posture <= POSTURE_SIT)
        layers_keep(performer, rig->roles[ROLE_TALK], BLEND_OVER, 1);
    layers_keep(performer, kept, is_gait(rig, kept) ? BLEND_ADD : BLEND_OVER, 1);
}

static void make_noise(Performer *performer, const Audience *audience) {
    const Rig *rig = performer->rig;
    bool heard = performer->molang.queries[QUERY_DISTANCE_FROM_CAMERA] < EARSHOT;
    if ((performer->hush -= audience->seconds) < 0) {
        performer->hush = glm_lerp(HUSH[0], HUSH[1], random_unit(&performer->molang.random));
        if (heard && performer->posture != POSTURE_HIDE && performer->posture != POSTURE_SLEEP)
            layers_sound(performer, audience, rig->cues[VOICE_IDLE]);
    }
    if (performer->stride < 0.6F + performer->size.height / 2) return;
    performer->stride = 0;
    const BlockState *ground = footing_of(performer, &audience->client->mirror);
    if (heard && ground->solid && (rig->roles[ROLE_WALK] || rig->cues[VOICE_STEP]))
        array_push(&audience->client->happenings,
                   (Happening){HAPPEN_STEP, performer->feet, ground->id, .cue = rig->cues[VOICE_STEP]});
}

static void pass_time(Performer *performer, bool topples, const Audience *audience) {
    float seconds = audience->seconds, *queries = performer->molang.queries;
    performer->flush = fmaxf(performer->flush - seconds / FLUSH_SECONDS, 0);
    performer->lunge = fmaxf(performer->lunge - seconds / LUNGE_SECONDS, 0);
    performer->fallen = glm_clamp_zo(performer->fallen + (topples ? seconds : -seconds) / FALL_SECONDS);
    queries[QUERY_HURT_TIME] = 10 * performer->flush;
    queries[QUERY_DELTA_TIME] = seconds;
    count_on(&queries[QUERY_LIFE_TIME], seconds);
    if (performer->rig->pre_animation) molang_run(performer->rig->pre_animation, &performer->molang);
    layers_advance(performer, audience);
}

void performer_follow(Performer *performer, const MirrorPuppet *puppet, const Audience *audience) {
    const PuppetState *state = &puppet->state;
    bool is_new = performer->scale == 0, sleeps = state->posture == POSTURE_SLEEP;
    bool topples = sleeps && !performer->rig->roles[ROLE_SLEEP];
    sense_motion(performer, puppet, audience->seconds);
    sense_state(performer, state, audience);
    turn_head(performer, sleeps ? 0 : state->head_yaw, sleeps ? 0 : state->pose.pitch, audience->seconds);
    choose_layers(performer, puppet);
    for (int i = 0; is_new && i < performer->layer_count; i++) { // It was at this before it came into sight.
        Layer *layer = &performer->layers[i];
        layer->weight = 1;
        layer->time = performer->molang.queries[QUERY_LIFE_TIME];
        layer->started = true;
        if (layer->animation->length > 0 && layer->animation->loop == LOOP_REPEAT)
            layer->time = fmodf(layer->time, layer->animation->length);
    }
    if (is_new) performer->fallen = topples;
    make_noise(performer, audience);
    pass_time(performer, topples, audience);
}

bool performer_fall(Performer *performer, const Audience *audience) {
    const Animation *own = performer->rig->roles[ROLE_DIE];
    bool lies = performer->posture == POSTURE_SLEEP && performer->rig->roles[ROLE_SLEEP];
    performer->molang.queries[QUERY_IS_ALIVE] = performer->molang.queries[QUERY_MODIFIED_MOVE_SPEED] = 0;
    turn_head(performer, 0, 0, audience->seconds);
    Role role = own ? ROLE_DIE : ROLE_IDLE;
    if (lies) role = ROLE_SLEEP;
    layers_keep(performer, performer->rig->roles[role], BLEND_ADD,
                role == ROLE_IDLE ? 0 : 1); // Idling freezes.
    pass_time(performer, !own && !lies, audience);
    performer->flush = fmaxf(performer->flush, 0.5F);
    return (performer->dying -= audience->seconds) > 0;
}

static void gesture(Performer *performer, const Animation *animation) {
    if (animation)
        layers_play(performer, animation, animation->length > 0 ? animation->length : GESTURE_SECONDS);
}

void performer_react(Performer *performer, Happening *happening) {
    const Rig *rig = performer->rig;
    switch (happening->kind) {
    case HAPPEN_SWING:
        happening->cue = rig->cues[VOICE_ATTACK];
        performer->lunge = !rig->roles[ROLE_ATTACK];
        gesture(performer, rig->roles[ROLE_ATTACK]);
        break;
    case HAPPEN_HURT:
        happening->cue = rig->cues[VOICE_HURT];
        performer->flush = 1;
        gesture(performer, rig->roles[ROLE_HURT]);
        break;
    case HAPPEN_DIE:
        happening->cue = rig->cues[VOICE_DIE];
        for (int i = 0; i < performer->layer_count; i++) performer->layers[i].left = 0;
        // What neither walks nor has a death of its own is a thing, and just breaks.
        if (rig->roles[ROLE_DIE]) performer->dying = fminf(rig->roles[ROLE_DIE]->length, 10) + LIE_SECONDS;
        else if (rig->roles[ROLE_WALK] || rig->head != NO_BONE) performer->dying = FALL_SECONDS + LIE_SECONDS;
        break;
    case HAPPEN_ANIMATE:
        if (happening->type < rig->repertoire->count)
            gesture(performer, &rig->repertoire->animations[happening->type]);
        break;
    default: break;
    }
}
