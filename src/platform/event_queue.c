#include "platform/event_queue.h"

void event_queue_add(EventQueue *queue, InputEvent event) {
    if (event.path) {
        char *path = mem_copy_text(event.path);
        array_push(&queue->waiting_paths, path);
        event.path = path;
    }
    array_push(&queue->waiting, event);
}

InputEvent *event_queue_poll(EventQueue *queue, size_t *count) {
    array_deinit(&queue->delivered);
    text_list_deinit(&queue->delivered_paths);
    *queue = (EventQueue){.delivered = queue->waiting, .delivered_paths = queue->waiting_paths};
    *count = queue->delivered.count;
    return queue->delivered.items;
}

void event_queue_deinit(EventQueue *queue) {
    array_deinit(&queue->waiting);
    array_deinit(&queue->delivered);
    text_list_deinit(&queue->waiting_paths);
    text_list_deinit(&queue->delivered_paths);
}
