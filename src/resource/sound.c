#include "resource/sound.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>

enum { PIECE_SAMPLES = 4096 }; // libsndfile allows no more channels than this.

typedef struct {
    const uint8_t *bytes;
    sf_count_t size, position;
} Stream;

struct SoundReader {
    Stream stream;
    SF_INFO info;
    SNDFILE *file;
};

static sf_count_t stream_size(void *stream) { return ((Stream *)stream)->size; }
static sf_count_t stream_tell(void *stream) { return ((Stream *)stream)->position; }

static sf_count_t stream_seek(sf_count_t offset, int whence, void *context) {
    Stream *stream = context;
    sf_count_t base = 0;
    if (whence == SEEK_CUR) base = stream->position;
    if (whence == SEEK_END) base = stream->size;
    return stream->position = base + CLAMP(offset, -base, stream->size - base);
}

static sf_count_t stream_read(void *out, sf_count_t wanted, void *context) {
    Stream *stream = context;
    sf_count_t size = CLAMP(wanted, 0, stream->size - stream->position);
    if (size) memcpy(out, stream->bytes + stream->position, (size_t)size);
    stream->position += size;
    return size;
}

static bool has_tag(const uint8_t *bytes, size_t size, size_t at, const char tag[4]) {
    return at + 4 <= size && memcmp(bytes + at, tag, 4) == 0;
}

static uint32_t little_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[1] << 8 | bytes[0];
}

// libsndfile would take what there is of it for the whole.
static bool wav_is_whole(const uint8_t *bytes, size_t size) {
    enum { FIRST_CHUNK = 12, CHUNK_HEADER_BYTES = 8 };
    for (size_t at = FIRST_CHUNK; at + CHUNK_HEADER_BYTES <= size;) {
        size_t length = little_endian(bytes + at + 4), body = at + CHUNK_HEADER_BYTES;
        // What writes to a pipe cannot go back to fill in the length, and leaves the largest.
        if (has_tag(bytes, size, at, "data")) return length <= size - body || length == UINT32_MAX;
        at = body + length + length % 2;
    }
    return false;
}

// Where the parts of an Ogg page begin.
enum { PAGE_FLAGS = 5, PAGE_CRC = 22, PAGE_SEGMENT_COUNT = 26, PAGE_SEGMENT_SIZES };

static bool page_is_intact(const uint8_t *page, size_t size) {
    uint32_t crc = 0;
    for (size_t i = 0; i < size; i++) {
        if (i < PAGE_CRC || i >= PAGE_SEGMENT_COUNT) crc ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) crc = crc << 1 ^ (crc >> 31) * 0x04C11DB7U;
    }
    return crc == little_endian(page + PAGE_CRC);
}

// libsndfile would skip a damaged page, or leak memory if it is one of the first.
static bool ogg_is_whole(const uint8_t *bytes, size_t size, bool closely) {
    enum { FLAG_LAST = 4 };
    for (size_t at = 0; at + PAGE_SEGMENT_SIZES <= size && has_tag(bytes, size, at, "OggS");) {
        const uint8_t *page = bytes + at;
        at += PAGE_SEGMENT_SIZES + (size_t)page[PAGE_SEGMENT_COUNT];
        for (size_t i = 0; at <= size && i < page[PAGE_SEGMENT_COUNT]; i++)
            at += page[PAGE_SEGMENT_SIZES + i];
        if (at > size || (closely && !page_is_intact(page, (size_t)(bytes + at - page)))) return false;
        if (page[PAGE_FLAGS] & FLAG_LAST) return true;
    }
    return false;
}

static bool cut_short(Error *err) {
    return error_set(err, "the sound is damaged or cut short; export it again");
}

// Comes first, so that none of libsndfile's twenty other readers ever sees a mod's file.
static bool check_container(const uint8_t *bytes, size_t size, bool closely, Error *err) {
    if (has_tag(bytes, size, 0, "RIFF") && has_tag(bytes, size, 8, "WAVE"))
        return wav_is_whole(bytes, size) || cut_short(err);
    if (has_tag(bytes, size, 0, "OggS")) return ogg_is_whole(bytes, size, closely) || cut_short(err);
    return has_tag(bytes, size, 0, "fLaC") ||
           error_set(err, "not a WAV, Ogg or FLAC sound; export it as one of those");
}

bool sound_glance(const void *bytes, size_t size, Error *err) {
    return check_container(bytes, size, false, err);
}

