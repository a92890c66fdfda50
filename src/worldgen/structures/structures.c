// Reads structures; paint.c builds them.
#include "worldgen/structures/structures.h"

#include "worldgen/scripted.h"

enum { LARGE_EDGE = 1024, LARGE_VOLUME = 1 << 24 };

typedef struct {
    Structure structure;
    Json palette, layers, pieces, foundation, rubble, script, settings, markers, spawns, links, settlement,
        part_of;
} Written;

typedef struct {
    Json layers, at;
    float chance;
} WrittenPiece;

static const Field PIECE_FIELDS[] = {
    {FIELD(WrittenPiece, layers, FIELD_LIST), .required = true, .doc = "as a structure's own"},
    {FIELD(WrittenPiece, at, FIELD_LIST), .required = true,
     .doc = "the lowest corner, [x, y, z], of each copy"},
    {FIELD(WrittenPiece, chance, FIELD_FLOAT), .max = 1, .doc = "that each copy is there"},
    {0},
};

const Field STRUCTURE_FIELDS[] = {
    {FIELD(Written, palette, FIELD_OBJECT),
     .doc = "each letter's block, or a list to choose from; \".\" is air, and a space is nothing"},
    {FIELD(Written, layers, FIELD_LIST),
     .doc = "from the lowest up, each a list of rows from north to south"},
    {FIELD(Written, pieces, FIELD_LIST), .fields = PIECE_FIELDS,
     .doc = "more layers, laid over those in order"},
    {FIELD(Written, script, FIELD_TEXT), .doc = "the function that paints it, instead of layers"},
    {FIELD(Written, settings, FIELD_OBJECT), .doc = "handed to that function"},
    {FIELD(Structure, reach, FIELD_INT), .min = 1, .max = STRUCTURE_MAX_EDGE / 2.0,
     .doc = "how far that spreads from its middle"},
    {FIELD(Structure, sink, FIELD_INT), .max = STRUCTURE_MAX_EDGE,
     .doc = "how many layers are in the ground"},
    {FIELD(Written, foundation, FIELD_ANY), .doc = "what carries its lowest layer down to the ground"},
    {FIELD(Structure, turns, FIELD_BOOL), .doc = "whether each faces its own way"},
    {FIELD(Structure, joins, FIELD_BOOL),
     .doc = "whether its fences, walls and panes reach out to what is beside them"},
    {FIELD(Structure, decay, FIELD_FLOAT), .max = 1, .doc = "how much of its height may have fallen"},
    {FIELD(Written, rubble, FIELD_ANY), .doc = "what lies about where parts have fallen"},
    {FIELD(Written, markers, FIELD_LIST), .fields = MARKER_FIELDS, .doc = "places that addresses can name"},
    {FIELD(Written, spawns, FIELD_LIST), .fields = SPAWN_FIELDS, .doc = "the entities that come with it"},
    {FIELD(Written, links, FIELD_LIST),
     .doc = "ways through it, each a list of places that one can walk straight between, or {through, cost}"},
    {FIELD(Structure, names, FIELD_LIST), .doc = "for its \"named\" spawns"},
    {FIELD(Written, settlement, FIELD_OBJECT), .fields = SETTLEMENT_FIELDS,
     .doc = "makes it the middle of a settlement, with lanes, roads and the structures that are part of it"},
    {FIELD(Written, part_of, FIELD_OBJECT), .fields = PART_OF_FIELDS,
     .doc = "it stands only in that settlement"},
    {FIELD(Structure, biomes, FIELD_LIST), .doc = "where it stands; by default, on any land"},
    {FIELD(Structure, spacing, FIELD_INT), .min = 2 * STRUCTURE_MAX_EDGE, .max = 1 << 16,
     .doc = "the width of a plot, which holds one"},
    {FIELD(Structure, chance, FIELD_FLOAT), .max = 1, .doc = "for each plot that has a place for it"},
    {FIELD(Structure, roughness, FIELD_INT), .max = 24,
     .doc = "how far the ground under it may rise and fall"},
    {FIELD(Structure, near_start, FIELD_INT), .min = 1, .max = STRUCTURE_MAX_DISTANCE, .count = 2,
     .doc = "one always stands between these distances from the start"},
    {FIELD(Structure, unique, FIELD_BOOL), .doc = "a world has no other than that one"},
    {0},
};

