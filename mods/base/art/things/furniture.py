"""Chests, furnaces, kettles, beds, signs, graves and the training dummy.

A model's face shows the part of a tile that it would on a cube, so each is drawn where it lies.
"""

import math

from canvas import Tile, drawn, painted, shade
from outline import outlined
from palette import (BLUE, BRICK, COAL, COPPER, FLAME, GOLD, IRON, LAVA, MOSS, PALE, RED, SAND,
                     STONE, STRAW, WOOD)
from patterns import frame, repeated

_FRAMES = 8


def chest_side() -> Tile:
    return drawn("""
        3333333333333333
        3333333333333333
        cdd5ed6665de5dcc
        cc44db4444db44bb
        cc33db3343db33bb
        aa00aa0000aa00aa
        cd55ed5565ed55cb
        cc44db4334db44bb
        cc33fb3333fb33bb
        cc11db1111db11bb
        cc55db5555db45bb
        cc44db4443db44bb
        cc33fb3333fb33bb
        cc11db1111db11bb
        cd33db3223db33cb
        bbbbbbbbbbbbbbaa
    """, WOOD, IRON)


def chest_top() -> Tile:
    tile = repeated("5 4 3 1", WOOD)
    for x in (4, 10):
        tile.stamp("ed db fb db " * 4, WOOD, IRON, at=(x, 0))
    return frame(frame(tile, IRON, 3, 1), IRON, 3, 1, inset=1)


def chest_inside() -> Tile:
    tile = repeated("1 1 1 0", WOOD)
    return frame(frame(frame(tile, WOOD, 0, 0, inset=3), WOOD, 5, 4, inset=2), IRON, 3, 2, inset=1)


def latch() -> Tile:
    return repeated("43 31 31 21", GOLD)


def furnace_side() -> Tile:
    return drawn("""
        7666666666666665
        5544454444544443
        1111111111111110
        2654415665416541
        2543315443314431
        2433214333214321
        1111111111111110
        5541665441566541
        4431544331544331
        3321433321433321
        1111111111111110
        2665415654416651
        2443315443315431
        1111111111111110
        6555555555555554
        3222222222222221
    """, STONE)


def furnace_top() -> Tile:
    tile = frame(frame(repeated("4454 4444 5443 4444", STONE), STONE, 7, 2), STONE, 5, 3, inset=1)
    return tile.stamp("""
        eeeddddc
        eAAAAAAb
        eAcBcBcb
        dAcBcBcb
        dAcBcBcb
        dAcBcBcb
        dAcBcBcb
        cbbbbbba
    """, STONE, BRICK, COAL, at=(4, 4))


def furnace_front() -> Tile:
    """A brick arch over the fire."""
    return furnace_side().stamp("""
        ...ebfebe...
        .ebdbdcbdbe.
        edbAAAAAAbec
        bbAAAAAAAAbb
        edAAABBAAAec
        dcAABBBBAAdb
        bbABBBBBBAbb
        edABBBBBBAec
        dcABCBCCBAdb
        bbCDCDECDCbb
    """, STONE, BRICK, COAL, at=(2, 4))


def _tongues(x: int, moment: int) -> float:
    """How high the flames stand in a column, from 0 to 1. The last moment leads into the first."""
    turn = 2 * math.pi * moment / _FRAMES
    return 0.55 + 0.25 * math.sin(x * 1.35 + turn) + 0.2 * math.sin(x * 2.3 - 2 * turn + 1)


