// pack.h: a JSON value as text that also says whose words each part of it is, as a patched document knows.
// It is one JSON list: the value, and then runs of an owner and a count of values, in the order written.
#pragma once
#include "core/json/json.h"

NEVER_NULL char *json_pack(Json value); // Free the result.
// Every owner must be a key of `owners`. `name` is what messages call it.
JsonDocument *json_unpack(const char *name, const Text *bytes, const Map *owners, Error *err);
