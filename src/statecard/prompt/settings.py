"""The caller's choices about the size and shape of a prompt."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

from statecard.errors import InputError, suggest

if TYPE_CHECKING:
    from statecard.schema.model import Intent

Granularity: TypeAlias = Literal["auto", "raw", "card", "summary"]
Method: TypeAlias = Literal["statecard", "five-step", "window"]


@dataclass(frozen=True, slots=True)
class Sections:
    """Ceilings in tokens on the parts of a trimmed prompt. A part with none may use whatever the total leaves."""

    profile: int | None = None
    card: int | None = None
    summary: int | None = None
    recalled: int | None = None
    recent: int | None = None

    def __post_init__(self) -> None:
        for part in fields(self):
            _check_tokens(f"sections.{part.name}", getattr(self, part.name), optional=True)


@dataclass(frozen=True, slots=True)
class Settings:
    budget: int = 1500
    """A ceiling on the newest user message and all before it, apart from the caller's own messages."""
    turn_limit: int = 8000
    """A ceiling on the tool rounds after the newest user message."""
    granularity: Granularity = "auto"
    rewrite: bool = False
    """Send a confident newest message as its JSON. Relaxes the promise that it is sent as written."""
    method: Method = "statecard"
    sections: Sections = field(default_factory=Sections)
    output_budget: int | None = None
    """For the caller to pass on as the reply's token limit."""
    grace: int = 0
    """Tokens over the budget that a prompt may use when the essentials do not fit. Relaxes the budget."""
    cache_price: float = 0.1
    """What the provider bills for a cached token, as a share of the full price."""
    cache_minimum: int = 1024
    """The shortest prefix that the provider caches."""
    compact_tools: bool = True
    value_threshold: float | None = None
    """Send no history when its value for the turn is under this. Relaxes the promise that what fits is kept."""
    recall_tool: bool = False
    """Tell the model that it can get back what was cut, with the `recall` tool."""
    token_model: str = "gpt-4o"
    """A model or an encoding that tiktoken knows. Any other name gets the estimate."""

    def __post_init__(self) -> None:
        for name in ("budget", "turn_limit"):
            _check_tokens(name, getattr(self, name), least=1)
        for name in ("grace", "cache_minimum"):
            _check_tokens(name, getattr(self, name))
        _check_tokens("output_budget", self.output_budget, least=1, optional=True)
        for name, kind in (("granularity", Granularity), ("method", Method)):
            if (value := getattr(self, name)) not in get_args(kind):
                raise InputError(f"{value!r} is not known", place=name, fix=suggest(str(value), get_args(kind)))
        for name, share in (("cache_price", self.cache_price), ("value_threshold", self.value_threshold or 0)):
            if not isinstance(share, int | float) or not 0 <= share <= 1:
                raise InputError(f"{share!r} is not a share", place=name, fix="Give a number from 0 to 1.")
        if not isinstance(self.sections, Sections):
            raise InputError("these are not section budgets", place="sections", fix="Give Sections(card=200, ...).")

    def during(self, intent: Intent) -> Settings:
        """These settings with the budgets that the intent sets for itself."""
        own = intent.budget.model_dump(exclude_none=True) if intent.budget else {}
        return replace(
            self,
            budget=own.pop("total", self.budget),
            sections=replace(self.sections, **own),
            output_budget=intent.output_budget or self.output_budget,
        )

    @property
    def has_card(self) -> bool:
        return self.method == "statecard" and self.granularity in ("auto", "card")

    @property
    def always_folds(self) -> bool:
        return self.method == "statecard" and self.granularity in ("card", "summary")


def _check_tokens(name: str, value: object, *, least: int = 0, optional: bool = False) -> None:
    if not (optional and value is None) and (type(value) is not int or value < least):
        raise InputError(
            f"{value!r} is not a number of tokens", place=name, fix=f"Give a whole number from {least} up."
        )
