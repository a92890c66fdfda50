// link.h: a player's end of the network. It calls a server, logs in, gets its mods, and then stands behind a
// Channel just as a simulation would. Nothing that a server sends is trusted.
//
// Use: link_create, and link_start or else link_turn again and again. Whenever link_take_bundle gives one,
// load it and call link_use_content: first to begin, and later for each of the server's reloads. From then
// until that call it reads no content, and sends no change. All but link_turn may be called from any thread.
#pragma once
#include "content/mods/bundle.h"
#include "net/endpoint.h"
#include "net/identity.h"
#include "protocol/channel.h"

typedef struct Link Link;

typedef struct {
    Endpoint server;
    KeyText known_key; // The server's, as it was last time; empty the first time.
    Identity identity;
    char name[PLAYER_NAME_MAX_BYTES + 1];
    const char *cache;           // A folder. These two are borrowed.
    const TextList *mod_folders; // Where files may be already. May be NULL.
    uint64_t allowance;          // Bytes that may be downloaded without asking.
    uint64_t cache_bytes;        // What the cache is cut down to.
} LinkDesc;

typedef enum {
    LINK_CALLING,
    LINK_CHECKING,
    LINK_DOWNLOADING,
    LINK_LOADING,
    LINK_PLAYING,
    LINK_CLOSED
} LinkStage;

// What the player could agree to, and then call again.
typedef enum { DOUBT_NONE, DOUBT_KEY, DOUBT_SIZE } Doubt;

typedef struct {
    LinkStage stage;
    bool has_player;      // The channel holds all that a Client needs to begin.
    uint64_t done, total; // Bytes, while it checks or downloads. With DOUBT_SIZE, `total` is what is needed.
    uint64_t downloaded;  // In all.
    KeyText key;          // The server's, once it has proved it.
    Doubt doubt;
    char ending[1024]; // Once it is closed, a phrase that says why.
} LinkStatus;

NEVER_NULL Link *link_create(const LinkDesc *desc);
void link_destroy(Link *link); // Sends the last commands, and hangs up. Accepts NULL.
void link_start(Link *link);
void link_turn(Link *link, uint32_t wait_ms);

LinkStatus link_status(Link *link);
Channel *link_channel(Link *link);
Bundle *link_take_bundle(Link *link);                      // Or NULL. Release it.
void link_refuse_mods(Link *link, const char *why);        // Instead of using them. It closes.
void link_use_content(Link *link, const Content *content); // Borrowed until the next bundle is taken.
