// keys.h: the key bindings screen: every action with two keys and a pad's button. An input does one thing, so
// binding one that is in use asks first, and an action that has lost its key to another shows in red.
#pragma once
#include "input/bindings.h"
#include "ui/widgets/widgets.h"

typedef enum { KEYS_BROWSING, KEYS_LISTENING, KEYS_ASKING_TO_TAKE, KEYS_ASKING_TO_RESET } KeysStep;

// Zero is one that has just opened.
typedef struct {
    UiScroll scroll;
    KeysStep step;
    char action[256]; // The id of the one being bound, which a reload may take away meanwhile.
    int column;
    Trigger wanted;
    // For each input, one more than the column that the player put it in, so that it stays there.
    uint8_t placed[INPUT_COUNT];
} KeysScreen;

// False once its button closes it; Back is the caller's to ask for. Fills `err` if a change cannot be saved.
bool keys_screen(Ui *ui, KeysScreen *screen, Bindings *bindings, Error *err);
