"""Bots, the solver, analysis and simulation."""
