"""Positions and game records as text."""
