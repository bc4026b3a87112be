"""Forced wins by fours and open threes, proven in plain Python: every defence is tried."""

from banmen.core.limits import Stop
from banmen.gomoku.grid import EMPTY, REACH
from banmen.gomoku.threats import FIVE, OTHER, UNSTOPPABLE, Threat, ThreatBoard

Line = tuple[int, ...]
"""Points in the order of play, ending with the attacker's five. The defence is the longest that was found."""

_MOST_THREES = 3
_THREES_TRIED = 5
_LEAST_THREAT = 110  # the value of a point that makes just an open three


class Prover:
    """Gives up, proving nothing, once it has placed so many stones."""

    def __init__(self, board: ThreatBoard, attacker: int, stones: int, stop: Stop) -> None:
        self._board, self._attacker, self._left, self._stop = board, attacker, stones, stop
        self._failed: set[tuple[bytes, int]] = set()

    def win(self) -> Line | None:
        """With the attacker to move."""
        return next(filter(None, map(self._attack, range(_MOST_THREES + 1))), None)

    def win_against_any(self) -> Line | None:
        """With the defender to move."""
        return next(filter(None, map(self._defend, range(_MOST_THREES))), None)

    def _attack(self, threes: int) -> Line | None:
        board, stone = self._board, self._attacker
        if fives := board.fives(stone):
            return (fives[0],)
        key = bytes(board.cells), threes
        if key in self._failed:
            return None
        blocks = board.fives(OTHER[stone])
        for point, cost in [(blocks[0], 0)] if blocks else self._threats(threes):
            if self._left <= 0 or self._stop.is_set():
                break
            if board.allows(point, stone):
                self._place(point, stone)
                line = self._defend(threes - cost)
                board.lift()
                if line:
                    return point, *line
        self._failed.add(key)
        return None

    def _threats(self, threes: int) -> list[tuple[int, int]]:
        """The attacker's fours, and its best threes if it has any to spend; each with its cost in threes."""
        board, stone = self._board, self._attacker
        values = board.values[stone]
        points = sorted((point for point in values if values[point] >= _LEAST_THREAT), key=lambda p: -values[p])
        threats = [(point, board.makes(point, stone)) for point in points]
        tried = [point for point, threat in threats if threat is Threat.OPEN_THREE][: _THREES_TRIED if threes else 0]
        return [(point, int(point in tried)) for point, threat in threats if threat >= Threat.FOUR or point in tried]

    def _defend(self, threes: int) -> Line | None:
        board, stone = self._board, OTHER[self._attacker]
        if board.fives(stone):
            return None
        fives = board.fives(self._attacker)
        defences = fives or self._defences()
        if defences is None:
            return None
        allowed = [point for point in defences if board.allows(point, stone)]
        if fives:
            allowed = allowed[:1]
            if len(fives) > 1 and allowed:
                return allowed[0], next(point for point in fives if point != allowed[0])
        longest: Line | None = None
        for point in allowed or self._idle_move(stone):
            self._place(point, stone)
            line = self._attack(threes)
            board.lift()
            if line is None:
                return None
            if longest is None or len(line) >= len(longest):
                longest = (point, *line)
        return longest

    def _defences(self) -> list[int] | None:
        """Every move that stops the attacker's strongest point or delays it with a four; None if nothing threatens."""
        board, attacker = self._board, self._attacker
        values, own = board.values[attacker], board.values[OTHER[attacker]]
        threat = next((p for p in values if UNSTOPPABLE <= values[p] < FIVE and board.allows(p, attacker)), None)
        if threat is None:
            return None
        in_line = {threat + step * distance for step in board.grid.steps for distance in range(1 - REACH, REACH)}
        blocks = [p for p in sorted(in_line) if board.cells[p] == EMPTY and board.stops(p, threat, attacker)]
        # A value of 0 may be that of a point which was forbidden when it was last looked at.
        fours = [p for p in own if not 0 < own[p] < _LEAST_THREAT and board.makes(p, OTHER[attacker]) >= Threat.FOUR]
        return list(dict.fromkeys(sorted(blocks, key=lambda point: -own.get(point, 0)) + fours))

    def _idle_move(self, stone: int) -> list[int]:
        """For Black, whose every defence is forbidden."""
        board = self._board
        points = (point for point in board.grid.names if board.cells[point] == EMPTY and board.allows(point, stone))
        return [point for point in [next(points, None)] if point is not None]

    def _place(self, point: int, stone: int) -> None:
        self._left -= 1
        self._board.place(point, stone)
