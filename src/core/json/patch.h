// patch.h: documents made from others. Each value keeps its owner.
#pragma once
#include "core/json/json.h"

// The object `target` with the object `patch` laid over it. Objects merge key by key, and anything else is
// replaced; "+key" adds to a list, and "-key" removes a list's values, or with `true` the key itself. With
// `lists_grow` a plain key adds to a list too. Problems with the result are reported where the value was
// written, so the inputs' files must outlive it; a result that is patched again need not.
JsonDocument *json_patch(Json target, Json patch, bool lists_grow, Problems *problems);

// A member of `later` that undoes something that `earlier` does, the first after `after`; absent if none.
Json json_patch_clash(Json earlier, Json later, bool lists_grow, Json after);

// A copy that needs nothing else to stay alive. Its problems are reported as `name`'s, with no line.
JsonDocument *json_copy(Json value, const char *name);
