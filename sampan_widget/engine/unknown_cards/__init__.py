"""Real games, in whose records some cards were never seen."""
