// Protected areas, each a note in the game's book.
#include "content/lang.h"
#include "sim/state.h"

#define SUBJECT_PREFIX "area "
static const char KEY[] = "protected-area";

static void ward_deinit(Ward *ward) {
    free(ward->name);
    text_list_deinit(&ward->members);
}

void wards_deinit(Hosting *hosting) {
    for (size_t i = 0; i < hosting->wards.count; i++) ward_deinit(&hosting->wards.items[i]);
    array_deinit(&hosting->wards);
}

static int64_t whole_in(Json number) {
    return (int64_t)CLAMP(json_number(number), -2 * WORLD_LIMIT, 2 * WORLD_LIMIT);
}

static BlockPos read_corner(Json list) {
    Json x = json_first(list), y = json_next(x);
    return (BlockPos){whole_in(x), whole_in(y), whole_in(json_next(y))};
}

static void read_note(void *user, BookId book, const char *subject, const char *key, const char *text) {
    (void)book;
    if (!text_equal(key, KEY) || !text_starts_with(subject, SUBJECT_PREFIX)) return;
    JsonDocument *document = json_parse_own(subject, text, &(Error){0});
    Json json = json_root(document);
    Ward ward = {mem_copy_text(subject + strlen(SUBJECT_PREFIX)), whole_in(json_get(json, "world")),
                 .region = {read_corner(json_get(json, "from")), read_corner(json_get(json, "to"))}};
    JSON_EACH(member, json_get(json, "members"))
        array_push(&ward.members, mem_copy_text(json_string(member)));
    array_push(&((Hosting *)user)->wards, ward);
    json_destroy(document);
}

void wards_load(Sim *sim) { notes_each(&sim->notes, GAME_BOOK, read_note, &sim->hosting); }

static void write_note(Sim *sim, const char *name, const char *text) {
    char *subject = text_join(SUBJECT_PREFIX, name, "");
    notes_set(&sim->notes, GAME_BOOK, subject, KEY, text);
    free(subject);
}

bool wards_remove(Sim *sim, const char *name) {
    for (size_t i = 0; i < sim->hosting.wards.count; i++) {
        if (!text_equal(sim->hosting.wards.items[i].name, name)) continue;
        write_note(sim, name, NULL);
        ward_deinit(&sim->hosting.wards.items[i]);
        array_remove(&sim->hosting.wards, i);
        return true;
    }
    return false;
}

void wards_put(Sim *sim, Ward ward) {
    wards_remove(sim, ward.name);
    array_push(&sim->hosting.wards, ward);
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_integer(&out, "world", ward.world);
    write_block(&out, "from", ward.region.min);
    write_block(&out, "to", ward.region.max);
    json_begin_array(&out, "members");
    for (size_t i = 0; i < ward.members.count; i++) json_write_string(&out, NULL, ward.members.items[i]);
    json_end_array(&out);
    json_end_object(&out);
    write_note(sim, ward.name, out.text.items);
    array_deinit(&out.text);
}

// Where areas overlap the smallest decides, so a town can have plots in it.
const Ward *wards_against(const Sim *sim, const Caller *caller, int64_t world, BlockPos at) {
    const Ward *smallest = NULL;
    double least = INFINITY;
    for (size_t i = 0; caller && !caller->commands && i < sim->hosting.wards.count; i++) {
        const Ward *ward = &sim->hosting.wards.items[i];
        BlockPos min = ward->region.min, max = ward->region.max;
        double volume =
            (double)(max.x - min.x + 1) * (double)(max.y - min.y + 1) * (double)(max.z - min.z + 1);
        if (ward->world == world && region_holds(ward->region, at) && volume < least) {
            smallest = ward;
            least = volume;
        }
    }
    for (size_t i = 0; smallest && i < smallest->members.count; i++)
        if (text_equal_any_case(smallest->members.items[i], caller->who.name)) return NULL;
    return smallest;
}

bool wards_allow(const Player *player, BlockPos at) {
    const Ward *ward = wards_against(player->sim, player->caller, player->place->world->id, at);
    if (!ward) return true;
    char *phrase = text_join("net.protected" PHRASE_SEPARATOR PHRASE_VERBATIM, ward->name, "");
    view_send_message(player, phrase);
    free(phrase);
    return false;
}
