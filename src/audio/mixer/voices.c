#include "audio/mixer/voices.h"

static const float GLIDE_SECONDS = 0.6F, INAUDIBLE = 0.002F;

void voices_init(Voices *voices) {
    *voices = (Voices){0};
    for (Voice *voice = voices->pool; voice < voices->pool + VOICES; voice++) {
        alGenSources(1, &voice->source);
        alSourcei(voice->source, AL_SOURCE_RELATIVE, AL_TRUE);
    }
}

static void stop(Voice *voice) {
    alSourceStop(voice->source);
    alSourcei(voice->source, AL_BUFFER, AL_NONE);
    *voice = (Voice){.source = voice->source};
}

static size_t buffer_bytes(ALuint buffer) {
    ALint size = 0;
    if (buffer) alGetBufferi(buffer, AL_SIZE, &size);
    return (size_t)size;
}

static void drop_idle_buffers(Voices *voices) {
    for (size_t i = voices->buffers.entries.count; i-- > 0;) {
        uintptr_t address = *(uintptr_t *)voices->buffers.entries.items[i].key;
        Clip *clip = *(Clip **)voices->buffers.entries.items[i].key;
        ALuint buffer = (ALuint)voices->buffers.entries.items[i].number;
        bool playing = false;
        for (int k = 0; k < VOICES; k++) playing |= voices->pool[k].now.clip == clip;
        if (playing) continue;
        voices->bytes -= buffer_bytes(buffer);
        alDeleteBuffers(1, &buffer);
        map_remove(&voices->buffers, VALUE_KEY(address));
        clip_release(clip);
    }
}

void voices_deinit(Voices *voices) {
    for (Voice *voice = voices->pool; voice < voices->pool + VOICES; voice++) {
        stop(voice);
        alDeleteSources(1, &voice->source);
    }
    drop_idle_buffers(voices);
    map_deinit(&voices->buffers);
}

// A lossy encoding moves the two ends of a loop apart, and the step between them would tick on every turn.
static void close_seam(Sound *sound) {
    enum { BLEND = 256 };
    int channels = sound->channels;
    for (int channel = 0; sound->length > BLEND && channel < channels; channel++) {
        int16_t *last = &sound->samples[(sound->length - 1) * (size_t)channels + (size_t)channel];
        int step = sound->samples[channel] - (2 * *last - last[-channels]);
        for (int back = 0; back < BLEND; back++, last -= channels)
            *last = (int16_t)CLAMP(*last + step * (BLEND - back) / BLEND, INT16_MIN, INT16_MAX);
    }
}

static ALuint buffer_for(Voices *voices, Clip *clip, bool loops) {
    uintptr_t address = (uintptr_t)clip;
    const MapEntry *known = map_find(&voices->buffers, VALUE_KEY(address));
    if (known) return (ALuint)known->number;
    if (voices->bytes > VOICES_MAX_BYTES) drop_idle_buffers(voices);
    Error err;
    Sound decoded = {0};
    ALuint buffer = 0;
    if (clip->sound.samples || sound_decode(clip->encoded.items, clip->encoded.count, &decoded, &err)) {
        if (loops) close_seam(&decoded);
        alGenBuffers(1, &buffer);
        device_fill(buffer, clip->sound.samples ? &clip->sound : &decoded);
    } else log_line("%s: %s", clip->origin, err.message);
    sound_deinit(&decoded);
    voices->bytes += buffer_bytes(buffer);
    map_insert(&voices->buffers, VALUE_KEY(address))->number = buffer;
    clip_retain(clip);
    return buffer;
}

static float gain_of(const Sounding *sounding, const Listener *listener) {
    return sounding_loudness(sounding, listener) * listener->gains[sounding->category];
}

static Voice *voice_for(Voices *voices, const Listener *listener, float gain) {
    Voice *quietest = NULL;
    for (Voice *voice = voices->pool; voice < voices->pool + VOICES; voice++) {
        if (!voice->now.clip) return voice;
        bool held_up = voice->now.in_world && listener->paused;
        float its_gain = held_up ? 0 : gain_of(&voice->now, listener);
        if (!voice->loops && its_gain <= gain) {
            quietest = voice;
            gain = its_gain;
        }
    }
    return quietest;
}

