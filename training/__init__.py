"""Makes the weights that Banmen ships, from self-play alone."""
