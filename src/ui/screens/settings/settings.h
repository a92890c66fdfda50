// settings.h: the settings screen, with the key bindings behind it. It changes and saves the settings;
// whoever uses one notices by their revision.
#pragma once
#include "ui/screens/settings/keys.h"

// Zero is one that has just opened.
typedef struct {
    int tab;
    UiScroll scroll;
    bool unsaved, holding; // The file is written once a slider is let go, and not at each step.
    bool asks_to_reset, shows_keys;
    Error failure; // Empty unless saving failed.
    KeysScreen keys;
} SettingsScreen;

// False once closed.
bool settings_screen(Ui *ui, SettingsScreen *screen, Settings *settings, Bindings *bindings);

// It waits for a key to bind, so no key should do what it usually does.
static inline bool settings_screen_is_listening(const SettingsScreen *screen) {
    return screen->shows_keys && screen->keys.step == KEYS_LISTENING;
}
