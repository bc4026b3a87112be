"""Multi-ProbCut's margins: how far a cheap look must be from the window to stand for a deep search."""

import numpy as np
from numpy.typing import NDArray

from banmen.reversi.engine.state import DISC, MOST_EMPTIES

ERROR_TERMS = 7

SOLVER_EMPTIES = 11
"""From here on the endgame solver takes over, and nothing is pruned."""

PROBE_DEPTHS = np.array([depth // 5 * 2 + depth % 2 if depth > 2 else 0 for depth in range(MOST_EMPTIES + 1)], np.int64)
"""For each depth, that of the search which predicts it; of the same parity, as scores swing with the turn."""


def error_terms(empties: NDArray[np.int64], shallow: NDArray[np.int64], deep: NDArray[np.int64]) -> NDArray[np.float64]:
    """Return the terms whose weighted sum is the logarithm of a prediction's standard error."""
    phase, near, gap = np.broadcast_arrays(np.minimum(empties, 52) / 30, np.log1p(shallow), np.log1p(deep - shallow))
    return np.stack([phase**0, phase, phase**2, near, gap, near * phase, gap * phase], axis=-1)


def error_table(error_fit: NDArray[np.float64]) -> NDArray[np.float64]:
    """Tabulate, by empties and depth, the margins of one standard error for the evaluation and the shallow search.

    They are infinite where nothing may be pruned.
    """
    empties = np.arange(MOST_EMPTIES + 1)[:, None, None]
    deep = np.arange(MOST_EMPTIES + 1)[None, :, None]
    shallow = PROBE_DEPTHS[deep] * np.array([0, 1])
    error = np.exp((error_terms(empties, shallow, deep) * error_fit).sum(axis=-1))
    # The evaluation is asked first, and of more positions, so it has to be surer. Less so in a search to the end,
    # which mostly serves to guide the exact one.
    surer = np.where(deep == empties, 1.7, 2.2)
    scaled = np.where(shallow < PROBE_DEPTHS[deep], surer, 1.0) * error * DISC
    scaled[np.broadcast_to((deep == empties) & (empties <= SOLVER_EMPTIES), scaled.shape)] = np.inf
    return np.ravel(scaled)
