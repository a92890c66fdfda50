// parcel.h: several files of mods as one input: each is MOD/PATH, a line break and its text, with a form feed
// between them.
#pragma once
#include "content/mods/bundle.h"
#include "fuzz/target.h"

void parcel_add(Text *parcel, const char *mod, const char *path, const char *text);
void parcel_unpack(const char *parcel, Bundle *into); // A file replaces one that has its mod and path.

#define BASE_FOLDER "mods/base/"

typedef struct {
    TextList paths; // All of the base mod's files.
    Map by_stem;    // To a TextList that borrows from those.
} BaseIndex;

BaseIndex base_index_of(void);
void base_index_deinit(BaseIndex *index);
// One of those files. With `company`, also what it seems to name: whole if that is a part of it, such as a
// model, and otherwise as an empty definition or picture.
Text parcel_of(const BaseIndex *index, const char *first, bool company);
