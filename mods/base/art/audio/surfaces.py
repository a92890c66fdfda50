"""What each material sounds like when it is trodden on, struck, broken and put down."""

from dataclasses import dataclass
from functools import partial

from dsp import (Band, Maker, Rng, Signal, bubbles, grains, knock, mix, puff, ring, swell, thud,
                 unit, within)

PLANK = (1, 1.6, 2.3, 3.1, 4.4, 5.9, 8.2)
SLAB = (1, 1.35, 1.8, 2.4, 3.1, 3.9, 5, 6.4, 8)
PLATE = (1, 1.59, 2.14, 2.65, 3.5, 4.6, 6.1, 7.7)
ROD = (1, 2.76, 5.4, 8.93)


@dataclass(frozen=True)
class Surface:
    """A contact has up to five layers, and each begins with its gain."""

    thud: tuple[float, float] = (0, 100)                           # Its note.
    body: tuple[float, float, float] = (0, 500, 0.01)              # Its note and its decay.
    modes: tuple[float, ...] = SLAB
    grit: tuple[float, Band, int, float] = (0, (1000, 4000), 16, 3)  # How many, and their ring.
    hiss: tuple[float, Band] = (0, (1000, 4000))
    wet: tuple[float, Band] = (0, (300, 900))
    gives: float = 0.03                                            # How long it goes on yielding.
    shards: Band | None = None                                     # It shatters, at these notes.


SURFACES = {
    "stone": Surface(thud=(0.45, 130), body=(1, 620, 0.007), grit=(0.35, (1200, 5000), 64, 2),
                     hiss=(0.12, (900, 4000)), gives=0.022),
    "metal": Surface(thud=(0.4, 130), body=(1, 430, 0.075), modes=PLATE,
                     grit=(0.15, (2500, 7000), 16, 6), gives=0.012),
    "glass": Surface(thud=(0.3, 170), body=(1, 1500, 0.018), modes=PLATE, gives=0.01,
                     hiss=(0.1, (2000, 7000)), shards=(2200, 7000)),
    "crystal": Surface(thud=(0.3, 150), body=(1, 1320, 0.11), modes=ROD,
                       grit=(0.3, (2500, 6500), 16, 30), gives=0.02, shards=(1300, 4200)),
    "ice": Surface(thud=(0.4, 150), body=(0.9, 950, 0.011), grit=(0.55, (2200, 7500), 80, 5),
                   hiss=(0.15, (2500, 8000)), gives=0.028, shards=(1500, 4500)),
    "wood": Surface(thud=(0.5, 115), body=(1, 215, 0.026), modes=PLANK,
                    grit=(0.14, (800, 3000), 32, 3), gives=0.018),
    "dirt": Surface(thud=(1, 105), grit=(0.5, (400, 2200), 160, 1.2), hiss=(0.4, (250, 1200)),
                    gives=0.035),
    "grass": Surface(thud=(0.7, 100), grit=(0.55, (1300, 6000), 400, 1),
                     hiss=(0.35, (600, 3500)), gives=0.05),
    "sand": Surface(thud=(0.45, 90), grit=(0.4, (1500, 7000), 1600, 0.8),
                    hiss=(0.6, (700, 3200)), gives=0.06),
    "gravel": Surface(thud=(0.5, 110), grit=(1, (700, 4600), 190, 3.5), hiss=(0.15, (700, 3000)),
                      gives=0.055),
    "snow": Surface(thud=(0.45, 90), grit=(1, (450, 1900), 260, 2.2), hiss=(0.2, (1500, 5000)),
                    gives=0.065),
    "mud": Surface(thud=(0.8, 90), grit=(0.35, (900, 3800), 64, 2.5), hiss=(0.3, (250, 1400)),
                   wet=(0.7, (220, 900)), gives=0.055),
    "plant": Surface(thud=(0.15, 140), grit=(0.8, (1400, 6000), 96, 1.6),
                     hiss=(0.4, (1300, 5000)), gives=0.04),
    "leaves": Surface(thud=(0.15, 110), grit=(0.9, (1700, 8000), 420, 1.2),
                      hiss=(0.45, (1200, 6000)), gives=0.07),
    "cloth": Surface(thud=(0.9, 105), hiss=(0.7, (220, 1000)), grit=(0.07, (1500, 4000), 400, 1),
                     gives=0.04),
    "water": Surface(grit=(0.35, (1500, 6000), 200, 4), hiss=(0.55, (450, 3000)),
                     wet=(0.8, (400, 2200)), gives=0.11),
    "lava": Surface(thud=(0.4, 70), hiss=(0.4, (120, 600)), grit=(0.15, (2500, 7000), 200, 1),
                    wet=(1, (110, 380)), gives=0.11),
}
LIQUIDS = ("water", "lava")


