// ledger.h: what a save must remember for good and seldom needs, such as who has been founded. An entry is
// read from the file each time that it is asked for, so any number of them cost no memory. Belongs to the
// simulation's thread.
#pragma once
#include "save/save.h"

typedef struct {
    Save *save;
    Map unsaved;
} Ledger;

// Free the result. NULL if there is no such entry. One that cannot be read is "", so nothing is made twice.
char *ledger_get(const Ledger *ledger, const char *key);
bool ledger_has(const Ledger *ledger, const char *key);
void ledger_set(Ledger *ledger, const char *key, const char *text);
void ledger_add_to_batch(Ledger *ledger, SaveBatch *batch);
void ledger_deinit(Ledger *ledger);
