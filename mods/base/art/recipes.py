"""Follows the recipes in a textures folder as the game does, so that the sheet can show them."""

import json
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

Recipe = dict[str, Any]


def _picture(folder: Path, name: str) -> Image.Image:
    return Image.open(folder / f"{name}.png").convert("RGBA")


def _source(folder: Path, source: str | Recipe) -> Image.Image:
    if not isinstance(source, str):
        return _follow(folder, source, "")
    path = folder / f"{source}.json"
    if path.exists():
        return _follow(folder, json.loads(path.read_text()), source)
    return _picture(folder, source)


def _follow(folder: Path, recipe: Recipe, name: str) -> Image.Image:
    image = _source(folder, recipe["from"]) if "from" in recipe else _picture(folder, name)
    for step in recipe.get("steps", ()):
        if "layer" in step:
            image.alpha_composite(_source(folder, step["layer"]))
        elif "tint" in step:
            red, green, blue = step["tint"]
            image = ImageChops.multiply(image, Image.new("RGBA", image.size, (red, green, blue)))
        elif "animate" in step:
            image = image.crop((0, 0, image.width, image.width))
        else:
            raise ValueError(f"{name}: the sheet cannot show the step {step}")
    return image


def cooked(folder: Path) -> dict[str, Image.Image]:
    """Every recipe's result, or its first frame."""
    return {path.stem: _source(folder, path.stem) for path in sorted(folder.glob("*.json"))}
