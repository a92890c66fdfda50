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
    sprays = (".55.. 55443 45443 .4332 ..21.", ".54. 5443 4432 .21.",
              "..5.. .545. 54343 .433. ..1..")
    return _crown(CHERRY_LEAF, sprays, 12, 7)


def maple_leaves() -> Tile:
    sprays = ("..5... 4.44.3 444433 .4333. ..32.. ..00..", "..4.. 43433 33332 .322. .010.",
              "5.54. 4444. 54433 .3332 .0020")
    return _crown(MAPLE_LEAF, sprays, 10, 8)


def palm_leaves() -> Tile:
    """Fans of long blades."""
    sprays = ("...554... .5443443. 54.343.43 4.43232.3 .43.3.32. .3.030.2. .0..2..0.",
              "..54... 544443. 4.3433. .4323.2 43.32.0 3.0.2..")
    return _crown(OAK_LEAF[:1] + JUNGLE_LEAF[1:5] + BIRCH_LEAF[4:5], sprays, 7, 9)
