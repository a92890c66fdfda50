#include "core/json/pack.h"

#include "core/json/document.h"
#include "core/json/patch.h"
#include "core/json/writer.h"

typedef struct {
    JsonWriter out;
    const char *owner;
    int64_t count;
} Runs;

static void end_run(Runs *runs) {
    if (!runs->count) return;
    json_write_string(&runs->out, NULL, runs->owner);
    json_write_integer(&runs->out, NULL, runs->count);
    runs->count = 0;
}

static void add_owners(Runs *runs, Json value) {
    const char *owner = json_owner(value) ? json_owner(value) : "";
    if (runs->count && !text_equal(owner, runs->owner)) end_run(runs);
    runs->owner = owner;
    runs->count++;
    JSON_EACH(member, value) add_owners(runs, member);
}

char *json_pack(Json value) {
    Runs runs = {0};
    json_begin_array(&runs.out, NULL);
    json_write_value(&runs.out, NULL, value);
    add_owners(&runs, value);
    end_run(&runs);
    json_end_array(&runs.out);
    return text_take(&runs.out.text);
}

// A copy numbers its values in the order written.
static bool give_owners(JsonDocument *document, Json run, const Map *owners) {
    size_t next = 0;
    for (; json_exists(run); run = json_next(json_next(run))) {
        double count = json_number(json_next(run));
        if (!map_find(owners, TEXT_KEY(json_string(run))) || count < 1 ||
            count > (double)(document->origins.count - next))
            return false;
        const char *owner = json_keep_name(document, json_string(run));
        for (size_t end = next + (size_t)count; next < end; next++)
            document->origins.items[next].owner = owner;
    }
    return next && next == document->origins.count;
}

JsonDocument *json_unpack(const char *name, const Text *bytes, const Map *owners, Error *err) {
    JsonDocument *packed = json_parse(name, bytes->items, bytes->count, err);
    if (!packed) return NULL;
    Json value = json_first(json_root(packed));
    JsonDocument *document = json_copy(value, name);
    bool ok = json_exists(value) && give_owners(document, json_next(value), owners);
    json_destroy(packed);
    if (ok) return document;
    json_destroy(document);
    error_set(err, "%s: the list of its writers is damaged", name);
    return NULL;
}
