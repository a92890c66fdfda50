// Each mark is a note about its player, in JSON.
#include "sim/chart/marks.h"

#include <inttypes.h>

#include "core/hash.h"
#include "core/json/writer.h"
#include "sim/chart/chart.h"

#define MARK_INFIX ".mark-"

// The name is hashed, since it may hold anything, and notes are told apart by what is in their keys.
static void put(Sim *sim, const Entity *player, const Mark *mark, const char *text) {
    char *key = text_format("%s" MARK_INFIX "%016" PRIx64, mark->mod, hash_bytes(TEXT_KEY(mark->name)));
    notes_set(&sim->notes, GAME_BOOK, player->ref, key, text);
    free(key);
    chart_marks_changed(sim, player);
}

static int64_t whole(Json object, const char *key) {
    return (int64_t)CLAMP(json_number(json_get(object, key)), -(double)WORLD_LIMIT, (double)WORLD_LIMIT);
}

static int by_order(const void *a, const void *b) {
    return COMPARE(((const StoredMark *)a)->order, ((const StoredMark *)b)->order);
}

Marks marks_read(const Sim *sim, const Entity *player) {
    NoteRows rows = {0};
    notes_copy(&sim->notes, GAME_BOOK, player->ref, &rows);
    Marks marks = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const NoteRow *row = &rows.items[i];
        JsonDocument *document =
            strstr(row->key, MARK_INFIX) ? json_parse_own(row->key, row->text, &(Error){0}) : NULL;
        if (!document) continue;
        Json root = json_root(document);
        Mark mark = {json_string(json_get(root, "mod")),
                     json_string(json_get(root, "name")),
                     json_string(json_get(root, "label")),
                     json_string(json_get(root, "icon")),
                     whole(root, "world"),
                     {whole(root, "x"), whole(root, "y"), whole(root, "z")}};
        array_push(&marks, (StoredMark){mark, whole(root, "order"), document});
    }
    note_rows_deinit(&rows);
    array_sort(&marks, by_order);
    return marks;
}

void marks_deinit(Marks *marks) {
    for (size_t i = 0; i < marks->count; i++) json_destroy(marks->items[i].document);
    array_deinit(marks);
}

void marks_remove(Sim *sim, const Entity *player, const char *mod, const char *name) {
    put(sim, player, &(Mark){.mod = mod, .name = name}, NULL);
}

// Returns the order for the new one.
static int64_t make_room(Sim *sim, const Entity *player, const Mark *mark) {
    Marks marks = marks_read(sim, player);
    int64_t order = marks.count ? marks.items[marks.count - 1].order + 1 : 0;
    for (size_t i = marks.count, newer = 0; i-- > 0;) {
        const Mark *other = &marks.items[i].mark;
        if (text_equal(other->mod, mark->mod) && !text_equal(other->name, mark->name) &&
            ++newer >= MOST_MARKS)
            put(sim, player, other, NULL);
    }
    marks_deinit(&marks);
    return order;
}

void marks_set(Sim *sim, const Entity *player, const Mark *mark) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_string(&out, "mod", mark->mod);
    json_write_string(&out, "name", mark->name);
    json_write_string(&out, "label", mark->label);
    json_write_string(&out, "icon", mark->icon);
    json_write_integer(&out, "world", mark->world);
    json_write_integer(&out, "x", mark->at.x);
    json_write_integer(&out, "y", mark->at.y);
    json_write_integer(&out, "z", mark->at.z);
    json_write_integer(&out, "order", make_room(sim, player, mark));
    json_end_object(&out);
    put(sim, player, mark, out.text.items);
    array_deinit(&out.text);
}
