#include "core/memory.h"

#include <stdalign.h>
#include <stdint.h>

#include "core/error.h"

enum { ARENA_BLOCK_SIZE = 64 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *checked(void *memory) {
    if (memory) return memory;
    log_line("out of memory");
    abort();
}

static size_t total_size(size_t count, size_t size) {
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total) || total > PTRDIFF_MAX) checked(NULL);
    return MAX(total, 1);
}

void *mem_alloc(size_t count, size_t size) { return checked(calloc(1, total_size(count, size))); }

void *mem_copy(const void *source, size_t size) {
    void *copy = checked(malloc(MAX(size, 1)));
    return size ? memcpy(copy, source, size) : copy;
}

char *mem_copy_text(const char *text) { return mem_copy(text, strlen(text) + 1); }

void *arena_push(Arena *arena, size_t count, size_t size) {
    size_t align = alignof(max_align_t), total = (total_size(count, size) + align - 1) / align * align;
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < total) {
        size_t capacity = MAX(total, block ? block->size * 2 : ARENA_BLOCK_SIZE);
        block = checked(malloc(sizeof *block + capacity));
        *block = (ArenaBlock){.older = arena->newest, .size = capacity};
        arena->newest = block;
    }
    block->used += total;
    return memset(block->bytes + block->used - total, 0, total);
}

void *arena_copy(Arena *arena, const void *source, size_t size) {
    void *copy = arena_push(arena, 1, size);
    return size ? memcpy(copy, source, size) : copy;
}

char *arena_copy_text(Arena *arena, const char *text) { return arena_copy(arena, text, strlen(text) + 1); }

void arena_reset(Arena *arena) {
    if (!arena->newest) return;
    arena_deinit(&(Arena){arena->newest->older});
    arena->newest->older = NULL;
    arena->newest->used = 0;
}

void arena_deinit(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}

void *array_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    *capacity = MAX(MAX(*capacity * 2, needed), 8);
    return checked(realloc(items, total_size(*capacity, size)));
}
