// Surveys the land that a journey crosses, a tile at a time, for the links in it.
#include "sim/editor/editor.h"
#include "sim/travel/numbers.h"
#include "sim/travel/state.h"

enum {
    TILE_EDGE = 256,
    LEAST_MARGIN = 32,
    LONGEST_SURVEYED = 4096, // Of a longer walk, only the ends are.
    MOST_LINKS = 1 << 19,
    MOST_SURVEYS = 256,
    FEWEST_FOR_LANDMARKS = 8192, // Points. A search of fewer takes a tick or two anyway.
    WORK_PER_LINK = 8,
    LINK_NUMBERS = 7, // In the subject of its note: the world, and two blocks.
};
static const char LINK_KEY[] = ".link"; // After the mod's id.

typedef struct {
    int64_t x, z;
} Tile;

typedef struct {
    BlockPos a, b;
} Ends;

// The same either way round.
static Ends ends_of(SiteLink link) {
    bool swapped = memcmp(&link.from, &link.to, sizeof link.from) > 0;
    return swapped ? (Ends){link.to, link.from} : (Ends){link.from, link.to};
}

// What is known of one world.
typedef struct {
    int64_t world;
    Network network;
    LandmarkSurvey landmarks;
    Map tiles;        // Those that have been asked for.
    Map sites;        // Those that have been read. While a job is out, it is the job's.
    SiteLinks unread; // Yet to go into the network.
    Map drafted;      // The Ends that the draft links or keeps apart, whatever anyone else says.
    SiteLinks hidden; // What others say of those.
    bool has_files;
    bool is_stale; // A link has been taken out.
} Survey;

typedef struct {
    Job job;
    Survey *survey;
    const Generator *generator;
    ARRAY(Tile) tiles;
    char *world_path; // NULL unless it is to read the mods' files.
    bool is_first_world;
    SiteLinks found;
} SurveyJob;

static void read_site(SurveyJob *self, SiteKey key) {
    struct {
        const Definition *structure;
        BlockPos origin;
        int64_t is_road;
    } name = {key.structure, key.origin, key.is_road};
    if (map_insert(&self->survey->sites, VALUE_KEY(name))->number++) return;
    SiteRecord record;
    site_describe(self->generator, key, &record);
    for (size_t i = 0; i < record.links.count; i++) array_push(&self->found, record.links.items[i]);
    site_record_deinit(&record);
}

static void run_survey(Job *job, Arena *scratch) {
    (void)scratch;
    SurveyJob *self = (SurveyJob *)job;
    if (self->world_path)
        network_files_read(self->generator->content, self->world_path, self->is_first_world, &self->found);
    for (size_t i = 0; i < self->tiles.count; i++) {
        BlockPos corner = {self->tiles.items[i].x * TILE_EDGE, -ALTITUDE_LIMIT,
                           self->tiles.items[i].z * TILE_EDGE};
        SiteKeys keys = {0};
        sites_list(self->generator,
                   (Region){corner, {corner.x + TILE_EDGE - 1, ALTITUDE_LIMIT, corner.z + TILE_EDGE - 1}},
                   &keys);
        for (size_t k = 0; k < keys.count; k++) read_site(self, keys.items[k]);
        array_deinit(&keys);
    }
}

void networks_take_work(Networks *networks, bool wait) {
    SurveyJob *job = (SurveyJob *)job_group_take(&networks->jobs, wait);
    // Asking for a world keeps its generator from being put away.
    if (networks->jobs.count)
        worlds_find_id(networks->sim, ((SurveyJob *)networks->jobs.oldest)->survey->world);
    if (!job) return;
    SiteLinks *unread = &job->survey->unread;
    for (size_t i = 0; i < unread->count; i++) array_push(&job->found, unread->items[i]);
    array_deinit(unread);
    *unread = job->found;
    array_deinit(&job->tiles);
    free(job->world_path);
    free(job);
}

