"""`statecard fit`: fine-tunes and calibrates the models on a user's own data."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from statecard.errors import InputError

DEFAULT_ACCURACY = 0.97


def command(
    schemas: Annotated[list[Path], typer.Argument(metavar="SCHEMA...", help="Schema files or folders.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write, for from_yaml(..., model=DIR).")],
    dialogues: Annotated[Path | None, typer.Option(metavar="FILE", help="Labelled dialogues.")] = None,
    calibrate_only: Annotated[bool, typer.Option("--calibrate-only", help="Train nothing; needs no PyTorch.")] = False,
    accuracy: Annotated[
        float | None,
        typer.Option(min=0.5, max=1, help="Pick the threshold so that confident turns are right this often."),
    ] = None,
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="Start from an earlier fit.")] = None,
) -> None:
    """Fit the reader, the intent embeddings and the confidence to your examples and labelled dialogues."""
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table

    from statecard.dialogues import read_dialogues
    from statecard.extract.model import Model
    from statecard.schema.load import load_domains
    from statecard.train.fit import Fitting
    from statecard.train.output import by_language, replacing

    if calibrate_only and dialogues is None:
        raise InputError("calibration needs labelled dialogues", place="--calibrate-only", fix="Add --dialogues FILE.")
    domains = load_domains(*schemas)
    groups = by_language(domains, list(read_dialogues(dialogues, domains)) if dialogues else [])
    console, outcomes = Console(), {}
    with replacing(out) as scratch, Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Loading", total=None)
        for language, (own, labelled) in groups.items():
            fitting = Fitting(
                own,
                Model.of(language, model),
                scratch / language,
                lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total),
            )
            if calibrate_only and labelled:
                outcomes[language] = fitting.calibrate_only(labelled, accuracy or DEFAULT_ACCURACY)
            else:
                outcomes[language] = fitting.keep() if calibrate_only else fitting.fit(labelled, accuracy)
    for language, outcome in outcomes.items():
        if not outcome.after:
            console.print(f"{language}: no figures, as they need five labelled dialogues or more.")
            continue
        table = Table(f"{language}: {outcome.held_out} dialogues not trained on", "before", "after")
        for name, figure in outcome.after.items():
            table.add_row(name, f"{outcome.before[name]:.3f}" if name in outcome.before else "", f"{figure:.3f}")
        console.print(table, f"Threshold: {outcome.threshold}")
    console.print(
        f"Wrote {out}. Load it with Pipeline.from_yaml(..., model={str(out)!r}).", markup=False, highlight=False
    )
