"""What the rules ask, allow and refuse, in any game."""
