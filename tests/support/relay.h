// relay.h: a bad network between one guest and a server, both on loopback. It delays datagrams and loses
// some.
#pragma once
#include "core/hash.h"
#include "core/text.h"

typedef struct Relay Relay;

typedef struct {
    int server_port;
    uint32_t delay_ms, jitter_ms; // Each way. The second is added at random, so some overtake others.
    float loss;                   // Each way.
    Random random;
} RelayDesc;

Relay *relay_create(RelayDesc desc);
void relay_destroy(Relay *relay); // These two accept NULL.
void relay_turn(Relay *relay, uint32_t now_ms);
int relay_port(const Relay *relay);              // For the guest to call.
double relay_loss(const Relay *relay);           // The share that it has lost so far.
const Text *relay_recording(const Relay *relay); // The first megabyte that passed.
