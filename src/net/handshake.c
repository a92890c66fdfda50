#include "net/handshake.h"

#include <sodium.h>
#include <stdio.h>

static const char MAGIC[8] = "NINEFOLD";

// What is signed. The role keeps a server's signature from serving as a player's.
typedef struct {
    char role[16];
    uint8_t player[KEY_BYTES], server[KEY_BYTES], server_key[KEY_BYTES];
} Oath;

static Oath oath_of(const Handshake *handshake, const char *role) {
    Oath oath = {0};
    snprintf(oath.role, sizeof oath.role, "ninefold %s", role);
    memcpy(oath.player, handshake->player, KEY_BYTES);
    memcpy(oath.server, handshake->server, KEY_BYTES);
    memcpy(oath.server_key, handshake->server_key, KEY_BYTES);
    return oath;
}

static void write_signature(Wire *wire, Oath oath, const Identity *own) {
    uint8_t signature[crypto_sign_BYTES];
    crypto_sign_detached(signature, NULL, (const uint8_t *)&oath, sizeof oath, own->secret);
    wire_bytes(wire, signature, sizeof signature);
}

static bool read_signature(Wire *wire, Oath oath, const uint8_t key[KEY_BYTES]) {
    uint8_t signature[crypto_sign_BYTES];
    wire_bytes(wire, signature, sizeof signature);
    return wire_finish(wire) &&
           !crypto_sign_verify_detached(signature, (const uint8_t *)&oath, sizeof oath, key);
}

// These bytes begin a greeting in every version.
static Greeting wire_preamble(Wire *wire, int *version) {
    char magic[sizeof MAGIC];
    memcpy(magic, MAGIC, sizeof magic);
    wire_bytes(wire, magic, sizeof magic);
    *version = (int)wire_whole(wire, PROTOCOL_VERSION, 0, INT32_MAX);
    if (wire->fault || memcmp(magic, MAGIC, sizeof magic) != 0) return GREETING_FOREIGN;
    return *version == PROTOCOL_VERSION ? GREETING_SOUND : GREETING_OTHER_VERSION;
}

void handshake_call(Handshake *handshake, Connection *connection) {
    Text call = {0};
    Wire wire = wire_writer(&call);
    crypto_kx_keypair(handshake->player, handshake->secret);
    wire_preamble(&wire, &(int){0});
    wire_bytes(&wire, handshake->player, KEY_BYTES);
    connection_send_plain(connection, &call);
    array_deinit(&call);
}

Greeting handshake_answer(Handshake *handshake, Connection *connection, const Identity *own,
                          const ENetPacket *call) {
    Wire heard = wire_reader((const char *)call->data, call->dataLength);
    Greeting greeting = wire_preamble(&heard, &handshake->version);
    if (greeting == GREETING_SOUND) {
        wire_bytes(&heard, handshake->player, KEY_BYTES);
        crypto_kx_keypair(handshake->server, handshake->secret);
        memcpy(handshake->server_key, own->key, KEY_BYTES);
        connection->secure =
            wire_finish(&heard) &&
            !crypto_kx_server_session_keys(connection->incoming.key, connection->outgoing.key,
                                           handshake->server, handshake->secret, handshake->player);
        sodium_memzero(handshake->secret, KEY_BYTES);
    }
    if (greeting != GREETING_OTHER_VERSION && !connection->secure) return GREETING_FOREIGN;
    Text answer = {0};
    Wire wire = wire_writer(&answer);
    wire_preamble(&wire, &(int){0});
    if (connection->secure) {
        wire_bytes(&wire, handshake->server, KEY_BYTES);
        wire_bytes(&wire, handshake->server_key, KEY_BYTES);
        write_signature(&wire, oath_of(handshake, "server"), own);
    }
    connection_send_plain(connection, &answer);
    array_deinit(&answer);
    return greeting;
}

Greeting handshake_accept(Handshake *handshake, Connection *connection, const ENetPacket *answer) {
    Wire wire = wire_reader((const char *)answer->data, answer->dataLength);
    Greeting greeting = wire_preamble(&wire, &handshake->version);
    if (greeting != GREETING_SOUND) return greeting;
    wire_bytes(&wire, handshake->server, KEY_BYTES);
    wire_bytes(&wire, handshake->server_key, KEY_BYTES);
    connection->secure =
        read_signature(&wire, oath_of(handshake, "server"), handshake->server_key) &&
        !crypto_kx_client_session_keys(connection->incoming.key, connection->outgoing.key, handshake->player,
                                       handshake->secret, handshake->server);
    sodium_memzero(handshake->secret, KEY_BYTES);
    return connection->secure ? GREETING_SOUND : GREETING_FOREIGN;
}

void handshake_log_in(const Handshake *handshake, Connection *connection, const Identity *own,
                      const char *name) {
    Text login = {0};
    Wire wire = wire_writer(&login);
    wire_text(&wire, &(char *){(char *)name}, PLAYER_NAME_MAX_BYTES);
    text_add(&login, own->key, KEY_BYTES);
    write_signature(&wire, oath_of(handshake, "player"), own);
    connection_send(connection, FRAME_LOGIN, login.items, login.count);
    array_deinit(&login);
}

bool handshake_read_login(const Handshake *handshake, Wire *login, Knock *out) {
    uint8_t key[KEY_BYTES];
    wire_text_in(login, out->name, sizeof out->name);
    wire_bytes(login, key, sizeof key);
    out->key = key_text(key);
    return read_signature(login, oath_of(handshake, "player"), key);
}
