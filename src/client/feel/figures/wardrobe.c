#include "client/feel/figures/wardrobe.h"

#include "client/feel/facets.h"

// The letters: s skin, r cheeks, m mouth, w and e eyes, h hair, c shirt, k scarf, t trousers, b leather,
// g brass, a armour. A capital is the shade of its small letter, and l, d and i are the lights of h, c and a.
static const uint32_t SKINS[] = {0xf2c29b, 0xfbdcc2, 0xe0a878, 0xc48a5a, 0x9c6540, 0x70452c, 0x4f3122};
static const uint32_t HAIRS[] = {0x7a4a28, 0x2e2630, 0xe6bc58, 0xc85a28, 0x4a3024,
                                 0xd8d8dc, 0xe682a8, 0x4a78c8, 0x4c9a6a};
static const uint32_t SHIRTS[] = {0xd9a032, 0xc8483c, 0x4f9a4a, 0x3c78c0, 0x8858b0,
                                  0xe888a4, 0x30a0a0, 0xece4d0, 0x444a58, 0xe0702c};
static const uint32_t SCARVES[] = {0xc8402f, 0xf0e2c0, 0xf0c848, 0xf08a3c, 0xf0d060,
                                   0xfaf0e6, 0xf07860, 0x3c78c0, 0xd84838, 0x2f7f86}; // To go with each.
static const uint32_t TROUSERS[] = {0x3f5f58, 0x3a4a78, 0x6e5238, 0x34343e,
                                    0x8a3c3c, 0xb8a478, 0x66743c, 0x7c8492};

// clang-format off
#define HEAD(eyes, low_eyes) {{10, 9, 9}, {0, 9, 0}, .top = 's', .bottom = 'S', .rows = { \
    "ssssssssss sssssssss ssssssssss", \
    "ssssssssss sssssssss ssssssssss", \
    "ssssssssss sssssssss ssssssssss", \
    "ssssssssss sssssssss ssssssssss", \
    eyes      " sssssssss ssssssssss", \
    low_eyes  " ssssSssss ssssssssss", \
    "srrssssrrs ssssSssss ssssssssss", \
    "ssssmmssss sssssssss ssssssssss", \
    "ssssssssss sssssssSS SSSSSSSSSS"}}
static const Patch HEADS[2] = {HEAD("swessssews", "swessssews"), HEAD("ssssssssss", "seessssees")};

static const Patch BODY = {{8, 9, 5}, {0, 9, 0}, .top = 'k', .bottom = 'T', .rows = {
    "kkkkkkkk kkkkk kkkkkkkk",
    "cKkkkkKc CCCCC CKKKKKKC",
    "ccCkkCcc ccccc cccccccc",
    "cdccKccc ccccc cccccccc",
    "cdcccccc ccccc cccccccc",
    "cccccccc ccccc cccccccc",
    "CccccccC CCCCC CccccccC",
    "bbbggbbb bbbbb bbbbbbbb",
    "CCcCCcCC CCCCC CCCCCCCC"}};
static const Patch ARM = {{3, 9, 3}, {0, 1.5F, 0}, .top = 'c', .bottom = 'S', .rows = {
    "ccc ccc ccc", "cdc cdc ccc", "ccc ccc ccc", "ccc ccc ccc", "CCC CCC CCC", "ddd ddd ddd",
    "SSS SSS SSS", "sss sss sss", "sSs sss sSs"}};
static const Patch LEG = {{4, 10, 4}, {0, 0.2F, 0}, .grown = -0.2F, .top = 'T', .bottom = 'B', .rows = {
    "TTTT TTTT TTTT", "tttt tttt tttt", "tttt tttt tttt", "tttt tttt tttt", "tTTt tttt tttt",
    "tttt tttt tttt", "BBBB BBBB BBBB", "bggb bbbb bbbb", "bbbb bbbb bbbb", "BBBB BBBB BBBB"}};

