#include "entity/ledger.h"

typedef struct {
    uint64_t changed; // A save serial.
    char text[];
} Entry;

char *ledger_get(const Ledger *ledger, const char *key) {
    const Entry *entry = map_get(&ledger->unsaved, TEXT_KEY(key));
    if (entry) return mem_copy_text(entry->text);
    Text text = {0};
    Error err;
    ReadResult result = save_read_ledger(ledger->save, key, &text, &err);
    if (result == READ_FAILED) log_line("%s", err.message);
    return result == READ_ABSENT ? NULL : text_take(&text);
}

bool ledger_has(const Ledger *ledger, const char *key) {
    char *text = ledger_get(ledger, key);
    bool has = text != NULL;
    free(text);
    return has;
}

void ledger_set(Ledger *ledger, const char *key, const char *text) {
    Entry *entry = mem_alloc(1, sizeof *entry + strlen(text) + 1);
    entry->changed = save_serial(ledger->save);
    memcpy(entry->text, text, strlen(text) + 1);
    MapEntry *slot = map_insert(&ledger->unsaved, TEXT_KEY(key));
    free(slot->pointer);
    slot->pointer = entry;
}

void ledger_add_to_batch(Ledger *ledger, SaveBatch *batch) {
    for (size_t i = ledger->unsaved.entries.count; i-- > 0;) {
        MapEntry slot = ledger->unsaved.entries.items[i];
        Entry *entry = slot.pointer;
        if (save_holds(ledger->save, entry->changed)) {
            free(entry);
            map_remove(&ledger->unsaved, slot.key, slot.key_size);
        } else map_insert(&batch->ledger, slot.key, slot.key_size)->pointer = mem_copy_text(entry->text);
    }
}

void ledger_deinit(Ledger *ledger) { map_deinit_freeing(&ledger->unsaved); }
