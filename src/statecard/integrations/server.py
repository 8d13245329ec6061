"""Runs the proxy, on one worker or several."""

from __future__ import annotations

import dataclasses
import gc
import json
import os
import socket
import sys
import tempfile
from contextlib import suppress
from datetime import timedelta
from typing import Any

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from statecard.errors import InputError, StatecardError
from statecard.integrations.gateway import Gateway, Safeguards
from statecard.integrations.metrics import SHARED_FOLDER
from statecard.integrations.proxy import proxy
from statecard.integrations.upstream import Upstream
from statecard.llm.endpoint import LLM
from statecard.pipeline import Pipeline

_PLAN = "STATECARD_SERVE"
_IN_MEMORY, _IN_MEMORY_DAYS = "sqlite://", 1
_UVICORN: dict[str, Any] = {
    "access_log": False,  # It would hold the keys that some clients put in the query.
    "log_level": "warning",
    "server_header": False,
    "ws": "none",
    "timeout_keep_alive": 75,  # Longer than clients keep an idle connection, so that they close it first.
    "timeout_worker_healthcheck": 60,  # A worker that is loading its models is slow to answer.
}
_WARM_UP = {"en": "Hello, I would like two of them tomorrow.", "zh": "你好，我想明天要两个。"}


@dataclasses.dataclass(frozen=True, slots=True)
class Plan:
    """All that a worker needs, as JSON values."""

    schemas: list[str]
    upstream: str
    upstream_timeout: float
    max_body: int
    store: str | None
    retention_days: float | None
    usage_log: str | None
    options: dict[str, Any]
    """Of `Pipeline.from_yaml`."""
    safeguards: dict[str, Any]
    llm: dict[str, Any] | None


def serve(plan: Plan, host: str, port: int, workers: int) -> None:
    if workers > 1 and (plan.store or _IN_MEMORY) in (_IN_MEMORY, "sqlite:///:memory:"):
        fix = "Give --store with a redis:// or postgresql:// URL, or a SQLite file."
        raise InputError("several workers need a store that they share", place="--workers", fix=fix)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        # Faults in the options show here, once, and not in each worker.
        upstream, gateway = _parts(plan)
        name = f"[{host}]" if ":" in host else host
        print(f"statecard is at http://{name}:{listener.getsockname()[1]}/v1, in front of {plan.upstream}", flush=True)
        if workers == 1:
            return uvicorn.Server(uvicorn.Config(_application(plan, upstream, gateway), **_UVICORN)).run([listener])
        with tempfile.TemporaryDirectory(prefix="statecard-metrics-") as folder:
            os.environ.update({_PLAN: json.dumps(dataclasses.asdict(plan)), SHARED_FOLDER: folder})
            config = uvicorn.Config(f"{__name__}:worker", factory=True, workers=workers, **_UVICORN)
            Multiprocess(config, sockets=[listener]).run()


def worker() -> Starlette:
    plan = Plan(**json.loads(os.environ[_PLAN]))
    return _application(plan, *_parts(plan))


def _parts(plan: Plan) -> tuple[Upstream, Gateway]:
    upstream, safeguards = Upstream(plan.upstream, plan.upstream_timeout), Safeguards(**plan.safeguards)
    days = plan.retention_days or (None if plan.store else _IN_MEMORY_DAYS)
    pipeline = Pipeline.from_yaml(
        *plan.schemas,
        store=plan.store or _IN_MEMORY,
        retention=timedelta(days=days) if days else None,
        llm=LLM(**plan.llm) if plan.llm else None,
        **plan.options,
    )
    # As few threads as their waiting allows: each one that computes makes the event loop wait for the interpreter.
    threads = 32 if plan.llm else 2 if (plan.store or _IN_MEMORY).startswith("sqlite") else 6
    return upstream, Gateway(pipeline, safeguards, plan.usage_log, threads)


def _application(plan: Plan, upstream: Upstream, gateway: Gateway) -> Starlette:
    _warm_up(gateway.pipeline)
    # A full garbage collection would stop the event loop for as long as it takes to walk the models' objects.
    gc.freeze()
    return proxy(gateway, upstream, plan.max_body)


def _warm_up(pipeline: Pipeline) -> None:
    """Load the models and reach the store before the first request has to."""
    extractor = pipeline.scribe.extractor
    local = Pipeline(
        pipeline.domains, getattr(extractor, "local", extractor), dataclasses.replace(pipeline.settings, budget=60)
    )
    for language in {domain.language for domain in pipeline.domains} or {"en"}:
        local.prepare([{"role": role, "content": _WARM_UP[language]} for role in ("user", "assistant") * 5][:-1])
    try:
        pipeline.session("warm-up")
    except StatecardError as error:
        print(f"Requests that hold their whole history will go through as they are. {error}", file=sys.stderr)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        problem = (
            f"cannot listen there ({os.strerror(error.errno) if error.errno and error.errno > 0 else 'no such host'})"
        )
        raise InputError(problem, place=f"{host}:{port}", fix="Choose another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
