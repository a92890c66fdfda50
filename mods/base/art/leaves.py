"""Tree crowns: sprays of leaves over a dark depth, with only a few gaps."""

from canvas import Tile
from palette import (ACACIA_LEAF, BIRCH_LEAF, CHERRY_LEAF, CLEAR, JUNGLE_LEAF, MAPLE_LEAF, OAK_LEAF,
                     PINE_LEAF, WILLOW_LEAF, Ramp)
from patterns import scatter, spread


def _crown(ramp: Ramp, sprays: tuple[str, ...], count: int, seed: int, *, gaps: int = 4,
           squash: float = 1) -> Tile:
    """A dim layer of sprays, gaps cut in that, and a lit layer over both."""
    tile = Tile(ramp[1])
    for index, spot in enumerate(spread(count, seed + 100, squash)):
        tile.stamp(sprays[index % len(sprays)], ramp[1:4], at=spot, lift=-3)
    scatter(tile, ("00", "0 0", "00 0."), spread(gaps, seed + 200), (CLEAR,))
    return scatter(tile, sprays, spread(count, seed, squash), ramp)


def leaves() -> Tile:
    sprays = (".454.. 45443. 344332 .2332. ..00..", "..54.. .54443 443332 .2322. ..00..",
              ".44.4. 454343 34332. .2320. ..0...")
    return _crown(OAK_LEAF, sprays, 10, 1, gaps=6)


def birch_leaves() -> Tile:
    sprays = (".54. 4432 332. .20.", "45.. 3443 .332 ..20", ".45. 3442 .32. .0..")
    return _crown(BIRCH_LEAF, sprays, 15, 2, gaps=6)


def pine_leaves() -> Tile:
    """Drooping boughs, with no gaps: a pine's crown is too thin to hide the sky behind them."""
    sprays = ("...4... ..454.. .43433. 4323232 2.202.1 0.0.0..", "..5.. .443. 43332 3.2.2 0.0.0")
    return _crown(PINE_LEAF, sprays, 11, 3, gaps=0)


def jungle_leaves() -> Tile:
    """Broad, waxy leaves with a midrib."""
    sprays = ("544... 45433. 435332 .33422 .02232 ..0002",
              "...454 .44543 445332 35322. 32200. 200...", ".454. 44532 43532 33422 .332. .020.")
    return _crown(JUNGLE_LEAF, sprays, 8, 4)


def acacia_leaves() -> Tile:
    """Flat pads of tiny leaflets."""
    sprays = (".45454. 4434333 .32322. ..000..", "4544. 34332 .0200", ".4545. 343332 .0220.")
    return _crown(ACACIA_LEAF, sprays, 13, 5, squash=1.6)


def willow_leaves() -> Tile:
    """Long hanging strands."""
    sprays = ("4. 53 42 .4 53 42 30 2.", ".5 44 32 4. 43 32 .0", "5. 43 42 32 20")
    return _crown(WILLOW_LEAF, sprays, 16, 6, squash=0.45)


def cherry_leaves() -> Tile:
    """Open blossoms, over soft clusters of buds."""
    tile = _crown(CHERRY_LEAF[1:3] + CHERRY_LEAF[2:], (".33. 3333 .330",), 10, 7)
    blossoms = (".55.. 55544 54244 .444. ..11.", ".5. 534 .4.")
    spots = ((0, 0), (7, 2), (10, 4), (1, 7), (4, 7), (12, 0), (12, 10), (9, 10), (5, 13), (1, 12))
    return scatter(tile, blossoms, spots, CHERRY_LEAF)


def maple_leaves() -> Tile:
    sprays = ("..5... 4.44.3 444433 .4333. ..32.. ..00..", "..4.. 43433 33332 .322. .010.",
              "5.54. 4444. 54433 .3332 .0020")
    return _crown(MAPLE_LEAF, sprays, 10, 8)


def palm_leaves() -> Tile:
    """Fronds side by side: a pale rib, with blades swept down from it."""
    ramp = OAK_LEAF[1:] + BIRCH_LEAF[4:5]
    blades = ("...454... ..43533.. .432.232. 42.....22", "...453... ..33532.. .331.132. 32.....21")
    tile = scatter(Tile(ramp[0]), ("0",), ((2, 3), (14, 9), (10, 1), (6, 11)), (CLEAR,))
    for x, top in ((0, 0), (8, 2)):
        for y in range(top, top + 16, 4):
            tile.stamp("4 4 4 4", ramp, at=(x + 4, y))
            tile.stamp(blades[(x + y) // 4 % 2], ramp, at=(x, y))
    return tile
