#include "worldgen/trees.h"

typedef struct {
    const TreeKind *kind;
    Canvas *canvas;
    StateId air;
    Random random;
    uint64_t grain; // Roughens the edge of the crown.
    int x, y, z, height;
} Tree;

// An ellipsoid of leaves; its centre is measured from the foot of the trunk.
static void paint_crown(const Tree *tree, int cx, int cy, int cz, float radius, float half_height) {
    int reach = (int)radius + 1, rise = (int)half_height + 1;
    for (int dx = -reach; dx <= reach; dx++)
        for (int dz = -reach; dz <= reach; dz++)
            for (int dy = -rise; dy <= rise; dy++) {
                int x = tree->x + cx + dx, y = tree->y + cy + dy, z = tree->z + cz + dz;
                float spread = (float)(dx * dx + dz * dz) / (radius * radius) +
                               (float)(dy * dy) / (half_height * half_height);
                if (spread > 1 || canvas_get(tree->canvas, x, y, z) != tree->air) continue;
                if (spread < 0.8F || hash_point(tree->grain, (cx + dx) * 64 + cz + dz, cy + dy) % 4)
                    canvas_set(tree->canvas, x, y, z, tree->kind->leaves);
            }
}

static void paint_round(Tree *tree) {
    float radius = 2.5F + MIN((float)tree->height, 10) * 0.08F + random_unit(&tree->random) * 0.4F;
    paint_crown(tree, 0, tree->height - 1, 0, radius, radius * 0.75F);
    for (int lobe = 5; lobe < MIN(tree->height, 9); lobe++) {
        int dx = random_between(&tree->random, -2, 2), dz = random_between(&tree->random, -2, 2);
        paint_crown(tree, dx, tree->height - random_between(&tree->random, 0, 2), dz, 2.5F, 1.9F);
    }
}

static void paint_slender(Tree *tree) {
    paint_crown(tree, 0, tree->height - 2, 0, 2.3F + random_unit(&tree->random) * 0.4F,
                1.5F + (float)tree->height * 0.27F);
}

static void paint_cone(Tree *tree) {
    int lowest = 2 + tree->height / 6;
    for (int level = tree->height + 1; level >= lowest; level--) {
        int down = tree->height + 1 - level;
        float radius = down < 2 ? 0.5F : 0.9F + (float)down * 0.2F + (down % 2 ? -0.35F : 0.55F);
        paint_crown(tree, 0, level, 0, MIN(radius, 3.7F), 0.5F);
    }
}

static const char *const SHAPE_NAMES[] = {"round", "slender", "cone", NULL};
static void (*const SHAPES[])(Tree *tree) = {paint_round, paint_slender, paint_cone};

void tree_paint(const TreeKind *kind, Canvas *canvas, StateId air, Random random, int x, int y, int z) {
    Tree tree = {.kind = kind, .canvas = canvas, .air = air, .random = random, .x = x, .y = y, .z = z};
    tree.grain = random_next(&tree.random);
    tree.height = random_between(&tree.random, kind->height[0], kind->height[1]);
    canvas_pillar(canvas, x, z, y, y + tree.height - 1, kind->trunk);
    SHAPES[kind->shape](&tree);
}

typedef struct {
    TreeKind kind;
    Json trunk, leaves;
} TreeFields;

static const Field FIELDS[] = {
    {FIELD(TreeKind, shape, FIELD_CHOICE), .choices = SHAPE_NAMES},
    {FIELD(TreeKind, height, FIELD_INT), .min = 3, .max = 40, .count = 2},
    {FIELD(TreeKind, altitude, FIELD_INT), .min = -2 * WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT,
     .count = 2},
    {FIELD(TreeKind, weight, FIELD_FLOAT), .max = 1000},
    {FIELD(TreeFields, trunk, FIELD_TEXT), .required = true},
    {FIELD(TreeFields, leaves, FIELD_TEXT), .required = true},
    {0},
};

bool tree_kind_read(TreeKind *kind, Generator *generator, Json json, Problems *problems) {
    TreeFields fields = {
        .kind = {.height = {5, 7}, .altitude = {-2 * WORLD_MAX_HEIGHT, 2 * WORLD_MAX_HEIGHT}, .weight = 1}};
    if (!fields_read(json, FIELDS, &fields, problems)) return false;
    *kind = fields.kind;
    kind->trunk = generator_block(generator, fields.trunk, STATE_NONE, problems);
    kind->leaves = generator_block(generator, fields.leaves, STATE_NONE, problems);
    return kind->height[0] <= kind->height[1] ||
           json_report(json, problems, PROBLEM_ERROR, "\"height\" is [LEAST, MOST]");
}
