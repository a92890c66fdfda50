#include "core/json/json.h"

#include "core/json/document.h"
#include "core/os/file.h"

static const cJSON *find_repeated_key(const cJSON *node) {
    if (!node->child) return NULL;
    Map seen = {0};
    const cJSON *repeated = NULL;
    for (const cJSON *child = node->child; child && !repeated; child = child->next) {
        bool again =
            child->string && node->child->next && map_insert(&seen, TEXT_KEY(child->string))->number++;
        repeated = again ? child : find_repeated_key(child);
    }
    map_deinit(&seen);
    return repeated;
}

static bool parse(JsonDocument *document, Error *err) {
    if (!json_clean(document, err)) return false;
    const char *end = document->text;
    document->root = cJSON_ParseWithLengthOpts(document->text, strlen(document->text) + 1, &end, true);
    if (!document->root)
        return json_fail_at(document, end, err,
                            *end == '\\' ? "this is a bad escape; write a backslash as \\\\"
                                         : "this value cannot be read");
    const cJSON *repeated = find_repeated_key(document->root);
    if (!repeated) return true;
    error_set(err, "\"%s\" is given twice; keep one", repeated->string);
    return json_fail_there(document, json_locate((Json){document, repeated}, true), err, err->message);
}

JsonDocument *json_parse(const char *file, const void *bytes, size_t size, Error *err) {
    if (size > JSON_MAX_BYTES) {
        error_set(err, "%s: larger than the limit of %d MB for JSON", file, JSON_MAX_BYTES >> 20);
        return NULL;
    }
    JsonDocument *document = mem_alloc(1, sizeof *document);
    document->file = mem_copy_text(file);
    document->text = text_decode(bytes, size);
    if (parse(document, err)) return document;
    json_destroy(document);
    return NULL;
}

JsonDocument *json_parse_file(const char *path, Error *err) {
    Text bytes = {0};
    JsonDocument *document =
        file_read(path, JSON_MAX_BYTES, &bytes, err) ? json_parse(path, bytes.items, bytes.count, err) : NULL;
    array_deinit(&bytes);
    return document;
}

JsonDocument *json_parse_own(const char *name, const char *text, Error *err) {
    cJSON *root = cJSON_ParseWithLengthOpts(text, strlen(text) + 1, NULL, true);
    if (!root) return json_parse(name, TEXT_KEY(text), err); // For the reason.
    JsonDocument document = {mem_copy_text(name), mem_copy_text(""), root, .generated = true};
    return mem_copy(&document, sizeof document);
}

void json_destroy(JsonDocument *document) {
    if (!document) return;
    cJSON_Delete(document->root);
    free(document->text);
    free(document->file);
    json_forget_spots(document);
    array_deinit(&document->origins);
    map_deinit(&document->names);
    free(document);
}

const char *json_keep_name(JsonDocument *document, const char *name) {
    return name ? map_insert(&document->names, TEXT_KEY(name))->key : NULL;
}

void json_set_owner(JsonDocument *document, const char *owner, bool generated) {
    document->owner = json_keep_name(document, owner);
    document->generated = generated;
}

JsonOrigin json_origin(Json value) {
    const JsonDocument *document = value.document;
    if (!document || document->text) return (JsonOrigin){value, document ? document->owner : NULL};
    const cJSON *node = value.node ? value.node : document->root;
    return node ? document->origins.items[node->valueint] : (JsonOrigin){0};
}

const char *json_owner(Json value) { return json_origin(value).owner; }

Json json_root(const JsonDocument *document) { return (Json){document, document ? document->root : NULL}; }

JsonType json_type(Json value) {
    if (!value.node) return JSON_ABSENT;
    if (cJSON_IsBool(value.node)) return JSON_BOOL;
    if (cJSON_IsNumber(value.node)) return JSON_NUMBER;
    if (cJSON_IsString(value.node)) return JSON_STRING;
    if (cJSON_IsArray(value.node)) return JSON_ARRAY;
    return cJSON_IsObject(value.node) ? JSON_OBJECT : JSON_NULL;
}

bool json_bool(Json value) { return cJSON_IsTrue(value.node); }
double json_number(Json value) {
    return value.node && cJSON_IsNumber(value.node) ? value.node->valuedouble : 0;
}
const char *json_string(Json value) {
    return value.node && cJSON_IsString(value.node) ? value.node->valuestring : "";
}
const char *json_key(Json member) { return member.node && member.node->string ? member.node->string : ""; }
Json json_first(Json container) {
    return (Json){container.document, container.node ? container.node->child : NULL};
}
Json json_next(Json member) { return (Json){member.document, member.node ? member.node->next : NULL}; }
size_t json_count(Json container) { return (size_t)cJSON_GetArraySize(container.node); }

// cJSON's own comparison lets numbers differ a little, and takes quadratic time over objects.
bool json_equal(Json a, Json b) {
    if (!json_exists(a) || json_type(a) != json_type(b) || json_bool(a) != json_bool(b) ||
        json_number(a) != json_number(b) || !text_equal(json_string(a), json_string(b)))
        return false;
    for (a = json_first(a), b = json_first(b); json_exists(a); a = json_next(a), b = json_next(b))
        if (!text_equal(json_key(a), json_key(b)) || !json_equal(a, b)) return false;
    return !json_exists(b);
}

Json json_get(Json object, const char *key) {
    bool is_object = json_type(object) == JSON_OBJECT;
    return (Json){object.document, is_object ? cJSON_GetObjectItemCaseSensitive(object.node, key) : NULL};
}
