"""People's animations. Turning a limb about -x swings it forward, and the body about +x bows it."""

Value = float | str
Vector = tuple[Value, Value, Value]
Channel = Vector | dict[str, Vector] | str
Bones = dict[str, dict[str, Channel]]


def _wave(period: float, size: float, middle: float = 0, phase: int = 0) -> str:
    return f"{middle} + {size} * math.sin(q.anim_time * {round(360 / period, 2)} + {phase})"


def _turn(x: Value = 0, y: Value = 0, z: Value = 0) -> dict[str, Channel]:
    return {"rotation": (x, y, z)}


def _keys(*frames: tuple[float, float, float, float]) -> Channel:
    return {str(time): (x, y, z) for time, x, y, z in frames}


def _gait(period: float, legs: float, arms: float, lean: float) -> Bones:
    """The hips sink as the legs part, so that the feet stay on the ground."""
    carrying = "(q.is_item_equipped ? 0.5 : 1)"
    return {
        "root": {"position": (0, _wave(period / 2, legs / 70, -legs / 70, 90), 0)},
        "body": _turn(lean, _wave(period, 4)),
        "head": _turn(-lean, _wave(period, -4)),
        "cape": _turn(_wave(period / 2, 4, legs / 2)),
        "right_leg": _turn(_wave(period, legs)),
        "left_leg": _turn(_wave(period, -legs)),
        "right_arm": _turn(f"({_wave(period, -arms)}) * {carrying}"),
        "left_arm": _turn(_wave(period, arms)),
    }


_AT_EASE = "!(q.is_sleeping || q.is_sitting || q.is_eating || q.is_swimming)"

_LOOPS: dict[str, tuple[float, Bones]] = {
    "living": (0, {
        "head": {"scale": "q.is_baby ? 1.25 : 1"},
        "eyelids": {"scale": "q.is_sleeping || !q.is_alive || math.mod(q.life_time, 4.3) < 0.14"},
        "hat": {"scale": "!q.is_sleeping"},
        "pack": {"scale": "!(q.is_sleeping || q.is_sitting)"},
        "tool": {"scale": f"{_AT_EASE} && !q.is_item_equipped"},
        "kit": {"scale": _AT_EASE},
        "right_arm": _turn(z=_wave(4, 1.5, 4)),
        "left_arm": _turn(z=_wave(4, -1.5, -4)),
    }),
    "idle": (8, {
        "body": _turn(_wave(4, 1), 0, _wave(8, 1.2)),
        "head": _turn(_wave(4, -1.5, 0, 40), _wave(8, 4), _wave(8, -1.2)),
        "cape": _turn(_wave(4, 2, 4)),
        "right_arm": _turn(f"{_wave(4, 2)} - 18 * q.is_item_equipped"),
        "left_arm": _turn(_wave(4, -2)),
    }),
    "walk": (0.75, _gait(0.75, 36, 28, 2)),
    "run": (0.5, _gait(0.5, 56, 60, 12)),
    "sit": (4, {
        "root": {"position": (0, -8.2, 0)},
        "body": _turn(_wave(4, 1, 3)),
        "cape": {"scale": (1, 0.68, 1)},
        "right_leg": _turn(-86, 7), "left_leg": _turn(-86, -7),
        "right_arm": _turn(-38, -12), "left_arm": _turn(-38, 12),
    }),
    "sleep": (5, {
        "root": {"rotation": (-90, 0, 0), "position": (0, 2.6, -14)},
        "body": {"position": (0, 0, _wave(5, 0.15))},
        "head": _turn(8, 14),
        "right_arm": _turn(-14, 0, -12), "left_arm": _turn(-14, 0, 12),
    }),
    "work": (1.2, {
        "body": {"rotation": _keys((0, 16, -6, 0), (0.7, 2, 10, 0), (0.85, 20, -8, 0),
                                   (1.2, 16, -6, 0))},
        "head": _turn(12),
        "right_arm": {"rotation": _keys((0, -32, -12, 0), (0.55, -115, 0, 8), (0.72, -128, 0, 8),
                                        (0.85, -26, -12, 0), (0.95, -38, -12, 0),
                                        (1.2, -32, -12, 0))},
        "left_arm": _turn(-42, 18),
        "right_leg": _turn(8), "left_leg": _turn(-10),
    }),
    "eat": (2, {
        "head": _turn(_wave(0.4, 2.5, 6)),
        "right_arm": {"rotation": _keys((0, -45, -18, 0), (0.4, -112, -38, 0), (1.2, -108, -38, 0),
                                        (1.6, -45, -18, 0), (2, -45, -18, 0))},
        "left_arm": _turn(-45, 22),
    }),
    "hide": (0.3, {
        "root": {"position": (0, -3.2, 2)},
        "body": _turn(42, _wave(0.3, 1.2)), "head": _turn(-12),
        "right_leg": _turn(-46, 10), "left_leg": _turn(-46, -10),
        "right_arm": _turn(-150, 0, -6), "left_arm": _turn(-150, 0, 6),
    }),
    "aim": (0, {
        "right_arm": _turn("q.head_x_rotation - 90", "q.head_y_rotation - 8"),
        "left_arm": _turn("q.head_x_rotation - 88", "q.head_y_rotation + 42"),
    }),
    "swim": (1.4, {
        "root": {"rotation": (32, 0, 0), "position": (0, _wave(1.4, 0.5, 2), 9)},
        "head": _turn(-30),
        "right_arm": _turn(_wave(1.4, 25, -105), _wave(1.4, 38, 30, 90)),
        "left_arm": _turn(_wave(1.4, 25, -105), _wave(1.4, -38, -30, 90)),
        "right_leg": _turn(_wave(0.7, 22, 12)), "left_leg": _turn(_wave(0.7, -22, 12)),
    }),
    "climb": (0.9, {
        "head": _turn(-18),
        "right_arm": _turn(_wave(0.9, 28, -128)), "left_arm": _turn(_wave(0.9, -28, -128)),
        "right_leg": _turn(_wave(0.9, -22, -26)), "left_leg": _turn(_wave(0.9, 22, -26)),
    }),
    "talk": (1.6, {
        "head": _turn(_wave(0.8, 3), 0, _wave(1.6, 3)),
        "left_arm": _turn(_wave(0.8, 9, -44), _wave(1.6, 12, -14)),
    }),
    "wave": (1.5, {"right_arm": _turn(-20, 0, _wave(0.5, 16, 132)), "head": _turn(z=-5)}),
}

