// Reads models/NAME.geo.json.
#include "content/load/rig/reader.h"

#define OLD_PREFIX "geometry." // Before 1.12, each geometry was a member of the file, under its identifier.

typedef struct {
    Json name, parent, cubes, locators, poly_mesh, texture_meshes;
    float pivot[3], rotation[3], bind_pose_rotation[3], inflate;
    bool mirror, never_render;
} BoneFields;

typedef struct {
    Json description, bones;
    float size[2];
} GeometryFields;

typedef struct {
    Skeleton skeleton;
    Bone *bones;
    Locator locators[RIG_MAX_LOCATORS];
    Cubes cubes;
    Arena *arena;
    Problems *problems;
} Reader;

#define IGNORED(name)                                                                                        \
    { name, .type = FIELD_IGNORED }
#define BOUNDS_FIELDS                                                                                        \
    IGNORED("visible_bounds_width"), IGNORED("visible_bounds_height"), IGNORED("visible_bounds_offset")
#define SIZE_FIELD(name, axis)                                                                               \
    {                                                                                                        \
        name, FIELD_FLOAT, offsetof(GeometryFields, size[axis]), .min = 1, .max = 1 << 16,                   \
                                                                 .doc = "in UV units"                        \
    }

static const Field BONE_FIELDS[] = {
    {FIELD(BoneFields, name, FIELD_TEXT), .required = true},
    {FIELD(BoneFields, parent, FIELD_TEXT), .doc = "the bone that it moves with"},
    {POINT_FIELD(BoneFields, pivot)},
    {POINT_FIELD(BoneFields, rotation), .doc = "in degrees"},
    {POINT_FIELD(BoneFields, bind_pose_rotation), .doc = "turns its cubes, but not the bones on it"},
    {FIELD(BoneFields, inflate, FIELD_FLOAT), .min = -1e5, .max = 1e5},
    {FIELD(BoneFields, mirror, FIELD_BOOL)},
    {"neverRender", FIELD_BOOL, .offset = offsetof(BoneFields, never_render)},
    {FIELD(BoneFields, cubes, FIELD_LIST), .fields = CUBE_FIELDS},
    {FIELD(BoneFields, locators, FIELD_OBJECT), .doc = "named points, for held items and particles"},
    {FIELD(BoneFields, poly_mesh, FIELD_ANY), .doc = "not drawn"},
    {FIELD(BoneFields, texture_meshes, FIELD_ANY), .doc = "not drawn"},
    IGNORED("reset"),
    IGNORED("debug"),
    IGNORED("binding"),
    IGNORED("render_group_id"),
    {0},
};
static const Field DESCRIPTION_FIELDS[] = {IGNORED("identifier"),
                                           SIZE_FIELD("texture_width", 0),
                                           SIZE_FIELD("texture_height", 1),
                                           BOUNDS_FIELDS,
                                           {0}};
static const Field GEOMETRY_FIELDS[] = {
    {FIELD(GeometryFields, description, FIELD_OBJECT), .fields = DESCRIPTION_FIELDS},
    {FIELD(GeometryFields, bones, FIELD_LIST), .fields = BONE_FIELDS, .required = true},
    SIZE_FIELD("texturewidth", 0), // The old layout has no description.
    SIZE_FIELD("textureheight", 1),
    BOUNDS_FIELDS,
    IGNORED("cape"),
    IGNORED("item_display_transforms"),
    {0},
};
const Field GEOMETRY_FILE_FIELDS[] = {{"minecraft:geometry", FIELD_LIST, .fields = GEOMETRY_FIELDS},
                                      {.is_map = true}};

static Json choose_geometry(Json file, Json identifier, Problems *problems) {
    Json list = json_get(file, "minecraft:geometry");
    NearMatch near = {.word = json_string(identifier)};
    JSON_EACH(each, json_exists(list) ? list : file) {
        const char *name = json_exists(list)
                               ? json_string(json_get(json_get(each, "description"), "identifier"))
                               : json_key(each);
        if (!json_exists(list) && !text_starts_with(name, OLD_PREFIX)) continue;
        if (!json_exists(identifier) || text_equal(name, near.word)) return each;
        near_match_offer(&near, name);
    }
    if (json_exists(identifier))
        json_report(identifier, problems, PROBLEM_ERROR, "the model has no \"%s\"%s", near.word,
                    near_match_hint(&near));
    else
        json_report(file, problems, PROBLEM_ERROR,
                    "expected a list \"minecraft:geometry\"; in Blockbench, choose Export Bedrock Geometry");
    return (Json){0};
}

static bool read_locators(Reader *reader, Json locators, int bone) {
    static const Field OFFSET = {"offset", FIELD_FLOAT, .min = -1e5, .max = 1e5, .count = 3};
    JSON_EACH(member, locators) {
        float at[3];
        if (reader->skeleton.locator_count == RIG_MAX_LOCATORS)
            return json_report(member, reader->problems, PROBLEM_ERROR, "the limit is %d locators",
                               RIG_MAX_LOCATORS);
        Json offset = json_get(member, OFFSET.name);
        if (!field_read(json_exists(offset) ? offset : member, &OFFSET, at, reader->problems)) return false;
        reader->locators[reader->skeleton.locator_count++] =
            (Locator){arena_copy_text(reader->arena, json_key(member)), bone, bedrock_point(at)};
    }
    return true;
}

