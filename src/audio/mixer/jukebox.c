#include "audio/mixer/jukebox.h"

enum { BUFFERS_A_SECOND = 2 };

void jukebox_init(Jukebox *jukebox, uint64_t seed) {
    *jukebox = (Jukebox){.silence = JUKEBOX_FIRST_SILENCE, .random = {seed}};
}

void jukebox_deinit(Jukebox *jukebox) { music_release(&jukebox->music); }

// The last piece of one round is never the first of the next.
static void shuffle(Jukebox *jukebox, bool after_a_round) {
    Clip **pieces = jukebox->music.pieces;
    int count = jukebox->music.count;
    for (int i = 0; i < count - 1; i++) {
        int other = random_between(&jukebox->random, i, count - 1 - (after_a_round && i == 0));
        Clip *piece = pieces[other];
        pieces[other] = pieces[i];
        pieces[i] = piece;
    }
    jukebox->next = 0;
}

void jukebox_give(Jukebox *jukebox, Music *music) {
    music_release(&jukebox->music);
    jukebox->music = *music;
    music->count = 0;
    shuffle(jukebox, false);
}

void jukebox_stop(Jukebox *jukebox) {
    if (!jukebox->piece) return;
    alDeleteSources(1, &jukebox->source);
    alDeleteBuffers(JUKEBOX_BUFFERS, jukebox->buffers);
    sound_reader_destroy(jukebox->reader);
    clip_release(jukebox->piece);
    jukebox->piece = NULL;
    jukebox->silence = (float)random_between(&jukebox->random, JUKEBOX_LEAST_SILENCE, JUKEBOX_MOST_SILENCE);
}

static void queue_more(Jukebox *jukebox, ALuint buffer) {
    Sound part = jukebox->left;
    part.length = MIN(part.length, (size_t)(part.rate / BUFFERS_A_SECOND + 1));
    if (!part.length) return;
    part.samples = mem_alloc(part.length * (size_t)part.channels, sizeof *part.samples);
    Error err;
    if (sound_read(jukebox->reader, part.samples, part.length, &err)) {
        device_fill(buffer, &part);
        alSourceQueueBuffers(jukebox->source, 1, &buffer);
        jukebox->left.length -= part.length;
    } else {
        log_line("%s: %s", jukebox->piece->origin, err.message);
        jukebox->left.length = 0;
    }
    sound_deinit(&part);
}

static void begin(Jukebox *jukebox) {
    if (jukebox->next == jukebox->music.count) shuffle(jukebox, true);
    Clip *piece = jukebox->piece = clip_retain(jukebox->music.pieces[jukebox->next++]);
    Error err;
    jukebox->reader = sound_reader_create(piece->encoded.items, piece->encoded.count, &jukebox->left, &err);
    if (!jukebox->reader) log_line("%s: %s", piece->origin, err.message);
    alGenSources(1, &jukebox->source);
    alSourcei(jukebox->source, AL_SOURCE_RELATIVE, AL_TRUE);
    alGenBuffers(JUKEBOX_BUFFERS, jukebox->buffers);
    for (int i = 0; i < JUKEBOX_BUFFERS; i++) queue_more(jukebox, jukebox->buffers[i]);
}

static ALint ask(const Jukebox *jukebox, ALenum what) {
    ALint answer = 0;
    alGetSourcei(jukebox->source, what, &answer);
    return answer;
}

bool jukebox_update(Jukebox *jukebox, const Device *device, float gain, float dullness, float seconds) {
    if (!jukebox->piece && jukebox->music.count && gain > 0 && (jukebox->silence -= seconds) <= 0)
        begin(jukebox);
    if (!jukebox->piece) return false;
    // Asked first: were it to run dry after the buffers are counted, playing would repeat those that it kept.
    bool playing = ask(jukebox, AL_SOURCE_STATE) == AL_PLAYING;
    for (ALint spent = ask(jukebox, AL_BUFFERS_PROCESSED); spent > 0; spent--) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(jukebox->source, 1, &buffer);
        queue_more(jukebox, buffer);
    }
    if (!ask(jukebox, AL_BUFFERS_QUEUED)) {
        jukebox_stop(jukebox);
        return false;
    }
    alSourcef(jukebox->source, AL_GAIN, gain);
    device_route(device, jukebox->source, dullness, false);
    if (playing != (gain > 0)) (playing ? alSourcePause : alSourcePlay)(jukebox->source);
    return gain > 0;
}
