"""The proxy's Prometheus metrics, made from the same records as the usage log. No label holds a caller's text."""

from __future__ import annotations

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

from statecard.usage.record import Usage

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""Names a folder in which several workers add up their counts."""
_TOKENS = ("input", "cached", "output", "full", "full_cached", "short", "short_cached", "llm_input", "llm_output")
_EVENTS = ("new_turn", "cache_hit", "retry", "compaction", "fallback", "estimated")
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 120)


class Metrics:
    def __init__(self) -> None:
        registry = self._registry = CollectorRegistry()
        self._calls = Counter("statecard_calls", "Calls to a model.", ["mode"], registry=registry)
        self._errors = Counter("statecard_errors", "Calls with a fault.", ["error"], registry=registry)
        self._tokens = Counter("statecard_tokens", "Tokens, as in the usage log.", ["kind"], registry=registry)
        self._events = Counter("statecard_events", "Calls with this flag.", ["event"], registry=registry)
        self._seconds = Histogram("statecard_seconds", "Time taken.", ["part"], buckets=_SECONDS, registry=registry)

    def observe(self, usage: Usage) -> None:
        self._calls.labels(usage.mode).inc()
        if usage.error:
            self._errors.labels(usage.error).inc()
        for kind in _TOKENS:
            if (count := getattr(usage, f"{kind}_tokens")) > 0:
                self._tokens.labels(kind).inc(count)
        for event in _EVENTS:
            if getattr(usage, event):
                self._events.labels(event).inc()
        self._seconds.labels("prepare").observe(usage.prepare_ms / 1000)
        self._seconds.labels("call").observe(usage.latency_ms / 1000)

    def page(self) -> bytes:
        registry = self._registry
        if SHARED_FOLDER in os.environ:
            multiprocess.MultiProcessCollector(registry := CollectorRegistry())
        return generate_latest(registry)
