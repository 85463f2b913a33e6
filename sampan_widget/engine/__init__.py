"""Cards, positions, rules and game records, on the standard library alone."""
