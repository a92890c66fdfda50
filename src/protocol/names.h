// names.h: who a player is to a server: a name, and the public key that it belongs to.
#pragma once
#include "core/text.h"

enum { PLAYER_NAME_MAX_CHARACTERS = 32, PLAYER_NAME_MAX_BYTES = 4 * PLAYER_NAME_MAX_CHARACTERS };
enum { PLAYERS_MAX = 256, KEY_BYTES = 32, ADDRESS_MAX_BYTES = 21 };

typedef struct {
    char hex[2 * KEY_BYTES + 1];
} KeyText;

// A guest who has proved that they hold the key.
typedef struct Knock {
    char name[PLAYER_NAME_MAX_BYTES + 1];
    KeyText key;
    char address[ADDRESS_MAX_BYTES + 1]; // Without the port.
} Knock;

bool player_name_check(const char *name, Error *err);
// Among others it must not pass for another's either: no spaces round it or together, and nothing unseen.
bool player_name_is_plain(const char *name);
