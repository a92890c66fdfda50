// Reads tags/NAME.json, and the "tags" of other definitions.
#include "content/load/loader.h"

typedef struct {
    Json blocks, items, entities, tags, aliases;
} TagFields;

const Field TAG_FIELDS[] = {
    {FIELD(TagFields, blocks, FIELD_LIST), .doc = "its blocks, with their items"},
    {FIELD(TagFields, items, FIELD_LIST)},
    {FIELD(TagFields, entities, FIELD_LIST)},
    {FIELD(TagFields, tags, FIELD_LIST), .doc = "other tags, whose members are its members too"},
    ALIAS_FIELD(TagFields),
    {0},
};

static Tag *read_tag(const Loader *loader, Json id) {
    return (Tag *)content_read(loader->content, KIND_TAG, NULL, id, loader->problems);
}

static void add(const Loader *loader, Tag *tag, const Definition *member) {
    if (!tag || !member) return;
    map_insert(&tag->members, TEXT_KEY(member->id));
    if (content_kind_of(loader->content, member->id) != KIND_BLOCK) return;
    StateId item = loader_namesake(loader, member, KIND_ITEM);
    add(loader, tag, content_definition(loader->content, KIND_ITEM, item));
}

void loader_join_tags(Loader *loader, const Definition *definition, Json json) {
    Json tags = json_get(json, "tags");
    if (json_type(tags) == JSON_ARRAY)
        JSON_EACH(id, tags) add(loader, read_tag(loader, id), definition);
}

void loader_define_tag(Loader *loader, Definition *definition, Json json) {
    static const Kind LISTED[] = {KIND_BLOCK, KIND_ITEM, KIND_ENTITY, KIND_TAG};
    TagFields fields = {0};
    fields_read(json, TAG_FIELDS, &fields, loader->problems);
    const Json lists[] = {fields.blocks, fields.items, fields.entities, fields.tags};
    for (size_t i = 0; i < COUNT_OF(LISTED); i++)
        JSON_EACH(id, lists[i])
            add(loader, (Tag *)definition,
                content_read(loader->content, LISTED[i], NULL, id, loader->problems));
}

// The members are a list that grows as it is walked, so tags within tags are followed, and each only once.
void loader_nest_tags(Loader *loader) {
    const Registry *tags = &loader->content->registries[KIND_TAG];
    for (size_t t = 0; t < registry_count(tags); t++) {
        Map *members = &((Tag *)registry_at(tags, t))->members;
        for (size_t i = 0; i < members->entries.count; i++) {
            const Tag *inner = map_get(&tags->definitions, TEXT_KEY((char *)members->entries.items[i].key));
            for (size_t k = 0; inner && k < inner->members.entries.count; k++)
                map_insert(members, TEXT_KEY((char *)inner->members.entries.items[k].key));
        }
    }
}
