#include "entity/parts/journey.h"

#include <inttypes.h>

#include "entity/parts/parts.h"

static const double MOST_WHOLE = 1e15;
static const char OVERLAND = '~';
static const char *const STATES[] = {"stopped", "planning", "going", "arrived", "gave_up", NULL};

typedef struct {
    int state;
    Json errand, cause, world, goal, way, door, leg;
    float yaw;
    bool hurries, adrift;
} JourneyFields;

const Field JOURNEY_FIELDS[] = {
    {FIELD(JourneyFields, state, FIELD_CHOICE), .choices = STATES},
    {FIELD(JourneyFields, errand, FIELD_TEXT), .doc = "its name, which comes back in the events"},
    {FIELD(JourneyFields, cause, FIELD_TEXT), .doc = "why it gave up"},
    {FIELD(JourneyFields, world, FIELD_ANY), .doc = "the number of the goal's world"},
    {FIELD(JourneyFields, goal, FIELD_LIST), .doc = "a cell and an offset: five numbers"},
    {FIELD(JourneyFields, yaw, FIELD_FLOAT), .min = -720, .max = 720, .doc = "which way it will face there"},
    {FIELD(JourneyFields, hurries, FIELD_BOOL)},
    {FIELD(JourneyFields, way, FIELD_TEXT), .doc = "the blocks ahead, each counted from the one before"},
    {FIELD(JourneyFields, door, FIELD_TEXT), .doc = "the door that the way leads to"},
    {FIELD(JourneyFields, leg, FIELD_OBJECT), .doc = "off screen: from, to, departure, arrival and passes"},
    {FIELD(JourneyFields, adrift, FIELD_BOOL), .doc = "it will look for a footing when it gets a body"},
    {0},
};

Position journey_point(const Journey *journey, size_t index) {
    if (index + 1 == journey->way.count && !journey->door) return journey->goal.position;
    return position_at(journey->way.items[index].at, vec3_of(0.5F, 0, 0.5F));
}

void journey_forget_way(Journey *journey) {
    array_deinit(&journey->way);
    free(journey->door);
    journey->door = NULL;
    journey->next = 0;
    journey->has_leg = false;
    journey->afoot = (Afoot){0};
}

static double within(Json number, double limit) { return CLAMP(json_number(number), -limit, limit); }

static Position read_position(Json list) {
    Json x = json_first(list), z = json_next(x), part = json_next(z);
    double most_cells = (double)WORLD_LIMIT / CELL_EDGE;
    Vec3 offset;
    for (int axis = 0; axis < 3; axis++, part = json_next(part))
        offset.raw[axis] = (float)within(part, axis == 1 ? ALTITUDE_LIMIT : CELL_HALF);
    return position_moved(
        (Position){.cell = {(int64_t)within(x, most_cells), (int64_t)within(z, most_cells)}}, offset);
}

static void write_position(JsonWriter *out, const char *key, Position position) {
    json_begin_array(out, key);
    json_write_integer(out, NULL, position.cell.x);
    json_write_integer(out, NULL, position.cell.z);
    for (int axis = 0; axis < 3; axis++) json_write_number(out, NULL, position.offset.raw[axis]);
    json_end_array(out);
}

static bool read_step(const char **cursor, int64_t *coordinate, int64_t limit) {
    char *end = NULL;
    int64_t step = strtoll(*cursor, &end, 10);
    if (end == *cursor) return false;
    *coordinate += CLAMP(step, -2 * limit, 2 * limit);
    *coordinate = CLAMP(*coordinate, -limit, limit);
    *cursor = end + (*end == ',');
    return true;
}

// One string such as "90,4,-17 8,0,1 300,0,0~", since a list for each point would be most of a save's work.
static void read_way(Way *way, const char *text) {
    BlockPos at = {0};
    while (read_step(&text, &at.x, WORLD_LIMIT) && read_step(&text, &at.y, ALTITUDE_LIMIT) &&
           read_step(&text, &at.z, WORLD_LIMIT)) {
        array_push(way, (Waypoint){at, *text == OVERLAND});
        text += *text == OVERLAND;
    }
}

