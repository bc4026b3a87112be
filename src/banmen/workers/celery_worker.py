"""The inside of `banmen worker`: a Celery worker whose processes do the hall's jobs."""

import json
import os
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from celery import bootsteps, signals
from redis import Redis, RedisError

from banmen.core.limits import Stop
from banmen.workers import redis_names
from banmen.workers.answers import answer
from banmen.workers.celery_app import TASK, celery_app, plain_client

_RENEW_S = 0.5


def run(url: str, processes: int, on_ready: Callable[[], None]) -> int:
    """Take jobs until told to end, which waits for those in hand. Returns the exit status."""
    app, redis = celery_app(url), plain_client(url)

    @app.task(name=TASK)
    def do_job(job_id: str, reply_to: str, job: dict[str, Any]) -> None:
        with suppress(RedisError):  # the lease lapses, and the server sends the job again
            _do_job(redis, job_id, reply_to, job)

    def show_life() -> None:
        with suppress(RedisError):
            redis.set(redis_names.WORKERS, 1, px=redis_names.LEASE_MS)

    class SignOfLife(bootsteps.StartStopStep):
        """Celery starts and stops this along with the taking of jobs."""

        requires = ("celery.worker.consumer.tasks:Tasks",)
        _timer: Any = None

        def start(self, parent: Any) -> None:
            show_life()
            self._timer = parent.timer.call_repeatedly(1, show_life)

        def stop(self, parent: Any) -> None:
            if self._timer is not None:
                self._timer.cancel()

        shutdown = stop

    app.steps["consumer"].add(SignOfLife)
    signals.setup_logging.connect(lambda **_: None, weak=False)  # or Celery replaces the hall's log format
    signals.worker_ready.connect(lambda **_: on_ready(), weak=False)
    worker = app.Worker(
        hostname=f"banmen-{secrets.token_hex(4)}@worker",
        concurrency=processes,
        queues=list(redis_names.QUEUES.values()),
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        redirect_stdouts=False,
        quiet=True,
    )
    worker.start()
    return int(worker.exitcode or 0)


def _do_job(redis: Redis, job_id: str, reply_to: str, job: dict[str, Any]) -> None:
    if not redis.set(
        redis_names.claim(job_id), f"{socket.gethostname()} {os.getpid()}", nx=True, px=redis_names.LEASE_MS
    ):
        return
    stop, done = Stop(), threading.Event()
    threading.Thread(target=_hold_claim, args=(redis, job_id, stop, done), daemon=True).start()
    try:
        reply = answer({"job": job}, stop)
    finally:
        done.set()
    redis.publish(reply_to, json.dumps({"id": job_id, **reply}))


def _hold_claim(redis: Redis, job_id: str, stop: Stop, done: threading.Event) -> None:
    while not done.is_set():
        try:
            redis.pexpire(redis_names.claim(job_id), redis_names.LEASE_MS)
            if redis.blpop([redis_names.stop(job_id)], _RENEW_S):
                stop.set()
        except RedisError:
            done.wait(_RENEW_S)
