// Object paths, found and written.
#include <inttypes.h>
#include <stdio.h>

#include "sim/population/population.h"

static ReadResult find_entity(Sim *sim, const Viewpoint *from, const ObjectPath *path, Target *out,
                              Error *err) {
    const char *ref = text_equal(path->ref, "player") ? from->player : path->ref;
    ReadResult result = population_look_up(sim, ref, &out->entity, err);
    if (result == READ_ABSENT)
        error_set(err, "expected X,Y,Z or a RefID, and there is no entity \"%s\"", ref);
    if (!out->entity) return result;
    StreamedWorld *home = worlds_find_id(sim, out->entity->world);
    if (!home || (*path->world && home != out->place))
        return error_set(err, "%s is not in %s", ref, out->place->world->path), READ_ABSENT;
    *out = (Target){home, position_block(out->entity->position), out->entity->position, out->entity};
    return READ_FOUND;
}

ReadResult target_find(Sim *sim, const Viewpoint *from, const char *text, Target *out, Error *err) {
    ObjectPath path;
    *out = (Target){.place = from->place};
    if (!path_parse(text, from->position, &path, err)) return READ_FAILED;
    if (*path.world && !(out->place = worlds_find(sim, path.world, err))) return READ_FAILED;
    if (*path.ref) return find_entity(sim, from, &path, out, err);
    out->block = path.block;
    out->position = position_at(path.block, path.within);
    return READ_FOUND;
}

char *target_path(const Target *target) {
    const char *world = target->place->world->path;
    return target->entity ? path_of_entity(world, target->entity->ref) : path_of_block(world, target->block);
}

void target_describe_entity(const Sim *sim, const Target *target, JsonWriter *out) {
    const Entity *entity = target->entity;
    double position[3];
    position_to_doubles(entity->position, position);
    char *path = target_path(target);
    json_write_string(out, "path", path);
    free(path);
    json_write_string(out, "ref", entity->ref);
    json_write_string(out, "base", entity->type->definition.id);
    json_begin_array(out, "position");
    for (int axis = 0; axis < 3; axis++) json_write_number(out, NULL, position[axis]);
    json_end_array(out);
    json_write_number(out, "yaw", entity_yaw(entity));
    if (entity->holder) json_write_string(out, "holder", entity->holder);
    json_write_bool(out, "puppet", entity->puppet != 0);
    if (entity->type->definition.placeholder) json_write_bool(out, "placeholder", true);
    components_write(&entity->components, sim->content, out, NULL);
}

Topic topic_of_block(const StreamedWorld *place, BlockPos at) {
    Topic topic = {.book = {place->world->id, cell_of(column_of(at))}};
    snprintf(topic.subject, sizeof topic.subject, "%" PRId64 ",%" PRId64 ",%" PRId64, at.x, at.y, at.z);
    return topic;
}

Topic topic_of_entity(const Entity *entity) {
    Topic topic = {.book = GAME_BOOK};
    snprintf(topic.subject, sizeof topic.subject, "%s", entity->ref);
    return topic;
}

bool topic_read_block(const char *subject, BlockPos *at) {
    ObjectPath path;
    bool is_block = path_parse(subject, (Position){0}, &path, &(Error){0}) && !*path.ref;
    *at = path.block;
    return is_block;
}
