"""Tools and weapons. Digits are the head, small letters the haft, and capitals a hilt."""

from canvas import Tile
from outline import outlined
from palette import (CAST_BRONZE, DIAMOND, EMERALD, GOLD, IRON, KNAPPED, OAK_BARK, SAPPHIRE,
                     SILVER, STEEL, WHITTLED, WOOD)

_HAFT = OAK_BARK[:1] + OAK_BARK[2:4] + WOOD[1:3]

_PICKAXE = """
    ....45555.....
    ..4443344455..
    .32.....234ed.
    .........edc4.
    ........ec.344
    .......dc..243
    ......ec....43
    .....dc.....43
    ....ec......33
    ...dc.......32
    ..ec........2.
    .dc.........2.
    ec............
    cb............
"""

_AXE = """
    ......55......
    .....5543.....
    ....554433.ed.
    ...5544333ec..
    ...543333321..
    ....432.e3221.
    .......dc.21..
    ......ec......
    .....dc.......
    ....ec........
    ...dc.........
    ..ec..........
    .dc...........
    .cb...........
"""

_SHOVEL = """
    .........45555
    ........454443
    .......4544333
    ......45443332
    .......4e33322
    .......ec2322.
    ......dc.222..
    .....ec.......
    ....dc........
    ...ec.........
    edec..........
    ddc...........
    .cb...........
"""

_HOE = """
    .....45554....
    ...55443344ed.
    ...432...e32..
    ...32...dc....
    .......ec.....
    ......dc......
    .....ec.......
    ....dc........
    ...ec.........
    ..dc..........
    .ec...........
    .cb...........
"""

_SWORD = """
    ...........555
    ..........5543
    .........55432
    ........55432.
    .......55432..
    ......55432...
    .ED..55432....
    .DED55432.....
    ..DED432......
    ...DDC2.......
    ..ecCCB.......
    .dcb.CBB......
    EDb...B.......
    DB............
"""


def wooden_pickaxe() -> Tile:
    return outlined(_PICKAXE, WHITTLED, _HAFT)


def wooden_axe() -> Tile:
    return outlined(_AXE, WHITTLED, _HAFT)


def wooden_shovel() -> Tile:
    return outlined(_SHOVEL, WHITTLED, _HAFT)


def wooden_hoe() -> Tile:
    return outlined(_HOE, WHITTLED, _HAFT)


def wooden_sword() -> Tile:
    return outlined(_SWORD, WHITTLED, _HAFT, OAK_BARK)


def stone_pickaxe() -> Tile:
    return outlined(_PICKAXE, KNAPPED, _HAFT)


def stone_axe() -> Tile:
    return outlined(_AXE, KNAPPED, _HAFT)


def stone_shovel() -> Tile:
    return outlined(_SHOVEL, KNAPPED, _HAFT)


def stone_hoe() -> Tile:
    return outlined(_HOE, KNAPPED, _HAFT)


def stone_sword() -> Tile:
    return outlined(_SWORD, KNAPPED, _HAFT, WOOD)


def bronze_pickaxe() -> Tile:
    return outlined(_PICKAXE, CAST_BRONZE, _HAFT)


def bronze_axe() -> Tile:
    return outlined(_AXE, CAST_BRONZE, _HAFT)


def bronze_shovel() -> Tile:
    return outlined(_SHOVEL, CAST_BRONZE, _HAFT)


def bronze_hoe() -> Tile:
    return outlined(_HOE, CAST_BRONZE, _HAFT)


def bronze_sword() -> Tile:
    return outlined(_SWORD, CAST_BRONZE, _HAFT, IRON)


def iron_pickaxe() -> Tile:
    return outlined(_PICKAXE, STEEL, _HAFT)


def iron_axe() -> Tile:
    return outlined(_AXE, STEEL, _HAFT)


def iron_shovel() -> Tile:
    return outlined(_SHOVEL, STEEL, _HAFT)


def iron_hoe() -> Tile:
    return outlined(_HOE, STEEL, _HAFT)


def iron_sword() -> Tile:
    return outlined(_SWORD, STEEL, _HAFT, CAST_BRONZE)


def diamond_pickaxe() -> Tile:
    return outlined(_PICKAXE, DIAMOND, _HAFT)


def emerald_axe() -> Tile:
    return outlined(_AXE, EMERALD, GOLD)


def sapphire_sword() -> Tile:
    return outlined(_SWORD, SAPPHIRE, SILVER, SILVER)


def stick() -> Tile:
    return outlined("""
        ..........ed
        .........edc
        ....d...ec..
        ....dc.dc...
        .....dec....
        .....ec.....
        ....dc......
        ...ecb......
        ..dc........
        .ec.........
        dc..........
        cb..........
    """, (), WOOD)
