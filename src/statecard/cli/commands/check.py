"""`statecard check`: validates schemas, and warns of what is likely to be misread."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from statecard.errors import SetupError


def _print_json_schema(wanted: bool) -> None:
    if wanted:
        from statecard.schema.editor import json_schema

        typer.echo(json_schema(), nl=False)
        raise typer.Exit


def command(
    schemas: Annotated[list[Path], typer.Argument(metavar="SCHEMA...", help="Schema files, or folders of them.")],
    json_schema: Annotated[
        bool,
        typer.Option(
            "--json-schema",
            callback=_print_json_schema,
            is_eager=True,
            help="Print the JSON Schema for editors, and exit.",
        ),
    ] = False,
) -> None:
    """Validate schemas, and warn of overlapping patterns and of intents that cannot be told apart."""
    from statecard.language.encoder import default_encoder
    from statecard.schema import lint
    from statecard.schema.load import load_with_documents

    loaded = load_with_documents(schemas)
    domains = [domain for domain, _ in loaded]
    concerns = list(lint.overlapping_patterns(domains))
    for domain, document in loaded:
        counts = ", ".join(
            f"{part} {len(getattr(domain, part))}" for part in ("intents", "entities", "records", "tools")
        )
        typer.echo(f"{document.path}: {domain.name} is valid ({counts})")
        concerns += [*lint.ambiguous_choices(domain), *lint.unlearnable_intents(domain)]
    for language in ("en", "zh"):
        group = [domain for domain in domains if domain.language == language]
        if sum(len(domain.intents) for domain in group) > 1:
            try:
                concerns += lint.alike_intents(group, default_encoder(language).embed_many)
            except SetupError as error:
                typer.echo(f"note: the {language} intents were not compared by meaning: {error}")
    documents = {domain.name: document for domain, document in loaded}
    for concern in concerns:
        typer.echo(f"warning: {documents[concern.domain].place(concern.keys)}: {concern.problem}. {concern.fix}")
