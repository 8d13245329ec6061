"""A value from a tool or from the application, in the form that its entity has on the card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from statecard.card.state import Json

if TYPE_CHECKING:
    from statecard.extract.values.recogniser import Recogniser
    from statecard.schema.model import Domain


def typed(given: Json, domain: Domain, name: str, recogniser: Recogniser) -> Json:
    """None where `given` is no value of this entity."""
    if not domain.entities[name].many:
        return _one(given, domain, name, recogniser)
    items = [_one(item, domain, name, recogniser) for item in (given if isinstance(given, list | tuple) else [given])]
    return items if items and None not in items else None


def _one(given: Json, domain: Domain, name: str, recogniser: Recogniser) -> Json:
    entity = domain.entities[name]
    match entity.type, given:
        case "boolean", bool():
            return given
        case "money", {"amount": int() | float() as amount}:
            return {"amount": amount, "currency": given.get("currency")}
        case _, None | dict() | list() | tuple() | bool() | "":
            return None
        case "text", _:
            return str(given)
        case "choice", str() if given in entity.values:
            return given
        case "date", str() if given[10:11] == "T":
            given = given[:10]
    return recogniser.parse(domain.name, name, str(given), None)
