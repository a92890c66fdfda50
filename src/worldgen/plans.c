#include "worldgen/plans.h"

enum { MOST_PARTS = 4096, MOST_CELLS = 4096, FAR_Y = 2 * WORLD_MAX_HEIGHT };

typedef struct {
    Json dimension, name, generator, cells, start, boxes, place, ambience, data, aliases;
    float gravity;
} Written;

typedef struct {
    int from[3], to[3], at[3];
    Json block, id;
} Part;

typedef struct {
    int sky[3], light[3], sight;
} Looks;

#define PLACE_FIELD(member)                                                                                  \
    {                                                                                                        \
        FIELD(Part, member, FIELD_INT), .min = -FAR_Y, .max = FAR_Y, .count = 3, .required = true,           \
                                        .doc = "from the cell's middle"                                      \
    }
static const Field BOX_FIELDS[] = {
    PLACE_FIELD(from), PLACE_FIELD(to), {FIELD(Part, block, FIELD_TEXT), .required = true}, {0}};
static const Field STAMP_FIELDS[] = {
    PLACE_FIELD(at), {FIELD(Part, id, FIELD_TEXT), .required = true, .doc = "a structure or a feature"}, {0}};
static const Field AMBIENCE_FIELDS[] = {
    {FIELD(Looks, sky, FIELD_INT), .max = 255, .count = 3,
     .doc = "the colour of the sky and the fog at noon"},
    {FIELD(Looks, light, FIELD_INT), .max = 255, .count = 3, .doc = "multiplies the daylight"},
    {FIELD(Looks, sight, FIELD_INT), .min = 4, .max = 1024, .doc = "blocks to where the fog is whole"},
    {0},
};
#define AMBIENCE_ROWS                                                                                        \
    {FIELD(Written, gravity, FIELD_FLOAT), .min = 0.05, .max = 4, .doc = "as a share of the usual"}, {       \
        FIELD(Written, ambience, FIELD_OBJECT), .fields = AMBIENCE_FIELDS, .doc = "how the air looks there"  \
    }

const Field CELL_PLAN_FIELDS[] = {
    {FIELD(Written, generator, FIELD_OBJECT), .extension = "generator",
     .doc = "what lies under it; by default the world's"},
    {FIELD(Written, boxes, FIELD_LIST), .fields = BOX_FIELDS, .doc = "filled in order, over that"},
    {FIELD(Written, place, FIELD_LIST), .fields = STAMP_FIELDS, .doc = "structures and features, over those"},
    AMBIENCE_ROWS,
    {FIELD(Written, data, FIELD_ANY), .doc = "what game.data gives its mod until something else is set"},
    {0},
};
const Field WORLD_PLAN_FIELDS[] = {
    {FIELD(Written, dimension, FIELD_TEXT), .required = true, .doc = "the kind of world that it is"},
    {FIELD(Written, name, FIELD_TEXT), .doc = "the last part of its path; by default the file's"},
    {FIELD(Written, generator, FIELD_ANY),
     .doc = "for the other cells: settings, or false for nothing; by default the dimension's"},
    {FIELD(Written, cells, FIELD_OBJECT), .doc = "coordinates such as \"0,-1\" to files in cells/"},
    {FIELD(Written, start, FIELD_LIST), .doc = "[x, y, z] for new players, if game.json begins here"},
    AMBIENCE_ROWS,
    {0},
};

static void read_ambience(Ambience *ambience, const Written *written, Problems *problems) {
    Looks looks = {.sky = {-1}, .light = {-1}, .sight = ambience->sight};
    fields_read(written->ambience, AMBIENCE_FIELDS, &looks, problems);
    if (written->gravity > 0) ambience->gravity = written->gravity;
    if (looks.sky[0] >= 0)
        ambience->sky = (Color){(uint8_t)looks.sky[0], (uint8_t)looks.sky[1], (uint8_t)looks.sky[2], 255};
    if (looks.light[0] >= 0)
        ambience->light =
            (Color){(uint8_t)looks.light[0], (uint8_t)looks.light[1], (uint8_t)looks.light[2], 255};
    ambience->sight = looks.sight;
}

static BlockPos place_of(Json json, const int at[3], Problems *problems) {
    if (MIN(at[0], at[2]) < -CELL_HALF || MAX(at[0], at[2]) >= CELL_HALF)
        json_report(json, problems, PROBLEM_ERROR, "within a cell, x and z are from %d to %d", -CELL_HALF,
                    CELL_HALF - 1);
    return (BlockPos){at[0], at[1], at[2]};
}

static void read_box(CellPlan *plan, const Content *content, Json json, Problems *problems) {
    Part part = {0};
    if (!fields_read(json, BOX_FIELDS, &part, problems)) return;
    PlanBox box = {region_between(place_of(json, part.from, problems), place_of(json, part.to, problems)),
                   content_read_state(content, KIND_BLOCK, NULL, part.block, problems)};
    if (plan->boxes) plan->boxes[plan->box_count++] = box;
}

static void read_stamp(CellPlan *plan, const Content *content, Json json, Arena *arena, Problems *problems) {
    Part part = {0};
    Error err;
    if (!fields_read(json, STAMP_FIELDS, &part, problems)) return;
    BlockPos foot = place_of(json, part.at, problems);
    const Document *document = stamp_find(content, json_owner(part.id), json_string(part.id), &err);
    if (!document) json_report(part.id, problems, PROBLEM_ERROR, "%s", err.message);
    else if (arena)
        plan->stamps[plan->stamp_count++] = (PlanStamp){foot, stamp_read(content, document, arena)};
}

