"""Cooked food, potions, and the icons of their effects."""

from canvas import Tile, drawn
from palette import (BLUE, CRYSTAL, DIAMOND, DIRT, EMERALD, FLAME, GLASS, GLOW, GOLD, IRON, KELP,
                     MOON, OAK_BARK, OAK_LEAF, ORANGE, PALE, PINK, RED, SAND, STRAW, WOOD, YELLOW,
                     Ramp)

_CRUST = OAK_BARK[1:2] + ORANGE[:1] + WOOD[2:3] + STRAW[2:]
_DARK_EDGED = OAK_BARK[:2] + WOOD[1:2] + WOOD[3:]


def bread() -> Tile:
    return drawn("""
        ................
        ................
        ................
        .........1111...
        .......11555431.
        .....115g554331.
        ....15544gf3320.
        ...15g5443f3220.
        ..1554gf3332210.
        .15g443f332210..
        .154gf3322110...
        .1433f221100....
        .0322211000.....
        ..000000........
    """, _CRUST, SAND)


def baked_potato() -> Tile:
    return drawn("""
        ................
        ................
        ................
        .......11111....
        .....11445430...
        ....144ddeed30..
        ...14deeDEdc20..
        ..14dedDCcb210..
        ..13cddccb2210..
        ..133bb222210...
        ..0222221110....
        ...01111000.....
        ....00000.......
    """, _DARK_EDGED, YELLOW, PALE[2:])


def roast_mushroom() -> Tile:
    """Two caps on a skewer."""
    return drawn("""
        ..............F.
        ........1111.FD.
        ........156510..
        .........15430..
        ........fe3320..
        ....1111ec1210..
        ....15651..010..
        .....15430..0...
        ....fe3320......
        ....ec1210......
        ...FD..010......
        ..FD....0.......
        .FD.............
        .C..............
    """, _DARK_EDGED, SAND, SAND)


def dried_kelp() -> Tile:
    return drawn("""
        ................
        ................
        .........1221...
        .......1234320..
        ......13432210..
        .....13322100...
        .....132110.11..
        ....13321012320.
        ...134210134210.
        ..134210132100..
        .13321013320....
        .12100132100....
        ..00..1100......
    """, KELP)


def _bowl(broth: Ramp, pieces: Ramp) -> Tile:
    return drawn("""
        ................
        ................
        ................
        ................
        ................
        ....22222222....
        ..225bbbbbb422..
        .25bcdCcdBccb41.
        .25cABcdccCAc41.
        .1455ccBAcc4430.
        .13445555444320.
        ..134443333220..
        ...0233222210...
        ....00111100....
        .....000000.....
    """, _DARK_EDGED, broth, pieces)


def mushroom_stew() -> Tile:
    return _bowl(SAND, (DIRT[1], DIRT[3], PALE[6]))


def vegetable_soup() -> Tile:
    return _bowl(ORANGE, (OAK_LEAF[2], OAK_LEAF[5], YELLOW[4]))


def _pie(top: str, filling: Ramp) -> Tile:
    dish = drawn("""
        ................
        ................
        ................
        ................
        .....565655.....
        ..565......554..
        .65..........43.
        .5............3.
        .46..........42.
        .1456......4431.
        .A235656545321A.
        ..BD22323221BA..
        ...ACDDCCCBBA...
        .....AAAAAA.....
    """, _CRUST, filling, IRON[1:])
    return dish.stamp(top, _CRUST, filling, at=(2, 5))


def berry_pie() -> Tile:
    return _pie("...b6bb5b... .bc6dc6cb5b. 666666555554 .c6dc5cc4bb. ...cb5bb4...", RED)


def pumpkin_pie() -> Tile:
    return _pie("...bbbbbb... .bcddeddccb. cddeeffdddcb .cdddefddcc. ...cdddcc...", ORANGE)


def _bottle(liquid: Ramp) -> Tile:
    return drawn("""
        ................
        .......FE.......
        ......1DC0......
        ......3221......
        ......2..0......
        ......2..0......
        .....2....0.....
        ....2eeeedd0....
        ...2d3dddccb0...
        ...2d3dceccb0...
        ...1d2ccccbb0...
        ...1cccccbba0...
        ....1bbbbaa0....
        .....000000.....
    """, GLASS, liquid[-5:], WOOD)


def water_bottle() -> Tile:
    return _bottle(BLUE)


def healing_potion() -> Tile:
    return _bottle(RED)


def regeneration_potion() -> Tile:
    return _bottle(PINK)


def swiftness_potion() -> Tile:
    return _bottle(EMERALD)


def haste_potion() -> Tile:
    return _bottle(GOLD)


def strength_potion() -> Tile:
    return _bottle(CRYSTAL[:6])


def fire_resistance_potion() -> Tile:
    return _bottle(ORANGE)


def water_breathing_potion() -> Tile:
    return _bottle(GLOW[:6])


def gentle_falling_potion() -> Tile:
    return _bottle(MOON)


def _icon(grid: str, *ramps: Ramp) -> Tile:
    rows = grid.split()
    return Tile().stamp(grid, *ramps, at=((16 - len(rows[0])) // 2, (16 - len(rows)) // 2))


def effects__regeneration() -> Tile:
    return _icon("""
        ..000...000..
        .03430.03320.
        0354330333220
        034333g333220
        033333g332210
        0233ggggg2210
        .02333g32210.
        ..0223g2210..
        ...0222210...
        ....02110....
        .....010.....
        ......0......
    """, PINK, PALE)


def effects__swiftness() -> Tile:
    return _icon("""
        443...443....
        .443...443...
        ..443...443..
        ...433...433.
        ....332...332
        ...322...322.
        ..321...321..
        .221...221...
        211...211....
    """, EMERALD)


def effects__haste() -> Tile:
    return _icon("""
        .....15541
        ....15441.
        ...15431..
        ..15431...
        .154331111
        1544333320
        111143320.
        ...14320..
        ..14320...
        ..1320....
        .1320.....
        .120......
        100.......
    """, GOLD)


def effects__strength() -> Tile:
    return _icon("""
        ....11.11....
        .11154154111.
        1541431431541
        1431431431430
        1431321321320
        1321111121110
        1215554413320
        1321433213220
        .13211113220.
        ..133332210..
        ...1322210...
        ...0000000...
    """, CRYSTAL)


def effects__fire_resistance() -> Tile:
    return _icon("""
        555555444443
        52222b221113
        5222bb221113
        5222bcb21113
        522bcdb1b113
        422bdedbb112
        42bcefedcb12
        .4bcefedcb2.
        .42bcddcb12.
        ..42bbbb12..
        ...432122...
        .....32.....
    """, IRON, FLAME)


def effects__water_breathing() -> Tile:
    return _icon("""
        ........343..
        .......35..2.
        .......4...2.
        ..3443.3...1.
        .3....2.221..
        3.55...2.....
        4.5....2.....
        4......1..43.
        3.....31.4..2
        .2...31..3..1
        ..2211....21.
    """, DIAMOND)


def effects__gentle_falling() -> Tile:
    return _icon("""
        .........4443
        .......444431
        ......444432.
        .....4444321.
        ....444432...
        ...44.43221..
        ...4443221...
        ..444321.....
        ..4432210....
        ..43210......
        ..31.........
        .3...........
        2............
    """, MOON)
