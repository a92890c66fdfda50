"""A creature as bones that carry painted boxes, and its Bedrock geometry and texture.

Lengths are in sixteenths of a block. It faces -z, and its left is +x. Turning about x tips its top
forward, about y turns it to its right, and about z lowers its left side.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from PIL import Image, ImageStat

from beasts.coats import Coat, Texel, Triple
from beasts.colours import GLOWING
from canvas import cells, shade
from palette import CLEAR, Colour, with_alpha

_UNTURNED = (0, 0, 0)


@dataclass(eq=False)
class Skin:
    """A box's size and paint. Boxes that share one share a part of the texture.

    `marks` are grids by face, of the figure's inks, or + for lighter, - for darker and _ for a
    hole. The `side` is drawn with its front at the left, the `top` and `bottom` with theirs below.
    """
    size: tuple[int, int, int]
    coat: Coat
    marks: dict[str, str]
    origin: Triple

    def texels(self) -> Iterator[tuple[int, int, Texel]]:
        """Each with its place in the unfolded box."""
        wide, high, deep = self.size
        for u in range(wide):
            for v in range(deep):
                yield deep + u, v, self._texel("top", u, v, (u, high - 1, deep - 1 - v))
                yield deep + wide + u, v, self._texel("bottom", u, v, (u, 0, deep - 1 - v))
        for v in range(high):
            y = high - 1 - v
            for u in range(wide):
                yield deep + u, deep + v, self._texel("front", u, v, (u, y, 0))
                yield 2 * deep + wide + u, deep + v, self._texel(
                    "back", u, v, (wide - 1 - u, y, deep - 1))
            for u in range(deep):
                yield deep - 1 - u, deep + v, self._texel("side", u, v, (0, y, u))
                yield deep + wide + u, deep + v, self._texel("side", u, v, (wide - 1, y, u))

    def _texel(self, face: str, u: int, v: int, within: Triple) -> Texel:
        wide, high, deep = self.size
        x, y, z = (start + along + 0.5 for start, along in zip(self.origin, within))
        return Texel(face, u, v, deep if face == "side" else wide,
                     deep if face in ("top", "bottom") else high, (x, y, z))


@dataclass(frozen=True)
class Box:
    skin: Skin
    origin: Triple
    inflate: float = 0
    mirror: bool = False

    def mirrored(self) -> "Box":
        x, y, z = self.origin
        return replace(self, origin=(-x - self.skin.size[0], y, z), mirror=not self.mirror)


@dataclass
class Bone:
    name: str
    parent: str | None
    pivot: Triple
    turn: Triple
    boxes: list[Box] = field(default_factory=list)

    def box(self, at: Triple, size: tuple[int, int, int], coat: Coat, inflate: float = 0,
            **marks: str) -> "Bone":
        """`at` is the middle of its lower front edge."""
        origin = (at[0] - size[0] / 2, at[1], at[2])
        self.boxes.append(Box(Skin(size, coat, marks, origin), origin, inflate))
        return self

    def twin(self) -> "Bone":
        """Repeats the last box on the other side."""
        self.boxes.append(self.boxes[-1].mirrored())
        return self


class Figure:
    def __init__(self, **inks: Colour) -> None:
        self.inks = inks
        self.bones = [Bone("root", None, (0, 0, 0), _UNTURNED)]

    def bone(self, name: str, parent: str, pivot: Triple, turn: Triple = _UNTURNED) -> Bone:
        self.bones.append(Bone(name, parent, pivot, turn))
        return self.bones[-1]

    def mirror(self) -> "Figure":
        """Gives each bone so far whose name begins with `left_` its fellow on the right."""
        for bone in [bone for bone in self.bones if bone.name.startswith("left_")]:
            (x, y, z), (pitch, yaw, roll) = bone.pivot, bone.turn
            self.bones.append(Bone(bone.name.replace("left_", "right_"),
                                   (bone.parent or "").replace("left_", "right_"), (-x, y, z),
                                   (pitch, -yaw, -roll), [box.mirrored() for box in bone.boxes]))
        return self

    def _packed(self, width: int, height: int) -> dict[Skin, tuple[int, int]] | None:
        """Each skin goes in the first place where it fits, the largest first."""
        skins = dict.fromkeys(box.skin for bone in self.bones for box in bone.boxes)
        taken: set[tuple[int, int]] = set()
        places = {}
        for skin in sorted(skins, key=lambda skin: -len(list(skin.texels()))):
            shape = [(u, v) for u, v, _ in skin.texels()]
            wide, high, deep = skin.size
            free = ((x, y) for y in range(height - high - deep + 1)
                    for x in range(width - 2 * (wide + deep) + 1)
                    if taken.isdisjoint((x + u, y + v) for u, v in shape))
            if not (place := next(free, None)):
                return None
            places[skin] = place
            taken.update((place[0] + u, place[1] + v) for u, v in shape)
        return places

    def layout(self) -> tuple[tuple[int, int], dict[Skin, tuple[int, int]]]:
        """The smallest texture that holds it all, and where each skin lies."""
        for size in ((32, 32), (64, 32), (64, 64), (128, 64), (128, 128)):
            if places := self._packed(*size):
                return size, places
        raise ValueError("the figure's boxes do not fit a texture")

    def _colour(self, skin: Skin, texel: Texel) -> Colour:
        marks = {(u, v): mark for u, v, mark in cells(skin.marks.get(texel.face, ""))}
        mark = marks.get((texel.u, texel.v), ".")
        ramp, step = skin.coat(texel)
        if mark not in "-.+_":
            return self.inks[mark]
        return shade(ramp, step + "-.+".index(mark) - 1) if ramp and mark != "_" else CLEAR

    def texture(self, only_glowing: bool = False) -> Image.Image | None:
        """None if nothing is painted."""
        size, places = self.layout()
        paint = Image.new("RGBA", size, CLEAR)
        for skin, (left, top) in places.items():
            for u, v, texel in skin.texels():
                colour = self._colour(skin, texel)
                if colour[3] == GLOWING or (colour[3] and not only_glowing):
                    paint.putpixel((left + u, top + v), with_alpha(colour, 255))
        if not paint.getbbox():
            return None
        # Clear texels take the mean colour, so that mipmaps grow no dark fringes.
        painted = paint.getchannel("A")
        red, green, blue, _ = (round(mean) for mean in ImageStat.Stat(paint, painted).mean)
        return Image.composite(paint, Image.new("RGBA", size, (red, green, blue, 0)), painted)

    def geometry(self, name: str) -> dict[str, object]:
        (width, height), places = self.layout()
        bones = [_given(name=bone.name, parent=bone.parent, pivot=bone.pivot,
                        rotation=any(bone.turn) and bone.turn,
                        cubes=[_given(origin=box.origin, size=box.skin.size, uv=places[box.skin],
                                      inflate=box.inflate, mirror=box.mirror)
                               for box in bone.boxes]) for bone in self.bones]
        description = {"identifier": f"geometry.{name}", "texture_width": width,
                       "texture_height": height}
        return {"format_version": "1.12.0",
                "minecraft:geometry": [{"description": description, "bones": bones}]}


def _given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}
