// Reads block models in Blockbench's Java format, where a block is 16 units wide.
#include <math.h>

#include "content/load/loader.h"

enum { MOST_PARENTS = 16, MOST_VARIABLE_HOPS = 32 };

typedef struct {
    Loader *loader;
    const ModelDesc *desc; // NULL when every face has the texture `plain`.
    TextureId plain;
    const ModelPart *part;    // The one being added.
    Json chain[MOST_PARENTS]; // The model, then its parent, and so on.
    size_t depth;
    ARRAY(Quad) quads;
    ARRAY(Box) boxes;
} Builder;

typedef struct {
    float from[3], to[3];
    Json rotation, faces;
    bool shade;
} Element;

typedef struct {
    float origin[3], angle, x, y, z;
    int axis;
    bool rescale;
} Rotation;

typedef struct {
    float uv[4];
    Json texture;
    int cullface, rotation, tintindex;
} ElementFace;

typedef struct {
    Json parent, textures, elements;
} ModelFile;

static const char *const AXES[] = {"x", "y", "z", NULL};

static const Field ROTATION_FIELDS[] = {
    {FIELD(Rotation, origin, FIELD_FLOAT), .min = -256, .max = 256, .count = 3, .doc = "what it turns about"},
    {FIELD(Rotation, angle, FIELD_FLOAT), .min = -360, .max = 360, .doc = "in degrees"},
    {FIELD(Rotation, axis, FIELD_CHOICE), .choices = AXES, .doc = "of that angle"},
    {FIELD(Rotation, x, FIELD_FLOAT), .min = -360, .max = 360, .doc = "or degrees about x,"},
    {FIELD(Rotation, y, FIELD_FLOAT), .min = -360, .max = 360, .doc = "then y,"},
    {FIELD(Rotation, z, FIELD_FLOAT), .min = -360, .max = 360, .doc = "then z"},
    {FIELD(Rotation, rescale, FIELD_BOOL), .doc = "it is stretched to span what it did before"},
    {0},
};
static const Field FACE_FIELDS[] = {
    {FIELD(ElementFace, uv, FIELD_FLOAT), .min = -16, .max = 32, .count = 4,
     .doc = "left, top, right and bottom, in sixteenths of the texture"},
    {FIELD(ElementFace, texture, FIELD_TEXT), .doc = "a #variable"},
    {FIELD(ElementFace, cullface, FIELD_CHOICE), .choices = FACE_NAMES,
     .doc = "hidden by an opaque block on this side"},
    {FIELD(ElementFace, rotation, FIELD_INT), .min = 0, .max = 360,
     .doc = "of the texture, in quarter turns"},
    {FIELD(ElementFace, tintindex, FIELD_INT), .min = -1, .max = 255,
     .doc = "from 0 up, it takes the block's tint"},
    {0},
};
static const Field ELEMENT_FIELDS[] = {
    {FIELD(Element, from, FIELD_FLOAT), .min = -16, .max = 32, .count = 3, .required = true,
     .doc = "its lowest corner"},
    {FIELD(Element, to, FIELD_FLOAT), .min = -16, .max = 32, .count = 3, .required = true,
     .doc = "its highest"},
    {FIELD(Element, rotation, FIELD_OBJECT), .fields = ROTATION_FIELDS, .doc = "how it is turned"},
    {FIELD(Element, faces, FIELD_OBJECT), .fields = FACE_FIELDS, .is_map = true, .doc = "by side"},
    {FIELD(Element, shade, FIELD_BOOL), .doc = "its faces are dimmed by the way that they look"},
    {.name = "name", .type = FIELD_IGNORED},
    {.name = "color", .type = FIELD_IGNORED},
    {.name = "__comment", .type = FIELD_IGNORED},
    {.name = "light_emission", .type = FIELD_IGNORED},
    {0},
};
const Field MODEL_FIELDS[] = {
    {FIELD(ModelFile, parent, FIELD_TEXT), .doc = "a model to take elements and textures from"},
    {FIELD(ModelFile, textures, FIELD_OBJECT), .doc = "variables to textures, or to #variables"},
    {FIELD(ModelFile, elements, FIELD_LIST), .fields = ELEMENT_FIELDS,
     .doc = "boxes, where a block is 16 wide"},
    {.is_map = true},
};

