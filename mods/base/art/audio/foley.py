"""The sounds of bodies, tools, furniture and the interface."""

from collections.abc import Sequence

import numpy as np

from dsp import (RATE, Maker, Rng, Signal, as_signal, bubble, bubbles, convolve, curve, grains,
                 knock, mix, noise, puff, ring, shaped, string, sweep, swell, thud, times, tone,
                 unit)
from instruments import bell, note_hertz
from surfaces import PLANK, PLATE, ROD, SURFACES, contact, crumble


def _creak(rng: Rng, seconds: float, rates: Sequence[float], hertz: float) -> Signal:
    """A hinge sticks and slips so many times a second, and each slip rings the wood."""
    rate = curve(seconds, rates) * (1 + 0.12 * noise(rng, seconds, (5, 40)))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0) * curve(seconds, (0, 1, 0.8, 0))
    return unit(convolve(as_signal(slips), ring(rng, hertz, PLANK, 0.008)))


def _latch(rng: Rng, hertz: float = 1700) -> Signal:
    return unit(mix((0, 0.6, knock(rng, hertz, PLATE, 0.006, 0.0005)),
                    (0.028, 1, knock(rng, hertz * 0.8, PLATE, 0.012, 0.0005))))


def _whoosh(rng: Rng, seconds: float, centres: Sequence[float]) -> Signal:
    return unit(sweep(rng, seconds, centres) * curve(seconds, (0, 1, 0.35, 0)))


def _gasp(rng: Rng, seconds: float, notes: Sequence[float]) -> Signal:
    """Breath and a little voice, through the resonances of an open throat."""
    pitch = curve(seconds, notes) * rng.uniform(0.93, 1.07)
    pitch *= 1 + 0.02 * noise(rng, seconds, (10, 60))
    voice = sum(tone(as_signal(pitch * n)) / n for n in range(1, 24))
    breath = as_signal(voice + 0.35 * noise(rng, seconds, (300, 4000)))
    throat = ((520, 130, 1), (980, 160, 0.55), (2400, 260, 0.2))
    spoken = shaped(breath, lambda f: as_signal(
        sum(gain / (1 + ((f - at) / width) ** 2) for at, width, gain in throat)))
    return unit(spoken * curve(seconds, (0, 1, 0.7, 0.35, 0.1, 0)))


def land(rng: Rng) -> Signal:
    return mix((0, 1, thud(rng, 75, 0.055)), (0.01, 0.6, contact(rng, SURFACES["cloth"], 0.7)))


def splash(rng: Rng) -> Signal:
    return mix((0, 0.9, puff(rng, (500, 6000), 0.012, 0.09)), (0.02, 0.6, bubble(170, 0.1, 1.6)),
               (0.04, 0.55, bubbles(rng, 0.35, 70, (350, 2400))),
               (0.15, 0.35, grains(rng, swell(0.9, 0.12, 0.2), 240, (1500, 6000), 6)),
               (0.35, 0.2, bubbles(rng, 0.5, 20, (800, 3000))))


def lava_splash(rng: Rng) -> Signal:
    return mix((0, 1, contact(rng, SURFACES["lava"], 0.8, 1.5)),
               (0.05, 0.35, puff(rng, (2500, 8000), 0.05, 0.16)))


def swing(rng: Rng) -> Signal:
    return _whoosh(rng, rng.uniform(0.18, 0.23), (400, rng.uniform(1000, 1400), 450))


def hurt(rng: Rng) -> Signal:
    return mix((0, 1, thud(rng, 115, 0.035)), (0, 0.5, puff(rng, (600, 2500), 0.002, 0.012)),
               (0.02, 0.75, _gasp(rng, 0.24, (185, 165, 120))))


def die(rng: Rng) -> Signal:
    return mix((0, 0.8, _gasp(rng, 0.6, (175, 140, 110, 85))), (0.33, 1, land(rng)),
               (0.48, 0.5, land(rng)))


def eat(rng: Rng) -> Signal:
    return mix((0, 1, grains(rng, swell(0.25, 0.015, 0.035), 110, (600, 3800), 2)),
               (0, 0.45, thud(rng, 150, 0.02)),
               (0.09, 0.3, grains(rng, swell(0.2, 0.02, 0.03), 48, (400, 1600), 2)))


