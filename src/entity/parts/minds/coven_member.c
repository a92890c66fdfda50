#include "entity/parts/minds/coven_member.h"

#include "entity/parts/parts.h"

typedef struct {
    Json covens, ranks;
} MemberFields;

const Field COVEN_MEMBER_FIELDS[] = {
    {FIELD(MemberFields, covens, FIELD_LIST), .doc = "files in covens/; the first speaks for it"},
    {FIELD(MemberFields, ranks, FIELD_OBJECT), .is_map = true,
     .doc = "covens, each to its rank there; by default the lowest"},
    {0},
};

Membership *coven_member_find(const CovenMember *member, const char *coven_id) {
    for (size_t i = 0; member && i < member->covens.count; i++)
        if (text_equal(member->covens.items[i].coven.id, coven_id)) return &member->covens.items[i];
    return NULL;
}

void coven_member_remove(CovenMember *member, Membership *membership) {
    size_t index = (size_t)(membership - member->covens.items);
    free(membership->coven.id), free(membership->rank);
    array_remove(&member->covens, index);
}

static void deinit(void *component) {
    CovenMember *member = component;
    while (member->covens.count) coven_member_remove(member, member->covens.items);
    array_deinit(&member->covens);
}

// Takes the id. NULL for an empty one, or past the limit.
static Membership *enrol(CovenMember *member, KeptId coven, Json place, Problems *problems) {
    Membership *known = coven.id ? coven_member_find(member, coven.id) : NULL;
    if (!known && coven.id && member->covens.count < MEMBERSHIPS_MAX) {
        array_push(&member->covens, (Membership){.coven = coven});
        return &member->covens.items[member->covens.count - 1];
    }
    if (!known && coven.id)
        json_report(place, problems, PROBLEM_ERROR, "the limit is %d covens", MEMBERSHIPS_MAX);
    free(coven.id);
    return known;
}

static void read_covens(CovenMember *member, Json covens, const ComponentReading *reading) {
    CovenMember before = *member;
    *member = (CovenMember){0};
    JSON_EACH(id, covens) {
        KeptId coven = {0};
        trait_read_id(&coven, KIND_COVEN, id, reading);
        Membership *now = enrol(member, coven, id, reading->problems);
        const Membership *old = now ? coven_member_find(&before, now->coven.id) : NULL;
        if (old) trait_set_text(&now->rank, old->rank);
    }
    deinit(&before);
}

static void read(void *component, Json json, const ComponentReading *reading) {
    CovenMember *member = component;
    MemberFields fields = {0};
    fields_read(json, COVEN_MEMBER_FIELDS, &fields, reading->problems);
    if (json_exists(fields.covens)) read_covens(member, fields.covens, reading);
    for (size_t i = 0; json_exists(fields.ranks) && i < member->covens.count; i++)
        trait_set_text(&member->covens.items[i].rank, NULL);
    JSON_EACH(rank, fields.ranks) {
        Membership *held = enrol(member, trait_read_key(KIND_COVEN, rank, reading), rank, reading->problems);
        if (held && json_expect(rank, JSON_STRING, reading->problems)) trait_read_text(&held->rank, rank);
    }
}

static void write(const void *component, const ComponentWriting *writing) {
    const CovenMember *member = component;
    json_begin_array(writing->out, "covens");
    for (size_t i = 0; i < member->covens.count; i++)
        trait_write_id(&member->covens.items[i].coven, NULL, writing->out);
    json_end_array(writing->out);
    json_begin_object(writing->out, "ranks");
    for (size_t i = 0; i < member->covens.count; i++) {
        const Membership *held = &member->covens.items[i];
        if (held->rank) json_write_string(writing->out, held->coven.id, held->rank);
    }
    json_end_object(writing->out);
}

const ComponentType COVEN_MEMBER_COMPONENT = {sizeof(CovenMember), read, write, deinit};
