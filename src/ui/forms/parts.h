// parts.h: how a form's widgets are laid out and how they look, on its screen and on the HUD alike.
#pragma once
#include "client/forms.h"
#include "ui/widgets/widgets.h"

enum { RULE_ROOM = 8 }; // Above a player's inventory, to set it off from what comes before.

typedef struct {
    Painter *painter;
    const Lang *lang;
    const Client *client;
    ShownForm shown;
    Rect rects[FORM_MAX_WIDGETS + 1]; // By widget.
} Sheet;

// layout.c
void sheet_measure(Sheet *sheet);          // Gives each rectangle its size,
void sheet_place(Sheet *sheet, Rect room); // and then its place.
Rect sheet_slot_rect(const Sheet *sheet, int slot);
Rect sheet_arrow_rect(const Sheet *sheet);        // Between the grid and its result.
char *sheet_text(const Sheet *sheet, int widget); // In the player's language. Free the result.

// looks.c
void sheet_paint(const Sheet *sheet, int widget); // If it is a label, a picture or a progress.
// Its head turns toward x, y.
void sheet_paint_figure(const Sheet *sheet, int widget, int x, int y, double seconds);
void sheet_paint_hint(const Sheet *sheet, int slot); // For while it is empty.

// signs.c: small pictures that every form can count on.
typedef enum {
    SIGN_HEAD, // These four in the order of WornOn.
    SIGN_CHEST,
    SIGN_LEGS,
    SIGN_FEET,
    SIGN_ARROW, // And these three in that of GaugeShape.
    SIGN_FLAME,
    SIGN_BUBBLES,
    SIGN_BIN,
    SIGN_BOOK,
    SIGNS
} Sign;

static inline Sign sign_of_gauge(GaugeShape shape) { return SIGN_ARROW + (shape - GAUGE_ARROW); }
Rect sign_size(Sign sign);
// In the middle of the rectangle. A clear colour means its own colours.
void paint_sign(Painter *painter, Rect rect, Sign sign, Color color);

#define COLOR_ETCHED ((Color){14, 8, 6, 150}) // A gauge that is empty.
#define COLOR_HINT ((Color){252, 243, 222, 40})
