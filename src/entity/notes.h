// notes.h: text that the save keeps about a block, a cell or the whole game: mods' data, timers and the like.
// Notes are in books, one for each cell, which come and go with it, and one for the game, which is always
// here. Write in a cell's book only while that cell is loaded. Belongs to the simulation's thread.
#pragma once
#include "save/save.h"

#define GAME_BOOK ((BookId){0})

typedef struct {
    Save *save;
    Map books; // BookId to Book.
    Map bytes; // What each owner has in memory.
} Notes;

void notes_deinit(Notes *notes);
void notes_adopt(Notes *notes, BookId book, const NoteRows *rows); // Unless that book is here already.

// A subject says what the note is about, such as "10,64,-3". Text is borrowed until that note next changes.
const char *notes_get(const Notes *notes, BookId book, const char *subject, const char *key); // Or NULL.
// NULL removes.
void notes_set(Notes *notes, BookId book, const char *subject, const char *key, const char *text);
void notes_clear(Notes *notes, BookId book, const char *subject);
// A key's owner is what comes before its first dot.
size_t notes_bytes_of(const Notes *notes, const char *owner);
bool notes_has_book(const Notes *notes, BookId book);

// `visit` may change or remove notes, but not add any.
typedef void (*NoteVisitor)(void *user, BookId book, const char *subject, const char *key, const char *text);
void notes_each(const Notes *notes, BookId book, NoteVisitor visit, void *user);
void notes_copy(const Notes *notes, BookId book, const char *subject, NoteRows *rows);

void notes_add_to_batch(const Notes *notes, SaveBatch *batch);
void notes_evict(Notes *notes, bool (*is_wanted)(void *user, BookId book), void *user);
