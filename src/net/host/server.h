// server.h: the host's end of the network. It greets and authenticates guests, serves them the mods, and
// gives each a channel to the simulation, which decides who may come in. Whoever breaks the protocol or
// floods it is dropped, with a line in the log.
//
// Use: server_create, and then either server_start, after which only server_pause and server_destroy may be
// called, or server_turn from the caller's thread.
#pragma once
#include "net/endpoint.h"
#include "net/manifest.h"
#include "protocol/channel.h"

typedef struct Server Server;

// What it tells searches of the local network. Until it is given one it answers none.
typedef struct {
    int search_port;   // On which it answers them; 0 for not at all.
    const char *title; // It is copied.
    int most_players;
} Listing;

typedef struct {
    Endpoint at;
    Identity identity;
    Gate gate;
    Offer *offer;  // It takes a reference.
    bool has_host; // One more is playing, on this machine.
} ServerDesc;

Server *server_create(const ServerDesc *desc, Error *err);
// Tells the guests, and waits a moment for them to hear. Before the simulation closes. Accepts NULL.
void server_destroy(Server *server);
Endpoint server_endpoint(const Server *server); // With the port that it got. From any thread.
KeyText server_key(const Server *server);       // Likewise.

void server_start(Server *server);
void server_turn(Server *server, uint32_t wait_ms);

// A reload: pause the simulation and then the server, offer the new mods, and only then translate.
void server_pause(Server *server);
void server_offer(Server *server, Offer *offer);
void server_list(Server *server, const Listing *listing); // Before it starts, or while it is paused.
