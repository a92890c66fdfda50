"""Lays the glyphs out in rows of 16 cells, in the order of their code points."""

import unicodedata

from PIL import Image

from canvas import cells
from glyphs import ACCENTS, GLYPHS
from palette import WHITE

_CELL_WIDTH = 8
_CELL_HEIGHT = 12
_COLUMNS = 16
_UNDER_BASELINE = 9
# src/ui/text/font.c has the same ranges. A cell that is left empty falls back on Unifont.
_CODES = (*range(0x180), *range(0x400, 0x4A0), *range(0x2010, 0x2040), *range(0x20A0, 0x20C0),
          *range(0x2110, 0x2130), *range(0x2190, 0x21A0))
_BELOW = "\N{COMBINING CEDILLA}\N{COMBINING OGONEK}"

_Pixels = set[tuple[int, int]]


def _pixels(top: int, grid: str) -> _Pixels:
    return {(x, top + y) for x, y, _ in cells(grid)}


def _width(grid: str) -> int:
    return len(grid.split()[0])


def _accented(character: str) -> _Pixels:
    parts = unicodedata.normalize("NFD", character)
    if len(parts) != 2 or parts[0] not in GLYPHS or parts[1] not in ACCENTS:
        return set()
    base, mark = parts[0], parts[1]
    dotless = GLYPHS[base] == GLYPHS["i"] and mark not in _BELOW
    top, grid = GLYPHS["ı" if dotless else base]
    accent = ACCENTS[mark]
    if mark in _BELOW:
        accent_top = _UNDER_BASELINE
    else:
        # A blank row keeps the accent clear of the letter wherever the cell has room for one.
        accent_top = max(0, top - 1 - len(accent.split()))
    indent = (_width(grid) - _width(accent)) // 2
    pixels = _pixels(top, grid) | {(x + indent, y) for x, y in _pixels(accent_top, accent)}
    left = min(x for x, _ in pixels)
    return {(x - left, y) for x, y in pixels}


def font() -> Image.Image:
    atlas = Image.new("RGBA", (_COLUMNS * _CELL_WIDTH, len(_CODES) // _COLUMNS * _CELL_HEIGHT))
    for index, character in enumerate(map(chr, _CODES)):
        row, column = divmod(index, _COLUMNS)
        for x, y in _pixels(*GLYPHS[character]) if character in GLYPHS else _accented(character):
            atlas.putpixel((column * _CELL_WIDTH + x, row * _CELL_HEIGHT + y), WHITE)
    return atlas
