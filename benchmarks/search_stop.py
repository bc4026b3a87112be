"""How soon a level 8 search stops in a running hall when its game is undone, resigned or left.

The time runs from sending the request, or closing the socket, until no thread of a worker is running. Linux only.
"""

import json
import statistics
import time
from contextlib import suppress
from http.client import HTTPConnection
from typing import Any

import psutil
from websockets.sync.client import connect

from banmen import reversi
from benchmarks.hall_process import Server, hall, scratch_folder
from benchmarks.live_load import post

ROUNDS = 6
# From the usual start, level 8 plays its first moves quickly.
START = str(reversi.Game.from_moves(["f5", "d6", "c3", "d3", "c4", "f4"]).position)
NEW_GAME = {"game": "reversi", "opponent": "computer", "level": 8, "settings": {"start": START}}


def is_searching(server: Server) -> bool:
    with suppress(psutil.NoSuchProcess):  # a search's thread has just ended
        threads = [thread for worker in server.process.children() for thread in worker.threads()]
        return any(psutil.Process(thread.id).status() == psutil.STATUS_RUNNING for thread in threads)
    return is_searching(server)


def stop_ms(server: Server, how: str) -> float:
    connection = HTTPConnection("127.0.0.1", server.port)
    view, cookie = post(connection, "/api/games", NEW_GAME)
    path = f"/api/games/{view['id']}"
    with connect(
        f"ws://127.0.0.1:{server.port}{path}/live", additional_headers={"Cookie": cookie}, proxy=None
    ) as socket:

        def own_turn() -> Any:
            while (state := json.loads(socket.recv()))["to_act"] != [0] or state["version"] < view["version"]:
                pass
            return state

        for _ in range(2):  # the first search also loads the engine
            view = own_turn()
            view, _ = post(connection, f"{path}/moves", {"move": view["legal"][0], "ply": view["ply"]}, cookie)
        time.sleep(0.15)
        if not is_searching(server):
            raise RuntimeError("There was no search to stop.")
        began = time.perf_counter()
        if how == "leave":
            socket.close()
        else:
            post(connection, f"{path}/{how}", {"ply": view["ply"]}, cookie)
        while is_searching(server):
            time.sleep(0.0005)
        return (time.perf_counter() - began) * 1000


def main() -> None:
    with scratch_folder() as data, hall(data) as server:
        for how in ("undo", "resign", "leave"):
            times = [stop_ms(server, how) for _ in range(ROUNDS)]
            print(f"{how}: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms")


if __name__ == "__main__":
    main()
