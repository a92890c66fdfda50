// Runs the mods' worldgen.lua on the workers. Each call borrows a Lua state that nobody else is using, with
// every such mod loaded into it, so there are as many as there are calls at once.
#include "core/hash.h"
#include "core/os/thread.h"
#include "script/state.h"
#include "worldgen/trial.h"

enum { WORK_PER_COLUMN = 20000000, MOST_REPORTS = 100 };

struct Land {
    WorldgenScripts callbacks;
    const Scripts *main; // Its sources never change once loaded.
    Map known;           // The ids of the painters.
    Mutex *mutex;        // For the rest.
    ARRAY(Scripts *) idle;
    Map stopped, reported;
    TextList notices;
    Loader *loader; // While the painters are on trial.
};

static VmResult add_mod(Scripts *worker, const Script *original, Text *report) {
    MapEntry *entry = map_insert(&worker->by_id, TEXT_KEY(original->id));
    Script *script = entry->pointer = mem_alloc(1, sizeof *script);
    *script = (Script){worker, entry->key, .sources = original->sources, .imports = original->imports};
    return script_start(script, report);
}

static Scripts *borrow(Land *land) {
    mutex_lock(land->mutex);
    Scripts *worker = land->idle.count ? land->idle.items[--land->idle.count] : NULL;
    mutex_unlock(land->mutex);
    if (worker) return worker;
    worker = scripts_create();
    worker->for_land = true;
    for (size_t i = 0; i < land->main->by_id.entries.count; i++) {
        const Script *original = land->main->by_id.entries.items[i].pointer;
        Text as_on_loading = {0};
        if (original->paints) add_mod(worker, original, &as_on_loading);
        array_deinit(&as_on_loading);
    }
    return worker;
}

static void give_back(Land *land, Scripts *worker) {
    mutex_lock(land->mutex);
    array_push(&land->idle, worker);
    mutex_unlock(land->mutex);
}

static void note_failure(Land *land, const char *mod, VmResult result, const char *report) {
    if (land->loader) loader_blame(land->loader, files_shelf(land->loader, mod)->mod, report);
    mutex_lock(land->mutex);
    bool shown = !land->loader; // Or else the loader has it.
    if (result == VM_STOPPED) {
        if (!map_insert(&land->stopped, TEXT_KEY(mod))->number++ && shown)
            array_push(&land->notices,
                       text_format("%s\nThe mod %s paints no more land until the next reload.", report, mod));
    } else if (land->reported.entries.count < MOST_REPORTS) {
        if (!map_insert(&land->reported, report, strcspn(report, "\n"))->number++ && shown)
            array_push(
                &land->notices,
                text_format("%s\nThat was an error in the mod %s, while it painted land.", report, mod));
    }
    mutex_unlock(land->mutex);
}

// False if it did not finish.
static bool paint_with(Land *land, Painting *painting) {
    const char *id = painting->source->id;
    mutex_lock(land->mutex);
    bool runs = map_find(&land->known, TEXT_KEY(id)) && !map_find(&land->stopped, id, strcspn(id, "."));
    mutex_unlock(land->mutex);
    if (!runs) return false;
    Scripts *worker = borrow(land);
    Script *script = painting->script = map_get(&worker->by_id, id, strcspn(id, "."));
    const MapEntry *painter = map_find(&worker->painters, TEXT_KEY(id));
    Text report = {0};
    VmResult result = VM_ERROR;
    if (painter) {
        painting->function = (int)painter->number;
        worker->painting = painting;
        vm_refill(script->vm, WORK_PER_COLUMN, WORK_PER_COLUMN);
        vm_seed(script->vm, painting->feature
                                ? painting->seed
                                : hash_point(painting->seed, painting->canvas->at.x, painting->canvas->at.z));
        result = vm_run(script->vm, canvas_call_painter, worker, &report);
        worker->painting = NULL;
    }
    if (report.count) note_failure(land, script->id, result, report.items);
    array_deinit(&report);
    give_back(land, worker);
    return result == VM_OK;
}

static void place(void *land, const Feature *feature, Canvas *canvas, Origin origin, Random random) {
    BlockPos foot = {canvas->at.x * CHUNK_EDGE + origin.x, origin.y, canvas->at.z * CHUNK_EDGE + origin.z};
    paint_with(
        land, &(Painting){feature->content, &feature->script, canvas, random.state, feature, .origin = foot});
}

static bool paint(void *land, const ScriptUse *use, const Generator *generator, Canvas *canvas) {
    return paint_with(land, &(Painting){generator->content, use, canvas, .seed = generator->seed});
}

static bool has(void *land, const char *id, Error *err) {
    const Map *known = &((const Land *)land)->known;
    NearMatch near = {.word = id};
    for (size_t i = 0; i < known->entries.count; i++) near_match_offer(&near, known->entries.items[i].key);
    return map_find(known, TEXT_KEY(id)) ||
           error_set(err, "no script \"%s\"%s; game.paint in a mod's " LAND_FILE " makes one", id,
                     near_match_hint(&near));
}

Land *land_create(const Scripts *main, Content *content) {
    Land *land = mem_alloc(1, sizeof *land);
    *land = (Land){{.place = place, .paint = paint, .has = has, .user = land}, main, .mutex = mutex_create()};
    content->worldgen_scripts = &land->callbacks;
    give_back(land, borrow(land));
    return land;
}

void land_destroy(Land *land) {
    if (!land) return;
    for (size_t i = 0; i < land->idle.count; i++) scripts_destroy(land->idle.items[i]);
    array_deinit(&land->idle);
    map_deinit(&land->known);
    map_deinit(&land->stopped);
    map_deinit(&land->reported);
    text_list_deinit(&land->notices);
    mutex_destroy(land->mutex);
    free(land);
}

void land_add_mod(Land *land, Script *script, Loader *loader) {
    Scripts *first = land->idle.items[0];
    Text report = {0};
    script->paints = add_mod(first, script, &report) == VM_OK;
    if (!script->paints) problems_add(loader->problems, PROBLEM_ERROR, "%s", text_string(&report));
    array_deinit(&report);
    for (size_t i = 0; i < first->painters.entries.count; i++)
        map_insert(&land->known, TEXT_KEY((char *)first->painters.entries.items[i].key));
    for (size_t i = 0; i < script->sources.entries.count; i++) {
        const Source *source = script->sources.entries.items[i].pointer;
        if (!text_equal(script->sources.entries.items[i].key, FIRST_FILE))
            loader->content->land_stamp =
                hash_mix(loader->content->land_stamp ^ hash_bytes(source->bytes.items, source->bytes.count));
    }
}

void land_try(Land *land, Loader *loader) {
    for (size_t i = 0; i < loader->shelves.entries.count; i++)
        if (((const Shelf *)loader->shelves.entries.items[i].pointer)->failed) return;
    land->loader = loader;
    if (land->known.entries.count) worldgen_try_scripts(loader->content);
    land->loader = NULL;
}

void land_show_failures(Land *land, const Sim *sim) {
    mutex_lock(land->mutex);
    for (size_t i = 0; i < land->notices.count; i++) view_send_notice(sim, land->notices.items[i]);
    text_list_deinit(&land->notices);
    mutex_unlock(land->mutex);
}
