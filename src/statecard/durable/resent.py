"""Lines a history that a caller has sent again up with the stored one."""

from __future__ import annotations

from collections.abc import Sequence

from statecard.history import Message
from statecard.messages import text_of
from statecard.store.records import Said


def align(stored: Sequence[Said], sent: Sequence[Message]) -> tuple[int, int]:
    """How many stored messages still stand, and how many of the sent ones are among them.

    A caller may send only its newest messages, so the match need not start at the first stored one.
    """
    best = matched = _run(stored, 0, sent)
    if best < len(stored) and len(sent) > 1:
        for start in range(max(len(stored) - len(sent) - 1, 1), len(stored) - 1):
            # One equal message could be any "yes".
            if (run := _run(stored, start, sent)) > max(matched, 1):
                best, matched = start + run, run
                if best == len(stored):
                    break
    return best, matched


def infer(stored: Sequence[Said], sent: Sequence[Message], resends: bool) -> tuple[int, int]:
    """As `align`, where the caller has not said whether `sent` is its whole history or only what is new.

    `resends` says that it has sent its whole history before. Short of that, nothing is withdrawn without a match.
    """
    if all(message["role"] == "user" for message in sent):
        spoken = sum(said.message["role"] == "user" for said in stored[len(sent) :])
        regenerates = not spoken and _run(stored, 0, sent) == len(sent)
        if regenerates or (resends and _overlap(stored, sent) < len(sent)):
            return align(stored, sent)
        return len(stored), _overlap(stored, sent)
    overlap, (keep, known) = _overlap(stored, sent), align(stored, sent)
    if known > overlap or (resends and not overlap and sent[0]["role"] == "user"):
        return keep, known
    return len(stored), overlap


def gist(message: Message) -> object:
    """What a message says. A reply comes back from clients with other fields than it was recorded with."""
    content = message.get("content")
    files = [part for part in content if "text" not in part] if isinstance(content, list) else []
    calls = [(call["id"], call.get("function", {}).get("name")) for call in message.get("tool_calls") or ()]
    return message["role"], text_of(message).strip(), files, calls, message.get("tool_call_id")


def _overlap(stored: Sequence[Said], sent: Sequence[Message]) -> int:
    """The most messages that both end `stored` and start `sent`."""
    lengths = range(min(len(stored), len(sent)), 0, -1)
    return next((length for length in lengths if _run(stored, len(stored) - length, sent) == length), 0)


def _run(stored: Sequence[Said], start: int, sent: Sequence[Message]) -> int:
    length = min(len(stored) - start, len(sent))
    pairs = ((stored[start + at].message, sent[at]) for at in range(length))
    return next(
        (at for at, (ours, theirs) in enumerate(pairs) if ours != theirs and gist(ours) != gist(theirs)), length
    )
