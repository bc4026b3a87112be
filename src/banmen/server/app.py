"""Putting the web application together."""

from fastapi import FastAPI

from banmen import __version__
from banmen.server import errors
from banmen.server.addresses import Addresses
from banmen.server.api import accounts, coach, contests, games, hall, live
from banmen.server.guards import BodyLimitMiddleware, OriginMiddleware
from banmen.server.ms import routes as ms_routes
from banmen.server.ms.cors import CorsMiddleware
from banmen.server.page import page_or
from banmen.server.reception import ReceptionMiddleware
from banmen.server.services import Services
from banmen.server.settings import Settings
from banmen.store.database import Database


def api() -> FastAPI:
    """The routes, with nothing behind them yet."""
    app = FastAPI(
        title="Banmen",
        version=__version__,
        docs_url=None,  # these two pages load their scripts from the internet
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        separate_input_output_schemas=False,
    )
    for routes in (ms_routes, games, hall, contests, accounts, coach):
        app.include_router(routes.router)

    @app.get("/healthz")
    async def check_health() -> dict[str, str]:
        """Answers once the hall can serve."""
        return {"status": "ok"}

    errors.install(app)
    return app


def create_app(settings: Settings, database: Database, addresses: Addresses) -> FastAPI:
    app = api()
    services = app.state.services = Services(settings, database, addresses)
    app.router.lifespan_context = lambda _app: services.running()
    app.router.default = page_or(app.router.not_found)
    # The last to be added is the first to see a request.
    app.add_middleware(live.LiveMiddleware)
    app.add_middleware(
        ReceptionMiddleware, identities=services.identities, limits=services.limits, public_url=settings.public_url
    )
    app.add_middleware(OriginMiddleware, public_url=settings.public_url)
    app.add_middleware(BodyLimitMiddleware, settings=settings)
    app.add_middleware(CorsMiddleware)
    return app
