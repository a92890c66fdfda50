// What a build without the sound decoder or the zip reader does in their place.
#include "resource/resources.h"
#include "resource/sound.h"

__attribute__((weak)) bool sound_decode(const void *bytes, size_t size, Sound *out, Error *err) {
    (void)bytes, (void)size, (void)out;
    return error_set(err, "this build reads no sounds");
}
__attribute__((weak)) void sound_deinit(Sound *sound) { free(sound->samples); }
__attribute__((weak)) ResourceSource *zip_source_create(const char *file) {
    return folder_source_create(file);
}