static void want_tiles(SurveyJob *job, Region region) {
    for (int64_t x = floor_div(region.min.x, TILE_EDGE); x <= floor_div(region.max.x, TILE_EDGE); x++)
        for (int64_t z = floor_div(region.min.z, TILE_EDGE); z <= floor_div(region.max.z, TILE_EDGE); z++) {
            Tile tile = {x, z};
            if (!map_insert(&job->survey->tiles, VALUE_KEY(tile))->number++) array_push(&job->tiles, tile);
        }
}

// False if nothing is missing.
static bool ask_for_missing(Networks *networks, Survey *survey, BlockPos from, BlockPos to) {
    Sim *sim = networks->sim;
    const StreamedWorld *place = worlds_find_id(sim, survey->world);
    if (!place) return false;
    SurveyJob job = {.job.run = run_survey, .survey = survey, .generator = place->world->layout.generator};
    double length = block_distance(from, to);
    if (length > LONGEST_SURVEYED) {
        want_tiles(&job, region_grown((Region){from, from}, TILE_EDGE));
        want_tiles(&job, region_grown((Region){to, to}, TILE_EDGE));
    } else want_tiles(&job, region_grown(region_between(from, to), LEAST_MARGIN + (int64_t)(length / 3)));
    if (!job.tiles.count) return false;
    if (!survey->has_files) job.world_path = mem_copy_text(place->world->path);
    job.is_first_world = place == sim->worlds.items[0];
    survey->has_files = true;
    job_group_submit(&networks->jobs, mem_copy(&job, sizeof job));
    return true;
}

static void read_scripted_link(void *user, BookId book, const char *subject, const char *key,
                               const char *text) {
    (void)book;
    Survey *survey = user;
    int64_t numbers[LINK_NUMBERS];
    if (!text_ends_with(key, LINK_KEY) || !read_whole_numbers(subject, numbers, COUNT_OF(numbers)) ||
        numbers[0] != survey->world)
        return;
    array_push(&survey->unread, (SiteLink){{numbers[1], numbers[2], numbers[3]},
                                           {numbers[4], numbers[5], numbers[6]},
                                           strtof(text, NULL)});
}

void networks_set_link(Sim *sim, const char *mod, int64_t world, SiteLink link) {
    BlockPos a = ends_of(link).a, b = ends_of(link).b;
    char *subject = write_whole_numbers((const int64_t[]){world, a.x, a.y, a.z, b.x, b.y, b.z}, LINK_NUMBERS);
    char *key = text_join(mod, LINK_KEY, ""), *cost = text_format("%g", link.cost);
    const char *before = notes_get(&sim->notes, GAME_BOOK, subject, key);
    Survey *survey = map_get(&sim->travel->networks.surveys, VALUE_KEY(world));
    if (survey && before) survey->is_stale |= !text_equal(before, cost);
    else if (survey && link.cost > 0) array_push(&survey->unread, link);
    notes_set(&sim->notes, GAME_BOOK, subject, key, link.cost > 0 ? cost : NULL);
    free(cost);
    free(key);
    free(subject);
}

static void forget_survey(Networks *networks, Survey *survey) {
    networks->links -= survey->network.link_count;
    map_remove(&networks->surveys, VALUE_KEY(survey->world));
    landmarks_deinit(&survey->landmarks);
    network_deinit(&survey->network);
    map_deinit(&survey->tiles);
    map_deinit(&survey->sites);
    map_deinit(&survey->drafted);
    array_deinit(&survey->unread);
    array_deinit(&survey->hidden);
    free(survey);
}

static void add_drafted_link(void *user, SiteLink link) {
    Survey *survey = user;
    Ends ends = ends_of(link);
    map_insert(&survey->drafted, VALUE_KEY(ends));
    if (link.cost > 0) network_link(&survey->network, link.from, link.to, link.cost);
}

static bool is_drafted(const Survey *survey, SiteLink link) {
    Ends ends = ends_of(link);
    return map_find(&survey->drafted, VALUE_KEY(ends)) != NULL;
}

