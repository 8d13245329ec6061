"""Names the faults in written scripts: `python eval/reader/generate/check.py FILES`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from generate.labels import label
from generate.scripts import ScriptError, blocks, parse_script, read_schema

_schema = cache(read_schema)


def faults(path: Path) -> Iterator[str]:
    """Yield the first fault of each dialogue in a script file."""
    schema = _schema(path.with_suffix(".yaml"))
    for name, intent in schema["intents"].items():
        for unknown in {*intent.get("required", ()), *intent.get("optional", ())} - schema["entities"].keys():
            yield f"{path.with_suffix('.yaml')}: intents.{name}: no entity is named {unknown!r}"
    for block in blocks(path):
        try:
            script = parse_script(block, path.stem)
            label(script, [_schema(path.with_name(f"{name}.yaml")) for name in script.domains], path.stem)
        except ScriptError as error:
            yield f"{path}:{error.line}: {error}"
        except (OSError, yaml.YAMLError) as error:
            yield f"{path}:{block[0][0]}: {error}"


if __name__ == "__main__":
    paths = sorted({Path(name).with_suffix(".txt") for name in sys.argv[1:]})
    found = [fault for path in paths for fault in faults(path)]
    print(*found, f"{len(found)} faults in {len(paths)} files", sep="\n")
    sys.exit(bool(found))
