// settings.h: the player's settings and bindings, kept in settings.json as flat keys such as "video.fov".
// Belongs to the main thread; other threads are given the values that they need when they start.
#pragma once
#include "core/problems.h"

#define SETTING_BINDING_PREFIX "bind."
// It is not kept itself: it sets several others, and reads as the preset that they match, or "custom".
#define SETTING_QUALITY "video.quality"
enum { QUALITIES = 4 };
extern const char *const QUALITY_NAMES[QUALITIES + 1]; // The last is "custom".

enum { LANGUAGE_CODE_MAX = 16 }; // In bytes.

typedef struct {
    int size[2];
    bool fullscreen, vsync, hud, clouds, bob, debug, watch_mods, shadows, antialias;
    int max_fps, workers;
    int horizon, cell_radius;       // In blocks, and in cells.
    int residency, backup_interval; // In seconds.
    int video_memory;               // In megabytes, for meshes; 0 is no limit.
    float fov, scale;

    float sensitivity, pad_sensitivity, dead_zone;
    bool invert_look, toggle_sneak, toggle_sprint;

    int ui_scale;                         // Pixels to a unit of the interface; 0 is by the window's size.
    char language[LANGUAGE_CODE_MAX + 1]; // The name of a folder in lang/, such as "en" or "pt_br".
    bool hints;

    struct {
        float master, music, effects, ambience, interface;
    } volume; // Each from 0 to 1.
    bool subtitles;

    struct {
        int port, search_port; // For opening a game to friends, and for finding games.
        int ask_above, cache;  // In megabytes.
        bool loopback;         // Hosting and searching keep to this machine.
    } net;

    unsigned revision; // Goes up with every settings_set, so that a change is easy to notice.
    Map bindings;      // "bind.CONTEXT.INPUT" to its target: those that differ from the defaults.
    Map changed;       // Keys set since loading, to their JSON text or NULL: what settings_save will write.
    char *path;
} Settings;

// Starts from the defaults and reads the file if there is one. A bad value falls back on its own, with a
// problem.
void settings_init(Settings *settings, const char *path, Problems *problems);
void settings_deinit(Settings *settings);

// `keep` says whether the value outlives this run.
bool settings_set(Settings *settings, const char *key, const char *value, bool keep, Error *err);
void settings_reset(Settings *settings, const char *key); // To its default, and out of the file when saved.
bool settings_get(const Settings *settings, const char *key, Text *value, Error *err);
const char *settings_default(const char *key); // NULL if there is no such setting.
const char *settings_key(size_t index);        // NULL past the last.

// Merges the kept changes into the file as it is now. One that is damaged, if only in a single value, is
// first set aside as settings.json.damaged, or with a number after that.
bool settings_save(Settings *settings, Error *err);