static bool read_bone(Reader *reader, Json json, int parent) {
    BoneFields fields = {0};
    Problems *problems = reader->problems;
    if (!fields_read(json, BONE_FIELDS, &fields, problems)) return false;
    if (skeleton_bone(&reader->skeleton, json_string(fields.name)) != NO_BONE)
        return json_report(fields.name, problems, PROBLEM_ERROR, "another bone has that name");
    if (json_exists(fields.poly_mesh) || json_exists(fields.texture_meshes))
        json_report(json, problems, PROBLEM_WARNING, "its mesh is left out; only cubes are drawn");
    CubeOwner owner = {reader->skeleton.bone_count++, fields.mirror, fields.inflate,
                       bedrock_place(bedrock_point(fields.pivot), bedrock_angles(fields.bind_pose_rotation),
                                     glms_vec3_zero(), glms_vec3_one())};
    reader->bones[owner.index] = (Bone){arena_copy_text(reader->arena, json_string(fields.name)), parent,
                                        bedrock_point(fields.pivot), bedrock_angles(fields.rotation)};
    JSON_EACH(cube, fields.never_render ? (Json){0} : fields.cubes) {
        if (!cubes_read(&reader->cubes, cube, &owner, problems)) return false;
        if (problems_count(problems) > RIG_MAX_PROBLEMS)
            return json_report(cube, problems, PROBLEM_ERROR, "too many mistakes to read on");
    }
    return read_locators(reader, fields.locators, owner.index);
}

static const char *text_in(Json bone, const char *key) { return json_string(json_get(bone, key)); }

// A file may list a bone before its parent.
static bool read_children(Reader *reader, Json bones, int parent) {
    JSON_EACH(bone, bones) {
        if (!text_equal_any_case(text_in(bone, "parent"),
                                 parent == NO_BONE ? "" : reader->bones[parent].name))
            continue;
        if (!read_bone(reader, bone, parent)) return false;
        if (*text_in(bone, "name") && !read_children(reader, bones, reader->skeleton.bone_count - 1))
            return false;
    }
    return true;
}

static bool check_all_read(const Reader *reader, Json bones) {
    Json stray = {0};
    JSON_EACH(bone, bones) {
        NearMatch near = {.word = text_in(bone, "parent")};
        if (!*near.word || skeleton_bone(&reader->skeleton, near.word) != NO_BONE) continue;
        stray = json_get(bone, "parent");
        JSON_EACH(other, bones) near_match_offer(&near, text_in(other, "name"));
        if (!near.best || near.distance)
            return json_report(stray, reader->problems, PROBLEM_ERROR, "no bone \"%s\"%s", near.word,
                               near_match_hint(&near));
    }
    return !json_exists(stray) ||
           json_report(stray, reader->problems, PROBLEM_ERROR, "these parents go round in a circle");
}

static const Skeleton *keep(Reader *reader) {
    Skeleton *skeleton = &reader->skeleton;
    array_reserve(&reader->cubes.quads, 1);
    skeleton->quad_count = (int)reader->cubes.quads.count;
    skeleton->quads =
        arena_copy(reader->arena, reader->cubes.quads.items, reader->cubes.quads.count * sizeof(BoneQuad));
    skeleton->locators =
        arena_copy(reader->arena, reader->locators, (size_t)skeleton->locator_count * sizeof(Locator));
    for (int i = 0; i < skeleton->quad_count * 4; i++)
        skeleton->reach = fmaxf(skeleton->reach, glms_vec3_norm(skeleton->quads[i / 4].corners[i % 4]));
    return arena_copy(reader->arena, skeleton, sizeof *skeleton);
}

const Skeleton *geometry_read(Json file, Json identifier, Arena *arena, Problems *problems) {
    GeometryFields fields = {.size = {64, 64}};
    Json geometry = choose_geometry(file, identifier, problems);
    if (!json_exists(geometry) || !fields_read(geometry, GEOMETRY_FIELDS, &fields, problems) ||
        !fields_read(fields.description, DESCRIPTION_FIELDS, &fields, problems))
        return NULL;
    if (strchr(json_key(geometry), ':'))
        json_report_key(geometry, problems, PROBLEM_WARNING,
                        "only its own bones are read, not those it inherits");
    size_t count = json_count(fields.bones);
    if (count > RIG_MAX_BONES) {
        json_report(fields.bones, problems, PROBLEM_ERROR, "the limit is %d bones", RIG_MAX_BONES);
        return NULL;
    }
    Reader reader = {.bones = arena_push(arena, count, sizeof(Bone)),
                     .cubes.texture_size = {fields.size[0], fields.size[1]},
                     .arena = arena,
                     .problems = problems};
    reader.skeleton.bones = reader.bones;
    bool ok = read_children(&reader, fields.bones, NO_BONE) && check_all_read(&reader, fields.bones);
    const Skeleton *skeleton = ok ? keep(&reader) : NULL;
    array_deinit(&reader.cubes.quads);
    return skeleton;
}
