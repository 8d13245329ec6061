"""Which intent a message expresses, if any: kernel ridge regression on the schema's examples."""

from __future__ import annotations

import hashlib
import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from statecard.errors import InputError, suggest
from statecard.language.cache import cached_arrays
from statecard.language.encoder import Encoder, Vectors, unit
from statecard.language.views import DETAILS_WEIGHT, Views, background, closeness
from statecard.schema.model import Domain

IntentName = tuple[str, str]
Labelled = tuple[str, IntentName | None]

# Fitting is cubic in the number of texts.
MAX_TEXTS = 5000

_FIT_VERSION = 2  # part of the cache's key: raise it with any change to `_fit` or to the kernel
_RIDGE = 0.15
_PROTOTYPE_WEIGHT = 0.15
# A background sentence this near to an example may be what the schema is about.
_ON_TOPIC = 0.6
# The log-odds of "none" from `evidence`, fitted over many schemas by eval/intents/calibrate.py.
_NONE_WEIGHTS = np.array([-4.77, -8.28, 4.73, 0.57, -1.16, 1.29, 2.13, -0.13, -3.41])


@dataclass(frozen=True, slots=True)
class IntentScores:
    """Arrays in the order of `IntentClassifier.intents`."""

    similarity: Vectors  # the cosine to the intent's nearest example; about 0 for an unrelated text, with any encoder
    probability: Vectors  # sums to 1 with `none`
    none: float


class IntentClassifier:
    """Scores one message against every intent of the domains. Safe across threads.

    It learns from each intent's name, description and examples, and from `examples`, where None means no intent.
    """

    def __init__(self, domains: Sequence[Domain], encoder: Encoder, examples: Sequence[Labelled] = ()) -> None:
        texts = texts_by_intent(domains, examples)
        others = texts.pop(None)
        self.intents: tuple[IntentName, ...] = tuple(name for name in texts if name)
        if not self.intents:
            return
        self._has_counterexamples = bool(others)
        self._views = views = Views(encoder)
        groups = _thinned([*texts.values(), others])
        generic = background(domain.language for domain in domains)
        # One text's views tell apart models, and machines whose arithmetic differs.
        key = repr((_FIT_VERSION, groups, generic)).encode() + views.of(generic[0]).tobytes()
        self._model = _Model(**cached_arrays(hashlib.sha256(key).hexdigest(), lambda: _fit(views, groups, generic)))

    def scores(self, text: str) -> IntentScores:
        if not self.intents:
            return IntentScores(np.zeros(0, np.float32), np.zeros(0, np.float32), 1.0)
        similarity, among_intents, evidence = self.evidence(text)
        none = 1 / (1 + math.exp(-_NONE_WEIGHTS @ evidence))
        probability = among_intents * (1 - none)
        return IntentScores(similarity, probability, max(0.0, 1 - float(probability.sum())))

    def evidence(self, text: str) -> tuple[Vectors, Vectors, list[float]]:
        """Each intent's similarity, its share of the odds, and the figures that speak for none."""
        views, model = self._views, self._model
        row = views.centred(views.of(text), model.centre)
        cosines = model.topics @ row[views.topic]
        fitted = closeness(cosines, model.openings @ row[views.opening]) @ model.weights
        fitted += row[views.details] @ model.detail_weights
        nearest = np.maximum.reduceat(cosines, model.starts)[:-1]
        score = fitted[:-2] + _PROTOTYPE_WEIGHT * (model.prototypes @ row[views.topic])
        odds = np.exp(model.sharpness * (score - score.max()))
        # A text labelled as no intent competes as an intent does, so it can overrule a near example.
        against = np.exp(model.sharpness * (fitted[-1] - score.max())) if self._has_counterexamples else 0
        fit, near = math.sqrt(max(fitted[score.argmax()], 0)), nearest.max()
        # The more intents and examples there are, the nearer one of them comes by chance.
        breadth, depth = math.log(len(self.intents)), math.log(model.starts[-1] / len(self.intents))
        evidence = [fit, near, fitted[-2], breadth, fit * breadth, near * breadth, depth, depth**2, 1]
        return nearest, odds / (odds.sum() + against), evidence


