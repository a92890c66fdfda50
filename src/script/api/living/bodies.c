// Orders to bodies, and parenting one to another.
#include "sim/bodies/bodies.h"

#include "script/api.h"
#include "sim/minds/minds.h"

enum { WORK_TO_ORDER = 2000, WORK_TO_ATTACH = 2000, MOST_WITHIN = 64 };

static const char *const ORDERS[] = {
    [ORDER_STAY] = "stay", [ORDER_GO] = "go",         [ORDER_FOLLOW] = "follow",
    [ORDER_FLEE] = "flee", [ORDER_WANDER] = "wander", NULL};
static const char *const POSES[] = {"stand", "sit", "sleep", "work", "eat", "hide", "aim", NULL};
static const char *const REPORTS[] = {[BODY_IDLE] = "idle",
                                      [BODY_BUSY] = "busy",
                                      [BODY_ARRIVED] = "arrived",
                                      [BODY_STUCK] = "stuck",
                                      [BODY_AT_EDGE] = "at_edge"};
static const float USUAL_WITHIN[] = {[ORDER_FOLLOW] = 2, [ORDER_FLEE] = 12, [ORDER_WANDER] = 6};

typedef struct {
    float within, yaw, seconds;
    bool hurries;
    int posture;
} Options;

static const Field KIND = {"order", FIELD_CHOICE, .choices = ORDERS};
static const Field OPTIONS[] = {
    {FIELD(Options, within, FIELD_FLOAT), .max = MOST_WITHIN},
    {FIELD(Options, yaw, FIELD_FLOAT), .min = -360, .max = 360},
    {FIELD(Options, seconds, FIELD_FLOAT), .max = 3600},
    {FIELD(Options, hurries, FIELD_BOOL)},
    {FIELD(Options, posture, FIELD_CHOICE), .choices = POSES},
    {0},
};

static Entity *argument_walker(lua_State *L, const Script *script, int index) {
    Entity *entity = argument_entity(L, script, index).entity;
    if (!entity->components.walker || entity->components.player)
        script_fail(L, "%s has no walker", entity->ref);
    return entity;
}

// Puppets are numbered in each world, so one in another must not be taken for one in this.
static uint32_t puppet_beside(const Entity *entity, const Entity *other) {
    return other->world == entity->world ? other->puppet : 0;
}

static int order(lua_State *L, Script *script) {
    Sim *sim = script->scripts->sim;
    lua_settop(L, 4);
    argument_name(L, 2);
    Json name = argument_json(L, script, 2);
    Json given = lua_isnil(L, 4) ? (Json){0} : argument_json(L, script, 4);
    Problems problems = {0};
    int kind = ORDER_STAY;
    field_read(name, &KIND, &kind, &problems);
    Options options = {USUAL_WITHIN[kind], NAN, .seconds = 30, .hurries = kind == ORDER_FLEE};
    fields_read(given, OPTIONS, &options, &problems);
    raise_problems(L, &problems);
    bool of_entity = kind == ORDER_FOLLOW || kind == ORDER_FLEE, placed = !lua_isnil(L, 3);
    if (!placed && kind != ORDER_STAY && kind != ORDER_WANDER)
        script_fail(L, "expected %s to %s", of_entity ? "an entity" : "a place", ORDERS[kind]);
    Target to = of_entity ? argument_entity(L, script, 3) : argument_target(L, script, placed ? 3 : 1);
    Entity *entity = argument_walker(L, script, 1);
    vm_charge(L, WORK_TO_ORDER);
    bool taken = entity->puppet && minds_borrow(sim, entity, (int)(options.seconds * TICKS_PER_SECOND));
    if (taken)
        bodies_order(sim, entity,
                     &(BodyOrder){(OrderKind)kind,
                                  {to.place->world->id, to.position, options.yaw},
                                  placed,
                                  options.hurries,
                                  .target = of_entity ? puppet_beside(entity, to.entity) : 0,
                                  .within = options.within,
                                  .posture = (Posture)options.posture});
    lua_pushboolean(L, taken);
    return 1;
}

static int report(lua_State *L, Script *script) {
    lua_pushstring(L, REPORTS[bodies_report(script->scripts->sim, argument_walker(L, script, 1))]);
    return 1;
}

static int watch(lua_State *L, Script *script) {
    const Entity *other = lua_isnoneornil(L, 2) ? NULL : argument_entity(L, script, 2).entity;
    Entity *entity = argument_walker(L, script, 1);
    bodies_watch(script->scripts->sim, entity, other ? puppet_beside(entity, other) : 0);
    return 0;
}

static Vec3 argument_vector(lua_State *L, int index, double most) {
    luaL_checktype(L, index, LUA_TTABLE);
    Vec3 vector;
    for (int axis = 0; axis < 3; axis++) {
        lua_getfield(L, index, COORDINATE_NAMES[axis]);
        vector.raw[axis] = lua_isnil(L, -1) ? 0 : (float)argument_number(L, lua_gettop(L), -most, most);
        lua_pop(L, 1);
    }
    return vector;
}

static int push(lua_State *L, Script *script) {
    Vec3 velocity = argument_vector(L, 2, PUSH_MAX_SPEED);
    bodies_push(script->scripts->sim, argument_entity(L, script, 1).entity, velocity);
    return 0;
}

static int attach(lua_State *L, Script *script) {
    bool placed = !lua_isnoneornil(L, 3);
    Vec3 offset = placed ? argument_vector(L, 3, RIDER_MAX_OFFSET) : glms_vec3_zero();
    Entity *entity = argument_entity(L, script, 1).entity, *parent = argument_entity(L, script, 2).entity;
    vm_charge(L, WORK_TO_ATTACH);
    Error err;
    if (!bodies_attach(script->scripts->sim, entity, parent, placed ? &offset : NULL, &err))
        script_fail(L, "%s", err.message);
    return 0;
}

static int detach(lua_State *L, Script *script) {
    Entity *entity = argument_entity(L, script, 1).entity;
    lua_pushboolean(L, entity->components.rider != NULL);
    bodies_release(script->scripts->sim, entity);
    return 1;
}

const ApiFunction BODIES_API[] = {
    {"game.order", "walker: Place, order: string, place?: Place, options?: table", "taken: boolean",
     WHILE_PLAYING, order,
     "Tells its body to `go`, `follow`, `flee`, `wander` or `stay`. The options are `within`, `hurries`, "
     "`posture`, "
     "`yaw`, and the `seconds` (30) for which its brain leaves it alone. False if it has no body, or its "
     "brain is busy."},
    {"game.report", "walker: Place", "report: string", WHILE_PLAYING, report,
     "On its last order: `idle`, `busy`, `arrived`, `stuck`, or `at_edge` of the land that is loaded."},
    {"game.watch", "walker: Place, other?: Place", NULL, WHILE_PLAYING, watch,
     "It looks at the other, and turns to them when it stands; nil ends that."},
    {"game.push", "entity: Place, velocity: Point", NULL, WHILE_PLAYING, push,
     "Adds to its body's velocity, which is at most 40 blocks a second along each axis afterwards."},
    {"game.attach", "entity: Place, parent: Place, offset?: Point", NULL, WHILE_PLAYING, attach,
     "Parents it: right, up and back from the parent's feet, or else in a free seat, or else just where it "
     "is."},
    {"game.detach", "entity: Place", "had_parent: boolean", WHILE_PLAYING, detach,
     "Releases it from its parent."},
    {0},
};
