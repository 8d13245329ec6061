"""The training loop."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from statecard.extract.reader.signals import Link, Mark
from statecard.train.lesson import Lesson, Question
from statecard.train.network import HIDDEN, Network

BATCH_TOKENS = 1400
POOL = 3000
"""Lessons that are shuffled, and sorted by length, together."""


@dataclass(frozen=True, slots=True)
class Schedule:
    """The rate warms up, holds, then falls in a line over the last steps."""

    steps: int
    rate: float
    warm_up: int = 100
    cool_down: int = 0

    def share(self, step: int) -> float:
        return min(1, (step + 1) / self.warm_up, (self.steps - step) / (self.cool_down or 1))


def train(
    network: Network, lessons: Iterable[Lesson], schedule: Schedule, on_step: Callable[[int, float, Network], None]
) -> Network:
    """Return the running average of the weights, which `on_step` also gets, with the step and its loss."""
    network.train()
    optimiser = torch.optim.AdamW(_groups(network, schedule.rate), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    rates = torch.optim.lr_scheduler.LambdaLR(optimiser, schedule.share)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(1 - 4 / min(max(schedule.steps / 10, 8), 200)))
    for step, batch in enumerate(islice(_batches(lessons), schedule.steps), 1):
        loss = _loss(network, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        rates.step()
        if step % 4 == 0 or step == schedule.steps:
            average.update_parameters(network)
        on_step(step, loss.item(), average.module)
    return average.module  # type: ignore[no-any-return]


def _groups(network: Network, rate: float) -> list[dict[str, object]]:
    """What was not pretrained learns faster, and the lower layers slower."""
    layers = [
        {"params": list(layer.parameters()), "lr": rate * (0.6 + 0.4 * (n + 1) / len(network.layers))}
        for n, layer in enumerate(network.layers)
    ]
    return [
        *layers,
        {"params": [network.position_table, *network.norm.parameters()], "lr": rate / 2},
        {"params": [network.feature_table], "lr": rate * 2},
        {"params": [*network.marks.parameters(), *network.pointers.parameters()], "lr": rate * 3},
        {"params": [network.pointer_bias], "lr": rate * 30},
    ]


def _batches(lessons: Iterable[Lesson]) -> Iterator[list[Lesson]]:
    stream, shuffler = iter(lessons), random.Random(0)
    while pool := list(islice(stream, POOL)):
        shuffler.shuffle(pool)
        batches: list[list[Lesson]] = [[]]
        for lesson in sorted(pool, key=lambda lesson: lesson.size // 4):
            if (len(batches[-1]) + 1) * lesson.size > BATCH_TOKENS and batches[-1]:
                batches.append([])
            batches[-1].append(lesson)
        shuffler.shuffle(batches)
        yield from batches


def _loss(network: Network, batch: Sequence[Lesson]) -> Tensor:
    size = -(-max(lesson.size for lesson in batch) // 4) * 4  # few shapes, since each compiles its own kernels
    vectors, features, positions = (_padded(batch, name, size) for name in ("vectors", "features", "positions"))
    links = torch.full((len(batch), size, size), int(Link.APART))
    for row, lesson in enumerate(batch):
        links[row, : lesson.size, : lesson.size] = torch.from_numpy(lesson.inputs.links)
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
        x = network.encode(vectors, features, positions, links)
        pointers = network.point(x)

    asked = _Asked.of([lesson.marks for lesson in batch], len(Mark))
    loss = asked.surprise(network.marks(x[asked.rows, asked.tokens].float()))
    asked = _Asked.of([lesson.pointers for lesson in batch], size)
    bias = network.pointer_bias.T[asked.kinds].gather(1, links[asked.rows, asked.tokens])
    return (loss + asked.surprise(pointers[asked.rows, asked.kinds, asked.tokens].float() + bias)) / len(batch)


def _padded(batch: Sequence[Lesson], name: str, size: int) -> Tensor:
    arrays = [getattr(lesson.inputs, name) for lesson in batch]
    padded = np.zeros((len(arrays), size, *arrays[0].shape[1:]), arrays[0].dtype)
    for row, array in enumerate(arrays):
        padded[row, : len(array)] = array
    return torch.from_numpy(padded)


@dataclass(frozen=True, slots=True)
class _Asked:
    """All the questions of a batch."""

    rows: Tensor
    tokens: Tensor
    kinds: Tensor
    allowed: Tensor
    good: Tensor
    weights: Tensor

    @staticmethod
    def of(questions: Sequence[Sequence[Question]], width: int) -> _Asked:
        flat = [(row, question) for row, asked in enumerate(questions) for question in asked]
        masks = np.zeros((2, len(flat), width), bool)
        for at, (_, question) in enumerate(flat):
            masks[0, at, question.allowed] = masks[1, at, question.good] = True
        places = torch.tensor([(row, q.token, q.pointer) for row, q in flat], dtype=torch.long).reshape(-1, 3).T
        weights = torch.tensor([question.weight for _, question in flat], dtype=torch.float)
        return _Asked(places[0], places[1], places[2], torch.from_numpy(masks[0]), torch.from_numpy(masks[1]), weights)

    def surprise(self, logits: Tensor) -> Tensor:
        """Several answers can be right, such as a value that is both offered and repeated, so their chances add."""
        allowed, good = (logits.masked_fill(~mask, HIDDEN).logsumexp(1) for mask in (self.allowed, self.good))
        return (allowed - good) @ self.weights
