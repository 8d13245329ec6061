"""Turns the results of benchmarks.py into the tables and the plot of docs/benchmarks.md."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tables import fill, table

from statecard.evaluate.figures import FAULTS, KEPT, OF_CARD, SPENT, Result, Row
from statecard.evaluate.methods import BASELINES, FULL, OURS
from statecard.evaluate.terminal import number

Results = Mapping[str, Result]
Goals = Mapping[int, Mapping[str, float]]

_COLOURS = [
    "#0b63ce",
    "#1b2330",
    "#8a93a1",
    "#d9730d",
    "#1a8f5c",
    "#9b51c9",
    "#c9372c",
    "#0e9bb0",
    "#a07b10",
    "#d4569b",
]
_AXES = {
    "tokens_sent": "mean tokens sent",
    "cached_cost_ratio": "input cost over that of the full history",
    "facts_kept": "facts kept",
    "needs_kept": "needed values kept",
    "probes_kept": "evidence kept",
}


def goal_lines(result: Result, goals: Goals) -> Iterator[str]:
    for budget, name, goal, value, is_met in _checked(result, goals):
        yield f"  {'met   ' if is_met else 'MISSED'} @ {budget}: {name} {number(name, value)} against {goal}"


def write_tables(page: Path, results: Results, goals: Mapping[str, Goals]) -> None:
    tables = {
        "kept": _kept(results),
        "card": _card(results, OF_CARD[:5]),
        "confidence": _card(results, OF_CARD[5:]),
        "faults": _faults(results),
        "goals": _missed(results, goals),
    }
    fill(page, tables)


def _row(result: Result, method: str, budget: int) -> Row:
    return next((row for row in result["runs"] if row["method"] == method and row["budget"] in (budget, None)), {})


def _kept_figure(result: Result) -> str | None:
    return next((name for name in KEPT if name in result["runs"][0]), None)


def _checked(result: Result, goals: Goals) -> Iterator[tuple[int, str, float, float | None, bool]]:
    for budget, bounds in goals.items():
        for name, goal in bounds.items():
            value = _row(result, OURS, budget).get(name)
            yield budget, name, goal, value, value is not None and (value <= goal if name in SPENT else value >= goal)


def _with_interval(row: Row, name: str) -> str:
    ends = "–".join(f"{end:.2f}" for end in row["intervals"].get(name, ()))
    return f"{row[name]:.3f}{f' <sub>{ends}</sub>' if ends else ''}" if name in row else ""


def _kept(results: Results) -> str:
    used = {row["method"] for result in results.values() for row in result["runs"]}
    methods = [OURS, *(name for name in BASELINES if name in used and name != FULL)]
    rows = []
    for name, result in results.items():
        figure = _kept_figure(result)
        budgets = {row["budget"] for row in result["runs"] if row["method"] != OURS and row["budget"]}
        for budget in sorted(budgets) if figure else ():
            cells = [_kept_cell(_row(result, method, budget), figure or "") for method in methods]
            rows.append([f"{name} @ {budget:,}", *cells])
    return table(["Set @ budget", *methods], rows)


def _kept_cell(row: Row, figure: str) -> str:
    if figure not in row:
        return ""
    kept = _with_interval(row, figure) if row["method"] == OURS else f"{row[figure]:.3f}"
    cost = f" ({row['cached_cost_ratio']:.2f})" if "cached_cost_ratio" in row else ""
    return kept + cost + (f" †{row['over_budget'] / row['calls']:.0%}" if row.get("over_budget") else "")


def _card(results: Results, figures: Sequence[str]) -> str:
    rows = []
    for name, result in results.items():
        for title, part in [(name, result), *((f"{name}, {group}", part) for group, part in result["groups"].items())]:
            if any(cells := [_with_interval(part["runs"][0], figure) for figure in figures]):
                rows.append([title, f"{part['dialogues']:,}", *cells])
    return table(["Set", "Dialogues", *(f"`{figure}`" for figure in figures)], rows)


def _faults(results: Results) -> str:
    rows = []
    for name, result in results.items():
        ours = [row for row in result["runs"] if row["method"] == OURS]
        budgets = ", ".join(str(budget) for budget in sorted(row["budget"] for row in ours))
        rows.append([name, budgets, *(f"{sum(row.get(count, 0) for row in ours):,}" for count in ("calls", *FAULTS))])
    return table(["Set", "Budgets", "Calls", *(f"`{count}`" for count in FAULTS)], rows)


def _missed(results: Results, goals: Mapping[str, Goals]) -> str:
    checks = [(name, *check) for name, result in results.items() for check in _checked(result, goals[name])]
    rows = [
        [
            name if figure in OF_CARD else f"{name} @ {budget:,}",
            f"`{figure}`",
            f"{goal}{' or less' * (figure in SPENT)}",
        ]
        for name, budget, figure, goal, _, is_met in checks
        if not is_met
    ]
    met = f"{len(checks) - len(rows)} of {len(checks)} goals are met."
    return f"{met} These are not:\n\n{table(['Set', 'Figure', 'Goal'], rows)}" if rows else met


def draw(path: Path, results: Results, panels: Sequence[Mapping[str, str]]) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    panels = [panel for panel in panels if panel["set"] in results]
    if not panels:
        return
    # The same results give the same bytes.
    matplotlib.rcParams.update({"svg.hashsalt": "statecard", "svg.fonttype": "none", "font.size": 9})
    figure, lines = Figure(figsize=(9, 3.2 * -(-len(panels) // 2) + 0.4), layout="constrained"), {}
    for place, panel in enumerate(panels, 1):
        axes, result = figure.add_subplot(-(-len(panels) // 2), 2, place), results[panel["set"]]
        x, y = panel["x"], _kept_figure(result) or ""
        for method, colour in zip((OURS, *BASELINES), _COLOURS, strict=True):
            rows = sorted((row for row in result["runs"] if row["method"] == method), key=lambda row: row["budget"])
            if rows:
                width = 2.6 if method == OURS else 1.1
                style = {"marker": "o", "ms": 2 + width} if rows[0]["budget"] else {"marker": "D", "ms": 6, "ls": ""}
                points = [row[x] for row in rows], [row[y] for row in rows]
                (lines[method],) = axes.plot(*points, color=colour, lw=width, zorder=2 + width, **style)
        if x == "tokens_sent":
            axes.set_xscale("log", base=2)
            axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.set(xlabel=_AXES[x], ylabel=_AXES[y], ylim=(0, 1.04))
        axes.set_title(panel["title"], loc="left", fontweight="bold", fontsize=10)
        axes.grid(color="#eceff3")
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(lines.values(), lines, loc="outside lower center", ncols=5, frameon=False)
    figure.savefig(path, metadata={"Date": None})
