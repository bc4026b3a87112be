"""Starting a hall: its port, its data folder, and then the server."""

import errno
import gc
import logging
import os
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock
import uvicorn

from banmen.core.errors import BanmenError
from banmen.server.addresses import Addresses
from banmen.server.app import create_app
from banmen.server.settings import Settings
from banmen.store.database import Database


def serve(settings: Settings, on_ready: Callable[[Addresses], None]) -> None:
    """Serve until interrupted. Raises BanmenError if the port or the folder cannot be had."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets()
    with (
        _listening(settings.host, settings.port) as listener,
        _own_folder(settings.data),
        closing(Database(settings.database_file)) as database,
    ):
        addresses = Addresses.of(settings.host, listener.getsockname()[1], settings.public_url)
        config = uvicorn.Config(
            create_app(settings, database, addresses),
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="on",
            ws_max_size=settings.max_frame_bytes,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
        )
        # A busy hall holds millions of objects, and at the default pace the collector's passes stall every game.
        gc.freeze()
        gc.set_threshold(50_000, 20, 100)
        on_ready(addresses)  # the socket is listening, so a browser that is quicker than the server only waits
        uvicorn.Server(config).run([listener])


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


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BanmenError(f"Port {port} is already in use. Choose another with --port.") from error
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise BanmenError(f"Cannot listen on {host}, port {port}: {why}. Check --host and --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _own_folder(folder: Path) -> Iterator[None]:
    """Two servers on one folder would each show its players a stale board."""
    lock = filelock.FileLock(folder / "serve.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        lock.acquire()
    except filelock.Timeout as error:
        raise BanmenError(f"Another hall is using the data folder {folder}. Choose another with --data.") from error
    except OSError as error:
        why = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise BanmenError(f"The data folder {folder} is not writable: {why}. Choose another with --data.") from error
    try:
        yield
    finally:
        lock.release()
