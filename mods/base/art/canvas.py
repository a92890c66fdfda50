"""Pixel grids written as text, and a tile that wraps round at its edges."""

from collections.abc import Callable, Iterator

from PIL import Image, ImageStat

from palette import CLEAR, Colour, Ramp

SIZE = 16

Point = tuple[int, int]


def cells(grid: str) -> Iterator[tuple[int, int, str]]:
    """Yield (x, y, mark) for each mark but '.' in a grid whose rows are split by white space."""
    rows = grid.split()
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {y} ({row}) is not as wide as the first ({rows[0]})")
        for x, mark in enumerate(row):
            if mark != ".":
                yield x, y, mark


def points() -> Iterator[Point]:
    """Yield every position in a tile."""
    return ((x, y) for y in range(SIZE) for x in range(SIZE))


def shade(ramp: Ramp, step: int) -> Colour:
    """Pick from a ramp, stopping at its ends."""
    return ramp[max(0, min(len(ramp) - 1, step))]


class Tile:
    """A block face. What is drawn past one edge comes back on the other, so it always tiles."""

    def __init__(self, fill: Colour = CLEAR) -> None:
        self._image = Image.new("RGBA", (SIZE, SIZE), fill)

    def put(self, x: int, y: int, colour: Colour) -> None:
        self._image.putpixel((x % SIZE, y % SIZE), colour)

    def stamp(self, grid: str, *ramps: Ramp, at: Point = (0, 0), lift: int = 0) -> "Tile":
        """Draw a grid, `lift` steps lighter. Marks 0-9, a-z and A-Z pick from a ramp each."""
        for x, y, mark in cells(grid):
            ramp = 0 if mark.isdigit() else 1 if mark.islower() else 2
            step = ord(mark) - ord("0aA"[ramp])
            self.put(at[0] + x, at[1] + y, shade(ramps[ramp], step + lift))
        return self

    def finished(self) -> Image.Image:
        """Give clear pixels the tile's mean colour, so that mipmaps grow no dark fringes."""
        alpha = self._image.getchannel("A")
        red, green, blue, _ = (round(mean) for mean in ImageStat.Stat(self._image, alpha).mean)
        image = Image.new("RGBA", (SIZE, SIZE), (red, green, blue, 0))
        image.paste(self._image, mask=alpha.point(lambda value: 255 if value else 0))
        return image


def drawn(grid: str, *ramps: Ramp) -> Tile:
    """Make a tile from a grid that starts at its top left."""
    return Tile().stamp(grid, *ramps)


def rooted(grid: str, *ramps: Ramp) -> Tile:
    """Make a tile from a grid that stands in the middle of its bottom row."""
    rows = grid.split()
    return Tile().stamp(grid, *ramps, at=((SIZE - len(rows[0])) // 2, SIZE - len(rows)))


def painted(ramp: Ramp, step: Callable[[int, int], int]) -> Tile:
    """Make a tile from a rule that gives each position its step on a ramp."""
    tile = Tile()
    for x, y in points():
        tile.put(x, y, shade(ramp, step(x, y)))
    return tile
