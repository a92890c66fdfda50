"""Makes the models, textures and animations of the animals, monsters and vehicles. Needs Pillow.

The files are in Blockbench's Bedrock format, and can be opened and changed there.
"""

import json
import re
from pathlib import Path

from beasts import archer, cow, deer, ghoul, hen, king, lurker, pig, sheep, spider, vehicles
from beasts.figure import Figure
from beasts.motion import Clips

_MOD = Path(__file__).resolve().parents[1]

# Each rig's figures differ only in their colours.
RIGS: dict[str, tuple[list[Figure], Clips]] = {
    "sheep": ([sheep.figure(woolly=True)], sheep.CLIPS),
    "shorn_sheep": ([sheep.figure(woolly=False)], {}),  # It moves as the sheep does.
    "cow": ([cow.figure(*hide) for hide in cow.HIDES], cow.CLIPS),
    "pig": ([pig.figure(spotted) for spotted in (False, True)], pig.CLIPS),
    "hen": ([hen.figure(*plumage) for plumage in hen.PLUMAGES], hen.CLIPS),
    "deer": ([deer.figure(stag) for stag in (True, False)], deer.CLIPS),
    "ghoul": ([ghoul.figure()], ghoul.CLIPS),
    "bone_archer": ([archer.figure()], archer.CLIPS),
    "spider": ([spider.figure()], spider.CLIPS),
    "lurker": ([lurker.figure()], lurker.CLIPS),
    "barrow_king": ([king.figure()], king.CLIPS),
    "boat": ([vehicles.boat()], vehicles.BOAT_CLIPS),
    "lift": ([vehicles.lift()], vehicles.LIFT_CLIPS),
}


def _write(path: Path, document: object) -> None:
    """Each list of numbers, and each object that holds only such, stays on one line."""
    def joined(match: re.Match[str]) -> str:
        return re.sub(r"\s*\n\s*", "", re.sub(r",\n", ", \a\n", match[0])).replace("\a", "")

    text = re.sub(r"\{[^{}]*\}|\[[^\[\]{}]*\]", joined, json.dumps(document, indent=1))
    path.parent.mkdir(exist_ok=True)
    path.write_text(text + "\n")


def main() -> None:
    for name, (figures, clips) in RIGS.items():
        _write(_MOD / "models" / f"{name}.geo.json", figures[0].geometry(name))
        if clips:
            _write(_MOD / "animations" / f"{name}.animation.json", {
                "format_version": "1.8.0",
                "animations": {f"animation.{name}.{role}": clip for role, clip in clips.items()}})
        for number, figure in enumerate(figures, 1):
            stem = f"{name}_{number}" if number > 1 else name
            for file, glows in ((f"{stem}.png", False), (f"{stem}_glow.png", True)):
                if texture := figure.texture(only_glowing=glows):
                    texture.save(_MOD / "textures" / file, optimize=True)


if __name__ == "__main__":
    main()
