"""Builds the doorway's model and textures: an oak door in a stone frame, under a lit keystone."""

import json
from pathlib import Path
from typing import Any

from PIL import Image

from canvas import cells, shade
from palette import CLEAR, FLAME, GOLD, IRON, OAK_BARK, STONE, WOOD, Ramp

_MOD = Path(__file__).resolve().parents[1]
_SIZE = 64

Patch = tuple[int, int, int, int]  # Left, top, width and height, in the texture.
_LEAF, _JAMB, _REVEAL = (0, 0, 14, 30), (14, 0, 3, 30), (17, 0, 6, 30)
_LINTEL, _SLAB, _KEYSTONE = (0, 30, 22, 5), (0, 35, 22, 8), (24, 0, 6, 7)
_STRAP, _RING, _PADLOCK = (24, 8, 14, 2), (24, 11, 4, 5), (30, 11, 5, 7)


def _speck(x: int, y: int) -> int:
    """Mostly 0, and now and then -1 or 1."""
    return {0: -1, 1: 1}.get((x * 37 + y * 101 + x * y * 13) % 9, 0)


def _masonry(image: Image.Image, patch: Patch, course: int, length: int) -> None:
    """Blocks of that height and length, lit from above."""
    left, top, width, height = patch
    for y in range(height):
        for x in range(width):
            tone = 4 + (x // length + y // course * 2) % 3 - 1 + _speck(left + x, top + y)
            if y % course == course - 1 or x % length == length - 1:
                tone = 1
            elif y % course == 0:
                tone += 2
            image.putpixel((left + x, top + y), shade(STONE, tone))


def _boards(image: Image.Image) -> None:
    _, _, width, height = _LEAF
    seams = (3, 6, 10)
    for y in range(height):
        for x in range(width):
            board = sum(x > seam for seam in seams)
            tone = 2 + board % 2 + (x - 1 in seams) + _speck(x, (y + 2 * x) // 4)
            tone -= (x in (0, width - 1)) + (y < 2) + (y in (8, 24))
            image.putpixel((x, y), OAK_BARK[1] if x in seams else shade(WOOD, tone - 1))


def _stamp(image: Image.Image, patch: Patch, grid: str, *ramps: Ramp) -> None:
    for x, y, mark in cells(grid):
        colour = shade(ramps[0], int(mark)) if mark.isdigit() else shade(ramps[1], ord(mark) - 97)
        image.putpixel((patch[0] + x, patch[1] + y), colour)


def _textures() -> tuple[Image.Image, Image.Image]:
    image, glow = (Image.new("RGBA", (_SIZE, _SIZE), CLEAR) for _ in range(2))
    _boards(image)
    _masonry(image, _JAMB, 6, 99)
    _masonry(image, _REVEAL, 6, 99)
    _masonry(image, _LINTEL, 5, 6)
    _masonry(image, _SLAB, 99, 6)
    _stamp(image, _KEYSTONE, "777776 651152 610012 610012 651152 554442 222221", STONE)
    for lit in (image, glow):
        _stamp(lit, _KEYSTONE, "...... ..22.. .2541. .2431. ..10.. ...... ......", FLAME)
    _stamp(image, _STRAP, "24222422242224 01011101110111", IRON)
    _stamp(image, _RING, ".11. .54. 4..3 3..2 .21.", IRON)
    _stamp(image, _PADLOCK, ".edd. e...c d...b 44443 43a21 32a21 21110", GOLD, IRON)
    return image, glow


def _cube(origin: list[float], size: list[float], front: Patch, rest: Patch) -> dict[str, Any]:
    """Each face takes as much of its patch as it needs, a pixel to a unit."""
    width, height, depth = (max(1, round(part)) for part in size)
    top = _SLAB if rest == _REVEAL else rest
    faces = {"north": (front, width, height), "south": (front, width, height),
             "east": (rest, depth, height), "west": (rest, depth, height),
             "up": (top, width, depth), "down": (top, width, depth)}
    return {"origin": origin, "size": size, "uv": {
        name: {"uv": patch[:2], "uv_size": [min(wide, patch[2]), min(tall, patch[3])]}
        for name, (patch, wide, tall) in faces.items()}}


def _geometry() -> dict[str, Any]:
    nothing = (_SIZE - 8, _SIZE - 8, 8, 8)
    frame = [_cube([-10, 0, -4], [20, 1, 8], _SLAB, _SLAB),
             _cube([-11, 31, -4], [22, 5, 8], _LINTEL, _SLAB),
             _cube([-3, 30, -5], [6, 7, 10], _KEYSTONE, _SLAB),
             *(_cube([x, 1, -3], [3, 30, 6], _JAMB, _REVEAL) for x in (-10, 7)),
             *(_cube([x, 29, -2.5], [2, 2, 5], _SLAB, _SLAB) for x in (-7, 5))]
    leaf = [_cube([-7, 1, -1], [14, 30, 2], _LEAF, _LEAF),
            *(_cube([-7, y, -1.4], [14, 2, 2.8], _STRAP, _STRAP) for y in (7, 23)),
            _cube([2.5, 13, -1.15], [4, 5, 2.3], _RING, nothing)]
    lock = [_cube([-2.5, 12, -1.8], [5, 7, 3.6], _PADLOCK, nothing)]
    return {"format_version": "1.12.0", "minecraft:geometry": [{
        "description": {"identifier": "geometry.doorway", "texture_width": _SIZE,
                        "texture_height": _SIZE},
        "bones": [{"name": name, "pivot": [0, 15, 0], "cubes": cubes}
                  for name, cubes in (("frame", frame), ("leaf", leaf), ("padlock", lock))]}]}


def main() -> None:
    for name, image in zip(("doorway", "doorway_glow"), _textures()):
        image.save(_MOD / "textures" / f"{name}.png", optimize=True)
    (_MOD / "models/doorway.geo.json").write_text(json.dumps(_geometry()) + "\n")


if __name__ == "__main__":
    main()