def contact(rng: Rng, surface: Surface, hardness: float, size: float = 1) -> Signal:
    """`hardness` is from 0 for a sole to 1 for a tool. A greater `size` is lower and longer."""
    gives = surface.gives * size * (1.15 - 0.45 * hardness) * rng.uniform(0.85, 1.15)
    attack = 0.002 + gives * 0.55 * (1 - 0.8 * hardness)
    body, note, decay = surface.body
    grit, band, count, cycles = surface.grit
    note *= rng.uniform(0.88, 1.12) * (0.8 + 0.45 * hardness) / size ** 0.6
    weight = surface.thud[0] * size * (0.45 - 0.2 * hardness)
    return unit(mix(
        (0, weight, thud(rng, surface.thud[1], 0.016 * size)),
        (0, body, knock(rng, note, surface.modes, decay * size, 0.005 - 0.004 * hardness)),
        (0.002, grit, grains(rng, swell(attack + gives * 6, attack, gives), count, band, cycles)),
        (0, surface.hiss[0], puff(rng, surface.hiss[1], attack, gives * 0.8)),
        (attack / 2, surface.wet[0], bubbles(rng, gives * 2.2, 14, surface.wet[1], 1.6))))


def step(rng: Rng, surface: Surface) -> Signal:
    """The heel, and then the ball of the foot."""
    return mix((0, 1, contact(rng, surface, 0.15)),
               (rng.uniform(0.055, 0.095), rng.uniform(0.3, 0.5), contact(rng, surface, 0, 0.85)))


def strike(rng: Rng, surface: Surface) -> Signal:
    return contact(rng, surface, 1)


def place(rng: Rng, surface: Surface) -> Signal:
    return mix((0, 1, contact(rng, surface, 0.6, 1.35)),
               (rng.uniform(0.03, 0.045), 0.25, contact(rng, surface, 0.7, 0.8)))


def crumble(rng: Rng, surface: Surface) -> Signal:
    """It cracks, and ever smaller pieces land."""
    parts = [(0.0, 1.0, contact(rng, surface, 0.9, 1.4))]
    for piece in range(7):
        start = 0.02 + 0.035 * piece + rng.uniform(0, 0.03)
        parts.append((start, 0.7 * 0.74 ** piece, contact(rng, surface, 0.8, 1 - 0.08 * piece)))
    dust = grains(rng, swell(0.6, 0.015, 0.09), 320, surface.grit[1], surface.grit[3])
    parts.append((0, 0.55 * surface.grit[0] ** 0.5, dust))
    if surface.shards:
        parts.append((0, 0.7, puff(rng, surface.shards, 0.002, 0.04)))
        for start in 0.45 * rng.random(30) ** 1.8:
            shard = ring(rng, within(rng, surface.shards), ROD, surface.body[2] / 3 + 0.02)
            parts.append((start, 0.55 * rng.random() * (1 - 1.8 * start), shard))
    return mix(*parts)


def sounds() -> dict[str, tuple[Maker, int]]:
    """Each name, with what makes it and the number of its variations."""
    made: dict[str, tuple[Maker, int]] = {}
    for name, surface in SURFACES.items():
        made[f"{name}_step"] = (partial(step, surface=surface), 4)
        if name not in LIQUIDS:
            made[f"{name}_strike"] = (partial(strike, surface=surface), 3)
            made[f"{name}_break"] = (partial(crumble, surface=surface), 2)
            made[f"{name}_place"] = (partial(place, surface=surface), 2)
    return made
