// The sites of a kind of settlement: each town, each road, and each wayside by itself.
#include "worldgen/towns/towns.h"

enum { MOST_ASKED = 16 }; // How many settlements `locate` looks through for a part.

static bool is_wayside(const Structure *structure) {
    return structure->part_of && structure->part_of->role == PART_WAYSIDE;
}

static const TownKind *kind_with(const Wilds *wilds, const WildStructure *member) {
    const PartOf *of = member->structure.part_of;
    return town_kind_of(wilds, of ? of->settlement : member->habitat.definition);
}

static Works whole_plan(const TownKind *kind, PlotPos plot, PlanKind what) {
    Works works = {0};
    town_works(kind, plot, what, EVERYWHERE, &works);
    return works;
}

static SiteKey town_key(const TownKind *kind, BlockPos origin) {
    return (SiteKey){kind->middle->habitat.definition, origin, .bounds = town_extent(kind, origin)};
}

static SiteKey road_key(const TownKind *kind, const Works *works) {
    return (SiteKey){kind->middle->habitat.definition, works->stretches.items[0].from, true,
                     works_bounds(works)};
}

static SiteKey wayside_key(const Lot *lot) {
    return (SiteKey){lot->definition, lot->origin, .bounds = structure_bounds(lot->structure, lot->origin)};
}

static void list_key(SiteKey key, Region region, SiteKeys *out) {
    if (regions_meet_in_plan(key.bounds, region)) array_push(out, key);
}

static void list_plan(const TownKind *kind, PlotPos plot, PlanKind what, Region region, void *out) {
    BlockPos origin;
    if (what == PLAN_TOWN) {
        if (town_place(kind, plot, &origin)) list_key(town_key(kind, origin), region, out);
        return;
    }
    Works works = whole_plan(kind, plot, what);
    if (works.stretches.count) list_key(road_key(kind, &works), region, out);
    for (size_t i = 0; i < works.lots.count; i++) {
        const Lot *lot = &works.lots.items[i];
        if (is_wayside(lot->structure) && records_any(&lot->structure->records))
            list_key(wayside_key(lot), region, out);
    }
    works_deinit(&works);
}

void towns_list_sites(const Wilds *wilds, Region region, SiteKeys *out) {
    for (size_t i = 0; i < wilds->town_count; i++) town_each_plan(&wilds->towns[i], region, list_plan, out);
}

static void offer_waysides(const TownKind *kind, PlotPos plot, const Definition *wanted, Nearest *nearest) {
    for (int heading = EAST; heading <= SOUTH; heading++) {
        Region box = {plot_region(kind, plot).min, plot_region(kind, plot_beside(plot, heading)).max};
        if (!nearest_could_lie_in(nearest, box)) continue;
        Works works = whole_plan(kind, plot, (PlanKind)heading);
        for (size_t i = 0; i < works.lots.count; i++)
            if (works.lots.items[i].definition == wanted)
                nearest_offer(nearest, wayside_key(&works.lots.items[i]));
        works_deinit(&works);
    }
}

void towns_find_nearest(const Wilds *wilds, const WildStructure *wanted, Nearest *nearest) {
    const TownKind *kind = kind_with(wilds, wanted);
    bool wayside = is_wayside(&wanted->structure);
    if (!kind || (wanted->structure.part_of && !wayside)) return;
    if (!wayside && wanted->structure.unique) {
        if (wanted->promised) array_push(&nearest->found, town_key(kind, wanted->home));
        return;
    }
    PlotPos own = plot_of(kind, nearest->to);
    int spacing = kind->middle->structure.spacing, east, south;
    for (int ring = 0; nearest_could_be_as_far(nearest, (int64_t)(ring - 1 - wayside) * spacing); ring++)
        for (int i = 0; i < MAX(8 * ring, 1); i++) {
            ring_place(ring, i, &east, &south);
            PlotPos plot = {own.x + east, own.z + south};
            BlockPos origin;
            if (wayside) offer_waysides(kind, plot, wanted->habitat.definition, nearest);
            else if (nearest_could_lie_in(nearest, plot_region(kind, plot)) &&
                     town_place(kind, plot, &origin))
                nearest_offer(nearest, town_key(kind, origin));
        }
}

