"""Asks a real model the probes, through an OpenAI-compatible endpoint."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from statecard.card.state import Json
from statecard.errors import InputError, SetupError
from statecard.history import Message
from statecard.labels import fold

if TYPE_CHECKING:
    import openai

_KEY = "STATECARD_READER_KEY"
_TIMEOUT = 120
_URL_FIX = "Give a base URL such as http://localhost:8000/v1."


@dataclass(frozen=True, slots=True)
class Reader:
    url: str
    model: str

    def __post_init__(self) -> None:
        if not re.match(r"https?://[^\s/]", self.url):
            raise InputError("this is not a URL", place="--reader", fix=_URL_FIX)

    def score(self, messages: list[Message], probe: Mapping[str, Json]) -> float | None:
        """The share of the probe's `answer`, or else of its `needs`, that the reply holds. None without a reply."""
        reply = self._ask(messages)
        wanted = probe.get("answer", probe["needs"])
        return None if reply is None else sum(fold(part) in fold(reply) for part in wanted) / len(wanted)

    def _ask(self, messages: list[Any]) -> str | None:
        import openai

        try:
            reply = _client(self.url).chat.completions.create(model=self.model, messages=messages)
        except (openai.AuthenticationError, openai.PermissionDeniedError):
            problem, fix = "the endpoint refused the key", f"Set {_KEY}."
        except openai.NotFoundError:
            problem, fix = f"the endpoint has no model {self.model!r}", "Check the URL's /v1, and --reader-model."
        except (openai.APIStatusError, openai.APITimeoutError, ValueError):
            return None
        except openai.APIConnectionError:
            problem, fix = "the endpoint cannot be reached", _URL_FIX
        else:
            choices = getattr(reply, "choices", None)
            return (choices[0].message.content or "") if choices else None
        raise SetupError(problem, place="--reader", fix=fix)


@cache
def _client(url: str) -> openai.OpenAI:
    from openai import OpenAI

    # The key for one provider is never shown to another.
    home = os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com"
    usual = os.environ.get("OPENAI_API_KEY") if urlsplit(url)[:2] == urlsplit(home)[:2] else None
    base = url.rstrip("/").removesuffix("/chat/completions")
    return OpenAI(base_url=base, api_key=os.environ.get(_KEY) or usual or "none", timeout=_TIMEOUT)
