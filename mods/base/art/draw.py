"""Draws the base mod's block textures and the engine's own images. Needs Pillow.

Each public function of the modules named below, and of those in `things/`, draws the file of its
name, where `__` stands for a folder:
`nuggets__iron` is `textures/nuggets/iron.png`. A list of tiles becomes a strip of frames.
"""

import argparse
import importlib
import inspect
from pathlib import Path
from types import ModuleType

from PIL import Image

import sky
import stand_ins
import title
import trimmings
from canvas import SIZE, Tile
from font import font
from recipes import cooked
from sheet import contact_sheet

_MOD = Path(__file__).resolve().parents[1]
_BLOCK_FOLDER = _MOD / "textures"
_ENGINE_FOLDER = _MOD.parents[1] / "assets" / "textures"
_ICON_FOLDER = _MOD.parents[1] / "packaging" / "icons"

_BLOCK_MODULES = [importlib.import_module(name) for name in (
    "rock", "ground", "turf", "liquids", "minerals", "caves", "bark", "wood", "leaves", "saplings",
    "plants", "flowers", "aquatic", "masonry", "joinery", "crafted",
    *(f"things.{path.stem}" for path in sorted(Path(__file__).parent.glob("things/*.py"))))]


def _strip(drawing: Tile | list[Tile]) -> Image.Image:
    frames = drawing if isinstance(drawing, list) else [drawing]
    strip = Image.new("RGBA", (SIZE, SIZE * len(frames)))
    for index, frame in enumerate(frames):
        strip.paste(frame.finished(), (0, index * SIZE))
    return strip


def _draw(*modules: ModuleType) -> dict[str, Image.Image]:
    return {name.replace("__", "/"): _strip(function())
            for module in modules for name, function in vars(module).items()
            if inspect.isfunction(function) and inspect.getmodule(function) is module
            and not name.startswith("_")}


def _save(images: dict[str, Image.Image], folder: Path) -> None:
    for name, image in images.items():
        path = folder / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the textures to put on it")
    arguments = parser.parse_args()

    blocks = _draw(*_BLOCK_MODULES)
    engine = _draw(stand_ins, trimmings) | {"sun": sky.sun(), "moon": sky.moon(), "font": font()}
    engine |= {"logo": title.logo(), "backdrop": title.backdrop()}
    _save(blocks, _BLOCK_FOLDER)
    _save(engine, _ENGINE_FOLDER)
    _save({f"{edge}x{edge}": title.icon(edge) for edge in (48, 256)}, _ICON_FOLDER)
    if arguments.sheet:
        whole = {name: image for name, image in blocks.items() if "/" not in name}
        shown = whole | cooked(_BLOCK_FOLDER) | engine
        contact_sheet({name: shown[name] for name in arguments.only or shown}).save(
            arguments.sheet, format="PNG")


if __name__ == "__main__":
    main()
