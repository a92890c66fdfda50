// device.h: an OpenAL device and its context, with the echo and the filter that sources play through.
// Belongs to the thread that opened it.
#pragma once
#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>

#include "audio/orders.h"

typedef struct {
    ALCdevice *handle; // NULL while it is closed.
    ALCcontext *context;
    ALuint filter, reverb, slot;
    float room;   // What the reverb is set for, or 0 while it is off.
    bool resting; // It mixes nothing, and so takes no processor time.
} Device;

bool device_open(Device *device, int loopback_rate); // 0 opens the machine's own.
void device_close(Device *device);                   // After deleting the sources and buffers.
void device_use(const Device *device);               // Directs this thread's calls of OpenAL to it.
bool device_is_lost(const Device *device);
void device_rest(Device *device, bool resting);

void device_set_echo(Device *device, float echo, float room);
void device_route(const Device *device, ALuint source, float dullness, bool echoes);
void device_fill(ALuint buffer, const Sound *sound);
