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
