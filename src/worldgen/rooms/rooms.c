#include "worldgen/rooms/rooms.h"

static void paint(const Generator *generator, Canvas *canvas) {
    const Rooms *rooms = (const Rooms *)generator;
    canvas->unfinished = !rooms->entrance;
    if (canvas->unfinished) return;
    canvas_layer(canvas, canvas->shape.bottom, canvas->shape.bottom + canvas->shape.height - 1, rooms->rock);
    for (const Fitting *one = rooms->fittings; one < rooms->fittings + rooms->fitting_count; one++) {
        int64_t x = one->origin.x - canvas->at.x * CHUNK_EDGE, z = one->origin.z - canvas->at.z * CHUNK_EDGE;
        if (MIN(x, z) < -one->structure->reach || MAX(x, z) >= CHUNK_EDGE + one->structure->reach) continue;
        structure_paint_turned(one->structure, canvas, (Origin){(int)x, (int)one->origin.y, (int)z},
                               one->turns,
                               (Random){hash_point(generator->seed, one->origin.x, one->origin.z)});
    }
}

static Surface sample(const Generator *generator, int64_t x, int64_t z) {
    const Rooms *rooms = (const Rooms *)generator;
    (void)x, (void)z;
    return rooms->entrance ? (Surface){generator->shape.bottom + generator->shape.height - 1, rooms->rock}
                           : (Surface){generator->shape.bottom, generator->content->air};
}

static Spawn spawn(const Generator *generator) {
    const Rooms *rooms = (const Rooms *)generator;
    const Structure *first = rooms->fittings[0].structure;
    for (size_t i = 0; i < first->records.marker_count; i++) {
        const Marker *marker = &first->records.markers[i];
        if (text_equal(marker->name, "entrance"))
            return (Spawn){structure_place(first, (BlockPos){0}, 0, marker->at), marker->yaw};
    }
    return (Spawn){0};
}

static SiteKey whole_site(const Rooms *rooms) {
    int64_t reach = 0;
    for (int i = 0; i < rooms->maze.room_count; i++) {
        const BlockPos *at = &rooms->fittings[i].origin;
        reach = MAX(reach, MAX(llabs(at->x), llabs(at->z)));
    }
    return (SiteKey){.structure = rooms->entrance,
                     .bounds = region_grown((Region){.min = {0}}, reach + STRUCTURE_MAX_EDGE)};
}

static void list_sites(const Generator *generator, Region region, SiteKeys *out) {
    const Rooms *rooms = (const Rooms *)generator;
    SiteKey key = whole_site(rooms);
    if (rooms->entrance && regions_meet_in_plan(region, key.bounds)) array_push(out, key);
}

static bool nearest_site(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                         SiteKey *out) {
    (void)to;
    *out = whole_site((const Rooms *)generator);
    return nth == 0 && out->structure && structure == out->structure;
}

// The middles of joined rooms are linked.
static void describe_site(const Generator *generator, SiteRecord *record) {
    const Rooms *rooms = (const Rooms *)generator;
    if (!rooms->entrance || record->key.structure != rooms->entrance) return;
    record->key = whole_site(rooms);
    for (const Fitting *one = rooms->fittings; one < rooms->fittings + rooms->fitting_count; one++)
        structure_add_records(one->structure, one->origin, one->turns, one->part, record);
    for (const MazeJoin *join = rooms->maze.joins; join < rooms->maze.joins + rooms->maze.join_count; join++)
        site_add_link(record, rooms->fittings[join->from].origin, rooms->fittings[join->to].origin);
    site_add_link(record, spawn(generator).feet, (BlockPos){0});
    structure_name_people(rooms->fittings[0].structure, generator->seed, record);
}

const GeneratorType ROOMS_GENERATOR = {.name = "rooms",
                                       .version = 1,
                                       .size = sizeof(Rooms),
                                       .fields = ROOMS_FIELDS,
                                       .read = rooms_read,
                                       .paint = paint,
                                       .sample = sample,
                                       .spawn = spawn,
                                       .prepare = rooms_build,
                                       .record = rooms_record,
                                       .list_sites = list_sites,
                                       .nearest_site = nearest_site,
                                       .describe_site = describe_site};
