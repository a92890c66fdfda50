// The commands that only look: at the draft, at who there is, and at why someone does what it does.
#include "entity/parts/journey.h"
#include "entity/parts/minds/brain.h"
#include "entity/parts/minds/coven_member.h"
#include "sim/bodies/bodies.h"
#include "sim/editor/state.h"
#include "sim/minds/minds.h"
#include "sim/worlds.h"

enum { MOST_LISTED = 500, OPINION_RADIUS = 32, MOST_OPINIONS = 12 };

static void write_thing(Sim *sim, const Thing *thing, JsonWriter *out) {
    json_begin_object(out, NULL);
    json_write_string(out, "name", thing->name);
    json_write_string(out, "kind", THING_NAMES[thing->kind]);
    if (*thing->what) json_write_string(out, "what", thing->what);
    if (thing->kind == THING_LINK) json_write_string(out, "other", thing->other);
    else json_write_string(out, "world", worlds_path_of(sim, thing->at.world));
    if (thing_is_object(thing) || thing->kind == THING_SITE) write_position(out, "at", thing->at.position);
    if (thing->kind == THING_GAP) {
        write_block(out, "from", thing_block(thing));
        write_block(out, "to", gap_end(thing));
    }
    if (thing_is_object(thing)) json_write_number(out, "yaw", thing->at.yaw);
    if (thing->kind == THING_SITE) write_block(out, "size", thing->size);
    const EntityType *type = thing_has_body(thing) ? thing_type(sim, thing) : NULL;
    Json body = type ? json_at(type->components, "puppet_spawner.size") : (Json){0};
    if (json_exists(body)) json_write_value(out, "body", body);
    json_end_object(out);
}

static bool draft(Sim *sim, Request *request, const char *const *args) {
    const Desk *desk = desk_of(sim, request);
    JsonWriter *out = &request->reply;
    int64_t known = -1, undoable = 0, redoable = 0;
    if (args[0] && !read_whole(request, args[0], -1, INT64_MAX, &known)) return false;
    json_write_integer(out, "revision", sim->editor->revision);
    if (known == sim->editor->revision) return true;
    history_count(desk, &undoable, &redoable);
    json_write_integer(out, "undo", undoable);
    json_write_integer(out, "redo", redoable);
    json_write_integer(out, "history_bytes", (int64_t)desk->bytes);
    json_write_integer(out, "clipboard", desk->clips);
    json_write_string(out, "chosen", desk->chosen);
    if (desk->world) {
        json_begin_object(out, "region");
        json_write_string(out, "world", worlds_path_of(sim, desk->world));
        write_block(out, "from", desk->region.min);
        write_block(out, "to", desk->region.max);
        json_end_object(out);
    }
    json_begin_array(out, "things");
    for (size_t i = 0; i < draft_count(sim); i++) write_thing(sim, draft_at(sim, i), out);
    json_end_array(out);
    return true;
}

// From the save, which has everyone; those in memory may have come further since.
static bool entities(Sim *sim, Request *request, const char *const *args) {
    EntityRows rows = {0};
    if (!request_save(sim, request) ||
        !save_search_entities(sim->save, args[0] ? args[0] : "", MOST_LISTED + 1, &rows, &request->error))
        return false;
    JsonWriter *out = &request->reply;
    json_begin_array(out, "entities");
    for (size_t i = 0; i < MIN(rows.count, MOST_LISTED); i++) {
        const EntityRow *row = &rows.items[i];
        const Entity *live = entities_resident(&sim->entities, row->ref);
        CellPos cell = live ? live->position.cell : row->cell;
        json_begin_object(out, NULL);
        json_write_string(out, "ref", row->ref);
        json_write_string(out, "base", row->base);
        json_write_string(out, "world", worlds_path_of(sim, live ? live->world : row->world));
        json_begin_array(out, "cell");
        json_write_integer(out, NULL, cell.x);
        json_write_integer(out, NULL, cell.z);
        json_end_array(out);
        if (live) json_write_string(out, "state", live->puppet ? "puppet" : "resident");
        else json_write_string(out, "state", "saved");
        json_end_object(out);
    }
    json_end_array(out);
    json_write_bool(out, "more", rows.count > MOST_LISTED);
    entity_rows_deinit(&rows);
    return true;
}

static void write_way(Sim *sim, const Entity *entity, JsonWriter *out) {
    const Journey *journey = entity->components.journey;
    Location goal;
    bool travels = journey_is_under_way(journey);
    if (travels) goal = journey->goal;
    if (travels || minds_goal(sim, entity, &goal)) {
        json_write_string(out, "goal_world", worlds_path_of(sim, goal.world));
        write_position(out, "goal", goal.position);
    }
    json_begin_array(out, "steps");
    Position step;
    for (size_t i = 0; bodies_step(sim, entity, i, &step); i++) write_position(out, NULL, step);
    json_end_array(out);
    json_begin_array(out, "way");
    for (size_t i = travels ? journey->next : 0; travels && i < journey->way.count; i++)
        write_position(out, NULL, journey_point(journey, i));
    json_end_array(out);
}

static bool why(Sim *sim, Request *request, const char *const *args) {
    Target target;
    if (!request_target(sim, request, args[0], &target)) return false;
    const Entity *entity = target.entity;
    const Brain *brain = entity ? entity->components.brain : NULL;
    if (!brain) return error_set(&request->error, "expected an entity that has a brain");
    JsonWriter *out = &request->reply;
    json_write_string(out, "ref", entity->ref);
    json_write_string(out, "world", target.place->world->path);
    write_position(out, "position", entity->position);
    json_write_string(out, "doing", brain->doing);
    json_write_string(out, "why", brain->why);
    json_write_string(out, "activity", brain->activity);
    json_write_string(out, "target", brain->target);
    write_way(sim, entity, out);
    Neighbours near = population_near(sim, entity_location(entity), OPINION_RADIUS);
    json_begin_object(out, "opinions");
    for (size_t i = 0, shown = 0; i < near.count && shown < MOST_OPINIONS; i++) {
        const Entity *other = near.items[i].entity;
        if (other != entity && (other->components.player || other->components.coven_member)) {
            json_write_integer(out, other->ref, lroundf(covens_opinion(sim, entity, other)));
            shown++;
        }
    }
    json_end_object(out);
    array_deinit(&near);
    return true;
}

const ConsoleCommand INQUIRY_COMMANDS[] = {
    {{"draft", "[REVISION]", "lists all that the editor has placed, unless that is still at that revision"},
     draft,
     USE_TOOL | USE_QUIET},
    {{"entities", "[TEXT]", "lists the entities with that in their RefID or type, off screen too"},
     entities,
     USE_TOOL | USE_QUIET},
    {{"why", "REF_ID", "gives an NPC's goal, its way there, and its opinions of those near it"},
     why,
     USE_TOOL | USE_QUIET},
    {{0}, NULL, 0},
};
