"""Throwaway Redis and PostgreSQL servers on loopback, for the store benchmark and the tests."""

import glob
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import redis


def find(program):
    """Debian keeps PostgreSQL's programs off the PATH."""
    return shutil.which(program) or max(glob.glob(f"/usr/lib/postgresql/*/bin/{program}"), default=None)


class Server:
    program, stop_signal, user = "", signal.SIGTERM, None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="statecard-"))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.set_up()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def set_up(self):
        pass

    def start(self):
        log = self.folder / "log"
        with log.open("w") as output:
            command = [find(self.program), *self.arguments()]
            self.process = subprocess.Popen(command, stdout=output, stderr=output, cwd=self.folder, user=self.user)
        deadline = time.monotonic() + 60
        while True:
            try:
                return self.connect().close()
            except (psycopg.Error, redis.RedisError):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    self.process.kill()
                    raise RuntimeError(f"{self.program} did not start:\n{log.read_text()}") from None
                time.sleep(0.05)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Redis(Server):
    program = "redis-server"

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def arguments(self):
        return ["--bind", "127.0.0.1", "--port", str(self.port), "--appendonly", "yes", "--save", ""]

    def connect(self):
        client = redis.Redis.from_url(self.url, decode_responses=True)
        client.ping()
        return client

    def clear(self):
        with self.connect() as client:
            client.flushall()


class Postgres(Server):
    program, stop_signal = "postgres", signal.SIGINT
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self, *settings):
        self.settings = settings

    @property
    def url(self):
        return f"postgresql://statecard@127.0.0.1:{self.port}/postgres"

    def set_up(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        command = [find("initdb"), "data", "--username=statecard", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run([*command, "--no-sync"], check=True, capture_output=True, cwd=self.folder, user=self.user)

    def arguments(self):
        settings = (f"--{setting}" for setting in self.settings)
        return ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", *settings]

    def connect(self):
        return psycopg.connect(self.url, autocommit=True)

    def clear(self):
        with self.connect() as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
