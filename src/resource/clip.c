#include "resource/clip.h"

Clip *clip_of_sound(Sound sound, const char *origin) {
    Clip *clip = mem_alloc(1, sizeof *clip);
    clip->sound = sound;
    clip->origin = mem_copy_text(origin);
    atomic_init(&clip->references, 1);
    return clip;
}

Clip *clip_of_bytes(const Text *bytes, const char *origin) {
    Clip *clip = clip_of_sound((Sound){0}, origin);
    text_add(&clip->encoded, bytes->items, bytes->count);
    return clip;
}

Clip *clip_retain(Clip *clip) {
    if (clip) atomic_fetch_add(&clip->references, 1);
    return clip;
}

void clip_release(Clip *clip) {
    if (!clip || atomic_fetch_sub(&clip->references, 1) > 1) return;
    sound_deinit(&clip->sound);
    array_deinit(&clip->encoded);
    free(clip->origin);
    free(clip);
}
