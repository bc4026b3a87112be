"""The search's constants. ``training.gomoku`` adjusts them by paired games, starting from these.

Depths are in hundredths of a move, scores in ``ODDS_UNIT`` and merits in ``MERIT_UNIT``.
"""

DEFAULTS = {
    # What a move takes off the depth.
    "block_cost": 16,  # the block of a four
    "defence_cost": 52,  # an answer to a three
    "four_cost": 44,
    "three_cost": 52,
    # Reductions.
    "merit_cut": 78,  # for each factor of e by which a move is less likely than the likeliest
    "deep_merit_cut": 3,  # the same, times the logarithm of the depth
    "deficit_cut": 30,  # for each ODDS_UNIT by which the estimate is below the window
    "defence_relief": 12,  # taken off when there is a three to answer
    "late_cut": 40,  # times the logarithms of the depth and of the move's place in the order
    "principal_relief": 108,  # taken off in a principal variation
    "unguided_cut": 40,  # for a position without a remembered move
    "pruning_slack": 100,  # A move that is reduced this far beyond the horizon is not searched.
    # An estimate this far above the window ends the search.
    "futility_base": 40,
    "futility_step": 130,  # for each move of depth
    "futility_threatened": 85,  # when there is a three to answer
    "futility_caution": 60,  # The score is then so many hundredths of the way back to the window.
    # An estimate this far below the window ends it too.
    "razor_base": 160,
    "razor_step": 190,
    "singular_margin": 10,  # for each move of depth, how much better than the rest a singular move is
    "singular_cost": 15,  # what such a move takes off the depth
    # What the search's own experience adds to the network's merits.
    "killer_merit": 16,
    "history_merit": 130,
    "reply_merit": 70,
    # And to its estimates.
    "correction_share": 82,  # in hundredths of each trait's mean error
    "correction_rate": 22,  # in 1024ths for each move of depth: how far a new error moves that mean
}