// A FLAC's header promises a length, and only reaching the last sample shows that it is kept.
static bool reaches_its_end(SNDFILE *file, const SF_INFO *info) {
    float last[PIECE_SAMPLES];
    return (info->format & SF_FORMAT_TYPEMASK) != SF_FORMAT_FLAC ||
           (sf_seek(file, info->frames - 1, SEEK_SET) >= 0 && sf_readf_float(file, last, 1) == 1 &&
            sf_seek(file, 0, SEEK_SET) == 0);
}

static bool check_header(SNDFILE *file, const SF_INFO *info, bool at_once, Error *err) {
    if (info->frames <= 0) return error_set(err, "the sound is empty");
    if (info->frames == SF_COUNT_MAX || info->channels < 1 || info->channels > PIECE_SAMPLES)
        return cut_short(err);
    if (info->samplerate < 1 || info->samplerate > SOUND_MAX_RATE)
        return error_set(err, "%d samples a second is past the limit of %d", info->samplerate,
                         SOUND_MAX_RATE);
    if (at_once && info->frames > SOUND_MAX_SAMPLES / info->channels)
        return error_set(err, "longer than the limit of %d seconds for its rate and channels",
                         SOUND_MAX_SAMPLES / info->channels / info->samplerate);
    return reaches_its_end(file, info) || cut_short(err);
}

// The mean of some samples. A float file may hold anything, and loud Vorbis overshoots.
static int16_t mix(const float *samples, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) sum += samples[i];
    float level = sum / (float)count * -(float)INT16_MIN;
    return (int16_t)(isnan(level) ? 0 : lrintf(CLAMP(level, (float)INT16_MIN, (float)INT16_MAX)));
}

static int channels_kept(const SF_INFO *info) { return info->channels == 2 ? 2 : 1; }

static SoundReader *open_reader(const void *bytes, size_t size, bool at_once, Sound *format, Error *err) {
    *format = (Sound){0};
    if (!check_container(bytes, size, true, err)) return NULL;
    SF_VIRTUAL_IO io = {
        .get_filelen = stream_size, .seek = stream_seek, .read = stream_read, .tell = stream_tell};
    SoundReader *reader = mem_alloc(1, sizeof *reader);
    reader->stream = (Stream){bytes, (sf_count_t)size, 0};
    reader->file = sf_open_virtual(&io, SFM_READ, &reader->info, &reader->stream);
    // Why it would not open is in a global, which another thread may have overwritten.
    if (!(reader->file ? check_header(reader->file, &reader->info, at_once, err) : cut_short(err))) {
        sound_reader_destroy(reader);
        return NULL;
    }
    *format =
        (Sound){reader->info.samplerate, channels_kept(&reader->info), (size_t)reader->info.frames, NULL};
    return reader;
}

SoundReader *sound_reader_create(const void *bytes, size_t size, Sound *format, Error *err) {
    return open_reader(bytes, size, false, format, err);
}

void sound_reader_destroy(SoundReader *reader) {
    if (reader && reader->file) sf_close(reader->file);
    free(reader);
}

// Through floats, since libsndfile's own 16-bit reading does not scale a float file.
bool sound_read(SoundReader *reader, int16_t *samples, size_t length, Error *err) {
    float piece[PIECE_SAMPLES];
    int channels = reader->info.channels, merged = channels / channels_kept(&reader->info);
    for (sf_count_t left = (sf_count_t)length, frames = 0; left; left -= frames) {
        frames = MIN(left, PIECE_SAMPLES / channels);
        if (sf_readf_float(reader->file, piece, frames) != frames) return cut_short(err);
        for (sf_count_t i = 0; i < frames * channels; i += merged) *samples++ = mix(piece + i, merged);
    }
    return true;
}

bool sound_decode(const void *bytes, size_t size, Sound *out, Error *err) {
    SoundReader *reader = open_reader(bytes, size, true, out, err);
    bool ok = reader != NULL;
    if (ok) {
        out->samples = mem_alloc(out->length * (size_t)out->channels, sizeof *out->samples);
        ok = sound_read(reader, out->samples, out->length, err);
    }
    sound_reader_destroy(reader);
    if (!ok) sound_deinit(out);
    return ok;
}

void sound_deinit(Sound *sound) {
    free(sound->samples);
    *sound = (Sound){0};
}
