// read_ahead.h: decodes pictures on a thread of its own, while its owner gets on with other files. It is only
// a short cut: what it skips or cannot decode, the owner reads in the usual way, and reports.
#pragma once
#include "resource/resources.h"

typedef struct ReadAhead ReadAhead;
typedef ARRAY(const Resource *) ResourceList;

ReadAhead *read_ahead_create(const ResourceList *pictures); // Destroy it before their manager.
void read_ahead_destroy(ReadAhead *ahead);                  // Accepts NULL.
bool read_ahead_take(ReadAhead *ahead, const Resource *picture, Image *out); // The first call waits for all.