def texts_by_intent(domains: Sequence[Domain], examples: Sequence[Labelled]) -> dict[IntentName | None, list[str]]:
    """What stands for each intent, in the schemas' order and without repeats, and last, under None, for no intent."""
    texts: dict[IntentName | None, list[str]] = {}
    for domain in domains:
        for name, intent in domain.intents.items():
            spelt_out = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", name).lower()
            texts[domain.name, name] = [spelt_out, intent.description, *(example.text for example in intent.examples)]
    texts[None] = []
    for text, label in examples:
        if label and label not in texts:
            fix = suggest(".".join(label), (".".join(name) for name in texts if name))
            raise InputError(f"a text is labelled {'.'.join(label)!r}, an intent that no schema has", fix=fix)
        texts[label].append(text)
    return {name: [text for text in dict.fromkeys(group) if text] for name, group in texts.items()}


def _thinned(groups: list[list[str]]) -> list[list[str]]:
    """Cut the largest groups, from their ends, until `MAX_TEXTS` are left in all."""
    ranks = sorted(itertools.chain.from_iterable(range(len(group)) for group in groups))
    return groups if len(ranks) <= MAX_TEXTS else [group[: max(1, ranks[MAX_TEXTS])] for group in groups]


@dataclass(frozen=True, slots=True)
class _Model:
    """The texts lie class by class, from `starts`. The last class is "no intent".

    The weights have a column for each class, and one more for the texts labelled as no intent, without the background.
    """

    centre: Vectors
    topics: Vectors
    openings: Vectors
    starts: Any
    weights: Vectors
    detail_weights: Vectors
    prototypes: Vectors
    sharpness: Vectors


def _fit(views: Views, groups: list[list[str]], generic: list[str]) -> dict[str, Any]:
    uncentred = views.of_many(generic)
    centre = uncentred.mean(axis=0)
    starts = np.cumsum([0, *map(len, groups[:-1])])
    rows = views.centred(views.of_many(itertools.chain(*groups)), centre)
    others = views.centred(uncentred, centre)
    nearness = (others[:, views.topic] @ rows[: starts[-1], views.topic].T).max(axis=1)
    rows = np.concatenate([rows, others[(nearness < _ON_TOPIC) | (nearness == nearness.min())]])
    topics, openings, details = (np.array(rows[:, view]) for view in (views.topic, views.opening, views.details))

    kernel = closeness(topics @ topics.T, openings @ openings.T) + DETAILS_WEIGHT * (details @ details.T)
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    inverse = np.linalg.inv(kernel)
    counterexamples = inverse[:, starts[-1] : starts[-1] + len(groups[-1])].sum(axis=1)
    weights = np.column_stack([np.add.reduceat(inverse, starts, axis=1), counterexamples])
    return {
        "centre": centre,
        "topics": topics,
        "openings": openings,
        "starts": starts,
        "weights": weights,
        "detail_weights": DETAILS_WEIGHT * (details.T @ weights),
        "prototypes": unit(np.add.reduceat(topics, starts)[:-1]),
        "sharpness": _sharpness(weights / inverse.diagonal()[:, None], np.diff(starts)),
    }


def _sharpness(residuals: Vectors, sizes: Any) -> np.float32:
    """The softmax scale that best predicts each example from the others, so intents that blur get softer odds."""
    labels = np.repeat(np.arange(len(sizes)), sizes)
    # An intent with only a name and a description cannot be predicted from the rest, and says nothing of the scale.
    asked = np.flatnonzero(sizes[labels] > 2)
    left_out = np.eye(len(sizes), dtype=np.float32)[labels[asked]] - residuals[asked, : len(sizes)]
    margins = left_out - left_out[np.arange(len(asked)), labels[asked], None]

    def loss(scale: float) -> float:
        return float(np.log(np.exp(scale * margins).sum(axis=1)).sum()) + (math.log(scale / 14) / 0.2) ** 2

    return np.float32(min(range(6, 21), key=loss))
