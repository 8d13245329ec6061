"""The dashboard's page, and the JSON that the page draws."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from importlib.resources import files

import sqlalchemy as sa
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from statecard.card.state import Json
from statecard.dashboard.access import refusal
from statecard.dashboard.inspector import Inspector
from statecard.errors import InputError, StatecardError
from statecard.pages.page import render_page
from statecard.usage.report import Group, Report
from statecard.usage.tables import CALLS, NOBODY

_SESSIONS_SHOWN = 50
_CALLS_SHOWN = 500
_LONGEST_PERIOD = 36_500
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY"}


def build(report: Report, inspector: Inspector | None = None, token: str | None = None) -> Starlette:
    """Without an `inspector`, a session shows its calls and none of its messages."""
    script, style = (files(__package__).joinpath(f"dashboard.{kind}").read_text("utf-8") for kind in ("js", "css"))
    page = render_page("statecard usage", script, style=style).encode()
    views = _Views(report, inspector)

    def route(path: str, view: Callable[[Request], Response]) -> Route:
        # Starlette runs a plain function in a thread, so a slow query holds up no other.
        def endpoint(request: Request) -> Response:
            try:
                response = refusal(request, token) or view(request)
            except StatecardError as error:
                response = _json({"error": str(error)}, 400 if isinstance(error, InputError) else 503)
            response.headers.update(_HEADERS)
            return response

        return Route(path, endpoint)

    return Starlette(
        routes=[
            route("/", lambda _: HTMLResponse(page)),
            route("/api/overview", views.overview),
            route("/api/sessions", views.sessions),
            route("/api/calls", views.calls),
            route("/api/prompt", views.prompt),
        ]
    )


class _Views:
    def __init__(self, report: Report, inspector: Inspector | None) -> None:
        self._report, self._inspector = report, inspector

    def overview(self, request: Request) -> Response:
        report = self._in_period(request)
        return _json(
            {
                "total": asdict(report.total()),
                "days": list(map(_row, report.groups("day"))),
                "intents": list(map(_row, report.groups("intent"))),
                "models": list(map(_row, report.groups("model"))),
                "tokens_per_session": report.tokens_per_session(),
                "unpriced": report.unpriced(),
            }
        )

    def sessions(self, request: Request) -> Response:
        """Users' ids stay out, since many are email addresses."""
        search = request.query_params.get("search", "").replace("\0", "").strip()
        found = self._in_period(request).largest_sessions(_SESSIONS_SHOWN, search)
        return _json([_row(group) | {"key": str(group.key)} for group in found if group.name])

    def calls(self, request: Request) -> Response:
        """A session's newest calls, oldest first."""
        own = CALLS.c.session_key == _session_key(request)
        newest = sa.select(CALLS.c.time).where(own).order_by(CALLS.c.time.desc()).limit(_CALLS_SHOWN).subquery()
        with self._report.log.connect() as connection:
            start = connection.scalar(sa.select(sa.func.min(newest.c.time)))
        # The sum keeps the database on the index of sessions, and off that of times.
        calls = self._report.log.read(own, CALLS.c.time + 0 >= (start or 0))
        return _json([asdict(replace(call, user=None, plan="")) for call in calls])

    def prompt(self, request: Request) -> Response:
        if self._inspector is None:
            fix = "To see the card and the messages, start the dashboard with --store and --schema."
            raise InputError("The usage log holds no text", fix=fix)
        wanted = CALLS.c.trace_id == request.query_params.get("trace", "").replace("\0", "")
        calls = list(self._report.log.read(CALLS.c.session_key == _session_key(request), wanted))
        if not calls:
            raise InputError("This call stored no message", fix="Choose another.")
        return _json(self._inspector.inspect(max(calls, key=lambda call: bool(call.plan))))

    def _in_period(self, request: Request) -> Report:
        days = _number(request, "days", _LONGEST_PERIOD)
        return replace(self._report, since=datetime.now(UTC).date() - timedelta(days - 1)) if days else self._report


def _session_key(request: Request) -> int:
    if (key := _number(request, "key", 2**63 - 1)) == NOBODY:
        raise InputError("no session is named", place="key", fix="Give one from /api/sessions.")
    return key


def _number(request: Request, name: str, largest: int) -> int:
    given = request.query_params.get(name) or "0"
    if not (given.isdecimal() and len(given) < 20 and int(given) <= largest):
        raise InputError("this is out of range", place=name, fix=f"Give a whole number up to {largest:,}.")
    return int(given)


def _row(group: Group) -> dict[str, Json]:
    return {"name": group.name, **asdict(group.totals)}


def _json(data: Json, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")
