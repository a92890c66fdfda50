"""Draws the base mod's block textures and the engine's own images. Needs Pillow."""

import argparse
from collections.abc import Callable
from pathlib import Path

from PIL import Image

import crafted
import ground
import leaves
import plants
import rock
import sky
import wood
from canvas import Tile
from font import font
from sheet import contact_sheet

_MOD = Path(__file__).resolve().parents[1]
_BLOCK_FOLDER = _MOD / "textures"
_ENGINE_FOLDER = _MOD.parents[1] / "assets" / "textures"

# Each texture's file is named after the function that draws it.
_BLOCKS: tuple[Callable[[], Tile], ...] = (
    rock.stone, rock.cobblestone, rock.stone_bricks, rock.bricks, rock.sandstone, rock.gravel,
    ground.dirt, ground.grass_top, ground.grass_side, ground.sand, ground.snow, ground.snow_side,
    ground.water,
    wood.planks, wood.log, wood.log_top, wood.birch_log, wood.birch_log_top, wood.pine_log,
    wood.pine_log_top,
    leaves.leaves, leaves.birch_leaves, leaves.pine_leaves,
    crafted.glass, crafted.lamp, crafted.torch,
    plants.tall_grass, plants.fern, plants.poppy, plants.dandelion, plants.cornflower,
)


def _save(images: dict[str, Image.Image], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, image in images.items():
        image.save(folder / f"{name}.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet")
    arguments = parser.parse_args()

    blocks = {draw.__name__: draw().finished() for draw in _BLOCKS}
    engine = {
        "missing": crafted.missing().finished(),
        "sun": sky.sun(),
        "moon": sky.moon(),
        "font": font(),
    }
    _save(blocks, _BLOCK_FOLDER)
    _save(engine, _ENGINE_FOLDER)
    if arguments.sheet:
        contact_sheet(blocks | engine).save(arguments.sheet, format="PNG")


if __name__ == "__main__":
    main()
