// handshake.h: how two ends come to share keys and to know each other. Each makes a key pair for this one
// connection, and signs both public halves with its lasting key, so a recording is of no use later.
//
//     player: handshake_call ─────► server: handshake_answer
//     player: handshake_accept ◄───┘
//     player: handshake_log_in ───► server: handshake_read_login      (encrypted)
#pragma once
#include "net/connection.h"

enum { PROTOCOL_VERSION = 1 };

typedef struct {
    uint8_t player[KEY_BYTES], server[KEY_BYTES]; // For this connection.
    uint8_t server_key[KEY_BYTES];                // The lasting one.
    uint8_t secret[KEY_BYTES];
    int version; // The other end's.
} Handshake;

typedef enum { GREETING_SOUND, GREETING_OTHER_VERSION, GREETING_FOREIGN } Greeting;

void handshake_call(Handshake *handshake, Connection *connection);
// To another version it answers with only its own.
Greeting handshake_answer(Handshake *handshake, Connection *connection, const Identity *own,
                          const ENetPacket *call);
Greeting handshake_accept(Handshake *handshake, Connection *connection, const ENetPacket *answer);
void handshake_log_in(const Handshake *handshake, Connection *connection, const Identity *own,
                      const char *name);
bool handshake_read_login(const Handshake *handshake, Wire *login, Knock *out); // All but the address.
