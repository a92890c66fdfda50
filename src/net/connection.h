// connection.h: an encrypted stream of frames each way, over one reliable channel of ENet. docs/protocol.md
// has the format. Belongs to the thread that services its ENet host.
//
// Use: connection_init; the greeting, through handshake.h; then connection_send and connection_flush, and for
// each packet that comes connection_take and then connection_next until it has no more.
#pragma once
#include <enet/enet.h>

#include "net/endpoint.h"
#include "net/identity.h"
#include "net/wire/wire.h"

enum { PACKET_MAX_BYTES = 1360 }; // ENet need not cut it, and a tunnel has room for its own header.

// Sent since the oldest that has not arrived. The other end keeps them all until that one does, and if they
// passed ENet's limit on waiting data it would refuse that one too.
enum { MOST_PACKETS_AHEAD = 192 };

// Up is from a guest to the server, and the rest come down.
typedef enum {
    FRAME_LOGIN,    // Up: see handshake.h.
    FRAME_FETCH,    // Up: files of the oldest offer, each as its index and how much of it is there already.
    FRAME_READY,    // Up: the oldest offer is loaded.
    FRAME_COMMANDS, // Up.
    FRAME_OFFER,    // The digest and size of a manifest. Changes after it are numbered by its mods.
    FRAME_PIECE,    // The next bytes of the first file that was asked for and is not whole.
    FRAME_CHANGES,  // See wire/codec.h, for these and for commands.
    FRAME_GOODBYE,  // A phrase that says why.
    FRAME_KINDS
} FrameKind;

typedef struct {
    FrameKind kind;
    Wire body; // Lasts until the next packet is taken.
} Frame;

typedef struct {
    Text bytes;
    size_t start; // What is before this is done with.
    uint8_t key[KEY_BYTES];
    uint64_t packets; // So far: the next one's nonce. So none can be replayed, left out or moved.
} Stream;

typedef struct {
    ENetPeer *peer;
    bool secure; // The greeting is over.
    Stream outgoing, incoming;
    size_t in_flight;                             // Bytes.
    const ENetPacket *posted[MOST_PACKETS_AHEAD]; // A ring, with NULL for each that has arrived.
    size_t next_posted;
} Connection;

ENetHost *connection_host_create(const ENetAddress *address, size_t peers); // NULL for a client's address.
static inline uint32_t connection_loopback(void) { return ENET_HOST_TO_NET_32(0x7F000001); } // 127.0.0.1
bool connection_resolve(const Endpoint *endpoint, ENetAddress *out); // May wait for a name server.
// Milliseconds by ENet's clock, which all of `net` goes by.
static inline uint32_t connection_since(uint32_t then) { return enet_time_get() - then; }

void connection_init(Connection *connection, ENetPeer *peer); // It must then stay where it is.
void connection_deinit(Connection *connection);               // Hangs up.

void connection_send_plain(Connection *connection, const Text *greeting);
void connection_send(Connection *connection, FrameKind kind, const void *bytes, size_t size);
void connection_flush(Connection *connection);           // Gives ENet as much as may be in flight.
size_t connection_backlog(const Connection *connection); // Bytes that the other end has yet to get.

// Opens a packet and adds it to the stream. After a failure nothing more can be read.
bool connection_take(Connection *connection, const ENetPacket *packet, Error *err);
typedef enum { FRAME_TAKEN, FRAME_NOT_YET, FRAME_REFUSED } FrameResult;
FrameResult connection_next(Connection *connection, size_t most_bytes, Frame *out, Error *err);
