// guest.h: one connection to a Server, and what the files of this folder share.
#pragma once
#include "net/beacon.h"
#include "net/handshake.h"
#include "net/host/server.h"
#include "net/wire/codec.h"

typedef enum {
    GUEST_CALLING,  // Until it has logged in.
    GUEST_KNOCKING, // Until the simulation admits it.
    GUEST_FETCHING, // Until it has the mods.
    GUEST_PLAYING,
    GUEST_PARTING, // Until it has heard why.
} GuestStage;

// So many of something in each second, with a store for when they come in a bunch.
typedef struct {
    float rate, most, left;
} Allowance;

typedef struct {
    size_t index, offset;
} Upload;

typedef struct {
    Server *server;
    Connection connection;
    Handshake handshake;
    GuestStage stage;
    uint32_t since; // When it came to this stage or, while it fetches, last got further.
    Knock who;
    Channel *channel; // NULL before it knocks, and once it is parting.

    ARRAY(Offer *) offers; // That it has yet to load, oldest first.
    ARRAY(Upload) uploads;
    uint64_t asked; // Bytes of the oldest.

    ARRAY(Command) waiting; // For their allowance.
    uint32_t sequence, allowed_at;
    Allowance moves, deeds, packets; // A deed is any command but a move.

    Codec codec;
    Text batch;
    size_t column_bytes; // Of late, for each.
} Guest;

struct Server {
    ServerDesc desc;
    ENetHost *host;
    Beacon *beacon;
    Sighting sighting;
    ARRAY(Guest *) guests;
    Thread *thread;
    atomic_bool stopping;
};

// guest.c
Guest *guest_create(Server *server, ENetPeer *peer);
void guest_destroy(Guest *guest);
void guest_take_packet(Guest *guest, const ENetPacket *packet);
bool guest_update(Guest *guest); // False once it is to be destroyed.
void guest_dismiss(Guest *guest, const char *phrase);
// For a fault of its own. Always false.
bool guest_drop(Guest *guest, const char *format, ...) PRINTF_LIKE(2);
void guest_lose(Guest *guest, bool hung_up);

// uploads.c
void uploads_offer(Guest *guest, Offer *offer);
bool uploads_take_request(Guest *guest, Wire *wire);
bool uploads_take_ready(Guest *guest);
void uploads_update(Guest *guest);

// relay.c
void relay_init(Guest *guest);
bool relay_take_commands(Guest *guest, Wire *wire);
void relay_commands(Guest *guest); // As many as it is allowed.
void relay_changes(Guest *guest);
void relay_send_batch(Guest *guest);
