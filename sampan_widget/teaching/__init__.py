"""Exercises and quizzes, with no widget in them."""
