// The shapes of trees. Each is a trunk, limbs and crowns, with every measure drawn at random.
#include "worldgen/overview.h"
#include "worldgen/shapes/sketch.h"

typedef struct {
    Sketch *sketch;
    Random random;
    float height, radius;
    float east, south; // A direction, which turns from one limb to the next.
} Tree;

static float between(Tree *tree, float least, float most) {
    return random_within(&tree->random, least, most);
}

// Turning by about the golden angle spreads any number of limbs evenly. Sines would differ between machines.
static void turn(Tree *tree) {
    float cosine = between(tree, -0.85F, -0.55F), sine = sqrtf(1 - cosine * cosine), east = tree->east;
    tree->east = east * cosine - tree->south * sine;
    tree->south = east * sine + tree->south * cosine;
}

static Vec3 outward(const Tree *tree, Vec3 from, float distance, float y) {
    return vec3_of(from.x + tree->east * distance, y, from.z + tree->south * distance);
}

static Vec3 trunk(Tree *tree, float x, float z, float top) {
    sketch_limb(tree->sketch, vec3_of(x, -SKETCH_ROOTS, z), vec3_of(x, top, z));
    return vec3_of(x, top, z);
}

static void bough(Tree *tree, Vec3 from, Vec3 to, float radius, float up, float down) {
    sketch_limb(tree->sketch, from, to);
    sketch_crown(tree->sketch, to, radius, up, down);
}

static void grow_round(Tree *tree) {
    float lobe = MAX(tree->radius * 0.62F, 2.2F);
    Vec3 top = trunk(tree, 0, 0, tree->height - 2);
    sketch_crown(tree->sketch, top, lobe + 0.4F, lobe + 0.3F, lobe * 0.7F);
    for (int i = 0; i < 2 + (int)(tree->radius * 0.6F); i++, turn(tree)) {
        float y = MAX(tree->height * between(tree, 0.55F, 0.75F), 3.6F);
        float size = lobe * between(tree, 0.85F, 1.1F);
        Vec3 end = outward(tree, top, tree->radius - lobe + 0.5F, y);
        bough(tree, vec3_of(0, y - tree->radius * 0.3F, 0), end, size, size * 0.9F, size * 0.6F);
    }
}

static void grow_slender(Tree *tree) {
    enum { TUFTS = 5 };
    Vec3 top = trunk(tree, 0, 0, tree->height - 2);
    sketch_crown(tree->sketch, top, tree->radius * 0.62F, 3.2F, tree->height * 0.3F);
    for (int i = 0; i < TUFTS; i++, turn(tree)) { // In a spiral that narrows as it climbs.
        float up = (float)i / TUFTS, y = tree->height * (between(tree, 0.42F, 0.52F) + 0.42F * up);
        sketch_crown(tree->sketch, outward(tree, top, 1.5F - up * 0.8F, y),
                     tree->radius * (0.85F - up * 0.2F), 2.3F, 1.4F);
    }
}

static void grow_cone(Tree *tree) {
    int top = (int)tree->height, lowest = 2 + (int)(tree->height * between(tree, 0, 0.2F));
    trunk(tree, 0, 0, tree->height - 3);
    for (int y = top; y >= lowest; y--) {
        int down = top - y;
        float radius = 0.7F + (tree->radius - 0.7F) * (float)down / (float)MAX(top - lowest, 1);
        if (down % 2) radius = MAX(radius * 0.62F, 1.1F);
        sketch_crown(tree->sketch, vec3_of(0, (float)y, 0), down < 2 ? 0.5F : MAX(radius, 1.2F), 0, 0);
    }
}

static void grow_flat(Tree *tree) {
    Vec3 fork = trunk(tree, 0, 0, tree->height * between(tree, 0.3F, 0.5F));
    int boughs = random_between(&tree->random, 2, 3);
    for (int i = 0; i < boughs; i++, turn(tree)) {
        float size = tree->radius * (i ? between(tree, 0.48F, 0.6F) : 0.72F);
        Vec3 end = outward(tree, fork, tree->radius - size + 0.6F, tree->height - 1 - (float)i * 1.4F);
        sketch_limb(tree->sketch, fork, end);
        end.y += 1;
        sketch_crown(tree->sketch, end, size, 1.45F, 0);
    }
}

static void grow_spreading(Tree *tree) {
    Vec3 fork = trunk(tree, 0, 0, MAX(tree->height * between(tree, 0.25F, 0.4F), 1.6F));
    for (int i = 0; i < 4; i++, turn(tree)) {
        float size = tree->radius * between(tree, 0.52F, 0.64F);
        float y = tree->height - (i ? between(tree, 1.5F, 3.5F) : 0.8F);
        bough(tree, fork, outward(tree, fork, i ? tree->radius - size + 0.8F : 1, y), size, size * 0.75F,
              1.5F);
    }
}

