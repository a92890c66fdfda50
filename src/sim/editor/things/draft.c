// The draft's things, each of which is a note in the game's book.
#include <ctype.h>

#include "entity/navigation/network.h"
#include "sim/editor/state.h"

static const char KEY[] = "editor-thing"; // No mod's id has a dash,
static const char SUBJECT[] = "draft ";   // and no RefID a space.

const char *const THING_NAMES[THING_KINDS + 1] = {"entity", "spawn", "fixture", "marker", "point",
                                                  "link",   "gap",   "site",    "world",  NULL};

char *thing_write(const Thing *thing) {
    JsonWriter out = {0};
    Vec3 within = position_delta(position_at(thing_block(thing), glms_vec3_zero()), thing->at.position);
    json_begin_object(&out, NULL);
    json_write_string(&out, "kind", THING_NAMES[thing->kind]);
    json_write_string(&out, "name", thing->name);
    if (thing->what) json_write_string(&out, "what", thing->what);
    if (thing->other) json_write_string(&out, "other", thing->other);
    json_write_integer(&out, "world", thing->at.world);
    write_block(&out, "block", thing_block(thing));
    write_block(&out, "size", thing->size);
    json_begin_array(&out, "within");
    for (int axis = 0; axis < 3; axis++) json_write_number(&out, NULL, within.raw[axis]);
    json_end_array(&out);
    json_write_number(&out, "yaw", thing->at.yaw);
    if (json_exists(thing->fields)) json_write_value(&out, "fields", thing->fields);
    json_end_object(&out);
    return text_take(&out.text);
}

static double number_at(Json list, const char *index, double most) {
    double number = json_number(json_at(list, index));
    return CLAMP(number, -most, most);
}

static BlockPos read_block(Json list) {
    return (BlockPos){(int64_t)number_at(list, "0", (double)WORLD_LIMIT),
                      (int64_t)number_at(list, "1", ALTITUDE_LIMIT),
                      (int64_t)number_at(list, "2", (double)WORLD_LIMIT)};
}

bool thing_read(KeptThing *out, const char *text) {
    JsonDocument *document = json_parse_own("the draft", text, &(Error){0});
    Json json = json_root(document), within = json_get(json, "within");
    ThingKind kind = 0;
    while (kind < THING_KINDS && !text_equal(THING_NAMES[kind], json_string(json_get(json, "kind")))) kind++;
    if (kind == THING_KINDS) {
        json_destroy(document);
        return false;
    }
    Position position =
        position_at(read_block(json_get(json, "block")),
                    vec3_of((float)number_at(within, "0", 1), (float)number_at(within, "1", 1),
                            (float)number_at(within, "2", 1)));
    *out = (KeptThing){
        {kind,
         json_string(json_get(json, "name")),
         json_string(json_get(json, "what")),
         json_string(json_get(json, "other")),
         {(int64_t)number_at(json, "world", INT32_MAX), position, (float)number_at(json, "yaw", 360)},
         read_block(json_get(json, "size")),
         json_get(json, "fields")},
        document};
    return true;
}

static void keep(Editor *editor, const char *name, const char *text) {
    KeptThing fresh, *old = map_get(&editor->things, TEXT_KEY(name));
    if (text && thing_read(&fresh, text))
        map_insert(&editor->things, TEXT_KEY(name))->pointer = mem_copy(&fresh, sizeof fresh);
    else map_remove(&editor->things, TEXT_KEY(name));
    if (old) json_destroy(old->document);
    free(old);
    editor->revision++;
}

static void read_note(void *editor, BookId book, const char *subject, const char *key, const char *text) {
    (void)book;
    if (text_equal(key, KEY) && text_starts_with(subject, SUBJECT))
        keep(editor, subject + strlen(SUBJECT), text);
}

void draft_load(Sim *sim) { notes_each(&sim->notes, GAME_BOOK, read_note, sim->editor); }

void draft_store(Sim *sim, const char *name, const char *text) {
    char *subject = text_join(SUBJECT, name, "");
    notes_set(&sim->notes, GAME_BOOK, subject, KEY, text);
    keep(sim->editor, subject + strlen(SUBJECT), text);
    free(subject);
}

const Thing *draft_find(const Sim *sim, const char *name) {
    return map_get(&sim->editor->things, TEXT_KEY(name));
}

const Thing *draft_find_at(const Sim *sim, ThingKind kind, int64_t world, BlockPos at) {
    for (size_t i = 0; i < draft_count(sim); i++) {
        const Thing *thing = draft_at(sim, i);
        if (thing->kind == kind && thing->at.world == world && block_equal(thing_block(thing), at))
            return thing;
    }
    return NULL;
}

static void change(Sim *sim, Request *request, const char *name, const Thing *now) {
    const Thing *old = draft_find(sim, name), *either = now ? now : old;
    if (!either) return;
    Patch patch = {.name = mem_copy_text(name),
                   .sides = {old ? thing_write(old) : NULL, now ? thing_write(now) : NULL}};
    if (either->kind == THING_FIXTURE) {
        patch.world = either->at.world;
        patch.region = (Region){thing_block(either), thing_block(either)};
    }
    twins_change(sim, patch.name, patch.sides[1]);
    history_add(sim, request, patch);
}

