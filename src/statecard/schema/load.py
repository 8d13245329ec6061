"""Loads domains from YAML files and folders."""

from __future__ import annotations

import os
from pathlib import Path

import yaml

from statecard.schema.model import Domain


def load_domains(*paths: str | os.PathLike[str]) -> tuple[Domain, ...]:
    files = [file for path in map(Path, paths) for file in (sorted(path.glob("*.y*ml")) if path.is_dir() else [path])]
    return tuple(Domain.model_validate(yaml.load(file.read_bytes(), yaml.CBaseLoader)) for file in files)
