// Remembers the plans of towns and roads, and finds those near a place.
#include "worldgen/towns/towns.h"

enum { MOST_REMEMBERED = 2048 }; // Then all are forgotten. They are some 10 MB.

typedef struct {
    PlotPos plot;
    int64_t what;
} PlanKey;

typedef struct {
    bool placed;
    BlockPos origin;
    Works works;
} Plan;

PlotPos plot_of(const TownKind *kind, BlockPos at) {
    int spacing = kind->middle->structure.spacing;
    return (PlotPos){floor_div(at.x - kind->corner.x, spacing), floor_div(at.z - kind->corner.z, spacing)};
}

Region plot_region(const TownKind *kind, PlotPos plot) {
    int spacing = kind->middle->structure.spacing;
    BlockPos min = {kind->corner.x + plot.x * spacing, 0, kind->corner.z + plot.z * spacing};
    return (Region){min, {min.x + spacing - 1, 0, min.z + spacing - 1}};
}

void town_forget(TownKind *kind) {
    for (size_t i = 0; i < kind->plans.entries.count; i++)
        works_deinit(&((Plan *)kind->plans.entries.items[i].pointer)->works);
    map_deinit_freeing(&kind->plans);
    kind->plans = (Map){0};
}

static Plan make_plan(const TownKind *kind, PlanKey key) {
    Plan plan = {0};
    if (key.what == PLAN_PLACE) plan.placed = place_find(kind, key.plot, &plan.origin);
    else if (key.what != PLAN_TOWN) road_lay_out(kind, key.plot, (int)key.what, &plan.works);
    else if (town_place(kind, key.plot, &plan.origin)) town_lay_out(kind, plan.origin, &plan.works);
    return plan;
}

// Returns with the lock held. It is not held while planning, since one plan asks for others; two threads that
// make the same plan at once make it alike.
static const Plan *lock_plan(const TownKind *shared, PlanKey key) {
    TownKind *kind = (TownKind *)shared; // Only what it remembers is changed.
    mutex_lock(kind->lock);
    const Plan *known = map_get(&kind->plans, VALUE_KEY(key));
    if (known) return known;
    mutex_unlock(kind->lock);
    Plan plan = make_plan(kind, key);
    mutex_lock(kind->lock);
    if (kind->plans.entries.count >= MOST_REMEMBERED) town_forget(kind);
    MapEntry *entry = map_insert(&kind->plans, VALUE_KEY(key));
    if (entry->pointer) works_deinit(&plan.works);
    else entry->pointer = mem_copy(&plan, sizeof plan);
    return entry->pointer;
}

bool town_place(const TownKind *kind, PlotPos plot, BlockPos *origin) {
    const Plan *plan = lock_plan(kind, (PlanKey){plot, PLAN_PLACE});
    bool placed = plan->placed;
    *origin = plan->origin;
    mutex_unlock(kind->lock);
    return placed;
}

void town_works(const TownKind *kind, PlotPos plot, PlanKind what, Region region, Works *out) {
    works_add_within(out, &lock_plan(kind, (PlanKey){plot, what})->works, region);
    mutex_unlock(kind->lock);
}

static void visit_road(const TownKind *kind, PlotPos plot, int heading, Region region, PlanVisit visit,
                       void *user) {
    Region own = plot_region(kind, plot);
    Region box = {own.min, step_toward(own.max, heading, own.max.x - own.min.x)};
    BlockPos from, to;
    if (!regions_meet_in_plan(box, region) || !town_place(kind, plot, &from) ||
        !town_place(kind, plot_beside(plot, heading), &to))
        return;
    if (heading == EAST) {
        box.min.x = from.x;
        box.max.x = to.x;
    } else {
        box.min.z = from.z;
        box.max.z = to.z;
    }
    if (regions_meet_in_plan(box, region)) visit(kind, plot, (PlanKind)heading, region, user);
}

void town_each_plan(const TownKind *kind, Region region, PlanVisit visit, void *user) {
    PlotPos first = plot_of(kind, region.min), last = plot_of(kind, region.max);
    for (int64_t x = first.x - 1; x <= last.x; x++)
        for (int64_t z = first.z - 1; z <= last.z; z++) {
            PlotPos plot = {x, z};
            BlockPos origin;
            if (x >= first.x && z >= first.z && town_place(kind, plot, &origin) &&
                regions_meet_in_plan(town_extent(kind, origin), region))
                visit(kind, plot, PLAN_TOWN, region, user);
            for (int heading = EAST; heading <= SOUTH && kind->settlement->roads; heading++)
                visit_road(kind, plot, heading, region, visit, user);
        }
}

static void gather(const TownKind *kind, PlotPos plot, PlanKind what, Region region, void *works) {
    town_works(kind, plot, what, region, works);
}

void towns_gather(const Wilds *wilds, const TownKind *before, Region region, Works *out) {
    for (size_t i = 0; i < wilds->town_count && &wilds->towns[i] != before; i++)
        town_each_plan(&wilds->towns[i], region, gather, out);
}

bool towns_meet(const Wilds *wilds, const TownKind *before, Region region) {
    Works works = {0};
    towns_gather(wilds, before, region, &works);
    bool any = works.stretches.count || works.lots.count;
    works_deinit(&works);
    return any;
}
