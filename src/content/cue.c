#include "content/cue.h"

_Static_assert((int)OCCASION_TOGGLE == (int)NOISE_TOGGLE,
               "an occasion is also an index of a material's cues");

static bool covers(const CueSubject *named, const Definition *definition) {
    if (!definition) return false;
    return named->kind == KIND_TAG ? content_has_tag((const Tag *)named->definition, definition)
                                   : named->definition == definition;
}

bool cue_names(const Cue *cue, Subject subject) {
    const Definition *block = subject.block ? (const Definition *)subject.block->type : NULL;
    const Definition *material = subject.block ? (const Definition *)subject.block->material : NULL;
    for (const CueSubject *named = cue->subjects; named < cue->subjects + cue->subject_count; named++)
        if (covers(named, block) || covers(named, material) || covers(named, subject.item) ||
            covers(named, subject.entity))
            return true;
    return false;
}

const Cue *cue_for(const Content *content, Occasion occasion, Subject subject) {
    const Registry *cues = &content->registries[KIND_CUE];
    const Substance *material = subject.block && occasion <= OCCASION_TOGGLE ? subject.block->material : NULL;
    const Cue *fallback = material ? material->cues[occasion] : NULL;
    for (size_t i = registry_count(cues); i-- > 0;) {
        const Cue *cue = registry_at(cues, i);
        if (cue->occasion != occasion) continue;
        if (cue_names(cue, subject)) return cue;
        if (!fallback && !cue->subject_count) fallback = cue;
    }
    return fallback;
}
