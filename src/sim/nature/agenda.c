// Each cell has a page of updates: two heaps, and a note to save them in.
#include "sim/nature/agenda.h"

#include <inttypes.h>

static const char NOTE_KEY[] = "updates";

// From the lowest bits up: z and x within the cell, the height above the world's bottom, and the kind.
typedef uint32_t Code;
enum { X_SHIFT = 7, Y_SHIFT = 14, KIND_SHIFT = 24 };

typedef struct {
    int64_t due;
    Code code;
} Entry;
typedef ARRAY(Entry) Heap; // The soonest is first.

typedef struct {
    StreamedWorld *place;
    CellPos cell;
    Heap heaps[2]; // By whether they are hurried.
    Map codes;
    Ticket ticket;
    bool has_ticket, holds, unwritten;
} Page;

// No two tie, so the order is the same after a save.
static bool comes_before(Entry a, Entry b) { return a.due != b.due ? a.due < b.due : a.code < b.code; }

static void heap_push(Heap *heap, Entry entry) {
    size_t i = heap->count;
    array_push(heap, entry);
    for (; i && comes_before(entry, heap->items[(i - 1) / 2]); i = (i - 1) / 2)
        heap->items[i] = heap->items[(i - 1) / 2];
    heap->items[i] = entry;
}

static Entry heap_pop(Heap *heap) {
    Entry first = heap->items[0], last = heap->items[--heap->count];
    size_t i = 0;
    for (size_t child = 1; child < heap->count; i = child, child = 2 * i + 1) {
        child += child + 1 < heap->count && comes_before(heap->items[child + 1], heap->items[child]);
        if (!comes_before(heap->items[child], last)) break;
        heap->items[i] = heap->items[child];
    }
    heap->items[i] = last;
    return first;
}

static Page *page_at(const Agenda *agenda, size_t index) {
    return agenda->pages.entries.items[index].pointer;
}
static BookId book_of(const Page *page) { return (BookId){page->place->world->id, page->cell}; }
static BlockPos corner_of(const Page *page) {
    return cell_block(page->cell, -CELL_HALF, page->place->world->terrain.shape.bottom, -CELL_HALF);
}

static Update decode(const Page *page, Entry entry) {
    BlockPos at = corner_of(page);
    at.x += (entry.code >> X_SHIFT) % CELL_EDGE;
    at.y += (entry.code >> Y_SHIFT) % WORLD_MAX_HEIGHT;
    at.z += entry.code % CELL_EDGE;
    return (Update){page->place, at, (UpdateKind)(entry.code >> KIND_SHIFT), entry.due};
}

static void update_hold(Agenda *agenda, Page *page) {
    page->has_ticket = page->heaps[true].count > 0;
    bool holds = page->has_ticket && (page->holds || agenda->holds < AGENDA_MAX_HOLDS);
    if (holds == page->holds) return;
    if (holds) {
        streamer_add_ticket(&page->place->world->streamer, &page->ticket);
        agenda->holds++;
    } else {
        streamer_remove_ticket(&page->place->world->streamer, &page->ticket);
        agenda->holds--;
    }
    page->holds = holds;
}

static void add_entry(Agenda *agenda, Page *page, Entry entry) {
    Update update = decode(page, entry);
    bool hurried = update_is_hurried(update.kind);
    if ((hurried ? page->codes.entries.count : agenda->count) >= AGENDA_MAX_UPDATES ||
        map_insert(&page->codes, VALUE_KEY(entry.code))->number++)
        return;
    heap_push(&page->heaps[hurried], entry);
    agenda->count++;
    if (!hurried) return;
    Ticket own = ticket_around((Region){update.at, update.at}), all = page->has_ticket ? page->ticket : own;
    page->ticket = (Ticket){{MIN(all.min.x, own.min.x), MIN(all.min.z, own.min.z)},
                            {MAX(all.max.x, own.max.x), MAX(all.max.z, own.max.z)}};
    update_hold(agenda, page);
}

// Each is its code and when it is due, in hexadecimal. Reading stops at anything else.
static void read_note(Agenda *agenda, Page *page) {
    const char *text = notes_get(page->place->notes, book_of(page), "", NOTE_KEY);
    for (char *end = NULL; text && *text; text = end + 1) {
        unsigned long long code = strtoull(text, &end, 16);
        if (*end != '@' || code >> KIND_SHIFT >= UPDATE_KINDS) return;
        unsigned long long due = strtoull(end + 1, &end, 16);
        if (*end != ' ' || due > INT64_MAX / 2) return;
        add_entry(agenda, page, (Entry){(int64_t)due, (Code)code});
    }
}

