// catalogue.h: the two panels that stand beside a form: the creative palette and the recipe book. Each fills
// the rectangle that it is given, which should be at least CATALOGUE_WIDTH wide, and returns
// true when the player has asked for `*click`. A Catalogue keeps its open tabs, and its index of the
// content.
#pragma once
#include "protocol/clicks/clicks.h"
#include "ui/widgets/widgets.h"

enum { CATALOGUE_WIDTH = 6 * UI_SLOT + UI_SCROLLBAR };

typedef struct Catalogue Catalogue;

NEVER_NULL Catalogue *catalogue_create(void);
void catalogue_destroy(Catalogue *catalogue); // Accepts NULL.
void catalogue_forget(Catalogue *catalogue);  // When the content changes. A new language is noticed.

bool catalogue_palette(Catalogue *catalogue, Ui *ui, Rect area, const Counter *counter, FormClick *click);
bool catalogue_book(Catalogue *catalogue, Ui *ui, Rect area, const Counter *counter, FormClick *click);
