#include "protocol/reply.h"

static JsonWriter begin(bool ok) {
    JsonWriter reply = {0};
    json_begin_object(&reply, NULL);
    json_write_bool(&reply, "ok", ok);
    return reply;
}

JsonWriter reply_begin(void) { return begin(true); }

char *reply_finish(JsonWriter *reply, const Error *failure) {
    if (failure) {
        array_deinit(&reply->text);
        *reply = begin(false);
        json_write_string(reply, "error", failure->message);
    }
    json_end_object(reply);
    return text_take(&reply->text);
}

void reply_merge(JsonWriter *reply, const char *finished, Error *failure) {
    JsonDocument *document = json_parse("a reply", TEXT_KEY(finished), failure);
    Json root = json_root(document), error = json_get(root, "error");
    if (json_exists(error)) error_set(failure, "%s", json_string(error));
    JSON_EACH(field, root) {
        if (!text_equal(json_key(field), "ok")) json_write_value(reply, json_key(field), field);
    }
    json_destroy(document);
}
