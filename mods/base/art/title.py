"""The logo, the icon, and the painting that lies behind the menus until a world can."""

import math
import random

from PIL import Image

Colour = tuple[int, int, int]
Pixels = dict[tuple[int, int], Colour]

_BLOCK = 4
_DEPTH = 4
_OUTLINE = (38, 22, 20)
_LETTERS = {
    "N": ("##....##", "###...##", "####..##", "##.##.##", "##..####", "##...###", "##....##"),
    "I": ("##",) * 7,
    "E": ("#####", "##...", "##...", "####.", "##...", "##...", "#####"),
    "F": ("#####", "##...", "##...", "####.", "##...", "##...", "##..."),
    "O": (".####.", "##..##", "##..##", "##..##", "##..##", "##..##", ".####."),
    "L": ("##...",) * 6 + ("#####",),
    "D": ("#####.", "##..##", "##..##", "##..##", "##..##", "##..##", "#####."),
}


def _mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b))
    return red, green, blue


def _blocks() -> set[tuple[int, int]]:
    blocks, left = set(), 0
    for letter in "NINEFOLD":
        rows = _LETTERS[letter]
        blocks |= {(left + x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)
                   if mark == "#"}
        left += len(rows[0]) + 1
    return blocks


def _faces(chance: random.Random) -> Pixels:
    """Sunlit masonry, a block to each square of a letter."""
    pixels = {}
    for column, row in sorted(_blocks()):
        stone = _mix((255, 244, 208), (240, 170, 84), row / 7 + chance.uniform(0, 0.14))
        for x in range(_BLOCK):
            for y in range(_BLOCK):
                colour = stone
                if _BLOCK - 1 in (x, y):
                    colour = _mix(stone, (170, 96, 56), 0.22)
                elif 0 in (x, y):
                    colour = _mix(stone, (255, 255, 244), 0.35)
                pixels[column * _BLOCK + x, row * _BLOCK + y] = colour
    return pixels


def _turf(faces: Pixels, chance: random.Random) -> Pixels:
    """It grows along the tops of the letters, and hangs over them."""
    pixels: Pixels = {}
    for x, y in sorted(faces):
        if y > _BLOCK or (x, y - 1) in faces:
            continue
        length = chance.choice((2, 3, 3, 4, 5))
        for down in range(-1, length):
            pixels[x, y + down] = _mix((164, 220, 88), (70, 146, 62), (down + 1) / length)
        pixels[x, y + length] = _mix(faces[x, y], (120, 84, 52), 0.55)
        if chance.random() < 0.2:
            pixels[x, y - 2] = chance.choice(((164, 220, 88),) * 3 + ((255, 150, 180),))
    return {(x, y): colour for (x, y), colour in pixels.items() if y < 1 or (x, y) in faces
            or y < _BLOCK + 1 and (x, _BLOCK) in faces}


def _nine(middle: int, top: int) -> Pixels:
    """The three by three cells round the player, with home in the middle."""
    pixels: Pixels = {}
    for row in range(3):
        for column in range(3):
            home = row == column == 1
            lid = (255, 214, 104) if home else ((156, 214, 88), (104, 176, 72))[(row + column) % 2]
            centre_x, centre_y = middle + (column - row) * 7, top + (column + row) * 4 - 3 * home
            for x in range(-6, 6):
                half = 3 - int(abs(x + 0.5)) // 2
                wall = (206, 146, 62) if home else (150, 100, 64)
                for y in range(-half, half + 4 + 3 * home):
                    side = _mix(lid if y == half else wall, _OUTLINE, 0.15 if x < 0 else 0.4)
                    pixels[centre_x + x, centre_y + y] = lid if y < half else side
    return pixels


def _outlined(pixels: Pixels) -> Image.Image:
    outline = {(x + dx, y + dy): _OUTLINE for x, y in pixels for dx in (-1, 0, 1)
               for dy in (-1, 0, 1, 2)}
    left, top = (min(place[axis] for place in outline) for axis in (0, 1))
    right, bottom = (max(place[axis] for place in outline) for axis in (0, 1))
    image = Image.new("RGBA", (right - left + 1, bottom - top + 1))
    for (x, y), colour in (outline | pixels).items():
        image.putpixel((x - left, y - top), (*colour, 255))
    return image


def logo() -> Image.Image:
    chance = random.Random(9)
    faces = _faces(chance)
    width = max(x for x, _ in faces) + 1
    pixels: Pixels = {}
    for depth in range(_DEPTH, 0, -1):
        shade = _mix((168, 98, 58), (104, 56, 44), depth / _DEPTH)
        pixels |= {(x + depth // 2, y + depth): shade for x, y in faces}
    pixels |= faces | _turf(faces, chance) | _nine(width // 2, -29)
    return _outlined(pixels)


def icon(edge: int) -> Image.Image:
    """The logo's nine cells, as large as whole pixels allow."""
    cells = _outlined(_nine(0, 0))
    scale = edge // cells.width
    cells = cells.resize((cells.width * scale, cells.height * scale), Image.NEAREST)
    image = Image.new("RGBA", (edge, edge))
    image.paste(cells, ((edge - cells.width) // 2, (edge - cells.height) // 2))
    return image


def _sky(share: float) -> Colour:
    stops = ((44, 58, 112), (92, 104, 160), (206, 148, 160), (255, 200, 146))
    place = min(share, 0.999) * (len(stops) - 1)
    return _mix(stops[int(place)], stops[int(place) + 1], place % 1)


def _ridge(image: Image.Image, level: int, step: int, colour: Colour) -> None:
    """A range of hills in blocks of `step` pixels, with firs on the nearer ones."""
    chance = random.Random(level)
    for x in range(0, image.width, step):
        wave = math.sin(x / 41 + level) * 9 + math.sin(x / 17 + level * 3) * 4
        top = level + round(wave / step) * step
        image.paste(colour, (x, top, x + step, image.height))
        if step > 2 and chance.random() < 0.2:
            for tier in range(5):
                half, y = (0, 3, 2, 1, 0)[tier] * step // 3, top - (tier + 1) * step
                image.paste(colour, (x - half, y, x + step - 1 + half, y + step))


def backdrop() -> Image.Image:
    image = Image.new("RGB", (320, 180))
    for y in range(image.height):
        image.paste(_sky(y // 3 * 3 / 125), (0, y, image.width, y + 1))
    chance = random.Random(3)
    for _ in range(60):
        x, y = chance.randrange(image.width), chance.randrange(60)
        image.putpixel((x, y), _mix(_sky(y / 125), (255, 250, 230), chance.uniform(0.1, 0.7)))
    for index, (level, step) in enumerate(((116, 2), (131, 2), (147, 3), (168, 4))):
        _ridge(image, level, step, _mix((186, 138, 152), (34, 32, 58), (index / 3) ** 0.8))
    return image.convert("RGBA")
