// beacon.h: finding games on the local network. A server says nothing until a search asks, and then answers
// only addresses that are local. Each of these belongs to one thread, and never waits.
#pragma once
#include "net/endpoint.h"

enum { TITLE_MAX_CHARACTERS = 48 };

// What a server says of itself. Anyone could have said it.
typedef struct {
    Endpoint at;
    char title[4 * TITLE_MAX_CHARACTERS + 1];
    int version, players, most_players;
} Sighting;

typedef struct Beacon Beacon;

// With `loopback` only this machine can find it. Several may share the port.
Beacon *beacon_create(int port, bool loopback, Error *err);
void beacon_destroy(Beacon *beacon); // Accepts NULL.
void beacon_answer(Beacon *beacon, Sighting own);

typedef struct Search Search;

Search *search_create(int port, bool loopback, Error *err);    // Asks once.
void search_destroy(Search *search);                           // Accepts NULL.
const Sighting *search_results(Search *search, size_t *count); // So far. Borrowed until the next call.
