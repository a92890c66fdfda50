#include "render/terrain/mesh_store.h"

enum { PAGE_QUADS = 1 << 14, SLOT_STEP = 8 };

typedef struct {
    uint32_t first, count;
} Span;

typedef struct {
    GLuint array, buffer;
    uint32_t quads;
    ARRAY(Span) gaps; // In order, and never touching.
} Page;

typedef ARRAY(Page) Pages;

static GLsizeiptr bytes(uint32_t quads) { return (GLsizeiptr)quads * (GLsizeiptr)sizeof(MeshQuad); }

static void copy(GLuint from, uint32_t from_quad, GLuint to, uint32_t to_quad, uint32_t count) {
    glBindBuffer(GL_COPY_READ_BUFFER, from);
    glBindBuffer(GL_COPY_WRITE_BUFFER, to);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, bytes(from_quad), bytes(to_quad),
                        bytes(count));
}

static void put(const Page *page, uint32_t first, const MeshQuad *quads, uint32_t count) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, page->buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, bytes(first), bytes(count), quads);
}

static void give_back(Page *page, Span span) {
    size_t i = 0;
    while (i < page->gaps.count && page->gaps.items[i].first < span.first) i++;
    array_push(&page->gaps, span);
    Span *gaps = page->gaps.items;
    memmove(&gaps[i + 1], &gaps[i], (page->gaps.count - 1 - i) * sizeof *gaps);
    gaps[i] = span;
    for (size_t j = MIN(i + 1, page->gaps.count - 1); j >= MAX(i, 1); j--) {
        if (gaps[j - 1].first + gaps[j - 1].count != gaps[j].first) continue;
        gaps[j - 1].count += gaps[j].count;
        array_remove(&page->gaps, j);
    }
}

static void page_deinit(MeshStore *store, Page *page) {
    glDeleteVertexArrays(1, &page->array);
    glDeleteBuffers(1, &page->buffer);
    array_deinit(&page->gaps);
    store->bytes -= (size_t)bytes(page->quads);
}

