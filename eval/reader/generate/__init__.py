"""Labelled training dialogues for the reader: written scripts, their variations, and a simulator."""

from generate.corpus import remarks
from generate.sources import dialogues, simulated, written

__all__ = ["dialogues", "remarks", "simulated", "written"]
