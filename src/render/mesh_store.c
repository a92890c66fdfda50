#include "render/mesh_store.h"

enum { FIRST_BUFFER_QUADS = 1 << 15, SLOT_STEP = 16 };

typedef struct {
    uint32_t first, count;
} Span;

typedef struct {
    GLuint array, buffer;
    uint32_t capacity;
    ARRAY(Span) gaps; // In order, and never touching.
} CellBuffer;

static GLsizeiptr bytes(uint32_t quads) { return (GLsizeiptr)quads * (GLsizeiptr)sizeof(MeshQuad); }

static void copy(GLuint from, uint32_t from_quad, GLuint to, uint32_t to_quad, uint32_t count) {
    glBindBuffer(GL_COPY_READ_BUFFER, from);
    glBindBuffer(GL_COPY_WRITE_BUFFER, to);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, bytes(from_quad), bytes(to_quad),
                        bytes(count));
}

static void put(const CellBuffer *buffer, uint32_t first, const MeshQuad *quads, uint32_t count) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, bytes(first), bytes(count), quads);
}

static void give_back(CellBuffer *buffer, Span span) {
    if (!span.count) return;
    size_t i = 0;
    while (i < buffer->gaps.count && buffer->gaps.items[i].first < span.first) i++;
    array_push(&buffer->gaps, span);
    Span *gaps = buffer->gaps.items;
    memmove(&gaps[i + 1], &gaps[i], (buffer->gaps.count - 1 - i) * sizeof *gaps);
    gaps[i] = span;
    for (size_t j = MIN(i + 1, buffer->gaps.count - 1); j >= MAX(i, 1); j--) {
        if (gaps[j - 1].first + gaps[j - 1].count != gaps[j].first) continue;
        gaps[j - 1].count += gaps[j].count;
        array_remove(&buffer->gaps, j);
    }
}