// 0 unless its key is one that can be a Letter.
static Letter letter_of(Json member) {
    const char *key = json_key(member);
    uint32_t code = utf8_next(&key);
    return !*key && code > ' ' && code < UTF8_INVALID && code_point_is_printable(code) ? (Letter)code : 0;
}

static void read_palette(Structure *structure, const char *mod, Json palette, Arena *arena,
                         Problems *problems) {
    structure->palette_size = '.' + 1;
    JSON_EACH(member, palette) structure->palette_size = MAX(structure->palette_size, letter_of(member) + 1);
    structure->palette = arena_push(arena, (size_t)structure->palette_size, sizeof(BlockChoice));
    structure->palette['.'] = (BlockChoice){arena_copy(arena, &structure->content->air, sizeof(StateId)), 1};
    JSON_EACH(member, palette) {
        if (!letter_of(member))
            json_report_key(member, problems, PROBLEM_ERROR, "expected one letter, digit or sign");
        else
            structure->palette[letter_of(member)] =
                choice_read(structure->content, mod, member, arena, problems);
    }
}

static bool measure(const Structure *structure, Json layers, int size[3], Problems *problems) {
    JSON_EACH(layer, layers) {
        if (!json_expect(layer, JSON_ARRAY, problems)) return false;
        size[1]++;
        size[2] = MAX(size[2], (int)json_count(layer));
        JSON_EACH(row, layer) {
            if (!json_expect(row, JSON_STRING, problems)) return false;
            int length = 0;
            for (const char *next = json_string(row), *letter = next; *next; letter = next, length++) {
                uint32_t code = utf8_next(&next);
                if (code != ' ' &&
                    (code >= (uint32_t)structure->palette_size || !structure->palette[code].count))
                    return json_report(row, problems, PROBLEM_ERROR, "the palette has no \"%.*s\"",
                                       code_point_is_printable(code) ? (int)(next - letter) : 1,
                                       code_point_is_printable(code) ? letter : "?");
            }
            size[0] = MAX(size[0], length);
        }
    }
    return true;
}

static bool read_layers(const Structure *structure, Json layers, int most_edge, Piece *piece, Arena *arena,
                        Problems *problems) {
    if (!measure(structure, layers, piece->size, problems)) return false;
    if (MAX(MAX(piece->size[0], piece->size[1]), piece->size[2]) > most_edge)
        return json_report(layers, problems, PROBLEM_ERROR, "the limit is %d blocks each way", most_edge);
    size_t wide = (size_t)piece->size[0], area = wide * (size_t)piece->size[2], y = 0;
    if ((size_t)piece->size[1] * area > LARGE_VOLUME)
        return json_report(layers, problems, PROBLEM_ERROR, "the limit is %d blocks", LARGE_VOLUME);
    Letter *letters = arena_push(arena, (size_t)piece->size[1] * area, sizeof *letters);
    for (size_t i = 0; i < (size_t)piece->size[1] * area; i++) letters[i] = ' ';
    JSON_EACH(layer, layers) {
        size_t z = 0;
        JSON_EACH(row, layer) {
            Letter *out = letters + y * area + z++ * wide;
            for (const char *next = json_string(row); *next;) *out++ = (Letter)utf8_next(&next);
        }
        y++;
    }
    piece->letters = letters;
    return true;
}

static void add_piece(Structure *structure, Piece piece) {
    for (int axis = 0; axis < 3; axis++)
        structure->size[axis] = MAX(structure->size[axis], piece.at[axis] + piece.size[axis]);
    structure->pieces[structure->piece_count++] = piece;
}

static bool add_copy(Structure *structure, Piece piece, Json place, Problems *problems) {
    if (structure->piece_count == STRUCTURE_MAX_PIECES)
        return json_report(place, problems, PROBLEM_ERROR, "the limit is %d pieces", STRUCTURE_MAX_PIECES);
    for (int axis = 0; axis < 3; axis++)
        if (piece.at[axis] + piece.size[axis] > STRUCTURE_MAX_EDGE)
            return json_report(place, problems, PROBLEM_ERROR, "the limit is %d blocks each way",
                               STRUCTURE_MAX_EDGE);
    add_piece(structure, piece);
    return true;
}

