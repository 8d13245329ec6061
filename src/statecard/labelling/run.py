"""Labels a whole log into a file, several dialogues at a time, and carries on where an earlier run stopped."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO, TypeVar

from statecard.dialogues import Dialogue
from statecard.errors import InputError
from statecard.labelling.conversations import conversations
from statecard.labelling.labeller import MARK, Labeller
from statecard.llm.meter import Spent, metering

T = TypeVar("T")

_FIRST_KEY = b'{"id": "'


@dataclass(slots=True)
class Tally:
    earlier: int = 0
    """Dialogues that the file held already."""
    labelled: int = 0
    cut_short: int = 0
    unusable: int = 0
    """Those whose first user message failed its checks. They are not written."""
    skipped: list[InputError] = field(default_factory=list)
    spent: Spent = field(default_factory=Spent)


def label_log(
    labeller: Labeller, log: Path, out: Path, *, limit: int | None, workers: int, progress: Callable[[Tally], None]
) -> Tally:
    """Append to `out` up to `limit` dialogues that it lacks."""
    tally = Tally()

    def label(dialogue: Dialogue) -> tuple[Dialogue | InputError, Spent]:
        with metering(Spent()) as spent:
            try:
                return labeller.label(dialogue), spent
            except InputError as error:
                return InputError(error.problem, place=f"{log}: {error.place}", fix=error.fix), spent

    found = conversations(log, tally.skipped.append)
    if (first := next(found, None)) is None:
        raise (
            tally.skipped[0]
            if tally.skipped
            else InputError("it holds no user message", place=str(log), fix="Give a log of chats.")
        )
    try:
        with out.open("a+b") as file:
            done = _resume(file, out)
            tally.earlier = len(done)
            waiting = islice((one for some in ([first], found) for one in some if one["id"] not in done), limit)
            for result, spent in _in_order(label, waiting, workers):
                tally.spent.input_tokens += spent.input_tokens
                tally.spent.output_tokens += spent.output_tokens
                _write(result, file, tally)
                progress(tally)
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", place=str(out), fix="Choose another --out.") from None
    return tally


def _write(result: Dialogue | InputError, file: IO[bytes], tally: Tally) -> None:
    if isinstance(result, InputError):
        tally.skipped.append(result)
    elif any(message["role"] == "user" for message in result["messages"]):
        file.write(json.dumps(result, ensure_ascii=False).encode() + b"\n")
        file.flush()
        tally.labelled += 1
        tally.cut_short += "cut_short" in result
    else:
        tally.unusable += 1


def _resume(file: IO[bytes], path: Path) -> set[str]:
    """The ids in the file. Half a line, which a killed run leaves at its end, is taken off."""
    file.seek(0)
    done, end, line = set(), 0, b"\n"
    for number, line in enumerate(file, 1):
        try:
            match json.loads(line) if line.strip() else None:
                case {"id": str(id), "labels": labels} if labels == MARK:
                    done.add(id)
                case other if other is not None:
                    raise LookupError
        except (ValueError, LookupError) as error:
            if (
                isinstance(error, ValueError)
                and not line.endswith(b"\n")
                and _FIRST_KEY.startswith(line[: len(_FIRST_KEY)])
            ):
                file.truncate(end)
                return done
            fix = "Choose another --out: only a file from `statecard label` is added to."
            raise InputError("this is not a model-labelled dialogue", place=f"{path}:{number}", fix=fix) from None
        end += len(line)
    file.write(b"" if line.endswith(b"\n") else b"\n")
    return done


def _in_order(work: Callable[[Dialogue], T], dialogues: Iterable[Dialogue], workers: int) -> Iterator[T]:
    running: deque[Future[T]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for dialogue in dialogues:
            running.append(pool.submit(work, dialogue))
            if len(running) == workers:
                yield running.popleft().result()
        yield from (job.result() for job in running)
