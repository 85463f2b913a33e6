"""Activities as small, versioned, plain data. docs/formats.md describes it."""
