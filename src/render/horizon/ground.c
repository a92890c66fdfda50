// The far land's heights. Each level is a grid that turns into the next one's as it nears the end of its
// range, so no crack opens between two, and nothing jumps. A patch of one level covers a quarter of a patch
// of the next.
#include "core/hash.h"
#include "render/horizon/horizon.h"

enum { POSTS = TILE_SQUARES + 1, PICTURE_EDGE = HORIZON_RING * TILE_TEXELS };
static const float RIM = 0.84F, CURL = 0.25F; // As in shaders/horizon.vert, as shares of the inner radius.

typedef struct {
    uint16_t x, z, heights[2];
    int8_t slopes[2][2];
} Post;

static void close_level(GroundLevel *level) {
    if (!level->array) return;
    glDeleteVertexArrays(1, &level->array), glDeleteBuffers(1, &level->posts),
        glDeleteTextures(1, &level->picture);
    *level = (GroundLevel){0};
}

static bool open_level(const HorizonPass *pass, GroundLevel *level) {
    glGenVertexArrays(1, &level->array);
    glGenBuffers(1, &level->posts);
    glBindVertexArray(level->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->index_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, level->posts);
    glBufferData(GL_ARRAY_BUFFER, sizeof(Post) * POSTS * POSTS * HORIZON_SLOTS, NULL, GL_DYNAMIC_DRAW);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribIPointer(0, 4, GL_UNSIGNED_SHORT, sizeof(Post), NULL);
    glVertexAttribPointer(1, 4, GL_BYTE, GL_TRUE, sizeof(Post), gl_offset(offsetof(Post, slopes)));
    level->picture = gl_texture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, PICTURE_EDGE, PICTURE_EDGE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    if (!gl_ran_out()) return true;
    close_level(level);
    return false;
}

// The root of a quarter of it, so that gentle ones are told finely.
static int8_t packed_slope(int rise, const HorizonTile *tile) {
    float slope = (float)rise / (2 * HEIGHT_STEPS * horizon_square((int)tile->key.level));
    return (int8_t)copysignf(MIN(sqrtf(fabsf(slope) / 4), 1) * INT8_MAX, slope);
}

static void read_post(const HorizonTile *tile, int x, int z, Post *post, int side) {
    const uint16_t(*heights)[TILE_POSTS] = tile->ground.heights;
    post->heights[side] = heights[z + 1][x + 1];
    post->slopes[side][0] = packed_slope(heights[z + 1][x + 2] - heights[z + 1][x], tile);
    post->slopes[side][1] = packed_slope(heights[z + 2][x + 1] - heights[z][x + 1], tile);
}

static void measure_quarters(GroundSlot *slot, const Post *posts) {
    enum { SPAN = QUARTER_SQUARES + 1 };
    for (int i = 0; i < TILE_QUARTERS * TILE_QUARTERS; i++) {
        uint16_t *range = slot->heights[i / TILE_QUARTERS][i % TILE_QUARTERS];
        const Post *first = &posts[(i / TILE_QUARTERS * POSTS + i % TILE_QUARTERS) * QUARTER_SQUARES];
        range[0] = UINT16_MAX;
        range[1] = 0;
        for (int k = 0; k < 2 * SPAN * SPAN; k++) {
            uint16_t height = first[k / 2 / SPAN * POSTS + k / 2 % SPAN].heights[k % 2];
            range[0] = MIN(range[0], height);
            range[1] = MAX(range[1], height);
        }
    }
}

// With its level's picture and buffer bound.
static void upload(GroundLevel *level, const HorizonTile *tile, const HorizonTile *parent) {
    int slot = tile_slot(tile->key), west = slot % HORIZON_RING, north = slot / HORIZON_RING;
    Post posts[POSTS][POSTS];
    for (int z = 0; z < POSTS; z++)
        for (int x = 0; x < POSTS; x++) {
            Post *post = &posts[z][x];
            post->x = (uint16_t)(west * TILE_SQUARES + x);
            post->z = (uint16_t)(north * TILE_SQUARES + z);
            read_post(tile, x, z, post, 0);
            if (parent)
                read_post(parent, (west % 2 * TILE_SQUARES + x) / 2, (north % 2 * TILE_SQUARES + z) / 2, post,
                          1);
            else read_post(tile, x, z, post, 1);
        }
    measure_quarters(&level->slots[slot], posts[0]);
    glBufferSubData(GL_ARRAY_BUFFER, slot * (GLintptr)sizeof posts, sizeof posts, posts);
    glTexSubImage2D(GL_TEXTURE_2D, 0, west * TILE_TEXELS, north * TILE_TEXELS, TILE_TEXELS, TILE_TEXELS,
                    GL_RGBA, GL_UNSIGNED_BYTE, tile->ground.colors);
}

static bool bring_up_to_date(HorizonPass *pass, const Horizon *horizon, int index) {
    GroundLevel *level = &pass->levels[index];
    if (!level->array && !open_level(pass, level)) return false;
    glBindBuffer(GL_ARRAY_BUFFER, level->posts);
    glBindTexture(GL_TEXTURE_2D, level->picture);
    for (int slot = 0; slot < HORIZON_SLOTS; slot++) {
        const HeldTile *held = &horizon->tiles[index][slot];
        if (!held->tile) continue;
        const HeldTile *parent = horizon_find(horizon, tile_parent(held->tile->key));
        uint64_t hash = held->hash ^ hash_mix(parent ? parent->hash : 1);
        if (level->slots[slot].hash != hash) upload(level, held->tile, parent ? parent->tile : NULL);
        level->slots[slot].hash = hash;
    }
    return true;
}

