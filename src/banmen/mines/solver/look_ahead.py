"""Weighing a guess by its safety now and by the prospects after each number that it may show."""

from collections.abc import Callable, Iterator

from banmen.mines.solver.census import Census

# These were tuned on paired expert games, with seeds from 100,000 up.
_SAFETY_MARGIN = 0.9
_INTERIOR_CANDIDATES = 10
_RUNNER_UP_SHARE = 0.2
_BONUS_BY_SAFE_CELLS = (0, 0.015, 0.015, 0.023, 0.032, 0.04)
# An untouched corner is the likeliest cell to be a zero, which pays for longer than the two moves that are looked at.
_CORNER_BONUS = 0.025
_CLOSE_CALL = 0.02
_SECOND_LOOKS = 3
_LONE_CELL_SHARE = 0.6
# Scores closer than this are equal, so that rounding, which differs between Python versions, picks no cell.
_ROUNDING = 1e-9

_Prospect = Callable[[Census, int], float]
"""A rough chance of getting through the next move, given the census after a cell was opened, and that cell."""


class LookAhead:
    """The choice among one position's cells. `credit` is added to a cell's safety."""

    def __init__(self, census: Census, credit: dict[int, float]) -> None:
        self._census, self._around = census, census.counter.position.around
        self._dead = self._dead_cells()
        self._safety = {cell: 1 - census.risk(cell) + credit.get(cell, 0) for cell in census.cells - self._dead}
        for corner in census.interior & census.counter.position.corners():
            self._safety[corner] *= 1 + _CORNER_BONUS
        self._interior = self._telling_interior()

    def choices(self) -> Iterator[int]:
        """Ever better cells: the last one given before the budget runs out is the one to play."""
        census, safety = self._census, self._safety
        floor = _SAFETY_MARGIN * max(safety.values(), default=0)
        cells = [cell for cell in sorted(safety.keys() - census.interior) + self._interior if safety[cell] >= floor]

        # 1. One move ahead, for each of the safest cells.
        top = 0.0
        cell_by_score: dict[float, int] = {}
        for cell in sorted(cells, key=lambda cell: -safety[cell]):
            score = safety[cell] * self._outlook(census, cell, self._prospect, (top - _CLOSE_CALL) / safety[cell])
            cell_by_score.setdefault(round(score, 9), cell)  # equal scores come from mirror images
            if score > top + _ROUNDING:
                top = score
                yield cell

        # 2. Two moves ahead, for a close call.
        close = sorted((score for score in cell_by_score if score > max(top - _CLOSE_CALL, 0)), reverse=True)
        top = 0
        for cell in [cell_by_score[score] for score in close[:_SECOND_LOOKS]] if len(close) > 1 else []:
            score = safety[cell] * self._outlook(census, cell, self._further_prospect, top / safety[cell])
            if score > top + _ROUNDING:
                top = score
                yield cell

    def _outlook(self, census: Census, cell: int, prospect: _Prospect, to_beat: float = 0) -> float:
        """The mean prospect if the cell is survived; 0 as soon as it cannot reach `to_beat`."""
        neighbours, risk = self._around(cell, census.cells), census.risk(cell)
        expected = round(sum(map(census.risk, neighbours)), 6)
        outlook, unseen = 0.0, 1.0
        for number in sorted(range(len(neighbours) + 1), key=lambda number: abs(number - expected)):
            if unseen < _ROUNDING:
                break
            if outlook + unseen * (1 + _BONUS_BY_SAFE_CELLS[-1]) <= to_beat:
                return 0
            if after := census.assuming(safe=[cell], shown={cell: (neighbours, number)}):
                chance = after.layouts / census.layouts / (1 - risk)
                if risk and chance > 1 - _ROUNDING:  # a dead cell after all
                    return 0
                unseen -= chance
                outlook += chance * prospect(after, cell)
        return outlook

    def _prospect(self, census: Census, opened: int) -> float:
        """The safety of the two safest cells, with a bonus for cells that need no guess."""
        risks = [0.0] * len(census.settled_safe - {opened})
        most = len(_BONUS_BY_SAFE_CELLS) - 1
        if len(risks) < most:
            for risk, cells in census.risks:
                if risk == 0 or (risk < 1 and not self._dead.issuperset(cells)):
                    risks += [risk] * min(len(cells), most)
            risks.sort()
        if not risks:
            return 1 / census.layouts
        first, second = risks[0], risks[min(1, len(risks) - 1)]
        return 1 - first - _RUNNER_UP_SHARE * (second - first) + _BONUS_BY_SAFE_CELLS[min(risks.count(0), most)]

    def _further_prospect(self, census: Census, opened: int) -> float:
        """As `_prospect`, but playing the next move too, unless there is a choice of safe cells."""
        safe = census.certain()[0] - {opened}
        if len(safe) > 1:
            return self._prospect(census, opened)
        if safe:
            outlook = self._outlook(census, safe.pop(), self._prospect)
            return _LONE_CELL_SHARE * outlook + (1 - _LONE_CELL_SHARE) * (1 + _BONUS_BY_SAFE_CELLS[1])
        frontier = [cell for part in census.parts for cell in part.cells - self._dead if census.risk(cell) < 1]
        cells = sorted(frontier, key=lambda cell: (census.risk(cell), cell))[:_SECOND_LOOKS]
        cells += [cell for cell in self._interior if cell in census.interior and census.risk(cell) < 1][:2]
        top = 0.0
        for cell in sorted(cells, key=census.risk):
            safety = 1 - census.risk(cell)
            top = max(top, safety * self._outlook(census, cell, self._prospect, top / safety))
        return top or _SAFETY_MARGIN * self._prospect(census, opened)

    def _dead_cells(self) -> set[int]:
        """Cells whose number is known already, so that opening them is all risk and no news."""
        dead = set()
        for part in self._census.parts:
            known_sums = {cells for cells, _ in part.clues.values()}
            for cell in part.cells:
                neighbours = self._around(cell, self._census.cells)
                if not neighbours or neighbours in known_sums or neighbours | {cell} in known_sums:
                    dead.add(cell)
        return dead

    def _telling_interior(self) -> list[int]:
        """The interior cells with the fewest interior neighbours, whose numbers say the most."""
        interior, chosen, remote_seen = self._census.interior, [], False
        for unseen, cell in sorted((len(self._around(cell, interior)), cell) for cell in interior):
            if len(self._around(cell, self._census.cells)) == unseen:  # away from the frontier, one stands for all
                if remote_seen or not unseen:
                    continue
                remote_seen = True
            chosen.append(cell)
            if len(chosen) == _INTERIOR_CANDIDATES:
                break
        return chosen
