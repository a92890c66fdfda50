#include "audio/state.h"
#include "core/os/system.h"

Audio *audio_create(const AudioDesc *desc) {
    Audio *audio = mem_alloc(1, sizeof *audio);
    audio->settings = desc->settings;
    audio->random.state = desc->seed ? desc->seed : system_random();
    audio->mixer = mixer_create(desc->loopback ? AUDIO_LOOPBACK_RATE : 0, random_next(&audio->random));
    return audio;
}

void audio_destroy(Audio *audio) {
    if (!audio) return;
    audio_forget(audio);
    mixer_destroy(audio->mixer);
    free(audio);
}

void audio_forget(Audio *audio) {
    if (!audio || !audio->content) return;
    audio->content = NULL;
    audio->caption_count = 0;
    map_deinit(&audio->last_chosen);
    survey_deinit(&audio->backdrop.survey);
    audio->orders.forget = true;
    mixer_give(audio->mixer, &audio->orders);
}

static void adopt(Audio *audio, const Content *content) {
    audio->content = content;
    backdrop_init(&audio->backdrop, content);
    Music *music = &audio->orders.music;
    for (int i = 0; content->music && i < content->music->count; i++)
        music->pieces[music->count++] = clip_retain(content->music->pieces[i]);
    audio->orders.has_music = true;
}

static float between(Audio *audio, const float range[2]) {
    return glm_lerp(range[0], range[1], random_unit(&audio->random));
}

static Clip *next_clip(Audio *audio, const Cue *cue) {
    if (cue->clip_count < 2) return cue->clips[0];
    MapEntry *last = map_insert(&audio->last_chosen, VALUE_KEY(cue->definition.first_state));
    last->number += (size_t)random_between(&audio->random, 1, cue->clip_count - 1);
    return cue->clips[last->number % (size_t)cue->clip_count];
}

Sounding audio_choose(Audio *audio, const Cue *cue) {
    Sounding sounding = {next_clip(audio, cue), cue->category, .in_world = true, .range = cue->range,
                         .cue = cue->definition.first_state};
    sounding.volume = between(audio, cue->volume);
    sounding.pitch = between(audio, cue->pitch);
    return sounding;
}

// Twenty items picked up at once should not be twenty times as loud.
static bool is_playing_there(const Orders *orders, const Sounding *sounding) {
    for (const Sounding *shot = orders->shots; shot < orders->shots + orders->shot_count; shot++)
        if (shot->cue == sounding->cue && shot->placed == sounding->placed &&
            (!shot->placed || distance_between(shot->position, sounding->position) < 2))
            return true;
    return false;
}

void audio_play(Audio *audio, const char *subtitle, Sounding sounding) {
    Orders *orders = &audio->orders;
    if (sounding_loudness(&sounding, &orders->listener) <= 0) return;
    captions_add(audio, subtitle, &sounding);
    if (sounding.clip && orders->shot_count < SHOTS_MAX && !is_playing_there(orders, &sounding))
        orders->shots[orders->shot_count++] = sounding_retain(sounding);
}

void audio_interface(Audio *audio, Occasion occasion) {
    const Cue *cue = audio && audio->content ? cue_for(audio->content, occasion, (Subject){0}) : NULL;
    if (!cue) return;
    Sounding sounding = audio_choose(audio, cue);
    sounding.in_world = false;
    audio_play(audio, cue->subtitle, sounding);
}

static Listener listener_for(const Settings *settings, const Client *client, bool paused) {
    const float volumes[CATEGORIES] = {[CATEGORY_EFFECTS] = settings->volume.effects,
                                       [CATEGORY_AMBIENCE] = settings->volume.ambience,
                                       [CATEGORY_INTERFACE] = settings->volume.interface,
                                       [CATEGORY_MUSIC] = settings->volume.music};
    Listener listener = {.paused = paused || !client};
    // Squared, so that half way along a slider is about half as loud to the ear.
    for (int i = 0; i < CATEGORIES; i++) listener.gains[i] = glm_pow2(settings->volume.master * volumes[i]);
    if (!client) return listener;
    listener.eye = client->camera.eye;
    listener.yaw = client->camera.yaw;
    listener.pitch = client->camera.pitch;
    listener.submerged = is_submerged(&client->mirror, listener.eye);
    return listener;
}

void audio_frame(Audio *audio, const AudioFrame *frame) {
    if (!audio) return;
    if (frame->content != audio->content || (audio->had_world && !frame->client)) audio_forget(audio);
    audio->had_world = frame->client != NULL;
    if (frame->content && !audio->content) adopt(audio, frame->content);
    const Client *client =
        audio->content && frame->client && frame->client->mirror.world ? frame->client : NULL;
    audio->orders.listener = listener_for(audio->settings, client, frame->paused);
    float seconds = frame->paused ? 0 : frame->seconds;
    captions_age(audio, seconds);
    if (client) happenings_play(audio, client);
    if (client) backdrop_play(audio, &client->mirror, seconds);
    mixer_give(audio->mixer, &audio->orders);
}

void audio_listen(Audio *audio, float *samples, size_t length) {
    mixer_listen(audio->mixer, samples, length);
}
