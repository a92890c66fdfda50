// Finds the nearest structure or biome, by looking in wider and wider square rings.
#include "worldgen/towns/towns.h"

typedef struct {
    const Wilds *wilds;
    BlockPos from, nearest;
    int64_t distance; // Squared; negative until one is found.
} Search;

static void offer(Search *search, BlockPos at) {
    int64_t east = at.x - search->from.x, south = at.z - search->from.z;
    if (MAX(llabs(east), llabs(south)) > LOCATE_DISTANCE) return;
    if (search->distance >= 0 && east * east + south * south >= search->distance) return;
    search->nearest = at;
    search->distance = east * east + south * south;
}

static bool could_be_nearer(const Search *search, int64_t distance) {
    return distance <= LOCATE_DISTANCE &&
           (search->distance < 0 || distance <= 0 || distance * distance < search->distance);
}

void ring_place(int ring, int index, int *east, int *south) {
    int side = ring ? index / (2 * ring) : 0, along = ring ? index % (2 * ring) - ring : 0;
    BlockPos place = turned_offset((BlockPos){along, 0, -ring}, side); // From the north side.
    *east = (int)place.x;
    *south = (int)place.z;
}

static void look_for_biome(Search *search, const Biome *biome, int64_t x, int64_t z) {
    const Wilds *wilds = search->wilds;
    Land land = land_at(wilds, x, z);
    if (biome->layer <= LAYER_SEA) {
        bool wet = land.height < (float)wilds->sea_level - 1;
        bool marginal = biome->layer == LAYER_SEA ? !wet : wet || land.share > 0 || land.inland < 30;
        if (land.biome != biome || marginal) return;
        Line line = line_at(wilds, x, z);
        offer(search, (BlockPos){x, line_surface(wilds, &line).y + 1, z});
    } else if (land_nearest_biome(wilds, (Layer)biome->layer, land.climate) == biome) {
        Line line = line_at(wilds, x, z);
        for (const Hollow *hollow = line.hollows; hollow < line.hollows + line.hollow_count; hollow++)
            if ((int)hollow->layer == biome->layer && hollow->dry_from == hollow->floor &&
                hollow->roof - hollow->floor >= (biome->layer == LAYER_TUNNEL ? 2 : 18))
                offer(search, (BlockPos){x, hollow->floor, z});
    }
}

// The rings grow coarser as they widen, which keeps a search that finds nothing to 30,000 looks.
static void find_biome(Search *search, const Biome *biome) {
    enum { FINEST = 8, RINGS = 32 };
    for (int pitch = FINEST; pitch * RINGS <= LOCATE_DISTANCE; pitch *= 2)
        for (int ring = pitch == FINEST ? 0 : RINGS / 2 + 1;
             ring <= RINGS && could_be_nearer(search, ring * pitch); ring++)
            for (int i = 0; i < MAX(8 * ring, 1); i++) {
                int east, south;
                ring_place(ring, i, &east, &south);
                look_for_biome(search, biome, search->from.x + east * pitch, search->from.z + south * pitch);
            }
}

const char *wilds_biome(const Generator *generator, BlockPos at) {
    const Wilds *wilds = (const Wilds *)generator;
    Line line = line_at(wilds, at.x, at.z);
    const Biome *cave = NULL;
    for (const Hollow *hollow = line.hollows; hollow < line.hollows + line.hollow_count; hollow++)
        if (hollow->layer > LAYER_SEA && at.y >= hollow->floor && at.y <= hollow->roof)
            cave = land_nearest_biome(wilds, hollow->layer, line.land.climate);
    return (cave ? cave : line.biome)->id;
}

bool wilds_locate(const Generator *generator, const Definition *wanted, BlockPos *at) {
    const Wilds *wilds = (const Wilds *)generator;
    Search search = {wilds, *at, .distance = -1};
    const WildStructure *kind = wilds_structure(wilds, wanted);
    if (kind && kind->structure.part_of && kind->structure.part_of->role != PART_WAYSIDE)
        return towns_locate_part(wilds, kind, at);
    SiteKey site;
    if (wilds_nearest_site(generator, wanted, *at, 0, &site)) {
        search.nearest = site.origin;
        search.distance = 0;
    }
    for (size_t i = 0; i < wilds->biome_count; i++)
        if (text_equal(wilds->biome_list[i].id, wanted->id)) find_biome(&search, &wilds->biome_list[i]);
    if (search.distance >= 0) *at = search.nearest;
    return search.distance >= 0;
}
