// cache.h: the files that servers have sent, in one folder, each named by its digest and nothing else. One
// that is on its way ends in .part. What is read is always checked, so damage only costs a download.
#pragma once
#include "net/manifest.h"

bool cache_read(const char *folder, FileLabel label, Text *out);
// Its first bytes, unchecked; perhaps none.
void cache_read_part(const char *folder, FileLabel label, Text *out);
bool cache_write_part(const char *folder, FileLabel label, const Text *bytes, size_t from, Error *err);
void cache_finish_part(const char *folder, FileLabel label, bool sound); // Keeps it or removes it.
void cache_trim(const char *folder, uint64_t most_bytes);                // Those unused for longest go.
uint64_t cache_cost(size_t size);                                        // What a file takes of a disk.
