// settings.h: the player's settings and bindings, kept in settings.json as flat keys such as "video.fov".
// Belongs to the main thread; other threads are given the values that they need when they start.
#pragma once
#include "core/problems.h"

#define SETTING_BINDING_PREFIX "bind."

typedef struct {
    int size[2];
    bool vsync, hud, clouds, debug, invert_look, watch_mods;
    int max_fps, horizon, cell_radius, workers;
    float fov, sensitivity;

    Map bindings; // "bind.CONTEXT.INPUT" to its target: those that differ from the defaults.
    Map changed;  // Keys set since loading, to their JSON text: what settings_save will write.
    char *path;
} Settings;

// Starts from the defaults and reads the file if there is one. A bad value falls back on its own, with a
// problem.
void settings_init(Settings *settings, const char *path, Problems *problems);
void settings_deinit(Settings *settings);

// `keep` says whether the value outlives this run.
bool settings_set(Settings *settings, const char *key, const char *value, bool keep, Error *err);
bool settings_get(const Settings *settings, const char *key, Text *value, Error *err);
const char *settings_key(size_t index); // NULL past the last.

// Merges the kept changes into the file as it is now. One that cannot be read is set aside, not overwritten.
bool settings_save(Settings *settings, Error *err);
