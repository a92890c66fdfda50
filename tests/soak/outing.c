#include "soak/outing.h"

#include <stdio.h>

#include "client/forms.h"
#include "client/tales.h"

#define HOME "/base.dimension.cellar/home"
// Wild land costs ten times as much as the others, which are low.
static const char *const WORLDS[OUTING_WORLDS] = {"/soak.dimension.plain/plain", SURFACE,
                                                  "/soak.dimension.terraces/terraces"};

enum { SLOT_SWORD, SLOT_DIRT, SLOT_CHEST };
enum { LANE = 8, ROOM_HEIGHT = 4, CELLAR_SPACING = 8 * CELL_EDGE, LOOK_AHEAD = 40, WILD_ALTITUDE = 60 };

typedef struct {
    char text[128];
} Path;

static Path path_in(const char *world, BlockPos at, int east, int up, int south) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%d,%d,%d", world, (int)at.x + east, (int)at.y + up,
             (int)at.z + south);
    return path;
}

static BlockPos feet_of(const Member *member) {
    return position_block(position_moved(member->client->prediction.body.position, vec3_of(0, 0.1F, 0)));
}

static void put(Crew *crew, const Member *member, const char *world, BlockPos at) {
    crew_ask(crew, crew->members, "as %s tp %s/%.1f,%d,%.1f", member->name, world, (double)at.x + 0.5,
             (int)at.y, (double)at.z + 0.5);
}

static BlockPos lane_of(const Crew *crew, const Member *member, BlockPos camp) {
    return block_plus(camp, (BlockPos){.z = (member - crew->members) * LANE});
}

static void line_up(Crew *crew, const char *world, BlockPos camp) {
    CREW_EACH(member, crew) put(crew, member, world, lane_of(crew, member, camp));
    crew_step(crew, 4);
}

// Walled and roofed, since water or a cliff may be near.
static void make_room(Crew *crew, const char *world, BlockPos at) {
    for (int wall = 1; wall >= 0; wall--)
        crew_ask(crew, crew->members, "fill %s %s %s", path_in(world, at, -6 - wall, -wall, -6 - wall).text,
                 path_in(world, at, 6 + wall, ROOM_HEIGHT - 1 + wall, crew->count * LANE + wall).text,
                 wall ? "glass" : "air");
}

static void aim(const Member *member, Position target) {
    Vec3 way = position_delta(member->client->camera.eye, target);
    client_look(member->client, glm_deg(atan2f(way.x, -way.z)), glm_deg(atan2f(way.y, hypotf(way.x, way.z))));
}

static void click(const Member *member) {
    client_control(member->client, CONTROL_USE, true), client_control(member->client, CONTROL_USE, false);
}

// Each is put before it in turn, and opens it.
static void pass_door(Crew *crew, const char *from, BlockPos door, const char *to, BlockPos far_door) {
    crew_ask(crew, crew->members, "door %s %s", path_in(from, door, 0, 0, 0).text,
             path_in(to, far_door, 0, 0, 0).text);
    CREW_EACH(member, crew) {
        put(crew, member, from, block_plus(door, (BlockPos){.z = 2}));
        crew_await(crew, one, one != member || client_has_ground(member->client));
        crew_step(crew, 8);
        aim(member, position_at(door, vec3_of(0.5F, 1, 0.5F))), click(member);
        crew_await(crew, one, one != member || text_equal(member->client->mirror.world, to));
    }
    crew_await(crew, member,
               mirror_has_range(&member->client->mirror, member->client->prediction.body.position.cell));
}

static int64_t highest_ahead(const Member *member) {
    const Terrain *terrain = &member->client->mirror.terrain;
    BlockPos feet = feet_of(member);
    int64_t highest = feet.y - LOOK_AHEAD;
    for (int east = 0; east < LOOK_AHEAD; east += 2)
        for (BlockPos at = block_plus(feet, (BlockPos){east, LOOK_AHEAD, 0}); at.y > highest; at.y--)
            if (terrain_block(terrain, at) != terrain->content->air) highest = at.y;
    return highest;
}

// Just over the treetops, so that caves are baked and creatures appear. They keep together, and so share the
// cost of generating the land: one that a cliff has held back is put beside the host.
static void steer(Crew *crew, Member *member, int64_t *last_x) {
    int64_t clearance = feet_of(member).y - highest_ahead(member);
    client_control(member->client, CONTROL_JUMP, clearance < 4);
    client_control(member->client, CONTROL_SNEAK, clearance > 10);
    if (feet_of(member).x == *last_x) crew_ask(crew, crew->members, "as %s tp ~,~12,~", member->name);
    else if (llabs(feet_of(member).x - feet_of(crew->members).x) > 3 * LANE)
        put(crew, member, member->client->mirror.world, lane_of(crew, member, feet_of(crew->members)));
    *last_x = feet_of(member).x;
}

