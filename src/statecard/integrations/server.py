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
from typing import TYPE_CHECKING, Any

import uvicorn

from statecard.errors import InputError, StatecardError
from statecard.integrations.gateway import Gateway, Safeguards
from statecard.integrations.upstream import Upstream
from statecard.llm.endpoint import LLM
from statecard.pipeline import Pipeline

if TYPE_CHECKING:
    from starlette.applications import Starlette

_PLAN = "STATECARD_SERVE"
_IN_MEMORY, _IN_MEMORY_DAYS = "sqlite://", 1
_SWITCH_INTERVAL = 0.001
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
    with _listen(host, port) as listener, tempfile.TemporaryDirectory(prefix="statecard-metrics-") as folder:
        # Faults in the options show here, once, and not in each worker.
        app: Any = application(plan)
        if workers > 1:
            os.environ.update({_PLAN: json.dumps(dataclasses.asdict(plan)), "PROMETHEUS_MULTIPROC_DIR": folder})
            app = f"{__name__}:worker"
        name = f"[{host}]" if ":" in host else host
        print(f"statecard is at http://{name}:{listener.getsockname()[1]}/v1, in front of {plan.upstream}", flush=True)
        # An access log would hold the keys that some clients put in the query.
        quiet: dict[str, Any] = {"access_log": False, "log_level": "warning", "server_header": False, "ws": "none"}
        config = uvicorn.Config(app, factory=workers > 1, workers=workers, timeout_keep_alive=75, **quiet)
        with suppress(KeyboardInterrupt):
            if workers > 1:
                uvicorn.supervisors.Multiprocess(config, sockets=[listener]).run()
            else:
                uvicorn.Server(config).run([listener])


def worker() -> Starlette:
    return application(Plan(**json.loads(os.environ[_PLAN])))


def application(plan: Plan) -> Starlette:
    from statecard.integrations.proxy import proxy

    upstream, safeguards = Upstream(plan.upstream, plan.upstream_timeout), Safeguards(**plan.safeguards)
    days = plan.retention_days or (None if plan.store else _IN_MEMORY_DAYS)
    pipeline = Pipeline.from_yaml(
        *plan.schemas,
        store=plan.store or _IN_MEMORY,
        retention=days and timedelta(days=days),
        llm=LLM(**plan.llm) if plan.llm else None,
        **plan.options,
    )
    _warm_up(pipeline)
    # The event loop waits this long for each turn at the interpreter while threads prepare, and a full garbage
    # collection would stop it for as long as it takes to walk the models' objects.
    sys.setswitchinterval(_SWITCH_INTERVAL)
    gc.freeze()
    return proxy(Gateway(pipeline, safeguards, plan.usage_log), upstream, plan.max_body)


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


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        problem = f"cannot listen there ({os.strerror(error.errno) if (error.errno or 0) > 0 else 'no such host'})"
        raise InputError(problem, place=f"{host}:{port}", fix="Choose another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
