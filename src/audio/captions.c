// The subtitles. They take no notice of the volumes or the device, since those who need them may have
// neither.
#include "audio/state.h"

static const float SHOWN_SECONDS = 3, FADE_SECONDS = 1;

static void remove_at(Audio *audio, int index) {
    memmove(&audio->captions[index], &audio->captions[index + 1],
            (size_t)(--audio->caption_count - index) * sizeof(Caption));
}

void captions_add(Audio *audio, const char *text, const Sounding *source) {
    if (!text || !*text || !audio->settings->subtitles) return;
    int at = 0, oldest = 0;
    for (; at < audio->caption_count && !text_equal(audio->captions[at].text, text); at++)
        if (audio->captions[at].seconds < audio->captions[oldest].seconds) oldest = at;
    const Listener *listener = &audio->orders.listener;
    bool at_once = at < audio->caption_count && audio->captions[at].seconds == SHOWN_SECONDS;
    if (at_once &&
        sounding_loudness(&audio->captions[at].source, listener) > sounding_loudness(source, listener))
        return;
    if (at == SUBTITLES_MAX) {
        remove_at(audio, oldest);
        at--;
    }
    audio->captions[at] = (Caption){text, *source, SHOWN_SECONDS};
    audio->caption_count = MAX(audio->caption_count, at + 1);
}

void captions_age(Audio *audio, float seconds) {
    for (int i = audio->caption_count; i-- > 0;)
        if ((audio->captions[i].seconds -= seconds) <= 0) remove_at(audio, i);
}

Subtitles audio_subtitles(const Audio *audio) {
    Subtitles subtitles = {0};
    if (!audio || !audio->settings->subtitles) return subtitles;
    Listener level = audio->orders.listener;
    level.pitch = 0;
    for (const Caption *caption = audio->captions; caption < audio->captions + audio->caption_count;
         caption++) {
        Vec3 way = sounding_direction(&caption->source, &level);
        subtitles.lines[subtitles.count++] =
            (Subtitle){caption->text, hypotf(way.x, way.z) > MAX(0.4F, caption->source.radius / 2),
                       glm_deg(atan2f(way.x, -way.z)), MIN(caption->seconds / FADE_SECONDS, 1)};
    }
    return subtitles;
}
