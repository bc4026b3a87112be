"""The network's sizes and units, on which its kernels and its weights must agree.

The search uses integers, so that it gives the same result on every machine.
"""

from banmen.gomoku.engine.shapes import THREAT_KINDS
from banmen.gomoku.engine.state import HIDDEN, LANES

VECTOR_BITS = 5
"""A row's vector is in units of ``2**-VECTOR_BITS``, and so on."""
TOTAL_BITS = VECTOR_BITS + 4  # The head reads a sixteenth of the total, which brings it near 1.
INPUT_BITS = 11
HIDDEN_BITS = 8
OUTPUT_BITS = 10
TASTE_BITS = 8

SITUATIONS = THREAT_KINDS * THREAT_KINDS
"""The mover's greatest threat, and the opponent's."""
OFFSET_TABLES = 4
"""For the last stone and the one before it; for a quiet move and for a threat."""
OFFSET_KINDS = 49
"""The greater and the lesser of the distances in rows and in columns, each up to 6."""

# A head is a flat row of these. The search keeps the part before BIASES as int16.
INPUTS = 0  # LANES rows of HIDDEN
TASTES = INPUTS + LANES * HIDDEN  # HIDDEN rows of LANES
BASE_TASTE = TASTES + HIDDEN * LANES
OUTPUTS = BASE_TASTE + LANES
BIASES = OUTPUTS + HIDDEN  # SITUATIONS rows of HIDDEN
OFFSET_MERITS = BIASES + SITUATIONS * HIDDEN
HEAD_SIZE = OFFSET_MERITS + OFFSET_TABLES * OFFSET_KINDS
