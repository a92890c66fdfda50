"""The nuggets that recipes lay over stone to make ores, and the blocks that store their yield."""

from canvas import Point, Tile, drawn
from palette import (COAL, COPPER, DIAMOND, EMERALD, GOLD, IRON, RUST, SAPPHIRE, SILVER, STONE, TIN,
                     VERDIGRIS, Ramp)
from patterns import around, frame, paving, repeated, scatter, spread


def _nuggets(ramp: Ramp, shapes: tuple[str, ...], spots: tuple[Point, ...]) -> Tile:
    """In a shape, lower-case letters are the stone round it, and capitals are verdigris."""
    return scatter(Tile(), shapes, spots, ramp, STONE, VERDIGRIS)


def nuggets__coal() -> Tile:
    """Short seams."""
    seams = ("..343. 34221b 21100b .bbbb.", ".43. 3210 b00b", "343.. 21132 b0100 ..bbb")
    return _nuggets(COAL, seams, ((1, 1), (10, 2), (6, 6), (9, 11), (0, 8), (2, 12)))


def nuggets__copper() -> Tile:
    """Lumps with a green bloom."""
    lumps = (".54E. 5432D 3321b .10b.", "E54. D321 .10b", ".4E 431 b1b")
    return _nuggets(COPPER, lumps, ((2, 1), (10, 3), (6, 7), (9, 11), (1, 10)))


def nuggets__tin() -> Tile:
    """Small, square grains."""
    grains = ("554a 432a 321a .aa.", "54a 32a aa.", "54... 3254a a032a ..aa.")
    return _nuggets(TIN, grains, ((2, 2), (8, 1), (10, 5), (9, 11), (5, 7), (1, 11)))


def nuggets__iron() -> Tile:
    """Rusty kidneys."""
    lumps = (".454.. 45433. 343221 .1210b ..bbb.", ".54. 4321 b10b", ".443. 43321 .110b")
    return _nuggets(RUST, lumps, ((1, 1), (10, 2), (1, 10), (8, 8), (6, 13)))


def nuggets__silver() -> Tile:
    """Bright wires."""
    wires = ("....54 ..5530 .5400. 530... 00....", "54... 0453. .0043 ...00", "54 30")
    return _nuggets(SILVER, wires, ((1, 1), (10, 3), (7, 7), (8, 10), (1, 9), (3, 13)))


def nuggets__gold() -> Tile:
    lumps = (".54.. 5443. 33421 .121b ..bb.", "54. 321 b0b", ".454 4321 10bb", "4 1")
    return _nuggets(GOLD, lumps, ((2, 2), (10, 1), (1, 10), (7, 8), (9, 9), (5, 13), (13, 5)))


def nuggets__emerald() -> Tile:
    """Upright prisms."""
    prisms = (".54. 5432 4431 4321 4321 b10b .bb.", ".5. 432 431 321 b0b", "43 21 bb")
    return _nuggets(EMERALD, prisms, ((2, 1), (11, 2), (3, 11), (8, 8)))


def nuggets__sapphire() -> Tile:
    """Round cabochons."""
    gems = (".443. 45321 43221 b110b .bbb.", ".4. 531 b0b", ".43. 4521 3210 b00b")
    return _nuggets(SAPPHIRE, gems, ((8, 1), (2, 3), (2, 9), (10, 10), (7, 8)))


def nuggets__diamond() -> Tile:
    gems = ("..5.. .543. 54321 b321b .b0b. ..b..", ".5. 531 b1b .b.")
    return _nuggets(DIAMOND, gems, ((2, 1), (11, 2), (8, 8), (2, 10)))


def _rimmed(tile: Tile, ramp: Ramp) -> Tile:
    return frame(tile, ramp, 4, 0)


def _sheet(ramp: Ramp) -> Tile:
    """Polished metal with a slanting shine."""
    return drawn("""
        5444444444444442
        4333344543433321
        4333445434333321
        4334454343333321
        4344543433333321
        4445434333333321
        4454343333333321
        4543433333333421
        4434333333334321
        4343333333343321
        4433333333433221
        4333333334332221
        4333333343322221
        4333333433222221
        4222222222222211
        2111111111111110
    """, ramp)


def coal_block() -> Tile:
    return paving(around(spread(9, 12)), COAL, (2, 3, 2), joint=0)


def _shingled(ramp: Ramp) -> Tile:
    """Lapped sheets, riveted at their corners."""
    plate = "54444442 45333521 41333121 43343321 43433321 43333221 32222221 11111110"
    return scatter(Tile(), (plate,), ((0, 0), (8, 0), (4, 8), (12, 8)), ramp)


def copper_block() -> Tile:
    return _shingled(COPPER)


def weathered_copper() -> Tile:
    stains = ("2 1 1", "21 1.")
    return scatter(_shingled(VERDIGRIS), stains, ((1, 2), (13, 2), (9, 10), (5, 13)), COPPER)


def tin_block() -> Tile:
    return _rimmed(repeated("3 4 3 2", TIN), TIN)


def iron_block() -> Tile:
    tile = frame(_sheet(IRON[1:] + SILVER[3:4]), IRON, 2, 5, inset=3)
    return scatter(tile, ("54 41",), ((1, 1), (13, 1), (1, 13), (13, 13), (7, 1), (7, 13), (1, 7),
                                      (13, 7)), IRON)


def silver_block() -> Tile:
    return frame(_sheet(SILVER), SILVER, 2, 5, inset=2)


def gold_block() -> Tile:
    """Stacked ingots."""
    ingot = "45554431 44333321 32222211 11111000"
    return scatter(Tile(), (ingot,), tuple((x + y % 8, y) for y in range(0, 16, 4) for x in (0, 8)),
                   GOLD)


def emerald_block() -> Tile:
    """A step cut."""
    tile = _sheet(EMERALD)
    for inset, (lit, shaded) in enumerate(((3, 0), (4, 1), (3, 2), (5, 1))):
        frame(tile, EMERALD, lit, shaded, inset)
    return tile


def sapphire_block() -> Tile:
    return repeated("""
        54444443
        34444431
        33444311
        33353111
        33322111
        33222211
        32222221
        11111110
    """, SAPPHIRE)


def diamond_block() -> Tile:
    """A brilliant cut."""
    return drawn("""
        5444444554444442
        4444445445333331
        4444454444533331
        4444544444353331
        4445444443334331
        4454455555433431
        4544454444333241
        5444454453322221
        4333354533322220
        4233354333322201
        4323343222211011
        4332333222210111
        4333233222101111
        4333323221011111
        4333332210111111
        2111111001111110
    """, DIAMOND)
