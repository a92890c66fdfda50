"""The look that the icons of items share: lit from the top left, with a dark edge."""

from canvas import SIZE, Point, Tile, cells, shade
from palette import Colour, Ramp

_INK = (24, 18, 32)
_LIT_EDGE, _SHADED_EDGE = 0.25, 0.55  # How much ink each has in it.


def _inked(colour: Colour, share: float) -> Colour:
    red, green, blue = (round(own + (ink - own) * share) for own, ink in zip(colour, _INK))
    return (red, green, blue, 255)


def outlined(grid: str, *ramps: Ramp) -> Tile:
    """Draw a grid in the middle of a tile, and edge each part in the darkest tone of its ramp."""
    rows = grid.split()
    if max(len(rows), len(rows[0])) > SIZE - 2:
        raise ValueError(f"no room for an edge round the grid that starts {rows[0]}")
    left, top = (SIZE - len(rows[0])) // 2, (SIZE - len(rows) + 1) // 2
    owners: dict[Point, Ramp] = {
        (left + x, top + y): ramps[0 if mark.isdigit() else 1 if mark.islower() else 2]
        for x, y, mark in cells(grid)}
    tile = Tile()
    for dx, dy, share in ((-1, 0, _LIT_EDGE), (0, -1, _LIT_EDGE),
                          (1, 0, _SHADED_EDGE), (0, 1, _SHADED_EDGE)):
        for (x, y), ramp in owners.items():
            tile.put(x + dx, y + dy, _inked(shade(ramp, 0), share))
    return tile.stamp(grid, *ramps, at=(left, top))
