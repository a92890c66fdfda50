// Console commands for entities and players.
#include <inttypes.h>

#include "entity/inventory.h"
#include "sim/console/request.h"
#include "sim/population/population.h"

enum { MOST_GIVEN = 1000000, MOST_RADIUS = 500, LOADED_RADIUS = 32 };

static bool read_standing_place(Sim *sim, Request *request, const char *path, Target *target) {
    return request_standing_place(sim, request, path, target) &&
           request_load(request, target->place, (Region){target->block, target->block});
}

static bool teleport(Sim *sim, Request *request, const char *const *args) {
    Target target;
    if (!read_standing_place(sim, request, args[0], &target)) return false;
    player_teleport(sim, request->player, target.place, target.position);
    return true;
}

static bool give(Sim *sim, Request *request, const char *const *args) {
    Inventory *inventory = request->player->entity->components.inventory;
    StateId item = content_item(sim->content, NULL, args[0], &request->error);
    int64_t count = 1;
    if (!item) return false;
    if (args[1] && (!text_to_integer(args[1], &count) || count < 1 || count > MOST_GIVEN))
        return error_set(&request->error, "expected a count from 1 to %d, not \"%.40s\"", MOST_GIVEN,
                         args[1]);
    ItemStack stack = {item, .count = (int)count};
    int64_t room = inventory_room(inventory, sim->content, stack);
    if (count > room)
        return error_set(&request->error, "the inventory has room for only %" PRId64 " of those", room);
    inventory_add(inventory, sim->content, stack);
    player_inventory_changed(sim, request->player);
    return true;
}

static bool spawn(Sim *sim, Request *request, const char *const *args) {
    Error *err = &request->error;
    const EntityType *type = registry_find(&sim->content->registries[KIND_ENTITY], NULL, args[0], err);
    if (!type || (args[2] && !entities_check_ref(args[2], err))) return false;
    Json item = json_get(type->components, "item");
    if (json_exists(json_get(type->components, "player")))
        return error_set(err, "a player comes by joining, and cannot be spawned");
    if (json_exists(item) && !json_exists(json_get(item, "id")))
        return error_set(err, "%s would hold no item; give yourself one and drop it", type->definition.id);
    Target target;
    if (!read_standing_place(sim, request, args[1], &target)) return false;
    Entity *entity = population_spawn(sim, type, args[2], target_location(&target), (Json){0}, err);
    if (!entity) return false;
    json_write_string(&request->reply, "ref", entity->ref);
    return true;
}

static bool near(Sim *sim, Request *request, const char *const *args) {
    Target target;
    double radius = 0;
    if (!request_target(sim, request, args[0], &target)) return false;
    if (!text_to_number(args[1], &radius) || radius < 0 || radius > MOST_RADIUS)
        return error_set(&request->error, "expected a radius from 0 to %d, not \"%.40s\"", MOST_RADIUS,
                         args[1]);
    // Further off, the save and the sites know who is there without a block being made.
    Region close_by = region_grown((Region){target.block, target.block}, MIN((int64_t)radius, LOADED_RADIUS));
    if (!request_load(request, target.place, close_by)) return false;
    Neighbours found = population_around(sim, target_location(&target), radius);
    json_begin_array(&request->reply, "entities");
    for (size_t i = 0; i < found.count; i++) {
        json_begin_object(&request->reply, NULL);
        json_write_string(&request->reply, "ref", found.items[i].entity->ref);
        json_write_string(&request->reply, "base", found.items[i].entity->type->definition.id);
        json_end_object(&request->reply);
    }
    json_end_array(&request->reply);
    array_deinit(&found);
    return true;
}

static bool mode(Sim *sim, Request *request, const char *const *args) {
    PlayerData *data = request->player->entity->components.player;
    if (!text_equal(args[0], "creative") && !text_equal(args[0], "survival"))
        return error_set(&request->error, "expected survival or creative, not \"%.40s\"", args[0]);
    data->creative = text_equal(args[0], "creative");
    data->pose.flying &= data->creative;
    entities_touch(&sim->entities, request->player->entity);
    request->player->view.player_stale = true;
    return true;
}

static bool hurt(Sim *sim, Request *request, const char *const *args) {
    Target target;
    double amount = 0;
    if (!request_target(sim, request, args[0], &target)) return false;
    if (!target.entity || !target.entity->components.health)
        return error_set(&request->error, "expected an entity that has health");
    if (!text_to_number(args[1], &amount) || amount < 0 || amount > HARM_MAX)
        return error_set(&request->error, "expected an amount from 0 to %d, not \"%.40s\"", HARM_MAX,
                         args[1]);
    json_write_number(&request->reply, "lost",
                      harm_deal(sim, target.entity, (Harm){(float)amount, "unknown", .piercing = true}));
    return true;
}

const ConsoleCommand ENTITY_COMMANDS[] = {
    {{"tp", "PATH", "moves the player there"}, teleport, 0},
    {{"give", "ITEM [COUNT]", "puts items in the player's inventory"}, give, 0},
    {{"spawn", "BASE_ID PATH [REF_ID]", "makes an entity"}, spawn, USE_ALONE},
    {{"near", "PATH RADIUS", "lists the entities round a place, nearest first"}, near, USE_ALONE},
    {{"hurt", "REF_ID AMOUNT", "takes health, whatever it wears"}, hurt, USE_ALONE},
    {{"mode", "survival|creative", "changes the player's game mode"}, mode, 0},
    {{0}, NULL, 0},
};
