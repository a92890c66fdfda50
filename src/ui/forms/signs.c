// Each sign is rows of letters, which stand for the colours below. A space is clear.
#include "ui/forms/parts.h"

enum { MOST_ROWS = 24 };

static const Color PALETTE[128] = {
    ['#'] = {252, 243, 222, 255}, ['-'] = {200, 180, 154, 255}, ['r'] = {222, 72, 36, 255},
    ['o'] = {250, 146, 44, 255},  ['y'] = {255, 222, 112, 255}, ['b'] = {140, 204, 240, 255},
    ['g'] = {104, 168, 84, 255},  ['d'] = {58, 108, 60, 255},
};

// clang-format off
static const char *const PICTURES[SIGNS][MOST_ROWS + 1] = {
    [SIGN_HEAD] = {
        "   ######   ",
        " ########## ",
        " ########## ",
        "############",
        "############",
        "###  ##  ###",
        "###  ##  ###",
        "###      ###",
        "###      ###",
        " ##      ## "},
    [SIGN_CHEST] = {
        " ####    #### ",
        "######  ######",
        "##############",
        "##############",
        "## ######## ##",
        "   ########   ",
        "   ########   ",
        "   ########   ",
        "   ########   ",
        "   ########   ",
        "   ########   ",
        "    ######    "},
    [SIGN_LEGS] = {
        "##########",
        "##########",
        "##########",
        "##########",
        "####  ####",
        "####  ####",
        "####  ####",
        "####  ####",
        "####  ####",
        "###    ###",
        "###    ###",
        "###    ###"},
    [SIGN_FEET] = {
        "  ####  ####  ",
        "  ####  ####  ",
        "  ####  ####  ",
        "  ####  ####  ",
        "  ####  ####  ",
        " #####  ##### ",
        "######  ######",
        "######  ######"},
    [SIGN_ARROW] = {
        "              ##      ",
        "              ###     ",
        "              ####    ",
        "              #####   ",
        "####################  ",
        "##################### ",
        "######################",
        "######################",
        "####################- ",
        "--------------#####-  ",
        "              ####-   ",
        "              ###-    ",
        "              ##-     ",
        "              --      "},
    [SIGN_FLAME] = {
        "      r     ",
        "     rr     ",
        "    rrr     ",
        "    rorr  r ",
        "   rroorrrr ",
        " r rooorror ",
        " rrrooooorrr",
        "rrooooyooorr",
        "roooyyyyooor",
        "rooyyyyyyoor",
        "rooyy##yyoor",
        "rrooy##yoorr",
        " rrooyyoorr ",
        "   rrrrrr   "},
    [SIGN_BUBBLES] = {
        "  bbb       ",
        " b#  b      ",
        " b   b   b  ",
        " b   b      ",
        "  bbb       ",
        "       bb   ",
        "      b# b  ",
        "      b  b  ",
        " #b    bb   ",
        " bb         ",
        "          #b",
        "   bb     bb",
        "  b# b      ",
        "  b  b      ",
        "   bb   b   ",
        "            ",
        "b     #b    ",
        "      bb    ",
        "   b      b ",
        "      b     "},
    [SIGN_BIN] = {
        "    ####    ",
        "############",
        "------------",
        "            ",
        " ########## ",
        " ## #### ## ",
        " ## #### ## ",
        " ## #### ## ",
        " ## #### ## ",
        " ## #### ## ",
        " ########## ",
        "  --------  "},
    [SIGN_BOOK] = {
        " ddgggggggg",
        "dddgggggggg",
        "dddggyyyygg",
        "dddgggggggg",
        "dddggyyyygg",
        "dddgggggggg",
        "dddgggggggg",
        "dddgggggggg",
        "dd########-",
        "dd-----r---",
        " ddddddrddd",
        "       r   "},
};
// clang-format on

Rect sign_size(Sign sign) {
    int rows = 0;
    while (PICTURES[sign][rows]) rows++;
    return (Rect){0, 0, (int)strlen(PICTURES[sign][0]), rows};
}

void paint_sign(Painter *painter, Rect rect, Sign sign, Color color) {
    Rect size = sign_size(sign), place = rect_centred(rect, size.width, size.height);
    for (int y = 0; y < size.height; y++) {
        const char *row = PICTURES[sign][y];
        for (int x = 0, run = 0; row[x]; x += run) {
            run = (int)strspn(row + x, (const char[]){row[x], '\0'});
            if (row[x] != ' ')
                paint_rect(painter, place.x + x, place.y + y, run, 1, color.a ? color : PALETTE[(int)row[x]]);
        }
    }
}