// The voice is left paused, for `update` to set it going.
static void start(Voices *voices, const Listener *listener, const Sounding *sounding, bool loops) {
    float gain = gain_of(sounding, listener);
    Voice *voice = gain > INAUDIBLE ? voice_for(voices, listener, gain) : NULL;
    ALuint buffer = voice ? buffer_for(voices, sounding->clip, loops) : 0;
    if (!buffer) return;
    stop(voice);
    *voice = (Voice){voice->source, *sounding, *sounding, loops, .paused = true};
    alSourcei(voice->source, AL_BUFFER, (ALint)buffer);
    alSourcei(voice->source, AL_LOOPING, loops);
    alSourcei(voice->source, AL_SOURCE_SPATIALIZE_SOFT, sounding->placed ? AL_TRUE : AL_AUTO_SOFT);
    alSourcef(voice->source, AL_PITCH, sounding->pitch);
    if (loops) voice->now.volume = 0;
}

static void want_loops(Voices *voices, const Orders *orders) {
    for (Voice *voice = voices->pool; voice < voices->pool + VOICES; voice++) voice->wanted.volume = 0;
    for (const Sounding *loop = orders->loops; loop < orders->loops + orders->loop_count; loop++) {
        Voice *voice = voices->pool;
        while (voice < voices->pool + VOICES && !(voice->loops && voice->now.cue == loop->cue)) voice++;
        if (voice < voices->pool + VOICES) voice->wanted = *loop;
        else start(voices, &orders->listener, loop, true);
    }
}

static void glide(Sounding *now, const Sounding *wanted, float seconds) {
    float share = 1 - expf(-seconds / GLIDE_SECONDS);
    Vec3 way = position_delta(now->position, wanted->position);
    now->position = glms_vec3_norm(way) > CUE_MAX_RANGE
                        ? wanted->position
                        : position_moved(now->position, glms_vec3_scale(way, share));
    now->radius = glm_lerp(now->radius, wanted->radius, share);
    now->volume = glm_lerp(now->volume, wanted->volume, share);
    now->dullness = glm_lerp(now->dullness, wanted->dullness, share);
}

static bool is_over(const Voice *voice, const Listener *listener) {
    if (voice->loops)
        return MAX(gain_of(&voice->now, listener), gain_of(&voice->wanted, listener)) < INAUDIBLE;
    ALint state = AL_STOPPED;
    alGetSourcei(voice->source, AL_SOURCE_STATE, &state);
    return state == AL_STOPPED && !voice->paused;
}

static void update(Voice *voice, const Device *device, const Listener *listener) {
    const Sounding *now = &voice->now;
    Vec3 direction = sounding_direction(now, listener);
    alSourcefv(voice->source, AL_POSITION, direction.raw);
    // Even a point has some width, since a sound in one ear alone is unpleasant.
    alSourcef(voice->source, AL_SOURCE_RADIUS,
              now->placed ? MAX(now->radius, 0.4F + 0.6F * glms_vec3_norm(direction)) : 0);
    alSourcef(voice->source, AL_GAIN, gain_of(now, listener));
    // A loop has no start or end for an echo to be heard in.
    device_route(device, voice->source, now->in_world && listener->submerged ? 1 : now->dullness,
                 now->in_world && !voice->loops);
    bool paused = now->in_world && listener->paused;
    if (paused != voice->paused) (paused ? alSourcePause : alSourcePlay)(voice->source);
    voice->paused = paused;
}

bool voices_obey(Voices *voices, const Device *device, const Orders *orders, float seconds) {
    const Listener *listener = &orders->listener;
    for (Voice *voice = voices->pool; voice < voices->pool + VOICES; voice++)
        if (voice->now.clip && ((orders->forget && voice->now.in_world) || is_over(voice, listener)))
            stop(voice);
    if (orders->forget) drop_idle_buffers(voices);
    want_loops(voices, orders);
    for (int i = 0; i < orders->shot_count; i++) start(voices, listener, &orders->shots[i], false);
    bool sounding = false;
    for (Voice *voice = voices->pool; voice < voices->pool + VOICES; voice++) {
        if (!voice->now.clip) continue;
        if (voice->loops && !listener->paused) glide(&voice->now, &voice->wanted, seconds);
        update(voice, device, listener);
        sounding |= !voice->paused;
    }
    return sounding;
}
