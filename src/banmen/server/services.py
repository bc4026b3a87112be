"""The long-lived parts of a running hall, which routes reach through `services_of`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from banmen.games import KINDS
from banmen.hall import views
from banmen.hall.table import Table
from banmen.server.addresses import Addresses
from banmen.server.identity import player_of
from banmen.server.ms.sessions import Sessions
from banmen.server.rate_limits import RateLimits
from banmen.server.settings import Settings
from banmen.server.tables import Tables, now_ms
from banmen.store.database import Database
from banmen.store.games import GameStore
from banmen.store.ms_sessions import MsSessionStore
from banmen.workers.engines import Engines
from banmen.workers.pool import Pool


class Services:
    def __init__(self, settings: Settings, database: Database, addresses: Addresses) -> None:
        self.settings, self.addresses = settings, addresses
        self.games = GameStore(database)
        self.pool = Pool(settings.workers)
        self.engines = Engines(KINDS.values() if settings.engines else ())
        self.tables = Tables(self.games, self.pool, self.engines)
        self.ms = Sessions(MsSessionStore(database), settings.ms_idle_days)
        self.rate_limits = RateLimits(settings.rate_limits)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.tables.start()
        try:
            async with self.ms.sweeping():
                yield
        finally:
            await self.tables.close()
            await self.pool.close()

    def view(self, table: Table, connection: HTTPConnection) -> views.View:
        base_url, _ = self.addresses.for_friends(connection)
        warming_up = self.engines.warming_up(table.game.name)
        return views.view(table, player_of(connection), now_ms(), base_url=base_url, warming_up=warming_up)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
