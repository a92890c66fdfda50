// identity.h: the key pair by which a player or a server is known, and the hashes by which files are.
// Any thread.
#pragma once
#include "protocol/names.h"

enum { DIGEST_BYTES = 32 };

// Ed25519.
typedef struct {
    uint8_t secret[2 * KEY_BYTES], key[KEY_BYTES];
} Identity;

// BLAKE2b.
typedef struct {
    uint8_t bytes[DIGEST_BYTES];
} Digest;

KeyText identity_new_seed(void);
bool identity_from_seed(const char *seed, Identity *out); // False unless that is 64 hexadecimal digits.
// From a file that holds a seed. If there is no file it makes one, which only its owner can read.
bool identity_load(const char *path, Identity *out, Error *err);
KeyText key_text(const uint8_t key[KEY_BYTES]);

Digest digest_of(const Text *bytes);
static inline bool digest_equal(Digest a, Digest b) { return !memcmp(a.bytes, b.bytes, DIGEST_BYTES); }
