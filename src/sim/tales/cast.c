// Finding the people, places and things that a tale names.
#include "sim/tales/cast.h"

#include <stdio.h>

#include "entity/inventory.h"
#include "entity/parts/tales/interactive.h"
#include "sim/population/population.h"
#include "sim/tales/state.h"

enum { MOST_DEPTH = 48, MOST_STEPS = 10000 };
#define FACTS "#facts" // The subject of their notes. No RefID looks like it.

static bool is_word(Json role, const char *word) { return text_equal(json_string(role), word); }

Entity *cast_entity(const Cast *cast, Json role) {
    if (is_word(role, "player")) return cast->player ? cast->player->entity : NULL;
    if (is_word(role, "speaker")) return cast->speaker && !cast->speaker->destroyed ? cast->speaker : NULL;
    return json_exists(role) ? address_entity(cast->sim, role, cast->speaker) : NULL;
}

bool cast_locate(const Cast *cast, Json role, Location *out) {
    if (!is_word(role, "player") && !is_word(role, "speaker"))
        return json_exists(role) && address_find(cast->sim, role, cast->speaker, out, &(Error){0});
    const Entity *entity = cast_entity(cast, role);
    if (entity) *out = entity_location(entity);
    return entity != NULL;
}

const char *cast_name(const Entity *entity) {
    const Components *parts = &entity->components;
    if (parts->label && *parts->label->text) return parts->label->text;
    return parts->interactive && parts->interactive->title ? parts->interactive->title
                                                           : entity->type->definition.id;
}

void tale_read(Json object, const Field *table, void *target) {
    Problems reported_on_loading = {0};
    fields_read(object, table, target, &reported_on_loading);
    problems_deinit(&reported_on_loading);
}

const void *tale_definition(const Content *content, Kind kind, Json id) {
    if (!json_exists(id)) return NULL;
    return registry_find(&content->registries[kind], json_owner(id), json_string(id), &(Error){0});
}

StateId tale_item(const Content *content, Json id) {
    return json_exists(id) ? content_item(content, json_owner(id), json_string(id), &(Error){0}) : STATE_NONE;
}

const Definition *sort_find(const Content *content, Kind kind, Json id, Error *err) {
    const char *name = json_string(id), *mod = json_owner(id);
    if (content_kind_of(content, name) == KIND_TAG)
        return registry_find(&content->registries[KIND_TAG], mod, name, err);
    const Definition *found = registry_find(&content->registries[kind], mod, name, err);
    return found ? found : registry_find(&content->registries[KIND_TAG], mod, name, &(Error){0});
}

bool sort_includes(const Content *content, const Definition *sort, const Definition *member) {
    if (!sort || !member) return false;
    return sort == member ||
           (content_kind_of(content, sort->id) == KIND_TAG && content_has_tag((const Tag *)sort, member));
}

static bool is_of_sort(const Content *content, ItemStack stack, const Definition *sort) {
    return sort_includes(content, sort, content_definition(content, KIND_ITEM, stack.item));
}

// What is on the cursor or being worn is still the player's.
int64_t cast_carried(const Cast *cast, const Definition *sort) {
    int64_t count = 0;
    for (int kind = 0; cast->player && kind < INVENTORY_KINDS; kind++) {
        const Inventory *inventory = components_inventory(&cast->player->entity->components, kind);
        for (int slot = 0; inventory && slot < inventory->slots; slot++)
            if (is_of_sort(cast->sim->content, inventory->stacks[slot], sort))
                count += inventory->stacks[slot].count;
    }
    return count;
}

void cast_take(const Cast *cast, const Definition *sort, int count) {
    if (!cast->player) return;
    for (int kind = 0; kind < INVENTORY_KINDS; kind++) {
        Inventory *inventory = components_inventory(&cast->player->entity->components, kind);
        for (int slot = 0; inventory && slot < inventory->slots; slot++)
            if (is_of_sort(cast->sim->content, inventory->stacks[slot], sort))
                count -= inventory_take(inventory, slot, count).count;
    }
    sim_touch(cast->sim, cast->player->entity);
}

void cast_tell_of_gain(const Player *player, ItemStack stack) {
    view_send_happening(player->sim, player->place,
                        (Happening){HAPPEN_PICK_UP, player->entity->position, .item = stack.item,
                                    .puppet = player->puppet->id, .strength = (float)stack.count},
                        NULL);
}

void cast_give(const Cast *cast, ItemStack stack) {
    if (!stack.item || !stack.count) return;
    cast_tell_of_gain(cast->player, stack);
    loose_hand_over(cast->sim, cast->player, stack);
}

Entity *cast_spawn(const Cast *cast, const EntityType *type, Location at, Json components, int nth) {
    static const float GOLDEN_ANGLE = 137.5F, SPACING = 0.8F;
    if (json_exists(json_get(type->components, "player"))) return NULL;
    Vec3 aside = glms_vec3_scale(look_direction(GOLDEN_ANGLE * (float)nth, 0), SPACING * sqrtf((float)nth));
    at.position = position_moved(at.position, aside);
    return population_spawn(cast->sim, type, NULL, at, components, &(Error){0});
}

char *flag_full_name(const char *mod, const char *name) {
    return strchr(name, '.') || !mod ? mem_copy_text(name) : text_join(mod, ".", name);
}

int fact_get(const Sim *sim, const char *name) {
    const char *text = notes_get(&sim->notes, GAME_BOOK, FACTS, name);
    int64_t value = 0;
    return text && text_to_integer(text, &value) ? (int)CLAMP(value, 0, FLAG_MAX) : 0;
}

void fact_set(Sim *sim, const char *name, int to) {
    char text[16];
    snprintf(text, sizeof text, "%d", MIN(to, FLAG_MAX));
    notes_set(&sim->notes, GAME_BOOK, FACTS, name, to > 0 ? text : NULL);
}

Journal *cast_journal(const Cast *cast) {
    entities_touch(&cast->sim->entities, cast->player->entity);
    return components_add(&cast->player->entity->components, COMPONENT_JOURNAL);
}

bool tales_descend(Sim *sim) {
    struct Tales *tales = sim->tales;
    if (!tales->depth) tales->steps = 0;
    if (tales->depth < MOST_DEPTH && tales->steps < MOST_STEPS) {
        tales->depth++;
        tales->steps++;
        return true;
    }
    if (!tales->has_warned)
        log_line("conditions, effects or signals call on one another without end; the limit is %d deep and "
                 "%d in all",
                 MOST_DEPTH, MOST_STEPS);
    tales->has_warned = true;
    return false;
}

void tales_ascend(Sim *sim) { sim->tales->depth--; }
