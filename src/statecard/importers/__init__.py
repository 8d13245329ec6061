"""Turns other formats into schemas and labelled dialogues."""