_ONCE: dict[str, Bones] = {
    "attack": {
        "body": {"rotation": _keys((0, -4, 22, 0), (0.08, -4, 26, 0), (0.2, 14, -24, 0),
                                   (0.4, 4, -6, 0))},
        "right_arm": {"rotation": _keys((0, -130, 10, 10), (0.08, -150, 10, 10), (0.2, -22, -24, 0),
                                        (0.4, -25, -8, 0))},
        "left_arm": {"rotation": _keys((0, -30, 0, -10), (0.2, 24, 0, -14), (0.4, 0, 0, -5))},
    },
    "hurt": {
        "body": {"rotation": _keys((0, -8, 0, 0), (0.1, -18, 0, 4), (0.3, 0, 0, 0))},
        "right_arm": {"rotation": _keys((0, -10, 0, 10), (0.1, -35, 0, 28), (0.3, -5, 0, 5))},
        "left_arm": {"rotation": _keys((0, -10, 0, -10), (0.1, -35, 0, -28), (0.3, -5, 0, -5))},
    },
    "die": {
        "root": {"rotation": _keys((0, 0, 0, 0), (0.25, -14, 0, 0), (0.42, -46, 0, 0),
                                   (0.55, -90, 0, 0), (0.65, -84, 0, 0), (0.75, -90, 0, 0)),
                 "position": _keys((0, 0, 0, 0), (0.3, 0, 0, -1), (0.55, 0, 3, -9))},
        "head": {"rotation": _keys((0, 0, 0, 0), (0.3, -20, 0, 0), (0.55, 18, 0, 0),
                                   (0.8, 10, 35, 0))},
        "right_arm": {"rotation": _keys((0, 0, 0, 0), (0.45, -70, 0, 30), (0.7, 0, 0, 62))},
        "left_arm": {"rotation": _keys((0, 0, 0, 0), (0.45, -55, 0, -25), (0.7, 0, 0, -35))},
        "right_leg": {"rotation": _keys((0, 0, 0, 0), (0.55, -28, 0, 6), (0.8, 0, 0, 12))},
        "left_leg": {"rotation": _keys((0, 0, 0, 0), (0.55, -12, 0, -4), (0.8, 0, 0, -8))},
    },
    "bow": {
        "body": {"rotation": _keys((0, 0, 0, 0), (0.4, 38, 0, 0), (0.9, 40, 0, 0), (1.3, 0, 0, 0))},
        "right_arm": {"rotation": _keys((0, 0, 0, 0), (0.4, -62, -50, 0), (0.9, -62, -50, 0),
                                        (1.3, 0, 0, 0))},
    },
}


def animations() -> dict[str, object]:
    loops = {name: {"loop": True, "animation_length": length, "bones": bones}
             for name, (length, bones) in _LOOPS.items()}
    once = {name: {"bones": bones} for name, bones in _ONCE.items()}
    return {"format_version": "1.8.0",
            "animations": {f"animation.human.{name}": each
                           for name, each in (loops | once).items()}}