static void set_flying(Crew *crew, bool on) {
    CREW_EACH(member, crew) {
        crew_ask(crew, crew->members, "as %s mode %s", member->name, on ? "creative" : "survival");
        for (Control control = 0; control < CONTROL_ATTACK; control++)
            client_control(member->client, control,
                           on && (control == CONTROL_FORWARD || control == CONTROL_SPRINT));
    }
    crew_await(crew, member, member->client->mirror.creative == on);
    CREW_EACH(member, crew) client_toggle_flight(member->client), client_look(member->client, 90, -10);
}

// Gives the place for a camp.
static BlockPos fly(Crew *crew, const char *world, int seconds) {
    int64_t last_x[CREW_MAX] = {0};
    set_flying(crew, true);
    for (int turn = 0; turn < 2 * seconds; turn++) {
        crew_step(crew, TICKS_PER_SECOND / 2);
        CREW_EACH(member, crew) steer(crew, member, &last_x[member - crew->members]);
    }
    BlockPos camp = feet_of(crew->members);
    set_flying(crew, false);
    make_room(crew, world, camp), line_up(crew, world, camp);
    return camp;
}

static BlockPos work_of(const Member *member) { return block_plus(feet_of(member), (BlockPos){.x = -2}); }

static Json look_at_work(Crew *crew, const Member *member) {
    return crew_ask(crew, crew->members, "get %s",
                    path_in(member->client->mirror.world, work_of(member), 0, 0, 0).text);
}

static bool has_built(Crew *crew, const Member *member, const char *block) {
    return strstr(string(look_at_work(crew, member), "id"), block);
}

static void lay(const Member *member, int slot) {
    client_select(member->client, slot);
    aim(member, position_at(work_of(member), vec3_of(0.5F, 0, 0.5F)));
    click(member);
}

// A creature may be standing in the way, so one that has not built tries again now and then.
static void build(Crew *crew, int slot, const char *block) {
    enum { PATIENCE = 10 * TICKS_PER_SECOND, MOST_TRIES = 6 };
    CREW_EACH(member, crew) lay(member, slot);
    CREW_EACH(member, crew)
        for (int waited = 1; !has_built(crew, member, block); waited++, crew_step(crew, 1)) {
            check(waited < MOST_TRIES * PATIENCE, "%s never built the %s", member->name, block);
            if (waited % PATIENCE == 0) lay(member, slot);
        }
}

static void dig(Crew *crew) {
    CREW_EACH(member, crew) client_control(member->client, CONTROL_ATTACK, true);
    crew_await(crew, member, strstr(string(look_at_work(crew, member), "id"), "air"));
    CREW_EACH(member, crew) client_control(member->client, CONTROL_ATTACK, false);
}

static void use_chest(Crew *crew) {
    build(crew, SLOT_CHEST, "chest");
    CREW_EACH(member, crew) click(member);
    crew_await(crew, member, client_form(member->client, &(ShownForm){0}));
    crew_draw(crew);
    CREW_EACH(member, crew) {
        static const char *const CLICKS[] = {"left player.1", "right holder.0", "left player.1"};
        for (size_t i = 0; i < COUNT_OF(CLICKS); i++) crew_ask(crew, member, "form %s", CLICKS[i]);
        client_form_close(member->client);
        Json chest = crew_ask(crew, crew->members, "get %s", string(look_at_work(crew, member), "entity"));
        assert_string_equal(string(chest, "components.inventory.items.0.id"), "base.item.dirt");
    }
}

static Path ref_of(const Outings *outings, const Member *member, const char *type) {
    Path ref;
    snprintf(ref.text, sizeof ref.text, "%s_%d_%d", type, outings->made,
             (int)(member - outings->crew->members));
    return ref;
}

// False if it is not to be seen. It aims low, since at night a trader lies down where it stands.
static bool face(const Outings *outings, const Member *member, const char *type) {
    const Mirror *mirror = &member->client->mirror;
    Path ref = ref_of(outings, member, type);
    for (size_t i = 0; i < mirror_puppet_count(mirror); i++)
        if (text_equal(mirror_puppet(mirror, i)->state.ref, ref.text))
            return aim(member, position_moved(mirror_puppet(mirror, i)->shown, vec3_of(0, 0.25F, 0))), true;
    return false;
}

static void summon(const Outings *outings, const char *type, int east, int south) {
    Crew *crew = outings->crew;
    CREW_EACH(member, crew)
        crew_ask(crew, crew->members, "as %s spawn %s ~%d,~,~%d %s", member->name, type, east, south,
                 ref_of(outings, member, type).text);
    crew_await(crew, member, face(outings, member, type));
}

// Creatures have minds of their own, and one may have walked off.
static void check_most(const Crew *crew, int count, const char *did) {
    check(2 * count > crew->count, "only %d of them %s", count, did);
}