bool cell_plan_read(CellPlan *plan, const Content *content, Json json, Ambience around, Arena *arena,
                    Problems *problems) {
    size_t errors = problems->errors;
    Written written = {0};
    fields_read(json, CELL_PLAN_FIELDS, &written, problems);
    *plan = (CellPlan){written.generator, .ambience = around};
    read_ambience(&plan->ambience, &written, problems);
    if (json_count(written.boxes) + json_count(written.place) > MOST_PARTS)
        return json_report(json, problems, PROBLEM_ERROR, "the limit is %d boxes and places in a cell",
                           MOST_PARTS);
    if (arena) plan->boxes = arena_push(arena, json_count(written.boxes), sizeof *plan->boxes);
    if (arena) plan->stamps = arena_push(arena, json_count(written.place), sizeof *plan->stamps);
    JSON_EACH(box, written.boxes) read_box(plan, content, box, problems);
    JSON_EACH(stamp, written.place) read_stamp(plan, content, stamp, arena, problems);
    return problems->errors == errors;
}

static bool parts_fit(Json parts, WorldShape shape) {
    JSON_EACH(part, parts) {
        JSON_EACH(place, part) {
            double y = json_number(json_next(json_first(place)));
            if (json_type(place) == JSON_ARRAY && (y < shape.bottom || y >= shape.bottom + shape.height))
                return false;
        }
    }
    return true;
}

bool cell_plan_fits(Json json, WorldShape shape) {
    return parts_fit(json_get(json, "boxes"), shape) && parts_fit(json_get(json, "place"), shape);
}

static BlockPos from_middle(CellPos cell, BlockPos at) {
    return cell_block(cell, (int)at.x, (int)at.y, (int)at.z);
}

void cell_plan_fill(const CellPlan *plan, CellPos cell, Canvas *canvas) {
    for (size_t i = 0; i < plan->box_count; i++) {
        Region region = plan->boxes[i].region;
        canvas_region(canvas, (Region){from_middle(cell, region.min), from_middle(cell, region.max)},
                      plan->boxes[i].state);
    }
}

void cell_plan_place(const CellPlan *plan, CellPos cell, Canvas *canvas, uint64_t seed) {
    for (size_t i = 0; i < plan->stamp_count; i++)
        stamp_paint(plan->stamps[i].stamp, canvas, from_middle(cell, plan->stamps[i].foot), seed);
}

void cell_plan_declare(const CellPlan *plan, CellPos cell, Generator *generator) {
    if (json_exists(plan->generator)) map_insert(&generator->ceded, VALUE_KEY(cell));
    for (const PlanStamp *each = plan->stamps; each < plan->stamps + plan->stamp_count; each++)
        if (each->stamp.structure)
            array_push(&generator->placed, (PlacedSite){each->stamp.definition, each->stamp.structure,
                                                        from_middle(cell, each->foot)});
}

bool world_plan_cell(Json member, CellPos *at) {
    char *x = mem_copy_text(json_key(member)), *comma = strchr(x, ',');
    if (comma) *comma = '\0';
    bool ok = comma && text_to_integer(x, &at->x) &&
              text_to_integer(comma + 1 + strspn(comma + 1, " "), &at->z) &&
              MAX(at->x, at->z) <= WORLD_LIMIT / CELL_EDGE && MIN(at->x, at->z) >= -WORLD_LIMIT / CELL_EDGE;
    free(x);
    return ok;
}

static void check_cells(const Content *content, Json cells, Problems *problems) {
    if (json_count(cells) > MOST_CELLS)
        json_report(cells, problems, PROBLEM_ERROR, "the limit is %d cells", MOST_CELLS);
    else
        JSON_EACH(cell, cells) {
            if (!world_plan_cell(cell, &(CellPos){0}))
                json_report_key(cell, problems, PROBLEM_ERROR, "expected a cell's X,Z, such as \"0,-1\"");
            content_read(content, KIND_CELL, NULL, cell, problems);
        }
}

bool world_plan_read(WorldPlan *plan, const Content *content, Json json, Problems *problems) {
    size_t errors = problems->errors;
    Written written = {0};
    Error err;
    if (!fields_read(json, WORLD_PLAN_FIELDS, &written, problems)) return false;
    plan->dimension = content_read(content, KIND_DIMENSION, NULL, written.dimension, problems);
    plan->name = json_exists(written.name) ? json_string(written.name) : NULL;
    if (plan->name && !name_check(plan->name, &err))
        json_report(written.name, problems, PROBLEM_ERROR, "%s", err.message);
    bool is_false = json_type(written.generator) == JSON_BOOL && !json_bool(written.generator);
    if (json_exists(written.generator) && (is_false || json_expect(written.generator, JSON_OBJECT, problems)))
        plan->generator = written.generator;
    Field start = {"start", FIELD_INT, .min = -ALTITUDE_LIMIT + 1, .max = ALTITUDE_LIMIT - 1, .count = 3};
    if (json_exists(written.start) && field_read(written.start, &start, (int[3]){0}, problems))
        plan->start = written.start;
    check_cells(content, plan->cells = written.cells, problems);
    read_ambience(&plan->ambience, &written, problems);
    return problems->errors == errors;
}

char *world_plan_path(const Content *content, const Document *document) {
    Json dimension = json_get(document->json, "dimension"), name = json_get(document->json, "name");
    const Definition *kind = registry_find(&content->registries[KIND_DIMENSION], json_owner(dimension),
                                           json_string(dimension), &(Error){0});
    return text_format("/%s/%s", kind ? kind->id : "",
                       json_exists(name) ? json_string(name) : document->definition.name);
}
