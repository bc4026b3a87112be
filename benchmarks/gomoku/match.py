"""A match on 15x15 against an engine that speaks the Gomocup protocol, each opening played with both colours.

python -m benchmarks.gomoku.match --peer COMMAND --openings FILE... --log match.jsonl

Both are told the same time for a move, and Banmen's rules are the referee. Nobody loses on time; each side's times
are reported, with its speed if its MESSAGE lines give nodes and time.
"""

import argparse
import re
import shlex
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

from banmen.core.outcome import Color
from banmen.gomoku import Game, Rule
from benchmarks.gomoku.games import SIZE, margin_for, name_of, place_of, read_openings
from benchmarks.results import Played, add_game, read_games, score

_BANMEN = f"{shlex.quote(sys.executable)} -m banmen engine gomocup"
_RULES = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4}
_AMPLE_MS = 100_000_000
_PAUSE_S = 0.005  # Rapfi drops a command that comes straight after its move.
_NODES = re.compile(r"\b(?:nd|nodes?) (\d+)([km]?)", re.IGNORECASE)
_TIME = re.compile(r"\b(?:tm|time) (\d+)(s?)", re.IGNORECASE)


class GomocupEngine:
    """A running engine."""

    def __init__(self, command: str, rule: Rule, seconds: float) -> None:
        self._process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
        self._terms = (
            f"INFO rule {_RULES[rule]}\nINFO timeout_turn {round(1000 * seconds)}\n"
            f"INFO timeout_match {_AMPLE_MS}\nINFO time_left {_AMPLE_MS}"
        )
        self._ask(f"START {SIZE}", "OK")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        time.sleep(_PAUSE_S)
        self._process.communicate("END\n")

    def _ask(self, commands: str, answer: str) -> tuple[str, float]:
        """Return the line that matches `answer`, and the seconds that it took."""
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        time.sleep(_PAUSE_S)
        self.messages: list[str] = []
        began = time.monotonic()
        print(commands, file=self._process.stdin, flush=True)
        for line in map(str.strip, self._process.stdout):
            if re.fullmatch(answer, line):
                return line, time.monotonic() - began
            if line.startswith("ERROR"):
                raise RuntimeError(f"{self._process.args!r} says {line}")
            self.messages.append(line)
        raise EOFError(f"{self._process.args!r} has ended")

    def new_game(self) -> None:
        self._ask("RESTART", "OK")
        self._in_step = False
        self.figures: Played = {"seconds": [], "nodes": 0, "search_s": 0.0}

    def move(self, game: Game) -> str:
        if self._in_step:
            request = f"TURN {place_of(game.stones[-1])}"
        else:
            rows = (f"{place_of(name)},{1 + (game.ply - ply) % 2}" for ply, name in enumerate(game.stones))
            request = "\n".join([self._terms, "BOARD", *rows, "DONE"])
        answer, seconds = self._ask(request, r"\d+,\d+")
        self._in_step = True
        self.figures["seconds"].append(round(seconds, 4))
        for message in reversed(self.messages):
            if (nodes := _NODES.search(message)) and (spent := _TIME.search(message)):
                self.figures["nodes"] += int(nodes[1]) * {"": 1, "k": 10**3, "m": 10**6}[nodes[2].lower()]
                self.figures["search_s"] += int(spent[1]) / (1 if spent[2] else 1000)
                break
        return name_of(*map(int, answer.split(",")))


def play(ours: GomocupEngine, peer: GomocupEngine, game: Game, color: Color) -> Played:
    ours.new_game()
    peer.new_game()
    while game.outcome is None:
        game.play((ours if game.turn is color else peer).move(game))
    assert game.outcome is not None
    ending = {"margin": margin_for(game, color), "reason": game.outcome.reason, "moves": " ".join(game.moves)}
    return {**ending, "Banmen": ours.figures, "peer": peer.figures}


def report(games: list[Played]) -> None:
    print(f"Banmen in {len(games)} games: {score([game['margin'] for game in games])}")
    for side in ("Banmen", "peer"):
        seconds = [spent for game in games for spent in game[side]["seconds"]]
        nodes, search_s = (sum(game[side][key] for game in games) for key in ("nodes", "search_s"))
        speed = f", {nodes / search_s / 1e6:.2f} M nodes a second" if search_s else ""
        print(f"{side}: {statistics.mean(seconds):.3f} s a move, longest {max(seconds):.3f} s{speed}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", metavar="COMMAND", required=True)
    parser.add_argument("--ours", metavar="COMMAND", default=_BANMEN, help="another build of Banmen, say")
    parser.add_argument("--openings", type=Path, nargs="+", required=True, help="in Gomocup's format")
    parser.add_argument("--rule", type=Rule, choices=list(Rule), default=Rule.FREESTYLE)
    parser.add_argument("--move-seconds", type=float, default=0.2)
    parser.add_argument("--games", type=int, default=96)
    parser.add_argument("--jobs", type=int, default=1, help="games at once")
    parser.add_argument("--log", type=Path, help="keeps the games; a later run goes on from it")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="start no game after this long")
    options = parser.parse_args()

    openings, games = read_openings(options.openings), read_games(options.log)
    waiting = iter(sorted(set(range(options.games)) - {game["number"] for game in games}))
    deadline, terms = time.monotonic() + options.seconds, (options.rule, options.move_seconds)

    def work(_: int) -> None:
        with GomocupEngine(options.ours, *terms) as ours, GomocupEngine(options.peer, *terms) as peer:
            while time.monotonic() < deadline and (number := next(waiting, None)) is not None:
                game = Game.from_moves(openings[number // 2 % len(openings)], {"rule": options.rule, "fouls": "lose"})
                played = {"number": number, **play(ours, peer, game, list(Color)[number % 2])}
                games.append(played)
                add_game(options.log, played)

    with ThreadPoolExecutor(options.jobs) as pool:
        list(pool.map(work, range(options.jobs)))
    report(games)


if __name__ == "__main__":
    main()
