// Plays the ambient cues, each as strongly as the surroundings call for.
#include "audio/state.h"

static const float FEEL_SECONDS = 0.25F, FAINT = 0.01F;
static const float PLENTY = 24; // Of blocks. One alone is half as strong.

void backdrop_init(Backdrop *backdrop, const Content *content) {
    *backdrop = (Backdrop){0};
    const Registry *cues = &content->registries[KIND_CUE];
    for (size_t i = 0; i < registry_count(cues); i++) {
        const Cue *cue = registry_at(cues, i);
        if (cue->ambient) backdrop->cues[backdrop->count++] = cue;
    }
}

static float strength_of(const Ambient *ambient, const Surroundings *surroundings) {
    float strength = ambient->outdoors ? surroundings->outdoors : 1;
    for (int sense = 0; sense < SENSES; sense++) {
        if (ambient->with >> sense & 1) strength *= surroundings->senses[sense];
        if (ambient->without >> sense & 1) strength *= 1 - surroundings->senses[sense];
    }
    return strength;
}

static void shelter(Sounding *sounding, const Cue *cue, const Surroundings *surroundings) {
    if (!cue->ambient->outdoors) return;
    sounding->dullness = surroundings->shelter;
    sounding->volume *= 1 - surroundings->shelter / 2;
}

static void add_loop(Audio *audio, int index, float strength) {
    Backdrop *backdrop = &audio->backdrop;
    const Cue *cue = backdrop->cues[index];
    if (!backdrop->loops[index].cue) backdrop->loops[index] = audio_choose(audio, cue);
    Sounding loop = backdrop->loops[index];
    loop.volume *= strength;
    shelter(&loop, cue, &backdrop->surroundings);
    if (cue->subject_count) {
        // Between two lakes the middle is at the listener, and the radius keeps it as far as the nearer
        // shore.
        const Sighting *sighting = &backdrop->survey.found.sightings[index];
        float distance = glms_vec3_norm(sighting->middle);
        Vec3 place = glms_vec3_scale(sighting->middle, MIN(sighting->nearest / MAX(distance, FAINT), 1));
        loop.placed = true;
        loop.position = position_moved(backdrop->survey.found.origin, place);
        loop.radius = sqrtf(MAX(glm_pow2(sighting->nearest) - glms_vec3_norm2(place), 0));
        loop.range = MIN(loop.range, SURVEY_REACH);
    }
    Orders *orders = &audio->orders;
    if (sounding_loudness(&loop, &orders->listener) > cue->volume[0] / 5)
        captions_add(audio, cue->subtitle, &loop);
    if (loop.clip && orders->loop_count < LOOPS_MAX)
        orders->loops[orders->loop_count++] = sounding_retain(loop);
}

// Its clock runs as fast as it is strong, so there are fewer birds at dusk, and not quieter ones.
static void play_now_and_then(Audio *audio, int index, float seconds) {
    Backdrop *backdrop = &audio->backdrop;
    const Cue *cue = backdrop->cues[index];
    float *wait = &backdrop->waits[index], chance = random_unit(&audio->random);
    if (*wait <= 0) *wait = glm_lerp(cue->ambient->every[0], cue->ambient->every[1], chance);
    if ((*wait -= seconds) > 0) return;
    Sounding shot = audio_choose(audio, cue);
    shelter(&shot, cue, &backdrop->surroundings);
    Vec3 way = look_direction(chance * 360, (float)random_between(&audio->random, -10, 30));
    shot.placed = true;
    shot.position =
        cue->subject_count
            ? position_moved(backdrop->survey.found.origin, backdrop->survey.found.sightings[index].any)
            : position_moved(audio->orders.listener.eye, glms_vec3_scale(way, cue->range / 4));
    audio_play(audio, cue->subtitle, shot);
}

void backdrop_play(Audio *audio, const Mirror *mirror, float seconds) {
    Backdrop *backdrop = &audio->backdrop;
    Listener *listener = &audio->orders.listener;
    if ((backdrop->stale -= seconds) <= 0) {
        backdrop->surroundings = surroundings_at(mirror, listener->eye);
        backdrop->stale = FEEL_SECONDS;
    }
    listener->echo = backdrop->surroundings.echo;
    listener->room = backdrop->surroundings.room;
    SurveyDesc wanted = {backdrop->cues, backdrop->count, .random = &audio->random};
    for (int i = 0; i < backdrop->count; i++) {
        const Cue *cue = backdrop->cues[i];
        float strength = strength_of(cue->ambient, &backdrop->surroundings);
        float blocks = (float)backdrop->survey.found.sightings[i].count;
        wanted.wanted |= (uint64_t)(strength > FAINT) << i;
        if (cue->subject_count) strength *= blocks > 0 ? 0.5F + 0.5F * MIN(blocks / PLENTY, 1) : 0;
        if (strength <= FAINT) backdrop->loops[i].cue = STATE_NONE;
        else if (cue->ambient->every[0] > 0) play_now_and_then(audio, i, seconds * strength);
        else add_loop(audio, i, strength);
    }
    survey_advance(&backdrop->survey, &wanted, &mirror->terrain, listener->eye, seconds);
}
