// Mods' timers. Each is a note, so it is saved with what it is about; those whose books are here are armed.
#include "sim/state.h"

#define TIMER_INFIX ".timer." // Between its mod and its name.
enum { TIMERS_PER_TICK = 1024 };

// An armed timer's key is its BookId, its subject and its note's key, each text with its zero byte.
static Text armed_key(BookId book, const char *subject, const char *key) {
    Text bytes = {0};
    text_add(&bytes, &book, sizeof book);
    text_add(&bytes, subject, strlen(subject) + 1);
    text_add(&bytes, TEXT_KEY(key));
    return bytes;
}

static int64_t due_of(Json timer) { return (int64_t)CLAMP(json_number(json_get(timer, "due")), 0, 1e15); }

static void arm_at(Sim *sim, BookId book, const char *subject, const char *key, int64_t due) {
    Text bytes = armed_key(book, subject, key);
    if (due < 0) map_remove(&sim->timers.armed, bytes.items, bytes.count);
    else map_insert(&sim->timers.armed, bytes.items, bytes.count)->number = (size_t)due;
    if (due >= 0) sim->timers.next_due = MIN(sim->timers.next_due, due);
    array_deinit(&bytes);
}

static void arm(void *sim, BookId book, const char *subject, const char *key, const char *text) {
    if (!strstr(key, TIMER_INFIX)) return;
    JsonDocument *timer = json_parse_own(key, text, &(Error){0});
    arm_at(sim, book, subject, key, due_of(json_root(timer)));
    json_destroy(timer);
}

void timers_arm(Sim *sim, BookId book) { notes_each(&sim->notes, book, arm, sim); }

void timers_set(Sim *sim, const Topic *topic, const TimerDesc *desc) {
    int64_t due = desc->ticks < 0 ? -1 : sim->age + MAX(desc->ticks, 1);
    char *key = text_format("%s" TIMER_INFIX "%s", desc->mod, desc->name);
    JsonWriter timer = {0};
    json_begin_object(&timer, NULL);
    json_write_integer(&timer, "due", due);
    if (desc->data) text_print(&timer.text, ",\"data\":%s", desc->data);
    json_end_object(&timer);
    notes_set(&sim->notes, topic->book, topic->subject, key, due < 0 ? NULL : timer.text.items);
    arm_at(sim, topic->book, topic->subject, key, due);
    array_deinit(&timer.text);
    free(key);
}

typedef enum { TOPIC_HERE, TOPIC_AWAY, TOPIC_GONE } Whereabouts;

static Whereabouts describe_topic(Sim *sim, BookId book, const char *subject, GameEvent *event) {
    if (book.world) {
        event->place = worlds_find_id(sim, book.world);
        if (!event->place || !events_cell_is_active(sim, event->place, book.cell)) return TOPIC_AWAY;
        event->cell = book.cell;
        if (topic_read_block(subject, &event->at))
            event->block = terrain_block(&event->place->world->terrain, event->at);
        event->subjects[0] = (const Definition *)sim->content->blocks[event->block].type;
        if (!event->block)
            event->subjects[0] = map_get(&event->place->world->layout.cells, VALUE_KEY(book.cell));
    } else if (*subject) {
        Entity *entity = NULL;
        ReadResult result = entities_find(&sim->entities, subject, &entity, &(Error){0});
        if (!entity) return result == READ_ABSENT ? TOPIC_GONE : TOPIC_AWAY;
        event->entity = subject;
        event->place = worlds_find_id(sim, entity->world);
        event->subjects[0] = &entity->type->definition;
    }
    return TOPIC_HERE;
}

// One whose mod or cell is not here stays in its book, and is armed again when they are.
static void fire(Sim *sim, const Text *armed) {
    BookId book;
    memcpy(&book, armed->items, sizeof book);
    const char *subject = armed->items + sizeof book, *key = subject + strlen(subject) + 1;
    const char *text = notes_get(&sim->notes, book, subject, key);
    JsonDocument *timer = text ? json_parse_own(key, text, &(Error){0}) : NULL;
    char *mod = text_format("%.*s", (int)strcspn(key, "."), key);
    GameEvent event = {ON_TIMER, .mod = mod, .name = strrchr(key, '.') + 1,
                       .data = json_get(json_root(timer), "data"),
                       .late = sim->age - due_of(json_root(timer))};
    bool runs =
        timer && event.late >= 0 && sim->hooks.is_running && sim->hooks.is_running(sim->hooks.user, mod);
    Whereabouts whereabouts = runs ? describe_topic(sim, book, subject, &event) : TOPIC_AWAY;
    if (whereabouts != TOPIC_AWAY) notes_set(&sim->notes, book, subject, key, NULL);
    if (whereabouts == TOPIC_HERE) events_emit(sim, &event);
    json_destroy(timer);
    free(mod);
}

static int soonest_first(const void *first, const void *second) {
    const MapEntry *a = first, *b = second;
    if (a->number != b->number) return COMPARE(a->number, b->number);
    return memcmp(a->key, b->key, MIN(a->key_size, b->key_size) + 1);
}

// Those whose notes went with a block, an entity or a cell would otherwise stay until they were due.
static void forget_the_gone(Sim *sim) {
    Map *armed = &sim->timers.armed;
    for (size_t i = armed->entries.count; i-- > 0;) {
        const char *bytes = armed->entries.items[i].key, *subject = bytes + sizeof(BookId);
        if (!notes_get(&sim->notes, *(const BookId *)(const void *)bytes, subject,
                       subject + strlen(subject) + 1))
            map_remove(armed, bytes, armed->entries.items[i].key_size);
    }
    sim->timers.crowded = 2 * armed->entries.count + TIMERS_PER_TICK;
}

void timers_tick(Sim *sim) {
    Timers *timers = &sim->timers;
    if (timers->armed.entries.count > timers->crowded) forget_the_gone(sim);
    if (sim->age < timers->next_due) return;
    ARRAY(MapEntry) due = {0};
    timers->next_due = INT64_MAX;
    for (size_t i = 0; i < timers->armed.entries.count; i++) {
        MapEntry entry = timers->armed.entries.items[i];
        if ((int64_t)entry.number <= sim->age) array_push(&due, entry);
        else timers->next_due = MIN(timers->next_due, (int64_t)entry.number);
    }
    array_sort(&due, soonest_first);
    if (due.count > TIMERS_PER_TICK) {
        due.count = TIMERS_PER_TICK;
        timers->next_due = 0;
    }
    Text *keys = mem_alloc(due.count, sizeof *keys); // Listeners change the map.
    for (size_t i = 0; i < due.count; i++) text_add(&keys[i], due.items[i].key, due.items[i].key_size);
    for (size_t i = 0; i < due.count; i++) map_remove(&timers->armed, keys[i].items, keys[i].count);
    for (size_t i = 0; i < due.count; i++) {
        fire(sim, &keys[i]);
        array_deinit(&keys[i]);
    }
    free(keys);
    array_deinit(&due);
}