static void grow_weeping(Tree *tree) {
    Vec3 top = trunk(tree, 0, 0, tree->height - 2);
    int shoulder = (int)tree->height - 3, reach = (int)tree->radius;
    for (int i = 0; i < 6; i++, turn(tree))
        sketch_limb(tree->sketch, vec3_of(0, top.y - 2, 0),
                    outward(tree, top, tree->radius - 2, (float)shoulder));
    sketch_crown(tree->sketch, vec3_of(0, (float)shoulder, 0), tree->radius, 3.6F, 0);
    for (int x = -reach; x <= reach; x++)
        for (int z = -reach; z <= reach; z++) {
            float inside = tree->radius - sqrtf((float)(x * x + z * z));
            int length = inside < 0 || inside > 1.3F ? 0 : random_between(&tree->random, 0, 4);
            for (int y = shoulder; length && y >= MAX(shoulder - length, 2); y--)
                sketch_leaf(tree->sketch, x, y, z);
        }
}

static void grow_giant(Tree *tree) {
    for (int i = 0; i < 4; i++) trunk(tree, (float)(i & 1), (float)(i >> 1), tree->height - 3);
    Vec3 middle = vec3_of(0.5F, tree->height - 5, 0.5F);
    for (int i = 0; i < 4; i++, turn(tree)) {
        Vec3 root = outward(tree, middle, 1.7F, 0);
        trunk(tree, root.x, root.z, between(tree, 0, 2));
    }
    float lobe = tree->radius * 0.58F;
    bough(tree, middle, vec3_of(0, tree->height - 1, 0), lobe + 0.6F, 2.9F, 1.2F);
    for (int i = 0; i < 5; i++, turn(tree)) {
        float y = i < 4 ? tree->height - between(tree, 2, 4.5F) : tree->height * between(tree, 0.45F, 0.6F);
        bough(tree, vec3_of(0.5F, y - 3, 0.5F), outward(tree, middle, tree->radius - lobe + 0.5F, y),
              i < 4 ? lobe : lobe * 0.75F, 2.5F, 1.1F);
    }
}

static void grow_palm(Tree *tree) {
    // Out and up, from the top of the trunk: one frond along an axis, and one between two.
    static const int8_t FROND[][3] = {{0, 1, 0}, {1, 1, 0}, {2, 1, 0}, {3, 1, 0}, {3, 0, 0},  {4, 0, 0},
                                      {1, 0, 0}, {1, 0, 1}, {2, 0, 1}, {2, 0, 2}, {2, -1, 2}, {3, -1, 2}};
    Vec3 knee = outward(tree, trunk(tree, 0, 0, 1), between(tree, 0.6F, 1.4F), tree->height * 0.55F);
    Vec3 top = outward(tree, knee, between(tree, 0, 0.9F), tree->height - 1);
    top = vec3_of(floorf(top.x + 0.5F), floorf(top.y), floorf(top.z + 0.5F));
    sketch_limb(tree->sketch, vec3_of(0, 1, 0), knee);
    sketch_limb(tree->sketch, knee, top);
    for (int side = 0, dx = 1, dz = 0; side < 4; side++) {
        int count = (int)COUNT_OF(FROND) - random_between(&tree->random, 0, 1), turned = -dz;
        for (int i = 0; i < count; i++)
            sketch_leaf(tree->sketch, (int)top.x + FROND[i][0] * dx - FROND[i][2] * dz,
                        (int)top.y + FROND[i][1], (int)top.z + FROND[i][0] * dz + FROND[i][2] * dx);
        dz = dx;
        dx = turned;
    }
    sketch_leaf(tree->sketch, (int)top.x, (int)top.y + 2, (int)top.z);
}

static void grow_bush(Tree *tree) {
    Vec3 top = trunk(tree, 0, 0, 0);
    sketch_crown(tree->sketch, top, tree->radius, tree->height + 0.4F, 0);
    sketch_crown(tree->sketch, outward(tree, top, 1.2F, 0), tree->radius * 0.7F, tree->height * 0.7F, 0);
}

static void grow_mushroom(Tree *tree) {
    Vec3 top = trunk(tree, 0, 0, tree->height - 2);
    int reach = (int)tree->radius;
    sketch_crown(tree->sketch, vec3_of(0, top.y + 1, 0), tree->radius - 0.5F, tree->radius * 0.5F, 0);
    for (int x = -reach; x <= reach; x++)
        for (int z = -reach; z <= reach; z++) {
            float inside = tree->radius - sqrtf((float)(x * x + z * z));
            if (inside > 0 && inside < 1.4F) sketch_leaf(tree->sketch, x, (int)top.y, z);
        }
}

const char *const TREE_SHAPE_NAMES[] = {"round", "slender", "cone", "flat",     "spreading", "weeping",
                                        "giant", "palm",    "bush", "mushroom", NULL};
