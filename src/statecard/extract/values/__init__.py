"""Typed recognisers: they propose values and normalise them, and the reader decides whose they are."""