bool ground_update(HorizonPass *pass, const Horizon *horizon) {
    bool fits = true;
    glActiveTexture(GL_TEXTURE0 + UNIT_FAR);
    for (int level = 0; level < HORIZON_LEVELS; level++)
        if (level < horizon->levels) fits &= bring_up_to_date(pass, horizon, level);
        else close_level(&pass->levels[level]);
    glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
    return fits;
}

static void add_quarter(Indices *indices, int slot, int quarter) {
    int west = quarter % TILE_QUARTERS * QUARTER_SQUARES, north = quarter / TILE_QUARTERS * QUARTER_SQUARES;
    array_reserve(indices, indices->count + (size_t)6 * QUARTER_SQUARES * QUARTER_SQUARES);
    for (int i = 0; i < QUARTER_SQUARES * QUARTER_SQUARES; i++) {
        uint32_t at =
            (uint32_t)((slot * POSTS + north + i / QUARTER_SQUARES) * POSTS + west + i % QUARTER_SQUARES);
        const uint32_t corners[] = {at, at + POSTS, at + POSTS + 1, at, at + POSTS + 1, at + 1};
        memcpy(indices->items + indices->count, corners, sizeof corners);
        indices->count += COUNT_OF(corners);
    }
}

static Box squares_at(Vec3 corner, int level, int x, int z, int count) {
    float square = horizon_square(level);
    Vec3 min = glms_vec3_add(corner, vec3_of((float)x * square, 0, (float)z * square));
    return (Box){min,
                 glms_vec3_add(min, vec3_of((float)count * square, WORLD_MAX_HEIGHT, (float)count * square))};
}

void ground_add_pieces(HorizonPass *pass, const Scene *scene, const HorizonTile *tile) {
    int level = (int)tile->key.level, slot = tile_slot(tile->key);
    float inner = scene->inner, finer = level ? scene->client->horizon.ranges[level - 1] : 0;
    float range = MIN(scene->client->horizon.ranges[level], scene->horizon);
    Vec3 corner = scene_tile_corner(scene, tile->key);
    for (int i = 0; i < TILE_QUARTERS * TILE_QUARTERS; i++) {
        int x = i % TILE_QUARTERS * QUARTER_SQUARES, z = i / TILE_QUARTERS * QUARTER_SQUARES;
        Box box = squares_at(corner, level, x, z, QUARTER_SQUARES);
        float near = distance_over_ground(box),
              far = hypotf(MAX(-box.min.x, box.max.x), MAX(-box.min.z, box.max.z));
        if (near < finer || far < inner * RIM ||
            distance_over_ground(
                squares_at(corner, level, x & -PATCH_SQUARES, z & -PATCH_SQUARES, PATCH_SQUARES)) >= range)
            continue;
        const uint16_t *heights =
            pass->levels[level].slots[slot].heights[i / TILE_QUARTERS][i % TILE_QUARTERS];
        box.min.y = corner.y + (float)heights[0] / HEIGHT_STEPS - (near < inner ? inner * CURL : 0);
        box.max.y = corner.y + (float)heights[1] / HEIGHT_STEPS;
        if (scene_frames(scene, box))
            array_push(&pass->cover.pieces, (Piece){box, tile, NULL, i, near > inner});
    }
}

static void set_uniforms(GLuint program, const Scene *scene, int level) {
    BlockPos eye = position_block(scene->eye);
    int square = tile_edge(level) / TILE_SQUARES;
    int64_t span = (int64_t)HORIZON_RING * tile_edge(level);
    bool turns = level + 1 < scene->client->horizon.levels;
    eye.y = scene->client->mirror.terrain.shape.bottom;
    glUniform3i(glGetUniformLocation(program, "grid"), (int)(eye.x & (span - 1)), (int)(eye.z & (span - 1)),
                square);
    glUniform3fv(glGetUniformLocation(program, "shift"), 1, scene_place(scene, eye).raw);
    // A little early, so that rounding leaves no post unturned where its level ends.
    glUniform2f(glGetUniformLocation(program, "morph"),
                turns ? scene->client->horizon.ranges[level] - 0.5F : 1e9F,
                1.0F / (float)(MORPH_SQUARES * square));
    glUniform2f(glGetUniformLocation(program, "parent"), eye.x & span ? 0.5F : 0, eye.z & span ? 0.5F : 0);
}

void ground_draw(HorizonPass *pass, const Scene *scene, RenderStats *stats) {
    const Horizon *horizon = &scene->client->horizon;
    glUseProgram(pass->program);
    for (int level = 0; level < horizon->levels; level++) {
        pass->indices.count = 0;
        for (size_t i = 0; i < pass->cover.shown.count; i++) {
            const Piece *piece = &pass->cover.pieces.items[pass->cover.shown.items[i]];
            if (!piece->lump && piece->tile->key.level == level)
                add_quarter(&pass->indices, tile_slot(piece->tile->key), piece->quarter);
        }
        if (!pass->indices.count) continue;
        for (int next = 0; next < 2; next++) {
            glActiveTexture(GL_TEXTURE0 + (next ? UNIT_FARTHER : UNIT_FAR));
            glBindTexture(GL_TEXTURE_2D, pass->levels[MIN(level + next, horizon->levels - 1)].picture);
        }
        set_uniforms(pass->program, scene, level);
        glBindVertexArray(pass->levels[level].array);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(pass->indices.count * sizeof(uint32_t)),
                     pass->indices.items, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, (GLsizei)pass->indices.count, GL_UNSIGNED_INT, NULL);
        stats->draw_calls++;
        stats->far_quads += (int)(pass->indices.count / 6);
    }
    glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
}
