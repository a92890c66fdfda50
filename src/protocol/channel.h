// channel.h: the pair of queues between one client and the simulation, each end used from its own thread.
// All channels to one simulation share the queue that goes up, so that it has one thing to wait on.
#pragma once
#include "core/os/thread.h"
#include "protocol/messages.h"

typedef struct {
    uint32_t id;
    Queue *commands; // Borrowed from the simulation.
    Queue *changes;
} Channel;

Channel *channel_create(uint32_t id, Queue *commands);
void channel_destroy(Channel *channel); // With the changes that nobody received.

void channel_send_command(Channel *channel, Command command);
void channel_send_change(Channel *channel, Change change);
bool channel_receive_change(Channel *channel, Change *out, double wait_seconds); // Deinit the result.
