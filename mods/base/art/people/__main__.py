"""Writes people's model, animations, skins and rigs. From `art/`, run `python3 -m people`."""

import json
import random
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from people import body, moves
from people.cast import CAST, SCALES, Look
from people.wardrobe import PERSON

_MOD = Path(__file__).resolve().parents[2]
_SHARED = {"w": "fbf7f0", "e": "2c2430", "b": "80522f", "g": "eab83c", "a": "a4a9b4",
           "n": "f0e8d4", "y": "e2c266", "o": "a07444", "f": "9a8c7c"}
_WOVEN = "hcktbnyfo"  # These vary a little from pixel to pixel.
_CUES = {"idle": "person_idle", "hurt": "person_hurt", "die": "person_die"}

Rgb = tuple[int, ...]


def _mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other))


def _palette(look: Look) -> dict[str, Rgb]:
    """Shades lean toward a cool dark, and lights toward a warm white."""
    codes = _SHARED | {"s": look.skin, "h": look.hair, "c": look.shirt, "t": look.trousers,
                       "k": look.trade}
    base = {mark: tuple(bytes.fromhex(code)) for mark, code in codes.items()}
    shades = {mark.upper(): _mixed(colour, (36, 22, 48), 0.24) for mark, colour in base.items()}
    lights = {light: _mixed(base[mark], (255, 246, 220), share)
              for light, mark, share in (("l", "h", 0.16), ("d", "c", 0.2), ("i", "a", 0.5))}
    return base | shades | lights | {"S": _mixed(base["s"], (110, 50, 40), 0.18),
                                     "r": _mixed(base["s"], (232, 90, 84), 0.24),
                                     "m": _mixed(base["s"], (130, 36, 44), 0.55)}


def _marks(name: str, grid: str) -> Iterator[tuple[int, int, str]]:
    """Yield each pixel of a grid, where the cube's box UV has it."""
    width, _, depth = body.CUBES[name].size
    ends, *rows = (row.strip() for row in grid.split("/"))
    for y in range(depth):
        yield from ((depth + x, y, ends[x // width]) for x in range(2 * width))
    for y, row in enumerate(rows):
        parts = row.split() if " " in row else [row] * 3
        front, side, back = (part * size if len(part) == 1 else part
                             for part, size in zip(parts, (width, depth, width)))
        if (len(front), len(side), len(back)) != (width, depth, width):
            raise ValueError(f"the row {row} does not fit the cube {name}")
        yield from ((x, depth + y, mark) for x, mark in enumerate(side[::-1] + front + side + back))


def _skin(look: Look) -> Image.Image:
    image = Image.new("RGBA", (body.SHEET, body.SHEET))
    palette, grain = _palette(look), random.Random(0)
    for name, grid in (part for piece in (PERSON, *look.pieces) for part in piece.items()):
        left, top = body.CORNERS[name]
        for x, y, mark in _marks(name, grid):
            if mark == ".":
                continue
            share = grain.choice((0, 0, 0.15, 0.3)) if mark in _WOVEN else 0
            shade = palette[mark.upper() if share else mark]
            red, green, blue = _mixed(palette[mark], shade, share)
            image.putpixel((left + x, top + y), (red, green, blue, 255))
    return image


def _write(path: str, value: object, breaks: tuple[str, ...] = ()) -> None:
    text = json.dumps(value)
    for start in breaks:
        text = text.replace(f" {start}", f"\n  {start}")
    (_MOD / path).parent.mkdir(exist_ok=True)
    (_MOD / path).write_text(text + "\n")


def main() -> None:
    _write("models/human.geo.json", body.geometry(), ('{"name"', '{"origin"'))
    _write("animations/human.animation.json", moves.animations(),
           ('"animation.', *(f'"{bone}"' for bone in body.BONES)))
    (_MOD / "textures/people").mkdir(exist_ok=True)
    skins = {rig: [f"people/{rig}_{number + 1}" for number in range(len(looks))]
             for rig, looks in CAST.items()}
    for rig, looks in CAST.items():
        for name, look in zip(skins[rig], looks):
            _skin(look).save(_MOD / f"textures/{name}.png", optimize=True)
    for rig, names in (skins | {"villager": skins["man"] + skins["woman"]}).items():
        _write(f"rigs/{rig}.json", {"model": "human", "pace": 2.2, "scale": SCALES.get(rig, 1),
                                    "shadow": 0.85, "textures": names, "cues": _CUES},
               ('"textures"', '"cues"'))


if __name__ == "__main__":
    main()
