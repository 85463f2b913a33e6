"""Finding and grading endings to win."""