static void write_note(Page *page) {
    if (!page->unwritten) return;
    Text text = {0};
    for (const Heap *heap = page->heaps; heap < page->heaps + COUNT_OF(page->heaps); heap++)
        for (size_t i = 0; i < heap->count; i++)
            text_print(&text, "%" PRIx32 "@%" PRIx64 " ", heap->items[i].code, (uint64_t)heap->items[i].due);
    notes_set(page->place->notes, book_of(page), "", NOTE_KEY, text.items);
    array_deinit(&text);
    page->unwritten = false;
}

static Page *open_page(Agenda *agenda, StreamedWorld *place, CellPos cell) {
    BookId book = {place->world->id, cell};
    MapEntry *entry = map_insert(&agenda->pages, VALUE_KEY(book));
    if (entry->pointer) return entry->pointer;
    Page *page = entry->pointer = mem_copy(&(Page){.place = place, .cell = cell}, sizeof *page);
    read_note(agenda, page);
    return page;
}

static void close_page(Agenda *agenda, Page *page) {
    BookId book = book_of(page);
    agenda->count -= page->codes.entries.count;
    for (size_t i = 0; i < COUNT_OF(page->heaps); i++) array_deinit(&page->heaps[i]);
    update_hold(agenda, page);
    map_deinit(&page->codes);
    map_remove(&agenda->pages, VALUE_KEY(book));
    free(page);
}

void agenda_deinit(Agenda *agenda) {
    while (agenda->pages.entries.count) close_page(agenda, page_at(agenda, 0));
    map_deinit(&agenda->pages);
}

void agenda_follow(Agenda *agenda, StreamedWorld *place) {
    const WorldStreamer *streamer = &place->world->streamer;
    for (size_t i = agenda->pages.entries.count; i-- > 0;) {
        Page *page = page_at(agenda, i);
        if (page->place != place) continue;
        update_hold(agenda, page);
        if (page->holds || streamer_cell(streamer, page->cell)) continue;
        write_note(page);
        close_page(agenda, page);
    }
    for (size_t i = 0; i < streamer->cells.entries.count; i++) {
        const WorldCell *cell = streamer->cells.entries.items[i].pointer;
        if (cell->has_data) open_page(agenda, place, cell->at);
    }
}

bool agenda_has_cell(const Agenda *agenda, BookId book) {
    return map_find(&agenda->pages, VALUE_KEY(book)) != NULL;
}

void agenda_write_notes(Agenda *agenda) {
    for (size_t i = 0; i < agenda->pages.entries.count; i++) write_note(page_at(agenda, i));
}

void agenda_add(Agenda *agenda, Update update) {
    Page *page = open_page(agenda, update.place, cell_of(column_of(update.at)));
    BlockPos corner = corner_of(page);
    int64_t spot =
        (update.at.y - corner.y) << Y_SHIFT | (update.at.x - corner.x) << X_SHIFT | (update.at.z - corner.z);
    size_t before = agenda->count;
    add_entry(agenda, page, (Entry){update.due, (Code)update.kind << KIND_SHIFT | (Code)spot});
    page->unwritten |= agenda->count != before;
}

static bool is_ready(const Page *page, bool hurried) {
    const WorldStreamer *streamer = &page->place->world->streamer;
    const WorldCell *cell = streamer_cell(streamer, page->cell);
    return cell && cell->has_data && (hurried || (cell->in_range && cell->present == ALL_COLUMNS));
}

static Page *soonest_page(const Agenda *agenda, int64_t now, bool hurried) {
    Page *soonest = NULL;
    for (size_t i = 0; i < agenda->pages.entries.count; i++) {
        Page *page = page_at(agenda, i);
        const Heap *heap = &page->heaps[hurried];
        if (heap->count && heap->items[0].due <= now &&
            (!soonest || comes_before(heap->items[0], soonest->heaps[hurried].items[0])) &&
            is_ready(page, hurried))
            soonest = page;
    }
    return soonest;
}

bool agenda_take(Agenda *agenda, int64_t now, Update *out) {
    for (int hurried = true; agenda->count && hurried >= 0; hurried--) {
        Page *page = soonest_page(agenda, now, hurried);
        if (!page) continue;
        Entry entry = heap_pop(&page->heaps[hurried]);
        map_remove(&page->codes, VALUE_KEY(entry.code));
        agenda->count--;
        page->unwritten = true;
        *out = decode(page, entry);
        return true;
    }
    return false;
}
