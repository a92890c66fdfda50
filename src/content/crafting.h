// crafting.h: recipes and their kinds.
#pragma once
#include "content/content.h"

typedef struct RecipeKind {
    Definition definition;
} RecipeKind;

typedef struct CraftRecipe {
    Definition definition;
} CraftRecipe;
