// Gathers each kind of settlement with its parts, in the blocks of each biome.
#include "worldgen/towns/towns.h"

// A later mod's parts take the lots that are left, so that adding one moves nobody's house. A mod's own go
// from the middle outward.
static void gather_parts(Wilds *wilds, TownKind *kind) {
    kind->parts = arena_push(&wilds->generator.arena, wilds->structure_count, sizeof(WildStructure *));
    for (const WildStructure *part = wilds->structures; part < wilds->structures + wilds->structure_count;
         part++) {
        const PartOf *of = part->structure.part_of;
        if (!of || of->settlement != kind->middle->habitat.definition) continue;
        size_t place = kind->part_count++;
        for (; place &&
               text_equal(kind->parts[place - 1]->habitat.definition->mod, part->habitat.definition->mod) &&
               kind->parts[place - 1]->structure.part_of->away > of->away;
             place--)
            kind->parts[place] = kind->parts[place - 1];
        kind->parts[place] = part;
    }
}

static const Style *make_style(const TownKind *kind, Json swap, Arena *arena) {
    Style *style = arena_push(arena, 1, sizeof *style);
    style->middle = structure_restyled(&kind->middle->structure, swap, arena);
    style->parts = arena_push(arena, kind->part_count, sizeof(Structure *));
    for (size_t i = 0; i < kind->part_count; i++)
        style->parts[i] = structure_restyled(&kind->parts[i]->structure, swap, arena);
    return style;
}

static void make_styles(Wilds *wilds, TownKind *kind) {
    Generator *generator = &wilds->generator;
    const Style *plain = make_style(kind, (Json){0}, &generator->arena);
    kind->styles = arena_push(&generator->arena, wilds->biome_count, sizeof(Style *));
    for (size_t i = 0; i < wilds->biome_count; i++) kind->styles[i] = plain;
    JSON_EACH(written, kind->settlement->styles) {
        const Style *style = make_style(kind, json_get(written, "swap"), &generator->arena);
        JSON_EACH(id, json_get(written, "biomes")) {
            const Definition *biome = registry_find(&generator->content->registries[KIND_BIOME],
                                                    json_owner(id), json_string(id), &(Error){0});
            for (size_t i = 0; biome && i < wilds->biome_count; i++)
                if (text_equal(wilds->biome_list[i].id, biome->id)) kind->styles[i] = style;
        }
    }
}

void towns_prepare(Wilds *wilds) {
    wilds->towns = arena_push(&wilds->generator.arena, wilds->structure_count, sizeof(TownKind));
    for (WildStructure *middle = wilds->structures; middle < wilds->structures + wilds->structure_count;
         middle++) {
        if (!middle->structure.settlement) continue;
        TownKind *kind = &wilds->towns[wilds->town_count++];
        *kind = (TownKind){wilds, middle, middle->structure.settlement, .first_heading = HEADINGS,
                           .lock = mutex_create()};
        gather_parts(wilds, kind);
        make_styles(wilds, kind);
        if (middle->structure.near_start[1]) places_promise(kind, middle);
    }
}

void towns_release(Generator *generator) {
    Wilds *wilds = (Wilds *)generator;
    for (size_t i = 0; i < wilds->town_count; i++) {
        town_forget(&wilds->towns[i]);
        mutex_destroy(wilds->towns[i].lock);
    }
}

const TownKind *town_kind_of(const Wilds *wilds, const Definition *middle) {
    for (size_t i = 0; i < wilds->town_count; i++)
        if (wilds->towns[i].middle->habitat.definition == middle) return &wilds->towns[i];
    return NULL;
}
