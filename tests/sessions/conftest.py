"""Real servers on loopback. Where one is not installed its tests are skipped, and in CI they fail."""

import os
import sys
from pathlib import Path

import pytest

from statecard.store.open import open_store

sys.path.append(str(Path(__file__).parents[2] / "eval"))

import servers


def started(server):
    if not servers.find(server.program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{server.program} is not installed")
    with server:
        yield server


@pytest.fixture(scope="package")
def redis_server():
    yield from started(servers.Redis())


@pytest.fixture(scope="package")
def postgres_server():
    yield from started(servers.Postgres("fsync=off"))


@pytest.fixture
def redis(redis_server):
    redis_server.clear()
    return redis_server


@pytest.fixture
def postgres(postgres_server):
    postgres_server.clear()
    return postgres_server


@pytest.fixture(params=["sqlite", "redis", "postgres", "fronted"])
def urls(request, tmp_path):
    """The arguments of `open_store`."""
    if request.param == "sqlite":
        return (f"sqlite:///{tmp_path}/chat.db",)
    names = ("postgres", "redis") if request.param == "fronted" else (request.param,)
    return tuple(request.getfixturevalue(name).url for name in names)


@pytest.fixture
def connect(urls):
    """Each call is another worker's connection to one store."""
    opened = []
    yield lambda: opened.append(open_store(*urls)) or opened[-1]
    for store in opened:
        store.close()


@pytest.fixture
def store():
    """For what does not depend on the kind of store."""
    yield (opened := open_store("sqlite://"))
    opened.close()