void draft_put(Sim *sim, Request *request, const Thing *thing) { change(sim, request, thing->name, thing); }

void draft_remove(Sim *sim, Request *request, const char *name) {
    const Thing *thing = draft_find(sim, name);
    for (size_t i = thing && thing->kind == THING_POINT ? draft_count(sim) : 0; i-- > 0;) {
        const Thing *link = draft_at(sim, i);
        if (link->kind == THING_LINK && (text_equal(link->what, name) || text_equal(link->other, name)))
            change(sim, request, link->name, NULL);
    }
    change(sim, request, name, NULL);
}

char *draft_link_name(const char *from, const char *to) {
    return strcmp(from, to) < 0 ? text_join(from, "-", to) : text_join(to, "-", from);
}

bool draft_check_link(BlockPos from, BlockPos to, Error *err) {
    return block_distance(from, to) <= LINK_MAX_LENGTH ||
           error_set(err, "the limit for a link is %d blocks", LINK_MAX_LENGTH);
}

void draft_link(Sim *sim, Request *request, const char *from, const char *to, double cost) {
    char *name = draft_link_name(from, to), *text = text_format("{\"cost\":%g}", fmax(cost, 1));
    JsonDocument *fields = json_parse_own("a link", text, &(Error){0});
    bool in_order = strcmp(from, to) < 0;
    if (!text_equal(from, to))
        draft_put(sim, request,
                  &(Thing){THING_LINK, name, in_order ? from : to, in_order ? to : from,
                           .fields = json_root(fields)});
    json_destroy(fields);
    free(text);
    free(name);
}

bool draft_check_name(Sim *sim, const char *name, Error *err) {
    if (!name_check(name, err) || !entities_check_ref(name, err)) return false;
    return (!draft_find(sim, name) && !entities_instance(&sim->entities, name) &&
            !population_find(sim, name)) ||
           error_set(err, "there is already something named \"%s\"", name);
}

char *draft_free_name(Sim *sim, const char *stem) {
    enum { MOST_STEM = NAME_MAX_BYTES - 16 };
    char *name = text_format("%.*s", MOST_STEM, stem), *number = strrchr(name, '_');
    if (draft_check_name(sim, name, &(Error){0})) return name;
    if (number && number > name && text_to_integer(number + 1, &(int64_t){0})) *number = '\0';
    for (char *letter = name; *letter; letter++)
        *letter = isalnum((unsigned char)*letter) ? (char)tolower(*letter) : '_';
    for (int next = 2;; next++) {
        char *numbered = text_format("%s_%d", name, next);
        if (!draft_find(sim, numbered) && draft_check_name(sim, numbered, &(Error){0})) {
            free(name);
            return numbered;
        }
        free(numbered);
    }
}

bool draft_has_room(const Sim *sim, size_t more, Error *err) {
    return draft_count(sim) + more <= DRAFT_MAX_THINGS ||
           error_set(err, "the limit is %d objects, points and links in a save", DRAFT_MAX_THINGS);
}

Json draft_fields(const Sim *sim, const Entity *entity) {
    const Thing *thing = draft_find(sim, entity->ref);
    return thing && thing_has_body(thing) ? thing->fields : (Json){0};
}

typedef struct {
    const Thing *thing;
    float distance;
} Candidate;

static int by_distance(const void *a, const void *b) {
    return COMPARE(((const Candidate *)a)->distance, ((const Candidate *)b)->distance);
}

// The nearest to where it was placed comes first, and those of other worlds last.
bool draft_find_marker(const Sim *sim, const char *name, const Entity *whose, uint32_t pick, Location *out) {
    const Thing *own = whose ? draft_find(sim, whose->ref) : NULL;
    ARRAY(Candidate) found = {0};
    for (size_t i = 0; own && i < draft_count(sim); i++) {
        const Thing *marker = draft_at(sim, i);
        if (marker->kind == THING_MARKER && text_equal(marker->what, name))
            array_push(&found, (Candidate){marker, location_distance(own->at, marker->at)});
    }
    if (!found.count) return false;
    array_sort(&found, by_distance);
    *out = found.items[pick % found.count].thing->at;
    array_deinit(&found);
    return true;
}

void draft_each_link(const Sim *sim, int64_t world, void (*visit)(void *user, SiteLink link), void *user) {
    for (size_t i = 0; i < draft_count(sim); i++) {
        const Thing *link = draft_at(sim, i);
        const Thing *from = link->kind == THING_LINK ? draft_find(sim, link->what) : NULL;
        const Thing *to = from ? draft_find(sim, link->other) : NULL;
        if (to && from->at.world == world && to->at.world == world)
            visit(user, (SiteLink){thing_block(from), thing_block(to),
                                   fmaxf((float)number_at(link->fields, "cost", SITE_LINK_MAX_COST), 1)});
        if (link->kind == THING_GAP && link->at.world == world)
            visit(user, (SiteLink){thing_block(link), gap_end(link), 0});
    }
}
