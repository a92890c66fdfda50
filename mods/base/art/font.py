"""Lays the glyphs out as an atlas of 16x16 cells, indexed by code point."""

import unicodedata

from PIL import Image

from canvas import cells
from glyphs import ACCENTS, GLYPHS
from palette import WHITE

_CELL_WIDTH = 8
_CELL_HEIGHT = 12
_COLUMNS = 16
_UNDER_BASELINE = 9
_PRINTABLE = (*range(33, 128), *range(161, 256))

_Pixels = set[tuple[int, int]]


def _pixels(top: int, grid: str) -> _Pixels:
    return {(x, top + y) for x, y, _ in cells(grid)}


def _width(grid: str) -> int:
    return len(grid.split()[0])


def _accented(character: str) -> _Pixels:
    base, mark = list(unicodedata.normalize("NFD", character))
    top, grid = GLYPHS["ı" if base == "i" else base]
    accent = ACCENTS[mark]
    if mark == "\N{COMBINING CEDILLA}":
        accent_top = _UNDER_BASELINE
    else:
        # A blank row keeps the accent clear of the letter wherever the cell has room for one.
        accent_top = max(0, top - 1 - len(accent.split()))
    indent = (_width(grid) - _width(accent)) // 2
    pixels = _pixels(top, grid) | {(x + indent, y) for x, y in _pixels(accent_top, accent)}
    left = min(x for x, _ in pixels)
    return {(x - left, y) for x, y in pixels}


def font() -> Image.Image:
    atlas = Image.new("RGBA", (_COLUMNS * _CELL_WIDTH, _COLUMNS * _CELL_HEIGHT))
    for code in _PRINTABLE:
        character = chr(code)
        row, column = divmod(code, _COLUMNS)
        for x, y in _pixels(*GLYPHS[character]) if character in GLYPHS else _accented(character):
            atlas.putpixel((column * _CELL_WIDTH + x, row * _CELL_HEIGHT + y), WHITE)
    return atlas
