"""The search's constants. ``training.gomoku`` adjusts them by paired games, starting from these.

Depths are in hundredths of a move, scores in ``ODDS_UNIT`` and merits in ``MERIT_UNIT``.
"""

DEFAULTS = {
    # What a move takes off the depth.
    "block_cost": 24,  # the block of a four
    "defence_cost": 52,  # an answer to a three
    "four_cost": 42,
    "three_cost": 60,
    # Reductions.
    "merit_cut": 89,  # for each factor of e by which a move is less likely than the likeliest
    "deep_merit_cut": 4,  # the same, times the logarithm of the depth
    "deficit_cut": 34,  # for each ODDS_UNIT by which the estimate is below the window
    "defence_relief": 22,  # taken off when there is a three to answer
    "late_cut": 38,  # times the logarithms of the depth and of the move's place in the order
    "principal_relief": 68,  # taken off in a principal variation
    "unguided_cut": 40,  # for a position without a remembered move
    "pruning_slack": 106,  # A move that is reduced this far beyond the horizon is not searched.
    # An estimate this far above the window ends the search.
    "futility_base": 33,
    "futility_step": 97,  # for each move of depth
    "futility_threatened": 60,  # when there is a three to answer
    # So does one this far below it.
    "razor_base": 142,
    "razor_step": 153,
    "singular_margin": 6,  # for each move of depth, how much better than the rest a singular move is
    # What the search's own experience adds to the network's merits.
    "killer_merit": 33,
    "history_merit": 93,
}
