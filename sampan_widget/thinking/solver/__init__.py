"""Proofs of who wins with every hand open."""
