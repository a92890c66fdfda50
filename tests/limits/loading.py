"""Trials of the limits that hold while mods load, by their rows in docs/limits.md."""

import io
import struct
import zipfile
from dataclasses import replace
from pathlib import Path

from trial import Case, Trial, names, nested, one, png, probe, refused, slow, wav

STONE = "base.block.stone"
BREAD = "base.item.bread"
TEXTURE = "base.texture.stone"
CUBE = {"origin": [0, 0, 0], "size": [1, 1, 1], "uv": [0, 0]}
ELEMENT = {
    "from": [0, 0, 0],
    "to": [1, 1, 1],
    "faces": {
        face: {"texture": TEXTURE} for face in ("up", "down", "north", "south", "east", "west")
    },
}


def block(**fields: object) -> Case:
    return one("blocks/b.json", {"texture": TEXTURE} | fields)


def entity(**components: object) -> Case:
    return one("entities/e.json", {"components": components})


def form(widgets: object) -> Case:
    return one("forms/f.json", {"widgets": widgets})


def structure(**fields: object) -> Case:
    return one("structures/s.json", {"palette": {"#": STONE}, "layers": [["#"]]} | fields)


def quest(steps: object) -> Case:
    return one("quests/q.json", {"title": "Q", "steps": steps})


def rig(bones: object = None, animations: object = None, **fields: object) -> Case:
    geometry = {
        "description": {"identifier": "geometry.r"},
        "bones": bones or [{"name": "root", "cubes": [CUBE]}],
    }
    return Case(
        {
            "models/r.geo.json": {"minecraft:geometry": [geometry]},
            "animations/r.animation.json": {"animations": animations or {}},
            "rigs/r.json": fields if "textures" in fields else {"texture": TEXTURE} | fields,
        }
    )


def plus(case: Case, files: dict[str, object]) -> Case:
    return Case(case.files | files)


def many(folder: str, count: int, content: object, ending: str = "json") -> dict[str, object]:
    return {f"{folder}/{name}.{ending}": content for name in names(count)}


def model_parents(count: int) -> Case:
    return plus(
        block(model="n0"),
        {f"models/n{i}.json": {"parent": f"n{i + 1}"} for i in range(count)}
        | {f"models/n{count}.json": {"elements": [ELEMENT]}},
    )


def recipe_depth(count: int) -> Case:
    return Case(
        {f"textures/n{i}.json": {"from": f"n{i + 1}"} for i in range(count - 1)}
        | {f"textures/n{count - 1}.png": png()}
    )


