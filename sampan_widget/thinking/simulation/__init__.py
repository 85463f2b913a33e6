"""Many hands played by bots, and their figures."""
