#include "net/beacon.h"

#include <errno.h>

#include "net/handshake.h"

// A question is longer than any answer, so forging its sender gains an attacker nothing.
enum { QUESTION_BYTES = 256, MOST_AT_ONCE = 16, MOST_SIGHTINGS = 64 };
static const char QUESTION[QUESTION_BYTES] = "NINEFOLD?", ANSWER[] = "NINEFOLD!";

struct Beacon {
    ENetSocket socket;
};

struct Search {
    ENetSocket socket;
    ARRAY(Sighting) found;
};

static void wire_sighting(Wire *wire, Sighting *sighting) {
    char magic[sizeof ANSWER];
    memcpy(magic, ANSWER, sizeof magic);
    wire_bytes(wire, magic, sizeof magic);
    wire_expect(wire, !memcmp(magic, ANSWER, sizeof magic), "it is no answer");
    WIRE_WHOLE(wire, sighting->version, 0, INT16_MAX);
    WIRE_WHOLE(wire, sighting->at.port, 1, UINT16_MAX);
    WIRE_WHOLE(wire, sighting->players, 0, INT16_MAX);
    WIRE_WHOLE(wire, sighting->most_players, 0, INT16_MAX);
    wire_text_in(wire, sighting->title, sizeof sighting->title);
}

static ENetAddress address_for(int port, bool loopback, uint32_t otherwise) {
    return (ENetAddress){loopback ? connection_loopback() : otherwise, (uint16_t)port};
}

static ENetSocket open_socket(ENetAddress at, ENetSocketOption option) {
    ENetSocket own = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (own == ENET_SOCKET_NULL || (!enet_socket_set_option(own, ENET_SOCKOPT_NONBLOCK, 1) &&
                                    !enet_socket_set_option(own, option, 1) && !enet_socket_bind(own, &at)))
        return own;
    int cause = errno;
    enet_socket_destroy(own);
    errno = cause;
    return ENET_SOCKET_NULL;
}

Beacon *beacon_create(int port, bool loopback, Error *err) {
    Beacon beacon = {open_socket(address_for(port, loopback, ENET_HOST_ANY), ENET_SOCKOPT_REUSEADDR)};
    if (beacon.socket != ENET_SOCKET_NULL) return mem_copy(&beacon, sizeof beacon);
    error_set(err, "cannot listen for searches on UDP port %d: %s", port, strerror(errno));
    return NULL;
}

void beacon_destroy(Beacon *beacon) {
    if (beacon) enet_socket_destroy(beacon->socket);
    free(beacon);
}

void beacon_answer(Beacon *beacon, Sighting own) {
    char heard[QUESTION_BYTES];
    ENetAddress from;
    own.version = PROTOCOL_VERSION;
    for (int i = 0; i < MOST_AT_ONCE; i++) {
        int size = enet_socket_receive(beacon->socket, &from, &(ENetBuffer){heard, sizeof heard}, 1);
        if (!size) return;
        if (size != QUESTION_BYTES || memcmp(heard, QUESTION, sizeof ANSWER) != 0 ||
            !address_is_local(from.host))
            continue;
        Text answer = {0};
        Wire wire = wire_writer(&answer);
        wire_sighting(&wire, &own);
        enet_socket_send(beacon->socket, &from, &(ENetBuffer){answer.items, answer.count}, 1);
        array_deinit(&answer);
    }
}

Search *search_create(int port, bool loopback, Error *err) {
    Search search = {.socket = open_socket(address_for(0, loopback, ENET_HOST_ANY), ENET_SOCKOPT_BROADCAST)};
    ENetAddress to = address_for(port, loopback, ENET_HOST_BROADCAST);
    if (search.socket != ENET_SOCKET_NULL &&
        enet_socket_send(search.socket, &to, &(ENetBuffer){(void *)QUESTION, QUESTION_BYTES}, 1) > 0)
        return mem_copy(&search, sizeof search);
    error_set(err, "%s", strerror(errno));
    if (search.socket != ENET_SOCKET_NULL) enet_socket_destroy(search.socket);
    return NULL;
}

void search_destroy(Search *search) {
    if (!search) return;
    enet_socket_destroy(search->socket);
    array_deinit(&search->found);
    free(search);
}

const Sighting *search_results(Search *search, size_t *count) {
    char heard[QUESTION_BYTES];
    ENetAddress from;
    for (int i = 0; i < MOST_AT_ONCE && search->found.count < MOST_SIGHTINGS; i++) {
        int size = enet_socket_receive(search->socket, &from, &(ENetBuffer){heard, sizeof heard}, 1);
        if (size <= 0) break;
        Sighting sighting = {.at = endpoint_of(from.host, 0)};
        Wire wire = wire_reader(heard, (size_t)size);
        wire_sighting(&wire, &sighting);
        if (!wire.fault) array_push(&search->found, sighting); // A later version may say more.
    }
    *count = search->found.count;
    return search->found.items;
}
