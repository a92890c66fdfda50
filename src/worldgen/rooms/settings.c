// The settings of the `rooms` generator, from a dimension's file or a save's recipe.
#include "worldgen/rooms/rooms.h"

typedef struct {
    Json rock, wings, passages, arches, stairs;
    int spacing;
    float loops;
} Written;

typedef struct {
    Json first, rooms, last, gate;
    int count[2];
} WrittenWing;

static const Field WING_FIELDS[] = {
    {FIELD(WrittenWing, gate, FIELD_ANY), .doc = "the slice that bars the way in"},
    {FIELD(WrittenWing, first, FIELD_ANY),
     .doc = "the room that it is entered by; by default one of its rooms"},
    {FIELD(WrittenWing, rooms, FIELD_ANY), .doc = "the structures that its other rooms are drawn from"},
    {FIELD(WrittenWing, count, FIELD_INT), .max = WING_MAX_ROOMS, .count = 2,
     .doc = "the least and the most of those"},
    {FIELD(WrittenWing, last, FIELD_ANY), .doc = "a dead end, far from the way in: the place for a key"},
    {0},
};

const Field ROOMS_FIELDS[] = {
    GENERATOR_FIELDS,
    {FIELD(Written, rock, FIELD_TEXT), .required = true, .doc = "the block that fills the rest of the world"},
    {FIELD(Written, wings, FIELD_LIST), .required = true, .fields = WING_FIELDS,
     .doc = "groups of rooms, each behind the one before"},
    {FIELD(Written, spacing, FIELD_INT), .min = 8, .max = 2 * STRUCTURE_MAX_EDGE,
     .doc = "from the middle of one room to that of the next"},
    {FIELD(Written, loops, FIELD_FLOAT), .max = 1, .doc = "the chance of each passage that is not needed"},
    {FIELD(Written, passages, FIELD_ANY), .doc = "structures one row long, laid one after another"},
    {FIELD(Written, arches, FIELD_ANY), .doc = "likewise, for where a passage pierces a room's wall"},
    {FIELD(Written, stairs, FIELD_ANY),
     .doc = "likewise, for a step down to the north; with none, all is level"},
    {0},
};

// A save may name a structure whose mod has gone, so only a mod's own mistakes are reported.
static const char *read_id(Generator *generator, Json name, Problems *problems) {
    if (!json_expect(name, JSON_STRING, problems)) return "";
    if (!json_owner(name)) return arena_copy_text(&generator->arena, json_string(name));
    const Definition *found =
        content_read(generator->content, KIND_STRUCTURE, generator->mod, name, problems);
    return arena_copy_text(&generator->arena, found ? found->id : "");
}

static RoomChoice read_choice(Generator *generator, Json json, Problems *problems) {
    bool is_list = json_type(json) == JSON_ARRAY;
    size_t count = is_list ? json_count(json) : json_exists(json);
    if (count > ROOMS_MAX_CHOICES) {
        json_report(json, problems, PROBLEM_ERROR, "the limit is %d structures", ROOMS_MAX_CHOICES);
        count = 0;
    }
    RoomChoice choice = {(const char **)arena_push(&generator->arena, count, sizeof *choice.ids), 0};
    for (Json name = is_list ? json_first(json) : json; choice.count < count; name = json_next(name))
        choice.ids[choice.count++] = read_id(generator, name, problems);
    return choice;
}

static void read_wing(Rooms *rooms, Json json, Problems *problems) {
    Generator *generator = &rooms->generator;
    WrittenWing written = {.count = {-1, -1}};
    if (!fields_read(json, WING_FIELDS, &written, problems)) return;
    range_check(json, "count", problems);
    RoomChoice ordinary = read_choice(generator, written.rooms, problems);
    RoomChoice first = read_choice(generator, written.first, problems);
    RoomChoice last = read_choice(generator, written.last, problems);
    if (written.count[0] < 0) {
        written.count[0] = ordinary.count ? 3 : 0;
        written.count[1] = ordinary.count ? 5 : 0;
    }
    if (!ordinary.count && (!first.count || written.count[1]))
        json_report(json, problems, PROBLEM_ERROR, "\"rooms\" is missing");
    int index = rooms->shape.wing_count++;
    if (!index && json_exists(written.gate))
        json_report(written.gate, problems, PROBLEM_ERROR, "no passage leads into the first wing");
    rooms->wings[index] = (Wing){{first.count ? first : ordinary, ordinary, last},
                                 read_choice(generator, written.gate, problems)};
    rooms->shape.wings[index] = (WingDesc){{written.count[0], written.count[1]}, last.count > 0};
}

void rooms_read(Generator *generator, Json settings, Problems *problems) {
    Rooms *rooms = (Rooms *)generator;
    Written written = {.spacing = 26, .loops = 0.3F};
    if (!fields_read(settings, ROOMS_FIELDS, &written, problems)) return;
    rooms->rock = generator_block(generator, written.rock, STATE_NONE, problems);
    rooms->spacing = written.spacing;
    rooms->shape.loops = written.loops;
    rooms->passages = read_choice(generator, written.passages, problems);
    rooms->arches = read_choice(generator, written.arches, problems);
    rooms->stairs = read_choice(generator, written.stairs, problems);
    if (!json_count(written.wings) || json_count(written.wings) > MAZE_MAX_WINGS) {
        json_report(written.wings, problems, PROBLEM_ERROR, "expected 1 to %d wings", MAZE_MAX_WINGS);
        return;
    }
    JSON_EACH(wing, written.wings) read_wing(rooms, wing, problems);
    const WingDesc *first = &rooms->shape.wings[0];
    if (!rooms->passages.count && (rooms->shape.wing_count > 1 || first->count[1] || first->has_last))
        json_report(settings, problems, PROBLEM_ERROR,
                    "\"passages\" is missing, and there is more than one room");
}

static void write_choice(JsonWriter *out, const char *key, RoomChoice choice) {
    if (!choice.count) return;
    json_begin_array(out, key);
    for (size_t i = 0; i < choice.count; i++) json_write_string(out, NULL, choice.ids[i]);
    json_end_array(out);
}

void rooms_record(Generator *generator, JsonWriter *out) {
    const Rooms *rooms = (const Rooms *)generator;
    json_write_string(out, "rock", content_block_id(generator->content, rooms->rock));
    json_write_integer(out, "spacing", rooms->spacing);
    json_write_number(out, "loops", rooms->shape.loops);
    write_choice(out, "passages", rooms->passages);
    write_choice(out, "arches", rooms->arches);
    write_choice(out, "stairs", rooms->stairs);
    json_begin_array(out, "wings");
    for (int i = 0; i < rooms->shape.wing_count; i++) {
        json_begin_object(out, NULL);
        write_choice(out, "gate", rooms->wings[i].gate);
        write_choice(out, "first", rooms->wings[i].by_role[ROOM_FIRST]);
        write_choice(out, "rooms", rooms->wings[i].by_role[ROOM_ORDINARY]);
        write_choice(out, "last", rooms->wings[i].by_role[ROOM_LAST]);
        json_begin_array(out, "count");
        for (int end = 0; end < 2; end++) json_write_integer(out, NULL, rooms->shape.wings[i].count[end]);
        json_end_array(out);
        json_end_object(out);
    }
    json_end_array(out);
}
