"""Scores what statecard and its baselines really send, against labelled dialogues."""