#define HAIR(...) {{10, 9, 9}, {0, 9, 0}, .grown = 0.4F, .top = 'h', .rows = {__VA_ARGS__}}
static const struct {
    Patch cap, extra;
} STYLES[] = {
    {.cap = HAIR("hhllhhhlhh hhllhhhhh hhhllhhhhh", // Tousled.
                 "hhhhhhhhHh hhhhhhlhh hhhhhhhlhh",
                 "HhH.HHH..H Hhhhhhhhh hhhhhhhhhh",
                 "H........H .HHHhhhhh hhhhhhhhhh",
                 ".......... ...H.Hhhh hhHhhhhHhh",
                 ".......... .....HHhh HhHhhHhHhH",
                 ".......... .......HH .HHHHHHHH."),
     {{4, 1, 4}, {1.5F, 10.4F, -1.5F}, .top = 'l', .rows = {"hhhh hhhh hhhh"}}},
    {.cap = HAIR("hhllhHllhh hhlllhhhh hhhllllhhh", // Long.
                 "hhhhH.Hhhh hhhhhhhhh hhhhhhhhhh",
                 "hhHH...HHh hhhhhhhhh hhhhhhhhhh",
                 "hH.......h hhhhhhhhh hhHhhhhHhh",
                 "H........H Hhhhhhhhh hhHhhhhHhh",
                 "H........H .HhhhHhhh hhHhhhhHhh",
                 ".......... .HhhhHhhh hhhhhhhhhh",
                 ".......... .HhhhHhhh hhhhHhhhhh",
                 ".......... ..HHHHhhh hhhhHhhhhh"),
     {{10, 4, 2}, {0, -0.4F, 3.9F}, .apart = true,
      .rows = {"HHHHHHHHHH hh hhhhHhhhhh", "HHHHHHHHHH hh hHhhHhhHhh", "HHHHHHHHHH Hh hHhhhhhHhh",
               ".HH.HH.HH. .H .HH.HH.HH."}}},
    {.cap = HAIR("hhhllllhhh hhlllhhhh hhhhllhhhh", // A ponytail.
                 "hhhhhhhHHh hhhhhhhhh hhhhhhhhhh",
                 "hhHHH....H Hhhhhhhhh hhhhhhhhhh",
                 "H........H H.HHhhhhh hhhhhhhhhh",
                 ".......... H....Hhhh hhhhhhhhhh",
                 ".......... .....HHhh HhhhhhhhhH",
                 ".......... .......HH .HHHHHHHH."),
     {{3, 9, 3}, {0, 8, 6.4F}, .top = 'l', .bottom = 'H', .apart = true,
      .rows = {"hhh khh hlh", "hhh khh hlh", "HHH Hhh hhh", "HHH Hhh hhh", "HHH Hhh hhH", "HHH Hhh hhH",
               "HHH Hhh hhh", "HHH HHh Hhh", "HHH HHH HHH"}}},
    {.cap = HAIR("hllhhhhllh hhllllhhh hhllhhllhh", // A bob.
                 "hhhhhhhhhh hhhhhhhhh hhhhhhhhhh",
                 "hHHHHHHHHh hhhhhhhhh hhhhhhhhhh",
                 "h........h hhhhhhhhh hhhhhhhhhh",
                 "H........H hhhhhhhhh hhhhhhhhhh",
                 "H........H hhhhhhhhh hhhhhhhhhh",
                 "H........H Hhhhhhhhh hhhhhhhhhh",
                 ".......... .HHHHHHHH HHHHHHHHHH")},
    {.cap = HAIR("hhhlHHlhhh hhllhhhhh hhhhllhhhh", // A topknot.
                 "hhHH..HHhh hhhhhhhhh hhhhhhhhhh",
                 "H........H HHhhhhhhh hhhhhhhhhh",
                 ".......... ..HHhhhhh hhhhhhhhhh",
                 ".......... .....Hhhh hhhhhhhhhh",
                 ".......... ......HHH HHHHHHHHHH"),
     {{4, 3, 4}, {0, 12.4F, 1.5F}, .top = 'l', .rows = {"hlhh hlhh hhlh", "hhhh hhhh hhhh", "kkkk kkkk kkkk"}}},
    {.cap = {{10, 9, 9}, {0, 9, 0}, .grown = 0.9F, .top = 'h', .rows = { // Curls.
                 "hlhHhlhHlh hlhHhlhHh hlhHhlhHhl",
                 "HhhlhHhlhH Hhhlhhhlh hHhlhHhlhH",
                 "hH.H..H.Hh hlhHhlhHh lhHhlhHhlh",
                 "H........H HhHhHhhlh hlhHhlhHhl",
                 ".......... .H.H.HlhH hHhlhHhlhH",
                 ".......... .....HhHh HhHhHhHhHh",
                 ".......... ......H.H .H.HH.HH.H"}}},
    {.cap = HAIR("hhhllhhhhh hhllhhhhh hhhllhhhhh", // A beard.
                 "HH......HH Hhhhhhhhh hhhhhhhhhh",
                 "..HH..HH.. .Hhhhhhhh hhhhhhhhhh",
                 ".......... ..hHHhhhh hhhhhhhhhh",
                 ".......... ..h..Hhhh hhhhhhhhhh",
                 ".......... ..h...HHH HHHHHHHHHH",
                 "h..hhhh..h hhh...... ..........",
                 "hhhH..Hhhh hhhH..... ..........",
                 "HhhhhhhhhH HHHH..... ..........")},
    {.cap = {{10, 1, 9}, {0, 6.6F, 0}, .grown = 0.05F, .rows = {"..HH..HH.. ......... .........."}}}, // Bald.
};

