#include "net/host/server.h"

#include <errno.h>
#include <stdio.h>

#include "core/os/system.h"
#include "net/host/guest.h"

enum { SPARE_PEERS = 16, MOST_CALLING = 16, MOST_EVENTS = 4096, IP_HEADER_BYTES = 28 };
enum { BUSY_WAIT_MS = 4, IDLE_WAIT_MS = 100, FAREWELL_TURNS = 100 };

// One address can hold no more than half of the connections.
Server *server_create(const ServerDesc *desc, Error *err) {
    ENetAddress address;
    size_t share = PLAYERS_MAX + SPARE_PEERS;
    if (!connection_resolve(&desc->at, &address)) {
        error_set(err, "no address is known for %s", desc->at.host);
        return NULL;
    }
    ENetHost *host = connection_host_create(&address, 2 * share);
    if (!host) {
        error_set(err, "cannot listen on UDP port %d%s%s: %s", desc->at.port, *desc->at.host ? " of " : "",
                  desc->at.host, errno == EADDRINUSE ? "another program is using it" : strerror(errno));
        return NULL;
    }
    host->duplicatePeers = share;
    Server *server = mem_alloc(1, sizeof *server);
    server->desc = *desc;
    server->host = host;
    server->desc.at = endpoint_of(host->address.host, host->address.port);
    offer_retain(desc->offer);
    return server;
}

KeyText server_key(const Server *server) { return key_text(server->desc.identity.key); }

void server_list(Server *server, const Listing *listing) {
    server->sighting = (Sighting){server->desc.at, .most_players = listing->most_players};
    char *title = text_printable(listing->title ? listing->title : "", TITLE_MAX_CHARACTERS, "");
    snprintf(server->sighting.title, sizeof server->sighting.title, "%s", title);
    free(title);
    Error unseen;
    bool loopback = text_starts_with(server->desc.at.host, "127.");
    beacon_destroy(server->beacon);
    server->beacon = listing->search_port ? beacon_create(listing->search_port, loopback, &unseen) : NULL;
    if (listing->search_port && !server->beacon)
        log_line("%s; players can still join by address", unseen.message);
}

Endpoint server_endpoint(const Server *server) { return server->desc.at; }

static void welcome(Server *server, ENetPeer *peer) {
    size_t calling = 0;
    for (size_t i = 0; i < server->guests.count; i++) {
        const Guest *other = server->guests.items[i];
        calling +=
            other->stage == GUEST_CALLING && other->connection.peer->address.host == peer->address.host;
    }
    Guest *guest = guest_create(server, peer);
    array_push(&server->guests, guest);
    if (calling >= MOST_CALLING)
        guest_drop(guest, "more than %d connections from there have not logged in", MOST_CALLING);
}

static void remove_guest(Server *server, Guest *guest) {
    for (size_t i = server->guests.count; i-- > 0;)
        if (server->guests.items[i] == guest) array_remove(&server->guests, i);
    guest_destroy(guest);
}

static void take_events(Server *server, uint32_t wait_ms) {
    uint32_t ready = ENET_SOCKET_WAIT_RECEIVE;
    if (wait_ms) enet_socket_wait(server->host->socket, &ready, wait_ms);
    ENetEvent event;
    for (int i = 0; i < MOST_EVENTS && enet_host_service(server->host, &event, 0) > 0; i++) {
        Guest *guest = event.peer->data;
        if (event.type == ENET_EVENT_TYPE_CONNECT) welcome(server, event.peer);
        if (event.type == ENET_EVENT_TYPE_DISCONNECT && guest) {
            guest_lose(guest, event.data);
            remove_guest(server, guest);
        }
        if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
        if (guest) guest_take_packet(guest, event.packet);
        enet_packet_destroy(event.packet);
    }
}

static void count_traffic(Server *server) {
    ENetHost *host = server->host;
    Traffic *traffic = server->desc.gate.traffic;
    traffic->sent += host->totalSentData + (int64_t)host->totalSentPackets * IP_HEADER_BYTES;
    traffic->received += host->totalReceivedData + (int64_t)host->totalReceivedPackets * IP_HEADER_BYTES;
    host->totalSentData = host->totalSentPackets = host->totalReceivedData = host->totalReceivedPackets = 0;
}

void server_turn(Server *server, uint32_t wait_ms) {
    take_events(server, wait_ms);
    server->sighting.players = server->desc.has_host;
    for (size_t i = server->guests.count; i-- > 0;) {
        Guest *guest = server->guests.items[i];
        server->sighting.players += guest->stage == GUEST_PLAYING;
        if (!guest_update(guest)) remove_guest(server, guest);
    }
    enet_host_flush(server->host);
    count_traffic(server);
    if (server->beacon) beacon_answer(server->beacon, server->sighting);
}

static void run(void *context) {
    Server *server = context;
    while (!server->stopping) server_turn(server, server->guests.count ? BUSY_WAIT_MS : IDLE_WAIT_MS);
}

void server_start(Server *server) {
    server->stopping = false;
    server->thread = thread_start(&(ThreadDesc){.name = "server", .run = run, .context = server});
}

void server_pause(Server *server) {
    server->stopping = true;
    thread_join(server->thread);
    server->thread = NULL;
}

void server_offer(Server *server, Offer *offer) {
    offer_retain(offer);
    offer_release(server->desc.offer);
    server->desc.offer = offer;
    for (size_t i = 0; i < server->guests.count; i++) {
        Guest *guest = server->guests.items[i];
        GuestStage before = guest->stage;
        relay_changes(guest); // They are in the old numbers. Whoever this admits is offered the new.
        relay_send_batch(guest);
        if (before != GUEST_KNOCKING && (guest->stage == GUEST_FETCHING || guest->stage == GUEST_PLAYING))
            uploads_offer(guest, offer);
    }
}

void server_destroy(Server *server) {
    if (!server) return;
    server_pause(server);
    beacon_destroy(server->beacon);
    server->beacon = NULL;
    for (int turn = 0; turn < FAREWELL_TURNS && server->guests.count; turn++) {
        for (size_t i = 0; i < server->guests.count; i++) {
            relay_changes(server->guests.items[i]);
            guest_dismiss(server->guests.items[i], "net.closed");
        }
        server_turn(server, BUSY_WAIT_MS);
    }
    while (server->guests.count) remove_guest(server, server->guests.items[0]);
    array_deinit(&server->guests);
    enet_host_destroy(server->host);
    offer_release(server->desc.offer);
    free(server);
}
