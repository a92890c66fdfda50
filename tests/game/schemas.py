"""Checks the schemas in the folder given: every shipped mod's files fit, and mistakes do not."""

import json
import re
import sys
from pathlib import Path

from jsonschema import Draft7Validator

TOOLS = Path(sys.argv[1])


def read(path: Path) -> object:
    return json.loads(re.sub(r"^\s*//.*", "", path.read_text(), flags=re.M))


def errors(schema: str, value: object) -> list[str]:
    rules = json.loads((TOOLS / ".ninefold" / f"{schema}.schema.json").read_text())
    Draft7Validator.check_schema(rules)
    return [error.message for error in Draft7Validator(rules).iter_errors(value)]


checked = 0
for manifest in Path("mods").rglob("mod.json"):
    for file in manifest.parent.rglob("*.json"):
        parts = file.relative_to(manifest.parent).with_suffix("").parts
        name = f"{parts[2]}.patch" if parts[0] == "patches" else parts[0]
        name = name.replace("models", "geometry") if file.name.endswith(".geo.json") else name
        assert not errors(name, read(file)), (file, errors(name, read(file)))
        checked += 1
assert checked > 100

for name, wrong in [("blocks", {"hardnes": 1}), ("blocks", {"light": [16, 0, 0]}), ("mod", {}),
                    ("blocks", {"variants": {"a=b": {"draw": "glassy"}}}),
                    ("entities", {"components": {"health": {"most": 3}}}),
                    ("dimensions", {"generators": {"default": {"type": "layers", "layres": []}}}),
                    ("textures", {"steps": [{"tint": "red"}]})]:
    assert errors(name, wrong), (name, wrong)

for entry in json.loads((TOOLS / ".vscode/settings.json").read_text())["json.schemas"]:
    assert (TOOLS / entry["url"]).is_file(), entry