static void write_way(const Journey *journey, JsonWriter *out) {
    Text text = {0};
    BlockPos last = {0};
    for (size_t i = journey->next; i < journey->way.count; i++) {
        Waypoint point = journey->way.items[i];
        text_print(&text, "%s%" PRId64 ",%" PRId64 ",%" PRId64, text.count ? " " : "", point.at.x - last.x,
                   point.at.y - last.y, point.at.z - last.z);
        text_add(&text, &OVERLAND, point.overland);
        last = point.at;
    }
    json_write_string(out, "way", text_string(&text));
    array_deinit(&text);
}

static void read_leg(Journey *journey, Json json) {
    Leg leg = {read_position(json_get(json, "from")), read_position(json_get(json, "to")),
               (int64_t)within(json_get(json, "departure"), MOST_WHOLE),
               (int64_t)within(json_get(json, "arrival"), MOST_WHOLE),
               (size_t)fabs(within(json_get(json, "passes"), MOST_WHOLE))};
    journey->leg = leg;
    journey->has_leg = leg.departure < leg.arrival && leg.passes <= journey->way.count - journey->next;
}

static void write_leg(const Leg *leg, JsonWriter *out) {
    json_begin_object(out, "leg");
    write_position(out, "from", leg->from);
    write_position(out, "to", leg->to);
    json_write_integer(out, "departure", leg->departure);
    json_write_integer(out, "arrival", leg->arrival);
    json_write_integer(out, "passes", (int64_t)leg->passes);
    json_end_object(out);
}

static void read_journey(void *component, Json json, const ComponentReading *reading) {
    Journey *journey = component;
    JourneyFields fields = {.state = (int)journey->state,
                            .yaw = journey->goal.yaw,
                            .hurries = journey->hurries,
                            .adrift = journey->adrift};
    if (!fields_read(json, JOURNEY_FIELDS, &fields, reading->problems)) return;
    journey->state = (JourneyState)fields.state;
    journey->goal.yaw = fields.yaw;
    journey->hurries = fields.hurries;
    journey->adrift = fields.adrift;
    if (json_exists(fields.world)) journey->goal.world = (int64_t)within(fields.world, MOST_WHOLE);
    if (json_exists(fields.goal)) journey->goal.position = read_position(fields.goal);
    if (json_exists(fields.way)) journey_forget_way(journey);
    read_way(&journey->way, json_string(fields.way));
    trait_read_text(&journey->errand, fields.errand);
    trait_read_text(&journey->cause, fields.cause);
    trait_read_text(&journey->door, fields.door);
    if (json_exists(fields.leg)) read_leg(journey, fields.leg);
    if (journey->state == JOURNEY_GOING && !journey->way.count) journey->state = JOURNEY_PLANNING;
    if (journey->state != JOURNEY_GOING) journey_forget_way(journey);
}

static void write_journey(const void *component, const ComponentWriting *writing) {
    const Journey *journey = component;
    JsonWriter *out = writing->out;
    json_write_string(out, "state", STATES[journey->state]);
    if (journey->errand) json_write_string(out, "errand", journey->errand);
    if (journey->cause) json_write_string(out, "cause", journey->cause);
    json_write_integer(out, "world", journey->goal.world);
    write_position(out, "goal", journey->goal.position);
    json_write_number(out, "yaw", journey->goal.yaw);
    if (journey->hurries) json_write_bool(out, "hurries", true);
    if (journey->state == JOURNEY_GOING) write_way(journey, out);
    if (journey->door) json_write_string(out, "door", journey->door);
    if (journey->has_leg) write_leg(&journey->leg, out);
    if (journey->adrift) json_write_bool(out, "adrift", true);
}

static void deinit_journey(void *component) {
    Journey *journey = component;
    journey_forget_way(journey);
    free(journey->errand);
    free(journey->cause);
}

const ComponentType JOURNEY_COMPONENT = {sizeof(Journey), read_journey, write_journey, deinit_journey};