static bool read_piece(Structure *structure, Json json, Arena *arena, Problems *problems) {
    static const Field AT = {FIELD(Piece, at, FIELD_INT), .max = STRUCTURE_MAX_EDGE, .count = 3};
    WrittenPiece written = {.chance = 1};
    if (!fields_read(json, PIECE_FIELDS, &written, problems)) return false;
    Piece piece = {.chance = written.chance};
    if (!read_layers(structure, written.layers, STRUCTURE_MAX_EDGE, &piece, arena, problems)) return false;
    JSON_EACH(at, written.at)
        if (!field_read(at, &AT, &piece, problems) || !add_copy(structure, piece, at, problems)) return false;
    return true;
}

// Its layers and pieces, once it has its palette.
static bool read_drawn(Structure *structure, Json json, int most_edge, Arena *arena, Problems *problems) {
    structure->pieces = arena_push(arena, STRUCTURE_MAX_PIECES, sizeof(Piece));
    Piece body = {.chance = 1};
    if (!read_layers(structure, json_get(json, "layers"), most_edge, &body, arena, problems)) return false;
    add_piece(structure, body);
    JSON_EACH(piece, json_get(json, "pieces"))
        if (!read_piece(structure, piece, arena, problems)) return false;
    structure->reach = MAX(structure->size[0], structure->size[2]) / 2;
    if (!structure->size[0] || !structure->size[2])
        return json_report(json, problems, PROBLEM_ERROR,
                           "a structure needs \"layers\" or \"pieces\" with rows in them");
    return true;
}

static void read_scripted(Structure *structure, const char *mod, Json json, Arena *arena,
                          Problems *problems) {
    if (!structure->reach) structure->reach = CHUNK_EDGE / 2;
    Feature painter = {&SCRIPT_FEATURE, structure->content, structure->reach,
                       .script = script_read(structure->content, json, mod, arena, problems)};
    structure->scripted = arena_copy(arena, &painter, sizeof painter);
    for (int axis = 0; axis < 3; axis++) structure->size[axis] = 2 * structure->reach;
}

static bool read_within(Structure *structure, const Content *content, const char *mod, Json json,
                        int most_edge, Arena *arena, Problems *problems) {
    size_t errors = problems->errors;
    Written written = {
        .structure = {
            .content = content, .sink = 1, .turns = true, .spacing = 384, .roughness = 5, .chance = 1}};
    if (!fields_read(json, STRUCTURE_FIELDS, &written, problems)) return false;
    *structure = written.structure;
    if (structure->unique && !structure->near_start[1]) {
        structure->near_start[0] = 300;
        structure->near_start[1] = 1200;
    }
    structure->foundation = choice_read(content, mod, written.foundation, arena, problems);
    structure->rubble = choice_read(content, mod, written.rubble, arena, problems);
    JSON_EACH(biome, structure->biomes) content_read(content, KIND_BIOME, mod, biome, problems);
    range_check(json, "near_start", problems);
    records_read(&structure->records, content, mod, json, arena, problems);
    JSON_EACH(name, structure->names) json_expect(name, JSON_STRING, problems);
    if (json_exists(written.script)) read_scripted(structure, mod, json, arena, problems);
    else if (!json_exists(written.palette))
        return json_report(json, problems, PROBLEM_ERROR, "\"palette\" is missing");
    else {
        read_palette(structure, mod, written.palette, arena, problems);
        if (problems->errors != errors || !read_drawn(structure, json, most_edge, arena, problems))
            return false;
    }
    settlement_read(structure, mod, json, arena, problems);
    return problems->errors == errors;
}

bool structure_read(Structure *structure, const Content *content, const char *mod, Json json, Arena *arena,
                    Problems *problems) {
    return read_within(structure, content, mod, json, STRUCTURE_MAX_EDGE, arena, problems);
}

bool structure_read_large(Structure *structure, const Content *content, Json json, Arena *arena,
                          Problems *problems) {
    return read_within(structure, content, NULL, json, LARGE_EDGE, arena, problems);
}
