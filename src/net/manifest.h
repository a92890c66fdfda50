// manifest.h: the list of a Bundle's files, with the size and the digest of each. It is fetched and cached as
// they are: to a server it is file 0, and the bundle's follow.
#pragma once
#include "content/mods/bundle.h"
#include "net/identity.h"
#include "net/wire/wire.h"

enum { MANIFEST_MAX_BYTES = 32 << 20 };

// All that is needed to know a file.
typedef struct {
    Digest digest;
    size_t size;
} FileLabel;
typedef ARRAY(FileLabel) FileLabels;

void wire_label(Wire *wire, FileLabel *label, size_t most_bytes);
// A reader gives an empty bundle its files, with no bytes yet, and adds a label for each.
void wire_manifest(Wire *wire, Bundle *bundle, FileLabels *labels);

// What a server offers. Once it is made it never changes.
typedef struct {
    atomic_uint references;
    Bundle *bundle;
    Text manifest;
    FileLabel label; // The manifest's.
    uint64_t bytes;  // With the manifest's.
} Offer;

Offer *offer_create(Bundle *bundle, Error *err); // Takes a reference. Fails for one past the limits.
Offer *offer_retain(Offer *offer);
void offer_release(Offer *offer);                         // Accepts NULL.
const Text *offer_file(const Offer *offer, size_t index); // NULL past the last.
