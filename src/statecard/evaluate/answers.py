"""Asks a real model the probes, through an OpenAI-compatible endpoint."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from statecard.card.state import Json
from statecard.errors import SetupError, needs_extra
from statecard.history import Message
from statecard.labels import fold

if TYPE_CHECKING:
    from openai import OpenAI

_KEY = "STATECARD_READER_KEY"
_TIMEOUT = 120


@dataclass(frozen=True, slots=True)
class Reader:
    url: str
    model: str

    def score(self, messages: list[Any], probe: Mapping[str, Json]) -> float | None:
        """The share of the probe's `answer`, or else of its `needs`, that the reply holds. None without a reply."""
        reply = self._ask(messages)
        wanted = probe.get("answer", probe["needs"])
        return None if reply is None else sum(fold(part) in fold(reply) for part in wanted) / len(wanted)

    def _ask(self, messages: list[Message]) -> str | None:
        client, request = _client(self.url), dict[str, Any](model=self.model, messages=messages)
        import openai

        try:
            choices = getattr(client.chat.completions.create(**request), "choices", None)
        except (openai.AuthenticationError, openai.PermissionDeniedError):
            problem, fix = "the endpoint refused the key", f"Set {_KEY}."
        except openai.NotFoundError:
            problem, fix = f"the endpoint has no model {self.model!r}", "Check the URL's /v1, and --reader-model."
        except (openai.APIStatusError, openai.APITimeoutError, ValueError):
            return None
        except openai.APIConnectionError:
            problem, fix = "the endpoint cannot be reached", "Give a base URL such as http://localhost:8000/v1."
        else:
            return (choices[0].message.content or "") if choices else None
        raise SetupError(problem, place="--reader", fix=fix)


@cache
def _client(url: str) -> OpenAI:
    with needs_extra("openai", "--reader"):
        from openai import OpenAI

    # The key for one provider is never shown to another.
    home = os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com"
    usual = os.environ.get("OPENAI_API_KEY") if urlsplit(url)[:2] == urlsplit(home)[:2] else None
    base = url.rstrip("/").removesuffix("/chat/completions")
    return OpenAI(base_url=base, api_key=os.environ.get(_KEY) or usual or "none", timeout=_TIMEOUT)