def states_in_all(count: int) -> Case:
    full = {"texture": TEXTURE, "item": False, "properties": {"a": names(64), "b": names(64)}}
    return Case(many("blocks", count // 4096, full))


def textures(count: int, edge: int) -> Case:
    return Case(
        many("textures", count, png(edge, edge), "png")
        | {f"items/{name}.json": {} for name in names(count)}
    )


def dialogue_lines(count: int) -> Case:
    lines = {f"n{i}": {"text": "x", "next": f"n{i + 1}"} for i in range(count - 1)}
    return one(
        "dialogues/d.json",
        {"topics": [{"text": "x", "to": "n0"}], "lines": lines | {f"n{count - 1}": {"text": "x"}}},
    )


def rooms(**fields: object) -> Case:
    generator = {"type": "rooms", "rock": STONE, "passages": "base.structure.barrow_passage"}
    return one("dimensions/d.json", {"generators": {"default": generator | fields}})


def cell(**fields: object) -> Case:
    return one("cells/c.json", fields)


def dropped_zip(size: int) -> Case:
    """A hole between its file and its directory makes it of any size."""

    def write(folder: Path) -> None:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr("mod.json", '{"id": "dropped"}')
        entry, mark, directory = packed.getvalue().partition(b"PK\1\2")
        start = size - len(mark + directory)
        with (folder / "dropped.zip").open("wb") as file:
            file.write(entry)
            file.seek(start)
            file.write(mark + directory[:-6] + struct.pack("<IH", start, 0))

    return replace(probe("files", "install")(size), prepare=write)


def held_sounds(size: int) -> Case:
    """Each is 16 MB."""
    copies = many("sounds", (size >> 24) - 1, {"from": "large"})
    return Case({"sounds/large.wav": wav(1 << 23)} | copies)


def worked_pictures(size: int) -> Case:
    """A recipe begins with 16 MB, and each step but the last passes that on."""
    steps = [{"animate": 1}] * 7 + [{"crop": [0, 0, 1, 1]}]
    recipes = many("textures", size >> 27, {"from": "large", "steps": steps})
    return Case({"textures/large.png": png(2048, 2048)} | recipes)


def skins(pixels: int) -> Case:
    count = pixels >> 22
    return plus(rig(textures=names(count)), many("textures", count, png(2048, 2048), "png"))


def ambient_cues(count: int) -> Case:
    count -= sum('"ambient"' in cue.read_text() for cue in Path("mods/base/cues").iterdir())
    return Case(many("cues", count, {"sounds": ["base.sound.click"], "ambient": {}}))


def scripted_generator(size: int) -> Case:
    generator = {"type": "script", "script": "p", "settings": {"a": "x" * (size - 8)}}
    return Case(
        {
            "dimensions/d.json": {"generators": {"default": generator}},
            "worldgen.lua": 'game.paint("p", function() end)',
        }
    )


FILES = {
    "mods": slow(lambda n: Case(others=n), 20_000, slack=20),
    "files and folders in a mod": slow(lambda n: Case(many("notes", n - 2, "", "txt")), 200_000),
    "folders within folders in a mod": Trial(lambda n: one("d/" * n + "a.txt", ""), 500),
    "a mod's file": slow(lambda n: one("textures/t.png", png().ljust(n, b"\0")), 1 << 30),
    "a zip that is dropped on the window": slow(dropped_zip, 4_000_000_000),
    "a zip, unpacked": slow(
        lambda n: Case(many("notes", n >> 25, bytes(1 << 25), "bin"), archive=True),
        4 << 30,
        slack=1 << 25,
    ),
    "a JSON file": slow(
        lambda n: one("items/i.json", f'{{"texture": "{TEXTURE}"}}'.ljust(n)), 60 << 20
    ),
    "nesting in JSON": Trial(
        lambda n: one("components/c.json", nested(n - 1, "{}", '{"defaults":', "}"))
    ),
    "a name": Trial(lambda n: one(f"tags/{'n' * n}.json", {}), 240),
    "a translated text": Trial(lambda n: one("lang/en.json", {"a": "x" * n}), 10_000_000),
    "the edge of a picture": Trial(lambda n: one("textures/t.png", png(n, 16)), 1_000_000),
    "textures, in all mods": slow(lambda n: textures(n, 1), 45_000, slack=1500),
    "pixels of textures, in all mods": slow(
        lambda n: textures(n >> 22, 2048), 1 << 30, slack=1 << 22
    ),
    "samples in a sound": slow(lambda n: one("sounds/s.wav", wav(n)), 60 << 20),
    "samples a second": Trial(lambda n: one("sounds/s.wav", wav(100, n)), 1 << 30),
    "steps in a picture's or a sound's recipe": Trial(
        lambda n: one("textures/t.json", {"from": TEXTURE, "steps": [{"tint": [9, 9, 9]}] * n})
    ),
    "such recipes made from one another": Trial(lambda n: recipe_depth(n + 1), 20_000),
    "pictures and sounds held while loading": refused(
        held_sounds, 1 << 39, "1 GB of pictures and sounds", slack=1 << 26
    ),
    "what passes through all recipes' steps": refused(
        worked_pictures, 1 << 42, "through all the pipeline's steps", slack=1 << 27
    ),
}

BLOCKS = {
    "properties of a block or item": Trial(
        lambda n: block(properties={p: ["a"] for p in names(n)})
    ),
    "variants of one": Trial(
        lambda n: block(
            properties={"p": names(min(n, 2048))}, variants={f"p={value}": {} for value in names(n)}
        ),
        quick=False,
    ),
    "states of one": Trial(lambda n: block(properties={"p": names(n)}), quick=False),
    "states of all blocks, and of all items": slow(states_in_all, 4_000_000, slack=8192),
    "elements in a model, with all its parts": Trial(
        lambda n: plus(block(model="m"), {"models/m.json": {"elements": [ELEMENT] * n}}), 40_000
    ),
    "parts of a block's model": Trial(lambda n: block(parts=[{"model": "base.model.pad"}] * n)),
    "a model and its parents": Trial(lambda n: model_parents(n - 1), 20_000),
    "liquids that one meets": Trial(
        lambda n: block(
            liquid=True, flow={"meets": [{"liquid": "base.block.water", "still": STONE}] * n}
        )
    ),
    "a block's bonus drops": Trial(lambda n: block(bonus=[{"item": BREAD}] * n)),
    "items in a stack": Trial(
        lambda n: one("items/i.json", {"texture": TEXTURE, "stack": n}), 10**15
    ),
    "effects of one food": Trial(
        lambda n: Case(
            many("effects", n, {"texture": TEXTURE})
            | {
                "items/i.json": {
                    "texture": TEXTURE,
                    "food": {"effects": dict.fromkeys(names(n), 1)},
                }
            }
        ),
        20_000,
    ),
    "the edge of a crafting grid": Trial(
        lambda n: one("recipe_kinds/k.json", {"grid": [n, 1]}), 10**15
    ),
    "items that fit one ingredient": slow(
        lambda n: Case(
            many("items", n, {"texture": TEXTURE, "tags": ["t"]})
            | {
                "tags/t.json": {},
                "recipes/r.json": {
                    "kind": "base.recipe_kind.smelting",
                    "inputs": ["#t"],
                    "result": BREAD,
                },
            }
        ),
        50_000,
    ),
    "recipes of a kind": slow(
        lambda n: Case(
            many("items", n, {"texture": TEXTURE})
            | {"recipe_kinds/k.json": {}}
            | {f"recipes/{name}.json": {"kind": "k", "inputs": [name]} for name in names(n)}
        ),
        40_000,
    ),
}

LOOKS = {
    "bones in a rig": Trial(
        lambda n: rig([{"name": name, "cubes": [CUBE]} for name in names(n)]), 100_000
    ),
    "cubes in a rig": Trial(lambda n: rig([{"name": "root", "cubes": [CUBE] * n}])),
    "locators in a rig": Trial(
        lambda n: rig(
            [{"name": "root", "cubes": [CUBE], "locators": dict.fromkeys(names(n), [0, 0, 0])}]
        )
    ),
    "textures of a rig": Trial(lambda n: rig(textures=[TEXTURE] * n)),
    "pixels on all rigs": refused(skins, 1 << 27, "pixels on all rigs", slack=1 << 22),
    "animations of a rig": Trial(lambda n: rig(animations=dict.fromkeys(names(n), {}))),
    "of those, always playing": Trial(lambda n: rig(animations={"a": {}}, constant=["a"] * n)),
    "keyframes in a rig": slow(
        lambda n: rig(
            animations={
                "a": {"bones": {"root": {"rotation": {f"{i / 100}": [0, 0, i] for i in range(n)}}}}
            }
        ),
        500_000,
    ),
    "effects in an animation": Trial(
        lambda n: rig(animations={"a": {"timeline": {f"{i / 100}": "v.a = 1;" for i in range(n)}}})
    ),
    "a Molang expression": Trial(lambda n: rig(initialize="v.a = 1;".ljust(n)), 10_000_000),
    "nesting in Molang": Trial(lambda n: rig(initialize=nested(n - 1, "1", "(", ")")), 1000),
    "Molang variables of a rig": Trial(
        lambda n: rig(initialize="".join(f"v.{v}=1;" for v in names(n))), 200
    ),
    "sounds in a cue": Trial(lambda n: one("cues/c.json", {"sounds": ["base.sound.click"] * n})),
    "a cue's range": Trial(lambda n: one("cues/c.json", {"sounds": [], "range": n}), 10**15),
    "ambient cues, in all mods": refused(ambient_cues, 5000, "ambient cues in all"),
    "pieces of music, in all mods": slow(
        lambda n: Case(many("music", n, wav(100), "wav")), 20_000, slack=10
    ),
    "sources of a particle": Trial(
        lambda n: one(
            "particles/p.json",
            {"texture": TEXTURE, "from": [{"block": STONE, "at": [0, 0, 0], "rate": 1}] * n},
        )
    ),
    "widgets in a form": Trial(lambda n: form([{"type": "space"}] * n)),
    "nesting of widgets": Trial(
        lambda n: one(
            "forms/f.json",
            '{"widgets":['
            + nested(n - 1, '{"type":"space"}', '{"type":"row","widgets":[', "]}")
            + "]}",
        )
    ),
    "slots in a form": Trial(lambda n: form([{"type": "slots", "count": n}]), 10**15),
    "a widget's text or value": Trial(
        lambda n: form([{"type": "label", "text": "x" * n}]), 10_000_000
    ),
}

WORLDS = {
    "a world's height": Trial(
        lambda n: one("dimensions/d.json", {"bottom": 0, "height": n, "generators": {}}), 1 << 40
    ),
    "biomes in a world": slow(lambda n: Case(many("biomes", n, {})), 20_000, slack=30),
    "blocks in a list to mix": Trial(lambda n: structure(palette={"#": [STONE] * n})),
    "the edge of a structure": Trial(lambda n: structure(layers=[["#" * n]]), 10_000_000),
    "pieces of a structure": Trial(
        lambda n: structure(pieces=[{"at": [[0, 0, 0]] * (n - 1), "layers": [["#"]]}])
    ),
    "markers of a structure; spawns and places in links likewise": Trial(
        lambda n: structure(markers=[{"name": "m", "at": [0, 0, 0]}] * n)
    ),
    "styles of a settlement": Trial(
        lambda n: structure(
            settlement={
                "paving": STONE,
                "styles": [{"biomes": ["base.biome.desert"], "swap": {}}] * n,
            }
        )
    ),
    "wings of a dungeon": Trial(
        lambda n: rooms(wings=[{"first": "base.structure.barrow_crypt"}] * n)
    ),
    "rooms in a wing": Trial(
        lambda n: rooms(wings=[{"rooms": ["base.structure.barrow_crypt"], "count": [n, n]}]), 10**15
    ),
    "a generator's or a painter's `settings`": Trial(scripted_generator, 10_000_000),
    "a link of a travel network": Trial(
        lambda n: one("networks/n.json", {"links": [{"through": [[0, 0, 0], [n, 0, 0]]}]}), 10**12
    ),
    "hand-made cells in a world": Trial(
        lambda n: plus(
            cell(),
            {
                "worlds/w.json": {
                    "dimension": "base.dimension.cellar",
                    "cells": {f"{x},0": "c" for x in range(n)},
                }
            },
        )
    ),
    "boxes and places in a cell": Trial(
        lambda n: cell(boxes=[{"from": [0] * 3, "to": [0] * 3, "block": STONE}] * n)
    ),
}

PEOPLE = {
    "a RefID": Trial(
        lambda n: one(
            "instances/i.json", {"base": "base.entity.pig", "ref": "r" * n, "at": [0, 0, 0]}
        ),
        10_000_000,
    ),
    "slots in an inventory": Trial(lambda n: entity(inventory={"slots": n}), 10**15),
    "data on a stack": Trial(
        lambda n: entity(
            inventory={"slots": 1, "items": [{"id": BREAD, "data": {"a.data": "x" * (n - 13)}}]}
        ),
        10_000_000,
    ),
    "a label": Trial(lambda n: entity(label={"text": "x" * n}), 10_000_000),
    "variables of a puppet": Trial(
        lambda n: entity(puppet_spawner={"variables": dict.fromkeys(names(n), 1)})
    ),
    "seats of a vehicle": Trial(lambda n: entity(carrier={"seats": [[0, 0, 0]] * n})),
    "causes of harm that one resists": Trial(
        lambda n: entity(damageable={"takes": dict.fromkeys(names(n), 1)})
    ),
    "covens that one is in": Trial(
        lambda n: plus(entity(coven_member={"covens": names(n)}), many("covens", n, {})), 20_000
    ),
    "ranks in a coven": Trial(lambda n: one("covens/c.json", {"ranks": names(n)})),
    "activities in a schedule": Trial(
        lambda n: one("schedules/s.json", {"activities": [{"do": "stand"}] * n})
    ),
    "stops of a patrol": Trial(
        lambda n: one(
            "schedules/s.json", {"activities": [{"do": "patrol", "route": [[0, 0, 0]] * n}]}
        )
    ),
    "entries in a loot table": Trial(lambda n: one("loot/l.json", {"pick": [{"item": BREAD}] * n})),
    "rolls of one": Trial(
        lambda n: one("loot/l.json", {"rolls": n, "pick": [{"item": BREAD}]}), 10**15
    ),
    "wares that a trader sells, or buys": Trial(
        lambda n: entity(
            trader={"currency": "base.item.coin", "sells": [{"item": BREAD, "price": 1}] * n}
        )
    ),
    "lines in a dialogue": Trial(dialogue_lines),
    "greetings, topics, sayings or choices in a list": Trial(
        lambda n: one("dialogues/d.json", {"greetings": [{"text": "x"}] * n})
    ),
    "a text in a dialogue or a quest": Trial(
        lambda n: one("dialogues/d.json", {"greetings": [{"text": "x" * n}]}), 10_000_000
    ),
    "steps in a quest": Trial(lambda n: quest({name: {"text": "x"} for name in names(n)})),
    "goals in a step": Trial(
        lambda n: quest({"s": {"text": "x", "goals": [{"wait": 1, "text": "x"}] * n}})
    ),
    "foes to repel": Trial(
        lambda n: quest(
            {
                "s": {
                    "text": "x",
                    "goals": [
                        {
                            "repel": "base.entity.spider",
                            "count": n,
                            "from": [0, 0, 0],
                            "to": [9, 0, 0],
                            "text": "x",
                        }
                    ],
                }
            }
        ),
        10**15,
    ),
}

TRIALS = FILES | BLOCKS | LOOKS | WORLDS | PEOPLE
