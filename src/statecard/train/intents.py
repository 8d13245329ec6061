"""Fine-tunes the sentence embeddings so that each intent's texts lie together, and apart from all else."""

from __future__ import annotations

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from statecard.errors import InputError, needs_extra
from statecard.extract.intents import Labelled, texts_by_intent
from statecard.language.encoder import MAX_TOKENS
from statecard.language.export import export_encoder
from statecard.language.hub import load_trainable
from statecard.language.views import background
from statecard.schema.model import Domain

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

_BATCH = 32
_EPOCHS = 3
_MAX_STEPS = 330
_LEARNING_RATE = 1e-4
_SCALE = 16
# "No intent" is a class with no place of its own: it wins where no intent's cosine reaches this.
_NONE_COSINE = 0.4
_DRIFT_WEIGHT = 1.0


def tune_encoder(
    domains: Sequence[Domain], labelled: Sequence[Labelled], base: str, out: Path, on_step: Callable[[int, int], None]
) -> None:
    """Train `base` on the schemas' and the labelled texts, and write a folder for `load_encoder`.

    `on_step` is given the steps done and the steps in all.
    """
    groups = list(texts_by_intent(domains, labelled).values())
    if len(groups) == 1:
        raise InputError("no schema has an intent to learn", fix="Add intents, or keep the default embedding model.")
    with needs_extra("train", "fitting the intent embeddings"):
        model = load_trainable(base)
        _train(model, groups, background(domain.language for domain in domains), on_step)
        export_encoder(model, out)


def _train(
    model: SentenceTransformer, groups: list[list[str]], generic: list[str], on_step: Callable[[int, int], None]
) -> None:
    import torch
    from torch.nn.functional import cross_entropy, normalize

    torch.manual_seed(0)
    model.max_seq_length = min(model.max_seq_length, MAX_TOKENS)
    # The background has no label, as it may hold what this schema is about. It only keeps the model from drifting.
    unlabelled = -1
    pairs = [(text, label) for label, group in enumerate(groups) for text in group]
    pairs += [(text, unlabelled) for text in generic]
    batches = list(itertools.islice(_batches([len(text) for text, _ in pairs]), _MAX_STEPS))

    def embed(texts: list[str]) -> torch.Tensor:
        return torch.from_numpy(model.encode(texts, normalize_embeddings=True))

    centres = torch.nn.Parameter(torch.stack([normalize(embed(group[:20]).mean(0), dim=0) for group in groups[:-1]]))
    anchors = dict(zip(generic, embed(generic), strict=True))
    # Most of the weights are word vectors, of which a few texts would move only a few.
    model[0].auto_model.get_input_embeddings().requires_grad_(False)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW([{"params": weights}, {"params": [centres], "lr": 1e-3}], _LEARNING_RATE, fused=True)
    total = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(10 * (step + 1), total - step) / total)
    model.train()
    for done, batch in enumerate(batches, 1):
        texts, labels = zip(*(pairs[index] for index in batch), strict=True)
        vectors = normalize(model(model.preprocess(list(texts)))["sentence_embedding"])
        cosines = torch.nn.functional.pad(vectors @ normalize(centres).T, (0, 1), value=_NONE_COSINE)
        loss = cross_entropy(_SCALE * cosines, torch.tensor(labels), ignore_index=unlabelled, reduction="sum")
        drift = sum(1 - vector @ anchors[text] for text, vector in zip(texts, vectors, strict=True) if text in anchors)
        ((loss + _DRIFT_WEIGHT * drift) / len(batch)).backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        on_step(done, total)


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Indices of texts of about one length, which spares padding, in random order."""
    rng = random.Random(0)
    for _ in range(_EPOCHS):
        order = sorted(range(len(lengths)), key=lambda index: lengths[index] * rng.uniform(0.8, 1.2))
        batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
        yield from rng.sample(batches, len(batches))