static const Patch HELMET = {{10, 7, 9}, {0, 9, 0}, .grown = 1, .top = 'a', .rows = {
    "aiiaiiaaaa aiiaaaaaa aaaaiiaaaa",
    "aaaaiiaaaa aaaaaaaaa aaaaiiaaaa",
    "AAAAAAAAAA AAAAAAAAA AAAAAAAAAA",
    "a...AA...a aaaaaaaaa aaaaaaaaaa",
    "A........A aaiaaaaaa aaaaaaaaaa",
    ".......... AaaaAaaaa aaaaaaaaaa",
    ".......... .AAA.AAAA AAAAAAAAAA"}};
static const Patch CUIRASS = {{8, 8, 5}, {0, 8.6F, 0}, .grown = 0.45F, .rows = {
    "aa....aa aaaaa aaaaaaaa",
    "aiA..Aaa aaaaa aiaaaaaa",
    "aiaAAaaa aaaaa aiaaaaaa",
    "aaaaiaaa aaaaa aaaaaaaa",
    "AaaaiaaA aaaaa aaaaaaaa",
    "AAAAAAAA AAAAA AAAAAAAA",
    "aaaaaaaa aaaaa aaaaaaaa",
    "AAAggAAA AAAAA AAAAAAAA"}};
static const Patch PAULDRON = {{3, 3, 3}, {0, 1.5F, 0}, .grown = 0.5F, .top = 'i', .rows = {
    "aia aia aia", "aaa aaa aaa", "AAA AAA AAA"}};
static const Patch GREAVE = {{4, 6, 4}, {0, 0, 0}, .grown = 0.05F, .rows = {
    "AAAA AAAA AAAA", "aiaA aaaa aaaA", "aaaA aaaa aaaA", "AAAA AAAA aaaA", "aiiA aaaa aaaA", "aaaA aaaa aaaA"}};
static const Patch BOOT = {{4, 4, 4}, {0, -5.8F, 0}, .grown = 0.3F, .bottom = 'A', .rows = {
    "iiii iiii iiii", "aaaa aaaa aaaa", "aiaa aaaa aaaa", "AAAA AAAA AAAA"}};
// clang-format on

static const struct {
    const uint32_t *colors;
    int count;
} CHOICES[LOOK_PARTS] = {
    [LOOK_SKIN] = {SKINS, COUNT_OF(SKINS)},           [LOOK_HAIR] = {HAIRS, COUNT_OF(HAIRS)},
    [LOOK_HAIR_STYLE] = {NULL, COUNT_OF(STYLES)},     [LOOK_SHIRT] = {SHIRTS, COUNT_OF(SHIRTS)},
    [LOOK_TROUSERS] = {TROUSERS, COUNT_OF(TROUSERS)},
};

