"""Measures Ninefold beside its peers and prints a table. A missed target is not a failure."""

import argparse
import subprocess
import sys
import textwrap
from pathlib import Path

import border
import catalogue
import editor
import entities
import flight
import hud
import light
import memory
import menus
import mesh
import mods
import paths
import saves
import server
import terrain
import view
import walkers
from stage import BenchError, isolate, open_stage
from table import Section, format_rows

PARTS = {"view": view.measure, "mesh": mesh.measure, "border": border.measure,
         "memory": memory.measure, "mods": mods.measure, "menus": menus.measure,
         "hud": hud.measure, "light": light.measure, "palette": catalogue.measure,
         "terrain": terrain.measure, "paths": paths.measure,
         "entities": entities.measure, "saves": saves.measure, "editor": editor.measure,
         "flight": flight.measure, "walkers": walkers.measure, "server": server.measure}
FAILURES = (BenchError, OSError, subprocess.SubprocessError)


def measure(names: list[str], pictures: Path | None) -> dict[str, Section]:
    """A part that cannot be measured says why and is left out, so that the rest are not lost."""
    sections = {}
    for name in names:
        print(f"Measuring {name}...", file=sys.stderr)
        try:
            with open_stage(pictures) as stage:
                sections[name] = PARTS[name](stage)
        except FAILURES as error:
            print(f"Cannot measure {name}: {error}", file=sys.stderr)
    return sections


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, metavar="PART", help=f"one of {', '.join(PARTS)}")
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="keep both games' pictures")
    args = parser.parse_args()
    isolate()
    names = [args.only] if args.only else list(PARTS)
    sections = measure(names, args.screenshots)
    if sections:
        print(f"\n{format_rows([row for part in sections.values() for row in part.rows])}\n")
    for name, section in sections.items():
        print(textwrap.fill(f"{name}: {section.note}", 100, subsequent_indent="  "))
    return 0 if len(sections) == len(names) else 1


if __name__ == "__main__":
    sys.exit(main())
