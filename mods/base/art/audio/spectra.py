"""A contact sheet of sounds, each as its spectrogram over its envelope. Needs Pillow."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from dsp import RATE, Signal, as_signal

_HEIGHT, _ENVELOPE, _SHEET_WIDTH = 100, 24, 1600


def _picture(signal: Signal, width: int) -> Image.Image:
    """From 50 Hz to 16 kHz by octaves, over 70 dB."""
    size = 512 if len(signal) < 3 * RATE else 4096
    padded = np.pad(signal, size // 2)
    starts = np.linspace(0, len(signal) - 1, width).astype(int)
    frames = np.stack([padded[start:start + size] for start in starts])
    rows = (np.geomspace(16000, 50, _HEIGHT) * 4096 / RATE).astype(int)
    spectrum = np.abs(np.fft.rfft(frames * np.hanning(size), 4096))[:, rows].T
    heat = np.clip(1 + 20 * np.log10(spectrum / spectrum.max() + 1e-9) / 70, 0, 1)
    peaks = np.array([np.abs(part).max() for part in np.array_split(signal, width)])
    bars = 0.75 * (np.linspace(1, 0.01, _ENVELOPE)[:, None] < peaks)
    shade = np.vstack([heat, bars])
    colours = np.stack([shade ** 1.5, shade ** 3, np.sin(shade * np.pi) * 0.45], axis=2)
    return Image.fromarray((255 * colours).astype(np.uint8))


def draw_sheet(sounds: dict[str, Signal], path: Path) -> None:
    longest = max(len(sound) for sound in sounds.values()) / RATE
    width = 160 if longest < 5 else 400 if longest < 30 else _SHEET_WIDTH
    across, pitch = _SHEET_WIDTH // width, _HEIGHT + _ENVELOPE + 14
    sheet = Image.new("RGB", (_SHEET_WIDTH, -(-len(sounds) // across) * pitch))
    for index, (name, sound) in enumerate(sounds.items()):
        x, y = index % across * width, index // across * pitch
        mono = as_signal(sound.reshape(len(sound), -1).mean(axis=1))
        sheet.paste(_picture(mono, width - 4), (x, y + 12))
        ImageDraw.Draw(sheet).text((x, y), f"{name} {len(sound) / RATE:.2f}s")
    sheet.save(path)
