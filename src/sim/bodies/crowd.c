// Which bodies are near which: a hash of squares of ground, made afresh at the start of each tick.
#include "core/hash.h"
#include "sim/bodies/state.h"

enum { SQUARE = 4, MOST_LOOKED_AT = 96 }; // The last keeps a heap of bodies from costing its square.
static const float STRIDE = 1;            // More than a body goes across in a tick.

typedef struct {
    int64_t x[2], z[2];
} Squares;

static Squares squares_under(Position at, float reach) {
    BlockPos low = position_block((Position){at.cell, glms_vec3_subs(at.offset, reach)});
    BlockPos high = position_block((Position){at.cell, glms_vec3_adds(at.offset, reach)});
    return (Squares){{floor_div(low.x, SQUARE), floor_div(high.x, SQUARE)},
                     {floor_div(low.z, SQUARE), floor_div(high.z, SQUARE)}};
}

static int32_t *bucket_of(const Bodies *bodies, int64_t world, int64_t x, int64_t z) {
    return &bodies->buckets.items[hash_point((uint64_t)world, x, z) & (bodies->buckets.count - 1)];
}

static void add(Bodies *bodies, const Mover *mover) {
    const Puppet *puppet = mover->puppet;
    Presence presence = {mover_id(mover), puppet->body.position, puppet->size,
                         .solid = is_solid(mover->entity)};
    bodies->solid_count += presence.solid;
    Squares squares = squares_under(presence.position, presence.size.width / 2);
    for (int64_t x = squares.x[0]; x <= squares.x[1]; x++)
        for (int64_t z = squares.z[0]; z <= squares.z[1]; z++) {
            int32_t *bucket = bucket_of(bodies, presence.id.world, x, z);
            presence.next = *bucket;
            *bucket = (int32_t)bodies->crowd.count;
            array_push(&bodies->crowd, presence);
        }
}

void crowd_gather(Sim *sim) {
    Bodies *bodies = sim->bodies;
    size_t size = 64;
    while (size < 2 * bodies->crowd.count) size *= 2;
    array_reserve(&bodies->buckets, size);
    bodies->buckets.count = size;
    memset(bodies->buckets.items, -1, size * sizeof(int32_t));
    bodies->crowd.count = bodies->solid_count = 0;
    Mover mover;
    for (MoverCursor cursor = {0}; mover_next(sim, &cursor, &mover);) {
        if (!mover.entity->components.item) add(bodies, &mover);
    }
}

static bool boxes_near(Vec3 way, BodySize from, BodySize to, float margin) {
    float reach = (from.width + to.width) / 2 + margin;
    return fabsf(way.x) < reach && fabsf(way.z) < reach && way.y < from.height + margin &&
           way.y > -to.height - margin;
}

bool crowd_touches(const Puppet *puppet, Position at, BodySize size, float margin) {
    return boxes_near(position_delta(at, puppet->body.position), size, puppet->size, margin);
}

typedef struct {
    const StreamedWorld *place;
    Position at;
    BodySize size;
    float margin;
    const Puppet *except;
    bool solids;
} Query;

static void consider(const Query *query, const Presence *presence, Near *near) {
    if (presence->id.world != query->place->world->id || (query->solids && !presence->solid) ||
        (query->except && presence->id.puppet == query->except->id) ||
        !boxes_near(position_delta(query->at, presence->position), query->size, presence->size,
                    query->margin + STRIDE))
        return;
    for (int i = 0; i < near->count; i++)
        if (near->puppets[i]->id == presence->id.puppet) return;
    Puppet *puppet = streamed_world_find(query->place, (uint32_t)presence->id.puppet);
    if (puppet && puppet->motion && crowd_touches(puppet, query->at, query->size, query->margin))
        near->puppets[near->count++] = puppet;
}

static Near find(const Bodies *bodies, const Query *query) {
    Near near = {.count = 0};
    Squares squares = squares_under(query->at, query->size.width / 2 + query->margin + STRIDE / 2);
    for (int64_t x = squares.x[0]; x <= squares.x[1] && bodies->buckets.count; x++)
        for (int64_t z = squares.z[0]; z <= squares.z[1]; z++) {
            int32_t next = *bucket_of(bodies, query->place->world->id, x, z);
            for (int looked = 0; next >= 0 && near.count < MOST_NEAR && looked < MOST_LOOKED_AT; looked++) {
                consider(query, &bodies->crowd.items[next], &near);
                next = bodies->crowd.items[next].next;
            }
        }
    return near;
}

Near crowd_near(const Sim *sim, const StreamedWorld *place, Position at, BodySize size, float margin,
                const Puppet *except) {
    return find(sim->bodies, &(Query){place, at, size, margin, .except = except});
}

Solids crowd_solids(const Mover *mover) {
    Solids solids = {.count = 0};
    const Puppet *own = mover->puppet;
    if (!mover->sim->bodies->solid_count) return solids;
    float margin = STEP_HEIGHT + glms_vec3_norm(own->body.velocity) * TICK_SECONDS;
    Near near = find(mover->sim->bodies,
                     &(Query){mover->place, own->body.position, own->size, fminf(margin, SQUARE), own, true});
    Mover other;
    for (int i = 0; i < near.count && solids.count < SOLIDS_MAX; i++) {
        if (near.puppets[i]->parent == own->id ||
            !mover_at(mover->sim, mover->place, near.puppets[i], &other))
            continue;
        solids.items[solids.count].position = other.puppet->body.position;
        solids.items[solids.count].size = boxes_solid_size(&other);
        solids.items[solids.count++].puppet = other.puppet->id;
    }
    return solids;
}
