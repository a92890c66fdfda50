"""Tree crowns: sprays of leaves over a dark depth, with gaps for the sky to show through."""

from canvas import Tile
from palette import BIRCH_LEAF, CLEAR, OAK_LEAF, PINE_LEAF, Ramp

# Where each spray sits, and how many steps lighter it is than drawn.
_Spots = tuple[tuple[int, int, int], ...]


def _crown(ramp: Ramp, sprays: tuple[str, ...], spots: _Spots) -> Tile:
    """Scatter sprays in which 'a' marks a gap."""
    tile = Tile(ramp[1])
    for index, (x, y, lift) in enumerate(spots):
        tile.stamp(sprays[index % len(sprays)], ramp, (CLEAR,), at=(x, y), lift=lift)
    return tile


def leaves() -> Tile:
    sprays = (
        ".454.. 45433. 343432 .2332a .a02aa",
        "..54.. .54443 443332 a2322. aa00a.",
        ".44.4. 454343 34332. .232aa ..0.aa",
    )
    return _crown(OAK_LEAF, sprays, (
        (0, 0, 0), (6, 14, 0), (11, 1, 0), (5, 3, 0), (15, 5, 0), (10, 6, 0),
        (3, 8, 0), (14, 10, 0), (8, 10, 0), (2, 12, 0), (12, 13, -1),
    ))


def birch_leaves() -> Tile:
    sprays = (".54. 4432 332a .2aa", "45.. 3443 a332 a.2.", ".45. 3442 .32a .20a")
    return _crown(BIRCH_LEAF, sprays, (
        (0, 0, 0), (4, 1, 0), (8, 15, 0), (12, 1, -1), (1, 4, -1), (9, 3, 0), (5, 5, 0),
        (13, 5, 0), (1, 8, 0), (9, 7, -1), (5, 9, -1), (13, 9, 0), (9, 11, 0), (0, 12, 0),
        (4, 13, 0), (12, 13, 0),
    ))


def pine_leaves() -> Tile:
    sprays = (
        "...4... ..454.. .43434. 4.323.3 .3a2a2. .aa2aa.",
        "..5.. .444. 43333 3a2a2 .a2a.",
    )
    return _crown(PINE_LEAF, sprays, (
        (0, 0, 0), (7, 2, 0), (11, 3, 0), (2, 6, 0), (6, 7, 0), (14, 9, 0), (1, 11, -1),
        (8, 13, 0), (11, 14, -1),
    ))