def furnace_lit() -> list[Tile]:
    frames = [furnace_front() for _ in range(_FRAMES)]
    for moment, tile in enumerate(frames):
        for x in range(4, 12):
            height = round(1.5 + _tongues(x, moment) * (3 if x in (4, 11) else 5))
            for up in range(height):
                tile.put(x, 12 - up, shade(LAVA, 1 + height - up))
            tile.put(x, 13, LAVA[(x * 3 + moment // 2) % 4])
    return frames


def fire() -> list[Tile]:
    frames = [Tile() for _ in range(_FRAMES)]
    for moment, tile in enumerate(frames):
        for x in range(16):
            height = round((5 + 11 * _tongues(x, moment)) * (1 - (abs(x - 7.5) / 9) ** 3))
            for up in range(height):
                tile.put(x, 15 - up, shade(LAVA[2:] + FLAME[4:], (height - up) * 2 // 5))
            if (x * 5 + moment * 3) % 7 == 0 and height < 13:
                tile.put(x, 13 - height, LAVA[5])
    return frames


def kettle() -> Tile:
    """Beaten copper, with a riveted seam."""
    tile = painted(COPPER, lambda x, y: int("2223454333322211"[x]) - (y > 9))
    return tile.stamp("1212121212121212", COPPER, at=(0, 7))


def kettle_top() -> Tile:
    tile = Tile(COPPER[4])
    return frame(frame(frame(tile, COPPER, 4, 2, inset=3), COPPER, 2, 2, inset=4), COPPER, 5, 3, 5)


def kettle_stove() -> Tile:
    return repeated("6541 4431 3321 1110", STONE).stamp(
        "666555555554 54aaaaaaaa42 43abcbbcba32 322222222221", STONE, COAL, at=(2, 12))


def kettle_stove_lit() -> list[Tile]:
    frames = [kettle_stove() for _ in range(_FRAMES)]
    for moment, tile in enumerate(frames):
        for x in range(4, 12):
            heat = round(_tongues(x, moment) * 5)
            tile.put(x, 13, shade(LAVA, heat))
            tile.put(x, 14, shade(LAVA, heat + 2))
    return frames


def quilt() -> Tile:
    """Nine patches, for the game's name."""
    tile = Tile(PALE[4])
    for index in range(9):
        ramp = PALE[2:] if index % 2 else BLUE if index == 4 else RED
        tile.stamp("33332 32221 32321 32221 21111", ramp, at=(index % 3 * 5, index // 3 * 5))
    return tile.stamp("1 " * 16, RED, at=(15, 0)).stamp("1" * 16, RED, at=(0, 15))


def linen() -> Tile:
    return repeated("6656 5666 6665 6566", PALE)


def bed() -> Tile:
    return outlined("""
        65............
        53............
        53GF..........
        53FEdddGGdd.65
        53DdcccFFccd53
        53FGcbbEEcbb53
        53EFbbbDDbbb53
        53555555554443
        42222222222242
        41..........41
        20..........20
    """, WOOD, RED, PALE)


def sign_board() -> Tile:
    return repeated("""
        5666665666666654
        5555555555545553
        4554455555555553
        5555555555555553
        5555555554455552
        5555555555555553
        4555445555555553
        5555555555554553
    """, SAND).stamp("2222122222212221", SAND, at=(0, 8))


def sign() -> Tile:
    return drawn("""
        ................
        ................
        .33333333333332.
        .3ffffffffffee1.
        .3f11e111e11ed1.
        .3feeeeeeeeeed1.
        .3fe111e111eed1.
        .3feeeeeeeeeed1.
        .2ddddddddddcc1.
        .11111111111110.
        .......20.......
        .......41.......
        .......41.......
        .......31.......
        .......20.......
    """, WOOD, SAND)


def headstone() -> Tile:
    return drawn("""
        6666666666666666
        6666677777666666
        6666766666546666
        6667655555543666
        5557555115554355
        5556551771554255
        5556515555154255
        5556515555154255
        5556571551754255
        5556557117554255
        5556555775554255
        5556511151154255
        555d555555554255
        555cd51511554c55
        555bcc4444dccb55
        3332bb3333bb2233
    """, STONE, MOSS[1:])


def dummy_chest() -> Tile:
    """Sacking, with a target painted on it. The head's face is in the top left corner."""
    tile = repeated("4343 3432", SAND)
    tile.stamp("""
        ..cccc..
        .cGGGGc.
        cGGFFGGb
        cGFdcFFb
        cGFcbFFb
        cGGFFFEb
        .cGFFEb.
        ..bbbb..
    """, SAND, RED, PALE, at=(8, 1))
    tile.stamp("10101010", WOOD, at=(8, 10))
    return tile.stamp("ffefef ee.fe. .0..0. ...... .3..3. ..33..", WOOD, STRAW)


def dummy() -> Tile:
    return drawn("""
        ......6565......
        ......5443......
        ......4a3a......
        ......3322......
        .5...144431...5.
        65ed45BBBB32dc54
        .4cb4BEEEEB2ba3.
        ....4BECBEB1....
        ....3BEEEEB1....
        ....33BBBB21....
        .....aaaaaa.....
        .....54db43.....
        .......db.......
        .......db.......
        .....eeddcc.....
        .....bbbaaa.....
    """, SAND, WOOD, RED[1:4] + PALE[5:])
