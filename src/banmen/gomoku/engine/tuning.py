"""The search's constants. ``training.gomoku`` adjusts them by paired games, starting from these.

Depths are in hundredths of a move, scores in ``ODDS_UNIT`` and merits in ``MERIT_UNIT``.
"""

DEFAULTS = {
    # What a move takes off the depth.
    "block_cost": 10,  # the block of a four
    "defence_cost": 60,  # an answer to a three
    "four_cost": 90,
    "three_cost": 90,
    # Reductions.
    "merit_cut": 70,  # for each factor of e by which a move is less likely than the likeliest
    "deep_merit_cut": 10,  # the same, times the logarithm of the depth
    "deficit_cut": 30,  # for each ODDS_UNIT by which the estimate is below the window
    "defence_relief": 30,  # taken off when there is a three to answer
    "late_cut": 45,  # times the logarithms of the depth and of the move's place in the order
    "principal_relief": 60,  # taken off in a principal variation
    "unguided_cut": 50,  # for a position without a remembered move
    "pruning_slack": 170,  # A move that is reduced this far beyond the horizon is not searched.
    # An estimate this far above the window ends the search.
    "futility_base": 40,
    "futility_step": 60,  # for each move of depth
    "futility_threatened": 100,  # when there is a three to answer
    # So does one this far below it.
    "razor_base": 150,
    "razor_step": 130,
    "singular_margin": 14,  # for each move of depth, how much better than the rest a singular move is
    # What the search's own experience adds to the network's merits.
    "killer_merit": 50,
    "history_merit": 60,
}
