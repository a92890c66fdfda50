#include "support/ears.h"

#include <sndfile.h>

enum { FRAME_SAMPLES = AUDIO_LOOPBACK_RATE / 20 };

Ears *ears_create(const Content *content, BlockPos feet) {
    Ears *ears = mem_alloc(1, sizeof *ears);
    ears->settings.volume.master = ears->settings.volume.effects = ears->settings.volume.interface = 1;
    ears->settings.subtitles = true;
    ears->client.mirror = (Mirror){content, mem_copy_text("here"), .time.ticks = DAY_TICKS / 2};
    land_init(&ears->client.mirror.terrain, content, feet, 1);
    ears->client.camera.eye = position_at(feet, vec3_of(0.5F, 1.5F, 0.5F));
    ears->audio = audio_create(&(AudioDesc){&ears->settings, .loopback = true, .seed = 9});
    return ears;
}

void ears_destroy(Ears *ears) {
    audio_destroy(ears->audio);
    mirror_deinit(&ears->client.mirror);
    array_deinit(&ears->client.happenings);
    free(ears);
}

void ears_raise(Ears *ears, Happening happening, Vec3 from_eye) {
    happening.position = position_moved(ears->client.camera.eye, from_eye);
    array_push(&ears->client.happenings, happening);
}

void ears_play(Ears *ears, const char *cue, Vec3 from_eye) {
    Error err;
    StateId type = registry_find_state(&ears->client.mirror.content->registries[KIND_CUE], NULL, cue, &err);
    check(type, "%s", err.message);
    ears_raise(ears, (Happening){HAPPEN_CUE, .type = type}, from_eye);
}

static Heard hear(Ears *ears, float seconds, bool with_frames) {
    Heard heard = {.quietest = INFINITY};
    int frames = (int)lroundf(seconds / EARS_FRAME);
    float samples[FRAME_SAMPLES * 2], before = 0;
    for (int frame = 0; frame < frames; frame++) {
        if (with_frames)
            audio_frame(ears->audio,
                        &(AudioFrame){ears->client.mirror.content, &ears->client, EARS_FRAME, ears->paused});
        ears->client.happenings.count = 0;
        audio_listen(ears->audio, samples, FRAME_SAMPLES);
        float power = 0;
        for (const float *pair = samples; pair < samples + COUNT_OF(samples); pair += 2) {
            float both = (pair[0] + pair[1]) / 2, step = frame || pair > samples ? both - before : 0;
            heard.left += pair[0] * pair[0], heard.right += pair[1] * pair[1], heard.highs += step * step;
            heard.steepest = MAX(heard.steepest, fabsf(step));
            power += both * both, before = both;
        }
        heard.level += power;
        heard.quietest = MIN(heard.quietest, sqrtf(power / FRAME_SAMPLES));
        heard.loudest = MAX(heard.loudest, sqrtf(power / FRAME_SAMPLES));
    }
    float count = (float)frames * FRAME_SAMPLES;
    heard.highs = heard.level > 0 ? sqrtf(heard.highs / heard.level) : 0;
    heard.left = sqrtf(heard.left / count), heard.right = sqrtf(heard.right / count);
    heard.level = sqrtf(heard.level / count);
    return heard;
}

Heard ears_hear(Ears *ears, float seconds) { return hear(ears, seconds, true); }
Heard ears_hear_stalled(Ears *ears, float seconds) { return hear(ears, seconds, false); }

bool ears_find_subtitle(const Ears *ears, const char *text, Subtitle *out) {
    Subtitles subtitles = audio_subtitles(ears->audio);
    for (int i = 0; i < subtitles.count; i++)
        if (text_equal(subtitles.lines[i].text, text)) return *out = subtitles.lines[i], true;
    return false;
}

void ears_write(const char *folder, const char *path, const float *samples, size_t length, int channels) {
    SF_INFO info = {.samplerate = AUDIO_LOOPBACK_RATE,
                    .channels = channels,
                    .format = text_ends_with(path, ".ogg")    ? SF_FORMAT_OGG | SF_FORMAT_VORBIS
                              : text_ends_with(path, ".flac") ? SF_FORMAT_FLAC | SF_FORMAT_PCM_16
                                                              : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    test_write(folder, path, "");
    char *whole = text_format("%s/%s", folder, path);
    SNDFILE *file = sf_open(whole, SFM_WRITE, &info);
    check(file, "%s", sf_strerror(NULL));
    assert_int_equal(sf_writef_float(file, samples, (sf_count_t)length), length);
    sf_close(file);
    free(whole);
}
