"""Sorts a fit's input by language, and puts its output in place whole or not at all."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from statecard.errors import InputError
from statecard.extract.calibration import CALIBRATION_FILE
from statecard.language.script import language_of
from statecard.messages import text_of
from statecard.schema.model import Domain
from statecard.train.course import Labelled
from statecard.train.truth import truths


def by_language(
    domains: Sequence[Domain], dialogues: Sequence[Labelled]
) -> dict[str, tuple[list[Domain], list[Labelled]]]:
    groups: dict[str, tuple[list[Domain], list[Labelled]]] = {}
    for domain in domains:
        if domain.intents or domain.entities:
            groups.setdefault(domain.language, ([], []))[0].append(domain)
    if not groups:
        raise InputError("the schemas have no intent and no entity", fix="Add some, as there is nothing to fit.")
    spoken = {domain.name: language for language, (own, _) in groups.items() for domain in own}
    for dialogue in dialogues:
        messages = dialogue["messages"]
        names = {domain for message in messages for domain, _ in truths(message, "updates")}
        names |= {message["intent"].partition(".")[0] for message in messages if message.get("intent")}
        languages = {spoken[name] for name in names}
        if len(languages) > 1:
            fix = "Split it: each language has a reader of its own."
            raise InputError(
                "it has labels of domains in two languages", place=f"dialogue {dialogue.get('id')}", fix=fix
            )
        guess = language_of(" ".join(map(text_of, messages))) or ""
        groups[languages.pop() if languages else guess if guess in groups else next(iter(groups))][1].append(dialogue)
    return groups


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Yield an empty folder that becomes `out` if the block succeeds. Only an earlier fit is ever replaced."""
    if out.exists() and not (out.is_dir() and all((each / CALIBRATION_FILE).is_file() for each in out.iterdir())):
        raise InputError("it holds something other than a fitted model", place=str(out), fix="Name a new folder.")
    try:
        out.resolve().parent.mkdir(parents=True, exist_ok=True)
        temporary = tempfile.TemporaryDirectory(dir=out.resolve().parent)
    except OSError as error:
        raise InputError(
            f"cannot write there ({error.strerror})", place=str(out), fix="Name another folder."
        ) from error
    with temporary as name:
        (fresh := Path(name) / "new").mkdir()
        yield fresh
        if out.exists():
            out.resolve().rename(Path(name) / "old")
        fresh.rename(out.resolve())
