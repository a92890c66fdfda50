// When to save, and what goes in. Every batch is one moment's whole state, so a crash can neither copy an
// item nor lose one.
#include "content/lang.h"
#include "core/json/fields.h"
#include "core/os/system.h"
#include "sim/population/population.h"
#include "sim/worlds.h"

enum { MORNING = DAY_TICKS * 9 / 24, IDLE_SAVE_TICKS = 60 * TICKS_PER_SECOND };
static const double LATE_SECONDS = 2.5; // A crash may lose five, and writing takes time too.
static const char FACTS_KEY[] = "game";

typedef struct {
    Json seed, preset, time, age, refs_made;
    bool creative, time_running, forced_rain;
    float rain;
    int forced_weather, difficulty;
} Facts;

static const Field FACT_FIELDS[] = {
    {FIELD(Facts, seed, FIELD_TEXT), .required = true},
    {FIELD(Facts, preset, FIELD_TEXT), .required = true},
    {FIELD(Facts, creative, FIELD_BOOL)},
    {FIELD(Facts, difficulty, FIELD_CHOICE), .choices = DIFFICULTY_NAMES},
    {FIELD(Facts, time, FIELD_ANY)},
    {FIELD(Facts, age, FIELD_ANY)},
    {FIELD(Facts, time_running, FIELD_BOOL)},
    {FIELD(Facts, rain, FIELD_FLOAT), .max = 1},
    {FIELD(Facts, forced_rain, FIELD_BOOL)},
    {FIELD(Facts, forced_weather, FIELD_INT), .max = WEATHER_FORCED_TICKS},
    {FIELD(Facts, refs_made, FIELD_ANY)},
    {0},
};

static int64_t counter(Json value) { return (int64_t)CLAMP(json_number(value), 0, 1e15); }

static bool read_facts(Sim *sim, const Text *text, Error *err) {
    JsonDocument *document = json_parse(save_path(sim->save), text->items, text->count, err);
    if (!document) return false;
    Facts facts = {.difficulty = DIFFICULTY_NORMAL};
    Problems problems = {0};
    bool ok = fields_read(json_root(document), FACT_FIELDS, &facts, &problems) ||
              error_set(err, "%s", problems.last_error.message);
    sim->seed = mem_copy_text(json_string(facts.seed));
    sim->preset = mem_copy_text(json_string(facts.preset));
    sim->creative = facts.creative;
    sim->difficulty = (Difficulty)facts.difficulty;
    sim->time = (WorldTime){.ticks = counter(facts.time), .running = facts.time_running, .rain = facts.rain};
    sim->weather = (Weather){facts.forced_weather, facts.forced_rain};
    sim->age = counter(facts.age);
    sim->entities.refs_made = counter(facts.refs_made);
    problems_deinit(&problems);
    json_destroy(document);
    return ok;
}

static char *write_facts(const Sim *sim) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_string(&out, "seed", sim->seed);
    json_write_string(&out, "preset", sim->preset);
    json_write_bool(&out, "creative", sim->creative);
    json_write_string(&out, "difficulty", DIFFICULTY_NAMES[sim->difficulty]);
    json_write_integer(&out, "time", sim->time.ticks);
    json_write_bool(&out, "time_running", sim->time.running);
    json_write_number(&out, "rain", sim->time.rain);
    json_write_bool(&out, "forced_rain", sim->weather.forced_rain);
    json_write_integer(&out, "forced_weather", sim->weather.forced_ticks);
    json_write_integer(&out, "age", sim->age);
    json_write_integer(&out, "refs_made", sim->entities.refs_made);
    json_end_object(&out);
    return text_take(&out.text);
}

bool saving_load_facts(Sim *sim, const SimDesc *desc, Error *err) {
    Text text = {0};
    ReadResult result = save_read_meta(sim->save, FACTS_KEY, &text, err);
    if (result == READ_ABSENT) {
        sim->seed = mem_copy_text(desc->seed ? desc->seed : "");
        sim->preset = mem_copy_text(desc->preset ? desc->preset : "default");
        sim->creative = desc->creative;
        sim->difficulty = DIFFICULTY_NORMAL;
        if (desc->difficulty) difficulty_named(desc->difficulty, &sim->difficulty, &(Error){0});
        sim->time = (WorldTime){.ticks = MORNING, .running = true};
    }
    bool ok = result == READ_ABSENT || (result == READ_FOUND && read_facts(sim, &text, err));
    array_deinit(&text);
    NoteRows rows = {0};
    ok = ok && save_read_notes(sim->save, GAME_BOOK, &rows, err);
    notes_adopt(&sim->notes, GAME_BOOK, &rows);
    note_rows_deinit(&rows);
    return ok;
}

void sim_set_meta(Sim *sim, const char *key, const char *text) {
    MapEntry *entry = map_insert(&sim->saving.meta, TEXT_KEY(key));
    free(entry->pointer);
    entry->pointer = mem_copy_text(text);
    saving_facts_changed(sim);
}

void saving_facts_changed(Sim *sim) { sim->saving.facts_changed = save_serial(sim->save); }
void saving_request(Sim *sim) { sim->saving.wanted = save_serial(sim->save); }

