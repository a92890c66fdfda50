#include <math.h>
#include <sndfile.h>

#include "core/os/file.h"
#include "resource/sound.h"
#include "support/test.h"

enum { RATE = 22050, FRAMES = 30000 };
enum { WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16, FLOAT_WAV = SF_FORMAT_WAV | SF_FORMAT_FLOAT };
enum { FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_16, OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS };

static Text encode(SF_INFO info, const float *samples) {
    char *folder = test_folder_create(), *path = text_format("%s/sound", folder);
    sf_count_t frames = info.frames;
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    check(file, "%s", sf_strerror(NULL));
    assert_int_equal(sf_writef_float(file, samples, frames), frames);
    sf_close(file);
    Text bytes = {0};
    assert_true(file_read(path, 1 << 24, &bytes, &(Error){0}));
    free(path);
    test_folder_destroy(folder);
    return bytes;
}

static float tone(int frame, int channel) { return 0.5F * sinf((float)frame * 0.05F * (float)(channel + 1)); }

static Text encode_tone(int format, int channels) {
    float *samples = mem_alloc((size_t)FRAMES * (size_t)channels, sizeof *samples);
    for (int i = 0; i < FRAMES * channels; i++) samples[i] = tone(i / channels, i % channels);
    Text bytes = encode(
        (SF_INFO){.frames = FRAMES, .samplerate = RATE, .channels = channels, .format = format}, samples);
    free(samples);
    return bytes;
}

// Takes the bytes.
static Sound decode(Text bytes) {
    Sound sound;
    Error err;
    check(sound_decode(bytes.items, bytes.count, &sound, &err), "%s", err.message);
    array_deinit(&bytes);
    return sound;
}

// Takes the bytes.
static void check_refused(Text bytes, const char *why) {
    Sound sound;
    Error err;
    check(!sound_decode(bytes.items, bytes.count, &sound, &err), "expected \"%s\"", why);
    check_contains(err.message, why);
    assert_null(sound.samples);
    array_deinit(&bytes);
}

TEST(every_format_gives_the_same_tone) {
    static const struct {
        int format;
        float tolerance;
    } FORMATS[] = {
        {WAV, 2},
        {FLOAT_WAV, 1},
        {FLAC, 2},
        {OGG, 2500},
        {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 260},
        {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 1},
    };
    for (size_t f = 0; f < COUNT_OF(FORMATS); f++)
        for (int channels = 1; channels <= 2; channels++) {
            Sound sound = decode(encode_tone(FORMATS[f].format, channels));
            assert_int_equal(sound.rate, RATE);
            assert_int_equal(sound.channels, channels);
            assert_int_equal(sound.length, FRAMES);
            for (int i = 0; i < FRAMES * channels; i++) {
                float expected = 32768 * tone(i / channels, i % channels);
                check(fabsf(sound.samples[i] - expected) <= FORMATS[f].tolerance,
                      "format %zu, sample %d: %d, not %.0f", f, i, sound.samples[i], expected);
            }
            sound_deinit(&sound);
        }
}

TEST(floats_out_of_range_are_clipped) {
    const float samples[] = {0.25F, 1, -1, 7, -INFINITY, NAN};
    const int16_t expected[] = {8192, INT16_MAX, INT16_MIN, INT16_MAX, INT16_MIN, 0};
    Sound sound = decode(
        encode((SF_INFO){.frames = 6, .samplerate = RATE, .channels = 1, .format = FLOAT_WAV}, samples));
    assert_memory_equal(sound.samples, expected, sizeof expected);
    sound_deinit(&sound);
}

TEST(more_than_two_channels_are_mixed_down_to_one) {
    Sound sound = decode(encode_tone(FLOAT_WAV, 3));
    assert_int_equal(sound.channels, 1);
    assert_int_equal(sound.length, FRAMES);
    for (int i = 0; i < FRAMES; i++)
        assert_float_equal(sound.samples[i], 32768 * (tone(i, 0) + tone(i, 1) + tone(i, 2)) / 3, 1);
    sound_deinit(&sound);
}

TEST(a_file_cut_short_anywhere_is_refused) {
    static const int FORMATS[] = {WAV, FLAC, OGG};
    for (size_t f = 0; f < COUNT_OF(FORMATS); f++) {
        Text whole = encode_tone(FORMATS[f], 2);
        for (size_t size = 12; size < whole.count; size++) {
            bool at_page = size + 4 < whole.count && memcmp(whole.items + size, "OggS", 4) == 0;
            if (size > 100 && size % 499 && size != whole.count - 1 && !at_page) continue;
            check_refused((Text){mem_copy(whole.items, size), size, size}, "cut short");
        }
        array_deinit(&whole);
    }
}

TEST(other_formats_and_empty_sounds_are_refused) {
    check_refused((Text){0}, "not a WAV, Ogg or FLAC");
    check_refused(encode_tone(SF_FORMAT_AIFF | SF_FORMAT_PCM_16, 1), "not a WAV, Ogg or FLAC");
    check_refused(encode((SF_INFO){.samplerate = RATE, .channels = 1, .format = WAV}, &(float){0}), "empty");
}

TEST(outsize_sounds_are_refused_by_their_headers) {
    enum { FLAC_LENGTH = 22 }; // Where the low 32 bits of the length begin, with the highest.
    SF_INFO shrill = {.frames = 1, .samplerate = SOUND_MAX_RATE + 1, .channels = 1, .format = WAV};
    check_refused(encode(shrill, &(float){0}), "past the limit of 192000");
    Text endless = encode_tone(FLAC, 2), boastful = encode_tone(FLAC, 1);
    endless.items[FLAC_LENGTH] = boastful.items[FLAC_LENGTH] = 1;
    check_refused(endless, "longer than the limit of 760 seconds");
    check_refused(boastful, "cut short");
}

TEST(damage_anywhere_gives_a_sound_or_an_error) {
    static const int FORMATS[] = {WAV, FLAC, OGG};
    Random random = test_seeded();
    for (size_t f = 0; f < COUNT_OF(FORMATS); f++) {
        Text whole = encode_tone(FORMATS[f], 1);
        for (int i = 0; i < 60; i++) {
            uint8_t *bytes = mem_copy(whole.items, whole.count);
            bytes[random_between(&random, 0, i % 2 ? 60 : (int)whole.count - 1)] =
                (uint8_t)random_next(&random);
            Sound sound;
            Error err = {0};
            bool ok = sound_decode(bytes, whole.count, &sound, &err);
            assert_true(ok ? sound.length && sound.samples : *err.message && !sound.samples);
            sound_deinit(&sound);
            free(bytes);
        }
        array_deinit(&whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_tone),
        cmocka_unit_test(floats_out_of_range_are_clipped),
        cmocka_unit_test(more_than_two_channels_are_mixed_down_to_one),
        cmocka_unit_test(a_file_cut_short_anywhere_is_refused),
        cmocka_unit_test(other_formats_and_empty_sounds_are_refused),
        cmocka_unit_test(outsize_sounds_are_refused_by_their_headers),
        cmocka_unit_test(damage_anywhere_gives_a_sound_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
