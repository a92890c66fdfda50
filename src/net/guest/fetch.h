// fetch.h: gets one offer's Bundle together: first its manifest and then its files, each from the cache, or
// from a mod that is installed, or failing those from the server. It works a little at a time.
#pragma once
#include "net/connection.h"
#include "net/guest/link.h"
#include "net/manifest.h"

typedef struct Fetch Fetch;

typedef enum {
    FETCH_CHECKING,
    FETCH_DOWNLOADING,
    FETCH_DONE,
    FETCH_TOO_LARGE, // For the allowance. It has asked for none of it.
    FETCH_FAILED,
} FetchStage;

typedef struct {
    FetchStage stage;
    uint64_t done, total; // Bytes, of this stage.
    Error failure;
} FetchProgress;

// It borrows all three, and takes what it downloads from the allowance.
Fetch *fetch_create(const LinkDesc *desc, Connection *connection, uint64_t *allowance, FileLabel manifest);
void fetch_destroy(Fetch *fetch); // Accepts NULL.
const FetchProgress *fetch_advance(Fetch *fetch);
void fetch_take_piece(Fetch *fetch, const Wire *piece);
Bundle *fetch_take_bundle(Fetch *fetch); // Once it is done.
