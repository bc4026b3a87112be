"""Many live games on one server process, beside a bare FastAPI WebSocket relay under the same load.

Each game has two sockets (in Minesweeper, the player's and a watcher's) and makes a move a second. Every move is
committed to disk. Afterwards the server is killed, and what its database holds is compared with what was sent.
"""

import argparse
import asyncio
import gc
import json
import random
import sqlite3
import statistics
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field
from http.client import HTTPConnection
from typing import Any

from uvicorn.loops.auto import auto_loop_factory
from websockets.asyncio.client import ClientConnection, connect

from banmen.server.run import allow_many_sockets
from benchmarks.hall_process import Server, bare_app, hall, scratch_folder
from benchmarks.scripted_games import Script, script

# The limits are still counted, as in any hall; only those for the one address are lifted.
SETTINGS = {"engines": "off", "limit_games": "60/999999", "limit_sockets": "32/999999"}


@dataclass
class Match:
    script: Script
    path: str
    cookies: list[str]
    sockets: list[ClientConnection] = field(default_factory=list)

    @property
    def is_hall(self) -> bool:
        """The hall sends both sockets the state after the move; the relay passes on the move itself."""
        return self.path.startswith("/api/")


def post(connection: HTTPConnection, path: str, body: object, cookie: str = "") -> tuple[Any, str]:
    connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json", "Cookie": cookie})
    response = connection.getresponse()
    if response.status >= 300:
        raise RuntimeError(f"{path}: {response.status} {response.read()!r}")
    return json.load(response), response.headers["Set-Cookie"].partition(";")[0]


def seat(connection: HTTPConnection, game: Script) -> Match:
    view, first = post(connection, "/api/games", asdict(game.request))
    second = post(connection, f"/api/games/{view['id']}/join", {})[1] if view["status"] == "waiting" else ""
    return Match(game, f"/api/games/{view['id']}/live", [first, second])


async def frame_with(socket: ClientConnection, wanted: bytes) -> None:
    while wanted not in (frame := await socket.recv(decode=False)):
        if frame.startswith(b'{"type":"error"'):
            raise RuntimeError(frame.decode())


async def play(match: Match, begin: float, delays: list[float]) -> None:
    for ply, move in enumerate(match.script.moves):
        await asyncio.sleep(begin + ply - time.perf_counter())
        side = 0 if match.script.request.game == "mines" else ply % 2
        mover, other = match.sockets[side], match.sockets[1 - side]
        frame = {"type": "move", "move": move, "ply": ply, "id": f"{ply:08}", "think_ms": 900}
        sent = time.perf_counter()
        await mover.send(json.dumps(frame, separators=(",", ":")))
        wanted = f'"ply":{ply + match.is_hall},'.encode()
        await frame_with(other, wanted)
        delays.append(time.perf_counter() - sent)
        if match.is_hall:
            await frame_with(mover, wanted)


async def load(servers: Sequence[Server], matches: list[Match], name: str, **others: Server) -> float:
    """Returns the servers' CPU for a move, in microseconds. Given two, each game has one socket on each."""
    for number, match in enumerate(matches):
        for side, cookie in enumerate(match.cookies):
            server = servers[(number + side) % len(servers)]
            address = f"ws://127.0.0.1:{server.port}{match.path}"
            match.sockets.append(
                await connect(address, additional_headers={"Cookie": cookie}, proxy=None, ping_interval=None)
            )
    gc.collect()
    gc.freeze()  # or the client's own pauses would be counted as the server's
    delays: list[float] = []
    rng, begin = random.Random(0), time.perf_counter() + 0.5
    cpu_before = {part: part.cpu_s() for part in (*servers, *others.values())}
    async with asyncio.timeout(3 * len(matches[0].script.moves) + 10):
        await asyncio.gather(*(play(match, begin + rng.random(), delays) for match in matches))
    seconds = time.perf_counter() - begin
    used_us = {part: (part.cpu_s() - before) / len(delays) * 1e6 for part, before in cpu_before.items()}
    cpu_us, megabytes = sum(used_us[server] for server in servers), sum(server.megabytes() for server in servers)
    percentiles = statistics.quantiles(delays, n=100)
    print(
        f"{name}: {len(delays)} moves in {seconds:.1f} s; to the other socket, median {percentiles[49] * 1000:.1f} ms,"
        f" p99 {percentiles[98] * 1000:.1f} ms; {cpu_us:.0f} us of CPU a move; {megabytes:.0f} MB"
    )
    for other, part in others.items():
        print(f"{other}: {used_us[part]:.0f} us of CPU a move")
    for server in servers:
        server.process.kill()
    for match in matches:
        for socket in match.sockets:
            socket.transport.abort()
    return cpu_us


def report_losses(matches: list[Match], states: Iterable[tuple[str, str]]) -> None:
    saved = {game: json.loads(state)["moves"] for game, state in states}
    wrong = sum(saved[match.path.split("/")[3]] != match.script.moves for match in matches)
    print(f"Games whose stored moves differ from those sent: {wrong}")


def scripts_asked_for(description: str | None) -> list[Script]:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=50, choices=range(5, 56), metavar="5-55")
    options = parser.parse_args()
    allow_many_sockets()
    return [script(number, options.seconds) for number in range(options.games)]


def main() -> None:
    scripts = scripts_asked_for(__doc__)
    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner, scratch_folder() as data:
        with hall(data, **SETTINGS) as ours:
            connection = HTTPConnection("127.0.0.1", ours.port)
            matches = [seat(connection, game) for game in scripts]
            our_us = runner.run(load([ours], matches, "Banmen"))
        with closing(sqlite3.connect(data / "banmen.sqlite3")) as database:
            report_losses(matches, database.execute("SELECT id, state FROM games"))
        with bare_app() as peer:
            relayed = [Match(game, f"/relay/{number}", ["", ""]) for number, game in enumerate(scripts)]
            peer_us = runner.run(load([peer], relayed, "Bare relay"))
    print(f"CPU ratio: {our_us / peer_us:.2f}")


if __name__ == "__main__":
    main()
