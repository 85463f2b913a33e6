"""Activities as small, versioned, plain data. docs/saved-data.md describes it."""
