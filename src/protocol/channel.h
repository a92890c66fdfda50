// channel.h: the pair of queues between one client and the simulation, each end used from its own thread.
// All channels to one simulation share the queue that goes up, so that it has one thing to wait on.
// Over a network there is one on each machine, and `net` carries the messages from one to the other.
#pragma once
#include "core/os/thread.h"
#include "protocol/messages.h"

typedef struct Channel {
    Queue *commands; // Borrowed from whoever receives them.
    Queue *changes;
    struct Caller *caller; // The simulation's, which nobody else reads.

    bool remote;
    atomic_int column_room;        // How many more columns the network can take without delaying the rest.
    atomic_bool has_room_for_tile; // Of the horizon, likewise.
    atomic_int ping;               // In milliseconds.
} Channel;

// Bytes since hosting began. The network counts them, and the simulation reports them.
typedef struct {
    _Atomic int64_t sent, received; // With every header, down to IP's.
    _Atomic int64_t terrain, files; // What columns and downloads were of those sent.
} Traffic;

// Where the network brings guests to a simulation. It lasts as long as that does.
typedef struct {
    Queue *commands;
    Traffic *traffic;
} Gate;

Channel *channel_create(Queue *commands, bool remote);
void channel_destroy(Channel *channel); // With the changes that nobody received.

void channel_send_command(Channel *channel, Command command);
void channel_send_change(Channel *channel, Change change);
bool channel_receive_change(Channel *channel, Change *out, double wait_seconds); // Deinit the result.
