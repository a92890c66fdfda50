#include "content/rig/rig.h"

const Animation *rig_animation(const Rig *rig, const char *name, Error *err) {
    const Repertoire *all = rig->repertoire;
    const Animation *by_ending = NULL;
    for (const Animation *each = all->animations; each && each < all->animations + all->count; each++) {
        if (text_equal_any_case(each->name, name)) return each;
        for (const char *dot = each->name; !by_ending && (dot = strchr(dot, '.'));)
            if (text_equal_any_case(++dot, name)) by_ending = each;
    }
    if (by_ending) return by_ending;
    NearMatch near = {.word = name};
    for (size_t i = 0; all->animations && i < all->count; i++) {
        const char *whole = all->animations[i].name, *dot = strrchr(whole, '.');
        near_match_offer(&near, dot && !strchr(name, '.') ? dot + 1 : whole);
    }
    error_set(err, "%s has no animation \"%.100s\"%s", rig->definition.id, name, near_match_hint(&near));
    return NULL;
}
