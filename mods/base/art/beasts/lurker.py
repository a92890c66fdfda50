"""The lurker: a mossy boulder, until it stands up and opens."""

from beasts.coats import Coat, blots, fur, motif, over, smooth
from beasts.colours import BONE, FLESH, INK, glowing
from beasts.figure import Figure
from beasts.motion import (REST, Clips, flinch, held, keys, looped, moved, once, reaching, stride,
                           trot, turned, wave)
from palette import FLAME, MOSS, RED, STONE

_GAPE = -31  # How far its lid stands open at rest.
_FOLDED = {f"{side}_{leg}": (x * -4, 0.5, z)
           for side, x in (("left", 1), ("right", -1))
           for leg, z in (("foreleg", 2), ("hind_leg", -2))}

CLIPS: Clips = {
    "idle": looped(turned(lid=(wave(5, 1.5), 0, 0), tongue=(wave(7, 1.5, 90), wave(12, 2.3), 0)),
                   moved(body=(0, wave(0.3, 1.5), 0))),
    "walk": looped(trot(38, 1.1), turned(body=(0, stride(4, 1.1), stride(5, 1.1, 90)),
                                         lid=(stride(9, 1.1, about=-4), 0, 0))),
    "hide": looped(turned(lid=(-_GAPE, 0, 0), tongue=(14, 0, 0)),
                   moved(body=(0, -4, 0), tongue=(0, -1.5, 4),
                         **_FOLDED)),
    "attack": once(0.8, turned(
        lid=keys((0, REST), (0.33, (-36, 0, 0)), (0.45, (-_GAPE, 0, 0)), (0.6, (-_GAPE, 0, 0)),
                 (0.8, REST)),
        body=keys((0, REST), (0.33, (-14, 0, 0)), (0.45, (10, 0, 0)), (0.8, REST))),
        moved(root=keys((0, REST), (0.33, (0, 2, 1)), (0.45, (0, 0, -5)), (0.8, REST)))),
    "hurt": flinch(lid=(20, 0, 0), body=(-9, 0, 6)),
    "die": held(0.7, turned(**reaching(0.5, lid=(-95, 0, 0), body=(0, 0, 7), tongue=(30, 25, 0)),
                            **reaching(0.3, **{leg: (0, 0, x * 17)
                                               for leg, (x, _, _) in _FOLDED.items()})),
                moved(**reaching(0.3, root=(0, -3.5, 0)))),
}


def _mouthed(rock: Coat, face: str) -> Coat:
    """Red within a rim, on that face."""
    return over(rock, fur(RED, 0, 0.3), lambda texel: texel.face == face
                and 0 < texel.u < texel.width - 1 and 0 < texel.v < texel.height - 1)


def figure() -> Figure:
    lurker = Figure(k=INK, e=glowing(FLAME[3]), f=glowing(FLAME[0]))
    stone = motif(STONE, 3, """++..-... +...-.++ ..--..+. --....--
                               ..++.-.. ..+..-.+ -...-... .--....-""")
    rock = over(stone, fur(MOSS, 3, 0.4), blots(((-3, 17, 2), 5.5), ((6, 14, -4), 3),
                                                ((-7, 6, -4), 2.6), ((4, 9, 7), 3)))
    tooth = smooth(BONE, 4)
    body = lurker.bone("body", "root", (0, 7, 0))
    body.box((0, 4, -7), (14, 5, 14), _mouthed(rock, "top"))
    body.box((-7, 4, -1), (2, 3, 6), rock)
    lurker.bone("tongue", "body", (0, 9, 2), (-12, 0, 0)).box(
        (0, 8.6, -6), (3, 1, 8), smooth(FLESH, 1), top=".-. " * 8)
    lid = lurker.bone("lid", "body", (0, 9, 7), (_GAPE, 0, 0))
    lid.box((0, 9, -7), (14, 5, 14), _mouthed(rock, "bottom"), 0.05)
    lid.box((-0.5, 14, -5), (11, 2, 11), rock).box((-1.5, 16, -2), (6, 1, 6), rock)
    lid.box((3, 6.6, -3), (3, 3, 2), smooth(RED, 0), front="fef eke fef", side="f. e. f.").twin()
    for x, z, long in ((1.5, -6.3, 2), (5, -6.3, 3), (5.8, -2.5, 2), (5.8, 1, 1)):
        lid.box((x, 9 - long, z), (1, long, 1), tooth, 0.1).twin()
        body.box((min(x + 1.7, 5.8), 9, z + (x > 4) * 1.7), (1, min(long, 2), 1), tooth, 0.1).twin()
    for name, z in (("left_foreleg", -4), ("left_hind_leg", 4)):
        lurker.bone(name, "root", (6, 5, z)).box((7.5, 2, z - 2), (4, 4, 4), stone).box(
            (8.2, 0, z - 1), (2, 2, 2), smooth(STONE, 1))
    return lurker.mirror()
