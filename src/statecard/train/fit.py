"""Fits the models of one language to a user's schemas and labelled dialogues."""

from __future__ import annotations

import json
import random
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from statecard.errors import InputError, needs_extra
from statecard.extract.extractor import Desk
from statecard.extract.intents import Labelled as LabelledText
from statecard.extract.judgement import Judge
from statecard.extract.model import ENCODER_FOLDER, EXAMPLES_FILE, Model
from statecard.extract.reader.layout import Stage
from statecard.language.models import default_model
from statecard.schema.model import Domain
from statecard.train.calibrate import FEWEST_TURNS, calibrate, pick_threshold
from statecard.train.course import Course, Labelled
from statecard.train.figures import figures
from statecard.train.lesson import Lesson
from statecard.train.material import completed, from_examples, openings, with_remarks
from statecard.train.trials import Trial, trials

Progress = Callable[[str, int, int], None]
"""Takes what is being done, the steps done and the steps in all."""

HELD_OUT = 5
"""One dialogue in this many is kept from training, to calibrate and to measure."""
EPOCHS, MOST_STEPS, LESSONS_A_STEP = 10, 900, 15
RATE = 1.2e-4
FIRMNESS = 20
TEXTS_TO_TUNE = 200
"""With fewer labelled openings, tuning the embeddings adds nothing to giving them to the classifier."""


@dataclass(frozen=True, slots=True)
class Outcome:
    held_out: int
    before: dict[str, float]
    after: dict[str, float]
    threshold: float


@dataclass(frozen=True, slots=True)
class Fitting:
    domains: Sequence[Domain]
    start: Model
    out: Path
    """The folder of this language. It is the caller's to make empty, and to put in place afterwards."""
    progress: Progress

    def fit(self, dialogues: Sequence[Labelled], accuracy: float | None = None) -> Outcome:
        shuffled = random.Random(0).sample([with_remarks(dialogue) for dialogue in dialogues], len(dialogues))
        cut = len(shuffled) // HELD_OUT
        held_out, training = shuffled[:cut], shuffled[cut:]
        before = self._flat_trials(self.start, held_out, "Measuring")
        self._copy_start()
        if any(domain.entities for domain in self.domains):
            self._train_reader(training)
        texts = [text for dialogue in training for text in openings(dialogue)]
        if len(texts) >= TEXTS_TO_TUNE:
            self._train_encoder(texts)
        self._store_examples(texts)
        outcome = self._calibrate(held_out, before, None, accuracy)
        self._store_examples([text for dialogue in held_out for text in openings(dialogue)])
        return outcome

    def calibrate_only(self, dialogues: Sequence[Labelled], accuracy: float) -> Outcome:
        marked = [with_remarks(dialogue) for dialogue in dialogues]
        before = self._flat_trials(self.start, marked, "Measuring")
        self._copy_start()
        return self._calibrate(marked, before, before, accuracy)

    def keep(self) -> Outcome:
        """Carry the model over as it is, for a language that has no dialogues."""
        self._copy_start()
        return Outcome(0, {}, {}, self.start.calibration().threshold)

    def _copy_start(self) -> None:
        if self.start.is_fitted:
            shutil.copytree(self.start.folder, self.out, dirs_exist_ok=True)
        self.start.calibration().save(self.out)

    def _train_reader(self, dialogues: Sequence[Labelled]) -> None:
        with needs_extra("train", "fitting the reader"):
            from statecard.train import weights
            from statecard.train.loop import Schedule, train

        read = self._trials(self.start, dialogues, "Reading")
        material = [completed(dialogue, found) for dialogue, found in zip(dialogues, read, strict=True)]
        material += [example for domain in self.domains for example in from_examples(domain)]
        network, vocabulary = weights.load(self.start.reader_folder)
        stage = cache(lambda domains: Stage.of(domains, vocabulary))
        chance = random.Random(0)

        def lessons(epochs: int) -> Iterator[Lesson]:
            for _ in range(epochs):
                for dialogue in chance.sample(material, len(material)):
                    yield from Course(stage(self._domains_of(dialogue)), chance, quiet_share=0.6).lessons(dialogue)

        if steps := min(sum(1 for _ in lessons(1)) * (EPOCHS if dialogues else 3) // LESSONS_A_STEP, MOST_STEPS):
            schedule = Schedule(steps, RATE if dialogues else RATE / 4, steps // 10 + 1, steps // 2)
            network = train(
                network,
                lessons(4 * EPOCHS),
                schedule,
                lambda step, *_: self.progress("Training the reader", step, steps),
            )
            weights.save(network, vocabulary, self.out)

    def _train_encoder(self, texts: Sequence[LabelledText]) -> None:
        from statecard.train.intents import tune_encoder

        base, folder = default_model(self.start.language), self.out / ENCODER_FOLDER
        tune_encoder(
            self.domains, texts, base, folder, lambda done, total: self.progress("Training the intents", done, total)
        )

    def _store_examples(self, texts: Sequence[LabelledText]) -> None:
        known = Model(self.start.language, self.out).examples()
        (self.out / EXAMPLES_FILE).write_text(json.dumps(list(dict.fromkeys([*known, *texts]))), encoding="utf-8")

    def _calibrate(
        self, dialogues: Sequence[Labelled], before: list[Trial], after: list[Trial] | None, accuracy: float | None
    ) -> Outcome:
        fitted, prior = Model(self.start.language, self.out), self.start.calibration()
        after = after or self._flat_trials(fitted, dialogues, "Calibrating")
        # A user's labels mark some remarks and never their absence, which is no ground to refit `whole` on.
        calibration = calibrate([replace(trial, remark=None) for trial in after], prior, FIRMNESS)
        if accuracy is not None:
            if (threshold := pick_threshold(after, calibration, accuracy)) is None:
                problem = (
                    f"no threshold leaves {FEWEST_TURNS} confident turns that are right {accuracy:.1%} of the time"
                )
                raise InputError(problem, place="--accuracy", fix="Ask for less, or label more dialogues.")
            calibration = calibration.model_copy(update={"threshold": threshold})
        calibration.save(self.out)
        final = self._flat_trials(fitted, dialogues, "Measuring again")
        judges = [Judge(each, each.threshold) for each in (prior, calibration)]
        return Outcome(len(dialogues), figures(before, judges[0]), figures(final, judges[1]), calibration.threshold)

    def _domains_of(self, dialogue: Labelled) -> tuple[Domain, ...]:
        named = tuple(domain for domain in self.domains if domain.name in dialogue.get("domains", ()))
        return named or tuple(self.domains)

    def _trials(self, model: Model, dialogues: Sequence[Labelled], doing: str) -> Iterator[list[Trial]]:
        desk = cache(lambda domains: Desk.of(domains, model))
        for done, dialogue in enumerate(dialogues, 1):
            domains = self._domains_of(dialogue)
            yield list(trials(desk(domains), domains, dialogue))
            self.progress(doing, done, len(dialogues))

    def _flat_trials(self, model: Model, dialogues: Sequence[Labelled], doing: str) -> list[Trial]:
        return [trial for found in self._trials(model, dialogues, doing) for trial in found]
