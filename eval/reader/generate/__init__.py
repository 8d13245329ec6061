"""Labelled training dialogues for the reader: written scripts, their variations, and a simulator."""
