"""A Minesweeper board on a server, played through /ms."""

import json
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from banmen import mines
from banmen.cli.play.sweep import Sight
from banmen.core.errors import BanmenError, SettingsError
from banmen.core.outcome import Reason
from banmen.mines.grid import neighbours, read_cell

_ENDINGS = {"continue": None, "over": Reason.EXPLODED, "cleared": Reason.CLEARED}


class RemoteField:
    def __init__(self, server: str, size: mines.Size, seed: int | None) -> None:
        address = server if "://" in server else f"http://{server}"
        if not address.startswith(("http://", "https://")):
            raise SettingsError(f"--server must be an http or https address, not {server!r}.")
        self._url, self._size = address.rstrip("/").removesuffix("/ms") + "/ms", size
        asked = {"width": size.width, "hight": size.height, "mine": size.mines, "seed": seed}
        self._url += "/" + self._call("", asked, expect="session")["session"]
        self._sight = self._see(self._call("", None))

    def look(self) -> Sight:
        return self._sight

    def play(self, move: str) -> None:
        verb, place = move.split()
        cell = read_cell(place, self._size.width, self._size.height)
        if verb in ("flag", "unflag"):
            self._send("/flag", cell, flag=int(verb == "flag"))
            return
        for target in [cell] if verb == "open" else self._chorded(cell):
            self._send("", target)

    def _chorded(self, cell: int) -> list[int]:
        """/ms has no chord, so one is sent as its separate opens."""
        cells, around = "".join(self._sight.rows), neighbours(self._size.width, self._size.height)[cell]
        flags = sum(cells[other] == "F" for other in around)
        return [other for other in around if cells[other] == "."] if cells[cell] == str(flags) else []

    def _send(self, route: str, cell: int, **more: int) -> None:
        y, x = divmod(cell, self._size.width)
        self._sight = self._see(self._call(route, {"x": x, "y": y, **more}))

    def _see(self, view: dict[str, Any]) -> Sight:
        cells = "".join(str(cell.get("number", "*")) if cell["open"] else ".F"[cell["flag"]] for cell in view["cells"])
        rows = [cells[start : start + view["width"]] for start in range(0, len(cells), view["width"])]
        return Sight(rows, view["mine"], _ENDINGS[view["status"]])

    def _call(self, route: str, body: dict[str, Any] | None, expect: str = "cells") -> dict[str, Any]:
        data = None if body is None else json.dumps(body).encode()
        try:
            with urlopen(
                Request(self._url + route, data, {"Content-Type": "application/json"}), timeout=20
            ) as response:
                text = response.read()
        except HTTPError as error:
            text = error.read()
        except (OSError, HTTPException, ValueError) as error:
            raise BanmenError(f"Cannot reach {self._url}: {getattr(error, 'reason', error)}") from error
        try:
            reply = dict(json.loads(text))
        except (TypeError, ValueError):
            reply = {}
        if expect not in reply:
            why = reply.get("error") or reply.get("detail") or "it does not speak the /ms API"
            raise BanmenError(f"{self._url} refused: {why}")
        return reply