static void add_works(const Works *works, SiteRecord *record) {
    for (size_t i = 0; i < works->lots.count; i++) {
        const Lot *lot = &works->lots.items[i];
        if (!is_wayside(lot->structure))
            structure_add_records(lot->structure, lot->origin, lot->turns, (int)i, record);
    }
    for (size_t i = 0; i < works->stretches.count; i++)
        site_add_link(record, works->stretches.items[i].from, works->stretches.items[i].to);
}

// Neighbours have different ones, while there are enough.
static Json town_title(const TownKind *kind, PlotPos plot) {
    enum { ROW = 7 };
    Json title = json_first(kind->settlement->titles);
    int64_t count = (int64_t)json_count(kind->settlement->titles);
    int64_t number = (int64_t)(kind->middle->habitat.seed >> 40) + plot.x + plot.z * ROW;
    for (int64_t i = count ? number - floor_div(number, count) * count : 0; i > 0; i--)
        title = json_next(title);
    return title;
}

static void describe_town(const TownKind *kind, SiteRecord *record) {
    BlockPos origin = record->key.origin;
    Works works = whole_plan(kind, plot_of(kind, origin), PLAN_TOWN);
    if (works.lots.count && block_equal(works.lots.items[0].origin, origin)) {
        record->key = town_key(kind, origin);
        add_works(&works, record);
        for (int heading = 0; heading < HEADINGS; heading++)
            site_add_link(record, origin, step_toward(origin, heading, kind->middle->structure.reach));
        structure_name_people(&kind->middle->structure, kind->middle->habitat.seed, record);
        site_give_title(record, town_title(kind, plot_of(kind, origin)));
    }
    works_deinit(&works);
}

// Of the roads that could be there, describes the one that is the record's site, or has it beside it.
static void describe_on_road(const TownKind *kind, PlotPos plot, PlanKind what, Region region, void *user) {
    SiteRecord *record = user;
    if (what == PLAN_TOWN) return;
    Works works = whole_plan(kind, plot, what);
    if (record->key.is_road && works.stretches.count &&
        block_equal(works.stretches.items[0].from, region.min)) {
        record->key = road_key(kind, &works);
        add_works(&works, record);
    }
    for (size_t i = 0; i < works.lots.count && !record->key.is_road; i++) {
        const Lot *lot = &works.lots.items[i];
        if (lot->definition != record->key.structure || !block_equal(lot->origin, region.min)) continue;
        record->key = wayside_key(lot);
        structure_add_records(lot->structure, lot->origin, lot->turns, 0, record);
        structure_name_people(lot->structure, kind->middle->habitat.seed, record);
    }
    works_deinit(&works);
}

void towns_describe_site(const Wilds *wilds, const WildStructure *which, SiteRecord *record) {
    const TownKind *kind = kind_with(wilds, which);
    BlockPos origin = record->key.origin;
    if (kind && which == kind->middle && !record->key.is_road) describe_town(kind, record);
    else if (kind) town_each_plan(kind, (Region){origin, origin}, describe_on_road, record);
}

bool towns_locate_part(const Wilds *wilds, const WildStructure *part, BlockPos *at) {
    const TownKind *kind = kind_with(wilds, part);
    SiteKey town;
    bool found = false;
    for (int nth = 0; kind && nth < MOST_ASKED && !found; nth++) {
        if (!wilds_nearest_site(&wilds->generator, kind->middle->habitat.definition, *at, nth, &town)) break;
        Works works = whole_plan(kind, plot_of(kind, town.origin), PLAN_TOWN);
        for (size_t i = 0; i < works.lots.count && !found; i++) {
            const Lot *lot = &works.lots.items[i];
            found = lot->definition == part->habitat.definition;
            if (found)
                *at = structure_place(lot->structure, lot->origin, lot->turns,
                                      lot->structure->part_of->entrance);
        }
        works_deinit(&works);
    }
    return found;
}
