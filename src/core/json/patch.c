#include "core/json/patch.h"

#include "core/json/document.h"

typedef struct {
    JsonDocument *document;
    bool detached, lists_grow;
    Problems *problems;
} Builder;

static cJSON *copy_alone(const Builder *builder, Json value) {
    JsonOrigin origin = json_origin(value);
    origin.owner = json_keep_name(builder->document, origin.owner);
    if (builder->detached) origin.written = (Json){0};
    cJSON *node = cJSON_Duplicate(value.node, false);
    node->valueint = (int)builder->document->origins.count;
    array_push(&builder->document->origins, origin);
    return node;
}

// A member brings its key with it.
static cJSON *copy_whole(const Builder *builder, Json value) {
    cJSON *node = copy_alone(builder, value);
    JSON_EACH(member, value) cJSON_AddItemToArray(node, copy_whole(builder, member));
    return node;
}

static JsonDocument *create(const char *name) {
    return mem_copy(&(JsonDocument){.file = mem_copy_text(name)}, sizeof(JsonDocument));
}

JsonDocument *json_copy(Json value, const char *name) {
    JsonDocument *document = create(name);
    if (json_exists(value)) document->root = copy_whole(&(Builder){document, .detached = true}, value);
    return document;
}

static const char *plain_key(Json member) {
    const char *key = json_key(member);
    return key + (*key == '+' || *key == '-');
}

// Lua has one empty table, which is written as an object.
static bool is_list(const cJSON *node) {
    return cJSON_IsArray(node) || (cJSON_IsObject(node) && !node->child);
}

static bool grows(Json member, bool lists_grow) {
    char sign = *json_key(member);
    return sign == '+' || (sign != '-' && lists_grow && is_list(member.node));
}

static void put(cJSON *object, const char *key, cJSON *value) {
    if (cJSON_GetObjectItemCaseSensitive(object, key))
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    else cJSON_AddItemToObject(object, key, value);
}

static void remove_values(const Builder *builder, cJSON *list, Json values) {
    JSON_EACH(value, values) {
        cJSON *item = list->child;
        while (item && !cJSON_Compare(item, value.node, true)) item = item->next;
        if (item) cJSON_Delete(cJSON_DetachItemViaPointer(list, item));
        else json_report(value, builder->problems, PROBLEM_WARNING, "this is not in \"%s\"", list->string);
    }
}

static void subtract(const Builder *builder, cJSON *object, cJSON *old, Json member) {
    if (!old) {
        NearMatch near = {.word = plain_key(member)};
        for (const cJSON *other = object->child; other; other = other->next)
            near_match_offer(&near, other->string);
        json_report_key(member, builder->problems, PROBLEM_WARNING, "there is no \"%s\" to remove%s",
                        near.word, near_match_hint(&near));
    } else if (json_bool(member)) cJSON_Delete(cJSON_DetachItemViaPointer(object, old));
    else if (is_list(old) && is_list(member.node)) remove_values(builder, old, member);
    else
        json_report(member, builder->problems, PROBLEM_ERROR,
                    "expected true to remove \"%s\", or values to take out of a list", old->string);
}

static void append(const Builder *builder, cJSON *object, cJSON *old, Json member) {
    if (!is_list(member.node) || (old && !is_list(old)))
        json_report(member, builder->problems, PROBLEM_ERROR, "\"+%s\" can only add a list to a list",
                    plain_key(member));
    else if (cJSON_IsArray(old))
        JSON_EACH(item, member) cJSON_AddItemToArray(old, copy_whole(builder, item));
    else put(object, plain_key(member), copy_whole(builder, member));
}

static void merge(const Builder *builder, cJSON *object, Json patch) {
    JSON_EACH(member, patch) {
        const char *key = plain_key(member);
        cJSON *old = cJSON_GetObjectItemCaseSensitive(object, key);
        if (*json_key(member) == '-') subtract(builder, object, old, member);
        else if (grows(member, builder->lists_grow)) append(builder, object, old, member);
        else if (json_type(member) != JSON_OBJECT) put(object, key, copy_whole(builder, member));
        else {
            if (!cJSON_IsObject(old)) put(object, key, old = copy_alone(builder, member));
            merge(builder, old, member);
        }
    }
}

JsonDocument *json_patch(Json target, Json patch, bool lists_grow, Problems *problems) {
    Builder builder = {create(target.document->file), false, lists_grow, problems};
    builder.document->root = copy_whole(&builder, target);
    if (json_expect(patch, JSON_OBJECT, problems) && json_type(target) == JSON_OBJECT)
        merge(&builder, builder.document->root, patch);
    return builder.document;
}

// Passes over clashes until it has met `*after`.
static Json find_clash(Json earlier, Json later, bool lists_grow, Json *after) {
    if (json_type(earlier) != JSON_OBJECT || json_type(later) != JSON_OBJECT) return (Json){0};
    JSON_EACH(member, later) {
        bool keeps = grows(member, lists_grow) || (*json_key(member) == '-' && !json_bool(member));
        if (keeps || text_equal(json_key(member), "comment") || text_equal(json_key(member), "$schema"))
            continue;
        Json other = json_first(earlier);
        while (json_exists(other) && !text_equal(plain_key(other), plain_key(member)))
            other = json_next(other);
        if (json_type(other) == JSON_OBJECT && json_type(member) == JSON_OBJECT) {
            Json within = find_clash(other, member, lists_grow, after);
            if (json_exists(within)) return within;
        } else if (json_exists(other) && !json_exists(*after)) return member;
        else if (member.node == after->node) *after = (Json){0};
    }
    return (Json){0};
}

Json json_patch_clash(Json earlier, Json later, bool lists_grow, Json after) {
    return find_clash(earlier, later, lists_grow, &after);
}
