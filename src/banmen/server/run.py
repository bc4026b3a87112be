"""Starting a hall: its port, its database, and then the server."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

import uvicorn

from banmen import __version__
from banmen.core.errors import BanmenError
from banmen.server import logs, wire
from banmen.server.addresses import Addresses
from banmen.server.app import create_app
from banmen.server.event_loop import LOOP
from banmen.server.request_log import Observer, log_request
from banmen.service.services import Services
from banmen.service.settings import Settings
from banmen.service.storage import backend_of
from banmen.service.tables.uptime import Uptime
from banmen.store.database import Database
from banmen.store.sqlite import make_data_folder

log = logging.getLogger(__name__)

_DRAIN_S = 5


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, uptime: Uptime) -> None:
        super().__init__(config)
        self._uptime = uptime

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._uptime.is_leaving = True
        await super().shutdown(sockets)


def serve(settings: Settings, on_ready: Callable[[Addresses, str], None]) -> None:
    """Serve until told to stop. `on_ready` is also given the database's name."""
    settings.check_for_serving()
    logs.set_up(settings)
    allow_many_sockets()
    with ExitStack() as held:
        listener = held.enter_context(listening(settings.host, settings.port))
        if settings.database_url is None:
            make_data_folder(settings.data)
        database = held.enter_context(closing(Database(backend_of(settings))))
        first = held.enter_context(database.backend.occupied(shared=settings.redis_url is not None))
        addresses = Addresses.of(settings.host, listener.getsockname()[1], settings.page_url, settings.root_path)
        services = Services(settings, database, first=first)
        config = uvicorn.Config(
            create_app(services, addresses, _observers(services, held)),
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="on",
            loop=LOOP,
            ws_max_size=settings.max_frame_bytes,
            ws_per_message_deflate=False,
            **wire.options(settings),
            timeout_graceful_shutdown=_DRAIN_S,
        )
        server = _Server(config, services.uptime)
        # Once it has drained, uvicorn raises the signal again, which would end the process with its database open.
        signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
        gc.freeze()  # What has been loaded is here to stay, so the collector need not visit it.
        log.info("Started", extra=logs.fields(version=__version__, at=addresses.local, database=database.backend.name))
        on_ready(addresses, database.backend.name)  # the socket is listening, so a quick browser only waits
        server.run([listener])
    log.info("Stopped")


def _observers(services: Services, held: ExitStack) -> list[Observer]:
    settings = services.settings
    observers: list[Observer] = [log_request] if settings.log_level == "debug" else []
    if settings.metrics_port is not None:
        from banmen.server.metrics import Metrics

        metrics = Metrics(services)
        held.enter_context(metrics.served(settings.metrics_host, settings.metrics_port))
        observers.append(metrics.observe_request)
    return observers


def allow_many_sockets() -> None:
    """The usual soft limit, 256 or 1,024 open files, would turn players away long before the hall is busy."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240):  # macOS may refuse more than the second
            with suppress(ValueError, OSError):
                if soft != resource.RLIM_INFINITY:
                    resource.setrlimit(
                        resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(wanted, hard)), hard)
                    )
                return


def listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BanmenError(
                f"Port {port} is already in use. Choose another with --port.", code="port-taken"
            ) from error
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise BanmenError(f"Cannot listen on {host}, port {port}: {why}. Check --host and --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
