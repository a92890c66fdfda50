"""What animals and monsters give, and what is made of it."""

from beasts.colours import BONE, CHESTNUT, FLEECE, FLESH, RUSSET, TAN
from canvas import Tile
from outline import outlined
from palette import (CAST_BRONZE, EMERALD, GOLD, ORANGE, PALE, RED, SAND, STEEL, STRAW, WHITTLED,
                     Ramp)
from things.armour import _BOOTS, _CHESTPLATE, _HELMET, _LEGGINGS
from things.devices import _bucket
from things.kitchen import _bowl, _icon
from things.particles import _GREY, _doubled

_DARK_RAW = CHESTNUT[:1] + RED[:3] + FLESH[1:2]
_ROAST = CHESTNUT[:1] + CHESTNUT[2:] + STRAW[4:5]

_STEAK = """
    ......eeedd...
    ....ee33332dc.
    ..ee33d33322c.
    .e3333d32222c.
    e3323dd2d222c.
    e332d322d221b.
    d33d322221cb..
    d22222211cb...
    c122211cbb....
    .b111cbb......
    ..bbbb........
"""
_CHOP = """
    .....eeedd..
    ...ee44433c.
    ..e44433332c
    ..e43343322c
    .e433332222c
    .d33322221b.
    .d3322211b..
    .EE2211bb...
    EFD1bbb.....
    DC..........
"""
_JOINT = """
    .......4443..
    .....44d33321
    ....44d333221
    ...4333332221
    ...3333222211
    ...332222211.
    ...22222111..
    ...FE2111....
    ..FED........
    FFED.........
    EED..........
    .DC..........
"""
_RIBS = """
    ..F..F..F....
    ..E..E..E..F.
    .eDeeDeeDddE.
    e4344344333Dc
    433233233232c
    332232232221.
    322122122111.
    .2111111110..
"""
_FOWL = """
    ...........FE
    ...44443..FED
    .4455443344..
    445443324432.
    444333324321F
    4332233221.ED
    3324432211...
    .22322111....
    ..111110.....
"""
_EGG = """
    ...54...
    ..5654..
    .566543.
    .565443.
    45544432
    45444332
    44443332
    34433322
    .333222.
    ..2221..
"""


def raw_beef() -> Tile:
    return outlined(_STEAK, RED, FLEECE)


def roast_beef() -> Tile:
    return outlined(_STEAK, CHESTNUT, TAN[1:])


def _boned(grid: str, meat: Ramp, fat: Ramp) -> Tile:
    return outlined(grid, meat, fat, BONE)


def raw_pork() -> Tile:
    return _boned(_CHOP, FLESH, FLEECE[1:])


def roast_pork() -> Tile:
    return _boned(_CHOP, TAN[:1] + TAN[2:], RUSSET[1:])


def raw_mutton() -> Tile:
    return _boned(_JOINT, RED[:3] + FLESH[2:], FLEECE)


def roast_mutton() -> Tile:
    return _boned(_JOINT, _ROAST, STRAW[2:])


def raw_venison() -> Tile:
    return _boned(_RIBS, _DARK_RAW, FLESH)


def roast_venison() -> Tile:
    return _boned(_RIBS, CHESTNUT, TAN)


def raw_fowl() -> Tile:
    return _boned(_FOWL, FLESH[:1] + FLESH[2:] + PALE[5:], FLESH)


def roast_fowl() -> Tile:
    return _boned(_FOWL, RUSSET[:1] + RUSSET[2:] + STRAW[6:], RUSSET)


def egg() -> Tile:
    return outlined(_EGG, SAND)


def fried_egg() -> Tile:
    return outlined("""
        ....55554....
        ..556666544..
        .566eedc5544.
        5666efdc55443
        566ddddb55443
        4556ccbb54432
        .44555554432.
        ..334443322..
    """, PALE, ORANGE[:1] + GOLD[1:])


def pancakes() -> Tile:
    return outlined("""
        .....FFE....
        ..444EED33..
        .4554444433.
        .f44443333d.
        .3feeddddd1.
        f2332222111c
        4ffeeeddddc1
        233322221110
        .ffeeedddcc.
        ...222111...
    """, RUSSET, STRAW[1:], GOLD)


def meat_stew() -> Tile:
    return _bowl(CHESTNUT[1:], ORANGE[1:])


def milk_bucket() -> Tile:
    return _bucket(PALE[3:])


def leather() -> Tile:
    return outlined("""
        .54..443..43
        .5544444432.
        ..54444332..
        ..44434332..
        .5443433332.
        .4434333322.
        ..43333322..
        ..43332322..
        .4333222221.
        43322.22111.
        32.....1..1.
    """, TAN)


def leather_helmet() -> Tile:
    return outlined(_HELMET, TAN, CHESTNUT, CAST_BRONZE)


def leather_chestplate() -> Tile:
    return outlined(_CHESTPLATE, TAN, CHESTNUT, CAST_BRONZE)


def leather_leggings() -> Tile:
    return outlined(_LEGGINGS, TAN, CHESTNUT, CAST_BRONZE)


def leather_boots() -> Tile:
    return outlined(_BOOTS, TAN, CHESTNUT)


def feather() -> Tile:
    return outlined("""
        ..........554
        ........55543
        ......5555c32
        .....5554c32.
        ....5554c332.
        ....454c32...
        ...554c3322..
        ...54c332....
        ...4c322.....
        ...c22.......
        ..c..........
        .b...........
    """, FLEECE, BONE)


def bone() -> Tile:
    return outlined("""
        ........54..
        ........543.
        ........4454
        .......54332
        ......543...
        .....543....
        ....543.....
        ...543......
        55443.......
        4332........
        .432........
        ..21........
    """, BONE)


def shears() -> Tile:
    return outlined("""
        .......5.....
        ......54.....
        ......53.....
        .....543.....
        .....53..5554
        .....4355432.
        .edd.4E432...
        e..cd32......
        d..b.c.......
        .cb.edc......
        ....d..b.....
        ....c..b.....
        .....bb......
    """, STEEL, WHITTLED[1:], CAST_BRONZE)


def effects__venom() -> Tile:
    return _icon("""
        ....1....
        ...131...
        ...1420..
        ..143220.
        .1453220.
        .14322210
        143222210
        132222110
        122221110
        .0211110.
        ..00000..
    """, EMERALD)


def particles__heart() -> Tile:
    return _doubled("""
        ........
        .22.22..
        2222221.
        2222211.
        .22211..
        ..210...
        ...0....
        ........
    """, _GREY)