// For each face, the directions in which its texture's u and v grow.
static const Face TEXTURE_AXES[FACE_COUNT][2] = {
    [FACE_WEST] = {FACE_SOUTH, FACE_DOWN}, [FACE_EAST] = {FACE_NORTH, FACE_DOWN},
    [FACE_DOWN] = {FACE_EAST, FACE_NORTH}, [FACE_UP] = {FACE_EAST, FACE_SOUTH},
    [FACE_NORTH] = {FACE_WEST, FACE_DOWN}, [FACE_SOUTH] = {FACE_EAST, FACE_DOWN},
};
static const int CORNER_UV[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

// For a bare name whose file is only in models/block/, where Blockbench keeps them. Or NULL.
static AssetSlot *find_in_block_folder(const Loader *loader, Json name) {
    const Shelf *shelf = files_shelf(loader, json_owner(name));
    char *beside = text_format("models/%s", json_string(name));
    char *inside = text_format("models/block/%s", json_string(name));
    AssetSlot *slot = shelf && !map_find(&shelf->assets, TEXT_KEY(beside))
                          ? map_get(&shelf->assets, TEXT_KEY(inside))
                          : NULL;
    free(beside);
    free(inside);
    return slot;
}

// A mod's own stairs.json may well say that its parent is "block/stairs", and mean the built-in one.
static AssetSlot *find_model(Loader *loader, Json name, const AssetSlot *child) {
    const char *text = json_string(name), *colon = strchr(text, ':');
    AssetSlot *slot = find_in_block_folder(loader, name);
    if (!slot) slot = loader_find(loader, ASSET_MODEL, text, name, PROBLEM_ERROR);
    if (slot != child && !text_starts_with(text, "minecraft:")) return slot;
    AssetSlot *built_in = loader_own(loader, ASSET_MODEL, colon ? colon + 1 : text);
    return built_in ? built_in : slot;
}

static bool follow_parents(Builder *builder, AssetSlot *slot) {
    Loader *loader = builder->loader;
    builder->depth = 0;
    while (slot) {
        Json json = pipeline_json(loader, slot), parent = json_get(json, "parent");
        if (!json_exists(json) || !json_expect(json, JSON_OBJECT, loader->problems)) return false;
        builder->chain[builder->depth++] = json;
        if (!json_exists(parent)) return true;
        if (builder->depth == MOST_PARENTS)
            return json_report(parent, loader->problems, PROBLEM_ERROR,
                               "these models' parents go round in a circle, or more than %d deep",
                               MOST_PARENTS);
        slot = find_model(loader, parent, slot);
    }
    return false;
}

static TextureId resolve_texture(const Builder *builder, Json reference) {
    const ModelDesc *desc = builder->desc;
    if (!desc) return builder->plain;
    Problems *problems = builder->loader->problems;
    for (int hop = 0; json_exists(reference); hop++) {
        Json asked = reference;
        const char *variable = json_string(reference) + (*json_string(reference) == '#');
        reference = json_get(desc->textures, variable);
        for (size_t i = 0; i < builder->depth && !json_exists(reference); i++)
            reference = json_get(json_get(builder->chain[i], "textures"), variable);
        const char *fault = NULL;
        if (hop == MOST_VARIABLE_HOPS) fault = "these texture variables go round in a circle";
        else if (!json_exists(reference) && text_equal(variable, "missing"))
            fault = "this face was given no texture";
        if (fault) {
            json_report(asked, problems, PROBLEM_WARNING, "%s", fault);
            return TEXTURE_MISSING;
        }
        if (json_exists(reference) && !json_expect(reference, JSON_STRING, problems)) return TEXTURE_MISSING;
        if (json_exists(reference) && *json_string(reference) != '#')
            return loader_texture(builder->loader, json_string(reference), reference);
    }
    return loader_texture(builder->loader, desc->texture, desc->texture_place);
}

static Vec3 spun(Vec3 arm, int axis, float degrees, bool rescale) {
    if (degrees == 0) return arm;
    int a = (axis + 1) % 3, b = (axis + 2) % 3;
    float sine = sinf(glm_rad(degrees)), cosine = cosf(glm_rad(degrees));
    float scale = rescale ? 1 / fmaxf(fabsf(cosine), fabsf(sine)) : 1, along_a = arm.raw[a];
    arm.raw[a] = (along_a * cosine - arm.raw[b] * sine) * scale;
    arm.raw[b] = (along_a * sine + arm.raw[b] * cosine) * scale;
    return arm;
}

static Vec3 tilted(Vec3 point, const Rotation *rotation) {
    float angles[3] = {rotation->x, rotation->y, rotation->z};
    angles[rotation->axis] += rotation->angle;
    if (angles[0] == 0 && angles[1] == 0 && angles[2] == 0) return point;
    Vec3 origin = vec3_of_sixteenths(rotation->origin);
    Vec3 arm = glms_vec3_sub(point, origin);
    for (int axis = 0; axis < 3; axis++) arm = spun(arm, axis, angles[axis], rotation->rescale);
    return glms_vec3_add(origin, arm);
}

// A quarter turn about x takes up to north, and one about y takes north to east.
static Vec3 turned(Vec3 p, const int rotate[2]) {
    for (int i = 0; i < rotate[0] / 90; i++) p = vec3_of(p.x, p.z, 1 - p.y);
    for (int i = 0; i < rotate[1] / 90; i++) p = vec3_of(1 - p.z, p.y, p.x);
    return p;
}

Box box_turned(Box box, const int rotate[2]) {
    Vec3 corner = turned(box.min, rotate);
    return box_with((Box){corner, corner}, turned(box.max, rotate));
}

static Face face_toward(Vec3 direction) {
    for (int axis = 0; axis < 3; axis++)
        if (fabsf(direction.raw[axis]) > 0.9999F) return face_of(axis, direction.raw[axis] > 0);
    return FACE_NONE;
}

static Face face_turned(Face face, const int rotate[2]) {
    if (face == FACE_NONE) return face;
    Vec3 beside = glms_vec3_broadcast(0.5F);
    beside.raw[face_axis(face)] += (float)face_sign(face);
    return face_toward(glms_vec3_subs(turned(beside, rotate), 0.5F));
}

// Lays the texture on the side of a cube, turns that, and reads where on its new side the same spot lies.
static void lock_uv(float uv[2], Face face, const int rotate[2]) {
    Vec3 spot = glms_vec3_broadcast(face_sign(face) > 0 ? 1.0F : 0.0F);
    for (int k = 0; k < 2; k++) {
        Face along = TEXTURE_AXES[face][k];
        spot.raw[face_axis(along)] = face_sign(along) > 0 ? uv[k] : 1 - uv[k];
    }
    spot = turned(spot, rotate);
    for (Face side = 0; side < FACE_COUNT; side++)
        for (int k = 0; k < 2 && side == face_turned(face, rotate); k++) {
            Face along = TEXTURE_AXES[side][k];
            uv[k] = face_sign(along) > 0 ? spot.raw[face_axis(along)] : 1 - spot.raw[face_axis(along)];
        }
}

static void add_face(Builder *builder, const Element *element, const Rotation *rotation, Face face,
                     Json json) {
    const int *rotate = builder->part->rotate;
    ElementFace fields = {.cullface = FACE_NONE, .tintindex = -1};
    // Without a uv, a face shows the part of the texture that it would on a cube.
    for (int k = 0; k < 2; k++) {
        int axis = face_axis(TEXTURE_AXES[face][k]);
        bool grows = face_sign(TEXTURE_AXES[face][k]) > 0;
        fields.uv[k] = grows ? element->from[axis] : 16 - element->to[axis];
        fields.uv[k + 2] = grows ? element->to[axis] : 16 - element->from[axis];
    }
    if (!fields_read(json, FACE_FIELDS, &fields, builder->loader->problems)) return;
    Quad quad = {.texture = resolve_texture(builder, fields.texture),
                 .cull = face_turned((Face)fields.cullface, rotate),
                 .shaded = element->shade,
                 .tinted = fields.tintindex >= 0};
    for (int corner = 0; corner < 4; corner++) {
        Vec3 point = {0};
        point.raw[face_axis(face)] =
            (face_sign(face) > 0 ? element->to : element->from)[face_axis(face)] / 16;
        for (int k = 0; k < 2; k++) {
            Face along = TEXTURE_AXES[face][k];
            bool high = CORNER_UV[corner][k] == (face_sign(along) > 0);
            point.raw[face_axis(along)] = (high ? element->to : element->from)[face_axis(along)] / 16;
            float uv = fields.uv[k + 2 * CORNER_UV[(corner + fields.rotation / 90) % 4][k]] / 16;
            quad.uv[corner][k] = CLAMP(uv, 0.0F, 1.0F);
        }
        if (builder->part->uvlock) lock_uv(quad.uv[corner], face, rotate);
        quad.corners[corner] = turned(tilted(point, rotation), rotate);
    }
    quad.facing = face_toward(quad_normal(&quad));
    // A plane's edges have no area.
    if (glms_vec3_norm2(quad_normal(&quad)) > 0.5F) array_push(&builder->quads, quad);
}

static void add_element(Builder *builder, Json json) {
    Problems *problems = builder->loader->problems;
    Element element = {.shade = true};
    Rotation rotation = {.origin = {8, 8, 8}};
    if (!fields_read(json, ELEMENT_FIELDS, &element, problems) ||
        !fields_read(element.rotation, ROTATION_FIELDS, &rotation, problems))
        return;
    JSON_EACH(side, element.faces) {
        int face = 0;
        while (face < FACE_COUNT && !text_equal(FACE_NAMES[face], json_key(side))) face++;
        if (face < FACE_COUNT) add_face(builder, &element, &rotation, (Face)face, side);
        else json_report_key(side, problems, PROBLEM_ERROR, "expected north, south, east, west, up or down");
    }
    Box box = {glms_vec3_one(), glms_vec3_zero()};
    for (int corner = 0; corner < 8; corner++) {
        Vec3 point;
        for (int axis = 0; axis < 3; axis++)
            point.raw[axis] = (corner >> axis & 1 ? element.to : element.from)[axis] / 16;
        box = box_with(box, glms_vec3_clamp(turned(tilted(point, &rotation), builder->part->rotate), 0, 1));
    }
    array_push(&builder->boxes, box);
}

static bool covers_its_side(const Quad *quad) {
    if (quad->facing == FACE_NONE) return false;
    for (int corner = 0; corner < 4; corner++)
        for (int axis = 0; axis < 3; axis++) {
            float at = quad->corners[corner].raw[axis], side = face_sign(quad->facing) > 0 ? 1.0F : 0.0F;
            if (axis == face_axis(quad->facing) ? at != side : at != 0 && at != 1) return false;
        }
    return true;
}

static Model finish(Builder *builder) {
    Arena *arena = &builder->loader->content->arena;
    Model model = {.quads = arena_copy(arena, builder->quads.items, builder->quads.count * sizeof(Quad)),
                   .quad_count = (uint32_t)builder->quads.count};
    model_set_boxes(&model, arena_copy(arena, builder->boxes.items, builder->boxes.count * sizeof(Box)),
                    (uint32_t)builder->boxes.count);
    int covered = 0;
    for (uint32_t i = 0; i < model.quad_count; i++)
        if (covers_its_side(&model.quads[i])) covered |= 1 << model.quads[i].facing;
    model.is_cube = covered == EVERY_FACE;
    array_deinit(&builder->quads);
    array_deinit(&builder->boxes);
    return model;
}

static void add_model(Builder *builder, AssetSlot *slot) {
    Problems *problems = builder->loader->problems;
    Json elements = {0};
    if (follow_parents(builder, slot))
        for (size_t i = 0; i < builder->depth && !json_exists(elements); i++)
            elements = json_get(builder->chain[i], "elements");
    if (builder->boxes.count + json_count(elements) > MODEL_MAX_QUADS / FACE_COUNT)
        json_report(elements, problems, PROBLEM_ERROR,
                    "a model may have at most %d elements, with all its parts", MODEL_MAX_QUADS / FACE_COUNT);
    else if (json_exists(elements) && json_expect(elements, JSON_ARRAY, problems))
        JSON_EACH(element, elements) add_element(builder, element);
}

Model loader_model(Loader *loader, const ModelDesc *desc) {
    const ModelPart *first = desc->parts;
    if (desc->part_count == 1 && !json_exists(first->model) && !first->rotate[0] && !first->rotate[1] &&
        !json_exists(desc->textures))
        return loader_plain_cube(loader, loader_texture(loader, desc->texture, desc->texture_place));
    Builder builder = {.loader = loader, .desc = desc};
    for (size_t i = 0; i < desc->part_count; i++) {
        builder.part = &desc->parts[i];
        add_model(&builder, json_exists(builder.part->model) ? find_model(loader, builder.part->model, NULL)
                                                             : loader_own(loader, ASSET_MODEL, "cube"));
    }
    return finish(&builder);
}

static Model plain_model(Loader *loader, AssetSlot *slot, TextureId texture) {
    Builder builder = {.loader = loader, .plain = texture, .part = &(ModelPart){.uvlock = false}};
    add_model(&builder, slot);
    return finish(&builder);
}

void loader_check_model(Loader *loader, AssetSlot *slot) { plain_model(loader, slot, TEXTURE_MISSING); }

Model loader_plain_cube(Loader *loader, TextureId texture) {
    if (!loader->cube.quads)
        loader->cube = plain_model(loader, loader_own(loader, ASSET_MODEL, "cube"), texture);
    Model model = loader->cube;
    Quad *quads = arena_copy(&loader->content->arena, model.quads, model.quad_count * sizeof *quads);
    for (uint32_t i = 0; i < model.quad_count; i++) quads[i].texture = texture;
    model.quads = quads;
    return model;
}
