"""The store on Redis. A log is one hash, so it expires whole, and a script makes each write atomic."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from statecard.errors import StoreError
from statecard.store.base import Cursor, Log, Write, checked, corrupt

_LOG, _OWNER, _FLAGGED = "statecard:log:", "statecard:owner:", "statecard:flagged"
_BATCH = 500

_READ = """
local logs = {}
for k, key in ipairs(KEYS) do
  local log = redis.call('HMGET', key, 'epoch', 'revision', 'updated')
  local start = log[1] == ARGV[2 * k - 1] and tonumber(ARGV[2 * k]) or 0
  for at = start, (tonumber(log[2]) or 0) - 1 do log[#log + 1] = redis.call('HGET', key, at) end
  logs[k] = log
end
return logs
"""
# The first line makes a full server refuse the script before it starts, and never half way.
_WRITE = """#!lua
local flagged, now = KEYS[1], ARGV[1]
for pass = 1, 2 do
  local a = 2
  for k = 2, #KEYS, 2 do
    local key, owner = KEYS[k], KEYS[k + 1]
    local old_epoch, old_revision, epoch, revision, lifetime, flag, count = unpack(ARGV, a, a + 6)
    if pass == 1 then
      local head = redis.call('HMGET', key, 'epoch', 'revision')
      if (head[1] or '') ~= old_epoch or (head[2] or '0') ~= old_revision then return 0 end
    else
      if epoch ~= old_epoch then
        redis.call('DEL', key)
        for _, other in ipairs(redis.call('SRANDMEMBER', owner, 3)) do
          if redis.call('EXISTS', other) == 0 then redis.call('SREM', owner, other) end
        end
      end
      for n = 1, count do redis.call('HSET', key, revision - count + n - 1, ARGV[a + 6 + n]) end
      redis.call('HSET', key, 'epoch', epoch, 'revision', revision, 'updated', now)
      redis.call(flag == '1' and 'SADD' or 'SREM', flagged, key)
      local first = redis.call('EXISTS', owner) == 0
      redis.call('SADD', owner, key)
      if lifetime == '' then
        redis.call('PERSIST', key)
        redis.call('PERSIST', owner)
      else
        redis.call('PEXPIRE', key, lifetime)
        redis.call('PEXPIRE', owner, lifetime, first and 'NX' or 'GT')
      end
    end
    a = a + 7 + count
  end
end
return 1
"""
_ERASE = """#!lua flags=allow-oom
for _, key in ipairs(redis.call('SMEMBERS', KEYS[1])) do
  if ARGV[1] == '' or ARGV[1] == key then
    redis.call('DEL', key)
    redis.call('SREM', KEYS[1], key)
    redis.call('SREM', KEYS[2], key)
  end
end
"""
_PRUNE = """#!lua flags=allow-oom
for _, key in ipairs(redis.call('SMEMBERS', KEYS[1])) do
  if redis.call('EXISTS', key) == 0 then redis.call('SREM', KEYS[1], key) end
end
"""


class RedisStore:
    """Needs Redis 7 or later, without clustering."""

    def __init__(self, url: str, timeout: float = 10) -> None:
        # A write that is sent again after a lost answer would look like another worker's, and be made twice.
        self._client = redis.Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=timeout,
            socket_connect_timeout=timeout,
            retry=Retry(NoBackoff(), 0),
        )
        parts = urlsplit(url)
        self._place = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        self._read, self._write, self._erase, self._prune = map(
            self._client.register_script, (_READ, _WRITE, _ERASE, _PRUNE)
        )

    def read(self, *cursors: Cursor) -> list[Log]:
        known = [part for cursor in cursors for part in (cursor.epoch, cursor.revision)]
        with self._errors():
            answers = self._read([_LOG + cursor.name for cursor in cursors], known)
            return [checked(cursor, _log(cursor.name, *row)) for cursor, row in zip(cursors, answers, strict=True)]

    def write(self, *writes: Write) -> bool:
        keys = [_FLAGGED]
        values: list[str | float] = [time.time()]
        for write in writes:
            before, after = write.before, write.after
            lifetime = "" if write.lifetime is None else max(1, round(write.lifetime * 1000))
            keys += [_LOG + before.name, _OWNER + write.owner]
            values += [before.epoch, before.revision, after.epoch, after.revision, lifetime, int(write.flagged)]
            values += [len(write.records), *write.records]
        with self._errors():
            return bool(self._write(keys, values))

    def scan(self, prefix: str, *, owner: str | None = None, flagged: bool = False) -> Iterator[Log]:
        with self._errors():
            pattern = f"{_LOG}{prefix}*"
            sets = [*([_OWNER + owner] if owner else []), *([_FLAGGED] if flagged else [])]
            found = [set(self._client.sscan_iter(key, pattern, _BATCH)) for key in sets]
            keys = iter(set.intersection(*found) if found else set(self._client.scan_iter(pattern, _BATCH)))
            while batch := list(itertools.islice(keys, _BATCH)):
                pipeline = self._client.pipeline(transaction=False)
                for key in batch:
                    pipeline.hmget(key, ["epoch", "revision", "updated", "0"])
                rows = zip(batch, pipeline.execute(), strict=True)
                yield from (_log(key.removeprefix(_LOG), *row) for key, row in rows if row[0])

    def erase(self, owner: str, name: str | None = None) -> None:
        with self._errors():
            self._erase([_OWNER + owner, _FLAGGED], [_LOG + name if name else ""])

    def purge(self) -> None:
        """Redis drops expired logs by itself, which leaves their names in our indexes."""
        with self._errors():
            for key in [_FLAGGED, *self._client.scan_iter(f"{_OWNER}*", _BATCH)]:
                self._prune([key])

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except redis.RedisError as error:
            fix = "Check that it is running, has room and is not corrupt, then try again."
            raise StoreError(f"the store failed: {error}", place=self._place, fix=fix) from None
        except ValueError:
            raise corrupt(self._place, "a log cannot be read") from None


def _log(name: str, epoch: str | None, revision: str | None, updated: str | None, *records: str) -> Log:
    return Log(Cursor(name, epoch or "", int(revision or 0)), records, float(updated or 0))
