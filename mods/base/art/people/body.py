"""The one model that all people share. It has every hat and tool; a skin paints only its own."""

from dataclasses import dataclass

SHEET = 128

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Cube:
    bone: str
    origin: Triple
    size: tuple[int, int, int]
    inflate: float = 0
    twin: str = ""  # The bone that has its mirror image.


# Each one's parent and pivot. The model's right is at -x.
BONES: dict[str, tuple[str, Triple]] = {
    "root": ("", (0, 0, 0)),
    "body": ("root", (0, 10, 0)),
    "head": ("body", (0, 19, 0)),
    "eyelids": ("head", (0, 23, -4)),
    "hat": ("head", (0, 24, 0)),
    "pack": ("body", (0, 15, 2)),
    "cape": ("body", (0, 19, 3)),
    "right_arm": ("body", (-5.5, 17.5, 0)),
    "tool": ("right_arm", (-5.5, 11, 0)),
    "left_arm": ("body", (5.5, 17.5, 0)),
    "kit": ("left_arm", (5.5, 11, 0)),
    "right_leg": ("root", (-2, 10, 0)),
    "left_leg": ("root", (2, 10, 0)),
}

CUBES = {
    "head": Cube("head", (-5, 19, -4.5), (10, 9, 9)),
    "hair": Cube("head", (-5, 19, -4.5), (10, 9, 9), 0.4),
    "nose": Cube("head", (-1, 21.2, -5.5), (2, 2, 1)),
    "beard": Cube("head", (-4, 15, -5.3), (8, 6, 2)),
    "bun": Cube("head", (-2, 27, 2), (4, 4, 4)),
    "braid": Cube("head", (-1.5, 15, 4.6), (3, 10, 2)),
    "locks": Cube("head", (-5, 15, 3), (10, 4, 2), 0.05),
    "eyelids": Cube("eyelids", (-5, 22, -4.62), (10, 2, 0)),
    "hat": Cube("hat", (-5, 19, -4.5), (10, 9, 9), 0.75),
    "brim": Cube("hat", (-9, 26, -8.5), (18, 1, 17)),
    "rim": Cube("hat", (-7, 25.6, -6.5), (14, 1, 13)),
    "crown": Cube("hat", (-4, 28.5, -3.5), (8, 2, 7)),
    "plume": Cube("hat", (-0.5, 26, -3), (1, 8, 11)),
    "horn": Cube("hat", (-10.7, 25, -1), (5, 7, 2), twin="hat"),
    "body": Cube("body", (-4, 10, -2.5), (8, 9, 5)),
    "coat": Cube("body", (-4, 10, -2.5), (8, 9, 5), 0.3),
    "pack": Cube("pack", (-4, 9.5, 2.8), (8, 9, 5)),
    "bedroll": Cube("pack", (-6, 18.5, 5.3), (12, 4, 4)),
    "cape": Cube("cape", (-4.5, 4, 3), (9, 15, 1), -0.1),
    "arm": Cube("right_arm", (-7, 10, -1.5), (3, 9, 3), twin="left_arm"),
    "shoulder": Cube("right_arm", (-7.7, 16.2, -2), (4, 3, 4), 0.1, "left_arm"),
    "haft": Cube("tool", (-6, 10.5, -9), (1, 1, 12)),
    "hammer": Cube("tool", (-7, 8.5, -10), (3, 5, 3)),
    "hoe": Cube("tool", (-7, 7.6, -9.5), (3, 4, 1)),
    "staff": Cube("kit", (5, 0.5, -2.6), (1, 22, 1), 0.1),
    "shield": Cube("kit", (7.1, 7, -4), (1, 9, 8)),
    "tankard": Cube("kit", (4, 9, -4.4), (3, 4, 3)),
    "leg": Cube("right_leg", (-4, -0.2, -2), (4, 10, 4), -0.2, "left_leg"),
    "skirt": Cube("right_leg", (-4.1, 0, -2.5), (4, 10, 5), 0.15, "left_leg"),
}


def _pack() -> dict[str, tuple[int, int]]:
    """Lay the cubes' box UVs out in rows, the tallest first."""
    corners = {}
    x = y = row = 0
    for name in sorted(CUBES, key=lambda each: -sum(CUBES[each].size[1:])):
        width, height, depth = CUBES[name].size
        if x + 2 * (width + depth) > SHEET:
            x, y, row = 0, y + row, 0
        corners[name] = (x, y)
        x, row = x + 2 * (width + depth), max(row, height + depth)
    if y + row > SHEET:
        raise ValueError("the cubes do not fit on the sheet")
    return corners


CORNERS = _pack()


def _cubes_of(bone: str) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for name, cube in CUBES.items():
        x, y, z = cube.origin
        shared = {"size": cube.size, "uv": CORNERS[name]}
        if cube.bone == bone:
            found.append({"origin": cube.origin, "inflate": cube.inflate, **shared})
        if cube.twin == bone:  # A shade smaller, or the two would flicker where they overlap.
            found.append({"origin": (round(-x - cube.size[0], 2), y, z), "mirror": True,
                          "inflate": round(cube.inflate - 0.02, 2), **shared})
    return found


def geometry() -> dict[str, object]:
    bones = [{"name": name, "pivot": pivot, "cubes": _cubes_of(name)}
             | ({"parent": parent} if parent else {})
             | ({"locators": {"hand": (-5.5, 11, 0)}} if name == "right_arm" else {})
             for name, (parent, pivot) in BONES.items()]
    description = {"identifier": "geometry.human", "texture_width": SHEET, "texture_height": SHEET}
    return {"format_version": "1.12.0",
            "minecraft:geometry": [{"description": description, "bones": bones}]}