static void (*const SHAPES[])(Tree *tree) = {grow_round,   grow_slender, grow_cone, grow_flat, grow_spreading,
                                             grow_weeping, grow_giant,   grow_palm, grow_bush, grow_mushroom};

static void read_tree(Feature *feature, Json json, Problems *problems) {
    shape_require(json, "trunk", problems);
    shape_default_size(feature, 6, 9, 4);
    feature->reach = SHAPES[feature->shape] == grow_palm ? 6 : (int)feature->radius[1] + 2;
}

static Tree sprout(const Feature *feature, Random random) {
    Tree tree = {.random = random, .east = 1};
    // Tall trees tend to be the wide ones.
    float age = random_unit(&tree.random), girth = age * 0.7F + between(&tree, 0, 0.3F);
    int height = feature->height[0] + (int)(age * (float)(feature->height[1] - feature->height[0] + 1));
    tree.height = (float)height;
    tree.radius = feature->radius[0] + (feature->radius[1] - feature->radius[0]) * girth;
    for (int turns = random_between(&tree.random, 1, 8); turns > 0; turns--) turn(&tree);
    return tree;
}

static void place_tree(const Feature *feature, Canvas *canvas, Origin foot, Random random) {
    Sketch sketch;
    Tree tree = sprout(feature, random);
    tree.sketch = &sketch;
    sketch_init(&sketch, feature, (int)tree.height, random_next(&tree.random));
    SHAPES[feature->shape](&tree);
    sketch_paint(&sketch, canvas, foot);
}

// For each shape, three boxes of leaves: their bottoms and tops as shares of the height, and their half
// widths as shares of the radius. The first must do alone at the greatest distance.
// clang-format off
static const float OUTLINES[][3][3] = {
    {{0.48F, 0.92F, 0.72F}, {0.9F, 1.1F, 0.42F},  {0.4F, 0.72F, 0.62F}},  // round
    {{0.36F, 0.88F, 0.8F},  {0.85F, 1.1F, 0.45F}, {0.36F, 0.6F, 0.7F}},   // slender
    {{0.2F, 0.68F, 0.55F},  {0.66F, 1.02F, 0.25F}, {0.16F, 0.36F, 0.82F}}, // cone
    {{0.9F, 1.15F, 0.62F},  {0.72F, 0.92F, 0.48F}, {0.6F, 0.78F, 0.4F}},   // flat
    {{0.55F, 0.98F, 0.72F}, {0.95F, 1.2F, 0.42F}, {0.48F, 0.82F, 0.52F}}, // spreading
    {{0.42F, 0.88F, 0.82F}, {0.86F, 1.08F, 0.55F}, {0.28F, 0.6F, 0.6F}},   // weeping
    {{0.76F, 0.96F, 0.8F},  {0.94F, 1.08F, 0.48F}, {0.48F, 0.62F, 0.36F}}, // giant
    {{0.92F, 1.12F, 0.62F}, {1.1F, 1.22F, 0.25F}, {0.84F, 1, 0.5F}},      // palm
    {{0, 1.3F, 0.75F},      {0, 0, 0},            {0, 0, 0}},             // bush
    {{0.66F, 1, 0.8F},      {1, 1.16F, 0.5F},     {0, 0, 0}},             // mushroom
};
// clang-format on

static int outline_tree(const Feature *feature, Random random, Mass out[MOST_MASSES]) {
    Tree tree = sprout(feature, random);
    const float(*parts)[3] = OUTLINES[feature->shape];
    bool is_small = tree.height < 4;
    int count = 0;
    for (; feature->leaves.count && count < 3 && parts[count][2] > 0; count++) {
        float half = MAX(tree.radius * parts[count][2], 0.5F);
        int last_level = count ? 1 : TREES_LEVEL;
        // All but a cone are lopsided.
        Vec3 middle = outward(&tree, glms_vec3_zero(),
                              SHAPES[feature->shape] == grow_cone ? 0 : (float)count * 0.2F * tree.radius, 0);
        out[count] = (Mass){{vec3_of(middle.x - half, tree.height * parts[count][0], middle.z - half),
                             vec3_of(middle.x + half, tree.height * parts[count][1], middle.z + half)},
                            feature->leaves.states[0],
                            is_small ? 0 : last_level};
        turn(&tree);
    }
    float girth = SHAPES[feature->shape] == grow_giant ? 1 : 0.5F;
    if (!is_small)
        out[count++] =
            (Mass){{vec3_of(-girth, -SKETCH_ROOTS, -girth), vec3_of(girth, tree.height * parts[0][0], girth)},
                   feature->trunk.states[0],
                   1};
    return count;
}

const FeatureType TREE_FEATURE = {read_tree, place_tree, outline_tree};
