"""The Celery queues between servers and workers.

A result comes back on a channel that its server listens to, since Celery's own way to wait blocks a thread. Celery
would take an hour to notice that a worker has vanished, so a job is leased, and its server sends it again.
"""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from celery import Celery
from redis import Redis, RedisError

from banmen.core.errors import BanmenError
from banmen.workers import redis_names

TASK = "banmen.job"
_TIMEOUT_S = 2
_LONGEST_JOB_S = 120


def celery_app(url: str) -> Celery:
    app = Celery("banmen", set_as_current=False, fixups=[])
    app.conf.update(
        broker_url=url,
        broker_transport_options={
            "global_keyprefix": redis_names.PREFIX,
            "queue_order_strategy": "priority",
            "socket_connect_timeout": _TIMEOUT_S,
            "socket_timeout": 5 * _TIMEOUT_S,
            "socket_keepalive": True,
        },
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        task_ignore_result=True,
        task_publish_retry=False,
        task_time_limit=_LONGEST_JOB_S,
        # Together these keep a busy worker from taking a job that an idle one could do.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_enable_prefetch_count_reduction=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_enable_remote_control=False,
    )
    if url.startswith("rediss:") and "ssl_cert_reqs" not in url:  # Celery's default is to believe any certificate
        app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
    return app


def plain_client(url: str) -> Redis:
    return Redis.from_url(url, socket_connect_timeout=_TIMEOUT_S, socket_timeout=_TIMEOUT_S, retry=None)


def check_redis(url: str) -> None:
    with usable_redis(url):
        pass


@contextmanager
def usable_redis(url: str) -> Iterator[Redis]:
    try:
        with plain_client(url) as redis:
            redis.zmscore(f"{redis_names.PREFIX}none", ["none"])  # the newest command that is used, from Redis 6.2
            yield redis
    except (RedisError, TypeError, ValueError) as error:
        raise BanmenError(f"Cannot use Redis: {str(error).rstrip('.')}. Check --redis-url.") from error
