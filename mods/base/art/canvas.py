"""Pixel grids written as text, and a tile that wraps round at its edges."""

from collections.abc import Iterator

from PIL import Image, ImageStat

from palette import CLEAR, Colour, Ramp

SIZE = 16


def cells(grid: str) -> Iterator[tuple[int, int, str]]:
    """Yield (x, y, mark) for each mark but '.' in a grid whose rows are split by white space."""
    rows = grid.split()
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {y} ({row}) is not as wide as the first ({rows[0]})")
        for x, mark in enumerate(row):
            if mark != ".":
                yield x, y, mark


def points() -> Iterator[tuple[int, int]]:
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

    def stamp(self, grid: str, ramp: Ramp, second: Ramp = (), *,
              at: tuple[int, int] = (0, 0), lift: int = 0) -> "Tile":
        """Draw a grid, `lift` steps lighter: digits pick from `ramp`, a-z from `second`."""
        for x, y, mark in cells(grid):
            if mark.isdigit():
                colour = shade(ramp, int(mark) + lift)
            else:
                colour = shade(second, ord(mark) - ord("a") + lift)
            self.put(at[0] + x, at[1] + y, colour)
        return self

    def finished(self) -> Image.Image:
        """Give clear pixels the tile's mean colour, so that mipmaps grow no dark fringes."""
        alpha = self._image.getchannel("A")
        red, green, blue, _ = (round(mean) for mean in ImageStat.Stat(self._image, alpha).mean)
        image = Image.new("RGBA", (SIZE, SIZE), (red, green, blue, 0))
        image.paste(self._image, mask=alpha.point(lambda value: 255 if value else 0))
        return image


def drawn(grid: str, ramp: Ramp, second: Ramp = ()) -> Tile:
    """Make a tile from one whole grid."""
    return Tile().stamp(grid, ramp, second)