static void gather(Sim *sim, SaveBatch *batch) {
    for (size_t i = 0; i < sim->worlds.count; i++) {
        const World *world = sim->worlds.items[i]->world;
        overlay_add_to_batch(world->overlay, batch);
        if (save_holds(sim->save, sim->saving.facts_changed)) continue;
        array_push(&batch->worlds,
                   (WorldRow){world->id, mem_copy_text(world->path), mem_copy_text(world->recipe)});
        for (size_t n = 0; n < world->layout.names.entries.count; n++)
            map_insert(&batch->names, TEXT_KEY((char *)world->layout.names.entries.items[n].key));
    }
    for (size_t i = 0;
         !save_holds(sim->save, sim->saving.facts_changed) && i < sim->saving.meta.entries.count; i++) {
        const MapEntry *entry = &sim->saving.meta.entries.items[i];
        map_insert(&batch->meta, entry->key, entry->key_size)->pointer = mem_copy_text(entry->pointer);
    }
    population_add_to_batch(sim, batch);
    agenda_write_notes(&sim->nature.agenda);
    notes_add_to_batch(&sim->notes, batch);
    deeds_add_to_batch(sim, batch);
}

static void begin_write(Sim *sim, bool only_if_changed) {
    SaveBatch batch = {0};
    gather(sim, &batch);
    if (only_if_changed && !batch.worlds.count && !batch.columns.count && !batch.entities.count &&
        !batch.notes.count && !batch.deeds.count && !batch.ledger.entries.count)
        return;
    map_insert(&batch.meta, TEXT_KEY(FACTS_KEY))->pointer = write_facts(sim);
    sim->saving.last_batch_tick = sim->ticks;
    sim->saving.last_batch_seconds = clock_seconds();
    save_give_batch(sim->save, &batch);
}

static bool has_cell(void *user, BookId book) {
    const StreamedWorld *place = worlds_find_awake(user, book.world);
    return place && streamer_cell(&place->world->streamer, book.cell);
}

static bool needs_book(void *user, BookId book) {
    return has_cell(user, book) || agenda_has_cell(&((Sim *)user)->nature.agenda, book);
}

static void let_go_of_saved(Sim *sim) {
    bool reading = false;
    for (size_t i = 0; i < sim->worlds.count; i++) {
        overlay_forget_saved(sim->worlds.items[i]->world->overlay);
        reading |= streamer_is_reading_cells(&sim->worlds.items[i]->world->streamer);
    }
    // Rows read before the commit may still be on their way, and only a resident entity overrules them.
    if (reading || sim->saving.keeps_entities) return;
    entities_evict(&sim->entities, has_cell, sim);
    notes_evict(&sim->notes, needs_book, sim);
}

static void autosave(Sim *sim, bool even_if_unchanged) {
    if (save_is_writing(sim->save)) return;
    double began = sim->saving.last_look_seconds = clock_seconds();
    let_go_of_saved(sim);
    begin_write(sim, !sim->saving.failing && !even_if_unchanged);
    sim->saving.spent += clock_seconds() - began;
}

void saving_autosave(Sim *sim) { autosave(sim, sim->ticks - sim->saving.last_batch_tick >= IDLE_SAVE_TICKS); }

// Time that has passed is a change too, though one that need not hurry a script.
void saving_keep_up(Sim *sim) {
    const Saving *saving = &sim->saving;
    double now = clock_seconds();
    bool has_aged = sim->ticks > saving->last_batch_tick && now - saving->last_batch_seconds >= LATE_SECONDS;
    if (has_aged || now - saving->last_look_seconds >= LATE_SECONDS) autosave(sim, has_aged);
}

static void tell_of_damage(Sim *sim) {
    for (Error report; sim->players.count && save_take_report(sim->save, &report);) {
        char *phrase = text_join("play.damage", PHRASE_SEPARATOR PHRASE_VERBATIM, report.message);
        view_send_alert(sim, phrase);
        free(phrase);
    }
}

static void take_result(Sim *sim, bool wait) {
    Saving *saving = &sim->saving;
    WriteResult result = save_take_result(sim->save, wait, &saving->failure);
    if (result == WRITE_PENDING) return;
    if (result == WRITE_DONE) let_go_of_saved(sim);
    else saving->failed = save_serial(sim->save) - 1;
    if (saving->failing == (result == WRITE_FAILED)) return;
    saving->failing = result == WRITE_FAILED;
    if (saving->failing) log_line("Cannot save: %s", saving->failure.message);
    else log_line("Saving works again");
    char *failure = text_join("play.cannot_save", PHRASE_SEPARATOR, saving->failure.message);
    view_send_alert(sim, saving->failing ? failure : "play.saving_again");
    free(failure);
}

void saving_update(Sim *sim, bool wait) {
    double began = clock_seconds();
    take_result(sim, wait);
    tell_of_damage(sim);
    if (!save_is_writing(sim->save) && sim->saving.wanted >= save_serial(sim->save)) {
        begin_write(sim, false);
        take_result(sim, wait);
    }
    sim->saving.spent += clock_seconds() - began;
}
