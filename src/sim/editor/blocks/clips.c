// Blocks and the things among them, copied, turned and put down again.
#include "sim/editor/state.h"

void clip_add(Clip *clip, const Thing *thing) {
    char *text = thing_write(thing);
    KeptThing kept;
    if (thing_read(&kept, text)) array_push(&clip->things, kept);
    free(text);
}

void clip_deinit(Clip *clip) {
    for (size_t i = 0; i < clip->things.count; i++) json_destroy(clip->things.items[i].document);
    array_deinit(&clip->things);
    blueprint_deinit(&clip->blueprint);
}

static Position shifted(Position position, BlockPos by) {
    BlockPos block = position_block(position);
    return position_at(block_plus(block, by), position_delta(position_at(block, glms_vec3_zero()), position));
}

static bool is_in(const Thing *thing, int64_t world, Region region) {
    return thing && thing->at.world == world && region_holds(region, thing_block(thing));
}

// Fixtures are gathered apart, from the living world.
static bool is_copied(const Sim *sim, const Thing *thing, int64_t world, Region region) {
    if (thing->kind == THING_LINK)
        return is_in(draft_find(sim, thing->what), world, region) &&
               is_in(draft_find(sim, thing->other), world, region);
    return thing_is_object(thing) && thing->kind != THING_FIXTURE && is_in(thing, world, region);
}

// One that is as its type says needs no mention.
static void gather_fixture(Sim *sim, const Entity *entity, BlockPos back, Clip *clip) {
    BlockPos at = position_block(entity->position);
    const Thing *known = draft_find_at(sim, THING_FIXTURE, entity->world, at);
    Thing thing = known ? *known
                        : (Thing){THING_FIXTURE, entity->type->definition.name, entity->type->definition.id,
                                  .at = entity_location(entity)};
    char *fields = twins_fixture_fields(sim, entity, thing.fields);
    JsonDocument *document = json_parse_own("fields", fields, &(Error){0});
    thing.fields = json_root(document);
    thing.at.position = shifted(thing.at.position, back);
    if (json_count(thing.fields)) clip_add(clip, &thing);
    json_destroy(document);
    free(fields);
}

// Links come last, after their points.
static int by_name(const void *first, const void *second) {
    const Thing *a = first, *b = second;
    BlockPos gap = block_minus(thing_block(a), thing_block(b));
    int order = COMPARE(a->kind == THING_LINK, b->kind == THING_LINK);
    if (!order) order = strcmp(a->name, b->name);
    if (!order) order = COMPARE(gap.y, 0);
    if (!order) order = COMPARE(gap.z, 0);
    return order ? order : COMPARE(gap.x, 0);
}

void clip_gather(Sim *sim, int64_t world, Region region, Clip *clip) {
    BlockPos back = block_minus((BlockPos){0}, region.min);
    for (size_t i = 0; i < draft_count(sim); i++) {
        Thing thing = *draft_at(sim, i);
        bool wanted = is_copied(sim, &thing, world, region);
        if (thing.kind != THING_LINK) thing.at.position = shifted(thing.at.position, back);
        if (wanted) clip_add(clip, &thing);
    }
    EntityList fixtures = twins_fixtures_in(sim, world, region);
    for (size_t i = fixtures.count; i-- > 0;) gather_fixture(sim, fixtures.items[i], back, clip);
    array_deinit(&fixtures);
    array_sort(&clip->things, by_name);
}

static float flipped_yaw(float yaw, Flip flip) {
    if (flip == FLIP_TURN) return yaw + 90;
    return flip == FLIP_X ? 360 - yaw : 540 - yaw;
}

void clip_flip(Clip *clip, const Content *content, Flip flip) {
    static const float LAST = 1 - 1.0F / 1024; // What stood on a block's edge stays in that block.
    BlockPos last = block_minus(clip->blueprint.size, (BlockPos){1, 1, 1});
    for (size_t i = 0; i < clip->things.count; i++) {
        Location *at = &clip->things.items[i].thing.at;
        BlockPos block = position_block(at->position);
        Vec3 within = position_delta(position_at(block, glms_vec3_zero()), at->position);
        if (flip == FLIP_X) {
            block.x = last.x - block.x;
            within.x = fminf(1 - within.x, LAST);
        } else {
            block.z = last.z - block.z;
            within.z = fminf(1 - within.z, LAST);
        }
        if (flip == FLIP_TURN) {
            block = (BlockPos){block.z, block.y, block.x};
            within = vec3_of(within.z, within.y, within.x);
        }
        at->position = position_at(block, within);
        at->yaw = fmodf(flipped_yaw(at->yaw, flip), 360);
    }
    blueprint_flip(&clip->blueprint, content, flip);
}

// Each takes its old name if that is free, and a door follows its partner's.
static void paste_things(Sim *sim, Request *request, const Clip *clip, int64_t world, BlockPos corner) {
    Map names = {0};
    for (size_t i = 0; i < clip->things.count; i++) {
        Thing thing = clip->things.items[i].thing;
        if (thing.kind == THING_LINK) {
            const char *from = map_get(&names, TEXT_KEY(thing.what));
            const char *to = map_get(&names, TEXT_KEY(thing.other));
            if (from && to) draft_link(sim, request, from, to, json_number(json_get(thing.fields, "cost")));
            continue;
        }
        thing.at.world = world;
        thing.at.position = shifted(thing.at.position, corner);
        const Thing *there = thing.kind == THING_POINT || thing.kind == THING_FIXTURE
                                 ? draft_find_at(sim, thing.kind, world, thing_block(&thing))
                                 : NULL;
        MapEntry *entry = map_insert(&names, TEXT_KEY(thing.name));
        free(entry->pointer);
        thing.name = entry->pointer = there ? mem_copy_text(there->name) : draft_free_name(sim, thing.name);
        draft_put(sim, request, &thing);
    }
    for (size_t i = 0; i < clip->things.count; i++) {
        const Thing *thing = &clip->things.items[i].thing;
        const char *partner = map_get(&names, TEXT_KEY(json_string(json_at(thing->fields, "door.to"))));
        if (partner && thing_has_body(thing))
            fields_change(sim, request, draft_find(sim, map_get(&names, TEXT_KEY(thing->name))), "door.to",
                          partner);
    }
    map_deinit_freeing(&names);
}

bool clip_paste(Sim *sim, Request *request, const Clip *clip, StreamedWorld *place, BlockPos corner) {
    Painting painting = {place, blueprint_region(&clip->blueprint, corner), .blueprint = &clip->blueprint,
                         .joins = clip->joins};
    if (!draft_has_room(sim, clip->things.count, &request->error) ||
        !painting_fits(request, place, painting.region) || !painting_run(sim, request, &painting))
        return false;
    paste_things(sim, request, clip, place->world->id, corner);
    json_write_integer(&request->reply, "placed", blueprint_count(&clip->blueprint, sim->content));
    write_block(&request->reply, "size", clip->blueprint.size);
    if (clip->things.count) json_write_integer(&request->reply, "objects", (int64_t)clip->things.count);
    return true;
}
