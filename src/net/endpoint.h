// endpoint.h: where a server is, as people write it. IPv4 only.
#pragma once
#include "core/text.h"

enum { HOST_MAX_BYTES = 253, USUAL_PORT = 29090 };

typedef struct {
    char host[HOST_MAX_BYTES + 1]; // A name or an address. Empty, for a server, is all of its addresses.
    int port;                      // 0, for a server, is any that is free.
} Endpoint;

bool endpoint_parse(const char *text, Endpoint *out, Error *err);     // HOST[:PORT]
bool endpoint_parse_own(const char *text, Endpoint *out, Error *err); // [ADDRESS:]PORT
NEVER_NULL char *endpoint_text(const Endpoint *endpoint);             // HOST:PORT. Free the result.
Endpoint endpoint_of(uint32_t address, int port);                     // The address is in network order.
// Where friends find a server that listens `at`, on a machine whose address is `own`, or 0 with no network.
Endpoint endpoint_for_friends(Endpoint at, uint32_t own);
bool address_is_local(uint32_t address); // On this machine, or in a range that is kept for private networks.
