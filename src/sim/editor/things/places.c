// The commands for what a mod is made of: sites, and worlds of one's own.
#include "sim/editor/publish/lots.h"
#include "sim/worlds.h"
#include "worldgen/structures/structures.h"

// How many of its layers have the land, for the most part, all round them.
static int depth_in_ground(const Terrain *terrain, Region region) {
    Region ring = region_grown(region, 1);
    int depth = 0;
    for (ring.min.y = ring.max.y = region.min.y; ring.min.y < region.max.y;
         ring.min.y++, ring.max.y++, depth++) {
        int balance = 0;
        REGION_EACH(at, ring)
            if (!region_holds(region, at)) balance += terrain_state(terrain, at)->opaque ? 1 : -1;
        if (balance <= 0) break;
    }
    return depth;
}

static char *first_fields(const Terrain *terrain, Region region) {
    const BlockState *under = terrain_state(terrain, block_beside(region.min, FACE_DOWN));
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_bool(&out, "unique", true);
    json_write_text(&out, "near_start", "[60,200]");
    json_write_integer(&out, "sink", depth_in_ground(terrain, region));
    if (under->type && under->opaque)
        json_write_string(&out, "foundation", content_block_id(terrain->content, under->id));
    json_end_object(&out);
    return text_take(&out.text);
}

static bool site(Sim *sim, Request *request, const char *const *args) {
    const Thing *old = draft_find(sim, args[0]);
    StreamedWorld *place = NULL;
    Region region;
    if ((!(old && old->kind == THING_SITE) && !draft_check_name(sim, args[0], &request->error)) ||
        !draft_has_room(sim, 1, &request->error) || !read_selection(sim, request, &place, &region))
        return false;
    if (!lot_fits(region))
        return error_set(&request->error, "a site is at most %d blocks each way", STRUCTURE_MAX_EDGE);
    char *text = first_fields(&place->world->terrain, region);
    JsonDocument *fields = json_parse_own("fields", text, &request->error);
    char *sink = text_format("%d", depth_in_ground(&place->world->terrain, region));
    draft_put(sim, request,
              &(Thing){THING_SITE, args[0],
                       .at = {place->world->id, position_at(region.min, glms_vec3_zero()), 0},
                       region_size(region), old ? old->fields : json_root(fields)});
    if (old) fields_change(sim, request, draft_find(sim, args[0]), "sink", sink);
    json_write_value(&request->reply, "fields", draft_find(sim, args[0])->fields);
    json_destroy(fields);
    free(text);
    free(sink);
    return true;
}

enum { GROUND_FLAT, GROUND_SOLID, GROUND_EMPTY };
static const Region FIRST_ROOM = {{-2, 0, -2}, {2, 3, 2}}, FIRST_FLOOR = {{-2, -1, -2}, {2, -1, 2}};

static StreamedWorld *make_world(Sim *sim, Request *request, const char *name, int ground, StateId block) {
    enum { SOLID_TOP = 63 };
    const Dimension *dimension = sim->content->start_dimension;
    char *text = ground == GROUND_SOLID
                     ? text_format("{\"type\":\"layers\",\"layers\":[{\"block\":\"%s\",\"top\":%d}]}",
                                   content_block_id(sim->content, block), SOLID_TOP)
                     : mem_copy_text("false");
    JsonDocument *own = json_parse_own("a generator", text, &request->error);
    Json flat = json_get(dimension->generators, "flat");
    StreamedWorld *place = worlds_create_with(
        sim, dimension, name, ground == GROUND_FLAT && json_exists(flat) ? flat : json_root(own),
        &request->error);
    json_destroy(own);
    free(text);
    return place;
}

static StreamedWorld *find_world(Sim *sim, const char *name) {
    for (size_t i = 0; i < worlds_count(sim); i++)
        if (text_equal(strrchr(worlds_path_at(sim, i), '/') + 1, name))
            return worlds_find(sim, worlds_path_at(sim, i), &(Error){0});
    return NULL;
}

// Back to where they left it, if they have been there.
static void visit(Sim *sim, Request *request, StreamedWorld *place) {
    Map *last_places = &desk_of(sim, request)->last_places;
    Player *player = request->player;
    json_write_string(&request->reply, "path", place->world->path);
    if (!player || player->place == place) return;
    MapEntry *left = map_insert(last_places, VALUE_KEY(player->place->world->id));
    free(left->pointer);
    left->pointer = mem_copy(&player->entity->position, sizeof(Position));
    const Position *known = map_get(last_places, VALUE_KEY(place->world->id));
    const Thing *own = draft_find(sim, strrchr(place->world->path, '/') + 1);
    BlockPos start =
        own && own->kind == THING_WORLD ? (BlockPos){0} : layout_spawn(&place->world->layout).feet;
    player_teleport(sim, player, place, known ? *known : feet_in(start));
}

static bool world(Sim *sim, Request *request, const char *const *args) {
    StreamedWorld *place = find_world(sim, args[0]);
    Work *work = work_of(sim, request);
    if (!args[1] && place) {
        visit(sim, request, place);
        return true;
    }
    if (!args[1])
        return error_set(&request->error,
                         "there is no world \"%.64s\"; to make one, add flat, solid BLOCK or empty BLOCK",
                         args[0]);
    int ground = 0;
    if (!read_choice(request, args[1], (const char *const[]){"flat", "solid", "empty", NULL}, &ground))
        return false;
    if (ground != GROUND_FLAT && !args[2])
        return error_set(&request->error, "expected the block that %s",
                         ground == GROUND_SOLID ? "fills it" : "its first floor is of");
    StateId block = args[2] ? content_block(sim->content, NULL, args[2], &request->error) : sim->content->air;
    if (!block || !draft_has_room(sim, 1, &request->error)) return false;
    if (!work->begun) {
        if (!draft_check_name(sim, args[0], &request->error)) return false;
        if (!place) place = make_world(sim, request, args[0], ground, block);
        if (!place) return false;
        if (!lots_can_publish(place))
            return error_set(&request->error,
                             "%s is there already, and its land depends on the seed; build a site in it",
                             place->world->path);
        draft_put(sim, request, &(Thing){THING_WORLD, args[0], .at.world = place->world->id});
        work->begun = true;
    }
    if (ground != GROUND_FLAT &&
        !editor_fill(sim, request, place, ground == GROUND_SOLID ? FIRST_ROOM : FIRST_FLOOR,
                     ground == GROUND_SOLID ? sim->content->air : block))
        return false;
    visit(sim, request, place);
    return true;
}

const ConsoleCommand PLACE_COMMANDS[] = {
    {{"site", "NAME", "makes the selected blocks, and all among them, a structure of the mod"},
     site,
     USE_TOOL},
    {{"world", "NAME [flat|solid|empty] [BLOCK]", "goes to a world, or makes one for the mod"},
     world,
     USE_TOOL},
    {{0}, NULL, 0},
};
