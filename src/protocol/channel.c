#include "protocol/channel.h"

Channel *channel_create(Queue *commands, bool remote) {
    Channel channel = {commands, queue_create(sizeof(Change)), .remote = remote};
    return mem_copy(&channel, sizeof channel);
}

void channel_destroy(Channel *channel) {
    Change change;
    while (channel_receive_change(channel, &change, 0)) change_deinit(&change);
    queue_destroy(channel->changes);
    free(channel);
}

void channel_send_command(Channel *channel, Command command) {
    command.sender = channel;
    queue_push(channel->commands, &command);
}

void channel_send_change(Channel *channel, Change change) { queue_push(channel->changes, &change); }

bool channel_receive_change(Channel *channel, Change *out, double wait_seconds) {
    return queue_pop(channel->changes, out, wait_seconds);
}
