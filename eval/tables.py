"""Writes measured figures into the docs, as tables between `<!-- table: NAME -->` and `<!-- end -->`."""

import json
import os
import platform
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SPEED_PAGE, SPEED_RESULTS = ROOT / "docs/speed.md", ROOT / "eval/results/speed.json"
LOAD_AT_START = os.getloadavg()[0]


def table(heads, rows):
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in (heads, ["---"] * len(heads), *rows))


def fill(page, tables):
    text = page.read_text(encoding="utf-8")
    for name, content in tables.items():
        before, opening, rest = text.partition(f"<!-- table: {name} -->\n")
        if opening:
            text = f"{before}{opening}{content}\n{rest[rest.index('<!-- end -->') :]}"
    page.write_text(text, encoding="utf-8")


def publish_speed(name, rows, trial=False):
    """Print rows, each a dict by heading, and unless this is a trial keep them in the speed page and its results."""
    rows = list(rows)
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    machine = (
        f"{cpu[1] if cpu else platform.machine()}, {os.cpu_count()} logical cores, "
        f"Python {platform.python_version()}, load {LOAD_AT_START:.1f} before the run"
    )
    content = f"{table(rows[0], [row.values() for row in rows])}\n\n<sub>{machine}.</sub>"
    print(content, end="\n\n", flush=True)
    if not trial:
        results = json.loads(SPEED_RESULTS.read_bytes()) if SPEED_RESULTS.exists() else {}
        results[name] = {"machine": machine, "rows": rows}
        SPEED_RESULTS.write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")
        fill(SPEED_PAGE, {name: content})