static void grow(const MeshStore *store, CellBuffer *buffer, uint32_t needed) {
    uint32_t old_capacity = buffer->capacity, extra = MAX(old_capacity / 2, FIRST_BUFFER_QUADS);
    GLuint old = buffer->buffer;
    buffer->capacity += MAX(extra, needed);
    glGenBuffers(1, &buffer->buffer);
    glBindVertexArray(buffer->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store->indices);
    glBindBuffer(GL_ARRAY_BUFFER, buffer->buffer);
    glBufferData(GL_ARRAY_BUFFER, bytes(buffer->capacity), NULL, GL_DYNAMIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribIPointer(0, 4, GL_UNSIGNED_INT, sizeof(Vertex), NULL);
    if (old) copy(old, 0, buffer->buffer, 0, old_capacity);
    glDeleteBuffers(1, &old);
    give_back(buffer, (Span){old_capacity, buffer->capacity - old_capacity});
}

static void take_slot(const MeshStore *store, CellBuffer *buffer, ChunkMesh *chunk, uint32_t quads) {
    uint32_t size = (quads + quads / 16 + 2 * SLOT_STEP - 1) / SLOT_STEP * SLOT_STEP;
    size_t i = 0;
    while (i < buffer->gaps.count && buffer->gaps.items[i].count < size) i++;
    if (i == buffer->gaps.count) {
        grow(store, buffer, size);
        i = buffer->gaps.count - 1;
    }
    Span *gap = &buffer->gaps.items[i];
    chunk->first = gap->first;
    chunk->capacity = size;
    *gap = (Span){gap->first + size, gap->count - size};
    if (!gap->count) array_remove(&buffer->gaps, i);
}

static CellBuffer *buffer_of(CellMeshes *cell) {
    if (!cell->store) {
        cell->store = mem_alloc(1, sizeof(CellBuffer));
        glGenVertexArrays(1, &((CellBuffer *)cell->store)->array);
    }
    return cell->store;
}

static void upload(void *store, CellMeshes *cell, ChunkMesh *chunk, const MeshQuad *quads) {
    CellBuffer *buffer = buffer_of(cell);
    uint32_t count = mesh_quad_count(&chunk->layout);
    give_back(buffer, (Span){chunk->first, chunk->capacity});
    chunk->capacity = 0;
    if (!count) return;
    take_slot(store, buffer, chunk, count);
    put(buffer, chunk->first, quads, count);
}

static void shift_in_place(MeshStore *store, const CellBuffer *buffer, uint32_t slot, const QuadRuns *kept) {
    uint32_t begin = UINT32_MAX, end = 0;
    for (size_t i = 0; i < kept->count; i++) {
        QuadRun run = kept->items[i];
        if (run.from != run.to) begin = MIN(begin, run.from), end = run.from + run.count;
    }
    if (begin >= end) return;
    if (end - begin > store->scratch_quads) {
        store->scratch_quads = 2 * (end - begin);
        glBindBuffer(GL_COPY_WRITE_BUFFER, store->scratch);
        glBufferData(GL_COPY_WRITE_BUFFER, bytes(store->scratch_quads), NULL, GL_STREAM_COPY);
    }
    copy(buffer->buffer, slot + begin, store->scratch, 0, end - begin);
    for (size_t i = 0; i < kept->count; i++) {
        QuadRun run = kept->items[i];
        if (run.from != run.to)
            copy(store->scratch, run.from - begin, buffer->buffer, slot + run.to, run.count);
    }
}

static void splice(void *store, CellMeshes *cell, ChunkMesh *chunk, const Splice *plan) {
    CellBuffer *buffer = buffer_of(cell);
    if (plan->new_count <= chunk->capacity) shift_in_place(store, buffer, chunk->first, &plan->kept);
    else {
        Span old = {chunk->first, chunk->capacity};
        take_slot(store, buffer, chunk, plan->new_count + plan->new_count / 4); // More edits will follow.
        for (size_t i = 0; i < plan->kept.count; i++) {
            QuadRun run = plan->kept.items[i];
            copy(buffer->buffer, old.first + run.from, buffer->buffer, chunk->first + run.to, run.count);
        }
        give_back(buffer, old);
    }
    for (size_t i = 0; i < plan->uploads.count; i++) {
        QuadRun run = plan->uploads.items[i];
        put(buffer, chunk->first + run.to, plan->fresh + run.from, run.count);
    }
}

static void drop(void *store, CellMeshes *cell) {
    (void)store;
    CellBuffer *buffer = cell->store;
    if (!buffer) return;
    glDeleteVertexArrays(1, &buffer->array);
    glDeleteBuffers(1, &buffer->buffer);
    array_deinit(&buffer->gaps);
    free(buffer);
}

void mesh_store_init(MeshStore *store, GLuint indices) {
    *store = (MeshStore){.indices = indices};
    glGenBuffers(1, &store->scratch);
    glGenBuffers(1, &store->sorted);
}

void mesh_store_deinit(MeshStore *store) { glDeleteBuffers(2, (GLuint[]){store->scratch, store->sorted}); }
MeshSink mesh_store_sink(MeshStore *store) { return (MeshSink){upload, splice, drop, store}; }
void mesh_store_bind(const CellMeshes *cell) { glBindVertexArray(((const CellBuffer *)cell->store)->array); }

void mesh_store_draw(const MeshStore *store, const uint32_t *indices, size_t count) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store->sorted);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT, NULL);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store->indices);
}

void mesh_store_read(const CellMeshes *cell, const ChunkMesh *chunk, MeshQuad *out) {
    if (!mesh_quad_count(&chunk->layout)) return;
    glBindBuffer(GL_COPY_READ_BUFFER, ((const CellBuffer *)cell->store)->buffer);
    glGetBufferSubData(GL_COPY_READ_BUFFER, bytes(chunk->first), bytes(mesh_quad_count(&chunk->layout)), out);
}
