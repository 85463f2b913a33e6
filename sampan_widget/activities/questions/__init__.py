"""Exercises, puzzles and quizzes."""
