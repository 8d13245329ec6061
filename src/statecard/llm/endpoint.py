"""An OpenAI-compatible endpoint that is asked for typed answers, with one layer of retries and one deadline."""

from __future__ import annotations

import json
import os
import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, get_args

from statecard.errors import InputError, StatecardError, suggest
from statecard.llm.meter import charge

if TYPE_CHECKING:
    from openai import OpenAI
    from pydantic import BaseModel

T = TypeVar("T", bound="BaseModel")
JsonMode: TypeAlias = Literal["tools", "json_schema", "json", "md_json"]

_FIRST_PAUSE = 0.25
_PASSING = (408, 409, 429)


class Unreachable(StatecardError):
    """The endpoint is down, slow, over its rate or turns us away."""


class Unusable(StatecardError):
    """The model refused, or gave no answer of the right shape."""


@dataclass(frozen=True)
class LLM:
    """`base_url` and `api_key` default to `$OPENAI_BASE_URL` and `$OPENAI_API_KEY`."""

    model: str
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    timeout: float = 8
    """Seconds for one question, with all its retries."""
    retries: int = 1
    mode: JsonMode = "tools"
    """How the model is asked for JSON. Not every server knows every way."""
    extract: bool = True
    """Whether it reads the turns that the local extractor is unsure of."""
    summarise: bool = False
    options: dict[str, Any] = field(default_factory=dict, repr=False, hash=False)
    """Further fields of each request, such as `temperature` or `max_tokens`."""

    def __post_init__(self) -> None:
        if not (isinstance(self.model, str) and self.model):
            raise InputError("no model is named", place="llm.model", fix='Give one such as "gpt-4o-mini".')
        if self.mode not in get_args(JsonMode):
            raise InputError(
                f"{self.mode!r} is not known", place="llm.mode", fix=suggest(str(self.mode), get_args(JsonMode))
            )
        if not (isinstance(self.timeout, int | float) and self.timeout > 0):
            raise InputError(f"{self.timeout!r} is not a time", place="llm.timeout", fix="Give seconds above 0.")
        if not (type(self.retries) is int and self.retries >= 0):
            raise InputError(
                f"{self.retries!r} is not a count", place="llm.retries", fix="Give a whole number from 0 up."
            )
        if not (self.api_key or self.base_url or os.environ.keys() & {"OPENAI_API_KEY", "OPENAI_BASE_URL"}):
            raise InputError(
                "there is no key", place="llm", fix="Set OPENAI_API_KEY, or give a local server's base URL."
            )

    def ask(self, shape: type[T], rules: str, data: object) -> T:
        """`data` goes as JSON in the user's role. No error quotes it."""
        import instructor
        import openai
        import tenacity

        client, deadline = self._client, time.monotonic() + self.timeout

        def is_worth_retrying(error: BaseException) -> bool:
            status = error.status_code if isinstance(error, openai.APIStatusError) else 500
            return (status in _PASSING or status >= 500) and not isinstance(error, Unusable | TimeoutError)

        retrying = tenacity.Retrying(
            stop=tenacity.stop_after_attempt(self.retries + 1) | tenacity.stop_before_delay(self.timeout),
            wait=tenacity.wait_exponential(_FIRST_PAUSE),
            retry=tenacity.retry_if_exception(is_worth_retrying),
            reraise=True,
        )
        messages = [
            {"role": "system", "content": rules},
            {"role": "user", "content": json.dumps(data, ensure_ascii=False)},
        ]
        create: Any = instructor.patch(
            create=lambda **request: self._complete(client, request, deadline), mode=instructor.Mode[self.mode.upper()]
        )
        try:
            return create(model=self.model, messages=messages, response_model=shape, max_retries=retrying)  # type: ignore[no-any-return]
        except Exception as error:
            raise self._explained(error.__cause__ or error) from None

    @cached_property
    def _client(self) -> OpenAI:
        from openai import OpenAI

        # The SDK's own retries would multiply ours. A local server takes any key, but the SDK wants one.
        key = self.api_key or os.environ.get("OPENAI_API_KEY") or "none"
        return OpenAI(base_url=self.base_url, api_key=key, max_retries=0)

    def _complete(self, client: OpenAI, request: dict[str, Any], deadline: float) -> Any:
        from openai.types.chat import ChatCompletion

        calls, content = client.chat.completions.with_streaming_response, b""
        with calls.create(
            **request, extra_body=self.options, timeout=max(deadline - time.monotonic(), 0.001)
        ) as answer:
            # The SDK's time-out starts again with each byte, and some servers send blanks while they think.
            for chunk in answer.iter_bytes():
                content += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
        completion = ChatCompletion.construct(**json.loads(content))
        if usage := completion.usage:
            charge(self.model, usage.prompt_tokens or 0, usage.completion_tokens or 0)
        if completion.choices[0].message.refusal:
            raise Unusable("the model refused")
        return completion

    def _explained(self, error: BaseException) -> StatecardError:
        import openai

        if isinstance(error, openai.APIStatusError):
            fix = "Check the key, the model's name and its rate limit, or try another mode."
            return Unreachable(f"the endpoint answered with status {error.status_code}", place=self.model, fix=fix)
        if isinstance(error, TimeoutError) or "Timeout" in type(error).__name__:
            return Unreachable(f"there was no answer in {self.timeout:g} s", place=self.model, fix="Allow more time.")
        if isinstance(error, openai.APIConnectionError) or type(error).__module__.startswith("http"):
            return Unreachable("the endpoint cannot be reached", place=self.model, fix="Check its base URL.")
        return Unusable("the model gave no usable answer", place=self.model, fix="Try another mode or a larger model.")
