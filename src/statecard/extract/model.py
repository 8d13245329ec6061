"""Where a language's models are: in the package, or in a folder that `statecard fit` wrote."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from statecard.errors import SetupError
from statecard.extract.calibration import CALIBRATION_FILE, Calibration
from statecard.extract.intents import IntentClassifier, Labelled
from statecard.extract.reader.reader import NETWORK_FILE, SHIPPED, Reader
from statecard.language.encoder import default_encoder, load_encoder
from statecard.schema.model import Domain

ENCODER_FOLDER, EXAMPLES_FILE = "encoder", "examples.json"


@dataclass(frozen=True, slots=True)
class Model:
    """A fitted folder holds only what was fitted. The rest is what ships."""

    language: str
    folder: Path

    @classmethod
    def of(cls, language: str, fitted: str | Path | None = None) -> Self:
        if fitted is None:
            return cls(language, SHIPPED / language)
        if not any(Path(fitted).glob(f"*/{CALIBRATION_FILE}")):
            raise SetupError(
                "no fitted model is here", place=str(fitted), fix="Name the --out folder of `statecard fit`."
            )
        return cls(language, (Path(fitted) if (Path(fitted) / language).is_dir() else SHIPPED) / language)

    @property
    def is_fitted(self) -> bool:
        return self.folder.parent != SHIPPED

    @property
    def reader_folder(self) -> Path:
        return self.folder if (self.folder / NETWORK_FILE).exists() else SHIPPED / self.language

    def reader(self) -> Reader:
        return Reader.from_folder(self.reader_folder)

    def calibration(self) -> Calibration:
        return Calibration.from_folder(self.folder)

    def classifier(self, domains: Sequence[Domain]) -> IntentClassifier | None:
        known = {None, *((domain.name, intent) for domain in domains for intent in domain.intents)}
        if len(known) == 1:
            return None
        own = self.folder / ENCODER_FOLDER
        encoder = load_encoder(own) if own.is_dir() else default_encoder(self.language)
        return IntentClassifier(domains, encoder, [pair for pair in self.examples() if pair[1] in known])

    def examples(self) -> list[Labelled]:
        """The labelled messages that a fit kept for the intent classifier."""
        path = self.folder / EXAMPLES_FILE
        stored = json.loads(path.read_bytes()) if path.exists() else []
        return [(text, intent and (intent[0], intent[1])) for text, intent in stored]