static Survey *survey_of(Networks *networks, int64_t world) {
    MapEntry *entry = map_insert(&networks->surveys, VALUE_KEY(world));
    if (entry->pointer) return entry->pointer;
    Survey *survey = entry->pointer = mem_copy(&(Survey){.world = world}, sizeof *survey);
    notes_each(&networks->sim->notes, GAME_BOOK, read_scripted_link, survey);
    draft_each_link(networks->sim, world, add_drafted_link, survey);
    networks->links += survey->network.link_count;
    return survey;
}

const Network *networks_between(Networks *networks, Spot from, BlockPos to, int *work) {
    if (networks->jobs.count) return NULL;
    Survey *survey = survey_of(networks, from.world);
    if (ask_for_missing(networks, survey, from.at, to)) return NULL;
    networks->links -= survey->network.link_count;
    for (; survey->unread.count && *work > 0; *work -= WORK_PER_LINK) {
        SiteLink link = survey->unread.items[--survey->unread.count];
        if (is_drafted(survey, link)) array_push(&survey->hidden, link);
        else network_link(&survey->network, link.from, link.to, link.cost);
    }
    networks->links += survey->network.link_count;
    if (survey->unread.count) return NULL;
    array_deinit(&survey->unread);
    return &survey->network;
}

void networks_survey_again(Sim *sim, int64_t world) {
    Survey *survey = map_get(&sim->travel->networks.surveys, VALUE_KEY(world));
    if (survey) survey->is_stale = true;
}

const Network *networks_for_looking(Sim *sim, Spot from, BlockPos to) {
    planning_begin_again(sim);
    networks_tidy(&sim->travel->networks);
    return networks_between(&sim->travel->networks, from, to, &(int){INT32_MAX});
}

bool networks_given_at(Sim *sim, Spot spot, SiteLinks *out) {
    const Network *network = networks_for_looking(sim, spot, spot.at);
    if (!network) return false;
    const Survey *survey = survey_of(&sim->travel->networks, spot.world);
    for (size_t i = 0; i < survey->hidden.count; i++) {
        SiteLink link = survey->hidden.items[i];
        if (block_equal(link.from, spot.at)) array_push(out, link);
        else if (block_equal(link.to, spot.at)) array_push(out, (SiteLink){link.to, link.from, link.cost});
    }
    PointId id = network_count(network) ? kd_nearest(&network->tree, spot.at) : NO_POINT;
    if (id == NO_POINT || !block_equal(network_point(network, id), spot.at)) return true;
    LinkRun run = network->runs.items[id];
    for (const NetworkLink *each = network->links.items + run.first; run.count--; each++) {
        if (each->to == id) continue;
        SiteLink link = {spot.at, network_point(network, each->to), (float)network_weight(network, id, each)};
        if (!is_drafted(survey, link)) array_push(out, link);
    }
    return true;
}

void networks_forget(Networks *networks) {
    while (networks->surveys.entries.count)
        forget_survey(networks, networks->surveys.entries.items[0].pointer);
}

void networks_improve(Networks *networks, int *work) {
    for (size_t i = 0; i < networks->surveys.entries.count; i++) {
        Survey *survey = networks->surveys.entries.items[i].pointer;
        if (network_count(&survey->network) >= FEWEST_FOR_LANDMARKS)
            landmarks_measure(&survey->landmarks, &survey->network, work);
    }
}

void networks_tidy(Networks *networks) {
    if (networks->jobs.count) return;
    if (networks->links > MOST_LINKS || networks->surveys.entries.count > MOST_SURVEYS)
        networks_forget(networks);
    for (size_t i = networks->surveys.entries.count; i-- > 0;) {
        Survey *survey = networks->surveys.entries.items[i].pointer;
        if (survey->is_stale) forget_survey(networks, survey);
    }
}

void networks_init(Networks *networks, Sim *sim) {
    *networks = (Networks){.sim = sim};
    job_group_init(&networks->jobs, sim->pool);
}

void networks_deinit(Networks *networks) {
    networks_take_work(networks, true);
    networks_forget(networks);
    map_deinit(&networks->surveys);
    job_group_deinit(&networks->jobs);
}
