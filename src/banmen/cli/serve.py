"""`banmen serve`."""

import gc
import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from banmen.cli.options import Data, DatabaseUrl, Host, Port, PublicUrl, RedisUrl, RootPath

if TYPE_CHECKING:
    from banmen.server.addresses import Addresses
    from banmen.service.settings import Settings


def serve(
    host: Host = None,
    port: Port = None,
    data: Data = None,
    public_url: PublicUrl = None,
    root_path: RootPath = None,
    database_url: DatabaseUrl = None,
    redis_url: RedisUrl = None,
    registration: Annotated[
        bool | None, typer.Option(help="Whether visitors can make accounts.", show_default="they can")
    ] = None,
) -> None:
    """Run the hall. Each option can also be set as BANMEN_<NAME>."""
    # At the default pace, the collector's passes slow these imports, and in a busy hall they stall every game.
    gc.set_threshold(50_000, 20, 100)

    from banmen.server import run
    from banmen.service.settings import Settings

    settings = Settings.read(
        host=host,
        port=port,
        data=data,
        public_url=public_url,
        root_path=root_path,
        database_url=database_url,
        redis_url=redis_url,
        registration=registration,
    )
    run.serve(settings, partial(_announce, settings))


def _announce(settings: "Settings", addresses: "Addresses", database: str) -> None:
    from banmen.workers.engines import numba_is_installed

    print(f"Banmen is open at {addresses.local}")
    shared = addresses.public or addresses.lan
    if shared is not None:
        print(f"{'For everyone' if addresses.public else 'On your network'}: {shared}")
        _print_qr_code(shared)
    elif settings.host in ("0.0.0.0", "::"):
        print("This machine has no network address, so nobody else can join.")
    else:
        print("Only this computer can open it. To let your network in, add --host 0.0.0.0")
    print(f"Games are kept in {database if settings.database_url else settings.data}")
    if settings.engines and not numba_is_installed():
        print("Numba is not installed, so the computer has levels 1 to 3, and reviews and analysis are the quick ones.")
    print("Press Ctrl+C to stop.", flush=True)


def _print_qr_code(url: str) -> None:
    import segno

    has_block_characters = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(sys.stdout, border=2, compact=has_block_characters)
