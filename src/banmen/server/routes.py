"""The HTTP routes of the hall's games."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import TypeAdapter

from banmen import __version__
from banmen.games import kind_of
from banmen.hall import opening, play, views
from banmen.hall.statistics import Statistics
from banmen.hall.table import Table
from banmen.server import schemas
from banmen.server.errors import DOCUMENTED, json_response
from banmen.server.identity import player_of
from banmen.server.services import services_of

router = APIRouter(prefix="/api", tags=["hall"], responses=DOCUMENTED)

VIEW = TypeAdapter(views.View)


def _view(request: Request, table: Table, status: int = 200) -> Response:
    return json_response(VIEW.dump_json(services_of(request).view(table, request)), status)


@router.post("/games/{game_id}/moves", response_model=views.View)
async def make_move(request: Request, game_id: str, move: schemas.Move) -> Response:
    """Make a move. It is on the disk before the reply is sent."""
    return _view(request, await services_of(request).tables.move(game_id, player_of(request), move.command()))


@router.get("/hall")
async def describe_hall(request: Request) -> views.HallInfo:
    """What this hall offers. Like any first request to /api, it gives the caller a guest cookie."""
    services = services_of(request)
    _, reach = services.addresses.for_friends(request)
    return views.HallInfo(__version__, True, reach, views.game_offers(services.engines.levels))


@router.post("/games", status_code=201, response_model=views.View)
async def create_game(request: Request, game: schemas.NewGame) -> Response:
    """Start a game and take a seat at it."""
    return _view(request, await services_of(request).tables.create(game.request(), player_of(request)), 201)


@router.get("/games")
async def list_games(
    request: Request,
    status: Literal["unfinished", "finished"] | None = None,
    limit: Annotated[int, Query(ge=1, le=50)] = 20,
    before: Annotated[str | None, Query(pattern=r"^[0-9]{1,15}-[a-z0-9]{1,32}$")] = None,
) -> schemas.GameList:
    """The caller's games, the most recently active first."""
    player, (when, _, game_id) = player_of(request), (before or "").partition("-")
    tables, cursor = await services_of(request).games.of_player(
        player,
        finished=None if status is None else status == "finished",
        before=(int(when), game_id) if before else None,
        limit=limit,
    )
    return schemas.GameList([views.summary(table, player) for table in tables], cursor and f"{cursor[0]}-{cursor[1]}")


@router.get("/games/{game_id}", response_model=views.View)
async def get_game(request: Request, game_id: str) -> Response:
    """A game as the caller sees it. Anyone who has its id may watch."""
    return _view(request, await services_of(request).tables.get(game_id))


@router.post("/games/{game_id}/join", response_model=views.View)
async def join_game(request: Request, game_id: str) -> Response:
    """Take the empty seat."""
    tables, player = services_of(request).tables, player_of(request)
    return _view(request, await tables.change(game_id, lambda table, now: opening.join(table, player, now)))


@router.post("/games/{game_id}/resign", response_model=views.View)
async def resign_game(request: Request, game_id: str) -> Response:
    """Give up, or call off a game that nobody has joined."""
    tables, player = services_of(request).tables, player_of(request)
    return _view(request, await tables.change(game_id, lambda table, now: play.resign(table, player, now)))


@router.post("/games/{game_id}/undo", response_model=views.View)
async def undo_move(request: Request, game_id: str, at: schemas.AtPly | None = None) -> Response:
    """Take back the caller's last move and the replies to it. With `ply`, only if the game is still there."""
    tables, player, ply = services_of(request).tables, player_of(request), None if at is None else at.ply
    return _view(request, await tables.change(game_id, lambda table, now: play.undo(table, player, ply, now)))


@router.get("/games/{game_id}/positions/{ply}")
async def get_position(request: Request, game_id: str, ply: int) -> views.Position:
    """The board after `ply` moves."""
    return views.position(await services_of(request).tables.get(game_id), ply)


@router.get("/games/{game_id}/record")
async def get_record(request: Request, game_id: str) -> dict[str, Any]:
    """The game as a JSON record. A Minesweeper game has one once it is over."""
    return views.record(await services_of(request).tables.get(game_id)).to_dict()


@router.post("/games/{game_id}/aids/{name}", response_model=schemas.AidAnswer)
async def take_aid(request: Request, game_id: str, name: str, at: schemas.AtPly) -> Response:
    """Ask for a hint or other help, of those that /api/hall lists. Taken during play, it keeps the game out of
    statistics."""
    return json_response(await services_of(request).tables.aid(game_id, player_of(request), name, at.ply))


@router.get("/statistics/{game}")
async def get_statistics(request: Request, game: str) -> Statistics:
    """The caller's personal bests, win rate and streaks, from games played without help."""
    return await services_of(request).games.statistics(player_of(request), kind_of(game).name)
