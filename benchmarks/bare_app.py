"""The least that FastAPI can do for a request, as the yardstick for the hall's server."""

from fastapi import FastAPI, Request, Response

app = FastAPI()
_body = b""


@app.post("/constant")
async def constant() -> Response:
    """Ready-made bytes: nothing is parsed or encoded."""
    return Response(_body, media_type="application/json")


@app.put("/constant")
async def set_constant(request: Request) -> None:
    global _body
    _body = await request.body()
