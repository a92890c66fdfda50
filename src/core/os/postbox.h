// postbox.h: a way for another process of the same user, on this machine, to ask one line and get one back.
// It is a socket in the file system, which only its owner may open. Belongs to one thread.
#pragma once
#include "core/text.h"

typedef struct Postbox Postbox;

Postbox *postbox_create(const char *path, Error *err); // In place of one that a crash has left there.
void postbox_destroy(Postbox *postbox);                // Accepts NULL.
// Never waits. NULL unless a whole line has come; then there is no other until it is answered. Free it.
char *postbox_take(Postbox *postbox);
void postbox_answer(Postbox *postbox, const char *line);

bool postbox_is_open(const char *path);                            // Whether anyone listens there.
char *postbox_ask(const char *path, const char *line, Error *err); // Waits for the answer. Free it.
