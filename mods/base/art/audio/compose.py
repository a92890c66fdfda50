"""Synthesises the base mod's sounds and music. Needs numpy and soundfile.

Files of a kind are all made equally loud, and the cues set the balance. Each is read back and
measured: its loudness and peak in decibels, and the jump from its last sample to its first, which
for a loop should be no more than is usual between neighbours.
"""

import argparse
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

import foley
import soundscape
import surfaces
import voices
from dsp import RATE, Maker, Signal, as_signal, loudness
from pieces import PIECES, perform
from spectra import draw_sheet

_MOD = Path(__file__).resolve().parents[2]
_PEAK = 0.85
_SET_QUALITY = 0x1300  # libsndfile's command, which this version of soundfile does not wrap.


@dataclass(frozen=True)
class Kind:
    folder: str
    decibels: float
    window: float  # The seconds over which that is measured.
    quality: float
    loops: bool = False


_SHOT = Kind("sounds", -19, 0.15, 0.1)
_LOOP = Kind("sounds", -23, 3, 0.0, loops=True)
_MUSIC = Kind("music", -18, 3, 0.1)


def _everything() -> Iterator[tuple[str, Kind, Maker]]:
    shots = surfaces.sounds() | foley.sounds() | soundscape.sounds() | voices.sounds()
    for name, (make, count) in shots.items():
        for number in range(1, count + 1):
            yield f"{name}_{number}" if count > 1 else name, _SHOT, make
    for loop in soundscape.LOOPS:
        yield loop.__name__, _LOOP, loop
    for name, piece in PIECES.items():
        yield name, _MUSIC, partial(perform, piece=piece)


def _trimmed(signal: Signal) -> Signal:
    """Ends where it has died away, and begins and ends on nothing."""
    level = np.abs(signal).reshape(len(signal), -1).max(axis=1)
    heard = np.flatnonzero(level > level.max() * 0.002)
    signal = signal[heard[0]:heard[-1]]
    place = np.arange(len(signal))
    fade = np.minimum(np.minimum(place / 16, place[::-1] / (len(signal) * 0.05)), 1)
    return as_signal((signal.T * fade).T)


def _levelled(signal: Signal, kind: Kind) -> Signal:
    """A sharp sound has its few highest samples rounded off, and is not all turned down."""
    signal = as_signal(signal * 10 ** ((kind.decibels - loudness(signal, kind.window)) / 20))
    signal = as_signal(signal * min(1.5 * _PEAK / np.abs(signal).max(), 1))
    knee, room = _PEAK * 0.6, _PEAK * 0.4
    over = np.maximum(np.abs(signal) - knee, 0)
    return as_signal(signal - np.sign(signal) * (over - room * np.tanh(over / room)))


def _write(path: Path, signal: Signal, quality: float) -> None:
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, signal.ndim, format="OGG", subtype="VORBIS") as file:
        value = soundfile._ffi.new("double*", quality)
        soundfile._snd.sf_command(file._file, _SET_QUALITY, value, 8)
        for start in range(0, len(signal), RATE):  # The encoder keeps each write on the stack.
            file.write(signal[start:start + RATE])


def _report(path: Path, heard: Signal, kind: Kind) -> None:
    usual = float(np.sqrt(np.mean(np.diff(heard, axis=0) ** 2)))
    print(f"{path.stem:20} {len(heard) / RATE:6.2f} s {path.stat().st_size / 1000:6.1f} kB"
          f"  loudness {loudness(heard, kind.window):5.1f}"
          f"  peak {20 * np.log10(np.abs(heard).max()):5.1f}"
          f"  jump {np.abs(heard[0] - heard[-1]).max():.4f}"
          + (f" (usually {usual:.4f})" if kind.loops else ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=["*"], help="patterns, such as 'wood_*'")
    parser.add_argument("--sheet", type=Path, help="draw the files as they are, and write none")
    options = parser.parse_args()
    shown = {}
    for name, kind, make in _everything():
        if not any(fnmatch(name, pattern) for pattern in options.only):
            continue
        path = _MOD / kind.folder / f"{name}.ogg"
        if not options.sheet:
            signal = make(np.random.default_rng(zlib.crc32(name.encode())))
            _write(path, _levelled(signal if kind.loops else _trimmed(signal), kind), kind.quality)
        heard = as_signal(soundfile.read(path)[0])
        _report(path, heard, kind)
        if options.sheet:
            shown[name] = heard
    if shown:
        draw_sheet(shown, options.sheet)


if __name__ == "__main__":
    main()
