#include "audio/mixer/device.h"

// With no sound card, ALSA and OpenAL write nine lines to standard error at every try. ALSA is there only if
// OpenAL was built with it.
typedef void AlsaHandler(const char *file, int line, const char *function, int error, const char *format,
                         ...);
extern int snd_lib_error_set_handler(AlsaHandler *handler) __attribute__((weak));

static void ignore(const char *file, int line, const char *function, int error, const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// Before main, since the environment cannot be changed safely once there are threads.
__attribute__((constructor)) static void hush_libraries(void) {
    if (getenv("ALSOFT_LOGLEVEL")) return;
    setenv("ALSOFT_LOGLEVEL", "0", false);
    if (snd_lib_error_set_handler) snd_lib_error_set_handler(ignore);
}

bool device_open(Device *device, int loopback_rate) {
    const ALCint loopback[] = {ALC_FORMAT_CHANNELS_SOFT,
                               ALC_STEREO_SOFT,
                               ALC_FORMAT_TYPE_SOFT,
                               ALC_FLOAT_SOFT,
                               ALC_FREQUENCY,
                               loopback_rate,
                               0};
    *device = (Device){.handle = loopback_rate ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL)};
    if (device->handle) device->context = alcCreateContext(device->handle, loopback_rate ? loopback : NULL);
    if (!device->context) {
        device_close(device);
        return false;
    }
    device_use(device);
    alDistanceModel(AL_NONE); // See sounding_loudness.
    alGenFilters(1, &device->filter);
    alFilteri(device->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alGenEffects(1, &device->reverb);
    alEffecti(device->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alGenAuxiliaryEffectSlots(1, &device->slot);
    return true;
}

void device_close(Device *device) {
    if (device->context) {
        alDeleteAuxiliaryEffectSlots(1, &device->slot);
        alDeleteEffects(1, &device->reverb);
        alDeleteFilters(1, &device->filter);
        alcSetThreadContext(NULL);
        alcDestroyContext(device->context);
    }
    if (device->handle) alcCloseDevice(device->handle);
    *device = (Device){0};
}

void device_use(const Device *device) { alcSetThreadContext(device->context); }

bool device_is_lost(const Device *device) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device->handle, ALC_CONNECTED, 1, &connected);
    return !connected;
}

void device_rest(Device *device, bool resting) {
    if (resting == device->resting) return;
    device->resting = resting;
    (resting ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(device->handle);
}

void device_set_echo(Device *device, float echo, float room) {
    static const float LEAST_ECHO = 0.01F, BLOCKS_A_SECOND = 340;
    alAuxiliaryEffectSlotf(device->slot, AL_EFFECTSLOT_GAIN, echo);
    if (echo < LEAST_ECHO) room = 0; // A reverb costs as much as twenty sources, even in silence.
    if (fabsf(room - device->room) <= device->room / 8) return;
    device->room = room;
    ALuint reverb = device->reverb;
    alEffectf(reverb, AL_REVERB_GAIN, 0.5F);
    alEffectf(reverb, AL_REVERB_GAINHF, 0.5F);
    alEffectf(reverb, AL_REVERB_DECAY_TIME, MIN(0.5F + 0.3F * room, 5));
    alEffectf(reverb, AL_REVERB_DECAY_HFRATIO, 0.7F);
    alEffectf(reverb, AL_REVERB_REFLECTIONS_GAIN, 0.6F);
    alEffectf(reverb, AL_REVERB_REFLECTIONS_DELAY, MIN(2 * room / BLOCKS_A_SECOND, 0.15F));
    alEffectf(reverb, AL_REVERB_LATE_REVERB_DELAY, MIN(room / BLOCKS_A_SECOND, 0.05F));
    alAuxiliaryEffectSloti(device->slot, AL_EFFECTSLOT_EFFECT, room > 0 ? (ALint)reverb : AL_EFFECT_NULL);
}

// A source copies the filter, so one serves them all.
void device_route(const Device *device, ALuint source, float dullness, bool echoes) {
    static const float DULLEST_HIGHS = 0.01F;
    alFilterf(device->filter, AL_LOWPASS_GAIN, 1 - 0.3F * dullness);
    alFilterf(device->filter, AL_LOWPASS_GAINHF, powf(DULLEST_HIGHS, dullness));
    alSourcei(source, AL_DIRECT_FILTER, (ALint)device->filter);
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, echoes ? (ALint)device->slot : AL_EFFECTSLOT_NULL, 0,
               (ALint)device->filter);
}

void device_fill(ALuint buffer, const Sound *sound) {
    alBufferData(buffer, sound->channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, sound->samples,
                 (ALsizei)(sound->length * (size_t)sound->channels * sizeof *sound->samples), sound->rate);
}
