"""Signals, and the few physical models that every sound is built from.

Times are in seconds and frequencies in hertz. Filters work round a circle, so filtered noise loops
without a seam.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
TAU = 2 * np.pi

Signal = NDArray[np.float64]
Rng = np.random.Generator
Band = tuple[float, float]
Maker = Callable[[Rng], Signal]


def as_signal(values: object) -> Signal:
    return np.asarray(values, dtype=np.float64)


def times(seconds: float) -> Signal:
    return as_signal(np.arange(round(seconds * RATE)) / RATE)


def silence(seconds: float) -> Signal:
    return as_signal(np.zeros(round(seconds * RATE)))


def unit(signal: Signal) -> Signal:
    """With a peak of 1."""
    return as_signal(signal / max(float(np.abs(signal).max()), 1e-9))


def steady(signal: Signal) -> Signal:
    """With a mean power of 1, which is how textures are balanced."""
    return as_signal(signal / max(float(np.sqrt(np.mean(signal ** 2))), 1e-9))


def within(rng: Rng, band: Band) -> float:
    """Evenly by octaves."""
    return float(band[0] * (band[1] / band[0]) ** rng.random())


def shaped(signal: Signal, gain: Callable[[Signal], Signal]) -> Signal:
    hertz = as_signal(np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3))
    return as_signal(np.fft.irfft(np.fft.rfft(signal) * gain(hertz), len(signal)))


def banded(signal: Signal, band: Band, order: int = 2) -> Signal:
    return shaped(signal, lambda f: as_signal(
        1 / np.sqrt((1 + (band[0] / f) ** (2 * order)) * (1 + (f / band[1]) ** (2 * order)))))


def noise(rng: Rng, seconds: float, band: Band, order: int = 2) -> Signal:
    """Pink within the band."""
    white = as_signal(rng.standard_normal(round(seconds * RATE)))
    pink = shaped(white, lambda f: as_signal(np.maximum(f, 20) ** -0.5))
    return steady(banded(pink, band, order))


def wander(rng: Rng, seconds: float, hertz: float) -> Signal:
    """A slow random curve with a spread of 1, which ends where it began."""
    white = as_signal(rng.standard_normal(round(seconds * RATE)))
    return steady(shaped(white, lambda f: as_signal(np.exp(-(f / hertz) ** 2) * (f > 0.01))))


def swell(seconds: float, attack: float, decay: float) -> Signal:
    t = times(seconds)
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    return as_signal(rise * np.exp(-np.maximum(t - attack, 0) / decay))


def curve(seconds: float, points: Sequence[float]) -> Signal:
    """Passes smoothly through evenly spaced points."""
    place = times(seconds) / seconds * (len(points) - 1)
    eased = np.floor(place) + np.sin(place % 1 * np.pi / 2) ** 2
    return as_signal(np.interp(eased, np.arange(len(points)), points))


def tone(hertz: Signal) -> Signal:
    return as_signal(np.sin(TAU * np.cumsum(hertz) / RATE))


def convolve(a: Signal, b: Signal) -> Signal:
    size = len(a) + len(b) - 1
    padded = 1 << size.bit_length()
    return as_signal(np.fft.irfft(np.fft.rfft(a, padded) * np.fft.rfft(b, padded))[:size])


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is its start, its gain and its signal."""
    out = as_signal(np.zeros(max(round(start * RATE) + len(part) for start, _, part in parts)))
    for start, gain, part in parts:
        out[round(start * RATE):][:len(part)] += gain * part
    return out


def folded(signal: Signal, seconds: float) -> Signal:
    """What runs past the end comes in again at the start, for a loop."""
    size = round(seconds * RATE)
    return as_signal(np.pad(signal, (0, -len(signal) % size)).reshape(-1, size).sum(axis=0))


def scatter(rng: Rng, seconds: float, count: int, make: Maker) -> Signal:
    """A few of the events are loud, and most are faint."""
    return mix(*[(rng.uniform(0, seconds), 0.1 + rng.random() ** 3, make(rng))
                 for _ in range(count)])


def puff(rng: Rng, band: Band, attack: float, decay: float) -> Signal:
    seconds = attack + 7 * decay
    return unit(noise(rng, seconds, band) * swell(seconds, attack, decay))


