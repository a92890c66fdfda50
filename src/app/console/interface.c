// The commands through which a script sees the interface, and works it.
#include "app/console/call.h"
#include "core/os/system.h"

bool call_screenshot(const Call *call) {
    if (!call->app->window)
        return error_set(call->err, "a screenshot needs a window, and this run is --headless");
    if (!*call->args[0]) return error_set(call->err, "expected a file name");
    call->runner->screenshot = mem_copy_text(call->args[0]);
    json_write_string(&call->runner->reply, "file", call->args[0]);
    return true;
}

bool call_input(const Call *call) {
    App *app = call->app;
    if (!scripted_input_run(&app->scripted_input, call->args, app->settings.dead_zone, call->err))
        return false;
    uint32_t sent_before = app->game ? app->game->client->sequence : 0;
    size_t count = 0;
    const InputEvent *events = scripted_input_poll(&app->scripted_input, &count);
    app_handle_events(app, events, count);
    if (app_is_covered(app)) call->runner->awaits_frame = app->frames + 1;
    return call_awaits_simulation(call, sent_before);
}

bool call_widgets(const Call *call) {
    App *app = call->app;
    if (!app->window) return error_set(call->err, "widgets need a window, and this run is --headless");
    app_paint(app);
    JsonWriter *reply = &call->runner->reply;
    size_t count = 0;
    const UiWidget *widgets = ui_widgets(app->ui, &count);
    json_write_string(reply, "screen", app_screen(app));
    json_begin_array(reply, "widgets");
    for (size_t i = 0; i < count; i++) {
        Rect rect = widgets[i].rect;
        json_begin_object(reply, NULL);
        json_write_string(reply, "label", widgets[i].label);
        json_begin_array(reply, "rect");
        for (int n = 0; n < 4; n++)
            json_write_integer(reply, NULL, (int[]){rect.x, rect.y, rect.width, rect.height}[n]);
        json_end_array(reply);
        json_write_bool(reply, "disabled", widgets[i].disabled);
        json_write_bool(reply, "focused", widgets[i].focused);
        json_end_object(reply);
    }
    json_end_array(reply);
    return true;
}

void commands_add_stats(const App *app, JsonWriter *reply) {
    size_t bytes = resources_cached_bytes(app->resources);
    if (app->game) bytes += resources_cached_bytes(app->game->mods.resources);
    json_write_integer(reply, "resource_bytes", (int64_t)bytes);
    json_write_integer(reply, "memory", (int64_t)system_memory_used());
    json_write_string(reply, "screen", app_screen(app));
    if (app->game && app->game->link) {
        json_write_integer(reply, "downloaded", (int64_t)link_status(app->game->link).downloaded);
        json_write_integer(reply, "ping", app->game->channel->ping);
        json_write_number(reply, "largest_correction", app->game->client->largest_correction);
    }
    if (app->renderer) json_write_integer(reply, "frames", app->frames);
    if (!app->renderer || !app->game) return;
    RenderStats stats = renderer_stats(app->renderer);
    json_write_integer(reply, "bakes", app->game->client->meshes->bakes);
    json_write_integer(reply, "splices", app->game->client->meshes->splices);
    json_write_integer(reply, "quads_drawn", stats.quads);
    json_write_integer(reply, "horizon_quads", stats.far_quads);
    json_write_integer(reply, "draw_calls", stats.draw_calls);
}
