"""Who may see the dashboard: anyone on this machine, or whoever has the token."""

from __future__ import annotations

import base64
import contextlib
import hmac
import ipaddress

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from statecard.errors import InputError

_SHORTEST_TOKEN = 16
_FORWARDED = ("forwarded", "x-forwarded-for", "x-real-ip")


def check_exposure(host: str, token: str | None) -> None:
    fix = f"Set STATECARD_DASHBOARD_TOKEN to a secret of {_SHORTEST_TOKEN} characters or more."
    if token is None and not is_loopback(host):
        raise InputError("anywhere but on loopback, the dashboard needs a token", place=f"--host {host}", fix=fix)
    if token is not None and len(token) < _SHORTEST_TOKEN:
        raise InputError("the token is too short", place="--token", fix=fix)


def refusal(request: Request, token: str | None) -> Response | None:
    if token is not None:
        if hmac.compare_digest(_offered(request.headers.get("authorization", "")), token.encode()):
            return None
        asking = {"WWW-Authenticate": 'Basic realm="statecard", charset="UTF-8"'}
        return PlainTextResponse("Give the dashboard's token as the password, with any user name.", 401, asking)
    # A web page can point its own name at loopback, and a proxy brings in visitors from anywhere.
    if is_loopback(request.url.hostname or "") and not any(name in request.headers for name in _FORWARDED):
        return None
    return PlainTextResponse("Open the dashboard as localhost, or start it with STATECARD_DASHBOARD_TOKEN set.", 403)


def is_loopback(host: str) -> bool:
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host.lower() == "localhost"


def _offered(header: str) -> bytes:
    scheme, _, credentials = header.partition(" ")
    if scheme.lower() == "basic":
        with contextlib.suppress(ValueError):
            return base64.b64decode(credentials).partition(b":")[2]
    return credentials.encode("latin-1")
