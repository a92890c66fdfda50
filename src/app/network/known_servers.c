// servers.json. A file that cannot be read is never written over, since its keys are all that would show an
// impostor.
#include <stdio.h>

#include "app/network/network.h"
#include "core/os/file.h"

enum { MOST_SERVERS = 1000 };

static void read_entry(Json entry, KnownServers *out, Problems *problems) {
    KnownServer server = {0};
    Error err;
    Json address = json_get(entry, "address"), key = json_get(entry, "key");
    snprintf(server.key.hex, sizeof server.key.hex, "%s", json_string(key));
    text_lower(server.key.hex);
    if (!endpoint_parse(json_string(address), &server.at, &err))
        json_report(json_exists(address) ? address : entry, problems, PROBLEM_ERROR, "%s", err.message);
    else if (json_exists(key) && (strlen(json_string(key)) != 2 * KEY_BYTES ||
                                  strspn(server.key.hex, "0123456789abcdef") != 2 * KEY_BYTES))
        json_report(key, problems, PROBLEM_ERROR, "expected 64 hexadecimal digits");
    else if (out->count < MOST_SERVERS) array_push(out, server);
}

bool known_servers_read(const char *user_folder, KnownServers *out, Error *err) {
    char *path = text_format("%s/servers.json", user_folder);
    Problems problems = {0};
    bool missing = file_kind(path) == FILE_MISSING;
    JsonDocument *document = missing ? NULL : json_parse_file(path, err);
    if (document && json_expect(json_root(document), JSON_ARRAY, &problems))
        JSON_EACH(entry, json_root(document)) read_entry(entry, out, &problems);
    bool ok =
        missing || (document && (!problems.errors || error_set(err, "%s", problems.last_error.message)));
    problems_deinit(&problems);
    json_destroy(document);
    free(path);
    return ok;
}

static bool is_at(const KnownServer *server, const Endpoint *at) {
    return text_equal(server->at.host, at->host) && server->at.port == at->port;
}

bool known_servers_key(const char *user_folder, const Endpoint *at, KeyText *out, Error *err) {
    KnownServers known = {0};
    bool ok = known_servers_read(user_folder, &known, err);
    for (size_t i = 0; i < known.count; i++)
        if (is_at(&known.items[i], at)) *out = known.items[i].key;
    array_deinit(&known);
    return ok;
}

static void write_entry(Text *file, const KnownServer *server) {
    text_print(file, "%s\n  {\"address\": \"%s:%d\"", file->count > 1 ? "," : "", server->at.host,
               server->at.port);
    if (*server->key.hex) text_print(file, ", \"key\": \"%s\"", server->key.hex);
    text_print(file, "}");
}

// `first` may be NULL.
static bool rewrite(const char *user_folder, const KnownServer *first, const Endpoint *left_out, Error *err) {
    KnownServers known = {0};
    Text file = {0};
    char *path = text_format("%s/servers.json", user_folder);
    bool ok = known_servers_read(user_folder, &known, err);
    text_print(&file, "[");
    if (first) write_entry(&file, first);
    for (size_t i = 0; i < known.count; i++)
        if (!is_at(&known.items[i], left_out)) write_entry(&file, &known.items[i]);
    text_print(&file, "\n]\n");
    ok = ok && file_write(path, file.items, file.count, err);
    free(path);
    array_deinit(&file);
    array_deinit(&known);
    return ok;
}

bool known_servers_put(const char *user_folder, const KnownServer *server, Error *err) {
    KnownServer own = *server;
    return (*own.key.hex || known_servers_key(user_folder, &own.at, &own.key, err)) &&
           rewrite(user_folder, &own, &own.at, err);
}

bool known_servers_remove(const char *user_folder, const Endpoint *at, Error *err) {
    return rewrite(user_folder, NULL, at, err);
}
