"""A great spider, with high knees and a warning on its back."""

from beasts.coats import fur, over, smooth
from beasts.colours import BONE, CHITIN, glowing
from beasts.figure import Figure
from beasts.motion import (REST, Clips, Pose, Vector, flinch, held, keys, looped, moved, once,
                           reaching, stride, turned, twitch, wave)
from palette import ORANGE, RED

# Each one's z, and how far forward it points.
_LEGS = ((-5, 48), (-3.5, 16), (-2, -16), (-0.5, -48))
_SIDES = (("left", 1), ("right", -1))


def _scuttle(by_the_clock: bool) -> Pose:
    """Two sets of four take turns, and each leg lifts as it swings forward."""
    swing, period = (wave, 0.45) if by_the_clock else (stride, 1.3)
    legs: dict[str, Vector] = {}
    for name, side in _SIDES:
        for number in range(len(_LEGS)):
            phase = 180 * (number + (side < 0)) + 20 * number
            legs[f"{name}_hip_{number}"] = (0, swing(17 * side, period, phase), 0)
            legs[f"{name}_leg_{number}"] = (
                0, 0, f"math.max({swing(16, period, phase + 90)}, 0) * {-side}")
    return turned(**legs)


def _all(part: str, roll: float) -> dict[str, Vector]:
    return {f"{name}_{part}_{number}": (0, 0, roll * side)
            for name, side in _SIDES for number in range(len(_LEGS))}


CLIPS: Clips = {
    "idle": looped(turned(abdomen=(wave(3, 2.2), 0, 0), left_fang=(0, 0, twitch(-25, 1.7)),
                          right_fang=(0, 0, twitch(25, 1.7)), left_leg_0=(0, 0, twitch(-16, 3.9)),
                          right_leg_0=(0, 0, twitch(16, 4.9, 90)))),
    "walk": looped(_scuttle(False), turned(abdomen=(0, stride(5, 1.3), 0))),
    "climb": looped(_scuttle(True), turned(root=(-85, 0, 0)), moved(root=(0, 7, -7))),
    "attack": once(0.5, turned(
        body=keys((0, REST), (0.12, (-26, 0, 0)), (0.24, (9, 0, 0)), (0.5, REST)),
        **{f"{name}_{part}": keys((0, REST), (0.12, (0, 0, -roll * side)), (0.26, REST))
           for name, side in _SIDES for part, roll in (("leg_0", 45), ("fang", 45))}),
        moved(body=keys((0, REST), (0.12, (0, 1.5, 1)), (0.24, (0, 0, -4)), (0.5, REST)))),
    "hurt": flinch(body=(-12, 0, 0), abdomen=(18, 0, 0), **_all("shin", 14)),
    # It rolls over, and its legs curl up.
    "die": held(0.8, turned(**reaching(0.4, root=(0, 0, 180)),
                            **reaching(0.8, **_all("leg", 62), **_all("shin", 38))),
                moved(root=keys((0, REST), (0.2, (-6, 12, 0)), (0.4, (0, 11, 0))))),
}


def figure() -> Figure:
    spider = Figure(e=glowing(RED[3]), f=glowing(RED[1]), o=ORANGE[2], y=ORANGE[4], r=ORANGE[0])
    hairy = fur(CHITIN, 3, 0.35)
    spider.bone("body", "root", (0, 6, -2)).box((0, 4, -6), (6, 4, 7), hairy, top="..--.. " * 7)
    abdomen = spider.bone("abdomen", "body", (0, 6.5, 1), (14, 0, 0))
    abdomen.box((0, 3.5, 2), (10, 6, 10), hairy, side=".......... ..r..r..r. ...r..r...")
    abdomen.box((0, 2.5, 1), (8, 8, 12), hairy, back="...oo... ...rr...", top="""
        ...oo... ........ ..r..r.. ...oo... .r....r. ..oyyo..
        ...yy... ro....or .oyyyyo. ..oyyo.. ...oo... ...rr...""")
    abdomen.box((0, 5, 13), (2, 2, 1), smooth(CHITIN, 4))
    spider.bone("head", "body", (0, 6.5, -6)).box(
        (0, 4.2, -10), (7, 5, 4), hairy, front="..f.f.. f.....f .ee.ee. .ef.fe.", side=".... .f..")
    spider.bone("left_fang", "head", (1.4, 5, -10), (-12, 0, 0)).box(
        (1.4, 3, -11), (2, 2, 2), smooth(CHITIN, 5)).box(
        (1.1, 1.2, -10.8), (1, 2, 1), smooth(BONE, 4), -0.1)
    banded = over(hairy, smooth(ORANGE, 0), lambda texel: int(texel.at[0]) in (9, 10, 16))
    for number, (z, forward) in enumerate(_LEGS):
        spider.bone(f"left_hip_{number}", "body", (3, 6, z), (0, forward, 0))
        spider.bone(f"left_leg_{number}", f"left_hip_{number}", (3, 6, z), (0, 0, -42)).box(
            (6.5, 5, z - 1), (8, 2, 2), banded, -0.15)
        spider.bone(f"left_shin_{number}", f"left_leg_{number}", (10, 6, z), (0, 0, 106)).box(
            (16, 5.5, z - 0.5), (12, 1, 1), banded, 0.12)
    return spider.mirror()