def drink(rng: Rng) -> Signal:
    return mix((0, 0.4, puff(rng, (200, 900), 0.02, 0.025)),
               (0.02, 1, bubble(rng.uniform(210, 260), 0.3, 2.6)),
               (0.11, 0.5, bubble(rng.uniform(330, 420), 0.25, 2.2)))


def equip(rng: Rng) -> Signal:
    return mix((0, 0.7, _whoosh(rng, 0.2, (700, 2000, 900))),
               (0.1, 1, contact(rng, SURFACES["cloth"], 0.7)), (0.15, 0.35, _latch(rng, 2300)))


def pick_up(rng: Rng) -> Signal:
    return mix((0, 1, bubble(rng.uniform(520, 560), 0.16, 1.5)),
               (0, 0.15, puff(rng, (1000, 4000), 0.004, 0.012)))


def drop(rng: Rng) -> Signal:
    return mix((0, 1, _whoosh(rng, 0.16, (1200, 700, 350))), (0, 0.4, bubble(300, -0.05, 3)))


def wear_out(rng: Rng) -> Signal:
    return mix((0, 1, knock(rng, 1250, ROD, 0.06, 0.001)), (0, 0.9, crumble(rng, SURFACES["wood"])),
               (0.19, 0.3, knock(rng, 1900, ROD, 0.03, 0.001)))


def shoot(rng: Rng) -> Signal:
    return mix((0, 1, string(rng, rng.uniform(135, 155), 0.07, 2500)),
               (0, 0.5, knock(rng, 330, PLANK, 0.012, 0.001)),
               (0.01, 0.55, _whoosh(rng, 0.28, (3200, 2000, 900))))


def impact(rng: Rng) -> Signal:
    """The shaft goes on quivering."""
    quiver = string(rng, 190, 0.09, 1200)
    quiver *= 0.5 + 0.5 * np.sin(2 * np.pi * rng.uniform(24, 32) * times(len(quiver) / RATE))
    return mix((0, 1, knock(rng, 420, PLANK, 0.012, 0.001)), (0, 0.7, thud(rng, 140, 0.018)),
               (0.01, 0.4, quiver))


def wood_toggle(rng: Rng) -> Signal:
    return mix((0, 0.5, _latch(rng)), (0.03, 0.35, _creak(rng, 0.2, (70, 150, 110), 520)),
               (0.17, 1, contact(rng, SURFACES["wood"], 0.5, 1.5)))


def metal_toggle(rng: Rng) -> Signal:
    return mix((0, 0.6, _latch(rng, 1300)), (0.03, 0.3, _creak(rng, 0.2, (300, 520, 430), 1100)),
               (0.17, 1, contact(rng, SURFACES["metal"], 0.5, 1.5)))


def chest_open(rng: Rng) -> Signal:
    return mix((0, 0.7, _latch(rng, 1400)), (0, 0.5, contact(rng, SURFACES["wood"], 0.3)),
               (0.06, 0.8, _creak(rng, 0.5, (35, 70, 130, 170), 390)))


def chest_close(rng: Rng) -> Signal:
    return mix((0, 0.3, _creak(rng, 0.18, (140, 70), 390)),
               (0.16, 1, contact(rng, SURFACES["wood"], 0.6, 1.9)), (0.18, 0.3, _latch(rng, 1400)))


def furnace_crackle(rng: Rng) -> Signal:
    shape = curve(1.3, (0, 1, 0.8, 0.9, 0))
    return mix((0, 1, grains(rng, shape, 32, (900, 5500), 2)),
               (0, 0.05, as_signal(noise(rng, 1.3, (90, 500)) * shape)))


def lever(rng: Rng) -> Signal:
    return mix((0, 0.45, _latch(rng, 1100)), (0.07, 1, knock(rng, 480, PLANK, 0.016, 0.001)),
               (0.07, 0.4, thud(rng, 160, 0.015)))


def button(rng: Rng) -> Signal:
    return mix((0, 1, knock(rng, 950, PLANK, 0.007, 0.0006)),
               (0.045, 0.45, knock(rng, 1250, PLANK, 0.005, 0.0006)))


