"""What tokens cost: the list prices that ship with genai-prices, under the caller's own."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from statecard.errors import InputError

_MILLION = 1_000_000


@dataclass(frozen=True, slots=True)
class Price:
    """In dollars for a million tokens."""

    input: float
    output: float
    cached: float
    written: float
    """For input that goes into the provider's cache."""

    def cost(self, input: float = 0, cached: float = 0, output: float = 0, written: float = 0) -> float:
        """`input` includes the `cached` and the `written` tokens."""
        plain = (input - cached - written) * self.input
        return (plain + cached * self.cached + written * self.written + output * self.output) / _MILLION


class Prices:
    def __init__(self, overrides: Iterable[str] = ()) -> None:
        """Each override is `MODEL=INPUT,OUTPUT[,CACHED[,WRITTEN]]`. The model `*` stands for any without a price."""
        self._own = dict(map(_override, overrides))

    def of(self, model: str) -> Price | None:
        name = model.strip().lower()
        return self._own.get(name) or _listed(name) or self._own.get("*")


def dollars(amount: float | None) -> str:
    """Small amounts keep four places, so that a short log does not read as free."""
    if amount is None:
        return "no price"
    return f"{'-' * (amount < 0)}${abs(amount):,.{4 if 0 < abs(amount) < 1 else 2}f}"


def _override(text: str) -> tuple[str, Price]:
    model, _, given = text.rpartition("=")
    try:
        rates = [float(rate.strip().removeprefix("$")) for rate in given.split(",")]
    except ValueError:
        rates = []
    if not (model.strip() and 2 <= len(rates) <= 4 and all(0 <= rate < math.inf for rate in rates)):
        fix = (
            "Write MODEL=INPUT,OUTPUT[,CACHED[,WRITTEN]] in dollars for a million tokens, such as my-model=2.5,10,0.25."
        )
        raise InputError(f"{text!r} is not a price", place="--price", fix=fix)
    return model.strip().lower(), Price(*[*rates, rates[0], rates[0]][:4])


@lru_cache(1024)
def _listed(name: str) -> Price | None:
    import genai_prices

    # Gateways put the provider before the model.
    provider, _, model = name.rpartition("/")
    # Some providers charge less at night, and a report should not change with the hour.
    when = datetime.now(UTC).replace(hour=8, minute=0)
    for ref, provider_id in ((name, None), (model, provider.rpartition("/")[2] or None), (model, None)):
        try:
            found = genai_prices.calc_price(
                genai_prices.Usage(), ref, provider_id=provider_id, genai_request_timestamp=when
            ).model_price
        except LookupError:
            continue
        rates = [found.input_mtok, found.output_mtok or 0, found.cache_read_mtok, found.cache_write_mtok]
        if rates[0] is not None:
            rates = [rates[0] if rate is None else rate for rate in rates]
            return Price(*(float(getattr(rate, "base", rate)) for rate in rates))  # type: ignore[arg-type]
    return None
