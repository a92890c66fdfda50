"""Bedrock animations, and the movements that several creatures share."""

from collections.abc import Sequence

Vector = Sequence[float | str]
Channel = Vector | dict[str, Vector]
Pose = dict[str, dict[str, Channel]]  # By bone, and then rotation, position or scale.
Clip = dict[str, object]
Clips = dict[str, Clip]

REST = (0, 0, 0)


def wave(size: float, seconds: float, phase: float = 0, about: float = 0) -> str:
    """Swings by the clock."""
    return _sine("query.life_time", 360 / seconds, size, phase, about)


def stride(size: float, blocks: float, phase: float = 0, about: float = 0) -> str:
    """Swings once in every so many blocks walked, so that feet do not slide. The query counts
    quarters of a block."""
    return _sine("query.modified_distance_moved", 90 / blocks, size, phase, about)


def twitch(size: float, seconds: float, phase: float = 0) -> str:
    """Is still for most of that time, and then flicks."""
    return f"math.max({wave(1, seconds, phase)} - 0.96, 0) * {size * 25:g}"


def _sine(clock: str, rate: float, size: float, phase: float, about: float) -> str:
    angle = f"{clock} * {round(rate)}" + (f" + {phase % 360:g}" if phase else "")
    return f"math.sin({angle}) * {size:g}" + (f" {'+-'[about < 0]} {abs(about):g}" if about else "")


def keys(*frames: tuple[float, Vector]) -> Channel:
    return {f"{time:.2f}": value for time, value in frames}


def turned(**bones: Channel) -> Pose:
    return {bone: {"rotation": channel} for bone, channel in bones.items()}


def moved(**bones: Channel) -> Pose:
    return {bone: {"position": channel} for bone, channel in bones.items()}


def _merged(poses: Sequence[Pose]) -> Pose:
    bones: Pose = {}
    for pose in poses:
        for bone, channels in pose.items():
            bones.setdefault(bone, {}).update(channels)
    return bones


def looped(*poses: Pose) -> Clip:
    return {"loop": True, "bones": _merged(poses)}


def once(seconds: float, *poses: Pose) -> Clip:
    return {"animation_length": seconds, "bones": _merged(poses)}


def held(seconds: float, *poses: Pose) -> Clip:
    return {"loop": "hold_on_last_frame"} | once(seconds, *poses)


def flinch(**bones: Vector) -> Clip:
    return once(0.35, turned(**{bone: keys((0, REST), (0.08, turn), (0.35, REST))
                                for bone, turn in bones.items()}))


def reaching(seconds: float, **bones: Vector) -> dict[str, Channel]:
    """From rest to these, which are turns or moves."""
    return {bone: keys((0, REST), (seconds, value)) for bone, value in bones.items()}


def keel_over(half_width: float, **limbs: Vector) -> Clip:
    """It sways, falls on its side, and bounces once."""
    return held(0.7, turned(root=keys((0, REST), (0.15, (0, 0, -7)), (0.45, (0, 0, 90)),
                                      (0.55, (0, 0, 82)), (0.7, (0, 0, 90)))),
                moved(root=keys((0.15, REST), (0.45, (-half_width, half_width, 0)))),
                turned(**reaching(0.6, **limbs)))


def trot(size: float, blocks: float) -> Pose:
    """Four legs, in diagonal pairs."""
    ahead, behind = (stride(size, blocks), 0, 0), (stride(size, blocks, 180), 0, 0)
    return turned(left_foreleg=ahead, right_hind_leg=ahead, right_foreleg=behind,
                  left_hind_leg=behind)


def childlike(*lacks: str) -> Clip:
    """Always plays. The young have big heads, and lack those bones."""
    return looped({"head": {"scale": ["1 + query.is_baby * 0.4"] * 3}},
                  {bone: {"scale": ["1 - query.is_baby"] * 3} for bone in lacks})


def grazer(blocks: float, half_width: float, stoop: float, drop: float,
           adult: Sequence[str] = ()) -> Clips:
    """For a beast with four legs, a neck, ears and a tail. To graze, its neck turns by `stoop` and
    sinks by `drop`. The young lack the `adult` bones."""
    return {
        "living": childlike(*adult),
        "idle": looped(turned(neck=(wave(2, 4.3), 0, 0), tail=(0, 0, wave(12, 2.1)),
                              left_ear=(0, 0, twitch(-30, 3.7)),
                              right_ear=(0, 0, twitch(30, 5.3, 120)))),
        "walk": looped(trot(32, blocks), moved(body=(0, stride(0.25, blocks / 2, 90), 0)),
                       turned(body=(0, 0, stride(1.5, blocks)), tail=(12, 0, stride(14, blocks)),
                              neck=(stride(3, blocks / 2), 0, 0),
                              left_ear=(0, 0, stride(9, blocks / 2)),
                              right_ear=(0, 0, stride(-9, blocks / 2)))),
        "eat": looped(turned(neck=(wave(3, 0.9, about=stoop), 0, 0), tail=(0, 0, wave(18, 0.9)),
                             head=(wave(5, 0.45, about=-stoop / 4), wave(5, 1.8), 0)),
                      moved(neck=(0, -drop, -0.5))),
        "swim": looped(turned(body=(-12, 0, 0), neck=(-12, 0, 0),
                              left_foreleg=(wave(35, 0.7), 0, 0),
                              right_foreleg=(wave(-35, 0.7), 0, 0))),
        "hurt": flinch(body=(-7, 0, 4), neck=(-20, 0, 0), left_foreleg=(-20, 0, 0),
                       right_foreleg=(-20, 0, 0)),
        "die": keel_over(half_width, neck=(-18, 0, 0), left_foreleg=(-22, 0, 0),
                         left_hind_leg=(20, 0, 0), right_foreleg=(12, 0, 0)),
    }
