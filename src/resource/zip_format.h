// zip_format.h: the records of a zip file. Any thread. Messages name no file.
// PhysicsFS hides links and paths that climb out, checks no CRC, and has one search path for the whole
// process. So we read the directory ourselves, and show PhysicsFS one entry at a time, only to inflate it.
#pragma once
#include <stdio.h>

#include "core/text.h"

typedef struct {
    char *name; // As stored, but with / for each backslash, and no "./" in front.
    bool is_link, is_encrypted;
    uint16_t method;
    uint32_t crc;
    uint64_t size, packed_size, offset; // As claimed.
} ZipEntry;

typedef ARRAY(ZipEntry) ZipEntries;

enum { ZIP_STORED = 0, ZIP_DEFLATED = 8 }; // The methods that zip_unpack knows.
enum { ZIP_LOCAL_SIGNATURE = 0x04034b50, ZIP_CENTRAL_SIGNATURE = 0x02014b50, ZIP_END_SIGNATURE = 0x06054b50 };

// Fills `entries`, which must be released even after a failure.
bool zip_read_directory(FILE *zip, size_t most_entries, ZipEntries *entries, Error *err);
void zip_entries_deinit(ZipEntries *entries);
// Appends exactly the size that the entry claims, which the caller has found acceptable, or fails.
bool zip_unpack(FILE *zip, const ZipEntry *entry, Text *bytes, Error *err);
// Appends the first `size` bytes of a Deflate stream. False if it has fewer.
bool zip_inflate(const Text *packed, size_t size, Text *bytes);
