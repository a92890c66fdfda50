#include "net/endpoint.h"

#include <stdio.h>

#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789.-_"

static bool read_parts(const char *host, const char *port, int least_port, Endpoint *out, Error *err) {
    int64_t number = USUAL_PORT;
    if (strchr(host, '/') || (port && strchr(port, '/')))
        return error_set(err, "expected HOST or HOST:PORT, with no slash");
    if (strchr(host, ':')) return error_set(err, "expected an IPv4 address or a name; IPv6 is not supported");
    if (port && (!text_to_integer(port, &number) || number < least_port || number > UINT16_MAX))
        return error_set(err, "expected a port from %d to %d, not \"%.40s\"", least_port, UINT16_MAX, port);
    *out = (Endpoint){.port = (int)number};
    snprintf(out->host, sizeof out->host, "%s", host);
    text_lower(out->host);
    return (strlen(host) <= HOST_MAX_BYTES && !out->host[strspn(out->host, HOST_CHARACTERS)]) ||
           error_set(err,
                     "expected a name such as play.example.org or an address such as 192.168.1.20, not "
                     "\"%.60s\"",
                     host);
}

// Pasted text often has spaces round it.
static bool parse(const char *text, bool own, Endpoint *out, Error *err) {
    char *copy = mem_copy_text(text + strspn(text, " \t"));
    for (size_t size = strlen(copy); size && strchr(" \t\r\n", copy[size - 1]);) copy[--size] = '\0';
    char *colon = strrchr(copy, ':');
    if (colon) *colon = '\0';
    bool ok = own && !colon ? read_parts("", copy, 0, out, err)
                            : read_parts(copy, colon ? colon + 1 : NULL, !own, out, err);
    free(copy);
    return ok && (own || *out->host || error_set(err, "expected a server's name or address"));
}

bool endpoint_parse(const char *text, Endpoint *out, Error *err) { return parse(text, false, out, err); }
bool endpoint_parse_own(const char *text, Endpoint *out, Error *err) { return parse(text, true, out, err); }
char *endpoint_text(const Endpoint *endpoint) { return text_format("%s:%d", endpoint->host, endpoint->port); }

Endpoint endpoint_of(uint32_t address, int port) {
    Endpoint endpoint = {.port = port};
    const uint8_t *parts = (const uint8_t *)&address;
    snprintf(endpoint.host, sizeof endpoint.host, "%d.%d.%d.%d", parts[0], parts[1], parts[2], parts[3]);
    return endpoint;
}

Endpoint endpoint_for_friends(Endpoint at, uint32_t own) {
    if (!text_equal(at.host, "0.0.0.0")) return at;
    return own ? endpoint_of(own, at.port) : (Endpoint){"127.0.0.1", at.port};
}

bool address_is_local(uint32_t address) {
    const uint8_t *parts = (const uint8_t *)&address;
    return parts[0] == 127 || parts[0] == 10 || (parts[0] == 172 && parts[1] >> 4 == 1) ||
           (parts[0] == 192 && parts[1] == 168) || (parts[0] == 169 && parts[1] == 254);
}