def _pour(rng: Rng, first: float, last: float) -> Signal:
    """The air in a vessel rings higher as it fills."""
    glugs = [(0.05 * i + rng.uniform(0, 0.03), rng.uniform(0.3, 0.7),
              bubble(first * (last / first) ** (i / 9) * rng.uniform(0.9, 1.1), 0.1, 1.5))
             for i in range(10)]
    return mix(*glugs, (0, 0.6, _whoosh(rng, 0.7, (first * 3, last * 3))),
               (0, 0.3, bubbles(rng, 0.6, 50, (900, 3000))),
               (0, 0.25, knock(rng, 520, PLATE, 0.05, 0.003)))


def bucket_fill(rng: Rng) -> Signal:
    return _pour(rng, 260, 720)


def bucket_empty(rng: Rng) -> Signal:
    return mix((0, 1, _pour(rng, 620, 280)), (0.14, 0.6, splash(rng)))


def till(rng: Rng) -> Signal:
    return mix((0, 1, contact(rng, SURFACES["dirt"], 1, 1.2)),
               (0.04, 0.6, grains(rng, curve(0.28, (0.2, 1, 0.6, 0)), 320, (500, 3200), 1.8)))


def ignite(rng: Rng) -> Signal:
    return mix((0, 0.7, knock(rng, 2600, ROD, 0.012, 0.0005)),
               (0, 0.8, grains(rng, swell(0.15, 0.005, 0.03), 160, (3000, 9000), 2)),
               (0.06, 0.9, _whoosh(rng, 0.6, (160, 520, 240))))


def _chime(rng: Rng, names: str, gap: float) -> Signal:
    return mix(*[(gap * i, 0.85 ** i, bell(rng, note_hertz(name), 0.5, 0.6))
                 for i, name in enumerate(names.split())])


def sleep(rng: Rng) -> Signal:
    return mix((0, 0.6, _whoosh(rng, 0.5, (500, 1300, 400))),
               (0.3, 0.6, unit(_chime(rng, "A5 F#5 E5 D5", 0.28))))


def craft(rng: Rng) -> Signal:
    return mix((0, 0.8, contact(rng, SURFACES["wood"], 1, 0.8)),
               (0.11, 1, contact(rng, SURFACES["wood"], 1, 0.6)),
               (0.03, 0.25, contact(rng, SURFACES["plant"], 0.3)))


def brew(rng: Rng) -> Signal:
    return mix((0, 1, bubbles(rng, 0.9, 36, (300, 1300))),
               (0.6, 0.4, unit(_chime(rng, "E6 B6", 0.1))))


def quest_step(rng: Rng) -> Signal:
    return mix((0, 0.3, puff(rng, (1500, 6000), 0.03, 0.05)),
               (0.08, 1, unit(_chime(rng, "D5 A5", 0.12))))


def quest_done(rng: Rng) -> Signal:
    return _chime(rng, "D5 F#5 A5 D6 F#6", 0.11)


def quest_failed(rng: Rng) -> Signal:
    return _chime(rng, "A4 F4 D4", 0.24)


def click(rng: Rng) -> Signal:
    return mix((0, 1, ring(rng, 780, (1, 2.57, 4.2), 0.012)), (0, 0.3, thud(rng, 230, 0.009)))


def slot(rng: Rng) -> Signal:
    return mix((0, 1, knock(rng, 420, PLANK, 0.008, 0.002)),
               (0, 0.3, puff(rng, (1000, 4000), 0.006, 0.012)))


def screenshot(rng: Rng) -> Signal:
    return mix((0, 1, _latch(rng, 2400)), (0.03, 0.2, puff(rng, (2000, 6000), 0.02, 0.015)),
               (0.1, 0.7, _latch(rng, 1800)))


def sounds() -> dict[str, tuple[Maker, int]]:
    """Each name, with what makes it and the number of its variations."""
    variations: dict[int, tuple[Maker, ...]] = {
        1: (lava_splash, die, wear_out, chest_open, chest_close, lever, button, bucket_fill,
            bucket_empty, ignite, sleep, brew, click, screenshot, drop, pick_up, metal_toggle,
            quest_step, quest_done, quest_failed),
        2: (land, splash, equip, shoot, impact, wood_toggle, till, craft, slot, drink),
        3: (swing, hurt, eat, furnace_crackle)}
    return {make.__name__: (make, count) for count, makers in variations.items() for make in makers}
