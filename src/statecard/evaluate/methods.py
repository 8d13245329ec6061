"""The methods that can be scored, by name."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import find_spec
from typing import NamedTuple, TypeAlias

from statecard.errors import InputError, SetupError, suggest
from statecard.evaluate import peers, ranked
from statecard.evaluate.meter import Meter
from statecard.history import Message

OURS, FULL = "statecard", "full"
Trim: TypeAlias = Callable[[list[Message], int, Meter], list[Message]]

TRIMS: dict[str, Trim] = {
    FULL: lambda history, budget, meter: history,
    "langchain": peers.langchain,
    "users-first": partial(ranked.keep_best, ranked.users_first),
    "hybrid": partial(ranked.keep_best, ranked.hybrid),
    "entropy": partial(ranked.keep_best, ranked.entropy),
    "llmlingua": peers.llmlingua,
    "headroom": peers.headroom,
}
"""The other methods are a `Pipeline` with that `method`."""
BASELINES = (FULL, "window", "five-step", *list(TRIMS)[1:])
_PACKAGES = {
    "langchain": ("langchain_core", "langchain-core"),
    "llmlingua": ("llmlingua", "llmlingua"),
    "headroom": ("headroom", "headroom-ai"),
}
_ON_REQUEST = ("entropy", "llmlingua")
_UNBUDGETED = (FULL, "headroom")


class Run(NamedTuple):
    method: str
    budget: int | None
    """None for a method that takes no budget."""


def runs(methods: Iterable[str], budgets: Iterable[int]) -> tuple[Run, ...]:
    """Each method at each budget, the first budget first."""
    names = list(methods)
    pairs = (Run(name, None if name in _UNBUDGETED else budget) for budget in budgets for name in names)
    return tuple(dict.fromkeys(pairs))


def is_installed(method: str) -> bool:
    return method not in _PACKAGES or find_spec(_PACKAGES[method][0]) is not None


def choose_baselines(names: str) -> list[str]:
    """From a list with commas. `default` and `all` stand for those that are installed."""
    installed = [name for name in BASELINES if is_installed(name)]
    groups = {"default": [name for name in installed if name not in _ON_REQUEST], "all": installed, "none": []}
    chosen: list[str] = []
    for name in names.lower().replace(",", " ").split():
        if name not in (*groups, *BASELINES):
            fix = suggest(name, [*BASELINES, *groups])
            raise InputError(f"no baseline is named {name!r}", place="--baselines", fix=fix)
        if not is_installed(name):
            fix = f"Run: pip install {_PACKAGES[name][1]}"
            raise SetupError(f"{name} is not installed", place="--baselines", fix=fix)
        chosen += groups.get(name, [name])
    return chosen
