"""Cards, positions, rules and game records."""
