"""How well a model reads the dialogues that it was not trained on."""

from __future__ import annotations

from collections.abc import Sequence

from statecard.extract.judgement import Judge
from statecard.train.calibrate import confident_figures
from statecard.train.trials import Trial


def figures(trials: Sequence[Trial], judge: Judge) -> dict[str, float]:
    """Those that the labels allow, named as `statecard eval` names them."""
    cards = [(trial, trial.after(judge)) for trial in trials]
    intents = [(bool(t.message["intent"]), t.has_intent(card)) for t, card in cards if "intent" in t.message]
    changing, confident, right = confident_figures(trials, judge)
    outcomes = {
        "joint_accuracy": [trial.is_all_right(card) for trial, card in cards if trial.state is not None],
        "intent_accuracy": [hit for labelled, hit in intents if labelled],
        "no_intent_recall": [hit for labelled, hit in intents if not labelled],
    }
    counts = {name: (sum(hits), len(hits)) for name, hits in outcomes.items()}
    counts |= {"confident_share": (confident, changing), "confident_accuracy": (right, confident)}
    return {name: hits / total for name, (hits, total) in counts.items() if total}