static void talk(const Outings *outings) {
    Crew *crew = outings->crew;
    CREW_EACH(member, crew) client_select(member->client, SLOT_SWORD);
    summon(outings, "trader", 0, 2);
    CREW_EACH(member, crew) face(outings, member, "trader"), click(member);
    crew_step(crew, 8);
    int talking = 0;
    CREW_EACH(member, crew) talking += client_is_talking(member->client);
    check_most(crew, talking, "talk");
    crew_draw(crew);
    CREW_EACH(member, crew) client_tales_ask(member->client, TALE_CHOOSE, 0, 0);
    crew_step(crew, 4), crew_draw(crew);
    CREW_EACH(member, crew) {
        client_tales_ask(member->client, TALE_LEAVE, 0, 0);
        client_send(member->client, (Command){.kind = COMMAND_CHAT, .line = mem_copy_text("To arms!")});
    }
    crew_await(crew, member, !client_is_talking(member->client));
}

static bool has_wounded(const Outings *outings, const Member *member) {
    Json foe =
        crew_say(outings->crew, outings->crew->members, "get %s", ref_of(outings, member, "bandit").text);
    return !json_bool(field(foe, "ok")) ||
           number(foe, "components.health.current") < number(foe, "components.health.max");
}

static void equip(Crew *crew, const Member *member) {
    static const char *const KIT[] = {
        [SLOT_SWORD] = "iron_sword", [SLOT_DIRT] = "dirt 64", [SLOT_CHEST] = "chest 64"};
    for (size_t i = 0; i < COUNT_OF(KIT); i++)
        crew_ask(crew, crew->members, "as %s give %s", member->name, KIT[i]);
}

static void revive(Crew *crew, const Member *member) {
    client_send(member->client, (Command){.kind = COMMAND_RESPAWN});
    crew_await(crew, one, one != member || !member->client->mirror.condition.dead);
    equip(crew, member);
}

// A bandit that is still standing after a few blows is finished by a command.
static void fight(const Outings *outings) {
    Crew *crew = outings->crew;
    summon(outings, "bandit", 2, 0);
    for (int blow = 0; blow < 3; blow++, crew_step(crew, TICKS_PER_SECOND / 2))
        CREW_EACH(member, crew)
            if (face(outings, member, "bandit")) client_attack(member->client);
    int wounded = 0;
    CREW_EACH(member, crew) {
        wounded += has_wounded(outings, member);
        crew_say(crew, crew->members, "hurt %s 1000", ref_of(outings, member, "bandit").text);
    }
    check_most(crew, wounded, "hit their bandits");
    crew_step(crew, 4);
    CREW_EACH(member, crew)
        if (member->client->mirror.condition.dead) revive(crew, member);
}

// A new one each time, since old doors would crowd it.
static BlockPos cellar_of(const Outings *outings) {
    return (BlockPos){.x = (int64_t)(outings->made + 1) * CELLAR_SPACING};
}

Outings outings_begin(Crew *crew) {
    Outings outings = {crew, .made = 0};
    crew_ask(crew, crew->members, "create " HOME);
    for (int i = 0; i < OUTING_WORLDS; i++) {
        if (!text_equal(WORLDS[i], SURFACE)) crew_ask(crew, crew->members, "create %s", WORLDS[i]);
        outings.camps[i] = (BlockPos){.y = text_equal(WORLDS[i], SURFACE) ? WILD_ALTITUDE : 0};
        make_room(crew, WORLDS[i], outings.camps[i]);
    }
    CREW_EACH(member, crew) equip(crew, member);
    make_room(crew, HOME, cellar_of(&outings)), line_up(crew, HOME, cellar_of(&outings));
    crew_await(crew, member, client_has_ground(member->client));
    return outings;
}

bool outing_make(Outings *outings, int flight_seconds) {
    static const BlockPos WAY_IN = {-4, 0, -4}, WAY_OUT = {4, 0, -4};
    Crew *crew = outings->crew;
    const char *world = WORLDS[outings->made % OUTING_WORLDS];
    BlockPos *camp = &outings->camps[outings->made % OUTING_WORLDS];
    pass_door(crew, HOME, block_plus(cellar_of(outings), WAY_OUT), world, block_plus(*camp, WAY_IN));
    line_up(crew, world, block_plus(*camp, (BlockPos){.y = ROOM_HEIGHT + 1}));
    *camp = fly(crew, world, flight_seconds);
    build(crew, SLOT_DIRT, "dirt"), dig(crew), use_chest(crew), talk(outings), fight(outings);
    crew_show(crew, "game.map"), crew_show(crew, "game.journal"), crew_show(crew, "player.inventory");
    bool reloads = outings->made++ % OUTING_WORLDS == 0;
    if (reloads) crew_reload(crew);
    make_room(crew, HOME, cellar_of(outings));
    pass_door(crew, world, block_plus(*camp, WAY_OUT), HOME, block_plus(cellar_of(outings), WAY_IN));
    line_up(crew, HOME, cellar_of(outings));
    if (outings->made % OUTING_WORLDS == 2) crew_rejoin(crew, &crew->members[crew->count - 1]);
    crew_ask(crew, crew->members, "save");
    crew_await(crew, member, client_has_blocks(member->client));
    crew_draw(crew);
    return reloads;
}