static Color rgb(uint32_t hex) {
    return (Color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 255};
}

int look_choices(LookPart part) { return CHOICES[part].count; }

Color look_swatch(LookPart part, int choice) {
    return CHOICES[part].colors ? rgb(CHOICES[part].colors[choice % CHOICES[part].count]) : (Color){0};
}

Outfit wardrobe_outfit(Look look, unsigned worn, bool blinking, Limb limb) {
    const Patch *cap = &STYLES[look.parts[LOOK_HAIR_STYLE] % COUNT_OF(STYLES)].cap;
    const Patch *extra = &STYLES[look.parts[LOOK_HAIR_STYLE] % COUNT_OF(STYLES)].extra;
    bool helmet = worn >> WORN_HEAD & 1, chest = worn >> WORN_CHEST & 1;
    if (!extra->size[0] || (helmet && !extra->apart)) extra = NULL;
    if (limb == LIMB_HEAD)
        return (Outfit){{&HEADS[blinking], cap, helmet ? &HELMET : NULL, extra}, {[2] = WORN_HEAD}};
    if (limb == LIMB_BODY) return (Outfit){{&BODY, chest ? &CUIRASS : NULL}, {[1] = WORN_CHEST}};
    if (limb <= LIMB_LEFT_ARM) return (Outfit){{&ARM, chest ? &PAULDRON : NULL}, {[1] = WORN_CHEST}};
    return (Outfit){{&LEG, worn >> WORN_LEGS & 1 ? &GREAVE : NULL, worn >> WORN_FEET & 1 ? &BOOT : NULL},
                    {[1] = WORN_LEGS, [2] = WORN_FEET}};
}

// Shades lean to purple and lights to yellow, as in the blocks' pictures.
static void add_tones(Palette *palette, int mark, int light, Color color) {
    palette->of[mark] = color;
    palette->of[mark - 'a' + 'A'] = color_blend(color, rgb(0x38203c), mark == 's' ? 0.14F : 0.26F);
    if (light) palette->of[light] = color_blend(color, rgb(0xfff6dc), 0.24F);
}

Palette wardrobe_palette(Look look) {
    Color skin = look_swatch(LOOK_SKIN, look.parts[LOOK_SKIN]);
    Palette palette = {{['w'] = rgb(0xfaf8f4),
                        ['e'] = rgb(0x281e2c),
                        ['g'] = rgb(0xeec458),
                        ['r'] = color_blend(skin, rgb(0xf0606a), 0.3F),
                        ['m'] = color_blend(skin, rgb(0x8c2434), 0.55F)}};
    add_tones(&palette, 's', 0, skin);
    add_tones(&palette, 'h', 'l', look_swatch(LOOK_HAIR, look.parts[LOOK_HAIR]));
    add_tones(&palette, 'c', 'd', look_swatch(LOOK_SHIRT, look.parts[LOOK_SHIRT]));
    add_tones(&palette, 'k', 0, rgb(SCARVES[look.parts[LOOK_SHIRT] % COUNT_OF(SCARVES)]));
    add_tones(&palette, 't', 0, look_swatch(LOOK_TROUSERS, look.parts[LOOK_TROUSERS]));
    add_tones(&palette, 'b', 0, rgb(0x7a4e30));
    return palette;
}

void wardrobe_plate(Palette *palette, Color armour) {
    Color polished = {(uint8_t)MIN(armour.r * 9 / 8, 255), (uint8_t)MIN(armour.g * 9 / 8, 255),
                      (uint8_t)MIN(armour.b * 6 / 5, 255), 255};
    palette->of['a'] = polished;
    palette->of['A'] = color_blend(polished, rgb(0x28284c), 0.38F);
    palette->of['i'] = color_blend(polished, rgb(0xffffff), 0.55F);
}
