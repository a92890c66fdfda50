#include "net/identity.h"

#include <sodium.h>

#include "core/map.h"
#include "core/os/file.h"

enum { KEY_FILE_MAX_BYTES = 1 << 20 };

// It may be called any number of times, and fails only with no source of randomness.
static void wake_sodium(void) {
    if (sodium_init() < 0) {
        log_line("libsodium cannot start");
        abort();
    }
}

KeyText key_text(const uint8_t key[KEY_BYTES]) {
    KeyText text;
    sodium_bin2hex(text.hex, sizeof text.hex, key, KEY_BYTES);
    return text;
}

KeyText identity_new_seed(void) {
    uint8_t seed[KEY_BYTES];
    wake_sodium();
    randombytes_buf(seed, sizeof seed);
    return key_text(seed);
}

bool identity_from_seed(const char *seed, Identity *out) {
    uint8_t bytes[KEY_BYTES];
    size_t size = 0;
    wake_sodium();
    return !sodium_hex2bin(bytes, sizeof bytes, TEXT_KEY(seed), " \t\n", &size, NULL) &&
           size == sizeof bytes && !crypto_sign_seed_keypair(out->key, out->secret, bytes);
}

bool identity_load(const char *path, Identity *out, Error *err) {
    Text bytes = {0};
    bool ok = true;
    if (file_kind(path) == FILE_MISSING) {
        text_print(&bytes, "%s\n", identity_new_seed().hex);
        ok = file_write_secret(path, bytes.items, bytes.count, err);
    } else ok = file_read(path, KEY_FILE_MAX_BYTES, &bytes, err);
    char *seed = text_decode(text_string(&bytes), bytes.count);
    ok = ok && (identity_from_seed(seed, out) ||
                error_set(err,
                          "%s:1:1: expected 64 hexadecimal digits; put back a copy, or delete it for a new "
                          "key, which players will be warned of",
                          path));
    free(seed);
    array_deinit(&bytes);
    return ok;
}

Digest digest_of(const Text *bytes) {
    Digest digest;
    crypto_generichash(digest.bytes, DIGEST_BYTES, (const uint8_t *)text_string(bytes), bytes->count, NULL,
                       0);
    return digest;
}
