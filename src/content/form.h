// form.h: the forms in forms/.
#pragma once
#include "content/content.h"

typedef struct Form {
    Definition definition;
} Form;
