"""Game files, read and written. The hall keeps nothing of them."""

import asyncio
import json
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictInt

from banmen.formats import exchange
from banmen.formats.registry import WRITTEN
from banmen.hall import jobs
from banmen.server.api.schemas import Body
from banmen.server.errors import DOCUMENTED, TooLargeError, json_response
from banmen.server.identity import caller_of
from banmen.server.services import services_of

router = APIRouter(prefix="/api/files", tags=["files"], responses=DOCUMENTED)

# A megabyte counts for 64 of `limit_studies`, since it may take as long to read as that many positions.
_BYTES_A_WEIGHT = 16 << 10
_MOST_SECONDS = 15

Word = Annotated[str, Field(max_length=32)]


class SentFile(Body):
    """It has `text` or `base64`."""

    name: Annotated[str, Field(max_length=255)] | None = None
    text: str | None = Field(None, examples=["f5d6c3d3c4"])
    base64: str | None = None
    game: Word | None = Field(None, description="Where the file leaves it open.")
    rule: Word | None = Field(None, description="Where the file does not say.")


class ReadRequest(Body):
    files: Annotated[list[SentFile], Field(min_length=1, max_length=exchange.MOST_FILES)]
    start: Annotated[StrictInt, Field(ge=0, le=exchange.MOST_GAMES)] = 0


class FormatsRequest(Body):
    record: dict[str, Any] = Field(examples=[{"format": 1, "game": "reversi", "moves": ["f5"]}])


class WriteRequest(FormatsRequest):
    to: Word = Field(examples=list(WRITTEN))


@router.post("/read", response_model=exchange.FoundGames)
async def read_files(request: Request, asked: ReadRequest) -> Response:
    """A page of the games in some files. A game that cannot be read has a problem in place of its record."""
    return await _answer(request, "read", asked)


@router.post("/formats", response_model=exchange.FileFormats)
async def list_formats(request: Request, asked: FormatsRequest) -> Response:
    """The formats that can hold a record."""
    return await _answer(request, "formats", asked)


@router.post("/write", response_model=exchange.WrittenFile)
async def write_file(request: Request, asked: WriteRequest) -> Response:
    """A record as a file."""
    return await _answer(request, "write", asked)


async def _answer(request: Request, call: str, asked: Body) -> Response:
    services, caller = services_of(request), caller_of(request)
    weight = 1 + len(await request.body()) // _BYTES_A_WEIGHT
    await services.limits.count("studies", caller.player, caller.address, weight)
    services.refuse_if_busy(live=False)
    async with services.limits.holding("waiting jobs", caller.player, caller.address):
        try:
            async with asyncio.timeout(_MOST_SECONDS):
                answer = await services.computer.pool.run(jobs.files(call, asked.model_dump()), live=False)
        except TimeoutError:
            raise TooLargeError(f"That took more than {_MOST_SECONDS} s. Try a smaller file.") from None
    # A record may hold what orjson refuses: a huge number, or half of a surrogate pair.
    return json_response(json.dumps(answer, separators=(",", ":")).encode())