static bool add_page(MeshStore *store, Pages *pages, uint32_t quads) {
    if (store->most_bytes && store->bytes + (size_t)bytes(quads) > store->most_bytes) return false;
    Page page = {.quads = quads};
    store->bytes += (size_t)bytes(quads);
    glGenVertexArrays(1, &page.array);
    glGenBuffers(1, &page.buffer);
    glBindVertexArray(page.array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store->indices);
    glBindBuffer(GL_ARRAY_BUFFER, page.buffer);
    glBufferData(GL_ARRAY_BUFFER, bytes(quads), NULL, GL_DYNAMIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribIPointer(0, 4, GL_UNSIGNED_INT, sizeof(Vertex), NULL);
    if (gl_ran_out()) return page_deinit(store, &page), false;
    give_back(&page, (Span){0, quads});
    array_push(pages, page);
    return true;
}

// Borrowed until a slot is next taken.
static Page *page_of(const CellMeshes *cell, const ChunkMesh *chunk) {
    return &((Pages *)cell->store)->items[chunk->page];
}

static bool take_from(Page *page, ChunkMesh *chunk) {
    for (size_t i = 0; i < page->gaps.count; i++) {
        Span *gap = &page->gaps.items[i];
        if (gap->count < chunk->capacity) continue;
        chunk->first = gap->first;
        *gap = (Span){gap->first + chunk->capacity, gap->count - chunk->capacity};
        if (!gap->count) array_remove(&page->gaps, i);
        return true;
    }
    return false;
}

// A chunk that is larger than a page gets one to fit. One that there is no memory for is left with no quads.
static bool take_slot(MeshStore *store, CellMeshes *cell, ChunkMesh *chunk, uint32_t quads) {
    if (!cell->store) cell->store = mem_alloc(1, sizeof(Pages));
    Pages *pages = cell->store;
    chunk->capacity = (quads + 2 * SLOT_STEP - 1) / SLOT_STEP * SLOT_STEP;
    for (chunk->page = 0;
         chunk->page < pages->count || add_page(store, pages, MAX(chunk->capacity, PAGE_QUADS));
         chunk->page++)
        if (take_from(page_of(cell, chunk), chunk)) return true;
    chunk->page = chunk->capacity = 0;
    chunk->layout.owners.count = 0;
    mesh_layout_index(&chunk->layout);
    store->ran_out = true;
    return false;
}

static void free_slot(const CellMeshes *cell, const ChunkMesh *chunk) {
    if (chunk->capacity) give_back(page_of(cell, chunk), (Span){chunk->first, chunk->capacity});
}

static void upload(void *store, CellMeshes *cell, ChunkMesh *chunk, const MeshQuad *quads) {
    uint32_t count = mesh_quad_count(&chunk->layout);
    free_slot(cell, chunk);
    chunk->capacity = 0;
    if (count && take_slot(store, cell, chunk, count)) put(page_of(cell, chunk), chunk->first, quads, count);
}

static void shift_in_place(MeshStore *store, const Page *page, uint32_t slot, const QuadRuns *kept) {
    uint32_t begin = UINT32_MAX, end = 0;
    for (size_t i = 0; i < kept->count; i++) {
        QuadRun run = kept->items[i];
        if (run.from != run.to) {
            begin = MIN(begin, run.from);
            end = run.from + run.count;
        }
    }
    if (begin >= end) return;
    if (end - begin > store->scratch_quads) {
        store->scratch_quads = 2 * (end - begin);
        glBindBuffer(GL_COPY_WRITE_BUFFER, store->scratch);
        glBufferData(GL_COPY_WRITE_BUFFER, bytes(store->scratch_quads), NULL, GL_STREAM_COPY);
    }
    copy(page->buffer, slot + begin, store->scratch, 0, end - begin);
    for (size_t i = 0; i < kept->count; i++) {
        QuadRun run = kept->items[i];
        if (run.from != run.to)
            copy(store->scratch, run.from - begin, page->buffer, slot + run.to, run.count);
    }
}

static void splice(void *store, CellMeshes *cell, ChunkMesh *chunk, const Splice *plan) {
    if (!plan->new_count) return;
    if (plan->new_count <= chunk->capacity)
        shift_in_place(store, page_of(cell, chunk), chunk->first, &plan->kept);
    else {
        ChunkMesh old = *chunk;
        uint32_t roomy = plan->new_count + plan->new_count / 4; // More edits will follow.
        if (!take_slot(store, cell, chunk, roomy)) {
            free_slot(cell, &old);
            return;
        }
        for (size_t i = 0; i < plan->kept.count; i++) {
            QuadRun run = plan->kept.items[i];
            copy(page_of(cell, &old)->buffer, old.first + run.from, page_of(cell, chunk)->buffer,
                 chunk->first + run.to, run.count);
        }
        free_slot(cell, &old);
    }
    for (size_t i = 0; i < plan->uploads.count; i++) {
        QuadRun run = plan->uploads.items[i];
        put(page_of(cell, chunk), chunk->first + run.to, plan->fresh + run.from, run.count);
    }
}

static void drop(void *store, CellMeshes *cell) {
    Pages *pages = cell->store;
    if (!pages) return;
    for (size_t i = 0; i < pages->count; i++) page_deinit(store, &pages->items[i]);
    array_deinit(pages);
    free(pages);
}

void mesh_store_init(MeshStore *store) {
    *store = (MeshStore){0};
    glGenBuffers(1, &store->indices);
    glGenBuffers(1, &store->scratch);
}

void mesh_store_deinit(MeshStore *store) { glDeleteBuffers(2, (GLuint[]){store->indices, store->scratch}); }
MeshSink mesh_store_sink(MeshStore *store) { return (MeshSink){upload, splice, drop, store}; }

void mesh_store_set_indices(const MeshStore *store, const uint32_t *indices, size_t count) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, store->indices);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices, GL_STREAM_DRAW);
}

uint32_t mesh_store_pages(const CellMeshes *cell) {
    return cell->store ? (uint32_t)((const Pages *)cell->store)->count : 0;
}

void mesh_store_bind(const CellMeshes *cell, uint32_t page) {
    glBindVertexArray(((const Pages *)cell->store)->items[page].array);
}

void mesh_store_read(const CellMeshes *cell, const ChunkMesh *chunk, MeshQuad *out) {
    if (!mesh_quad_count(&chunk->layout)) return;
    glBindBuffer(GL_COPY_READ_BUFFER, page_of(cell, chunk)->buffer);
    glGetBufferSubData(GL_COPY_READ_BUFFER, bytes(chunk->first), bytes(mesh_quad_count(&chunk->layout)), out);
}
