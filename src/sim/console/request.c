// What commands ask of their request: its paths, the land that it needs, and the save.
#include "sim/console/request.h"

enum { MOST_COLUMNS_ALONG = 68 }; // 1,024 blocks, however they lie, and the margin.

bool request_target(Sim *sim, Request *request, const char *path, Target *out) {
    Viewpoint from = {request->origin_place, request->origin,
                      request->player ? request->player->entity->ref : "player"};
    return target_find(sim, &from, path, out, &request->error) == READ_FOUND;
}

bool request_standing_place(Sim *sim, Request *request, const char *path, Target *out) {
    if (!request_target(sim, request, path, out)) return false;
    int bottom = out->place->world->terrain.shape.bottom;
    return out->block.y >= bottom ||
           error_set(&request->error, "expected y of at least %d, the bottom of this world", bottom);
}

bool request_region(Sim *sim, Request *request, const char *from, const char *to, StreamedWorld **place,
                    Region *region) {
    Target first, second;
    if (!request_target(sim, request, from, &first) || !request_target(sim, request, to, &second))
        return false;
    *place = first.place;
    *region = region_between(first.block, second.block);
    return first.place == second.place || error_set(&request->error, "expected both corners in one world");
}

bool request_save(Sim *sim, Request *request) {
    if (!request->save_serial) {
        request->save_serial = save_serial(sim->save);
        saving_request(sim);
    }
    if (save_holds(sim->save, request->save_serial)) return true;
    if (sim->saving.failed >= request->save_serial)
        return error_set(&request->error, "cannot save: %s", sim->saving.failure.message);
    request->waiting = true;
    return false;
}

void request_unload(Request *request) {
    if (request->ticket_place)
        streamer_remove_ticket(&request->ticket_place->world->streamer, &request->ticket);
    request->ticket_place = NULL;
}

bool request_load(Request *request, StreamedWorld *place, Region region) {
    Ticket ticket = ticket_around(region);
    int64_t wide = ticket.max.x - ticket.min.x + 1, deep = ticket.max.z - ticket.min.z + 1;
    if (wide > (int64_t)MOST_COLUMNS_ALONG * MOST_COLUMNS_ALONG / deep)
        return error_set(&request->error, "that covers too much ground; the limit is about 1024x1024 blocks");
    request_unload(request); // An entity that it names may have moved.
    request->ticket = ticket;
    request->ticket_place = place;
    streamer_add_ticket(&place->world->streamer, &request->ticket);
    request->waiting = !streamer_holds(&place->world->streamer, &ticket);
    return !request->waiting;
}

bool request_check_height(Request *request, const StreamedWorld *place, Region region) {
    WorldShape shape = place->world->terrain.shape;
    return (shape_holds(shape, region.min.y) && shape_holds(shape, region.max.y)) ||
           error_set(&request->error, "expected y from %d to %d, the height of this world", shape.bottom,
                     shape.bottom + shape.height - 1);
}

bool request_check_land(Request *request, const StreamedWorld *place, Region region) {
    ColumnPos first = column_of(region.min), last = column_of(region.max);
    for (ColumnPos at = first; at.x <= last.x; at.x++)
        for (at.z = first.z; at.z <= last.z; at.z++)
            if (terrain_column(&place->world->terrain, at)->provisional)
                return error_set(
                    &request->error,
                    "the land there cannot be changed while the mod that makes it is missing or at fault, "
                    "or the save cannot be read");
    return true;
}

void request_write_path(Request *request, const Target *target) {
    char *path = target_path(target);
    json_write_string(&request->reply, "path", path);
    free(path);
}
