"""Ways to lay shapes out over a tile so that they meet themselves at its edges."""

import random
from collections.abc import Sequence

from canvas import SIZE, Point, Tile, cells, drawn, painted, points
from palette import Ramp

# Which stone each pixel belongs to.
Stones = dict[Point, int]


def _distance(a: Point, b: Point, squash: float = 1) -> float:
    """The squared distance the short way round; `squash` makes height count for more."""
    dx, dy = abs(a[0] - b[0]) % SIZE, abs(a[1] - b[1]) % SIZE
    return min(dx, SIZE - dx) ** 2 + (min(dy, SIZE - dy) * squash) ** 2


def spread(count: int, seed: int, squash: float = 1) -> list[Point]:
    """Spots that are evenly spaced but never in rows, so that a wide field shows no grid."""
    chance = random.Random(seed)
    spots: list[Point] = []

    def room(spot: Point) -> float:
        nearest = min((_distance(spot, other, squash) for other in spots), default=0)
        in_line = sum(spot[0] == x or spot[1] == y for x, y in spots)
        return nearest * (0.75 + chance.random() / 2) / (1 + in_line / 3)

    for _ in range(count * 4):
        if len(spots) == count:
            spots.pop(0)
        spots.append(max(points(), key=lambda spot: room(spot) + chance.random() / 100))
    return spots


def scatter(tile: Tile, shapes: Sequence[str], spots: Sequence[Point], *ramps: Ramp) -> Tile:
    """Stamp the shapes in turn, one at each spot."""
    for index, spot in enumerate(spots):
        tile.stamp(shapes[index % len(shapes)], *ramps, at=spot)
    return tile


def repeated(grid: str, *ramps: Ramp) -> Tile:
    """Fill a tile with a motif whose sides divide the tile's."""
    rows = grid.split()
    return drawn(" ".join(rows[y % len(rows)] * (SIZE // len(rows[0])) for y in range(SIZE)),
                 *ramps)


def lettered(grid: str) -> Stones:
    """Stones from a map, one letter to each."""
    return {(x, y): ord(mark) - ord("a") for x, y, mark in cells(grid)}


def around(centres: Sequence[Point], squash: float = 1) -> Stones:
    """Stones that each take the pixels nearest to their centre."""
    return {point: min((_distance(point, centre, squash), index)
                       for index, centre in enumerate(centres))[1] for point in points()}


def is_joint(stones: Stones, x: int, y: int) -> bool:
    """Joints run along each stone's right and lower edges."""
    here, right, below = (stones[(x + dx) % SIZE, (y + dy) % SIZE]
                          for dx, dy in ((0, 0), (1, 0), (0, 1)))
    return here != right or here != below


def paving(stones: Stones, ramp: Ramp, tones: Sequence[int], joint: int = 1) -> Tile:
    """Raised stones, lit and shaded beside the joints between them."""
    def step(x: int, y: int) -> int:
        above, left = is_joint(stones, x, y - 1), is_joint(stones, x - 1, y)
        if is_joint(stones, x, y):
            return joint - (above and left)
        shaded = is_joint(stones, x, y + 1) + is_joint(stones, x + 1, y)
        return max(joint + 1, tones[stones[x, y] % len(tones)] + above + left - shaded)

    return painted(ramp, step)


def facets(stones: Stones, ramp: Ramp, tones: Sequence[int], depth: int = 1) -> Tile:
    """Flat faces with no joints: each is lit along its top and `depth` steps darker beneath."""
    def step(x: int, y: int) -> int:
        here = stones[x, y]
        tone = tones[here % len(tones)]
        if stones[x, (y + 1) % SIZE] != here:
            return tone - depth
        return tone + (stones[x, (y - 1) % SIZE] != here)

    return painted(ramp, step)


def frame(tile: Tile, ramp: Ramp, lit: int, shaded: int, inset: int = 0) -> Tile:
    """Draw a square's outline: `lit` on its top and left, and `shaded` on the other two."""
    near, far = inset, SIZE - 1 - inset
    for along in range(near, far + 1):
        tile.put(along, near, ramp[lit])
        tile.put(near, along, ramp[lit])
    for along in range(near, far + 1):
        colour = ramp[shaded if along > near else (lit + shaded) // 2]
        tile.put(along, far, colour)
        tile.put(far, along, colour)
    return tile
