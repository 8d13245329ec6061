"""Labels the rows of a sheet with the intents and entities of some domains."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from statecard.errors import InputError, suggest
from statecard.importers.cells import moment, spellings
from statecard.importers.corpus import Data
from statecard.importers.labels import State
from statecard.importers.table import Row, plain
from statecard.schema.model import Domain

BLANK = ("", "n/a", "null", "nan", "#n/a", "-", "—")
CLEARED = ("(cleared)", "(清空)", "（清空）")
NO_INTENT = ("none", "无")


def short(name: str) -> str:
    """A name without its domain, in the customary spelling: `shop.Order ID` is `order_id`."""
    return re.sub(r"\W+", "_", name.rstrip(".").rpartition(".")[2].casefold()).strip("_")[:100] or "unnamed"


class Labeller:
    def __init__(self, domains: Sequence[Domain], day_first: bool | None, left_out: Counter[str]) -> None:
        self._domains, self._day_first, self._left_out = domains, day_first, left_out
        self._owners: defaultdict[tuple[str, str], list[tuple[Domain, str]]] = defaultdict(list)
        for domain in domains:
            for part in ("intents", "entities"):
                for name in getattr(domain, part):
                    self._owners[part, plain(name)].append((domain, name))

    def dialogue(self, name: str, rows: list[Row]) -> Data:
        state, messages, active = State(), [], ""
        for row in rows:
            message: Data = {"role": row.cells["role"], "content": row.cells["text"]}
            if "timestamp" in row.cells:
                message["timestamp"] = moment(row.cells["timestamp"], self._day_first, row.place).isoformat()
            if message["role"] == "user":
                active = self._intent(row, message, row.cells.get("domain", active))
                self._updates(row, message, state, active)
            else:
                self._left_out.update(f"{title!r} on rows that are not the user's" for title in row.others)
                if "needs" in row.cells:
                    message["needs"] = [need.strip() for need in row.cells["needs"].split("|")]
            messages.append(message)
        return {"id": name, "domains": [domain.name for domain in self._domains], "messages": messages}

    def _intent(self, row: Row, message: Data, active: str) -> str:
        """Label the intent, and give the domain that the turn is about."""
        cell = row.cells.get("intent", "")
        if cell.casefold() in BLANK:
            return active
        if plain(cell) in NO_INTENT:
            message["intent"] = None
            return active
        if (found := self._find("intents", cell, active, row)) is None:
            fix = suggest(cell, [name for domain in self._domains for name in domain.intents])
            raise InputError(f"no intent is named {cell[:100]!r}", place=row.place, fix=fix)
        message["intent"] = f"{found[0].name}.{found[1]}"
        return found[0].name

    def _updates(self, row: Row, message: Data, state: State, active: str) -> None:
        for title, cell in row.others.items():
            if (found := self._find("entities", title, active, row)) is None:
                self._left_out[f"{title!r}, which is no entity"] += 1
            elif cell.casefold() in CLEARED:
                state.clear(message, found[0].name, found[1])
            else:
                forms = spellings(cell, found[0].entities[found[1]], self._day_first, f"{row.place}: {title}")
                state.set(message, found[0].name, found[1], forms)

    def _find(self, part: str, name: str, active: str, row: Row) -> tuple[Domain, str] | None:
        owners = self._owners.get((part, plain(name))) or self._owners.get((part, plain(short(name))), [])
        if len(owners) > 1:
            wanted = plain(name.rpartition(".")[0] or active)
            if not (owners := [owner for owner in owners if plain(owner[0].name) == wanted]):
                raise InputError(f"several domains have {name!r}", place=row.place, fix=f"Write it as DOMAIN.{name}.")
        return owners[0] if owners else None
