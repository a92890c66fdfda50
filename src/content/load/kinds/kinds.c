// Every kind of definition: its folder, and what reads its files.
#include "content/crafting.h"
#include "content/cue.h"
#include "content/form.h"
#include "content/hint.h"
#include "content/load/loader.h"
#include "content/particle.h"
#include "content/rig/rig.h"

const KindInfo KINDS[KIND_COUNT] = {
    [KIND_BLOCK] = {"block", "blocks", sizeof(BlockType), loader_define_block, BLOCK_FIELDS},
    [KIND_ITEM] = {"item", "items", sizeof(Definition), loader_define_item, ITEM_FIELDS},
    [KIND_TAG] = {"tag", "tags", sizeof(Tag), loader_define_tag, TAG_FIELDS},
    [KIND_RIG] = {"rig", "rigs", sizeof(Rig), loader_define_rig, RIG_FIELDS},
    [KIND_COMPONENT] = {"component", "components", sizeof(Document), loader_define_component,
                        COMPONENT_FIELDS},
    [KIND_ENTITY] = {"entity", "entities", sizeof(EntityType), loader_define_entity, ENTITY_FIELDS},
    [KIND_ACTION] = {"action", "actions", sizeof(ModAction), loader_define_action, ACTION_FIELDS},
    [KIND_COMMAND] = {"command", "commands", sizeof(ModCommand), loader_define_command, COMMAND_FIELDS},
    [KIND_EFFECT] = {"effect", "effects", sizeof(Effect), loader_define_effect, EFFECT_FIELDS},
    [KIND_CUE] = {"cue", "cues", sizeof(Cue), loader_define_cue, CUE_FIELDS},
    [KIND_PARTICLE] = {"particle", "particles", sizeof(ParticleType), loader_define_particle,
                       PARTICLE_FIELDS},
    [KIND_MATERIAL] = {"material", "materials", sizeof(Substance), loader_define_material, MATERIAL_FIELDS},
    [KIND_RECIPE_KIND] = {"recipe_kind", "recipe_kinds", sizeof(RecipeKind), loader_define_recipe_kind,
                          RECIPE_KIND_FIELDS},
    [KIND_RECIPE] = {"recipe", "recipes", sizeof(CraftRecipe), loader_define_recipe, CRAFT_RECIPE_FIELDS},
    [KIND_FORM] = {"form", "forms", sizeof(Form), loader_define_form, FORM_FIELDS},
    [KIND_HINT] = {"hint", "hints", sizeof(Hint), loader_define_hint, HINT_FIELDS},
    [KIND_FEATURE] = {"feature", "features", sizeof(Document), loader_define_document, NULL},
    [KIND_STRUCTURE] = {"structure", "structures", sizeof(Document), loader_define_document, NULL},
    [KIND_ORE] = {"ore", "ores", sizeof(Document), loader_define_document, NULL},
    [KIND_BIOME] = {"biome", "biomes", sizeof(Document), loader_define_document, NULL},
    [KIND_CELL] = {"cell", "cells", sizeof(Document), loader_define_document, NULL},
    [KIND_WORLD] = {"world", "worlds", sizeof(Document), loader_define_document, NULL},
    [KIND_DIMENSION] = {"dimension", "dimensions", sizeof(Dimension), loader_define_dimension,
                        DIMENSION_FIELDS},
    [KIND_INSTANCE] = {"instance", "instances", sizeof(Document), loader_define_document, NULL},
    [KIND_NETWORK] = {"network", "networks", sizeof(Document), loader_define_document, NULL},
    [KIND_LOOT] = {"loot", "loot", sizeof(Document), loader_define_document, NULL},
    [KIND_SPAWN] = {"spawn", "spawns", sizeof(Document), loader_define_document, NULL},
    [KIND_SCHEDULE] = {"schedule", "schedules", sizeof(Document), loader_define_document, NULL},
    [KIND_COVEN] = {"coven", "covens", sizeof(Document), loader_define_document, NULL},
    [KIND_DIALOGUE] = {"dialogue", "dialogues", sizeof(Document), loader_define_document, NULL},
    [KIND_QUEST] = {"quest", "quests", sizeof(Document), loader_define_document, NULL},
    [KIND_IMPORT] = {"import", "imports", sizeof(Document), loader_define_document, NULL},
};

Kind loader_kind_of_path(const char *path) {
    size_t size = strcspn(path, "/");
    for (Kind kind = 0; path[size] && kind < KIND_COUNT; kind++)
        if (strlen(KINDS[kind].plural) == size && text_starts_with(path, KINDS[kind].plural)) return kind;
    return KIND_COUNT;
}
