#include "entity/notes.h"

enum { NOTE_OVERHEAD = 256 }; // Bytes, roughly, beside its text.

typedef struct {
    char *text;       // NULL once removed, until the save has forgotten it too.
    uint64_t changed; // The save serial of its last change.
} Note;

typedef struct {
    Map subjects; // To a Map from key to Note.
    uint64_t changed;
    bool has_removed;
} Book;

static size_t weight(const char *text) { return text ? strlen(text) + NOTE_OVERHEAD : 0; }

static size_t *account(Notes *notes, const char *key) {
    return &map_insert(&notes->bytes, key, strcspn(key, "."))->number;
}

size_t notes_bytes_of(const Notes *notes, const char *owner) {
    const MapEntry *entry = map_find(&notes->bytes, TEXT_KEY(owner));
    return entry ? entry->number : 0;
}

static void *find_or_add(Map *map, const void *key, size_t key_size, size_t size) {
    MapEntry *entry = map_insert(map, key, key_size);
    return entry->pointer = entry->pointer ? entry->pointer : mem_alloc(1, size);
}

static Map *find_subject(const Notes *notes, BookId id, const char *subject) {
    const Book *book = map_get(&notes->books, VALUE_KEY(id));
    return book ? map_get(&book->subjects, TEXT_KEY(subject)) : NULL;
}

// Everything, or only what is left of removed notes.
static void prune(Notes *notes, Book *book, bool everything) {
    for (size_t s = book->subjects.entries.count; s-- > 0;) {
        MapEntry subject = book->subjects.entries.items[s];
        Map *keys = subject.pointer;
        for (size_t k = keys->entries.count; k-- > 0;) {
            Note *note = keys->entries.items[k].pointer;
            if (!everything && (note->text || !save_holds(notes->save, note->changed))) continue;
            *account(notes, keys->entries.items[k].key) -= weight(note->text);
            map_remove(keys, keys->entries.items[k].key, keys->entries.items[k].key_size);
            free(note->text);
            free(note);
        }
        if (keys->entries.count) continue;
        map_deinit(keys);
        free(keys);
        map_remove(&book->subjects, subject.key, subject.key_size);
    }
    book->has_removed = !save_holds(notes->save, book->changed);
}

static void discard(Notes *notes, size_t index) {
    BookId id = *(BookId *)notes->books.entries.items[index].key;
    Book *book = notes->books.entries.items[index].pointer;
    prune(notes, book, true);
    map_deinit(&book->subjects);
    free(book);
    map_remove(&notes->books, VALUE_KEY(id));
}

void notes_deinit(Notes *notes) {
    while (notes->books.entries.count) discard(notes, 0);
    map_deinit(&notes->books);
    map_deinit(&notes->bytes);
}

static void put(Notes *notes, BookId id, const char *subject, const char *key, const char *text,
                uint64_t serial) {
    Book *book = find_or_add(&notes->books, VALUE_KEY(id), sizeof *book);
    Map *keys = find_or_add(&book->subjects, TEXT_KEY(subject), sizeof *keys);
    Note *note = find_or_add(keys, TEXT_KEY(key), sizeof *note);
    *account(notes, key) += weight(text) - weight(note->text);
    free(note->text);
    *note = (Note){text ? mem_copy_text(text) : NULL, serial};
    book->changed = serial;
    book->has_removed |= !text;
}

bool notes_has_book(const Notes *notes, BookId book) {
    return map_find(&notes->books, VALUE_KEY(book)) != NULL;
}

void notes_adopt(Notes *notes, BookId book, const NoteRows *rows) {
    if (notes_has_book(notes, book)) return;
    for (const NoteRow *row = rows->items; rows->count && row < rows->items + rows->count; row++)
        put(notes, book, row->subject, row->key, row->text, 0);
}

const char *notes_get(const Notes *notes, BookId book, const char *subject, const char *key) {
    const Map *keys = find_subject(notes, book, subject);
    const Note *note = keys ? map_get(keys, TEXT_KEY(key)) : NULL;
    return note ? note->text : NULL;
}

void notes_set(Notes *notes, BookId book, const char *subject, const char *key, const char *text) {
    const char *old = notes_get(notes, book, subject, key);
    if (old && text ? !text_equal(old, text) : old != text)
        put(notes, book, subject, key, text, save_serial(notes->save));
}

void notes_clear(Notes *notes, BookId book, const char *subject) {
    const Map *keys = find_subject(notes, book, subject);
    for (size_t i = 0; keys && i < keys->entries.count; i++)
        notes_set(notes, book, subject, keys->entries.items[i].key, NULL);
}

// Removed ones too, from that serial on.
static void each_since(const Book *book, BookId id, uint64_t serial, NoteVisitor visit, void *user) {
    for (size_t s = 0; book && s < book->subjects.entries.count; s++) {
        const Map *keys = book->subjects.entries.items[s].pointer;
        for (size_t k = 0; k < keys->entries.count; k++) {
            const Note *note = keys->entries.items[k].pointer;
            if (serial ? note->changed >= serial : note->text != NULL)
                visit(user, id, book->subjects.entries.items[s].key, keys->entries.items[k].key, note->text);
        }
    }
}

void notes_each(const Notes *notes, BookId book, NoteVisitor visit, void *user) {
    each_since(map_get(&notes->books, VALUE_KEY(book)), book, 0, visit, user);
}

static void add_row(void *rows, BookId book, const char *subject, const char *key, const char *text) {
    array_push((NoteRows *)rows, (NoteRow){book, mem_copy_text(subject), mem_copy_text(key),
                                           text ? mem_copy_text(text) : NULL});
}

void notes_copy(const Notes *notes, BookId book, const char *subject, NoteRows *rows) {
    const Map *keys = find_subject(notes, book, subject);
    for (size_t i = 0; keys && i < keys->entries.count; i++) {
        const Note *note = keys->entries.items[i].pointer;
        if (note->text) add_row(rows, book, subject, keys->entries.items[i].key, note->text);
    }
}

void notes_add_to_batch(const Notes *notes, SaveBatch *batch) {
    uint64_t unsaved = save_serial(notes->save);
    while (!save_holds(notes->save, unsaved - 1)) unsaved--;
    for (size_t i = 0; i < notes->books.entries.count; i++) {
        const Book *book = notes->books.entries.items[i].pointer;
        if (book->changed >= unsaved)
            each_since(book, *(BookId *)notes->books.entries.items[i].key, unsaved, add_row, &batch->notes);
    }
}

void notes_evict(Notes *notes, bool (*is_wanted)(void *user, BookId book), void *user) {
    for (size_t i = notes->books.entries.count; i-- > 0;) {
        BookId id = *(BookId *)notes->books.entries.items[i].key;
        Book *book = notes->books.entries.items[i].pointer;
        if (id.world && save_holds(notes->save, book->changed) && !is_wanted(user, id)) discard(notes, i);
        else if (book->has_removed) prune(notes, book, false);
    }
}
