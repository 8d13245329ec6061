"""Scores the sets that benchmarks.yaml describes, and rewrites the tables and the plot of docs/benchmarks.md.

    python eval/benchmarks.py FOLDER [SET...] [--jobs N]

Each set is a folder in FOLDER with `report.jsonl` or `report.jsonl.gz`, and `schemas/` unless it has no schema.
Results go to eval/results/. A set that is not run keeps its result, and baselines are scored only where they have none.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from benchmark_page import draw, goal_lines, write_tables

from statecard.dialogues import read_dialogues
from statecard.errors import StatecardError
from statecard.evaluate.figures import Result
from statecard.evaluate.methods import OURS, is_installed, runs
from statecard.evaluate.run import outcomes
from statecard.evaluate.scorer import Plan
from statecard.evaluate.summary import Summary
from statecard.schema.load import load_domains

ROOT = Path(__file__).resolve().parents[1]
PAGE, PLOT, RESULTS = "docs/benchmarks.md", "docs/benchmarks.svg", "eval/results"


@dataclass(frozen=True)
class Entry:
    """One set of benchmarks.yaml."""

    folder: Path
    budgets: list[int]
    baselines: list[str]
    compare: list[int]
    goals: dict[int, dict[str, float]] = field(default_factory=dict)
    groups: dict[str, Any] | None = None
    limit: int | None = None
    fit: str | None = None

    @property
    def schemas(self) -> tuple[Path, ...]:
        return tuple(self.folder.glob("schemas"))

    def file(self, split: str) -> Path:
        plain = self.folder / f"{split}.jsonl"
        return plain if plain.exists() else plain.with_suffix(".jsonl.gz")

    def group_of(self, domains: list[str]) -> str | None:
        if not self.groups:
            return None
        listed = [name in self.groups["domains"] for name in domains]
        return str(self.groups["names"]["all" if all(listed) else "some" if any(listed) else "none"])


def measure(entry: Entry, earlier: Result, options: argparse.Namespace, model: str | None) -> Result:
    """One pass over the set, so that each turn is read once for all budgets and methods."""
    file, limit = entry.file(options.split), options.limit or entry.limit
    source = {"file": file.name, "sha256": hashlib.sha256(file.read_bytes()).hexdigest(), "limit": limit}
    known = {(row["method"], row["budget"]): row for row in earlier.get("runs", ()) if earlier["source"] == source}
    baselines = runs(entry.baselines, entry.compare)
    wanted = [run for run in baselines if run not in known or run.method in options.again]
    for method in dict.fromkeys(run.method for run in wanted if not is_installed(run.method)):
        print(f"  {method} is not installed, and is left out")
    ours = runs([OURS], [*entry.budgets, *entry.compare])
    plan = Plan(entry.schemas, (*ours, *(run for run in wanted if is_installed(run.method))), model=model)

    whole, groups = Summary(plan.runs), defaultdict[str, Summary](lambda: Summary(plan.runs))
    dialogues = islice(read_dialogues(file, load_domains(*entry.schemas)), limit)
    for outcome in outcomes(plan, dialogues, options.jobs):
        whole.add(outcome)
        if group := entry.group_of(outcome.domains):
            groups[group].add(outcome)

    result = whole.result()
    for crash in result["crashed"]:
        print(f"  {crash['method']} crashed on {crash['dialogue']}: {crash['error']}")
    # A baseline that crashed has no result, so the next run tries it again.
    known |= {(r["method"], r["budget"]): r for r in result["runs"] if r["method"] == OURS or not r["crashes"]}
    parts = {name: groups[name].result() for name in sorted(groups)}
    return {
        "source": source,
        "dialogues": result["dialogues"],
        "estimated": result["estimated"],
        "runs": [known[run] for run in (*ours, *baselines) if run in known],
        "groups": {name: {"dialogues": part["dialogues"], "runs": part["runs"][:1]} for name, part in parts.items()},
    }


def fit(entry: Entry, out: str) -> str:
    program = [sys.executable, "-c", "from statecard.cli.app import main; main()"]
    subprocess.run(
        [*program, "fit", *entry.schemas, "--dialogues", entry.file(entry.fit or ""), "--out", out], check=True
    )
    return out


def entries_of(suite: dict[str, Any], folder: Path) -> dict[str, Entry]:
    found = sorted(path.name for path in folder.glob("[!.]*") if path.is_dir())
    described = suite["sets"] | {name: {} for name in found if name not in suite["sets"]}
    return {
        name: Entry(**{**suite["defaults"], **given, "folder": folder / given.get("folder", name)})
        for name, given in described.items()
    }


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="*", help="by default, all that are there and need no fitting")
    parser.add_argument("--again", nargs="+", default=[], metavar="BASELINE", help="score these baselines again")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--page-only", action="store_true", help="score nothing, and write the page from the results")
    parser.add_argument("--out", type=Path, help="write under this folder instead of the project's")
    parser.add_argument("--split", default="report", help="with --out")
    parser.add_argument("--limit", type=int, help="with --out")
    options = parser.parse_args()
    if not options.out and (options.limit or options.split != "report"):
        parser.error("a trial with --limit or --split needs --out, so that it does not replace the published figures")
    if not options.folder.is_dir():
        parser.error(f"{options.folder} is not a folder")
    return options


def main() -> None:
    options, suite = read_options(), yaml.safe_load((ROOT / "eval/benchmarks.yaml").read_text(encoding="utf-8"))
    entries, out = entries_of(suite, options.folder), options.out or ROOT
    if unknown := [name for name in options.sets if name not in entries]:
        sys.exit(f"No set is named {unknown[0]!r}. Choose from: {', '.join(entries)}.")
    for path in (out / RESULTS, (out / PAGE).parent):
        path.mkdir(parents=True, exist_ok=True)
    if not (out / PAGE).exists():
        shutil.copy(ROOT / PAGE, out / PAGE)

    paths = {name: out / RESULTS / f"{name}.json" for name in entries}
    results = {name: json.loads(path.read_bytes()) for name, path in paths.items() if path.exists()}
    usual = [name for name, entry in entries.items() if not entry.fit and entry.file(options.split).exists()]
    for name in [] if options.page_only else options.sets or usual:
        entry, start = entries[name], time.perf_counter()
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            results[name] = measure(entry, results.get(name, {}), options, entry.fit and fit(entry, scratch))
        paths[name].write_text(json.dumps(results[name], indent=1) + "\n", encoding="utf-8")
        print(*goal_lines(results[name], entry.goals), f"  {time.perf_counter() - start:.0f} s", sep="\n", flush=True)

    ordered = {name: results[name] for name in entries if name in results}
    write_tables(out / PAGE, ordered, {name: entries[name].goals for name in ordered})
    draw(out / PLOT, ordered, suite["plot"])


if __name__ == "__main__":
    try:
        main()
    except (StatecardError, FileNotFoundError) as error:
        sys.exit(str(error))
