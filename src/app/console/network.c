// The commands about playing together that the client's side answers itself.
#include "app/network/network.h"
#include "app/console/call.h"

bool call_serve(const Call *call) {
    App *app = call->app;
    Endpoint at;
    if (call->args[0] && text_equal(call->args[0], "off")) {
        if (!app->game->desc.player)
            return error_set(call->err, "this game is only a server; \"quit\" stops it");
        app_stop_hosting(app);
    } else if (call->args[0] &&
               !(endpoint_parse_own(call->args[0], &at, call->err) && app_host(app, &at, false, call->err)))
        return false;
    json_write_bool(&call->runner->reply, "serving", app->game->server);
    if (!app->game->server) return true;
    at = app_hosted_at(app);
    json_write_string(&call->runner->reply, "address", at.host);
    json_write_integer(&call->runner->reply, "port", at.port);
    json_write_string(&call->runner->reply, "key", server_key(app->game->server).hex);
    return true;
}

bool call_messages(const Call *call) {
    const TextList *heard = &call->app->stay.heard;
    json_begin_array(&call->runner->reply, "messages");
    for (size_t i = 0; i < heard->count; i++) json_write_string(&call->runner->reply, NULL, heard->items[i]);
    json_end_array(&call->runner->reply);
    return true;
}
