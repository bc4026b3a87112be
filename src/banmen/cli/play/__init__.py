"""`banmen play`: the three games in a terminal."""
