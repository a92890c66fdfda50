// event_queue.h: input events, from when they happen until they are polled. Zero is empty.
#pragma once
#include "core/inputs.h"
#include "core/text.h"

typedef struct {
    InputEvents waiting, delivered;          // Since the last poll, and at it.
    TextList waiting_paths, delivered_paths; // What the drops among them point to.
} EventQueue;

void event_queue_add(EventQueue *queue, InputEvent event);      // Copies a drop's path.
InputEvent *event_queue_poll(EventQueue *queue, size_t *count); // Borrowed until the next poll.
void event_queue_deinit(EventQueue *queue);