def sweep(rng: Rng, seconds: float, centres: Sequence[float]) -> Signal:
    """Noise whose colour moves through these frequencies."""
    path = curve(seconds, [float(np.log2(centre)) for centre in centres])
    out = silence(seconds)
    for octave in np.arange(path.min() - 1, path.max() + 1, 0.5):
        band = (float(2 ** (octave - 0.25)), float(2 ** (octave + 0.25)))
        out += noise(rng, seconds, band) * np.exp(-((path - octave) / 0.6) ** 2)
    return unit(out)


def ring(rng: Rng, hertz: float, ratios: Sequence[float], decay: float) -> Signal:
    """A struck body. Its higher modes die sooner, and where it is struck decides their shares."""
    t = times(decay * 7)
    out = silence(decay * 7)
    for ratio in ratios:
        mode = hertz * ratio * rng.uniform(0.97, 1.03)
        if mode < 15000:
            out += (rng.uniform(0.4, 1) * ratio ** -0.5 * np.sin(TAU * mode * t)
                    * np.exp(-t * ratio ** 0.6 / decay))
    return unit(out * np.minimum(t / 0.0004, 1))


def knock(rng: Rng, hertz: float, ratios: Sequence[float], decay: float, contact: float) -> Signal:
    """The same, struck by something rough that stays on it for a moment."""
    scrape = puff(rng, (hertz / 2, hertz * 10), contact / 4, contact)
    body = unit(convolve(scrape, ring(rng, hertz, ratios, decay)))
    return unit(mix((0, 1, body), (0, 0.3, scrape)))


def thud(rng: Rng, hertz: float, decay: float) -> Signal:
    fall = as_signal(hertz * rng.uniform(0.9, 1.1) * (1 + 0.6 * np.exp(-times(decay * 7) / 0.012)))
    return unit(mix((0, 1, as_signal(tone(fall) * swell(decay * 7, 0.003, decay))),
                    (0, 0.9, puff(rng, (hertz, hertz * 5), 0.003, decay * 0.8))))


def grains(rng: Rng, density: Signal, count: int, band: Band, cycles: float = 3) -> Signal:
    """Many tiny collisions, as often as `density` says, each ringing for a few cycles."""
    kinds = 16
    parts = []
    for _ in range(kinds):
        hits = as_signal(np.zeros(len(density)))
        at = rng.choice(len(density), max(count // kinds, 1), p=density / density.sum())
        hits[at] = rng.standard_normal(len(at)) * rng.random(len(at)) * density[at] ** 0.5
        hertz = within(rng, band)
        parts.append((0.0, 1.0, convolve(hits, ring(rng, hertz, (1, 1.7), cycles / hertz))))
    return unit(mix(*parts))


def bubble(hertz: float, rise: float = 0.1, damping: float = 1) -> Signal:
    """Air ringing under a liquid. Its note climbs as it nears the surface."""
    loss = (0.043 * hertz + 0.0014 * hertz ** 1.5) * damping
    seconds = 6 / loss
    return as_signal(tone(as_signal(hertz * (1 + rise * loss * times(seconds))))
                     * swell(seconds, 0.7 / hertz, 1 / loss))


def bubbles(rng: Rng, seconds: float, count: int, band: Band, damping: float = 1) -> Signal:
    return unit(scatter(rng, seconds, count,
                        lambda r: bubble(within(r, band), r.uniform(0.03, 0.14), damping)))


def string(rng: Rng, hertz: float, decay: float, brightness: float) -> Signal:
    """Plucked a fifth of the way along. `brightness` is where its partials fall away."""
    t = times(decay * 6)
    out = silence(decay * 6)
    for n in range(1, min(int(9000 / hertz), 24) + 1):
        level = np.sin(n * np.pi * rng.uniform(0.19, 0.22)) / n
        level /= 1 + (n * hertz / brightness) ** 2
        out += level * np.sin(TAU * n * hertz * t) * np.exp(-t / decay * (0.85 + 0.15 * n ** 1.5))
    return unit(out * np.minimum(t / 0.002, 1))


def loudness(signal: Signal, window: float) -> float:
    """In decibels, over its loudest stretch of that length. The ear counts the bass for less."""
    channels = signal.reshape(len(signal), -1).T
    size = round(window * RATE)
    power = np.mean([banded(as_signal(np.pad(channel, (0, size))), (160, 12000), 1) ** 2
                     for channel in channels], axis=0)
    total = np.cumsum(np.pad(power, (1, 0)))
    return float(10 * np.log10((total[size:] - total[:-size]).max() / size))
