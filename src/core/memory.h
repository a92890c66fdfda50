// memory.h: the heap, arenas and growable arrays. Sizes from outside are checked against limits before they
// get here, so running out of memory is fatal and none of these return NULL.
#pragma once
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define NEVER_NULL __attribute__((returns_nonnull))

NEVER_NULL void *mem_alloc(size_t count, size_t size); // Zeroed. Release with free.
NEVER_NULL void *mem_copy(const void *source, size_t size);
NEVER_NULL char *mem_copy_text(const char *text);

// Memory that is released all at once. Zero is an empty arena. Belongs to one thread.
typedef struct {
    struct ArenaBlock *newest;
} Arena;

NEVER_NULL void *arena_push(Arena *arena, size_t count, size_t size); // Zeroed and aligned.
NEVER_NULL void *arena_copy(Arena *arena, const void *source, size_t size);
NEVER_NULL char *arena_copy_text(Arena *arena, const char *text);
void arena_reset(Arena *arena); // Forgets everything, and keeps one block for next time.
void arena_deinit(Arena *arena);

// A growable array. Zero is an empty one; pointers into it last until it next grows.
#define ARRAY(Type)                                                                                          \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        size_t count, capacity;                                                                              \
    }
#define array_reserve(a, needed)                                                                             \
    ((void)((a)->capacity >= (needed) ||                                                                     \
            ((a)->items = array_grow((a)->items, &(a)->capacity, (needed), sizeof *(a)->items))))
#define array_push(a, ...)                                                                                   \
    (array_reserve(a, (a)->count + 1), (a)->items[(a)->count] = (__VA_ARGS__), (void)(a)->count++)
#define array_remove(a, i) /* Keeps the order. */                                                            \
    ((void)memmove(&(a)->items[i], &(a)->items[(i) + 1], (--(a)->count - (i)) * sizeof *(a)->items))
#define array_sort(a, compare)                                                                               \
    ((a)->count ? qsort((a)->items, (a)->count, sizeof *(a)->items, compare) : (void)0)
#define array_deinit(a) (free((a)->items), (a)->items = NULL, (void)((a)->count = (a)->capacity = 0))

NEVER_NULL void *array_grow(void *items, size_t *capacity, size_t needed, size_t size);

// For qsort: negative, zero or positive as a is below, equal to or above b.
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(v, low, high) ((v) < (low) ? (low) : MIN(v, high))
