#include "ui/text/fold.h"

enum { ACCENTED_FIRST = 0xC0, ACCENTED_END = 0x180, CYRILLIC_YO = 0x451, CYRILLIC_YE = 0x435 };

// The plain letter under each accented one, or a dot.
static const char PLAIN[ACCENTED_END - ACCENTED_FIRST + 1] =
    "aaaaaa.ceeeeiiii.nooooo.ouuuuy..aaaaaa.ceeeeiiii.nooooo.ouuuuy.y"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk.lllllll"
    "lllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz.";

static const struct {
    uint32_t first, last, to_small;
} CAPITALS[] = {{'A', 'Z', 0x20},     {0xC0, 0xD6, 0x20},   {0xD8, 0xDE, 0x20},   {0x152, 0x152, 1},
                {0x391, 0x3AB, 0x20}, {0x400, 0x40F, 0x50}, {0x410, 0x42F, 0x20}, {0x490, 0x490, 1}};

static uint32_t fold(uint32_t letter) {
    if (letter >= ACCENTED_FIRST && letter < ACCENTED_END && PLAIN[letter - ACCENTED_FIRST] != '.')
        return (uint32_t)PLAIN[letter - ACCENTED_FIRST];
    for (size_t i = 0; i < COUNT_OF(CAPITALS); i++)
        if (letter >= CAPITALS[i].first && letter <= CAPITALS[i].last) letter += CAPITALS[i].to_small;
    if (letter == CYRILLIC_YO) return CYRILLIC_YE;
    return letter == '_' ? ' ' : letter;
}

void text_add_folded(Text *out, const char *text) {
    while (*text) text_add_code_point(out, fold(utf8_next(&text)));
}
